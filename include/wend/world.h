/// The world: its ground, its obstacles, and the profiles that see them.
#ifndef WEND_WORLD_H
#define WEND_WORLD_H

#include "shape.h"
#include "types.h"

typedef enum wend_up {
    WEND_UP_Z = 0, ///< 2D games, Blender, Unreal.
    WEND_UP_Y = 1  ///< Unity, Godot, glTF.
} wend_up;

typedef struct wend_world_def {
    uint32_t size;
    int32_t up; ///< A wend_up.
    /// World units per metre, from 0.001 to 10,000. It scales defaults and tolerances, so give the
    /// pixels per metre in a pixel game.
    float unit;
    /// Your allocator, or NULL for malloc and free. Blocks must be aligned as malloc's are. Queries
    /// call it from their own threads, and so does a step that has several.
    void *(*allocate)(void *context, size_t bytes);
    void (*release)(void *context, void *block, size_t bytes);
    void *allocator_context;
} wend_world_def;

// clang-format off
#define WEND_WORLD_DEFAULTS {sizeof(wend_world_def), WEND_UP_Z, 1.0f, NULL, NULL, NULL}
// clang-format on

/// Makes an empty world. `def` may be NULL. Returns NULL when memory runs out or `def` is wrong:
/// wend_world_def_error says which.
WEND_API wend_world *wend_world_create(const wend_world_def *def);

/// What is wrong with `def`, or NULL if nothing is.
WEND_API const char *wend_world_def_error(const wend_world_def *def);

/// Frees the world and all that is in it. Destroy its queries first. NULL is ignored.
WEND_API void wend_world_destroy(wend_world *world);

/// The status and the message of the last call on this world that failed: WEND_OK and "" if none
/// has. A failed pick and a miss both return false, so each pick clears them first.
WEND_API wend_status wend_world_status(const wend_world *world);
WEND_API const char *wend_world_error(const wend_world *world);

WEND_API wend_up wend_world_up(const wend_world *world);
WEND_API float wend_world_unit(const wend_world *world);

/// The world position of a ground-plane point at a height, for this world's up axis.
WEND_API wend_vec wend_world_point(const wend_world *world, wend_vec2 point, float height);

/// Adds a piece of ground: any shape but a wall or a sphere. It lies at height 0, or at its top if
/// it has one. Pieces at one height that overlap or share an edge are one surface, whose edge stops
/// every agent. Surfaces at different heights are separate floors, except in a 3D level: see
/// triangles.h.
WEND_API wend_ground_id wend_ground_add(wend_world *world, wend_shape shape, int32_t layer);
WEND_API wend_status wend_ground_remove(wend_world *world, wend_ground_id ground);

/// Adds an obstacle. It may overlap others and the ground's edge. Obstacles that touch, even at
/// one point, leave no gap.
WEND_API wend_obstacle_id wend_obstacle_add(wend_world *world, wend_shape shape, int32_t layer);
WEND_API wend_status wend_obstacle_remove(wend_world *world, wend_obstacle_id obstacle);

/// The most cells that one grid may have.
#define WEND_MAX_GRID_CELLS (1 << 28)

/// As a grid's `ground_layer`: add the solid cells alone.
#define WEND_NO_GROUND (-1)

typedef struct wend_grid_def {
    uint32_t size;
    int32_t columns, rows;
    const uint8_t *cells; ///< `columns * rows` bytes, row by row: 0 is open, all else solid.
    wend_vec2 origin;     ///< The low corner of cell (0, 0).
    wend_vec2 cell_size;
    int32_t ground_layer;
    int32_t solid_layer;
} wend_grid_def;

// clang-format off
#define WEND_GRID_DEFAULTS {sizeof(wend_grid_def), 0, 0, NULL, {0, 0}, {1, 1}, \
                            WEND_GROUND_LAYER, WEND_OBSTACLE_LAYER}
// clang-format on

/// Adds a tile map: a rectangle of ground at height 0, and all the solid cells as one obstacle, as
/// tall as the world. Returns the obstacle, and stores the ground's id in `ground` unless NULL.
WEND_API wend_obstacle_id wend_grid_add(wend_world *world, const wend_grid_def *def,
                                        wend_ground_id *ground);

/// A number that changes with each edit of the ground, the obstacles, the areas or the links.
WEND_API uint64_t wend_world_revision(const wend_world *world);

/// Whether `id` names an object of this world that has not been removed.
WEND_API bool wend_exists(const wend_world *world, wend_id id);

/// Each piece of ground, obstacle, area, link and agent carries 64 bits of yours, 0 at first. Hits,
/// events and agent states hand them back.
WEND_API wend_status wend_set_user_data(wend_world *world, wend_id id, uint64_t user_data);
WEND_API uint64_t wend_user_data(wend_world *world, wend_id id);

/// The box round a piece of ground, an obstacle or an area. One as tall as the world reaches
/// +-WEND_UNLIMITED along the up axis.
WEND_API wend_status wend_bounds(wend_world *world, wend_id id, wend_vec *min, wend_vec *max);

/// A profile is the world as one kind of walker sees it: the layers whose obstacles block, and a
/// height (WEND_AUTO: 2 m) below which they do. It owns one mesh, which serves every radius. Id 0
/// is the default profile, which avoids every layer. Agents add their own, so this is only needed
/// for queries. Asking twice gives the same id; remove it as often as you added it.
WEND_API wend_profile_id wend_profile_add(wend_world *world, uint32_t avoid, float height);
WEND_API wend_status wend_profile_remove(wend_world *world, wend_profile_id profile);

/// Builds a profile's mesh now. This is never required: the first query or step that needs a mesh
/// builds it. Call it on a loading screen to choose when that time is spent.
WEND_API wend_status wend_world_prepare(wend_world *world, wend_profile_id profile);

typedef struct wend_world_info {
    uint32_t size;
    wend_vec min, max;                       ///< The bounds of the ground; zero if there is none.
    uint32_t ground_layers, obstacle_layers; ///< Masks of the layers in use.
    int32_t ground_count, obstacle_count, agent_count;
    int32_t region_count; ///< The parts of the walkable surface that a point cannot walk between.
    int32_t mesh_vertex_count, mesh_triangle_count;
    double walkable_area;
    uint64_t bytes; ///< All the memory that the world holds, without that of query objects.
    int32_t area_count, link_count; ///< As the other counts, without what is switched off.
    int64_t triangle_count;         ///< Of the meshes and height fields, as they were given.
} wend_world_info;

// clang-format off
#define WEND_WORLD_INFO_DEFAULTS {sizeof(wend_world_info), {0, 0, 0}, {0, 0, 0}, \
                                  0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0}
// clang-format on

/// Measures the world as `profile` sees it. Initialise `info` with WEND_WORLD_INFO_DEFAULTS.
WEND_API wend_status wend_world_measure(wend_world *world, wend_profile_id profile,
                                        wend_world_info *info);

#endif
