#include "view/scenery.h"

#include <string.h>

// A shape with no top is shown this many metres high, or this share of the level's diagonal.
#define WALL_METRES 1.2
#define WALL_SHARE 0.002

typedef struct reader {
    scenery *scenery;
    wend_level *level;
    wend_world *world;
    stick_list sticks;
    wend_draw_item first;                // Of the object that is being read.
    void (*finish)(struct reader *self); // Takes over that object's sticks.
} reader;

static void take_line(void *context, const wend_draw_item *line)
{
    reader *self = context;
    list_push(&self->sticks,
              (stick){spot_of(self->world, line->points[0]), spot_of(self->world, line->points[1]),
                      height_of(self->world, line->points[0]), false});
}

static bool read_part(reader *self, wend_draw_part part, viewpoint seen_by,
                      void (*take)(void *, const wend_draw_item *))
{
    wend_draw_def def = {sizeof def, (uint32_t)part, seen_by.profile, seen_by.agent, take, NULL,
                         self};
    return wend_world_draw(self->world, &def) == WEND_OK;
}

static bool read_outline(reader *self, wend_draw_part part, viewpoint seen_by, outline *result)
{
    outline_clear(result);
    bool read = read_part(self, part, seen_by, take_line);
    outline_join(result, &self->sticks);
    return read;
}

static void finish_solid(reader *self)
{
    scenery *all = self->scenery;
    wend_vec low, high;
    if (!self->sticks.count || wend_bounds(self->world, self->first.object, &low, &high) != WEND_OK)
        return;
    solid added = {.id = self->first.object,
                   .layer = self->first.layer,
                   .kind = self->first.kind,
                   .fill = color_of_layer(self->first.layer),
                   .bottom = height_of(self->world, low),
                   .top = height_of(self->world, high),
                   .bounds = {spot_of(self->world, low), spot_of(self->world, high)},
                   .first_loop = all->shapes.loops.count};
    if (added.bottom <= -WEND_UNLIMITED)
        added.bottom = fmin(all->lowest, added.top);
    const char *name = wend_level_layer_name(self->level, added.layer);
    bool is_water = name && strcmp(name, "water") == 0;
    if (added.top >= WEND_UNLIMITED)
        added.top = is_water ? added.bottom : fmax(added.bottom, all->highest) + all->wall_height;
    if (is_water)
        added.fill = COLOR_WATER;
    outline_join(&all->shapes, &self->sticks);
    added.end_loop = all->shapes.loops.count;
    all->has_grid |= added.kind == 0;
    list_push(&all->solids, added);
}

static void finish_decal(reader *self)
{
    scenery *all = self->scenery;
    if (!self->sticks.count)
        return;
    const wend_draw_item *first = &self->first;
    spot start = spot_of(self->world, first->points[0]);
    decal added = {.id = first->object,
                   .kind = first->kind,
                   .is_link = first->flags & WEND_DRAW_ON_LINK,
                   .off = first->part == WEND_DRAW_DISABLED,
                   .cost = first->cost,
                   .bounds =
                       area_include((area){start, start}, spot_of(self->world, first->points[1])),
                   .height = height_of(self->world, first->points[0]),
                   .first_loop = all->decal_shapes.loops.count,
                   .link = WEND_LINK_DEFAULTS};
    if (added.is_link) {
        wend_link_get_def(self->world, added.id, &added.link);
        self->sticks.count = 0;
    }
    for (size_t i = 0; i < self->sticks.count; i++)
        added.bounds = area_include(added.bounds, self->sticks.items[i].to);
    outline_join(&all->decal_shapes, &self->sticks);
    added.end_loop = all->decal_shapes.loops.count;
    added.label =
        outline_label_spot(&all->decal_shapes, added.first_loop, added.end_loop, added.bounds);
    list_push(&all->decals, added);
}

// A solid comes as a wire frame, of which the lower outline is enough.
static void take_object_line(void *context, const wend_draw_item *line)
{
    reader *self = context;
    bool is_first = line->object != self->first.object;
    if (is_first) {
        self->finish(self);
        self->first = *line;
    }
    if (is_first ||
        height_of(self->world, line->points[1]) == height_of(self->world, self->first.points[0]))
        take_line(self, line);
}

static bool read_objects(reader *self, wend_draw_part part, void (*finish)(reader *))
{
    self->finish = finish;
    viewpoint bare = {.profile = self->scenery->bare_profile};
    bool read = read_part(self, part, bare, take_object_line);
    finish(self);
    return read;
}

static void measure_ground(scenery *all, double unit)
{
    const loop *loops = all->ground.loops.items;
    all->bounds =
        all->ground.loops.count ? loops[0].bounds : area_grow((area){{0, 0}, {0, 0}}, unit);
    all->lowest = all->highest = all->ground.loops.count ? loops[0].height : 0;
    for (size_t i = 0; i < all->ground.loops.count; i++) {
        all->bounds =
            area_include(area_include(all->bounds, loops[i].bounds.low), loops[i].bounds.high);
        all->highest = loops[i].height;
    }
    double diagonal = spot_distance(all->bounds.low, all->bounds.high);
    all->wall_height = fmin(fmax(WALL_METRES * unit, WALL_SHARE * diagonal), diagonal / 10);
}

static int compare_tops(const void *first, const void *second)
{
    const solid *a = first, *b = second;
    return a->top != b->top ? compare_numbers(a->top, b->top)
                            : compare_numbers((double)a->first_loop, (double)b->first_loop);
}

static bool read_ground(reader *self)
{
    scenery *all = self->scenery;
    all->bare_profile = all->bare_profile ? all->bare_profile : wend_level_profile(self->level);
    if (!relief_read_level(all, self->world))
        return false;
    double unit = wend_world_unit(self->world);
    if (all->relief.exists) {
        all->bounds = all->relief.whole.ground;
        all->wall_height = WALL_METRES * unit;
        return true;
    }
    if (all->bare_profile == wend_level_profile(self->level))
        all->bare_profile = wend_profile_add(self->world, 0, WEND_AUTO);
    bool read =
        all->bare_profile && read_outline(self, WEND_DRAW_WALLS,
                                          (viewpoint){.profile = all->bare_profile}, &all->ground);
    measure_ground(all, unit);
    return read;
}

static bool read_shapes(reader *self)
{
    scenery *all = self->scenery;
    all->solids.count = 0;
    outline_clear(&all->shapes);
    all->decals.count = 0;
    outline_clear(&all->decal_shapes);
    bool read =
        read_objects(self, WEND_DRAW_OBSTACLES, finish_solid) &&
        read_objects(self, WEND_DRAW_AREAS | WEND_DRAW_DISABLED | WEND_DRAW_LINKS, finish_decal);
    list_sort(&all->solids, compare_tops);
    return read;
}

static bool read_overlays(reader *self, viewpoint seen_by)
{
    scenery *all = self->scenery;
    bool read =
        !seen_by.wants_reach || (read_outline(self, WEND_DRAW_REACH, seen_by, &all->reach) &&
                                 read_outline(self, WEND_DRAW_WALLS, seen_by, &all->walls));
    read = read && (!seen_by.wants_mesh || read_part(self, WEND_DRAW_MESH, seen_by, take_line));
    stick_list old = all->mesh;
    all->mesh = self->sticks;
    self->sticks = old;
    return read;
}

// The floors give the obstacles their heights, and the shapes then colour the floors.
static bool read_relief(reader *self)
{
    if (!relief_read_surface(self->scenery, self->world) || !read_shapes(self))
        return false;
    relief_finish(self->scenery, self->world);
    return true;
}

static bool looks_the_same(viewpoint a, viewpoint b)
{
    return a.profile == b.profile && a.avoid == b.avoid && a.wants_mesh == b.wants_mesh &&
           a.wants_reach == b.wants_reach &&
           (!a.wants_reach || (a.agent == b.agent && a.radius == b.radius));
}

bool scenery_update(scenery *scenery, wend_level *level, viewpoint seen_by)
{
    reader self = {.scenery = scenery, .level = level, .world = wend_level_world(level)};
    bool edited = scenery->revision != wend_world_revision(self.world);
    if (!edited && looks_the_same(scenery->seen_by, seen_by))
        return true;
    scenery->edition++;
    scenery->revision = wend_world_revision(self.world);
    scenery->seen_by = seen_by;
    bool read = !edited || read_ground(&self);
    if (read && scenery->relief.exists)
        read = read_relief(&self);
    else if (read)
        read = (!edited || read_shapes(&self)) && read_overlays(&self, seen_by);
    list_free(&self.sticks);
    return read;
}

void scenery_free(scenery *scenery)
{
    outline_free(&scenery->ground);
    outline_free(&scenery->shapes);
    outline_free(&scenery->walls);
    outline_free(&scenery->reach);
    outline_free(&scenery->decal_shapes);
    list_free(&scenery->decals);
    list_free(&scenery->solids);
    list_free(&scenery->mesh);
    relief_free(&scenery->relief);
}
