// What the parts of the journey planner share.
//
// A journey is a search over stops. Two stops are joined by a link, or by a leg: the plain shortest
// path between them, at the price of the areas that it crosses. So whatever the search and the
// relaxation choose, the path enters no obstacle.
#ifndef WEND_PATH_VOYAGE_H
#define WEND_PATH_VOYAGE_H

#include "path/claims.h"
#include "path/journey.h"
#include "path/locate.h"

// One direction of a link, between places where the disc fits.
typedef struct ferry {
    place ends[2];
    uint32_t regions[2];
    uint32_t slot;
} ferry;

typedef enum stop_kind {
    STOP_START,
    STOP_EXIT,
    STOP_ENTRY, // its exit is the next stop
    STOP_GOAL,
    STOP_BORDER,
    STOP_CORNER, // one of the ring round a corner
    STOP_GATE    // the middle of a gap that may be too tight for a ring
} stop_kind;

typedef struct stop {
    place at;     // a corner's or a gate's `face` is NONE until it is needed
    vec2 outward; // from its corner, or from its border's dearer side; else zero
    double wedge; // the sine of the most that a taut leg departs from a right angle to `outward`
    double rate, rate_behind; // what a unit of length costs here, and across its border
    double cost, ahead;       // from the start, and at least from here on
    double hope;              // the cost of the claim that it waits in the queue for
    uint32_t claims;          // the cheapest
    uint32_t parent;
    uint32_t next;   // in the same triangle, or round the same corner
    uint32_t region; // of the first four kinds
    uint32_t owner;  // the link's slot, or the target
    stop_kind kind;
    bool settled;
} stop;

// A leg that may be worth finding.
typedef struct offer {
    uint32_t from, to;
} offer;

typedef struct fare {
    double cost, length;
    bool straight;
    vec2 first, last; // the leg's points next to its start and to its end
} fare;

// A point of the route.
typedef struct anchor {
    place at;
    fare onward;
    wend_link_id link; // that leads on, or 0
    bool fixed;        // the start, or an end of a link
    bool restless;     // it or a neighbour has moved
    bool fresh;        // it has yet to be tried
} anchor;

typedef ARRAY(anchor) anchor_list;

// A part of a segment, by distance from its start.
typedef struct stretch {
    double from, to;
    double rate;
    int32_t priority;
} stretch;

typedef ARRAY(stretch) stretch_list;

// A link that costs less than its span, and lower bounds on a route that takes it.
typedef struct leap {
    vec2 entry, exit;
    double cost;
    double behind, ahead; // up to its exit, and from its entry on
} leap;

// With more, only their least rate is known.
#define FEW_LEAPS 8

// What is known of the things that beat plain walking: cheap areas, and links below their span.
typedef struct outlook {
    double rate, area_rate;       // the least for a unit of length, and the same without links
    double calm_start, calm_goal; // none of them is nearer than this
    leap leaps[FEW_LEAPS];
    uint32_t leap_count;
} outlook;

// For each index in `known`, the first of a chain of stops.
typedef struct chains {
    marks known;
    index_list first;
} chains;

// A triangle, and those that a depth-first search found beyond it.
typedef struct pocket {
    uint32_t order, lowest; // of discovery: its own, and the earliest that they have an edge to
    uint32_t entry;         // its edge by which the search came
    uint8_t sides_tried;
    uint8_t shut; // a bit for each side that no route leaves by
    bool has_stops, is_needed;
} pocket;

typedef struct voyage {
    planner *planner;
    const travel_rules *rules;
    bool weighted; // areas count
    double touch;  // a point this near to an area is in it
    double aside;  // how far stops keep from borders, and a point's from corners

    // passages.c: kept while these three stay the same
    uint64_t revision, stamp;
    double radius;
    ARRAY(ferry) passages;
    place_list regions; // a place in each that has a number
    uint32_t link_regions;
    ARRAY(bool) reached;
    index_list frontier;

    // goals.c
    const trip_end *targets;
    uint32_t target_count;
    double range;
    trip_end nearest; // stands in for the targets if none can be reached
    box goal_bounds;

    // tour.c
    ARRAY(stop) stops;
    uint32_t given; // the stops that every search has: the first four kinds
    ARRAY(offer) offers;
    ARRAY(claim) claims;
    keyed_list open;
    outlook outlook;
    double ceiling; // the cost to beat
    uint32_t arrival;

    // sight.c
    chains in_face, round_corner;
    index_list seen;

    // pockets.c
    marks charted;
    ARRAY(pocket) pockets;

    // tariff.c
    stretch_list rims, covers, stretches;

    anchor_list route, spare;
    ARRAY(vec3) line;
    uint32_t target; // that the route leads to
} voyage;

// Where one gets to by walking straight from a place.
static inline vec3 walk_from(const voyage *self, const place *from, vec2 to)
{
    return mesh_walk(self->planner->mesh, place_position(from), to);
}

// tariff.c

// What a unit of length costs in an area, after the overrides.
double wn_area_rate(const travel_rules *rules, const object *area);
// Whether an area can reach the floor that has this height somewhere. In a 3D level any can.
bool wn_area_may_lie_on(const voyage *self, uint32_t slot, double height, double *pad);
double wn_rate_at(const voyage *self, vec2 point, double height);

// The cost of a segment that starts at `height`. It leaves the parts of different rates in
// `stretches`, in order.
double wn_price(voyage *self, segment line, double height);

// The direction of the nearest border within `reach`, or zero.
vec2 wn_border_near(const voyage *self, vec2 point, double height, double reach);

// legs.c

bool wn_is_straight(planner *planner, const place *from, const place *to);

// Leaves the leg's points in `planner->draft`. Its cost is ENDLESS if there is none.
fare wn_find_leg(voyage *self, const place *from, const place *to);

// Finds the leg after each anchor of the route, and returns the cost of the whole.
double wn_price_route(voyage *self);

// passages.c

// Locates the start and the links. `planner->starts` is left with the start's places and then one
// in each further region that links lead to, and `stops` with the start and those links.
void wn_spread(voyage *self, trip_end from);

// The region of a place that wn_spread reached, or NONE.
uint32_t wn_reached_region(voyage *self, const place *at);

// goals.c

// Adds the goals that can be reached to `stops`. If `any` is set, one is enough.
bool wn_add_goals(voyage *self, bool any);

// How much a route may lose by ending at one of the goals round a target, not between two.
double wn_rim_error(const voyage *self);

// Aims at the reachable point that is nearest to a target, and returns that target.
uint32_t wn_aim_at_nearest(voyage *self);

// The point of a floor, on the way from `from` to a target, that is just in range. False if none.
bool wn_edge_of_range(const voyage *self, uint32_t target, vec3 from, vec3 *found);
bool wn_is_in_range(const voyage *self, uint32_t target, vec3 point);

// Ends `planner->path` where it first comes in range.
void wn_cut_at_range(voyage *self, uint32_t target);

// outlook.c

// Takes stock of what could be part of a route that costs less than `ceiling`.
void wn_look_out(voyage *self, vec2 start);

// Lower bounds on the cost of such a route: from a point on, and through a point.
double wn_least_ahead(const voyage *self, vec2 point);
double wn_least_through(const voyage *self, vec2 point);

// tour.c

// Returns its index, or NONE when memory runs out.
uint32_t wn_add_stop(voyage *self, stop added);

// Each replaces `route` if it finds one that costs less than `ceiling`, and lowers that.
// The first tries legs between the given stops alone, and returns false if it gives up.
bool wn_tour_direct(voyage *self, bool may_give_up);
void wn_tour_by_relay(voyage *self);
void wn_tour_by_sight(voyage *self);

// relay.c: gives the stops their costs and parents, with no regard for areas.
void wn_run_relay(voyage *self);

// pockets.c: fills `pockets` for the triangles in `charted`. It follows wn_prepare_sight.
bool wn_shut_pockets(voyage *self);

// sight.c

// Sorts the stops into their triangles.
bool wn_prepare_sight(voyage *self);

// Fills `seen` with the stops that the route may go straight on to, within `reach` of a stop.
void wn_look_around(voyage *self, uint32_t from_stop, double reach);

// borders.c: adds stops along the borders that a route below `ceiling` could touch.
void wn_add_border_stops(voyage *self);

// relax.c: moves, adds and drops anchors for as long as the route gets cheaper.
void wn_relax(voyage *self);

#endif
