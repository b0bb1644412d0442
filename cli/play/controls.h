// Everything that the user can ask for. Each control is a button of the panel and a key at once.
#ifndef CLI_PLAY_CONTROLS_H
#define CLI_PLAY_CONTROLS_H

#include <SDL.h>

#include "play/game.h"

typedef enum action {
    ACTION_MENU,
    ACTION_SCENE,
    ACTION_NEXT_SCENE,
    ACTION_RESET,
    ACTION_VIEW,
    ACTION_FIT,
    ACTION_CUT,
    ACTION_CUT_FOLLOWS,
    ACTION_MOVER,
    ACTION_RADIUS,
    ACTION_SPEED,
    ACTION_PAUSE,
    ACTION_STEP,
    ACTION_TOOL,
    ACTION_FORMATION,
    ACTION_PIN,
    ACTION_DESELECT,
    ACTION_SAVE,
    ACTION_OVERLAY,
    ACTION_LAYER
} action;

typedef struct control {
    const char *label;
    const char *key_name;
    SDL_Keycode key;
    action action;
    int value;
} control;

// A control, as the panel last laid it out. Its texts may be gone.
typedef struct button {
    control control;
    area box;
} button;

// Zero is a panel that has not been painted yet.
typedef struct panel {
    LIST(button) buttons; // Later ones lie over earlier ones.
    bool menu_is_open;
    spot mouse;
    bool warned; // That the edits are not saved.
} panel;

// In the window's pixels.
#define PANEL_WIDTH 284
#define STATUS_HEIGHT 32
#define LEAST_WINDOW_WIDTH 1000
#define LEAST_WINDOW_HEIGHT 720

// panel.c: paints the panel and the status bar, and lays the buttons out.
void panel_paint(panel *panel, const game *game, canvas *canvas, spot size);

// controls.c

// Returns whether the click was for the panel.
bool controls_click(panel *panel, game *game, spot pixel);
void controls_press(panel *panel, game *game, SDL_Keysym key, bool is_repeat);

bool control_is_on(const panel *panel, const game *game, const control *control);

#endif
