// What is being played in the window: a level, its agents, and the user's choices.
#ifndef CLI_PLAY_GAME_H
#define CLI_PLAY_GAME_H

#include "events.h"
#include "view/view.h"

// As a scene: the level that the command line named.
#define FILE_SCENE (-1)

// As a mover: all three at once.
#define RACE 3

#define MOST_PATH_BYTES 4096

typedef enum tool {
    TOOL_GO,
    TOOL_SELECT,
    TOOL_BOX,
    TOOL_CIRCLE,
    TOOL_DRAG,
    TOOL_TURN,
    TOOL_SWITCH,
    TOOL_ERASE
} tool;

typedef struct game {
    const cli_options *options;
    int scene;
    wend_level *level;
    bool owns_level;
    view view;
    wend_query *query;
    cli_events events;
    uint32_t ground_layers;
    uint64_t measured; // The revision of the world that they are from.

    wend_agent_id hero;      // The one that takes orders, or 0 if none fits.
    wend_agent_id rivals[2]; // In a race.
    double time, last_busy;
    bool paused;
    double query_micros, step_micros;

    tool tool;
    area box; // In pixels: what the mouse has been dragged over, to select.
    bool is_boxing, in_formation;
    wend_obstacle_id held;
    spot held_at;
    double held_height;
    spot pivot;     // Of what is being turned,
    int turn_steps; // and how far it has been.
    bool edited;
    char save_path[MOST_PATH_BYTES]; // Empty until the first save.

    char message[WEND_IO_ERROR_SIZE];
    bool message_is_warning;
    double message_seconds; // Left to show it for.
} game;

// game.c

// `level` may be NULL, for the playground. End with game_free, whatever the status.
cli_status game_open(game *game, wend_level *level, const cli_options *options, area frame);
void game_free(game *game);

// Starts a scene afresh. If that fails, it says why and keeps the present one.
void game_load(game *game, int scene);
const char *game_scene_name(const game *game, int scene);

void game_step(game *game, double dt);
bool game_is_at_rest(const game *game);
void game_say(game *game, bool is_warning, const char *format, ...) CLI_PRINTF(3);

// With --json, prints that the user gave an order.
void game_tell_order(const game *game, wend_vec target);

// Turns and zooms the camera about what a 3D level shows at a pixel.
void game_focus(game *game, spot pixel);

// The point of the ground under a pixel. For a wall of a 3D level it is
// the floor at its foot.
bool game_pick(game *game, spot pixel, wend_vec *point);

// hero.c

// Chooses the level's first agent, or adds one that suits it.
void hero_find(game *game);

wend_agent_def hero_def(const game *game);

// `fresh` is for a new click, and not a held button. A new click on another agent chooses it.
void hero_send(game *game, spot pixel, bool fresh);

void hero_set_mover(game *game, int32_t mover);
void hero_change_radius(game *game, int direction);
void hero_change_speed(game *game, int direction);
void hero_switch_layer(game *game, int32_t layer);

// start.c: of some random places, the most central one in the largest region.
bool start_find(const game *game, const wend_path_options *options, wend_vec *start);

// squad.c

void squad_drag(game *game, spot from, spot to);

// A drag selects. A click sends those that are selected, or if there are none selects one. With
// `adds`, both add to the selection.
void squad_release(game *game, bool adds);
void squad_clear(game *game);

bool squad_is_pinned(const game *game);
void squad_switch_pin(game *game);
void squad_paint_box(const game *game, canvas *canvas);

// edit.c

void edit_press(game *game, spot pixel);
void edit_drag(game *game, spot pixel);
void edit_save(game *game);

#endif
