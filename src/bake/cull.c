// Drops the chips that are over or under every floor near them, before they are sliced. Most of a
// tall wall is.
#include "bake/kiln.h"

#define BLOCK_CELLS 4

// The blocks at either end take in all that lies beyond the tile.
#define BLOCKS (TILE_CELLS / BLOCK_CELLS)

#define STRATA 64

// For each block, a bit for each stratum of heights that matters there.
typedef struct section {
    vec2 origin;
    double bottom, strata_per_unit;
    uint64_t strata[BLOCKS][BLOCKS];
} section;

typedef struct extent {
    int low_x, low_y, high_x, high_y;
    uint64_t strata;
} extent;

static inline int block_of(double coordinate)
{
    return (int)clamp(coordinate * (1.0 / BLOCK_CELLS), 0, BLOCKS - 1);
}

static inline int stratum_of(const section *self, double up)
{
    return (int)clamp((up - self->bottom) * self->strata_per_unit, 0, STRATA - 1);
}

static inline extent extent_of(const section *self, const chip *each, double margin, double below,
                               double above)
{
    box bounds = box_grow(chip_bounds(each), margin);
    vec2 low = vec2_sub(bounds.low, self->origin), high = vec2_sub(bounds.high, self->origin);
    return (extent){block_of(low.x), block_of(low.y), block_of(high.x), block_of(high.y),
                    UINT64_MAX << stratum_of(self, each->low - below) &
                        UINT64_MAX >> (STRATA - 1 - stratum_of(self, each->high + above))};
}

static inline bool matters(const section *self, const chip *each)
{
    extent own = extent_of(self, each, 0, 0, 0);
    uint64_t near = 0;
    for (int y = own.low_y; y <= own.high_y; y++) {
        for (int x = own.low_x; x <= own.high_x; x++)
            near |= self->strata[y][x];
    }
    return (near & own.strata) != 0;
}

void wn_cull_chips(kiln *self)
{
    const bake_rules *rules = &self->stock->rules;
    chip *chips = self->chips.items;
    double low = ENDLESS, high = -ENDLESS;
    for (uint32_t i = 0; i < self->chips.count; i++) {
        low = lesser(low, chips[i].role == CHIP_FLOOR ? chips[i].low : ENDLESS);
        high = greater(high, chips[i].role == CHIP_FLOOR ? chips[i].high : -ENDLESS);
    }
    if (low > high) {
        self->chips.count = 0;
        return;
    }
    // A floor goes on for a cell across a crack, and for another to a wall.
    double tilt = 3 * rules->grade * rules->cell;
    double below = rules->climb + tilt + self->slack, above = rules->height + tilt;
    section view = {
        self->origin, low - 2 * below, STRATA / (high - low + 2 * (below + above)), {{0}}};
    for (uint32_t i = 0; i < self->chips.count; i++) {
        if (chips[i].role != CHIP_FLOOR)
            continue;
        extent own = extent_of(&view, &chips[i], 2, below, above);
        for (int y = own.low_y; y <= own.high_y; y++) {
            for (int x = own.low_x; x <= own.high_x; x++)
                view.strata[y][x] |= own.strata;
        }
    }
    for (uint32_t i = 0; i < self->chips.count; i++)
        chips[i].is_aloof = chips[i].role != CHIP_FLOOR && !matters(&view, &chips[i]);
}
