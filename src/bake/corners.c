// Gives a wall its exact shape inside one cell.
//
// Whatever juts into a floor has a corner, a thorn, at a triangle's own corner or where its side
// enters the walker's band of heights. The wall goes round the convex hull of the thorns. Any other
// corner is where the lines at the wall's two ends meet, as in Kobbelt et al., "Feature Sensitive
// Surface Extraction from Volume Data", 2001.
#include "bake/kiln.h"

typedef struct cell_view {
    kiln *kiln;
    const piece *part;
    uint32_t stamp;
    box bounds;
    const chip *floor;
    double low, high; // what lies wholly outside these is not in the way
    double play;
    uint32_t owner; // of the last thorn
} cell_view;

static inline void add_thorn(cell_view *self, const chip *source, vec2 point)
{
    if (!box_holds(self->bounds, point))
        return;
    point = box_nearest(box_grow(self->bounds, -node_margin(self->kiln)), point);
    kiln_push(self->kiln, &self->kiln->thorns, point);
    self->owner = source->owner;
}

static void add_thorns_of(cell_view *self, const chip *each)
{
    const bake_rules *rules = &self->kiln->stock->rules;
    double limits[] = {band_bottom(self->kiln, each->role), band_top(self->kiln)}, above[3];
    // The floor itself may bulge between the nodes.
    if (each->role == CHIP_FLOOR)
        limits[0] = greater(limits[0], 2 * rules->grade * rules->cell);
    if (each->role == CHIP_CURTAIN) {
        for (int i = 0; i < 2; i++) {
            double floor = chip_height_at(self->floor, each->corners[i].plan);
            if (each->high > floor + limits[0] && each->low < floor + limits[1])
                add_thorn(self, each, each->corners[i].plan);
        }
        return;
    }
    for (int i = 0; i < 3; i++)
        above[i] = each->corners[i].up - chip_height_at(self->floor, each->corners[i].plan);
    for (int i = 0, before = 2; i < 3; before = i++) {
        segment side = {each->corners[before].plan, each->corners[i].plan};
        double low = lesser(above[before], above[i]), high = greater(above[before], above[i]);
        if ((high <= limits[0]) | (low >= limits[1]) |
            !boxes_meet(box_of_segment(side), self->bounds))
            continue;
        if (above[i] > limits[0] && above[i] < limits[1])
            add_thorn(self, each, side.b);
        for (int k = 0; k < 2; k++) {
            if (low <= limits[k] && high >= limits[k] && low < high)
                add_thorn(self, each,
                          vec2_mix(side.a, side.b,
                                   (limits[k] - above[before]) / (above[i] - above[before])));
        }
    }
}

// Lists a chip in `suspects`, which has room, unless it is there or is plainly not in the way.
static inline void suspect(const cell_view *self, uint32_t index)
{
    chip *each = &self->kiln->chips.items[index];
    index_list *suspects = &self->kiln->suspects;
    suspects->items[suspects->count] = index;
    suspects->count += (uint32_t)(each->seen != self->stamp) &
                       (each->high > self->low + band_bottom(self->kiln, each->role)) &
                       (each->low < self->high);
    each->seen = self->stamp;
}

static void find_thorns(cell_view *self, const piece *part)
{
    kiln *all = self->kiln;
    const entry *entries = all->entries.items;
    all->thorns.count = all->suspects.count = 0;
    for (uint32_t i = all->cell_corners[part->column]; i != NONE; i = entries[i].next)
        suspect(self, entries[i].item);
    for (uint32_t side = 0; side < 4 && !part->is_whole; side++) {
        uint32_t column = corner_column(part->column, side == 1 ? 1 : side == 2 ? 3 : 0);
        for (uint32_t i = stretches_at(all, side % 2, column)[1]; i != NONE; i = entries[i].next)
            suspect(self, all->slices.items[entries[i].item].chip);
    }
    for (uint32_t i = 0; i < all->suspects.count; i++)
        add_thorns_of(self, &all->chips.items[all->suspects.items[i]]);
}

// Steps are judged from the highest node.
static cell_view view_of(kiln *self, uint32_t index)
{
    const piece *part = &self->pieces.items[index];
    const node *highest = &self->nodes.items[part->nodes[part->first]];
    for (int i = 0; i < 4; i++) {
        if (part->nodes[i] != NONE && self->nodes.items[part->nodes[i]].up > highest->up)
            highest = &self->nodes.items[part->nodes[i]];
    }
    const chip *floor = &self->chips.items[highest->chip];
    double tilt = fabs(floor->grade.x) + fabs(floor->grade.y);
    vec2 low = column_point(self, part->column);
    return (cell_view){self,
                       part,
                       index + 1,
                       {low, {low.x + 1, low.y + 1}},
                       floor,
                       highest->up - tilt,
                       highest->up + tilt + band_top(self),
                       wall_play(self),
                       floor->owner};
}

// It has the height of the nearest node's floor.
static void add_corner(const cell_view *self, vec2 point)
{
    kiln *all = self->kiln;
    const chip *floor = self->floor;
    double least = ENDLESS;
    for (uint32_t corner = 0; corner < 4; corner++) {
        double distance = vec2_distance_squared(
            point, column_point(all, corner_column(self->part->column, corner)));
        if (self->part->nodes[corner] != NONE && distance < least) {
            least = distance;
            floor = &all->chips.items[all->nodes.items[self->part->nodes[corner]].chip];
        }
    }
    kiln_push(all, &all->trail, (trail_point){{point, chip_height_at(floor, point)}, self->owner});
}

// Whether a point is further left than another, or in line with it and beyond.
static bool wraps_wider(const cell_view *self, vec2 point, vec2 best)
{
    double own = vec2_dot(point, point), other = vec2_dot(best, best);
    double off = vec2_cross(best, point);
    if (square(off) > square(self->play) * greater(own, other))
        return off > 0;
    return own > square(self->play) && own > other &&
           (other <= square(self->play) || vec2_dot(point, best) > 0) &&
           vec2_distance_squared(point, best) > square(self->play);
}

// Jarvis's march, which uses up the thorns. Its first stride must lead further left than `least`.
static void wrap_thorns(const cell_view *self, vec2 at, vec2 least, vec2 end)
{
    point_list *thorns = &self->kiln->thorns;
    for (vec2 best = least; thorns->count > 0; best = end) {
        uint32_t chosen = NONE;
        for (uint32_t i = 0; i < thorns->count; i++) {
            if (wraps_wider(self, vec2_sub(thorns->items[i], at), vec2_sub(best, at)))
                best = thorns->items[chosen = i];
        }
        if (chosen == NONE)
            return;
        add_corner(self, at = best);
        thorns->items[chosen] = thorns->items[thorns->count - 1];
        thorns->count--;
    }
}

static void ring_thorns(const cell_view *self)
{
    const point_list *thorns = &self->kiln->thorns;
    vec2 first = thorns->items[0];
    for (uint32_t i = 1; i < thorns->count; i++) {
        vec2 point = thorns->items[i];
        if (point.x + 0.3 * point.y < first.x + 0.3 * first.y)
            first = point;
    }
    add_corner(self, first);
    wrap_thorns(self, first, first, first);
    add_corner(self, first);
}

static bool chip_reaches(const cell_view *self, uint32_t index, vec2 point)
{
    return box_holds(box_grow(chip_bounds(&self->kiln->chips.items[index]), 4 * self->play), point);
}

// The tip of a nook may lie just outside the cell.
static bool find_meeting(const cell_view *self, const halt *from, const halt *to, vec2 *found)
{
    double turn = vec2_cross(from->along, to->along);
    if (square(turn) <= 1e-8 * vec2_dot(from->along, from->along) * vec2_dot(to->along, to->along))
        return false;
    double share = vec2_cross(vec2_sub(to->point.plan, from->point.plan), to->along) / turn;
    *found = vec2_along(from->point.plan, from->along, share);
    return box_holds(box_grow(self->bounds, 1), *found);
}

static bool is_left_of(const cell_view *self, vec2 from, vec2 to, vec2 point)
{
    double off = vec2_cross(vec2_sub(to, from), vec2_sub(point, from));
    return off > 0 && square(off) > square(self->play) * vec2_distance_squared(from, to);
}

static bool is_nook_empty(const cell_view *self, vec2 from, vec2 tip, vec2 to)
{
    const point_list *thorns = &self->kiln->thorns;
    for (uint32_t i = 0; i < thorns->count; i++) {
        if (is_left_of(self, from, to, thorns->items[i]) ||
            (is_left_of(self, from, tip, thorns->items[i]) &&
             is_left_of(self, tip, to, thorns->items[i])))
            return false;
    }
    return true;
}

static void bend_wall(cell_view *self, const halt *from, const halt *to, bool on_one_side)
{
    point_list *thorns = &self->kiln->thorns;
    vec2 start = from->point.plan, end = to->point.plan, meeting;
    bool meets = find_meeting(self, from, to, &meeting);
    bool is_sure =
        meets && chip_reaches(self, from->chip, meeting) && chip_reaches(self, to->chip, meeting);
    if (is_sure && !on_one_side && is_left_of(self, end, start, meeting) &&
        is_nook_empty(self, start, meeting, end)) {
        self->owner = self->kiln->chips.items[to->chip].owner;
        add_corner(self, meeting);
        return;
    }
    // A corner that takes floor away is safe to guess.
    if (meets && (is_sure ? from->is_ledge || to->is_ledge : from->is_ledge && to->is_ledge))
        add_thorn(self, &self->kiln->chips.items[to->chip], meeting);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < thorns->count; i++) {
        if (on_one_side || is_left_of(self, start, end, thorns->items[i]))
            thorns->items[kept++] = thorns->items[i];
    }
    thorns->count = kept;
    wrap_thorns(self, start, on_one_side ? start : end, end);
}

void wn_add_corners(kiln *self, uint32_t index, const halt *from, const halt *to)
{
    const piece *part = &self->pieces.items[index];
    cell_view view = view_of(self, index);
    find_thorns(&view, part);
    if (!part->is_whole)
        bend_wall(&view, from, to, (part->last + 1) % 4 == part->first);
    else if (self->thorns.count > 0)
        ring_thorns(&view);
}
