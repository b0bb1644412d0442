// The scratch memory for making one mesh of a baked surface's sheets.
#ifndef WEND_MESH_TAILOR_H
#define WEND_MESH_TAILOR_H

#include "base/sort.h"
#include "mesh/stages.h"

// Until the vertices are made, each triangle has three points of its own.
typedef struct tailor {
    mesh *mesh;
    memory *memory;
    border_list outlines;
    source_list sources;
    index_list renumbered;
    triangulation cloth;
    ARRAY(vec3) corners; // the height is known at the ends of borders
    keyed_list hems;     // the edges on seams, which have the seam for a tag until they are sewn
} tailor;

// hems.c: makes twins of the edges that lie along one seam. One with no match stays a wall.
bool wn_sew_hems(tailor *self);

// The index among `corners` of an edge's origin.
static inline uint32_t corner_of(uint32_t edge)
{
    return 3 * edge_face(edge) + edge_side(edge);
}

#endif
