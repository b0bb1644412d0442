// Takes a vertex out of a triangulation: its edges are flipped away until three are left.
#include "geometry/dissolve.h"

#include "base/error.h"
#include "geometry/predicates.h"

// Whether the two triangles at a spoke are convex: 1 strictly, and 0 if the spoke's origin is in
// line with its neighbours.
static int convexity(const triangulation *net, uint32_t spoke)
{
    segment ends = edge_segment(net, spoke);
    vec2 left = net->points.items[edge_apex(net, spoke)];
    vec2 right = net->points.items[edge_apex(net, edge_twin(net, spoke))];
    return side_of(right, ends.b, left) > 0 ? side_of(right, left, ends.a) : -1;
}

// A spoke that can be flipped, or NONE. `degree` gets the number of them all.
static uint32_t choose_spoke(const triangulation *net, uint32_t vertex, uint32_t *degree)
{
    uint32_t first = net->vertex_edges.items[vertex], spoke = first, best = NONE;
    int most = -1;
    *degree = 0;
    do {
        int own = most > 0 ? -1 : convexity(net, spoke);
        if (own > most) {
            most = own;
            best = spoke;
        }
        spoke = edge_turn_left(net, spoke);
        ++*degree;
    } while (spoke != first && (most <= 0 || *degree <= 3));
    return best;
}

// Returns the triangle that is left.
static uint32_t merge_three(triangulation *net, uint32_t vertex)
{
    uint32_t spoke = net->vertex_edges.items[vertex], face = edge_face(spoke), gone[3];
    triangle merged = net->triangles.items[face];
    for (uint32_t side = 0; side < 3; side++) {
        merged.vertex[side] = edge_end(net, spoke);
        merged.twin[side] = edge_twin(net, edge_next(spoke));
        gone[side] = edge_face(spoke);
        spoke = edge_turn_left(net, spoke);
    }
    triangle *faces = net->triangles.items;
    faces[gone[1]].vertex[0] = faces[gone[2]].vertex[0] = NONE;
    faces[face] = merged;
    for (uint32_t side = 0; side < 3; side++) {
        uint32_t twin = merged.twin[side];
        net->vertex_edges.items[merged.vertex[side]] = edge_make(face, side);
        if (twin != NONE)
            faces[edge_face(twin)].twin[edge_side(twin)] = edge_make(face, side);
    }
    return face;
}

static bool note_face(memory *memory, index_list *pending, uint32_t face)
{
    if (!array_reserve_more(memory, pending, 3))
        return false;
    for (uint32_t side = 0; side < 3; side++)
        array_append(pending, edge_make(face, side));
    return true;
}

wend_status wn_dissolve_vertex(triangulation *net, memory *memory, index_list *scratch,
                               uint32_t vertex)
{
    scratch->count = 0;
    for (;;) {
        uint32_t degree, spoke = choose_spoke(net, vertex, &degree);
        if (degree == 3)
            break;
        if (spoke == NONE)
            return WEND_ERROR_INTERNAL;
        // The new diagonal has the vertex on its left, and on its right a triangle that stays.
        if (!note_face(memory, scratch, edge_face(edge_twin(net, wn_flip(net, spoke)))))
            return WEND_ERROR_MEMORY;
    }
    return status_of_allocation(note_face(memory, scratch, merge_three(net, vertex)) &&
                                wn_restore_delaunay(net, memory, scratch));
}
