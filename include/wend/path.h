/// The planner: shortest paths, and other questions about where a disc can go.
///
/// A disc fits a gap that is at least its diameter wide, less 0.1 mm or a few float steps. The
/// planner keeps up to 0.9% of a round obstacle's radius further from it than it must. A point up
/// to the profile's height above a floor, or up to 0.5 m below it, is on that floor. In a 3D level,
/// `climb` takes the place of the 0.5 m, and lengths are measured on the ground plane.
#ifndef WEND_PATH_H
#define WEND_PATH_H

#include "area.h"
#include "types.h"

typedef struct wend_path_options {
    uint32_t size;
    float radius;
    wend_profile_id profile;     ///< 0 is the default profile.
    wend_location from_location; ///< From an earlier result, or 0.
    wend_location to_location;
    const wend_cost *costs; ///< Overrides of what areas cost, `cost_count` of them.
    int32_t cost_count;
    uint32_t link_layers; ///< The layers of the links that may be used.
    /// The path ends where it first comes this near to the target, in a straight line, and is then
    /// complete. Walls between do not matter, nor whether the disc fits at the target.
    float range;
} wend_path_options;

// clang-format off
#define WEND_PATH_DEFAULTS {sizeof(wend_path_options), 0, 0, 0, 0, NULL, 0, WEND_ALL_LAYERS, 0}
// clang-format on

typedef enum wend_path_status {
    WEND_PATH_NONE = 0,    ///< The disc fits nowhere, and there are no points.
    WEND_PATH_PARTIAL = 1, ///< It ends at the reachable point nearest to the target.
    WEND_PATH_COMPLETE = 2
} wend_path_status;

/// The library owns this struct, and may add fields at its end.
typedef struct wend_path {
    int32_t status; ///< A wend_path_status.
    int32_t count;  ///< 1 when the start is the end.
    const wend_vec *points;
    double length;  ///< Of the polyline, on the ground plane. The spans of links are left out.
    double cost;    ///< Each stretch's length times its cost, and the costs of the links.
    int32_t target; ///< The index of the target that it leads to or toward; -1 with no points.
} wend_path;

/// Finds the shortest polyline that a disc can follow without entering anything. It goes round the
/// outside of arcs. A start where the disc does not fit moves to the nearest place where it does.
/// With areas or links, it finds the cheapest way: see docs/costs-and-links.md.
/// `options` may be NULL for a point. The result lasts until the query's next search.
WEND_API const wend_path *wend_find_path(wend_query *query, wend_vec from, wend_vec to,
                                         const wend_path_options *options);

/// The most targets of one search.
#define WEND_MAX_TARGETS 65536

/// Finds the path to whichever target is cheapest to reach. If none can be reached, the path is
/// partial, toward the one that it can get nearest to. `to_location` holds for each of them.
WEND_API const wend_path *wend_find_path_to_nearest(wend_query *query, wend_vec from,
                                                    const wend_vec *targets, int32_t count,
                                                    const wend_path_options *options);

typedef enum wend_point_flags {
    WEND_POINT_START = 1,
    WEND_POINT_END = 2,
    WEND_POINT_CORNER = 4,  ///< The first point of a turn round a corner.
    WEND_POINT_ARC = 8,     ///< A further point of the same turn.
    WEND_POINT_LINK = 16,   ///< A link leads from here to the next point.
    WEND_POINT_BORDER = 32, ///< The path bends at the border of an area.
    WEND_POINT_SLOPE = 64   ///< It goes straight on, but the floor rises or falls differently.
} wend_point_flags;

typedef struct wend_path_point {
    wend_vec position;
    uint32_t flags; ///< wend_point_flags.
    wend_id link;   ///< The link that leaves this point, or 0 where the path goes on by foot.
    wend_location location;
} wend_path_point;

/// Copies the points of the query's last path, with all that is known about each.
WEND_API int32_t wend_path_points(wend_query *query, wend_path_point *points, int32_t capacity,
                                  size_t stride);

/// Whether wend_find_path would give a complete path, by links too. It does not search, so it is
/// much cheaper.
WEND_API bool wend_is_reachable(wend_query *query, wend_vec from, wend_vec to,
                                const wend_path_options *options);

/// A place where a disc fits.
typedef struct wend_place {
    wend_vec position;
    uint32_t reserved; ///< Zero.
    wend_location location;
} wend_place;

/// Finds the nearest place to `point` where the disc fits, reachable or not. False if there is
/// none.
WEND_API bool wend_nearest_point(wend_query *query, wend_vec point,
                                 const wend_path_options *options, wend_place *place);

/// Draws a place where the disc fits, evenly by area. The same seed and world give the same place.
/// False if there is none.
WEND_API bool wend_random_point(wend_query *query, uint64_t seed, const wend_path_options *options,
                                wend_place *place);

/// The same, among the places that the disc can reach from `from` and that lie within `range` of
/// it on the ground plane. `range` may be WEND_UNLIMITED.
WEND_API bool wend_random_reachable_point(wend_query *query, uint64_t seed, wend_vec from,
                                          float range, const wend_path_options *options,
                                          wend_place *place);

#endif
