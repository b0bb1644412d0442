// One form for every shape: all that lies within `pad` of some edges or of the area they enclose,
// between two heights. A circle is one edge of no length, and a capsule is one edge.
#ifndef WEND_GEOMETRY_SHAPE_H
#define WEND_GEOMETRY_SHAPE_H

#include "geometry/cells.h"
#include "geometry/soup_build.h"
#include "geometry/tolerance.h"

#include <wend/shape.h>

// What a cast reads comes first.
typedef struct shape {
    segment_list edges;
    cells *cells; // a grid has these in place of edges
    soup *soup;   // and a mesh these
    double pad;
    double bottom, top;
    int32_t kind; // the wend_shape_kind that it was made from, or 0
    bool filled;  // the edges enclose the area on their left
    box bounds;
    tree tree; // over the edges, if there are many
} shape;

// A sphere's `pad` is its radius, and shrinks toward its top and bottom.
static inline bool shape_is_ball(const shape *shape)
{
    return shape->kind == WEND_SHAPE_SPHERE;
}

static inline bool shape_has_height(const shape *shape)
{
    return shape->bottom != -ENDLESS && shape->top != ENDLESS;
}

// A sum in which a point cancels out if as many edges end there as start there.
uint64_t wn_loose_ends(const segment_list *edges);

// The centre of the bounds. It is at height 0 if the shape has no top or no bottom.
vec3 wn_shape_centre(const shape *shape);

// Makes a mesh. It reorders `given`, which the caller still frees.
bool wn_shape_of_triangles(shape *made, memory *memory, raw_mesh *given);

// Makes a copy that is turned about its centre, with that centre at `position`. Not for a grid.
bool wn_shape_place(shape *placed, memory *memory, const shape *given, vec3 position, vec2 turn);

// Turns a round shape into a polygon of 128 sides that lies inside it.
bool wn_shape_inscribe(shape *shape, memory *memory);

// Finds the bounds and builds the tree, once the edges or cells and `pad` are set.
bool wn_shape_finish(shape *shape, memory *memory);
void wn_shape_free(shape *shape, memory *memory);

// Visits at least the edges that a beam meets. Returns false if the visitor stopped.
bool wn_shape_visit(const shape *shape, const beam *beam, edge_visitor *visit, void *context);

// With no more than this many, a shape has no tree.
#define FEW_EDGES 16

static ALWAYS_INLINE bool visit_all_edges(const shape *shape, edge_visitor *visit, void *context)
{
    for (uint32_t i = 0; i < shape->edges.count; i++) {
        if (!visit(context, shape->edges.items[i]))
            return false;
    }
    return true;
}

// As wn_shape_visit, for a visitor that is worth inlining.
static ALWAYS_INLINE void shape_visit(const shape *shape, const beam *beam, edge_visitor *visit,
                                      void *context)
{
    if (shape->cells || shape->edges.count > FEW_EDGES)
        wn_shape_visit(shape, beam, visit, context);
    else
        visit_all_edges(shape, visit, context);
}

// Whether something that stands between two heights can touch the shape. If so, `pad` is the
// shape's widest pad there. A span with no height touches the top and the bottom; a taller one
// stands on the top and passes under the bottom.
bool wn_shape_in_span(const shape *shape, const tolerance *tolerance, double low, double high,
                      double *pad);

// Visits the edges of a polygon that holds the shape. Round parts get `sides` to the full turn, a
// multiple of 4, and touch where they face along an axis.
bool wn_shape_trace(const shape *shape, double pad, uint32_t sides, edge_visitor *visit,
                    void *context);

// Visits the edges of the polygon that stands for the shape in a mesh: at least those that meet
// `region`, and of a grid only the parts near it. The polygon's 24 sides stand off by at most 0.87%
// of `pad`.
bool wn_shape_trace_in(const shape *shape, double pad, box region, edge_visitor *visit,
                       void *context);

// A box round that polygon.
box wn_shape_outer_bounds(const shape *shape);

// How often that polygon winds round a point.
int wn_shape_winding(const shape *shape, double pad, vec2 point);

typedef struct nearest_edge {
    double distance; // to the outline, negative inside it
    vec2 point;      // on the outline
    vec2 normal;     // out of the shape
} nearest_edge;

// The nearest part of the outline. If none is within `reach`, `distance` is ENDLESS, with its sign.
nearest_edge wn_shape_nearest(const shape *shape, double pad, vec2 point, double reach);

// The same, but from inside the shape it looks as far as it must.
nearest_edge wn_shape_contact(const shape *shape, double pad, vec2 point, double reach);

// The same for one edge alone. A point on the edge is taken to be on its right.
nearest_edge wn_edge_nearest(segment edge, double pad, vec2 point);

#endif
