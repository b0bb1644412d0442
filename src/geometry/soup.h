// The triangles of a mesh or a height field, in a tree of 3D boxes.
#ifndef WEND_GEOMETRY_SOUP_H
#define WEND_GEOMETRY_SOUP_H

#include "base/octet.h"
#include "geometry/vec2.h"

// A triangle that has an area. One whose front faces up is anticlockwise on the ground plane.
typedef struct facet {
    float corners[3][3]; // each is the ground plane's x and y, and then the height
    // It helps to enclose a solid, which reaches down to this height: -INFINITY if the solid is
    // closed, and its lowest point if it lacks only a level bottom. INFINITY if it encloses
    // nothing.
    float base;
    uint32_t number; // among the triangles as they were given
} facet;

#define SOUP_WIDTH OCTET

// In nodes.
#define SOUP_DEPTH 40

// A walk that takes one child at each level leaves no more than this waiting.
#define SOUP_STACK ((SOUP_WIDTH - 1) * SOUP_DEPTH + 1)

// The children lie side by side, so that one instruction can test them all. A child that is not
// there has an empty box.
typedef struct soup_node {
    float low[3][SOUP_WIDTH], high[3][SOUP_WIDTH];
    uint32_t children[SOUP_WIDTH];
} soup_node;

// A child is a node or a leaf's first facet, times this, plus the number of a leaf's facets.
#define SOUP_COUNTS 16

static inline uint32_t soup_first(uint32_t child)
{
    return child / SOUP_COUNTS;
}

static inline uint32_t soup_count(uint32_t child)
{
    return child % SOUP_COUNTS;
}

// NONE passes for one.
static inline bool soup_is_leaf(uint32_t child)
{
    return soup_count(child) > 0;
}

typedef struct soup {
    ARRAY(facet) facets;
    uint32_t given_count;   // of triangles, with those that have no area
    double floor_area;      // on the ground plane, of the facets that face up
    ARRAY(facet) slivers;   // the triangles with no area, which can still close a solid
    ARRAY(soup_node) nodes; // the root is first; there are none without facets
    float low[3], high[3];  // round the slivers too
    bool encloses;          // some facet does
} soup;

static inline vec3 facet_corner(const facet *each, uint32_t corner)
{
    const float *at = each->corners[corner];
    return (vec3){{at[0], at[1]}, at[2]};
}

static inline float facet_low(const facet *each, int axis)
{
    return float_lesser(each->corners[0][axis],
                        float_lesser(each->corners[1][axis], each->corners[2][axis]));
}

static inline float facet_high(const facet *each, int axis)
{
    return float_greater(each->corners[0][axis],
                         float_greater(each->corners[1][axis], each->corners[2][axis]));
}

// Out of the front, and twice as long as the facet's area.
static inline vec3 facet_normal(const facet *each)
{
    vec3 first = facet_corner(each, 0);
    return vec3_cross(vec3_sub(facet_corner(each, 1), first),
                      vec3_sub(facet_corner(each, 2), first));
}

// Whether a point, seen along the normal, is in the facet or within `margin` of it.
bool wn_facet_spans(const facet *each, vec3 point, double margin);

void wn_soup_free(soup *soup, memory *memory);

// Takes some facets that lie next to each other. Returns false to stop.
typedef bool facet_visitor(void *context, const facet *facets, uint32_t count);

// Visits at least the facets that meet a box between two heights. Any two always come in the same
// order, whatever the box. Returns false if the visitor stopped.
bool wn_soup_visit(const soup *soup, box region, double low, double high, facet_visitor *visit,
                   void *context);

// The highest facet that faces up over a point, between two heights, or NULL. A point on an edge
// is in the facets on both sides.
const facet *wn_soup_top_at(const soup *soup, vec2 point, double low, double high, double *height);

#endif
