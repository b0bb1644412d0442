/// Shapes: what ground and obstacles are made from.
#ifndef WEND_SHAPE_H
#define WEND_SHAPE_H

#include "types.h"

/// The most points that one shape may have, holes included.
#define WEND_MAX_SHAPE_POINTS 1000000

typedef enum wend_shape_kind {
    WEND_SHAPE_BOX = 1,
    WEND_SHAPE_CIRCLE = 2,
    WEND_SHAPE_CAPSULE = 3,
    WEND_SHAPE_POLYGON = 4,
    WEND_SHAPE_WALL = 5,
    WEND_SHAPE_BOX3 = 6,
    WEND_SHAPE_SPHERE = 7,
    WEND_SHAPE_MESH = 8 ///< See triangles.h. No wend_shape has this kind.
} wend_shape_kind;

/// Describes a shape. Make one with the functions below; it is checked when it is added to a
/// world, which copies the points. Flat shapes are as tall as the world until wend_extrude gives
/// them a height range.
typedef struct wend_shape {
    int32_t kind;              ///< A wend_shape_kind.
    int32_t point_count;       ///< Polygon and wall: all points, those of holes included.
    const wend_vec2 *points;   ///< Polygon: the outer ring, then each hole.
    const int32_t *hole_sizes; ///< Polygon: the number of points in each hole.
    int32_t hole_count;
    wend_vec a; ///< The centre, or a capsule's first end. Flat shapes use x and y alone.
    wend_vec b; ///< A box's size, or a capsule's second end.
    float radius;
    float angle;
    float bottom, top;    ///< A flat shape's range along the up axis.
    uint32_t reserved[5]; ///< Zero.
} wend_shape;

/// A rectangle. `size` is its whole width and depth; `angle` turns it the way a heading does.
WEND_API wend_shape wend_box(wend_vec2 center, wend_vec2 size, float angle);

WEND_API wend_shape wend_circle(wend_vec2 center, float radius);

/// Everything within `radius` of a segment.
WEND_API wend_shape wend_capsule(wend_vec2 from, wend_vec2 to, float radius);

/// A polygon, convex or concave, wound either way. It may touch itself but not cross itself.
WEND_API wend_shape wend_polygon(const wend_vec2 *points, int32_t count);

/// A polygon with holes. `points` holds the outer ring and then each hole, `count` in all. Holes
/// may overlap each other and the outer ring.
WEND_API wend_shape wend_polygon_with_holes(const wend_vec2 *points, int32_t count,
                                            const int32_t *hole_sizes, int32_t hole_count);

/// A polyline with no thickness. Repeat the first point at the end to close it.
WEND_API wend_shape wend_wall(const wend_vec2 *points, int32_t count);

/// A solid box, in world axes, turned by `angle` about the up axis.
WEND_API wend_shape wend_box3(wend_vec center, wend_vec size, float angle);

WEND_API wend_shape wend_sphere(wend_vec center, float radius);

/// A flat shape limited to a range along the up axis. As ground, its surface lies at `top`.
WEND_API wend_shape wend_extrude(wend_shape shape, float bottom, float top);

#endif
