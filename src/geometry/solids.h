// Finds the solids that triangles enclose.
#ifndef WEND_GEOMETRY_SOLIDS_H
#define WEND_GEOMETRY_SOLIDS_H

#include "geometry/soup_build.h"

// Sets each facet's `base`. `given` has the facets in their order, and then the slivers; its
// corners are welded on the way.
bool wn_find_solids(soup *soup, memory *memory, raw_mesh *given);

// What a surface needs to be a solid without a bottom. `rim` is the top of its open edges.
bool wn_rises_from_level_rim(double lowest, double rim, double highest);

#endif
