// A box in space, with its axes in the first three lanes.
#ifndef WEND_GEOMETRY_EXTENT_H
#define WEND_GEOMETRY_EXTENT_H

#include "geometry/soup_build.h"

typedef struct extent {
    lanes low, high;
} extent;

// The same on the heap, which may not be aligned for lanes.
typedef struct stored_extent {
    float low[4], high[4];
} stored_extent;

static inline extent extent_load(const stored_extent *stored)
{
    return (extent){lanes_load(stored->low), lanes_load(stored->high)};
}

static inline stored_extent extent_store(extent bounds)
{
    stored_extent stored;
    lanes_store(stored.low, bounds.low);
    lanes_store(stored.high, bounds.high);
    return stored;
}

static inline extent extent_empty(void)
{
    return (extent){lanes_all(INFINITY), lanes_all(-INFINITY)};
}

static inline extent extent_join(extent a, extent b)
{
    return (extent){lanes_lesser(a.low, b.low), lanes_greater(a.high, b.high)};
}

static inline const float *raw_corner(const raw_mesh *given, uint32_t triangle, int corner)
{
    return given->points.items[given->triangles.items[triangle].corners[corner]].at;
}

static inline extent extent_of(const raw_mesh *given, uint32_t triangle)
{
    lanes a = lanes_load(raw_corner(given, triangle, 0)),
          b = lanes_load(raw_corner(given, triangle, 1)),
          c = lanes_load(raw_corner(given, triangle, 2));
    return (extent){lanes_lesser(a, lanes_lesser(b, c)), lanes_greater(a, lanes_greater(b, c))};
}

#endif
