// Removes a vertex from a Delaunay triangulation.
#ifndef WEND_GEOMETRY_DISSOLVE_H
#define WEND_GEOMETRY_DISSOLVE_H

#include "geometry/triangulation.h"
#include <wend/types.h>

// The vertex is on no border and no tagged edge, and `net` is not `walled`. Its point stays in the
// list, and so do the two triangles that go, with NONE for their first vertex.
wend_status wn_dissolve_vertex(triangulation *net, memory *memory, index_list *scratch,
                               uint32_t vertex);

#endif
