// Finds the route: which side of each obstacle to pass.
#ifndef WEND_PATH_SEARCH_H
#define WEND_PATH_SEARCH_H

#include "path/planner.h"

// One way of reaching a corner, to turn round it. The start is the first.
typedef struct turn {
    vec2 point;
    double cost;
    uint32_t parent;
    uint32_t edge; // the one that was being crossed, which has the corner at one end
    float heading; // roughly, on arrival; only kept for a disc
    int side;      // as in a bend
    uint32_t line; // the sightline that it came by, or NONE
} turn;

// The rays from a turn that pass through an edge. A bound is pinned when it passes through that
// edge's end.
typedef struct cone {
    vec2 left, right;
    uint32_t edge; // in the triangle that the rays enter
    bool left_pinned, right_pinned;
} cone;

typedef struct later_cone {
    cone rays;
    uint32_t root;
} later_cone;

// The best turn round a corner so far, on each side. Turns are numbered on from one search to the
// next, so nothing need be cleared.
typedef struct corner_record {
    uint32_t turn[2];
} corner_record;

// Fills `planner->bends` with a taut path between two places of one region, across edges that are
// wide enough. It is the shortest for a disc of radius `swing` that touches only those corners. A
// `plain` search does without the index.
bool wn_search(planner *planner, const place *start, const place *goal, double swing, bool plain);

// A search from several places, to whatever its owner keeps in `faces`. A turn whose side is 0 is
// a place that it sets out from, and has the owner's label for a parent.
typedef struct relay {
    void *context;
    const marks *faces;
    double ceiling; // the cost to beat, which `see` may lower
    double (*least_ahead)(const struct relay *self, vec2 point);
    void (*see)(struct relay *self, uint32_t face, vec2 left, vec2 right);
    bool (*is_current)(const struct relay *self, uint32_t label, double cost);
    const struct searcher *searcher;
} relay;

bool wn_relay_begin(planner *planner);
void wn_relay_set_out(planner *planner, const place *from, uint32_t label, double cost,
                      double ahead);
void wn_relay_run(planner *planner, relay *race);

// For `see`: the cost to a point, which is ENDLESS outside the cone, and the turn that it is by.
double wn_relay_cost_to(const relay *race, vec2 point, vec2 left, vec2 right, uint32_t *parent);

#endif
