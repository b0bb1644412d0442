#include "agent/roll.h"

#include "base/octet.h"
#include "geometry/tolerance.h"

// Metres: the largest radius of the first class.
#define SMALLEST_CLASS 0.0625

// The side of a cell, in the largest radii of its class.
#define CELL_RADII 4

#define CELLS_PER_DISC 2

bool wn_roll_reserve(roll *roll, memory *memory, uint32_t count)
{
    size_t padded = (size_t)count + OCTET;
    return array_reserve(memory, &roll->x, padded) && array_reserve(memory, &roll->y, padded) &&
           array_reserve(memory, &roll->radii, padded) &&
           array_reserve(memory, &roll->slots, padded) &&
           array_reserve(memory, &roll->starts, (size_t)count * CELLS_PER_DISC + 2);
}

void wn_roll_free(roll *roll, memory *memory)
{
    array_free(memory, &roll->x);
    array_free(memory, &roll->y);
    array_free(memory, &roll->radii);
    array_free(memory, &roll->slots);
    array_free(memory, &roll->starts);
}

static uint32_t class_of(double radius, double unit)
{
    uint32_t size = 0;
    double largest = SMALLEST_CLASS * unit;
    for (; radius > largest && size + 1 < SIZE_CLASSES; size++)
        largest *= 4;
    return size;
}

// The offset makes the conversion round down.
static uint64_t cell_of(const roll_grid *grid, double coordinate)
{
    return (uint64_t)(int64_t)(coordinate * grid->cells_per_unit + 0x1p40);
}

typedef struct census {
    box bounds;
    uint32_t count, grid;
    float largest_radius;
} census;

static roll_grid plan_grid(const census *members, double cell, uint32_t first_cell)
{
    roll_grid grid = {1 / cell, members->largest_radius, 1, 1, first_cell};
    vec2 size = vec2_scale(vec2_sub(members->bounds.high, members->bounds.low), 1 / cell);
    while (2 * (uint64_t)grid.columns * grid.rows <= (uint64_t)CELLS_PER_DISC * members->count) {
        if ((size.x + 1) / grid.columns > (size.y + 1) / grid.rows)
            grid.columns *= 2;
        else
            grid.rows *= 2;
    }
    return grid;
}

// Returns the number of cells.
static uint32_t plan_grids(roll *roll, census *classes, double unit)
{
    uint32_t cells = 0;
    double cell = CELL_RADII * SMALLEST_CLASS * unit;
    roll->grid_count = 0;
    for (uint32_t size = 0; size < SIZE_CLASSES; size++) {
        if (classes[size].count > 0) {
            classes[size].grid = roll->grid_count++;
            roll_grid grid = roll->grids[classes[size].grid] =
                plan_grid(&classes[size], cell, cells);
            cells += grid.columns * grid.rows;
        }
        cell *= 4;
    }
    return cells;
}

static void put_disc(roll *roll, uint32_t place, roll_disc disc, uint32_t slot)
{
    roll->x.items[place] = disc.x;
    roll->y.items[place] = disc.y;
    roll->radii.items[place] = disc.radius;
    roll->slots.items[place] = slot;
}

void wn_roll_fill(roll *roll, const roll_disc *discs, const index_list *slots, double unit,
                  uint32_t *places)
{
    uint32_t count = slots->count;
    census classes[SIZE_CLASSES];
    for (uint32_t size = 0; size < SIZE_CLASSES; size++)
        classes[size] = (census){.bounds = box_empty()};
    for (uint32_t i = 0; i < count; i++) {
        census *members = &classes[places[i] = class_of(discs[i].radius, unit)];
        members->bounds = box_include(members->bounds, (vec2){discs[i].x, discs[i].y});
        members->largest_radius = (float)greater(members->largest_radius, discs[i].radius);
        members->count++;
    }
    uint32_t cells = plan_grids(roll, classes, unit), *starts = roll->starts.items;
    memset(starts, 0, (cells + 1) * sizeof *starts);
    for (uint32_t i = 0; i < count; i++) {
        const roll_grid *grid = &roll->grids[classes[places[i]].grid];
        uint32_t column = (uint32_t)cell_of(grid, discs[i].x) & (grid->columns - 1);
        uint32_t row = (uint32_t)cell_of(grid, discs[i].y) & (grid->rows - 1);
        starts[places[i] = grid->first_cell + row * grid->columns + column]++;
    }
    for (uint32_t cell = 0; cell < cells; cell++)
        starts[cell + 1] += starts[cell];
    for (uint32_t i = 0; i < count; i++)
        put_disc(roll, places[i] = --starts[places[i]], discs[i], slots->items[i]);
    for (uint32_t i = 0; count > 0 && i < OCTET; i++)
        put_disc(roll, count + i, (roll_disc){0}, 0);
    roll->x.count = roll->y.count = roll->radii.count = roll->slots.count = count;
}

typedef struct scan {
    float x, y, reach;
    roll_visitor *visit;
    void *context;
    uint32_t count, slots[ROLL_BATCH];
} scan;

#define WIDE_CODE "agent/roll_scan.h"
#include "base/twice.h"

void wn_rolls_visit(const roll *rolls, uint32_t roll_count, vec2 point, double reach,
                    roll_visitor *visit, void *context)
{
    scan self;
    reach = lesser(reach, 4 * MAX_REACH);
    self.x = (float)point.x;
    self.y = (float)point.y;
    self.reach = (float)(reach * 1.001 + 4 * float_step_at(point));
    self.visit = visit;
    self.context = context;
    self.count = 0;
    for (const roll *each = rolls; each < rolls + roll_count; each++) {
        for (uint32_t i = 0; i < each->grid_count; i++)
            WIDE_CALL(scan_grid, &self, each, &each->grids[i]);
    }
    if (self.count > 0)
        visit(context, self.slots, self.count);
}
