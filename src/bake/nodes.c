// Finds the floors in each column of the tile: gentle chips with room above, in no solid.
#include "bake/kiln.h"

static bool insert_strike(kiln *self, strike added)
{
    if (!kiln_push(self, &self->strikes, added))
        return false;
    strike *strikes = self->strikes.items;
    uint32_t at = self->strikes.count - 1;
    for (; at > 0 && strikes[at - 1].up > added.up; at--)
        strikes[at] = strikes[at - 1];
    strikes[at] = added;
    return true;
}

// The lowest comes first.
static inline void find_strikes(kiln *self, uint32_t first, double x)
{
    self->strikes.count = 0;
    for (uint32_t i = first; i != NONE;) {
        const entry *each = &self->entries.items[i];
        i = each->next;
        if (!each->is_at_node)
            continue;
        const slice *cut = &self->slices.items[each->item];
        double rise = cut->to_up - cut->from_up;
        double up = cut->from_up + (rise == 0 ? 0 : rise * (x - cut->from) / (cut->to - cut->from));
        if (!insert_strike(self, (strike){up, cut->chip}))
            return;
    }
}

// Going up from inside a solid, one leaves more often than one has entered. Faces at one height are
// counted together, since they may be the two sides of something thin.
static bool is_inside_solid(const kiln *self, uint32_t first, double up, bool of_obstacles)
{
    const strike *strikes = self->strikes.items;
    double waist = up + self->stock->rules.climb + self->slack;
    int exits = 0;
    for (uint32_t i = first; i < self->strikes.count; i++) {
        const chip *each = &self->chips.items[strikes[i].chip];
        if (strikes[i].up > waist && each->base <= waist &&
            (each->role == CHIP_OBSTACLE) == of_obstacles)
            exits += each->facing;
        if (exits > 0 &&
            (i + 1 == self->strikes.count || strikes[i + 1].up > strikes[i].up + self->slack))
            return true;
    }
    return false;
}

static bool is_in_prism(const kiln *self, vec2 point, double up)
{
    for (uint32_t i = 0; i < self->prisms.count; i++) {
        const prism *solid = &self->prisms.items[i];
        if (solid->top > up + self->slack && solid->bottom < up + band_top(self) &&
            prism_holds(self, solid, point))
            return true;
    }
    return false;
}

// Whether one can stand at a height, below the strikes from `first` on. A floor within a step above
// takes the place of this one.
static inline bool judge(const kiln *self, uint32_t first, vec2 point, node *found)
{
    for (uint32_t i = first; i < self->strikes.count; i++) {
        double above = self->strikes.items[i].up - found->up;
        if (above >= band_top(self))
            break;
        uint32_t role = self->chips.items[self->strikes.items[i].chip].role;
        if (role == CHIP_OBSTACLE)
            found->marks |= above > self->slack ? FLOOR_BLOCKED : 0;
        else if (role == CHIP_FLOOR || above > band_bottom(self, role))
            return false;
        else if (above > self->slack)
            found->marks |= FLOOR_LITTERED;
    }
    bool has_cover = first < self->strikes.count;
    if (has_cover && is_inside_solid(self, first, found->up, false))
        return false;
    if ((has_cover && self->has_obstacle_mesh && is_inside_solid(self, first, found->up, true)) ||
        (self->prisms.count > 0 && is_in_prism(self, point, found->up)))
        found->marks |= FLOOR_BLOCKED;
    return true;
}

static node node_on(uint32_t chip, double up)
{
    return (node){up, chip, {NONE, NONE, NONE, NONE}, {NONE, NONE, NONE, NONE}, 0};
}

static bool is_provided_for(const kiln *self, uint32_t column, double up)
{
    double climb = self->stock->rules.climb + self->slack;
    for (uint32_t i = self->first_nodes[column]; i < self->nodes.count; i++) {
        if (fabs(self->nodes.items[i].up - up) <= climb)
            return true;
    }
    for (uint32_t i = 0; i < self->strikes.count; i++) {
        const strike *each = &self->strikes.items[i];
        if (fabs(each->up - up) <= climb / 4 && self->chips.items[each->chip].role == CHIP_FLOOR)
            return true;
    }
    return false;
}

// It is a ceiling to the floors that it leaves too little room.
static void add_span_node(kiln *self, uint32_t column, node added)
{
    uint32_t above = 0;
    while (above < self->strikes.count && self->strikes.items[above].up <= added.up)
        above++;
    if (!judge(self, above, column_point(self, column), &added) ||
        !kiln_got(self, array_reserve_more(&self->memory, &self->nodes, 1)))
        return;
    node *nodes = self->nodes.items;
    uint32_t first = self->first_nodes[column], at = first;
    for (uint32_t i = first; i < self->nodes.count; i++) {
        if (nodes[i].up > added.up && nodes[i].up < added.up + band_top(self))
            return;
    }
    for (uint32_t i = first; i < self->nodes.count; i++) {
        if (fabs(nodes[i].up - added.up) >= band_top(self))
            nodes[at++] = nodes[i];
    }
    for (self->nodes.count = at + 1; at > first && nodes[at - 1].up > added.up; at--)
        nodes[at] = nodes[at - 1];
    nodes[at] = added;
}

static bool is_crack_open(const kiln *self, const uint32_t *stretches, const slice *before,
                          const slice *after)
{
    double up = greater(before->to_up, after->from_up), play = node_margin(self);
    bool has_ground = false;
    for (int side = 0; side < 2; side++) {
        for (uint32_t i = stretches[side]; i != NONE; i = self->entries.items[i].next) {
            const entry *each = &self->entries.items[i];
            const slice *cut = &self->slices.items[each->item];
            if (cut->role < CHIP_OBSTACLE && cut->to >= before->to - play &&
                cut->from <= after->from + play && each->low < up + band_top(self) &&
                each->high > up + band_bottom(self, cut->role))
                return false;
            has_ground |= cut->role == CHIP_GROUND && self->chips.items[cut->chip].facing > 0 &&
                          each->is_at_node && side == 1 &&
                          each->high > up - band_bottom(self, cut->role) &&
                          each->low < up + band_top(self);
        }
    }
    return has_ground || is_crack(slice_side(self, before, true), slice_side(self, after, false),
                                  after->from - before->to);
}

static void span_crack_after(kiln *self, uint32_t column, const uint32_t *stretches, double at,
                             const slice *before)
{
    for (uint32_t i = stretches[1]; i != NONE; i = self->entries.items[i].next) {
        const slice *after = &self->slices.items[self->entries.items[i].item];
        if (after->role != CHIP_FLOOR || after->from < at || after->from > before->to + 1 ||
            fabs(after->from_up - before->to_up) > band_bottom(self, CHIP_FLOOR))
            continue;
        uint32_t higher = after->from_up > before->to_up ? after->chip : before->chip;
        double up = chip_height_at(&self->chips.items[higher], column_point(self, column));
        if (!is_provided_for(self, column, up) && is_crack_open(self, stretches, before, after))
            add_span_node(self, column, node_on(higher, up));
    }
}

// A node may fall between two planks, or on the steep face of a step. It then gets the floor beside
// it, or a whole row of such nodes would cut the way.
static void span_cracks(kiln *self, uint32_t column, const uint32_t *stretches, double at)
{
    for (uint32_t i = stretches[0]; i != NONE; i = self->entries.items[i].next) {
        const slice *before = &self->slices.items[self->entries.items[i].item];
        if (before->to <= at && before->role == CHIP_FLOOR &&
            !is_provided_for(self, column, before->to_up))
            span_crack_after(self, column, stretches, at, before);
    }
}

static inline void find_floors(kiln *self, uint32_t x, uint32_t y)
{
    uint32_t column = y * TILE_NODES + x;
    const uint32_t *row = &self->stretches[0][y][x], *file = &self->stretches[1][x][y];
    self->first_nodes[column] = self->nodes.count;
    if ((row[1] & file[1]) == NONE)
        return;
    vec2 point = vec2_add(self->origin, (vec2){x, y});
    find_strikes(self, row[1], point.x);
    for (uint32_t i = 0; i < self->strikes.count; i++) {
        node found = node_on(self->strikes.items[i].chip, self->strikes.items[i].up);
        if (self->chips.items[found.chip].role == CHIP_FLOOR && judge(self, i + 1, point, &found))
            kiln_push(self, &self->nodes, found);
    }
    if ((self->floor_ends[0][y] & self->floor_starts[0][y] >> 1) >> x & 1)
        span_cracks(self, column, row, point.x);
    if ((self->floor_ends[1][x] & self->floor_starts[1][x] >> 1) >> y & 1)
        span_cracks(self, column, file, point.y);
    uint32_t depth = self->nodes.count - self->first_nodes[column];
    self->tile->depth = depth > self->tile->depth ? depth : self->tile->depth;
}

void wn_find_nodes(kiln *self)
{
    self->nodes.count = 0;
    for (uint32_t y = 0; y < TILE_NODES; y++) {
        for (uint32_t x = 0; x < TILE_NODES; x++)
            find_floors(self, x, y);
    }
    self->first_nodes[(size_t)COLUMN_COUNT] = self->nodes.count;
}
