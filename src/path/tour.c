// A* over stops. A leg that needs a search of its own waits in the queue at a lower bound, and is
// found only if that comes first, as in Cohen, Phillips and Likhachev's Lazy Weighted A*, 2014.
//
// The direct tour offers a leg between any two stops of a region. That is exact without areas, and
// fastest with few stops. The tour by sight adds stops at corners and borders, and joins those that
// see each other.
#include "base/heap.h"
#include "path/voyage.h"

// Marks an entry of the queue as an offer, not a stop.
#define OFFER 0x80000000u

// With a range or more than a few stops, the direct tour gives up after this much work. A leg that
// bends counts for more than a stop.
#define FEW_STOPS 32
#define PATIENCE 8
#define BENT_LEG_WORK 6

// The sine of the angle from which a leg counts as crossing the border that it starts on.
#define CROSSING 0.25

// The cosine of the angle up to which a leg clearly goes one way along a border.
#define SLANTING 0.7

uint32_t wn_add_stop(voyage *self, stop added)
{
    added.cost = added.hope = ENDLESS;
    added.parent = added.claims = NONE;
    return planner_push(self->planner, &self->stops, added) ? self->stops.count - 1 : NONE;
}

static double link_cost(const voyage *self, const stop *entry)
{
    return self->rules->links->links.items[entry->owner].cost;
}

static void enqueue(voyage *self, double estimate, uint32_t value)
{
    planner *planner = self->planner;
    keyed entry = {sort_key(estimate), value};
    planner_got(planner, heap_push(planner->memory, &self->open, entry));
}

static bool improves(const voyage *self, const stop *to, double cost)
{
    return cost < to->cost && cost + to->ahead < self->ceiling;
}

static void arrive(voyage *self, uint32_t from, uint32_t to, double cost)
{
    stop *next = &self->stops.items[to];
    if (next->settled || !improves(self, next, cost))
        return;
    next->cost = cost;
    next->parent = from;
    if (next->kind == STOP_GOAL) {
        self->ceiling = cost;
        self->arrival = to;
    } else {
        enqueue(self, cost + next->ahead, to);
    }
}

static void put_off(voyage *self, uint32_t from, uint32_t to, double least)
{
    if (planner_push(self->planner, &self->offers, (offer){from, to}))
        enqueue(self, least + self->stops.items[to].ahead, (self->offers.count - 1) | OFFER);
}

// Returns the work that it took.
static uint32_t take_offer(voyage *self, offer taken)
{
    const stop *from = &self->stops.items[taken.from], *to = &self->stops.items[taken.to];
    if (to->settled)
        return 0;
    fare found = wn_find_leg(self, &from->at, &to->at);
    arrive(self, taken.from, taken.to, from->cost + found.cost);
    return found.straight ? 0 : BENT_LEG_WORK;
}

static bool is_walked_to(const stop *to)
{
    return !to->settled && to->kind != STOP_START && to->kind != STOP_EXIT;
}

static void offer_direct(voyage *self, uint32_t from, uint32_t to)
{
    const stop *here = &self->stops.items[from], *there = &self->stops.items[to];
    if (there->region != here->region || !is_walked_to(there))
        return;
    double least = here->cost + vec2_distance(here->at.point, there->at.point);
    if (improves(self, there, least))
        put_off(self, from, to, least);
}

// A path turns at a corner only if it is taut round it.
static bool is_taut(const voyage *self, const stop *at, vec2 leg, double length)
{
    return at->kind < STOP_CORNER || length < self->planner->radius ||
           fabs(vec2_dot(at->outward, leg)) <= at->wedge * length + 4 * self->aside;
}

static double rate_toward(const stop *at, vec2 leg, double length)
{
    bool crosses = at->kind == STOP_BORDER && vec2_dot(at->outward, leg) < -CROSSING * length;
    return crosses ? at->rate_behind : at->rate;
}

// A stop where the disc does not fit is settled for good.
static bool find_place(voyage *self, stop *at)
{
    if (at->at.face != NONE)
        return true;
    place_list *places = &self->planner->probes;
    wn_locate(self->planner, (trip_end){.point = place_position(&at->at)}, places);
    at->settled = places->count == 0;
    if (!at->settled)
        at->at = places->items[0];
    return !at->settled;
}

// What a leg is hoped to cost for each unit of length; it is priced only if it would then win. One
// whose ends differ crosses a border, which has stops of its own. Between corners it is tried all
// the same, since none of those stops may fit in a narrow passage.
static double hoped_rate(const stop *from, const stop *to, vec2 leg, double length)
{
    double out = rate_toward(from, leg, length), in = rate_toward(to, vec2_scale(leg, -1), length);
    return from->kind == STOP_BORDER || to->kind == STOP_BORDER ? greater(out, in)
                                                                : lesser(out, in);
}

static double price_from(voyage *self, uint32_t from, const stop *to)
{
    const stop *here = &self->stops.items[from];
    return here->cost + wn_price(self, (segment){here->at.point, to->at.point}, here->at.up);
}

static void check_leg(voyage *self, uint32_t from, uint32_t to, double cost)
{
    stop *here = &self->stops.items[from], *there = &self->stops.items[to];
    if (!improves(self, there, cost) || !find_place(self, there))
        return;
    if (wn_is_straight(self->planner, &here->at, &there->at))
        arrive(self, from, to, cost);
    else if (here->kind == STOP_GATE || there->kind == STOP_GATE ||
             vec2_distance(here->at.point, there->at.point) < self->planner->radius)
        put_off(self, from, to, cost);
}

// A route that doubles back along a border can be cut short. It reached the stop heading `came`.
static bool turns_back(const stop *at, vec2 came, vec2 leg, double length)
{
    double along = vec2_cross(at->outward, came);
    return fabs(along) > SLANTING &&
           copysign(1, along) * vec2_cross(at->outward, leg) < -CROSSING * length;
}

static void offer_in_sight(voyage *self, uint32_t from, uint32_t to, vec2 came)
{
    stop *here = &self->stops.items[from], *there = &self->stops.items[to];
    if (!is_walked_to(there))
        return;
    vec2 leg = vec2_sub(there->at.point, here->at.point);
    double length = vec2_length(leg);
    if (!is_taut(self, there, leg, length) || !is_taut(self, here, leg, length) ||
        turns_back(here, came, leg, length))
        return;
    double hope = here->cost + hoped_rate(here, there, leg, length) * length;
    if (!improves(self, there, hope))
        return;
    if (there->kind == STOP_GOAL) {
        check_leg(self, from, to, price_from(self, from, there));
    } else if (planner_push(self->planner, &self->claims, (claim){hope, from, NONE, NONE, false})) {
        there->claims = claims_join(self->claims.items, there->claims, self->claims.count - 1);
        if (hope < there->hope)
            enqueue(self, hope + there->ahead, to);
        there->hope = lesser(there->hope, hope);
    }
}

// Tries the claims that have come due. Returns whether the stop's own turn has come.
static bool try_claims(voyage *self, keyed due)
{
    stop *at = &self->stops.items[due.value];
    claim *claims = self->claims.items;
    while (!at->settled && at->claims != NONE && improves(self, at, claims[at->claims].cost)) {
        uint32_t first = at->claims;
        claim *best = &claims[first];
        if (sort_key(best->cost + at->ahead) > due.key) {
            if (best->cost != at->hope)
                enqueue(self, best->cost + at->ahead, due.value);
            at->hope = best->cost;
            return false;
        }
        at->hope = ENDLESS;
        at->claims = claims_without_first(claims, first);
        if (best->is_priced) {
            check_leg(self, best->from, due.value, best->cost);
        } else {
            *best = (claim){price_from(self, best->from, at), best->from, NONE, NONE, true};
            at->claims = claims_join(claims, at->claims, first);
        }
    }
    return !at->settled && at->cost < ENDLESS && sort_key(at->cost + at->ahead) <= due.key;
}

static uint32_t nearest_target(const voyage *self, vec3 point)
{
    uint32_t nearest = 0;
    double least = ENDLESS;
    for (uint32_t i = 0; i < self->target_count; i++) {
        double distance = vec3_distance(point, self->targets[i].point);
        nearest = distance < least ? i : nearest;
        least = lesser(least, distance);
    }
    return nearest;
}

// Ends the route here if that is in range, or else straight ahead where it would be.
static void head_for_range(voyage *self, uint32_t from)
{
    stop here = self->stops.items[from];
    vec3 point = place_position(&here.at), edge;
    stop goal = {.at = here.at, .owner = nearest_target(self, point), .kind = STOP_GOAL};
    double cost = here.cost;
    if (!wn_is_in_range(self, goal.owner, point)) {
        if (!wn_edge_of_range(self, goal.owner, point, &edge))
            return;
        goal.at = (place){.point = edge.plan, .face = NONE, .up = edge.up};
        cost += wn_price(self, (segment){point.plan, goal.at.point}, point.up);
        if (cost >= self->ceiling || !find_place(self, &goal) ||
            !wn_is_straight(self->planner, &here.at, &goal.at))
            return;
    }
    uint32_t added = wn_add_stop(self, goal);
    if (added != NONE)
        arrive(self, from, added, cost);
}

static void expand(voyage *self, uint32_t from, bool by_sight)
{
    self->stops.items[from].settled = true;
    stop here = self->stops.items[from];
    if (here.kind == STOP_ENTRY) {
        arrive(self, from, from + 1, here.cost + link_cost(self, &here));
        return;
    }
    if (self->range > 0)
        head_for_range(self, from);
    if (!by_sight) {
        for (uint32_t to = 0; to < self->given; to++)
            offer_direct(self, from, to);
        return;
    }
    double left = self->ceiling - here.cost;
    double reach = self->outlook.area_rate > 0 ? left / self->outlook.area_rate : ENDLESS;
    wn_look_around(self, from, reach + 2 * self->planner->radius);
    vec2 came = {0, 0};
    if (here.kind == STOP_BORDER)
        came = vec2_toward(self->stops.items[here.parent].at.point, here.at.point);
    for (uint32_t i = 0; i < self->seen.count; i++)
        offer_in_sight(self, from, self->seen.items[i], came);
}

static void begin_tour(voyage *self)
{
    self->stops.count = self->given;
    self->open.count = self->offers.count = self->claims.count = 0;
    self->arrival = NONE;
    wn_look_out(self, self->stops.items[0].at.point);
    for (uint32_t i = self->given; i-- > 0;) {
        stop *at = &self->stops.items[i];
        at->cost = at->hope = ENDLESS;
        at->claims = NONE;
        at->settled = false;
        at->rate = wn_rate_at(self, at->at.point, at->at.up);
        if (at->kind == STOP_ENTRY)
            at->ahead = link_cost(self, at) + at[1].ahead;
        else
            at->ahead = at->kind == STOP_GOAL ? 0 : wn_least_ahead(self, at->at.point);
        if (at->kind == STOP_START)
            arrive(self, NONE, i, 0);
    }
}

static void keep_route(voyage *self)
{
    const stop *stops = self->stops.items;
    uint32_t count = 0;
    for (uint32_t at = self->arrival; at != NONE; at = stops[at].parent)
        count++;
    if (count == 0 ||
        !planner_got(self->planner, array_resize(self->planner->memory, &self->route, count)))
        return;
    self->target = stops[self->arrival].owner;
    for (uint32_t at = self->arrival; at != NONE; at = stops[at].parent) {
        bool is_entry = stops[at].kind == STOP_ENTRY;
        self->route.items[--count] =
            (anchor){.at = stops[at].at,
                     .link = is_entry ? ids_at(&self->rules->links->ids, stops[at].owner) : 0,
                     .fixed = stops[at].kind < STOP_GOAL};
    }
}

static bool tour(voyage *self, bool by_sight, uint64_t patience)
{
    uint64_t work = 0;
    while (work <= patience && !self->planner->out_of_memory && self->open.count > 0 &&
           self->open.items[0].key < sort_key(self->ceiling)) {
        keyed next = heap_pop(&self->open);
        if (next.value & OFFER) {
            work += take_offer(self, self->offers.items[next.value & ~OFFER]);
        } else if (try_claims(self, next)) {
            expand(self, next.value, by_sight);
            work++;
        }
    }
    keep_route(self);
    return work <= patience;
}

bool wn_tour_direct(voyage *self, bool may_give_up)
{
    begin_tour(self);
    bool is_large = self->given > FEW_STOPS || self->range > 0;
    return tour(self, false, may_give_up && is_large ? PATIENCE : UINT64_MAX);
}

void wn_tour_by_relay(voyage *self)
{
    begin_tour(self);
    wn_run_relay(self);
    keep_route(self);
}

void wn_tour_by_sight(voyage *self)
{
    begin_tour(self);
    if (self->weighted)
        wn_add_border_stops(self);
    if (wn_prepare_sight(self) && wn_shut_pockets(self))
        tour(self, true, UINT64_MAX);
}
