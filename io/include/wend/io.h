/// libwend-io: reads level files into a world, plays their scripts, and saves edits to them.
///
/// It follows the conventions of wend/types.h. Contents decide a file's format, never its name.
/// All text is UTF-8, and a string that a level returns lasts as long as the level, unless its
/// function says otherwise. docs/command-line.md lists the formats and their limits.
#ifndef WEND_IO_H
#define WEND_IO_H

#include <wend/wend.h>

/// A world that was read from a file, with the file's names, camera and script.
typedef struct wend_level wend_level;

/// As `mover`: each agent keeps the mover that the file gives it.
#define WEND_MOVER_FROM_FILE (-1)

/// As `up`: a scene's own axis, or else y for OBJ and glTF.
#define WEND_UP_FROM_FILE (-1)

typedef struct wend_level_options {
    uint32_t size;
    int32_t mover;   ///< A wend_mover for every agent, spawned ones included.
    int32_t prepare; ///< Nonzero builds the mesh of wend_level_profile while loading.
    /// Tiled and LDtk: the names of what blocks, such as "Walls,Water", in place of the usual
    /// rules. NULL leaves it to a scene's key `solid`, or else to those rules.
    const char *solid;
    /// LDtk: the identifier of the one level to read. NULL leaves it to a scene's key `level_name`,
    /// or else reads the first world.
    const char *level;
    /// OBJ and glTF: the names of nodes, objects or groups to leave out with all that is in them,
    /// such as "Sky,navmesh", in any case. NULL leaves it to a scene's key `skip`.
    const char *skip;
    int32_t up; ///< OBJ and glTF: the wend_up that is up in the file. No coordinate is changed.
    /// A 3D level's world gets this many threads, as in wend_step_options, before it is baked.
    int32_t threads;
    /// The height of wend_level_profile, and of each agent that has none of its own. For this and
    /// the next three, WEND_AUTO leaves it to a scene's key or a `.wend` file, or else to libwend.
    float height;
    float climb, slope, cell_size; ///< As in wend_bake_options.
} wend_level_options;

// clang-format off
#define WEND_LEVEL_DEFAULTS {sizeof(wend_level_options), WEND_MOVER_FROM_FILE, 0, NULL, NULL, \
                             NULL, WEND_UP_FROM_FILE, 1, WEND_AUTO, WEND_AUTO, WEND_AUTO, WEND_AUTO}
// clang-format on

/// An error buffer of this size holds any message whole.
#define WEND_IO_ERROR_SIZE 2048

/// Reads a level and builds its world. Its agents stand at their starts, and have been given
/// their orders. `options` may be NULL. On failure it returns NULL and, unless `error` is NULL,
/// writes there a message that names the file, the place in it and the cause.
WEND_API wend_level *wend_level_load(const char *path, const wend_level_options *options,
                                     char *error, size_t error_size);

/// The same for a file that is already in memory. `path` names it in messages, and files that it
/// refers to are looked for beside `path`.
WEND_API wend_level *wend_level_load_memory(const void *data, size_t size, const char *path,
                                            const wend_level_options *options, char *error,
                                            size_t error_size);

/// Frees the level and its world. Destroy the world's queries first. NULL is ignored.
WEND_API void wend_level_destroy(wend_level *level);

/// The level owns its world, and you may use and change it. The objects' user data is left to you.
WEND_API wend_world *wend_level_world(wend_level *level);

/// The height that the options or the file give, or WEND_AUTO. Give it to the agents that you add:
/// each other height takes a mesh of its own.
WEND_API float wend_level_height(const wend_level *level);

/// The profile of that height that avoids every layer, for queries. It is 0, the default profile,
/// if no height was given. The level owns it.
WEND_API wend_profile_id wend_level_profile(const wend_level *level);

/// "scene", "obj", "gltf", "glb", "tiled", "ldtk", "png", "pgm", "movingai-map", "polyanya-mesh" or
/// "wend". Later releases may add more.
WEND_API const char *wend_level_format(const wend_level *level);

/// The microseconds spent on adding the ground and the obstacles to the world and, with the option
/// `prepare`, on its mesh, with a 3D level's bake. Reading and parsing are no part of it.
WEND_API double wend_level_build_micros(const wend_level *level);

/// Why the last call on this level failed, or "" if none has. The next failure replaces the text.
WEND_API const char *wend_level_error(const wend_level *level);

/// What was ignored or looked wrong, with its file and place. NULL when `index` is past the last.
WEND_API const char *wend_level_warning(const wend_level *level, int32_t index);

/// Whether the level's second ground axis points down the screen, as in a 2D editor or an image.
WEND_API bool wend_level_y_down(const wend_level *level);

/// A part of an editor's file that was taken as solid.
typedef struct wend_blocker {
    const char *name;   ///< Of the editor's layer.
    const char *reason; ///< In words to show to a user. Later releases may word it otherwise.
    int32_t count;      ///< The cells, tiles or objects that block for this reason.
} wend_blocker;

/// Copies what blocked in an editor's file, and why. Other formats have none.
WEND_API int32_t wend_level_blockers(const wend_level *level, wend_blocker *blockers,
                                     int32_t capacity, size_t stride);

/// The names in an editor's file that the option `solid` could take. NULL past the last.
WEND_API const char *wend_level_solid_name(const wend_level *level, int32_t index);

/// The first name that the file gives a layer, or NULL.
WEND_API const char *wend_level_layer_name(const wend_level *level, int32_t layer);

/// The layer that has this name, or whose number this is, or -1.
WEND_API int32_t wend_level_find_layer(const wend_level *level, const char *name);

/// The number that a wend_cost gives for the areas of this name or `terrain`, or 0 if there are
/// none.
WEND_API uint32_t wend_level_find_terrain(const wend_level *level, const char *name);

/// The name that the file gives a piece of ground, an obstacle, an area, a link or an agent, or
/// NULL.
WEND_API const char *wend_level_name(const wend_level *level, wend_id id);

/// The first object in the world that has this name, or 0.
WEND_API wend_id wend_level_find(const wend_level *level, const char *name);

/// The file's agents in order, then those that the script has spawned so far. 0 past the last.
WEND_API wend_agent_id wend_level_agent(const wend_level *level, int32_t index);

/// The `group` that the file gives that agent, or NULL.
WEND_API const char *wend_level_agent_group(const wend_level *level, int32_t index);

/// Copies the file's camera into one that was initialised with WEND_CAMERA_DEFAULTS. False if the
/// file has none.
WEND_API bool wend_level_camera(const wend_level *level, wend_camera *camera);

/// How long the file says that a run may last, or -1 if it does not say.
WEND_API double wend_level_seconds(const wend_level *level);

/// Plays each script event that is due by `time` and has not been played, and carries on the moves
/// that take time, all as one batch of edits. Call it before each step,
/// with the time at which the step starts: `step * (double)dt` is right, since the rounding of a
/// float `dt` is allowed for. It stops at an event that fails, and the next call goes on after it.
WEND_API wend_status wend_level_play(wend_level *level, double time);

/// Whether every event has been played, and every move has ended.
WEND_API bool wend_level_script_done(const wend_level *level);

/// Adds an obstacle to the world, and to what wend_level_save writes. It copies the shape's points.
/// Returns 0 for a shape that the world refuses or that a scene cannot hold, such as one from
/// wend_extrude. After any edit or save that fails, wend_level_error has words to show to a user.
WEND_API wend_obstacle_id wend_level_add_obstacle(wend_level *level, wend_shape shape,
                                                  int32_t layer);

/// Shifts an obstacle on the ground plane, and returns its id. Call it every frame of a drag:
/// neither memory nor rounding piles up.
///
/// Returns 0, and changes nothing, unless the obstacle is from the scene's own `obstacles` or from
/// wend_level_add_obstacle, is no mesh, and the script leaves it alone.
WEND_API wend_obstacle_id wend_level_move_obstacle(wend_level *level, wend_obstacle_id obstacle,
                                                   wend_vec2 shift);

/// Turns an obstacle further by `angle`, the way a heading does. The centre of its bounds stays
/// where it is, and its whole turn counts to the nearest 0.001 degrees. It refuses the same ones as
/// a move.
WEND_API wend_status wend_level_turn_obstacle(wend_level *level, wend_obstacle_id obstacle,
                                              float angle);

/// Removes an obstacle from the world, and from what is saved. It refuses the same ones as a move,
/// but for meshes.
WEND_API wend_status wend_level_remove_obstacle(wend_level *level, wend_obstacle_id obstacle);

/// Writes a scene: the level as it was loaded, with the edits of the four functions above. What
/// was done to the world in other ways is left out. A level that was no scene is named as the new
/// scene's `level`, so its file must be on disk. It takes about as long as loading.
///
/// An earlier file at `path` is replaced whole or not at all, and only if it is a scene that this
/// level is not built on. A file that cannot be written gives WEND_ERROR_ARGUMENT.
WEND_API wend_status wend_level_save(wend_level *level, const char *path);

/// Builds the mesh of wend_level_profile, and writes the level's world as it is now to a `.wend`
/// file, which wend_level_load reads. The file has the level's names, height, camera and agents,
/// but no script.
///
/// An earlier file at `path` is replaced whole or not at all, and only if it is empty or a `.wend`
/// by its name or its contents. A file that cannot be written gives WEND_ERROR_ARGUMENT.
WEND_API wend_status wend_level_bake(wend_level *level, const char *path);

/// Writes the surface that is walkable for `profile` as an OBJ file, in world coordinates. Its
/// triangles share their vertices, and their fronts face up. It is not shrunk by any radius.
///
/// An earlier file at `path` is replaced whole or not at all, and only if it is empty or was
/// written by this function. A file that cannot be written gives WEND_ERROR_ARGUMENT.
WEND_API wend_status wend_level_export_obj(wend_level *level, wend_profile_id profile,
                                           const char *path);

/// The two ends of a path to ask for.
typedef struct wend_trip {
    wend_vec from, to;
} wend_trip;

/// Reads a MovingAI `.scen` or a plain list of queries, in place of any read before, as points of
/// this level's world. A file that is missing or malformed gives WEND_ERROR_ARGUMENT.
WEND_API wend_status wend_level_load_trips(wend_level *level, const char *path);

/// Copies the trips that wend_level_load_trips read, in the file's order.
WEND_API int32_t wend_level_trips(const wend_level *level, wend_trip *trips, int32_t capacity,
                                  size_t stride);

#endif
