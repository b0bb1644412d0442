// Frees a route from the stops that it was found on. Anchors that save nothing go, each crossing of
// a border gets one, and each slides to where its two legs cost least: there Snell's law holds. A
// change is kept only if the real legs, round the obstacles, are cheaper for it.
#include "path/voyage.h"

#define ROUNDS 3
#define SWEEPS 12

// Shares of the cost of two legs: a gain that is no gain, and one that wakes the neighbours.
#define NO_GAIN 1e-9
#define SMALL_GAIN 1e-6

// An anchor's steps, as shares of its shorter leg.
#define FIRST_STEP 0.25
#define LAST_STEP 5e-4
#define MAX_STEPS 48

// How often a move that the obstacles spoil is halved.
#define RETREATS 4

// Runs of anchors are halved, so this is enough for any route.
#define MAX_DEPTH 34

// Whether one leg can replace those from anchor `first` to anchor `last`. If so it is stored.
static bool try_bypass(voyage *self, uint32_t first, uint32_t last)
{
    anchor *route = self->route.items;
    double cost = 0;
    for (uint32_t i = first; i < last; i++)
        cost += route[i].onward.cost;
    fare found = wn_find_leg(self, &route[first].at, &route[last].at);
    if (found.cost > cost * (1 + NO_GAIN))
        return false;
    route[first].onward = found;
    route[first].restless = route[last].restless = true;
    for (uint32_t i = first + 1; i < last; i++)
        route[i] = (anchor){.at.face = NONE};
    return true;
}

static void bypass_run(voyage *self, uint32_t first, uint32_t last)
{
    uint32_t ends[MAX_DEPTH] = {last};
    for (int top = 0; top >= 0;) {
        if (ends[top] - first < 2 || try_bypass(self, first, ends[top])) {
            first = ends[top--];
        } else {
            ends[top + 1] = first + (ends[top] - first) / 2;
            top++;
        }
    }
}

static bool may_go(const anchor *at)
{
    return !at->fixed && !at->fresh;
}

// Long runs go at once where they can, which saves finding ever longer legs.
static void drop_anchors(voyage *self)
{
    anchor *route = self->route.items;
    uint32_t count = self->route.count, kept = 0;
    for (uint32_t first = 0, last = 1; last < count; last++) {
        if (last + 1 == count || !may_go(&route[last])) {
            bypass_run(self, first, last);
            first = last;
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        if (route[i].at.face == NONE)
            continue;
        route[kept++] = route[i];
        while (kept > 2 && may_go(&route[kept - 2]) && try_bypass(self, kept - 3, kept - 1)) {
            route[kept - 2] = route[kept - 1];
            kept--;
        }
    }
    self->route.count = kept;
}

// Finds a place for a point, and the legs to it and from it. `after` may be NULL.
static double cost_by(voyage *self, const anchor *before, anchor *at, const anchor *after,
                      fare *inward)
{
    place_list *places = &self->planner->probes;
    wn_locate(self->planner, (trip_end){.point = place_position(&at->at)}, places);
    if (places->count != 1)
        return ENDLESS;
    at->at = places->items[0];
    *inward = wn_find_leg(self, &before->at, &at->at);
    at->onward = after ? wn_find_leg(self, &at->at, &after->at) : (fare){0};
    return inward->cost + at->onward.cost;
}

// Fills `line` with the points where the leg between two anchors crosses a border.
static void find_crossings(voyage *self, const anchor *from, const anchor *to)
{
    const path_point_list *draft = &self->planner->draft;
    self->line.count = 0;
    if (from->link || wn_find_leg(self, &from->at, &to->at).cost == ENDLESS)
        return;
    vec3 start = place_position(&from->at);
    for (uint32_t i = 1; i < draft->count; i++) {
        segment piece = {draft->items[i - 1].point, draft->items[i].point};
        start = mesh_walk(self->planner->mesh, start, piece.a);
        wn_price(self, piece, start.up);
        for (uint32_t j = 1; j < self->stretches.count; j++) {
            vec2 point =
                vec2_along(piece.a, vec2_toward(piece.a, piece.b), self->stretches.items[j].from);
            vec2 last = self->line.count > 0 ? array_last(&self->line).plan : from->at.point;
            if (lesser(vec2_distance(point, last), vec2_distance(point, to->at.point)) >
                16 * self->aside)
                planner_push(self->planner, &self->line,
                             mesh_walk(self->planner->mesh, start, point));
        }
    }
}

static void anchor_crossings(voyage *self)
{
    planner *planner = self->planner;
    anchor_list *next = &self->spare;
    next->count = 0;
    for (uint32_t i = 0; i < self->route.count; i++) {
        const anchor *from = &self->route.items[i];
        if (!planner_push(planner, next, *from) || i + 1 == self->route.count)
            break;
        find_crossings(self, from, from + 1);
        for (uint32_t j = 0; j < self->line.count; j++) {
            vec3 point = self->line.items[j];
            anchor added = {
                .at = {.point = point.plan, .up = point.up}, .restless = true, .fresh = true};
            anchor *before = &array_last(next);
            fare inward;
            if (cost_by(self, before, &added, from + 1, &inward) >
                before->onward.cost * (1 + SMALL_GAIN))
                continue;
            before->onward = inward;
            planner_push(planner, next, added);
        }
    }
    if (planner->out_of_memory)
        return;
    anchor_list old = self->route;
    self->route = *next;
    *next = old;
}

// An anchor between the nearest points of its legs, with no regard for obstacles.
typedef struct slider {
    voyage *voyage;
    vec3 before;
    vec2 after;
    double height; // where it started
    bool is_end;   // it stays on the edge of the range
    vec2 point;
    double cost;
} slider;

static vec2 confine(const slider *self, vec2 point)
{
    vec3 found = {point, self->height};
    if (self->is_end)
        wn_edge_of_range(self->voyage, self->voyage->target, found, &found);
    return found.plan;
}

static bool try_point(slider *self, vec2 point)
{
    point = confine(self, point);
    double cost = wn_price(self->voyage, (segment){self->before.plan, point}, self->before.up);
    if (!self->is_end && cost < self->cost)
        cost += wn_price(self->voyage, (segment){point, self->after}, self->height);
    if (cost >= self->cost * (1 - NO_GAIN))
        return false;
    self->point = point;
    self->cost = cost;
    return true;
}

// A compass search along the border and across it.
static void slide(slider *self)
{
    double span = vec2_distance(self->before.plan, self->point);
    if (!self->is_end)
        span = lesser(span, vec2_distance(self->point, self->after));
    vec2 heading = wn_border_near(self->voyage, self->point, self->height, span);
    if (self->is_end || vec2_equal(heading, (vec2){0, 0}))
        heading = vec2_toward(self->before.plan, self->point);
    try_point(self, self->point);
    if (self->is_end)
        try_point(self, self->before.plan);
    double step = FIRST_STEP * span;
    for (int i = 0; i < MAX_STEPS && step > LAST_STEP * span; i++) {
        int turns = 0;
        for (; turns < 4 && !try_point(self, vec2_along(self->point, heading, step)); turns++)
            heading = vec2_left(heading);
        step /= turns == 4 ? 4 : 1;
    }
}

static void move_anchor(voyage *self, anchor *at, anchor *after)
{
    anchor *before = at - 1;
    slider free = {self,
                   walk_from(self, &at->at, before->onward.last),
                   at->onward.first,
                   at->at.up,
                   !after,
                   at->at.point,
                   ENDLESS};
    slide(&free);
    double cost = before->onward.cost + at->onward.cost;
    for (int i = 0; i < RETREATS && !vec2_equal(free.point, at->at.point); i++) {
        vec3 point = walk_from(self, &at->at, free.point);
        anchor moved = {.at = {.point = point.plan, .up = point.up}};
        fare inward;
        double gain = cost - cost_by(self, before, &moved, after, &inward);
        if (gain > 0 && (after || wn_is_in_range(self, self->target, point))) {
            *at = moved;
            before->onward = inward;
            at->restless = gain > SMALL_GAIN * cost;
            before->restless |= at->restless;
            if (after)
                after->restless |= at->restless;
            return;
        }
        free.point = confine(&free, vec2_mix(at->at.point, free.point, 0.5));
    }
}

// Returns whether any anchor was tried.
static bool sweep(voyage *self)
{
    bool tried = false;
    for (uint32_t i = 1; i < self->route.count; i++) {
        anchor *at = &self->route.items[i];
        bool is_end = i + 1 == self->route.count;
        bool moves = at->restless && !at->fixed && (!is_end || self->range > 0);
        at->restless = at->fresh = false;
        if (moves)
            move_anchor(self, at, is_end ? NULL : at + 1);
        tried |= moves;
    }
    return tried;
}

static double route_cost(const voyage *self)
{
    double cost = 0;
    for (uint32_t i = 0; i < self->route.count; i++)
        cost += self->route.items[i].onward.cost;
    return cost;
}

void wn_relax(voyage *self)
{
    if (wn_price_route(self) == ENDLESS)
        return;
    for (uint32_t i = 0; i < self->route.count; i++)
        self->route.items[i].restless = true;
    drop_anchors(self);
    for (int round = 0; round < ROUNDS && !self->planner->out_of_memory; round++) {
        double cost = route_cost(self);
        if (self->weighted) {
            anchor_crossings(self);
            drop_anchors(self);
        }
        if (!sweep(self))
            return;
        for (int i = 1; i < SWEEPS && sweep(self);)
            i++;
        drop_anchors(self);
        if (route_cost(self) > cost * (1 - 100 * SMALL_GAIN))
            return;
    }
}
