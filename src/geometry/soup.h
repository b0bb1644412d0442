// The triangles of a mesh or a height field, in a tree of 3D boxes.
#ifndef WEND_GEOMETRY_SOUP_H
#define WEND_GEOMETRY_SOUP_H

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

typedef struct soup {
    ARRAY(facet) facets;
    uint32_t given_count; // of triangles, with those that have no area
    double floor_area;    // on the ground plane, of the facets that face up
} soup;

static inline vec3 facet_corner(const facet *each, uint32_t corner)
{
    const float *at = each->corners[corner];
    return (vec3){{at[0], at[1]}, at[2]};
}

// Takes some facets that lie next to each other. Returns false to stop.
typedef bool facet_visitor(void *context, const facet *facets, uint32_t count);

// Visits at least the facets that meet a box between two heights. Any two always come in the same
// order, whatever the box. Returns false if the visitor stopped.
bool wn_soup_visit(const soup *soup, box region, double low, double high, facet_visitor *visit,
                   void *context);

#endif
