// The stages of wn_mesh_build, in order. A repair runs some of them too.
#ifndef WEND_MESH_STAGES_H
#define WEND_MESH_STAGES_H

#include "geometry/overlay.h"
#include "mesh/mesh.h"

// A vertex on a gate's circle, or nearer to it than this share of the gate, does not spoil it.
#define CIRCLE_MARGIN 1e-6

// Appends the open triangles of an overlay as a sheet.
wend_status wn_mesh_add_sheet(mesh *mesh, memory *memory, const overlay *overlay, double height);

// In place of that, in a 3D level: makes all the triangles from `mesh->surface`.
wend_status wn_mesh_sew(mesh *mesh, memory *memory);

// Of the vertices that have been added.
bool wn_mesh_find_corners(mesh *mesh, memory *memory);

bool wn_mesh_resize_vertices(mesh *mesh, memory *memory, uint32_t count);

// Splits walls so that every narrowest place is an edge, if it starts in one of `angles`. An angle
// is that of a triangle at a corner, and is named by the edge that leaves the corner.
bool wn_mesh_add_gates(mesh *mesh, memory *memory, struct memory *scratch,
                       const index_list *angles);

// Gives a width to each of a triangle's edges that is new, and to its twin.
void wn_mesh_set_widths(mesh *mesh, uint32_t face);

void wn_mesh_find_bounds(mesh *mesh, const store *store);

// Outdates the survey, and makes room for the next, whose two stages follow.
bool wn_mesh_await_survey(mesh *mesh, memory *memory);
bool wn_mesh_find_regions(mesh *mesh, memory *scratch);
bool wn_mesh_find_bridges(mesh *mesh, memory *scratch);

// For a mesh of which only the points, the triangles' links, the sheets and the survey were read:
// finds its walls and widths. Returns what is wrong with it, or NULL.
const char *wn_mesh_adopt(mesh *mesh, const store *store);

#endif
