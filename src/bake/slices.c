// Cuts the chips with the upright planes through the grid's lines, and files each slice under the
// stretches between nodes that it covers.
#include "bake/kiln.h"

// A chip's corner, as the lines along one axis see it.
typedef struct tip {
    double along, across, up;
    uint8_t corner;
} tip;

// A side of a chip, from its end with the lesser `across`. Two chips that share it get the same
// bits from it, so nothing slips between them.
typedef struct rail {
    tip start;
    double along, up; // for each line
    uint8_t opposite;
} rail;

static inline rail rail_between(tip from, tip to)
{
    double share = to.across > from.across ? 1 / (to.across - from.across) : 0;
    return (rail){from, (to.along - from.along) * share, (to.up - from.up) * share,
                  (uint8_t)(3 - from.corner - to.corner)};
}

static inline slice slice_between(const rail *one, const rail *other, double line)
{
    double ahead = line - one->start.across, other_ahead = line - other->start.across;
    double at = one->start.along + one->along * ahead, up = one->start.up + one->up * ahead;
    double other_at = other->start.along + other->along * other_ahead;
    double other_up = other->start.up + other->up * other_ahead;
    if (at <= other_at)
        return (slice){at, other_at, up, other_up, 0, 0, {one->opposite, other->opposite}};
    return (slice){other_at, at, other_up, up, 0, 0, {other->opposite, one->opposite}};
}

// `start` is where the line's first stretch begins. There is room for the slice and its entries.
static inline void file_slice(kiln *self, const slice *cut, uint32_t *stretches, int64_t start,
                              float weight)
{
    int64_t first = round_down(cut->from) - start, last = round_down(cut->to) - start;
    if (last < 0 || first >= LINE_STRETCHES)
        return;
    uint32_t index = array_append(&self->slices, *cut);
    double grade = first < last ? (cut->to_up - cut->from_up) / (cut->to - cut->from) : 0;
    int64_t at = first < 0 ? 0 : first, end = last < LINE_STRETCHES ? last : LINE_STRETCHES - 1;
    double before = at == first ? cut->from_up : cut->from_up + grade * ((double)start - cut->from);
    entry *entries = self->entries.items;
    uint32_t count = self->entries.count;
    bool is_floor = cut->role == CHIP_FLOOR;
    for (; at <= end; at++) {
        double after =
            at == last ? cut->to_up : cut->from_up + grade * ((double)(start + at + 1) - cut->from);
        double node = (double)(start + at);
        entries[count] =
            (entry){(float)lesser(before, after),
                    (float)greater(before, after),
                    index,
                    stretches[at],
                    (float)(lesser(cut->to, node + 1) - greater(cut->from, node)) * weight,
                    cut->role,
                    (bool)((cut->from <= node) & (cut->to > node)),
                    (bool)((cut->to <= node + 1) & is_floor)};
        stretches[at] = count++;
        before = after;
    }
    self->entries.count = count;
}

static inline void order_tips(tip *one, tip *other)
{
    if (other->across < one->across) {
        tip kept = *one;
        *one = *other;
        *other = kept;
    }
}

static inline bool slice_chip(kiln *self, uint32_t index, uint32_t axis)
{
    const chip *each = &self->chips.items[index];
    tip tips[3];
    for (uint8_t i = 0; i < 3; i++) {
        vec3 at = each->corners[i];
        tips[i] = axis == 0 ? (tip){at.plan.x, at.plan.y, at.up, i}
                            : (tip){at.plan.y, at.plan.x, at.up, i};
    }
    order_tips(&tips[0], &tips[1]);
    order_tips(&tips[1], &tips[2]);
    order_tips(&tips[0], &tips[1]);

    tile_place place = self->tile->place;
    int64_t base = (axis == 0 ? place.y : place.x) * TILE_CELLS;
    int64_t first = -round_down(-tips[0].across) - base, end = -round_down(-tips[2].across) - base;
    first = first < 0 ? 0 : first;
    end = end > TILE_NODES ? TILE_NODES : end;
    if (first >= end)
        return true;
    if (!array_reserve_more(&self->memory, &self->slices, TILE_NODES) ||
        !array_reserve_more(&self->memory, &self->entries, (size_t)TILE_NODES * LINE_STRETCHES))
        return false;

    const rail rails[] = {rail_between(tips[0], tips[2]), rail_between(tips[0], tips[1]),
                          rail_between(tips[1], tips[2])};
    int64_t start = (axis == 0 ? place.x : place.y) * TILE_CELLS - 1;
    for (int64_t line = first; line < end; line++) {
        double across = (double)(base + line);
        slice cut = slice_between(&rails[0], &rails[across < tips[1].across ? 1 : 2], across);
        cut.chip = index;
        cut.role = each->role;
        if (each->role == CHIP_CURTAIN) {
            cut.from_up = each->low;
            cut.to_up = each->high;
            cut.to = cut.from;
        }
        file_slice(self, &cut, self->stretches[axis][line], start,
                   each->facing > 0 && each->role < CHIP_OBSTACLE);
    }
    return true;
}

// A post that is thinner than a cell may cut no line.
static bool file_corners(kiln *self, uint32_t index)
{
    const chip *each = &self->chips.items[index];
    for (int i = 0; i < 3 && each->role != CHIP_FLOOR; i++) {
        vec2 at = vec2_sub(each->corners[i].plan, self->origin);
        if (lesser(at.x, at.y) < 0 || greater(at.x, at.y) >= TILE_CELLS)
            continue;
        uint32_t *first = &self->cell_corners[(uint32_t)at.y * TILE_NODES + (uint32_t)at.x];
        if (!array_push(&self->memory, &self->entries,
                        (entry){.low = (float)each->low,
                                .high = (float)each->high,
                                .item = index,
                                .next = *first}))
            return false;
        *first = self->entries.count - 1;
    }
    return true;
}

void wn_slice_chips(kiln *self)
{
    self->slices.count = self->entries.count = 0;
    memset(self->stretches, 0xFF, sizeof self->stretches);
    memset(self->cell_corners, 0xFF, sizeof self->cell_corners);
    bool ok = true;
    for (uint32_t i = 0; ok && i < self->chips.count; i++) {
        const chip *each = &self->chips.items[i];
        if (!each->is_aloof)
            ok = slice_chip(self, i, 0) && slice_chip(self, i, 1) && file_corners(self, i);
        else if (each->facing != 0 && each->base != INFINITY)
            ok = slice_chip(self, i, 0);
    }
    kiln_got(self, ok);
}
