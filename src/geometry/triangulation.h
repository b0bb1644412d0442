// Triangles that know their neighbours, and the local changes that keep them Delaunay.
//
// An edge is one side of one anticlockwise triangle: edge 4t + i runs from corner i of triangle t
// to the next corner, and has the triangle on its left. Its twin runs the other way, in the
// neighbour.
#ifndef WEND_GEOMETRY_TRIANGULATION_H
#define WEND_GEOMETRY_TRIANGULATION_H

#include "geometry/vec2.h"

typedef struct triangle {
    uint32_t vertex[3];
    uint32_t twin[3]; // NONE on the border
    union {
        uint32_t tag[3]; // while it is built: NONE, or the constraint that holds the edge in place
        float width[3];  // in a finished mesh: see mesh.h
    };
    uint32_t sheet; // in a mesh
} triangle;

typedef struct triangulation {
    point_list points;
    index_list vertex_edges; // for each vertex, one edge that leaves it
    ARRAY(triangle) triangles;
    // Set in a mesh, whose only constraint is its border. `vertex_edges` then keep to the border,
    // and the tags are carried along unread: an edge that is new has NONE.
    bool walled;
    index_list *journal; // if set, it gets each triangle that changes, from the scratch memory
} triangulation;

static inline uint32_t edge_make(uint32_t face, uint32_t side)
{
    return face * 4 + side;
}

static inline uint32_t edge_face(uint32_t edge)
{
    return edge / 4;
}

static inline uint32_t edge_side(uint32_t edge)
{
    return edge % 4;
}

static inline uint32_t side_next(uint32_t side)
{
    return (1u << side) & 3;
}

static inline uint32_t side_previous(uint32_t side)
{
    return side_next(side_next(side));
}

static inline uint32_t edge_next(uint32_t edge)
{
    return edge_make(edge_face(edge), side_next(edge_side(edge)));
}

static inline uint32_t edge_previous(uint32_t edge)
{
    return edge_make(edge_face(edge), side_previous(edge_side(edge)));
}

static inline uint32_t edge_twin(const triangulation *net, uint32_t edge)
{
    return net->triangles.items[edge_face(edge)].twin[edge_side(edge)];
}

static inline uint32_t edge_tag(const triangulation *net, uint32_t edge)
{
    return net->triangles.items[edge_face(edge)].tag[edge_side(edge)];
}

static inline uint32_t edge_origin(const triangulation *net, uint32_t edge)
{
    return net->triangles.items[edge_face(edge)].vertex[edge_side(edge)];
}

static inline uint32_t edge_end(const triangulation *net, uint32_t edge)
{
    return edge_origin(net, edge_next(edge));
}

// The corner that faces the edge.
static inline uint32_t edge_apex(const triangulation *net, uint32_t edge)
{
    return edge_origin(net, edge_previous(edge));
}

// The next edge from the same origin, anticlockwise; NONE past a border.
static inline uint32_t edge_turn_left(const triangulation *net, uint32_t edge)
{
    return edge_twin(net, edge_previous(edge));
}

static inline segment edge_segment(const triangulation *net, uint32_t edge)
{
    return (segment){net->points.items[edge_origin(net, edge)],
                     net->points.items[edge_end(net, edge)]};
}

static inline double edge_length(const triangulation *net, uint32_t edge)
{
    segment ends = edge_segment(net, edge);
    return vec2_distance(ends.a, ends.b);
}

static inline uint32_t face_longest_edge(const triangulation *net, uint32_t face)
{
    const uint32_t *vertex = net->triangles.items[face].vertex;
    vec2 a = net->points.items[vertex[0]], b = net->points.items[vertex[1]],
         c = net->points.items[vertex[2]];
    double first = vec2_distance_squared(a, b), second = vec2_distance_squared(b, c);
    return edge_make(face,
                     vec2_distance_squared(c, a) > greater(first, second) ? 2 : second > first);
}

static inline vec2 face_corner(const triangulation *net, uint32_t face, uint32_t corner)
{
    return net->points.items[net->triangles.items[face].vertex[corner]];
}

static inline vec2 face_centre(const triangulation *net, uint32_t face)
{
    vec2 sum = vec2_add(face_corner(net, face, 0), face_corner(net, face, 1));
    return vec2_scale(vec2_add(sum, face_corner(net, face, 2)), 1.0 / 3);
}

static inline double face_area(const triangulation *net, uint32_t face)
{
    vec2 first = face_corner(net, face, 0);
    return vec2_cross(vec2_sub(face_corner(net, face, 1), first),
                      vec2_sub(face_corner(net, face, 2), first)) /
           2;
}

static inline box face_bounds(const triangulation *net, uint32_t face)
{
    return box_include(box_of_segment(edge_segment(net, edge_make(face, 0))),
                       face_corner(net, face, 2));
}

// The same, as a tree_bounds_fn.
box wn_bounds_of_face(const void *net, uint32_t face);

// 1 if a point is inside a triangle, 0 on its outline, -1 outside.
int wn_face_side(const triangulation *net, uint32_t face, vec2 point);

vec2 wn_face_nearest(const triangulation *net, uint32_t face, vec2 point);

// Swaps the diagonal of the two triangles at an edge, and returns the new one.
uint32_t wn_flip(triangulation *net, uint32_t edge);

// Whether an edge is free to flip and not Delaunay. Ties go by a fixed rule, so the triangulation
// does not depend on the order in which it was built.
bool wn_should_flip(const triangulation *net, uint32_t edge);

// Flips the edges in `pending`, and those that this upsets, until all are Delaunay.
bool wn_restore_delaunay(triangulation *net, memory *memory, index_list *pending);

// These join a vertex that has no edges yet to a triangle that holds it, or to an untagged edge
// that it lies on, and restore the Delaunay property. They need room for two more triangles.
bool wn_split_face(triangulation *net, memory *memory, index_list *scratch, uint32_t face,
                   uint32_t vertex);
bool wn_split_edge(triangulation *net, memory *memory, index_list *scratch, uint32_t edge,
                   uint32_t vertex);

void wn_triangulation_free(triangulation *net, memory *memory);

#endif
