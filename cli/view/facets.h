// Coloured triangles and lines, in the form in which OpenGL takes them.
#ifndef CLI_VIEW_FACETS_H
#define CLI_VIEW_FACETS_H

#include "view/outline.h"

typedef struct vertex {
    float x, y, height;
    uint8_t ink[4];
} vertex;

// Two for each line, or three for each triangle, whose front sees them anticlockwise.
typedef LIST(vertex) vertex_list;

static inline perch vertex_perch(vertex corner)
{
    return (perch){{corner.x, corner.y}, corner.height};
}

static inline void facets_read(const vertex_list *list, size_t first, perch corners[3])
{
    for (size_t i = 0; i < 3; i++)
        corners[i] = vertex_perch(list->items[first + i]);
}

static inline perch facets_middle(const perch corners[3])
{
    return perch_mix(perch_mix(corners[0], corners[1], 0.5), corners[2], 1.0 / 3);
}

void facets_add_vertex(vertex_list *list, perch point, color ink);

// Adds a triangle as the sun lights it. Its opacity becomes whether it is flat enough for a tint.
void facets_add_lit(vertex_list *list, const perch corners[3], color ink);

// Some loops of an outline, and their bounds.
typedef struct footprint {
    const outline *shapes;
    size_t first_loop, end_loop;
    area bounds;
} footprint;

// Adds the part of a triangle that lies over a footprint, which may be concave.
void facets_add_over(vertex_list *list, const perch corners[3], footprint over, color ink);

#endif
