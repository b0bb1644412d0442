// Saves the floors, the rims and the trees over the shapes.
#include "save/sections.h"

// World units. Closing cracks moves a rim by a few touches, and a touch is at most 0.25.
#define RIM_STRAY 16.0

static void keep_piece(archive *file, store *all, object *piece)
{
    piece->floor = pass_index(file, piece->floor, all->floor_heights.count);
    piece->rim = wn_pass_optional(file, piece->rim, sizeof(shape));
    if (piece->rim)
        wn_keep_edges(file, &piece->rim->edges);
    if (!archive_loads(file))
        return;
    all->floor_sizes.items[piece->floor]++;
    archive_require(
        file,
        is_level_with(&all->tolerance, all->floor_heights.items[piece->floor], piece->shape.top),
        "a piece of ground is on the wrong floor");
    if (piece->rim && archive_got(file, wn_shape_finish(piece->rim, file->memory)))
        archive_require(
            file,
            piece->rim->edges.count > 0 &&
                box_holds_box(box_grow(piece->shape.bounds, RIM_STRAY), piece->rim->bounds),
            "a rim is not at its piece of ground");
}

static void keep_floors(archive *file, store *all)
{
    keep_count(file, &all->floor_heights, sizeof(double));
    archive_make(file, &all->floor_sizes, all->floor_heights.count);
    double *heights = all->floor_heights.items;
    for (uint32_t i = 0; i < all->floor_heights.count; i++)
        keep_double(file, &heights[i], FARTHEST);
    for (uint32_t slot = 0; archive_ok(file) && slot < all->objects.count; slot++) {
        if (store_shows_flat_ground(all, slot))
            keep_piece(file, all, &all->objects.items[slot]);
    }
    for (uint32_t i = 0; archive_loads(file) && i < all->floor_heights.count; i++)
        archive_require(file,
                        all->floor_sizes.items[i] > 0 && (i == 0 || heights[i - 1] < heights[i]),
                        "the floors are out of order, or one is empty");
}

void wn_keep_trees(archive *file, wend_world *world)
{
    store *all = &world->store, *areas = &world->areas;
    if (!pass_flag(file, all->derived))
        return;
    keep_flag(file, &world->store_claimed);
    keep_flag(file, &world->store_tainted);
    keep_floors(file, all);
    wn_keep_tree(file, &all->tree, all->objects.count, wn_bounds_of_object, all);
    wn_keep_tree(file, &areas->tree, areas->objects.count, wn_bounds_of_object, areas);
    if (archive_loads(file)) {
        all->derived = areas->derived = true;
        wn_flag_set(&world->store_ready, true);
    }
}
