// Walks from each node toward its four neighbours, over the slices between them. A walk that both
// nodes can make links them, and any other ends at the exact place of the wall or the ledge.
#include "bake/kiln.h"

// Shares of a cell: slices that end this near to each other meet.
#define SEAMLESS 1e-7

// Where a walk ends if it meets nothing, and yet finds no node.
#define BLIND_SHARE 0.25

typedef struct walk {
    const kiln *kiln;
    vec2 start, way;
    bool backward;
    double at, up, grade; // how far it is, and the floor there
    const span *support;  // NULL over a crack
    uint32_t floor;       // the last chip that it stood on
    double end;           // where it can go no further, or ENDLESS
    halt found;           // there
    double step_at;       // its first step, or BLIND_SHARE
    halt step;
} walk;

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
    for (const span *each = all->spans.items; each < all->spans.items + all->spans.count; each++) {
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
    for (const span *each = all->spans.items; each < all->spans.items + all->floor_spans; each++) {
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
    for (const span *each = all->spans.items; each < all->spans.items + all->floor_spans; each++) {
        if ((each == self->support) | (each->to <= ahead))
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
    for (const span *each = all->spans.items; each < all->spans.items + all->spans.count; each++) {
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
    for (const prism *each = all->prisms.items;
         rise != 0 && each < all->prisms.items + all->prisms.count; each++) {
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

static inline uint32_t node_near(const kiln *self, uint32_t column, double up)
{
    uint32_t nearest = NONE;
    double least = band_bottom(self, CHIP_FLOOR);
    for (uint32_t i = self->first_nodes[column]; i < self->first_nodes[column + 1]; i++) {
        const node *each = &self->nodes.items[i];
        if (fabs(each->up - up) <= least && !(each->marks & FLOOR_BLOCKED)) {
            least = fabs(each->up - up);
            nearest = i;
        }
    }
    return nearest;
}

// One stretch between two columns, seen from one of them.
typedef struct passage {
    uint32_t from, to; // columns
    uint32_t way;
    uint32_t first; // entry
} passage;

// Returns the node that the walk gets to, or NONE.
static uint32_t walk_from(kiln *self, const passage *over, uint32_t index, walk *made)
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

static void add_halt(kiln *self, const passage *over, uint32_t index, const walk *made)
{
    halt found = made->found;
    double share = clamp(made->end, node_margin(self), 1 - node_margin(self));
    found.point.plan = vec2_along(column_point(self, over->from), way_direction(over->way), share);
    found.piece = NONE;
    if (kiln_push(self, &self->halts, found))
        self->nodes.items[index].ways[over->way] = HALT | (self->halts.count - 1);
}

static bool is_waiting(const node *each, uint32_t way)
{
    return each->ways[way] == NONE && !(each->marks & FLOOR_BLOCKED);
}

// Whether a stretch has ground all along, and nothing in the way of feet between two heights.
static inline bool is_plain(const kiln *self, uint32_t first, double low, double high)
{
    double step = band_bottom(self, CHIP_GROUND);
    const float bottoms[] = {(float)(low + step), (float)(low + self->slack)};
    float top = (float)(high + band_top(self)), deepest = (float)(high - step);
    uint32_t cover = 0, length = 0, in_way = 0;
    for (uint32_t i = first; i != NONE; i = self->entries.items[i].next) {
        const entry *each = &self->entries.items[i];
        uint32_t is_below_top = each->low < top;
        in_way |= is_below_top & (each->high > bottoms[each->role >= CHIP_OBSTACLE]);
        uint32_t counts = 0 - (is_below_top & (each->low >= deepest));
        cover |= each->cover & counts;
        length += each->length & counts;
    }
    // The lengths miss a gap if slices overlap, and the bits if it is narrow.
    return (in_way | ~cover) == 0 && length > (uint32_t)((1 - HAIRLINE) * WHOLE_STRETCH);
}

// The node that a walk is sure to link with, or NONE.
static inline uint32_t plain_neighbour(const kiln *self, const passage *over, const node *start)
{
    uint32_t other = node_near(self, over->to, start->up);
    if (other == NONE)
        return NONE;
    double up = self->nodes.items[other].up;
    return is_plain(self, over->first, lesser(up, start->up), greater(up, start->up)) ? other
                                                                                      : NONE;
}

// Returns the node to link with. If there is none, the node gets its halt.
static uint32_t walk_there_and_back(kiln *self, const passage *out, const passage *back,
                                    uint32_t index)
{
    walk there, home;
    uint32_t other = walk_from(self, out, index, &there);
    if (other != NONE && is_waiting(&self->nodes.items[other], back->way)) {
        if (walk_from(self, back, other, &home) == index)
            return other;
        there.end = lesser(there.end, 1 - home.end);
    }
    add_halt(self, out, index, &there);
    return NONE;
}

static halt *halt_of(const kiln *self, const node *each, uint32_t way)
{
    uint32_t found = each->ways[way];
    return found != NONE && found & HALT ? &self->halts.items[found & ~HALT] : NULL;
}

// Two walks that take different steps can pass each other. Their floors are too near in height for
// one to lie over the other, so they meet half way.
static void part_halts(kiln *self, const passage *out, const node *start)
{
    halt *own = halt_of(self, start, out->way);
    for (uint32_t i = self->first_nodes[out->to]; own && i < self->first_nodes[out->to + 1]; i++) {
        halt *other = halt_of(self, &self->nodes.items[i], out->way + 2);
        if (!other || fabs(self->nodes.items[i].up - start->up) >= band_top(self))
            continue;
        double overlap =
            vec2_dot(vec2_sub(own->point.plan, other->point.plan), way_direction(out->way));
        if (overlap > 0)
            own->point.plan = other->point.plan = vec2_mix(own->point.plan, other->point.plan, 0.5);
        if (overlap > node_margin(self))
            own->along = other->along = (vec2){0, 0};
    }
}

static void link_columns(kiln *self, uint32_t column, uint32_t axis, uint32_t first)
{
    uint32_t next = column + (axis == 0 ? 1 : TILE_NODES), halts = self->halts.count;

    const passage out = {column, next, axis, first}, back = {next, column, axis + 2, first};
    node *nodes = self->nodes.items;
    for (uint32_t i = self->first_nodes[column]; i < self->first_nodes[column + 1]; i++) {
        if (!is_waiting(&nodes[i], out.way))
            continue;
        uint32_t other = plain_neighbour(self, &out, &nodes[i]);
        if (other == NONE || !is_waiting(&nodes[other], back.way))
            other = walk_there_and_back(self, &out, &back, i);
        if (other != NONE) {
            nodes[i].ways[out.way] = other;
            nodes[other].ways[back.way] = i;
        }
    }
    for (uint32_t i = self->first_nodes[next]; i < self->first_nodes[next + 1]; i++) {
        if (is_waiting(&nodes[i], back.way)) {
            walk home;
            walk_from(self, &back, i, &home);
            add_halt(self, &back, i, &home);
        }
    }
    for (uint32_t i = self->first_nodes[column];
         self->halts.count > halts && i < self->first_nodes[column + 1]; i++)
        part_halts(self, &out, &nodes[i]);
}

// Most stretches lie between two empty columns, or between two lone nodes of an open floor.
static inline void link_along(kiln *self, uint32_t column, uint32_t axis, uint32_t first)
{
    const uint32_t *near = &self->first_nodes[column], *far = near + (axis == 0 ? 1 : TILE_NODES);
    uint32_t near_count = near[1] - near[0], far_count = far[1] - far[0];
    if ((near_count | far_count) == 0)
        return;
    if (near_count * far_count == 1) {
        node *one = &self->nodes.items[*near], *other = &self->nodes.items[*far];
        double low = lesser(one->up, other->up), high = greater(one->up, other->up);
        if (!((one->marks | other->marks) & FLOOR_BLOCKED) &&
            high - low <= band_bottom(self, CHIP_FLOOR) && is_plain(self, first, low, high)) {
            one->ways[axis] = *far;
            other->ways[axis + 2] = *near;
            return;
        }
    }
    link_columns(self, column, axis, first);
}

void wn_link_nodes(kiln *self)
{
    self->halts.count = 0;
    for (uint32_t line = 0; line < TILE_NODES; line++) {
        for (uint32_t x = 0; x < TILE_CELLS; x++)
            link_along(self, line * TILE_NODES + x, 0, self->stretches[0][line][x + 1]);
        for (uint32_t y = 0; y < TILE_CELLS; y++)
            link_along(self, y * TILE_NODES + line, 1, self->stretches[1][line][y + 1]);
    }
}
