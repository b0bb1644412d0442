// A list of discs, sorted into grids so that those near a point are quick to find.
#ifndef WEND_AGENT_ROLL_H
#define WEND_AGENT_ROLL_H

#include "geometry/vec2.h"

// Discs within a factor of four in size share a grid, so that a giant slows no search for dwarfs.
#define SIZE_CLASSES 8

typedef struct roll_disc {
    float x, y, radius;
} roll_disc;

// It wraps round, so it need not cover the discs, and its size depends only on their number.
typedef struct roll_grid {
    double cells_per_unit;
    float largest_radius;
    uint32_t columns, rows; // powers of two
    uint32_t first_cell;
} roll_grid;

typedef struct roll {
    // By grid, row and column. A scan may read an octet past the last.
    ARRAY(float) x, y, radii;
    index_list slots;

    index_list starts; // for each cell, its first disc
    roll_grid grids[SIZE_CLASSES];
    uint32_t grid_count;
} roll;

bool wn_roll_reserve(roll *roll, memory *memory, uint32_t count);
void wn_roll_free(roll *roll, memory *memory);

// Replaces the discs. `places` gets the index of each in the roll.
void wn_roll_fill(roll *roll, const roll_disc *discs, const index_list *slots, double unit,
                  uint32_t *places);

static inline void roll_strike(roll *roll, uint32_t place)
{
    roll->x.items[place] = INFINITY;
}

#define ROLL_BATCH 64

// Gets at most ROLL_BATCH slots, in no special order.
typedef void roll_visitor(void *context, const uint32_t *slots, uint32_t count);

// Visits each disc of the rolls that comes within `reach` of a point, and perhaps some that just
// fail to.
void wn_rolls_visit(const roll *rolls, uint32_t roll_count, vec2 point, double reach,
                    roll_visitor *visit, void *context);

#endif
