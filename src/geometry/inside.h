// Whether a point is inside one of a mesh's solids.
#ifndef WEND_GEOMETRY_INSIDE_H
#define WEND_GEOMETRY_INSIDE_H

#include "geometry/soup.h"

// A point within `touch` of a solid's top is outside it, and one as near to its bottom is inside.
bool wn_soup_holds(const soup *soup, vec3 point, double touch);

#endif
