#include "wend_level.h"

#include <cmath>
#include <stdexcept>

WorldPointer create_level_world(float cell_size, int threads, Meter *meter)
{
    WorldPointer world = create_world(WEND_UP_Y, meter);
    wend_bake_options options = WEND_BAKE_DEFAULTS;
    options.climb = walker_climb;
    options.slope = walker_slope_degrees / 180 * std::acos(-1.0f);
    options.cell_size = cell_size;
    wend_step_options step = WEND_STEP_DEFAULTS;
    step.threads = threads;
    if (wend_world_set_bake_options(world.get(), &options) != WEND_OK ||
        wend_world_set_step_options(world.get(), &step) != WEND_OK)
        throw std::runtime_error(wend_world_error(world.get()));
    return world;
}

void bake(wend_world *world, const Level &level)
{
    static_assert(walker_height == 2, "the default profile is 2 m tall");
    wend_mesh_def mesh = WEND_MESH_DEFAULTS;
    mesh.triangle_count = level.triangle_count();
    mesh.vertex_count = 3 * mesh.triangle_count;
    mesh.vertices = level.corners.data();
    if (!wend_ground_add_mesh(world, &mesh, WEND_GROUND_LAYER) ||
        wend_world_prepare(world, 0) != WEND_OK)
        throw std::runtime_error(level.name + ": " + wend_world_error(world));
}

WorldPointer bake_world(const Level &level)
{
    WorldPointer world = create_level_world(WEND_AUTO, 1, nullptr);
    bake(world.get(), level);
    return world;
}

wend_path_options disc_of(float radius)
{
    wend_path_options options = WEND_PATH_DEFAULTS;
    options.radius = radius;
    return options;
}

const wend_path &find_path(wend_query *query, const LevelTrip &trip, const wend_path_options &disc)
{
    const wend_path *path = wend_find_path(query, trip.from, trip.to, &disc);
    if (!path || wend_query_status(query) != WEND_OK)
        throw std::runtime_error(wend_query_error(query));
    return *path;
}
