// Orders a bake.
#include "bake/kiln.h"
#include "geometry/trig.h"

// The default cell. Floors that are nearer together need a finer one to be told apart.
#define CELL_METRES 0.25
#define FINEST_CELL_METRES 0.03125
#define CELLS_PER_HEIGHT 6
#define MOST_SAMPLES 0x1p26
#define MOST_CLIMB_SHARE 0.9

// A floor of exactly the steepest slope is walkable, however its corners were rounded.
#define GRADE_PLAY 1e-4

static double floor_area(const store *store)
{
    double area = 0;
    for (uint32_t slot = 0; slot < store->objects.count; slot++) {
        const shape *piece = &store->objects.items[slot].shape;
        vec2 size = vec2_sub(piece->bounds.high, piece->bounds.low);
        if (store_shows(store, slot, ID_GROUND))
            area += piece->soup ? piece->soup->floor_area : size.x * size.y;
    }
    return area;
}

static double choose_cell(const store *store, double height)
{
    if (store->baking.cell_size != WEND_AUTO)
        return greater(store->baking.cell_size, LEAST_CELL_STEPS * store->tolerance.lattice);
    double unit = store->tolerance.unit, area = floor_area(store);
    double cell = clamp(height / CELLS_PER_HEIGHT, FINEST_CELL_METRES * unit, CELL_METRES * unit);
    while (area > MOST_SAMPLES * square(cell))
        cell *= 2;
    return cell;
}

bake_rules wn_bake_rules(const store *store, uint32_t avoid, double height)
{
    const wend_bake_options *given = &store->baking;
    double climb = given->climb == WEND_AUTO ? CLIMB_METRES * store->tolerance.unit : given->climb;
    vec2 slope = wn_direction_of(given->slope);
    double cell = choose_cell(store, height);
    // These shares keep the grid off the lines that levels are drawn on.
    vec2 origin = {0.4142135623730951 * cell, 0.3819660112501051 * cell};
    return (bake_rules){store->tolerance,
                        avoid,
                        height,
                        lesser(climb, MOST_CLIMB_SHARE * height),
                        slope.y / slope.x * (1 + GRADE_PLAY) + GRADE_PLAY,
                        cell,
                        origin};
}

void wn_surface_free(surface *self, memory *memory)
{
    wn_tiles_free(&self->tiles, memory);
    array_free(memory, &self->directory);

    wn_tree_free(&self->tree, memory);
    *self = (surface){.tiles_baked = self->tiles_baked};
}

typedef struct firing {
    tile *tiles;
    kiln *kilns; // one for each worker
} firing;

static void fire_tile(void *context, uint32_t task, uint32_t worker)
{
    const firing *all = context;
    wn_kiln_fire(&all->kilns[worker], &all->tiles[task]);
}

static wend_status fire_tiles(tile_list *due, memory *memory, const stock *from, tasks *pool)
{
    uint32_t count = due->count < tasks_workers(pool) ? due->count : tasks_workers(pool);
    if (count == 0)
        return WEND_OK;
    firing all = {due->items, wn_allocate_zeroed(memory, count * sizeof(kiln))};
    if (!all.kilns)
        return WEND_ERROR_MEMORY;
    for (kiln *each = all.kilns; each < all.kilns + count; each++) {
        each->stock = from;
        each->memory = *memory;
        each->memory.bytes = 0;
    }
    wn_tasks_run(pool, due->count, fire_tile, &all);
    wend_status status = WEND_OK;
    for (kiln *each = all.kilns; each < all.kilns + count; each++) {
        wn_kiln_free(each);
        memory->bytes += each->memory.bytes;
        status = status == WEND_OK ? each->status : status;
    }
    wn_release(memory, all.kilns, count * sizeof(kiln));
    return status;
}

static wend_status bake_changes(surface *self, memory *memory, const change_list *changes,
                                tasks *pool, wall_news *news, error *error)
{
    box region = box_empty();
    for (uint32_t i = 0; i < changes->count; i++)
        region = box_join(region, changes->items[i].bounds);
    region = box_grow(region, 2 * TILE_CELLS * self->rules.cell);

    stock from = {.store = self->store, .rules = self->rules};
    tile_list due = {0};
    wend_status status = wn_report(error, wn_stock_prepare(&from, memory, region));
    if (status != WEND_OK) {
        wn_stock_free(&from, memory);
        return status;
    }
    status = wn_list_due_tiles(&due, memory, &from, self, changes);
    if (status == WEND_OK)
        status = fire_tiles(&due, memory, &from, pool);
    self->tiles_baked += status == WEND_OK ? due.count : 0;
    bool too_large = due.count > MOST_TILES;
    if (status == WEND_OK)
        status = status_of_allocation(wn_surface_take_tiles(self, memory, &due, news));
    wn_tiles_free(&due, memory);
    wn_stock_free(&from, memory);
    if (status != WEND_ERROR_LIMIT)
        return wn_report(error, status);
    if (too_large)
        return wn_fail(error, status,
                       "the floors are past the limit of %d tiles, each %g wide: raise cell_size",
                       MOST_TILES, TILE_CELLS * self->rules.cell);
    return wn_fail(error, status, "over %d floors of different slopes lie in one tile, %g wide",
                   FLOOR_PLANE, TILE_CELLS * self->rules.cell);
}

wend_status wn_surface_bake(surface *self, memory *memory, const bake_order *order, wall_news *news,
                            error *error)
{
    bake_rules rules = wn_bake_rules(order->store, order->avoid, order->height);
    const change_list *changes = order->changes;
    change everything = {.bounds = box_endless(), .flags = CHANGE_GROUND};
    const change_list all = {&everything, 1, 1};
    if (!self->store || rules.cell != self->rules.cell) {
        wn_surface_free(self, memory);
        changes = &all;
        news->is_complete = false;
    }
    self->store = order->store;
    self->rules = rules;
    wend_status status = bake_changes(self, memory, changes, order->pool, news, error);
    if (status != WEND_OK)
        wn_surface_free(self, memory);
    return status;
}
