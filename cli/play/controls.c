#include "play/controls.h"

#include "play/playground.h"

#define SINGLE_STEP (1.0 / 60)

bool control_is_on(const panel *panel, const game *game, const control *control)
{
    switch (control->action) {
    case ACTION_MENU:
        return panel->menu_is_open;
    case ACTION_SCENE:
        return game->scene == control->value;
    case ACTION_VIEW:
        return game->view.lens.in_3d;
    case ACTION_CUT_FOLLOWS:
        return game->view.cutaway.follows;
    case ACTION_MOVER:
        return control->value == (game->rivals[0] ? RACE : hero_def(game).mover);
    case ACTION_PAUSE:
        return game->paused;
    case ACTION_TOOL:
        return (int)game->tool == control->value;
    case ACTION_FORMATION:
        return game->in_formation;
    case ACTION_PIN:
        return squad_is_pinned(game);
    case ACTION_OVERLAY:
        return view_shows(&game->view, (cli_overlay)control->value);
    case ACTION_LAYER:
        return hero_def(game).avoid >> control->value & 1;
    default:
        return false;
    }
}

static void leave_for(panel *panel, game *game, int scene)
{
    panel->warned = game->edited && !(panel->warned && game->message_seconds > 0);
    if (panel->warned)
        game_say(game, true, "Your edits are not saved. Ctrl+S saves them; ask again to drop them");
    else
        game_load(game, scene);
}

static void switch_view(view *view)
{
    lens before = view->lens;
    view_fit(view);
    // A user who has not zoomed in sees the whole level in the other view too.
    bool sees_all = before.zoom < 1.3 * view->lens.zoom;
    view->lens = before;
    view->lens.in_3d = !before.in_3d;
    lens_update(&view->lens);
    if (sees_all)
        view_fit(view);
}

static void perform(panel *panel, game *game, const control *control)
{
    panel->menu_is_open = control->action == ACTION_MENU && !panel->menu_is_open;
    switch (control->action) {
    case ACTION_MENU:
        break;
    case ACTION_SCENE:
        leave_for(panel, game, control->value);
        break;
    case ACTION_NEXT_SCENE:
        leave_for(panel, game,
                  game->scene + 1 < playground_count ? game->scene + 1
                  : game->options->level             ? FILE_SCENE
                                                     : 0);
        break;
    case ACTION_RESET:
        leave_for(panel, game, game->scene);
        break;
    case ACTION_VIEW:
        switch_view(&game->view);
        break;
    case ACTION_FIT:
        view_fit(&game->view);
        break;
    case ACTION_CUT:
        cutaway_step(&game->view.cutaway, &game->view.scenery, control->value);
        break;
    case ACTION_CUT_FOLLOWS:
        game->view.cutaway = (cutaway){.height = INFINITY, .follows = !game->view.cutaway.follows};
        view_follow(&game->view, INFINITY);
        break;
    case ACTION_MOVER:
        hero_set_mover(game, control->value);
        break;
    case ACTION_RADIUS:
        hero_change_radius(game, control->value);
        break;
    case ACTION_SPEED:
        hero_change_speed(game, control->value);
        break;
    case ACTION_PAUSE:
        game->paused = !game->paused;
        break;
    case ACTION_STEP:
        game->paused = true;
        game_step(game, SINGLE_STEP);
        break;
    case ACTION_TOOL:
        game->tool = (tool)control->value;
        break;
    case ACTION_FORMATION:
        game->in_formation = !game->in_formation;
        break;
    case ACTION_PIN:
        squad_switch_pin(game);
        break;
    case ACTION_DESELECT:
        squad_clear(game);
        break;
    case ACTION_SAVE:
        edit_save(game);
        break;
    case ACTION_OVERLAY:
        game->view.overlays ^= (uint32_t)control->value;
        break;
    case ACTION_LAYER:
        hero_switch_layer(game, control->value);
        break;
    }
}

bool controls_click(panel *panel, game *game, spot pixel)
{
    for (size_t i = panel->buttons.count; i-- > 0;) {
        const button *under = &panel->buttons.items[i];
        if (area_holds(under->box, pixel)) {
            perform(panel, game, &under->control);
            return true;
        }
    }
    bool closed_menu = panel->menu_is_open;
    panel->menu_is_open = false;
    return closed_menu;
}

static bool repeats(action action)
{
    return action == ACTION_RADIUS || action == ACTION_SPEED || action == ACTION_STEP ||
           action == ACTION_CUT;
}

void controls_press(panel *panel, game *game, SDL_Keysym key, bool is_repeat)
{
    bool with_command = key.mod & (KMOD_CTRL | KMOD_GUI);
    // On some keyboards the digits need Shift, and so are told by their place.
    if (key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_0)
        key.sym = SDLK_0 + (int)(key.scancode - SDL_SCANCODE_1 + 1) % 10;
    if (key.sym == SDLK_PLUS)
        key.sym = SDLK_EQUALS;
    for (size_t i = 0; i < panel->buttons.count; i++) {
        const control *known = &panel->buttons.items[i].control;
        if (known->key && known->key == key.sym && with_command == (known->action == ACTION_SAVE)) {
            if (!is_repeat || repeats(known->action))
                perform(panel, game, known);
            return;
        }
    }
}
