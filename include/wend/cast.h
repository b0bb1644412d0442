/// Rays, disc sweeps and overlaps, against the exact shapes.
///
/// - A ray hits what it touches. A disc hits what it would enter, so it passes along a wall and
///   through a gap of its own diameter.
/// - A shape that contains the start is not hit, unless WEND_CAST_INSIDE is set. A cast that starts
///   in contact with a shape hits it at distance 0 only if it is moving further in.
/// - A cast hits the ground when it comes from above, and the ground's edge when it runs along the
///   ground, level with it.
/// - A grid is one object, but a cast that starts in a solid cell can hit the next wall.
/// - A mesh or a height field is one object too. Its triangles are hit from either side, with the
///   normal toward the cast, and its edge is no wall. What runs along a triangle does not hit it,
///   and a disc that stands on one slides. A start is contained only by a solid: a closed part, or
///   one that lacks only a level bottom. From there a cast can hit what lies beyond the solid.
#ifndef WEND_CAST_H
#define WEND_CAST_H

#include "types.h"

typedef enum wend_hit_flags {
    WEND_HIT_GROUND = 1, ///< The object is a piece of ground.
    WEND_HIT_EDGE = 2,   ///< It was the ground's edge, not its surface.
    WEND_HIT_INSIDE = 4  ///< The start was inside the object.
} wend_hit_flags;

typedef struct wend_hit {
    wend_id object;
    uint64_t user_data;
    wend_location location; ///< The side of the object that was hit.
    wend_vec point;         ///< Where the object was touched.
    wend_vec normal;        ///< Of unit length, pointing out of the object.
    wend_vec center;        ///< Where the disc's centre was at that moment; `point` for a ray.
    float distance;         ///< From the start to `center`.
    int32_t layer;
    uint32_t flags; ///< wend_hit_flags.
    union {
        uint32_t reserved[6]; ///< Zero, but for `triangle`.
        /// Of a mesh, counted from 0 as they were given. Those of a height field's cell (column,
        /// row) start at `2 * (row * (columns - 1) + column)`. It is 0 for any other shape, and for
        /// a cast with WEND_HIT_INSIDE.
        uint32_t triangle;
    };
} wend_hit;

typedef enum wend_cast_flags {
    /// Hit a shape that contains the start: at distance 0, with the normal against the cast.
    WEND_CAST_INSIDE = 1
} wend_cast_flags;

typedef struct wend_cast_options {
    uint32_t size;
    uint32_t layers; ///< The layers that can be hit.
    float radius;    ///< 0 casts a ray. More sweeps a disc, which stays level.
    float height;    ///< Makes the disc the foot of an upright cylinder this tall.
    uint32_t flags;  ///< wend_cast_flags.
} wend_cast_options;

// clang-format off
#define WEND_CAST_DEFAULTS {sizeof(wend_cast_options), WEND_ALL_LAYERS, 0, 0, 0}
// clang-format on

/// Finds the nearest hit between two points. `options` may be NULL for a ray on all layers, and
/// `hit` may be NULL.
WEND_API bool wend_cast(wend_query *query, wend_vec from, wend_vec to,
                        const wend_cast_options *options, wend_hit *hit);

/// Finds the first hit on each object between two points, nearest first. Returns their number.
WEND_API int32_t wend_cast_all(wend_query *query, wend_vec from, wend_vec to,
                               const wend_cast_options *options, wend_hit *hits, int32_t capacity,
                               size_t stride);

/// Whether a cast between two points hits nothing. It stops at any hit, so it is the cheapest.
WEND_API bool wend_line_of_sight(wend_query *query, wend_vec from, wend_vec to,
                                 const wend_cast_options *options);

/// Finds the obstacles that a disc overlaps, or that hold a point when the radius is 0, and the
/// pieces of ground whose edge it crosses. Each hit has the nearest point of the object's outline,
/// the level direction that leads out, and the distance from `center` to that point, which is
/// negative inside the object. The deepest comes first. Returns their number. A mesh, as
/// ground too, counts as an obstacle whose outline is all of it between the disc's heights.
WEND_API int32_t wend_overlap(wend_query *query, wend_vec center, const wend_cast_options *options,
                              wend_hit *hits, int32_t capacity, size_t stride);

#endif
