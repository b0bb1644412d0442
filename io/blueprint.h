// What a level's files say, as plain data. The readers fill it in, and build.c makes the world.
#ifndef WNIO_BLUEPRINT_H
#define WNIO_BLUEPRINT_H

#include "dictionary.h"
#include "report.h"

// The angle that a move gives an obstacle, in place of the one that it was written with.
typedef struct wnio_turn {
    bool given;
    double degrees;
} wnio_turn;

// The sum of an obstacle's edits, on the ground plane.
typedef struct wnio_shift {
    double x, y;
} wnio_shift;

// What each piece and agent has in common.
typedef struct wnio_object {
    const char *where; // Its file and place, for messages.
    const char *name;  // Or NULL.
    wend_id id;        // 0 while it is not in the world.
} wnio_object;

// Where the script has put a piece.
typedef struct wnio_place {
    wend_vec center; // Of its bounds.
    wnio_turn turn;  // From the last move that gave one.
} wnio_place;

typedef enum wnio_kind {
    WNIO_OBSTACLE,
    WNIO_GROUND,
    WNIO_AREA,
    WNIO_LINK,
    WNIO_KIND_COUNT
} wnio_kind;

// An obstacle, a piece of ground, an area or a link.
typedef struct wnio_piece {
    wnio_object object;
    wnio_kind kind;
    wend_shape shape; // As written. Moves start from this, so their rounding does not pile up.
    const wend_mesh_def *mesh; // Either of these stands in for `shape`, unless it is NULL.
    const wend_height_field_def *height_field;
    int32_t layer;
    union {
        wend_area_def area;
        wend_link_def link;
    };
    bool off;      // It starts switched off.
    bool scripted; // An event adds it.

    bool moved; // By the script, to `place`.
    wnio_place place;

    wnio_shift shift;
    double spin;  // The sum of its edits' turns, in degrees.
    bool deleted; // An edit removed it.
} wnio_piece;

static inline bool wnio_has_triangles(const wnio_piece *piece)
{
    return piece->mesh || piece->height_field;
}

typedef enum wnio_errand {
    WNIO_STAY,
    WNIO_GO_TO,
    WNIO_GO_TO_NEAREST,
    WNIO_PATROL,
    WNIO_FOLLOW
} wnio_errand;

typedef struct wnio_order {
    wnio_errand errand;
    wend_vec target;
    const wend_vec *points; // Several targets, or a patrol's.
    int32_t count;
    int32_t patrol_mode;
    size_t quarry; // An index into the agents.
    float range;   // Or WEND_AUTO.
} wnio_order;

typedef struct wnio_costs {
    const wend_cost *items;
    int32_t count;
} wnio_costs;

// What `costs` may name. Its number in the world is its place in the list, from 1.
typedef struct wnio_terrain {
    const char *where; // It is first named.
    bool has_area;
} wnio_terrain;

typedef struct wnio_agent {
    wnio_object object;
    wend_agent_def def;
    wnio_costs costs;
    wnio_order order;
    bool scripted;           // An event spawns it.
    const char *group;       // Or NULL.
    size_t copies;           // The agents after it that are of its block.
    const size_t *listed_in; // The last list of agents that named it.
} wnio_agent;

// The agents that an event with "group" is for. For any other event it is zero.
typedef struct wnio_party {
    const char *group;    // Those of this group among the first `count`,
    const size_t *listed; // or else these.
    size_t count;
    wend_group_options options;
} wnio_party;

typedef enum wnio_action {
    WNIO_NOTHING,
    WNIO_CELLS,

    // The subject of these is a piece.
    WNIO_REMOVE,
    WNIO_ADD,
    WNIO_MOVE,
    WNIO_DISABLE,
    WNIO_ENABLE,

    // The subject of these is an agent.
    WNIO_SPAWN,
    WNIO_COSTS,
    WNIO_STOP,
    WNIO_TELEPORT,
    WNIO_ORDER,
    WNIO_CLICK,        // Picks `layers`.
    WNIO_CLICK_GROUND, // Becomes an order, or nothing, when the script is rehearsed.
} wnio_action;

typedef struct wnio_move {
    wnio_place to;
    int given; // The numbers of `to.center` that were written: 0, 2 or 3.
    double seconds;
} wnio_move;

typedef struct wnio_cells {
    int32_t column, row, columns, rows;
    bool solid;
} wnio_cells;

typedef struct wnio_event {
    const char *where;
    double time;
    wnio_action action;
    wnio_kind kind;
    size_t subject; // An index into the pieces of that kind, or into the agents.
    wnio_party party;
    union {
        wnio_move move;
        wnio_cells cells;
        wnio_costs costs;
        wend_vec point;
        struct {
            wnio_order order;
            wend_vec2 pixel;
            uint32_t layers;
        };
    };
} wnio_event;

static inline bool wnio_changes_piece(const wnio_event *event)
{
    return event->action >= WNIO_REMOVE && event->action <= WNIO_ENABLE;
}

// What a `.wend` file gives, in place of pieces.
typedef struct wnio_baked {
    wend_world *world; // Or NULL. It becomes the level's, and the level frees it.
    wnio_list named;   // wnio_object
    wend_obstacle_id grid;
    double micros; // That loading the world took.
} wnio_baked;

// What decides where one can walk. Each is WEND_AUTO until the options, a scene or a `.wend` file
// gives it, and the first of those counts.
typedef struct wnio_gait {
    float height, climb, slope, cell_size;
} wnio_gait;

static inline void wnio_settle(float *setting, float value)
{
    if (*setting == WEND_AUTO)
        *setting = value;
}

typedef struct wnio_blueprint {
    wnio_pool pool; // Holds the text and the points that the rest refers to.
    const char *path;
    const char *format;

    // What saving starts from.
    const char *scene_text;     // NULL unless the file at `path` is a scene.
    const char *working_folder; // The one that relative paths were opened from, or NULL.
    wnio_list bases;            // const char *: the other level files, from the top down.
    size_t base_obstacle_count; // Theirs come first, then the scene's list, then the script's.

    wend_world_def world;
    bool has_up, has_unit; // A scene has stated them.
    bool y_down;
    wnio_gait gait;
    int32_t model_up;       // The option `up`.
    const char *model_path; // Of the OBJ or glTF file, if one was read.
    bool has_triangles;     // In some piece, be it the script's.
    wnio_dictionary layers;
    const char *layer_names[WEND_LAYER_COUNT];
    wnio_dictionary terrain_numbers;
    wnio_list terrains; // wnio_terrain

    wnio_baked baked;
    wend_grid_def grid; // It has no columns unless the level is a grid.
    uint8_t *cells;     // From malloc, since they can be freed as soon as the world has them.
    const char *grid_path;
    wnio_list ground;    // wnio_piece
    wnio_list obstacles; // wnio_piece
    wnio_list areas;     // wnio_piece
    wnio_list links;     // wnio_piece
    wnio_list agents;    // wnio_agent, in the order in which they appear.
    wnio_list script;    // wnio_event, in the order in which they happen.

    // The account of an editor's file, which editor.c keeps.
    wnio_list blockers;    // wend_blocker
    wnio_list solid_names; // const char *
    wnio_dictionary blocker_places, known_solid_names;

    wend_camera camera;
    const char *camera_where; // NULL when there is no camera.
    double seconds;
} wnio_blueprint;

void wnio_blueprint_init(wnio_blueprint *blueprint);
void wnio_blueprint_free(wnio_blueprint *blueprint);

wnio_list *wnio_pieces(wnio_blueprint *blueprint, wnio_kind kind);

static inline wnio_piece *wnio_piece_at(wnio_blueprint *blueprint, wnio_kind kind, size_t index)
{
    return (wnio_piece *)wnio_pieces(blueprint, kind)->items + index;
}

static inline wnio_agent *wnio_agent_at(wnio_blueprint *blueprint, size_t index)
{
    return (wnio_agent *)blueprint->agents.items + index;
}

// For an `index` below the party's count. NULL if that agent is not of the party.
wnio_agent *wnio_party_member(wnio_blueprint *blueprint, const wnio_party *party, size_t index);

// The layer that has this name, or whose number this is, or -1.
int32_t wnio_blueprint_layer(const wnio_blueprint *blueprint, const char *name);

// Between world axes and (ground plane, height), before there is a world to ask.
wend_vec wnio_lift(wend_up up, wend_vec2 point, float height);
wend_vec2 wnio_flatten(wend_up up, wend_vec point);
float wnio_height(wend_up up, wend_vec point);

#define WNIO_RADIANS_PER_DEGREE (3.14159265358979323846 / 180)
#define WNIO_MAX_DEGREES 1e6

float wnio_radians(double degrees);

#endif
