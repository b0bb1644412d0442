// Finds the chips that are in the way of no one on a floor near them, so that they need not be
// sliced: most of a tall wall, the risers of steps, and the undersides of floors.
#include "bake/kiln.h"

// The blocks at either end take in all that lies beyond the tile.
#define BLOCKS 8

#define STRATA 64

// A bit for each stratum of heights that, on some floor of a block, is within a step of the feet,
// or else up to the head.
typedef struct block {
    uint64_t feet, body;
} block;

typedef struct section {
    vec2 origin;
    double bottom, strata_per_unit;
    block blocks[BLOCKS][BLOCKS];
} section;

typedef struct extent {
    int low_x, low_y, high_x, high_y;
} extent;

static inline int block_of(double coordinate)
{
    return (int)clamp(coordinate * ((double)BLOCKS / TILE_CELLS), 0, BLOCKS - 1);
}

static inline int stratum_of(const section *self, double up)
{
    return (int)clamp((up - self->bottom) * self->strata_per_unit, 0, STRATA - 1);
}

static inline uint64_t strata_between(const section *self, double low, double high)
{
    return UINT64_MAX << stratum_of(self, low) &
           UINT64_MAX >> (STRATA - 1 - stratum_of(self, high));
}

static inline extent extent_of(const section *self, const chip *each, double margin)
{
    box bounds = box_grow(chip_bounds(each), margin);
    vec2 low = vec2_sub(bounds.low, self->origin), high = vec2_sub(bounds.high, self->origin);
    return (extent){block_of(low.x), block_of(low.y), block_of(high.x), block_of(high.y)};
}

// A floor goes on for a cell across a crack, and for another to a wall.
static inline void note_floor(section *self, const bake_rules *rules, const chip *floor)
{
    double tilt = 2 * (fabs(floor->grade.x) + fabs(floor->grade.y));
    double low = floor->low - tilt, high = floor->high + tilt;
    block own = {strata_between(self, low - rules->climb, high + rules->climb),
                 strata_between(self, low + rules->climb, high + rules->height)};
    extent near = extent_of(self, floor, 2);
    for (int y = near.low_y; y <= near.high_y; y++) {
        for (int x = near.low_x; x <= near.high_x; x++) {
            self->blocks[y][x].feet |= own.feet;
            self->blocks[y][x].body |= own.body;
        }
    }
}

static inline uint8_t uses_of(const section *self, const chip *each)
{
    extent near = extent_of(self, each, 0);
    block all = {0, 0};
    for (int y = near.low_y; y <= near.high_y; y++) {
        for (int x = near.low_x; x <= near.high_x; x++) {
            all.feet |= self->blocks[y][x].feet;
            all.body |= self->blocks[y][x].body;
        }
    }
    uint64_t own = strata_between(self, each->low, each->high);
    bool is_underfoot = all.feet & own,
         counts_there = each->facing > 0 || each->role != CHIP_GROUND;
    if (all.body & own || (is_underfoot && counts_there))
        return USE_ROWS | USE_COLUMNS | USE_CORNERS;
    bool is_lid = each->facing != 0 && each->base != INFINITY && all.body & (own | (own - 1));
    return (uint8_t)((is_lid ? USE_ROWS : 0) | (is_underfoot ? USE_CORNERS : 0));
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
    double margin = rules->height / 4;
    low -= rules->climb + margin;
    section view = {self->origin, low, STRATA / (high + rules->height + margin - low), {{{0, 0}}}};
    for (uint32_t i = 0; i < self->chips.count; i++) {
        if (chips[i].role == CHIP_FLOOR)
            note_floor(&view, rules, &chips[i]);
    }
    for (uint32_t i = 0; i < self->chips.count; i++)
        chips[i].uses =
            chips[i].role == CHIP_FLOOR ? USE_ROWS | USE_COLUMNS : uses_of(&view, &chips[i]);
}
