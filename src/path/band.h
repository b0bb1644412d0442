// Gives a route its radius: a band is pulled tight round the discs of the corners beside it.
#ifndef WEND_PATH_BAND_H
#define WEND_PATH_BAND_H

#include "path/planner.h"

// Something that the band may touch: a corner, or an end of the path, whose side is 0.
typedef struct peg {
    vec2 point;
    int side; // as in a bend
    uint32_t face;
    uint32_t leg_in, leg_out; // the legs of the route on which the band arrives and leaves
    bool is_doubted;          // it may be on another floor
} peg;

// The stretch of the route from one bend to the next.
typedef struct leg {
    uint32_t first_peg, end_peg; // the corners beside it. The first pegs are the bends themselves
    double narrowest;            // of the open edges near it
    bool is_gathered; // if not, it has no pegs yet, and the index vouches for its tangent
} leg;

typedef struct contact {
    uint32_t peg;
    vec2 heading; // of the band as it arrives
    bool pinched; // another corner's disc covers an end of that stretch
} contact;

// How far the polyline may stand off an arc: 1% of the radius, or for a very small disc as much as
// a square corner does.
static inline double arc_bulge(const planner *planner)
{
    double unseen = 2 * SLACK_METRES * planner->mesh->tolerance.unit;
    return greater(0.01 * planner->radius, lesser(unseen, 0.42 * planner->radius));
}

// Fills `planner->pegs` and `planner->legs` from `planner->bends`.
void wn_gather_pegs(planner *planner);

// Adds the pegs of a leg that was not gathered.
void wn_gather_leg(planner *planner, uint32_t index);

// Fills `planner->band` from `planner->bends`. The band keeps `radius` from the walls, which is the
// planner's, less what the route's tightest place lacks of it.
bool wn_pull_band(planner *planner, double clearance, double *radius);

// Appends the corners of a polyline that goes round the outside of the band's arcs to
// `planner->draft`.
void wn_trace_band(planner *planner, double radius);

#endif
