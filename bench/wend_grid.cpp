#include "wend_grid.h"

#include <new>
#include <stdexcept>

WorldPointer create_world(wend_up up, Meter *meter)
{
    wend_world_def def = WEND_WORLD_DEFAULTS;
    def.up = up;
    if (meter) {
        def.allocator_context = meter;
        def.allocate = [](void *context, size_t bytes) {
            return static_cast<Meter *>(context)->allocate(bytes);
        };
        def.release = [](void *context, void *block, size_t) {
            static_cast<Meter *>(context)->release(block);
        };
    }
    WorldPointer world(wend_world_create(&def), wend_world_destroy);
    if (!world)
        throw std::bad_alloc();
    return world;
}

WorldPointer build_world(const Map &map, Meter *meter)
{
    WorldPointer world = create_world(WEND_UP_Z, meter);
    wend_grid_def grid = WEND_GRID_DEFAULTS;
    grid.columns = map.columns;
    grid.rows = map.rows;
    grid.cells = map.cells.data();
    if (!wend_grid_add(world.get(), &grid, nullptr) ||
        wend_world_prepare(world.get(), 0) != WEND_OK)
        throw std::runtime_error(map.name + ": " + wend_world_error(world.get()));
    return world;
}

QueryPointer create_query(wend_world *world)
{
    QueryPointer query(wend_query_create(world), wend_query_destroy);
    if (!query)
        throw std::bad_alloc();
    return query;
}

wend_world_info measure_world(wend_world *world)
{
    wend_world_info info = WEND_WORLD_INFO_DEFAULTS;
    if (wend_world_measure(world, 0, &info) != WEND_OK)
        throw std::runtime_error(wend_world_error(world));
    return info;
}
