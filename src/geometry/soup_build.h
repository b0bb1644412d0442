// Makes a soup from triangles that name their corners by index.
#ifndef WEND_GEOMETRY_SOUP_BUILD_H
#define WEND_GEOMETRY_SOUP_BUILD_H

#include "geometry/soup.h"

// As a facet's corner, and never -0: points that are equal have equal bits.
typedef struct raw_point {
    float at[4]; // the last is 0, and fills the lanes
} raw_point;

typedef struct raw_triangle {
    uint32_t corners[3];
    uint32_t number;
} raw_triangle;

typedef struct raw_mesh {
    ARRAY(raw_point) points;
    ARRAY(raw_triangle) triangles;
    bool is_open; // it is known to enclose nothing, which saves finding that out
} raw_mesh;

static inline raw_point raw_point_at(vec3 point)
{
    return (raw_point){
        {(float)point.plan.x + 0.0f, (float)point.plan.y + 0.0f, (float)point.up + 0.0f, 0}};
}

// Returns NULL when memory runs out. It reorders `given`, which needs at least one triangle.
soup *wn_soup_build(memory *memory, raw_mesh *given);

// For a mesh whose triangles each have points of their own.
bool wn_raw_mesh_reserve(raw_mesh *mesh, memory *memory, uint32_t facet_count);
void wn_raw_mesh_append(raw_mesh *mesh, const facet *each);

// Triangles from which the same soup would be built, to the bit.
bool wn_raw_mesh_of_soup(raw_mesh *result, memory *memory, const soup *soup);
void wn_raw_mesh_free(raw_mesh *mesh, memory *memory);

#endif
