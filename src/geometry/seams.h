// Finds the triangles that share an edge.
#ifndef WEND_GEOMETRY_SEAMS_H
#define WEND_GEOMETRY_SEAMS_H

#include "geometry/soup_build.h"

// Side 4t + i runs from corner i of triangle t to the next.
static inline uint32_t side_triangle(uint32_t side)
{
    return side / 4;
}

static inline uint32_t side_start(const raw_mesh *mesh, uint32_t side)
{
    return mesh->triangles.items[side / 4].corners[side % 4];
}

static inline uint32_t side_end(const raw_mesh *mesh, uint32_t side)
{
    // 1, 2, 0, without a branch.
    return mesh->triangles.items[side / 4].corners[1u << side % 4 & 3];
}

static inline bool side_runs_forward(const raw_mesh *mesh, uint32_t side)
{
    return side_start(mesh, side) < side_end(mesh, side);
}

// The same number for all the sides between two points, whichever way they run.
static inline uint64_t side_seam(const raw_mesh *mesh, uint32_t side)
{
    uint64_t from = side_start(mesh, side), to = side_end(mesh, side);
    return (from < to ? from : to) << 32 | (from < to ? to : from);
}

// Makes the triangles name just one of the points that lie in the same place.
bool wn_weld(raw_mesh *mesh, memory *memory);

// Lists the sides by their seams, but for those of triangles that name a point twice.
bool wn_sort_sides(const raw_mesh *mesh, memory *memory, index_list *sides);

#endif
