#include "bake/walk.h"

// Shares of a cell: slices that end this near to each other meet.
#define SEAMLESS 1e-7

// Where a walk ends if it meets nothing, and yet finds no node.
#define BLIND_SHARE 0.25

// Those that a walk from a height could touch.
static void gather_spans(kiln *self, uint32_t first, double start, double up, bool backward)
{
    self->spans.count = self->floor_spans = 0;
    double play = most_rise(&self->stock->rules) + self->stock->rules.climb + self->slack,
           top = up + play + band_top(self);
    for (uint32_t i = first; i != NONE; i = self->entries.items[i].next) {
        if (self->entries.items[i].high < up - play || self->entries.items[i].low > top)
            continue;
        const slice *cut = &self->slices.items[self->entries.items[i].item];
        span seen = {cut->from - start, cut->to - start, cut->from_up, cut->to_up, 0, cut};
        if (backward)
            seen = (span){start - cut->to, start - cut->from, cut->to_up, cut->from_up, 0, cut};
        seen.grade = (seen.to_up - seen.from_up) / greater(seen.to - seen.from, SEAMLESS);
        kiln_push(self, &self->spans, seen);
        span *spans = self->spans.items;
        if (cut->role == CHIP_FLOOR && self->status == WEND_OK) {
            array_last(&self->spans) = spans[self->floor_spans];
            spans[self->floor_spans++] = seen;
        }
    }
}

static double span_height(const span *each, double at)
{
    return each->from_up + each->grade * (at - each->from);
}

// The side of the chip at which a span begins or ends.
static vec2 side_direction(const walk *self, const span *each, bool at_end)
{
    return slice_side(self->kiln, each->cut, at_end != self->backward);
}

// Whether it can step from where its floor ended to one that begins here.
static bool spans_gap(const walk *self, const span *next)
{
    const kiln *all = self->kiln;
    if (is_crack(self->found.along, side_direction(self, next, false), self->at - self->end))
        return true;
    double middle = (self->end + self->at) / 2;
    for (uint32_t i = 0; i < all->spans.count; i++) {
        const span *each = &all->spans.items[i];
        if (each->cut->role == CHIP_GROUND && each->from < middle && each->to > middle &&
            fabs(span_height(each, middle) - self->up) <= band_bottom(all, CHIP_GROUND))
            return true;
    }
    return false;
}

// Along a crack, the floor goes as far as the chip beside it.
static double end_of_crack(const walk *self)
{
    const vec3 *corners = self->kiln->chips.items[self->floor].corners;
    double end = 0;
    for (int i = 0; i < 3; i++) {
        vec2 offset = vec2_sub(corners[i].plan, self->start);
        if (fabs(vec2_cross(self->way, offset)) <= 1)
            end = greater(end, vec2_dot(self->way, offset));
    }
    return lesser(end, 1);
}

// Stands on the highest floor within a step. Returns false if a drop lies before that.
static bool find_support(walk *self)
{
    const kiln *all = self->kiln;
    const span *before = self->support;
    double ahead = self->at + 2 * SEAMLESS, best = -ENDLESS;
    self->support = NULL;
    for (uint32_t i = 0; i < all->floor_spans; i++) {
        const span *each = &all->spans.items[i];
        if ((each->from > ahead) | (each->to <= ahead))
            continue;
        double up = span_height(each, ahead);
        if (up > best && fabs(up - self->up) <= band_bottom(all, CHIP_FLOOR)) {
            best = up;
            self->support = each;
        }
    }
    const span *now = self->support;
    if (now && self->end < self->at && !spans_gap(self, now))
        return false;
    self->grade = now ? now->grade : 0;
    if (now && before && self->step.chip == NONE &&
        fabs(best - self->up) > self->kiln->stock->rules.climb / 4) {
        self->step_at = self->at;
        self->step =
            (halt){.point.up = self->up,
                   .along = side_direction(self, best > self->up ? now : before, best < self->up),
                   .chip = best > self->up ? now->cut->chip : self->floor,
                   .is_ledge = best < self->up};
    }
    if (now) {
        self->up = span_height(now, self->at);
        self->floor = now->cut->chip;
        self->end = ENDLESS;
    } else if (self->end == ENDLESS) {
        self->end = before ? self->at : end_of_crack(self);
        self->found = (halt){.point.up = self->up, .chip = self->floor, .is_ledge = true};
        if (before)
            self->found.along = side_direction(self, before, true);
    }
    return true;
}

static double above_floor(const walk *self, double at, double up)
{
    return up - self->up - self->grade * (at - self->at);
}

// Where the support ends, or another floor begins or rises through it.
static double next_change(const walk *self)
{
    const kiln *all = self->kiln;
    double ahead = self->at + 2 * SEAMLESS, next = self->support ? lesser(self->support->to, 1) : 1;
    for (uint32_t i = 0; i < all->floor_spans; i++) {
        const span *each = &all->spans.items[i];
        if ((each->to <= ahead) | (each == self->support))
            continue;
        double from = above_floor(self, each->from, each->from_up);
        double to = above_floor(self, each->to, each->to_up);
        if (each->from > ahead && fabs(from) <= band_bottom(all, CHIP_FLOOR))
            next = lesser(next, each->from);
        double level = from < 0 && to > 0
                           ? each->from + (each->to - each->from) * from / (from - to)
                           : ENDLESS;
        next = level > ahead ? lesser(next, level) : next;
    }
    return next;
}

// Where a span first is in the way, up to `until`; or ENDLESS.
static double first_in_way(const walk *self, const span *each, double until, vec2 *along)
{
    double from = greater(each->from, self->at), to = lesser(each->to, until);
    if (from > to + SEAMLESS)
        return ENDLESS;
    bool upright = each->to - each->from <= SEAMLESS;
    double near = above_floor(self, from, upright ? each->from_up : span_height(each, from));
    double far = above_floor(self, to, upright ? each->to_up : span_height(each, to));
    double bottom = band_bottom(self->kiln, each->cut->role), top = band_top(self->kiln);
    if (greater(near, far) <= bottom || lesser(near, far) >= top)
        return ENDLESS;
    if (upright || (near > bottom && near < top)) {
        const span *edge = from > each->from + SEAMLESS && self->support ? self->support : each;
        *along = side_direction(self, edge, false);
        if (upright && vec2_equal(*along, (vec2){0, 0}))
            *along = side_direction(self, edge, true);
        return from;
    }
    const chip *chips = self->kiln->chips.items;
    *along = vec2_left(vec2_sub(chips[each->cut->chip].grade, chips[self->floor].grade));
    return from + (to - from) * ((near <= bottom ? bottom : top) - near) / (far - near);
}

static bool is_stopped(walk *self, double until)
{
    const kiln *all = self->kiln;
    bool stopped = false;
    double lowest = self->up + lesser(self->grade * (until - self->at), 0);
    for (uint32_t i = 0; i < all->spans.count; i++) {
        const span *each = &all->spans.items[i];
        vec2 along;
        if ((greater(each->from_up, each->to_up) <= lowest + band_bottom(all, each->cut->role)) |
            (each == self->support))
            continue;
        double at = first_in_way(self, each, until, &along);
        stopped |= at != ENDLESS;
        if (at < self->end) {
            self->end = at;
            self->found = (halt){.point.up = self->up + self->grade * (at - self->at),
                                 .along = along,
                                 .chip = each->cut->chip};
        }
    }
    return stopped;
}

// An obstacle that is no mesh has no slices for its top and its underside, which a slope can meet.
static void meet_lids(walk *self, double start_up)
{
    const kiln *all = self->kiln;
    double rise = self->up - start_up, end = ENDLESS;
    for (uint32_t i = 0; rise != 0 && i < all->prisms.count; i++) {
        const prism *each = &all->prisms.items[i];
        double up = rise > 0 ? each->bottom - band_top(all) : each->top - all->slack;
        double share = (up - start_up) / rise;
        if (share < 0 || share > lesser(end, 1) ||
            !prism_holds(all, each, vec2_along(self->start, self->way, share)))
            continue;
        self->end = end = share;
        self->found = (halt){.point.up = up,
                             .along = vec2_left(all->chips.items[self->floor].grade),
                             .chip = self->floor};
    }
}

uint32_t wn_walk_from(kiln *self, const gangway *over, uint32_t index, walk *made)
{
    const node *start = &self->nodes.items[index];
    vec2 point = column_point(self, over->from);
    gather_spans(self, over->first, over->way % 2 ? point.y : point.x, start->up, over->way >= 2);
    *made = (walk){.kiln = self,
                   .start = point,
                   .way = way_direction(over->way),
                   .backward = over->way >= 2,
                   .up = start->up,
                   .floor = start->chip,
                   .end = ENDLESS,
                   .step_at = BLIND_SHARE,
                   .step = {.point.up = start->up, .chip = NONE}};
    while (made->at < 1) {
        if (!find_support(made))
            return NONE;
        double next = next_change(made);
        if (is_stopped(made, next))
            return NONE;
        made->up += made->grade * (next - made->at);
        made->at = next < 1 - 2 * SEAMLESS ? next : 1;
    }
    if (made->end == ENDLESS) {
        made->end = made->step_at;
        made->found = made->step;
        made->found.chip = made->step.chip == NONE ? start->chip : made->step.chip;
        meet_lids(made, start->up);
    }
    bool is_gradual = fabs(made->up - start->up) <= most_rise(&self->stock->rules) + self->slack;
    return is_gradual ? node_near(self, over->to, made->up) : NONE;
}
