/// 3D levels: triangle meshes and height fields. docs/3d-levels.md is the guide.
///
/// While a world holds any of them, wend finds what is walkable by itself. All of the ground, flat
/// pieces too, is then one level: surfaces join across steps, and are ceilings to those below.
#ifndef WEND_TRIANGLES_H
#define WEND_TRIANGLES_H

#include "types.h"

/// The most triangles, and the most vertices, in one mesh or height field.
#define WEND_MAX_TRIANGLES (1 << 24)

/// Triangles as a game has them: they may be open, overlap, and have no area. The front of (a, b,
/// c) is the side that (b - a) x (c - a) points to, which holds in glTF, OBJ and Unity alike.
typedef struct wend_mesh_def {
    uint32_t size;
    int32_t vertex_count;
    int32_t triangle_count;
    uint32_t vertex_stride; ///< The bytes from one vertex to the next.
    const void *vertices;   ///< Each starts with three floats: x, y and z.
    const void *indices;    ///< Three a triangle, or NULL to take the vertices in order.
    uint32_t index_size;    ///< The bytes of one index: 2 or 4.
    /// From the vertices to the world, with the translation in elements 12 to 14. One that mirrors
    /// leaves the fronts in front.
    float transform[16];
    uint32_t reserved; ///< Zero.
} wend_mesh_def;

// clang-format off
#define WEND_MESH_DEFAULTS {sizeof(wend_mesh_def), 0, 0, sizeof(wend_vec), NULL, NULL, 4, \
                            {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1}, 0}
// clang-format on

/// Adds level geometry, which is copied. Fronts that face up gently enough are floors. All else of
/// it stops every agent, whatever that avoids. The functions of edit.h work on it.
WEND_API wend_ground_id wend_ground_add_mesh(wend_world *world, const wend_mesh_def *def,
                                             int32_t layer);

/// Adds a mesh that no one walks on or steps over, and that blocks only those who avoid its layer.
WEND_API wend_obstacle_id wend_obstacle_add_mesh(wend_world *world, const wend_mesh_def *def,
                                                 int32_t layer);

/// Gives a piece of ground or an obstacle other triangles, which lie where `def` says. If it was a
/// mesh before, only the place where the two differ is baked again.
WEND_API wend_status wend_set_mesh(wend_world *world, wend_id id, const wend_mesh_def *def);

/// Heights on a regular grid of the ground plane. Each cell is two triangles, parted along the
/// diagonal from its low corner.
typedef struct wend_height_field_def {
    uint32_t size;
    int32_t columns, rows; ///< Of samples: at least 2 each.
    uint32_t reserved;     ///< Zero.
    const float *heights;  ///< `columns * rows`, row by row. NaN is a hole.
    wend_vec2 origin;      ///< Where sample (0, 0) lies.
    wend_vec2 spacing;
} wend_height_field_def;

// clang-format off
#define WEND_HEIGHT_FIELD_DEFAULTS {sizeof(wend_height_field_def), 0, 0, 0, NULL, {0, 0}, {1, 1}}
// clang-format on

/// Adds terrain. From then on it is a mesh like any other.
WEND_API wend_ground_id wend_ground_add_height_field(wend_world *world,
                                                     const wend_height_field_def *def,
                                                     int32_t layer);

/// As wend_set_mesh.
WEND_API wend_status wend_set_height_field(wend_world *world, wend_ground_id ground,
                                           const wend_height_field_def *def);

/// What is walkable in a 3D level. The headroom is each profile's, or agent's, own `height`.
typedef struct wend_bake_options {
    uint32_t size;
    /// WEND_AUTO: 0.5 m. The highest step, up or down. No one climbs over 90% of their height.
    float climb;
    float slope; ///< The steepest floor, in radians, from 0 to 85 degrees.
    /// The spacing at which floors are looked for; walls are placed exactly at any. A floor or a
    /// passage that is narrower can be missed, and a crack that is narrower is stepped over.
    /// WEND_AUTO: 0.25 m, or a sixth of the height if that is less, and doubled while the floors
    /// would have over 2^26 samples.
    float cell_size;
} wend_bake_options;

// clang-format off
#define WEND_BAKE_DEFAULTS {sizeof(wend_bake_options), WEND_AUTO, 0.785398163f, WEND_AUTO}
// clang-format on

/// The next query or step bakes the level anew, on the threads of wend_step_options.
WEND_API wend_status wend_world_set_bake_options(wend_world *world,
                                                 const wend_bake_options *options);

/// Reads them, as they were given, into `options`, which was initialised with WEND_BAKE_DEFAULTS.
WEND_API wend_status wend_world_get_bake_options(wend_world *world, wend_bake_options *options);

#endif
