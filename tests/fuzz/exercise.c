// What a game does with a level that it has just loaded.
#include <math.h>
#include <stdlib.h>

#include "fuzz.h"
#include "world/world.h"

// Across a 3D level. A finer bake is within the limits, but takes minutes under the sanitizers.
#define MOST_CELLS 256

static void require(bool promise, const char *breach)
{
    if (promise)
        return;
    fprintf(stderr, "%s\n", breach);
    abort();
}

wend_level *fuzz_load(const uint8_t *data, size_t size, const wend_level_options *options)
{
    bundle_unpack(data, size);
    const bundle_file *file = bundle_file_at(0);
    char error[WEND_IO_ERROR_SIZE] = "";
    wend_level *level =
        wend_level_load_memory(file->data, file->size, file->name, options, error, sizeof error);
    require(level || error[0], "a refusal gives no reason");
    return level;
}

static void find_path(wend_query *query, const wend_world_info *info, float radius)
{
    wend_path_options options = WEND_PATH_DEFAULTS;
    options.radius = radius;
    const wend_path *path = wend_find_path(query, info->min, info->max, &options);
    if (wend_query_status(query) != WEND_OK) {
        require(wend_query_error(query)[0], "a failed search gives no reason");
        return;
    }
    require(isfinite(path->length) && path->length >= 0, "a path has no length");
    require((path->status == WEND_PATH_NONE) == (path->count == 0), "a path has no points");
}

static void coarsen_bake(wend_world *world)
{
    const store *all = &world->store;
    double side = 0;
    for (uint32_t slot = 0; all->soup_count > 0 && slot < all->objects.count; slot++) {
        box bounds = all->objects.items[slot].shape.bounds;
        if (store_holds(all, slot, ID_GROUND))
            side =
                greater(side, greater(bounds.high.x - bounds.low.x, bounds.high.y - bounds.low.y));
    }
    wend_bake_options options = all->baking;
    options.cell_size = (float)(side / MOST_CELLS);
    if (options.cell_size >
        wn_bake_rules(all, 0, world->profiles.items[DEFAULT_PROFILE].height).cell)
        wend_world_set_bake_options(world, &options);
}

void fuzz_cross(wend_level *level)
{
    wend_world *world = wend_level_world(level);
    if (world)
        coarsen_bake(world);
    wend_world_info info = WEND_WORLD_INFO_DEFAULTS;
    if (!world || wend_world_measure(world, 0, &info) != WEND_OK)
        return;
    require(isfinite(info.walkable_area) && info.walkable_area >= 0, "the level has no area");

    wend_query *query = wend_query_create(world);
    require(query, "out of memory");
    find_path(query, &info, 0);
    find_path(query, &info, 0.4F * wend_world_unit(world));
    wend_query_destroy(query);
}

void fuzz_level(const uint8_t *data, size_t size, const wend_level_options *options)
{
    wend_level *level = fuzz_load(data, size, options);
    fuzz_cross(level);
    wend_level_destroy(level);
}
