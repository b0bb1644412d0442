// Orders a bake, and keeps its tiles.
#include "bake/kiln.h"
#include "base/hash.h"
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

void wn_tile_free(tile *subject, memory *memory)
{
    array_free(memory, &subject->floors);
    array_free(memory, &subject->planes);
    array_free(memory, &subject->walls);
    array_free(memory, &subject->seams);
    array_free(memory, &subject->ports);
    array_free(memory, &subject->clashes);
}

static void free_tiles(tile_list *tiles, memory *memory)
{
    for (uint32_t i = 0; i < tiles->count; i++)
        wn_tile_free(&tiles->items[i], memory);
    array_free(memory, tiles);
}

void wn_surface_free(surface *self, memory *memory)
{
    free_tiles(&self->tiles, memory);
    array_free(memory, &self->directory);
    array_free(memory, &self->walls);
    wn_tree_free(&self->tree, memory);
    *self = (surface){.tiles_baked = self->tiles_baked};
}

static uint32_t *find_slot(const surface *self, tile_place place)
{
    uint32_t mask = self->directory.count - 1;
    uint64_t hash = ((uint64_t)place.x + ((uint64_t)place.y << 20)) * GOLDEN_STEP;
    uint32_t *slots = self->directory.items, at = (uint32_t)(hash >> 40) & mask;
    for (; slots[at] != NONE; at = (at + 1) & mask) {
        tile_place held = self->tiles.items[slots[at]].place;
        if (held.x == place.x && held.y == place.y)
            break;
    }
    return &slots[at];
}

uint32_t wn_surface_find_tile(const surface *self, tile_place place)
{
    return self->directory.count > 0 ? *find_slot(self, place) : NONE;
}

static box bounds_of_wall(const void *walls, uint32_t index)
{
    const border *wall = (const border *)walls + index;
    return box_of_segment((segment){wall->from.plan, wall->to.plan});
}

bool wn_surface_index(surface *self, memory *memory)
{
    size_t slots = 4;
    while (slots < (size_t)self->tiles.count * 3)
        slots *= 2;
    if (!array_resize(memory, &self->directory, slots))
        return false;
    memset(self->directory.items, 0xFF, slots * sizeof *self->directory.items);
    self->depth = self->walls.count = 0;
    for (uint32_t i = 0; i < self->tiles.count; i++) {
        const tile *each = &self->tiles.items[i];
        *find_slot(self, each->place) = i;
        self->depth = each->depth > self->depth ? each->depth : self->depth;
        if (!array_extend(memory, &self->walls, each->walls.items, each->walls.count))
            return false;
    }
    return wn_tree_build(&self->tree, memory, self->walls.count, bounds_of_wall, self->walls.items);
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

// Takes over the fresh tiles that have a floor.
static bool merge_tiles(tile_list *kept, tile_list *fresh, memory *memory)
{
    tile_list merged = {0};
    if (!array_reserve(memory, &merged, (size_t)kept->count + fresh->count))
        return false;
    const tile *end = kept->items + kept->count;
    tile *old = kept->items;
    for (uint32_t i = 0; i < fresh->count; i++) {
        tile *next = &fresh->items[i];
        while (old != end && tile_comes_before(old->place, next->place))
            array_append(&merged, *old++);
        if (old != end && !tile_comes_before(next->place, old->place))
            wn_tile_free(old++, memory);
        if (next->depth > 0)
            array_append(&merged, *next);
        else
            wn_tile_free(next, memory);
    }
    while (old != end)
        array_append(&merged, *old++);
    fresh->count = 0;
    array_free(memory, kept);
    *kept = merged;
    return true;
}

static wend_status bake_changes(surface *self, memory *memory, const change_list *changes,
                                tasks *pool, error *error)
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
    if (status == WEND_OK)
        status = status_of_allocation(array_reserve(memory, &self->tiles, 1) &&
                                      merge_tiles(&self->tiles, &due, memory) &&
                                      wn_surface_index(self, memory));
    bool too_large = due.count > MOST_TILES;
    free_tiles(&due, memory);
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

wend_status wn_surface_bake(surface *self, memory *memory, const store *store, uint32_t avoid,
                            double height, const change_list *changes, tasks *pool, error *error)
{
    bake_rules rules = wn_bake_rules(store, avoid, height);
    change everything = {.bounds = box_endless(), .flags = CHANGE_GROUND};
    const change_list all = {&everything, 1, 1};
    if (!self->store || rules.cell != self->rules.cell) {
        wn_surface_free(self, memory);
        changes = &all;
    }
    self->store = store;
    self->rules = rules;
    wend_status status = bake_changes(self, memory, changes, pool, error);
    if (status != WEND_OK)
        wn_surface_free(self, memory);
    return status;
}
