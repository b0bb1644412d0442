// The hole that a repair cuts in a mesh, and what is to fill it. Making it changes nothing.
#ifndef WEND_MESH_CAVITY_H
#define WEND_MESH_CAVITY_H

#include "geometry/front.h"
#include "mesh/window.h"

// Marks a vertex as a place in `cavity.added`.
#define FRESH_VERTEX 0x80000000u

typedef struct added_vertex {
    vec2 point;
    bool corner;
    float up;
} added_vertex;

typedef struct cavity {
    uint32_t sheet;
    box bounds;         // the window's
    bool opens;         // there may be more room in it than before
    index_list faces;   // that go; the mesh's `marked` holds them too
    index_list removed; // vertices
    ARRAY(added_vertex) added;
    front outline;
    triangle_list filling;
} cavity;

// Lists and marks a triangle that goes, unless it is marked. Returns false when memory runs out.
static inline bool cavity_take_face(cavity *hole, memory *scratch, mesh *mesh, uint32_t face)
{
    return !marks_add(&mesh->marked, face) || array_push(scratch, &hole->faces, face);
}

// cavity.c: finds the triangles that go, and joins their outline to the window's walls.
wend_status wn_cavity_open(cavity *hole, memory *scratch, mesh *mesh, const window *view);
wend_status wn_cavity_fill(cavity *hole, memory *scratch, double lattice);

// splice.c: puts the filling in. If memory runs out, the mesh can only be freed.
bool wn_cavity_splice(cavity *hole, memory *scratch, mesh *mesh, memory *memory);

// new_gates.c: lists the angles for wn_mesh_add_gates. `vertices` are those of the filling.
bool wn_cavity_list_angles(const cavity *hole, memory *scratch, const mesh *mesh,
                           const index_list *vertices, index_list *angles);

#endif
