/// Debug drawing: wend hands you lines and triangles, and you draw them.
#ifndef WEND_DRAW_H
#define WEND_DRAW_H

#include "types.h"

/// What a line or triangle shows. These are also the bits of `parts`. An outline has what it
/// encloses on its left, and its lines meet end to end, though they come in any order.
typedef enum wend_draw_part {
    WEND_DRAW_WALKABLE = 1,  ///< Triangles: the walkable surface.
    WEND_DRAW_MESH = 2,      ///< Lines: the mesh's inner edges.
    WEND_DRAW_WALLS = 4,     ///< Lines: the outline of the walkable surface.
    WEND_DRAW_OBSTACLES = 8, ///< Lines: each obstacle's outline, on any layer.
    WEND_DRAW_AGENTS = 16,   ///< Lines: each agent's disc and heading.
    WEND_DRAW_ROUTES = 32,   ///< Lines: the way that each agent means to go.
    WEND_DRAW_FEELERS = 64,  ///< Lines: `steer`'s feeler.
    WEND_DRAW_LEGS = 128,    ///< Lines: the legs that `detour` tried in the last two seconds.
    /// Lines: the outline of the triangles that `agent` can get to. It can reach exactly those of
    /// their points that are its radius from the walls.
    WEND_DRAW_REACH = 256,
    WEND_DRAW_NORMALS = 512, ///< Lines: from where a feeler hit, along the normal there.
    WEND_DRAW_AREAS = 1024,  ///< Lines: each area's outline.
    /// Lines: each link's span, from `from` to `to`, and then an arrowhead for each way it leads.
    WEND_DRAW_LINKS = 2048,
    /// Lines: the ground, obstacles, areas and links that are switched off, which no other part
    /// has.
    WEND_DRAW_DISABLED = 4096,
    /// Triangles: those of each mesh and height field, with their fronts as in wend_mesh_def.
    /// They come first, and are not among the default parts.
    WEND_DRAW_TRIANGLES = 8192
} wend_draw_part;

typedef enum wend_draw_flags {
    WEND_DRAW_ON_LINK = 1 ///< The line is part of a link, or is where a route crosses one.
} wend_draw_flags;

/// The library owns this struct, and may add fields at its end.
typedef struct wend_draw_item {
    wend_vec points[3]; ///< A line uses the first two.
    uint32_t color;     ///< A suggestion, as 0xRRGGBBAA. Left legs are red, and right legs blue.
    wend_id object;     ///< The object or agent that it belongs to, or 0.
    uint32_t part;      ///< A wend_draw_part.
    int32_t layer;      ///< The object's.
    int32_t kind;       ///< The object's wend_shape_kind, or 0 for a grid or a link.
    uint32_t flags;     ///< wend_draw_flags.
    float cost;         ///< An area's own, or that of one crossing of a link.
} wend_draw_item;

typedef struct wend_draw_def {
    uint32_t size;
    uint32_t parts;
    wend_profile_id profile; ///< Whose mesh to show.
    wend_agent_id agent;     ///< Shows this agent's mesh instead, unless it is 0.
    /// Either may be NULL. The item lasts for the call, which must not change the world.
    void (*line)(void *context, const wend_draw_item *line);
    void (*triangle)(void *context, const wend_draw_item *triangle);
    void *context;
} wend_draw_def;

// clang-format off
#define WEND_DRAW_DEFAULTS {sizeof(wend_draw_def), 8191, 0, 0, NULL, NULL, NULL}
// clang-format on

/// Calls back with each line and triangle of the chosen parts, in world coordinates, in the order
/// in which to paint them.
WEND_API wend_status wend_world_draw(wend_world *world, const wend_draw_def *def);

#endif
