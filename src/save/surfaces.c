// Saves the tiles of a 3D level, so that loading need not bake them.
#include "bake/stock.h"
#include "save/sections.h"

// Past this, differences of coordinates are not exact.
#define MAX_BORDER_REACH (1.04 * MAX_REACH)

// The least bytes of each.
#define PLANE_SIZE 24
#define BORDER_SIZE (2 * PLACE_SIZE + 8)
#define CLASH_SIZE 8
#define TILE_SIZE ((size_t)TILE_NODES * TILE_NODES * 2)

static void keep_floors(archive *file, tile *subject)
{
    keep_count(file, &subject->planes, PLANE_SIZE);
    for (uint32_t i = 0; i < subject->planes.count; i++) {
        keep_double(file, &subject->planes.items[i].up, VAST);
        keep_vec2(file, &subject->planes.items[i].grade, VAST);
    }
    subject->depth = wn_pass_count(file, subject->depth, TILE_SIZE);
    archive_require(file, subject->depth > 0 && subject->depth <= FLOOR_PLANE,
                    "a tile has no floors, or too many");
    archive_make(file, &subject->floors, subject->depth * TILE_NODES * TILE_NODES);
    uint16_t *floors = subject->floors.items;
    bool are_known = true;
    for (uint32_t i = 0; i < subject->floors.count; i++) {
        uint64_t low = pass_bits(file, floors[i] & 0xFFu, 1),
                 high = pass_bits(file, floors[i] >> 8, 1);
        floors[i] = (uint16_t)(high << 8 | low);
        are_known &= floors[i] == 0 || (floors[i] & FLOOR_PLANE) - 1u < subject->planes.count;
    }
    archive_require(file, are_known, "a floor has no plane");
}

// The number that each has beside its patch is below `count`.
static void keep_borders(archive *file, border_list *borders, uint32_t patches, uint32_t count)
{
    keep_count(file, borders, BORDER_SIZE);
    for (uint32_t i = 0; i < borders->count; i++) {
        border *each = &borders->items[i];
        keep_place(file, &each->from);
        keep_place(file, &each->to);
        each->patch = pass_index(file, each->patch, patches);
        each->other = pass_index(file, each->other, count);
        archive_require(file,
                        box_holds_box(box_around((vec2){0, 0}, MAX_BORDER_REACH),
                                      box_of_segment((segment){each->from.plan, each->to.plan})),
                        "a wall is too far out");
    }
}

static void keep_outline(archive *file, tile *subject, const store *shapes)
{
    uint32_t patches = subject->patch_count =
        pass_index(file, subject->patch_count, 4 * subject->floors.count);
    keep_borders(file, &subject->walls, patches, shapes->objects.count);
    keep_borders(file, &subject->seams, patches, patches);
    keep_borders(file, &subject->ports, patches, NONE);
    for (int side = 0; side < 4; side++)
        subject->side_ends[side] =
            pass_index(file, subject->side_ends[side], subject->ports.count + 1);
    keep_count(file, &subject->clashes, CLASH_SIZE);
    for (uint32_t i = 0; i < subject->clashes.count; i++) {
        patch_pair *each = &subject->clashes.items[i];
        each->one = pass_index(file, each->one, patches);
        each->other = pass_index(file, each->other, patches);
    }
}

static int64_t pass_tile_coordinate(archive *file, int64_t value)
{
    double number = (double)value;
    keep_double(file, &number, VAST);
    return archive_ok(file) ? (int64_t)number : 0;
}

void wn_keep_surface(archive *file, wend_world *world, const profile *owner)
{
    surface *subject = owner->surface;
    if (file->reading) {
        subject->store = &world->store;
        subject->rules = wn_bake_rules(&world->store, owner->avoid, owner->height);
    }
    keep_count(file, &subject->tiles, TILE_SIZE);
    for (uint32_t i = 0; archive_ok(file) && i < subject->tiles.count; i++) {
        tile *each = &subject->tiles.items[i];
        each->place.x = pass_tile_coordinate(file, each->place.x);
        each->place.y = pass_tile_coordinate(file, each->place.y);
        archive_require(file, i == 0 || tile_comes_before(each[-1].place, each->place),
                        "tiles are out of order");
        keep_floors(file, each);
        keep_outline(file, each, &world->store);
        if (archive_loads(file))
            archive_got(file, wn_tile_index(each, file->memory));
    }
    if (archive_loads(file))
        archive_got(file, wn_surface_index(subject, file->memory));
}
