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

// Where the slices of one chip go. There is room for them and their entries.
typedef struct filer {
    slice *slices;
    entry *entries;
    uint32_t slice_count, entry_count;
    double start;   // of a line's first stretch
    uint32_t cover; // all bits if the chip is ground to stand on, or none
} filer;

// The bits of `cover` from a share of a stretch on.
static inline uint32_t cover_from(double share)
{
    return (uint32_t)(UINT64_MAX << (int)(share * 32 + 0.5));
}

static inline uint16_t length_of(const filer *self, double share)
{
    return (uint16_t)((uint32_t)(share * WHOLE_STRETCH + 0.5) & self->cover);
}

// The ends of stretches are whole numbers, so comparing with them is exact.
static inline void file_slice(filer *self, const slice *cut, uint32_t *stretches)
{
    double end = self->start + LINE_STRETCHES;
    if (cut->to < self->start || cut->from >= end)
        return;
    uint32_t index = self->slice_count++;
    self->slices[index] = *cut;
    double from = greater(cut->from, self->start);
    int at = (int)(from - self->start);
    at -= self->start + at > from;
    double node = self->start + at, before = cut->from_up;
    uint32_t cover = self->cover & cover_from(from - node);
    bool is_at_node = from == node && cut->to > node;
    if (cut->to >= node + 1 || from > cut->from) {
        double grade = (cut->to_up - cut->from_up) / (cut->to - cut->from);
        before += grade * (from - cut->from);
        while (cut->to >= node + 1) {
            node += 1;
            double after = cut->from_up + grade * (node - cut->from);
            self->entries[self->entry_count] = (entry){(float)lesser(before, after),
                                                       (float)greater(before, after),
                                                       index,
                                                       stretches[at],
                                                       cover,
                                                       length_of(self, node - from),
                                                       cut->role,
                                                       is_at_node};
            stretches[at++] = self->entry_count++;
            if (at == LINE_STRETCHES)
                return;
            before = after;
            cover = self->cover;
            from = node;
            is_at_node = cut->to > node;
        }
    }
    self->entries[self->entry_count] = (entry){(float)lesser(before, cut->to_up),
                                               (float)greater(before, cut->to_up),
                                               index,
                                               stretches[at],
                                               cover & ~cover_from(cut->to - node),
                                               length_of(self, cut->to - from),
                                               cut->role,
                                               is_at_node};
    stretches[at] = self->entry_count++;
}

// A place outside the line gets a bit that is never read.
static inline uint64_t stretch_bit(double place)
{
    return (uint64_t)1 << ((uint32_t)clamp(place + 1, 0, LINE_STRETCHES + 1) - 1) % 64;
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
    filer files = {self->slices.items,
                   self->entries.items,
                   self->slices.count,
                   self->entries.count,
                   (axis == 0 ? self->origin.x : self->origin.y) - 1,
                   ((each->facing > 0) & (each->role < CHIP_OBSTACLE)) ? UINT32_MAX : 0};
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
        file_slice(&files, &cut, self->stretches[axis][line]);
        if (each->role == CHIP_FLOOR) {
            self->floor_starts[axis][line] |= stretch_bit(cut.from - files.start);
            self->floor_ends[axis][line] |= stretch_bit(cut.to - files.start);
        }
    }
    self->slices.count = files.slice_count;
    self->entries.count = files.entry_count;
    return true;
}

// A post that is thinner than a cell may cut no line.
static bool file_corners(kiln *self, uint32_t index)
{
    const chip *each = &self->chips.items[index];
    for (int i = 0; i < 3; i++) {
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
    memset(self->floor_ends, 0, sizeof self->floor_ends);
    memset(self->floor_starts, 0, sizeof self->floor_starts);
    memset(self->cell_corners, 0xFF, sizeof self->cell_corners);
    bool ok = true;
    for (uint32_t i = 0; ok && i < self->chips.count; i++) {
        const chip *each = &self->chips.items[i];
        ok = (!(each->uses & USE_ROWS) || slice_chip(self, i, 0)) &&
             (!(each->uses & USE_COLUMNS) || slice_chip(self, i, 1)) &&
             (!(each->uses & USE_CORNERS) || file_corners(self, i));
    }
    kiln_got(self, ok);
}
