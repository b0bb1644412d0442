// An upright cylinder against one facet, at rest and on the move.
#ifndef WEND_COLLIDE_CYLINDER_H
#define WEND_COLLIDE_CYLINDER_H

#include "geometry/soup.h"
#include "geometry/tolerance.h"

typedef struct cylinder {
    vec2 centre;
    double radius, low, high;
} cylinder;

typedef struct impact {
    double share;
    vec3 point, normal; // the normal points toward the cylinder
    bool on_face;       // and not on an edge or a corner
} impact;

// The part of a probe that may enter nothing. A disc with no height is lifted clear of the floor
// that it stands on.
static inline cylinder cylinder_core(const tolerance *tolerance, vec3 foot, double radius,
                                     double height)
{
    double slack = slack_at_height(tolerance, foot.up);
    return (cylinder){foot.plan, greater(core_radius(tolerance, foot.plan, radius), ROUNDING),
                      foot.up + slack, foot.up + greater(height - slack, slack)};
}

// The point of the facet between the cylinder's heights that is nearest to its axis, whatever its
// radius. Returns false if there is none.
bool wn_facet_nearest(const facet *each, const cylinder *body, vec3 *nearest);

// For a cylinder that holds `nearest`: a short way out of the facet. Returns its length.
double wn_facet_way_out(const facet *each, const cylinder *body, vec3 nearest, vec3 *direction);

// The first touch, no later than the share `limit` of `delta`. It may be at the start.
bool wn_facet_sweep(const facet *each, const cylinder *body, vec3 delta, double limit,
                    impact *first);

#endif
