#include "play/input.h"

#define ZOOM_PER_NOTCH 1.2

// As multiples of the zoom that shows the whole level, and in pixels to a metre.
#define LEAST_ZOOM 0.3
#define MOST_ZOOM 400

#define ARROW_PIXELS_PER_SECOND 800

static void move_mouse(input *self, int x, int y)
{
    self->panel->mouse = (spot){(x + 0.5) * self->mouse_scale, (y + 0.5) * self->mouse_scale};
}

// By whole pixels of the screen, so that the backdrop can be scrolled and not painted again.
static spot pan(input *self, spot from, spot pixels)
{
    spot whole = {round(pixels.x * self->scale) / self->scale,
                  round(pixels.y * self->scale) / self->scale};
    lens_drag(&self->game->view.lens, from, spot_along(from, whole, 1));
    return whole;
}

static void continue_gesture(input *self)
{
    spot mouse = self->panel->mouse, moved = spot_minus(mouse, self->handled);
    if (moved.x == 0 && moved.y == 0)
        return;
    if (self->gesture == GESTURE_PAN)
        mouse = spot_along(self->handled, pan(self, self->handled, moved), 1);
    else if (self->gesture == GESTURE_ORBIT)
        lens_orbit(&self->game->view.lens, moved);
    else if (self->gesture == GESTURE_LEAD)
        hero_send(self->game, mouse, false);
    else if (self->gesture == GESTURE_SELECT)
        squad_drag(self->game, self->pressed, mouse);
    else if (self->gesture == GESTURE_EDIT)
        edit_drag(self->game, mouse);
    self->handled = mouse;
}

static void press(input *self, Uint8 which)
{
    game *played = self->game;
    spot mouse = self->panel->mouse;
    self->gesture = GESTURE_NONE;
    played->is_boxing = false;
    if ((which == SDL_BUTTON_LEFT && controls_click(self->panel, played, mouse)) ||
        !area_holds(played->view.lens.frame, mouse))
        return;
    self->button = which;
    self->pressed = self->handled = mouse;
    if (which == SDL_BUTTON_MIDDLE || SDL_GetModState() & KMOD_SHIFT) {
        self->gesture = GESTURE_PAN;
        game_focus(played, mouse);
    } else if (which != SDL_BUTTON_LEFT) {
        game_focus(played, area_centre(played->view.lens.frame));
        self->gesture = played->view.lens.in_3d ? GESTURE_ORBIT : GESTURE_PAN;
    } else if (played->tool == TOOL_GO) {
        wend_agent_id before = played->hero;
        hero_send(played, mouse, true);
        self->gesture = played->hero == before ? GESTURE_LEAD : GESTURE_NONE;
    } else if (played->tool == TOOL_SELECT) {
        self->gesture = GESTURE_SELECT;
        self->adds = SDL_GetModState() & (KMOD_CTRL | KMOD_GUI);
        squad_drag(played, mouse, mouse);
    } else {
        self->gesture = GESTURE_EDIT;
        edit_press(played, mouse);
    }
}

static void release(input *self, Uint8 which)
{
    continue_gesture(self);
    if (which != self->button)
        return;
    if (self->gesture == GESTURE_SELECT)
        squad_release(self->game, self->adds);
    self->gesture = GESTURE_NONE;
}

static void zoom(input *self, double notches)
{
    view *seen = &self->game->view;
    double whole = area_size(seen->lens.frame).y /
                   spot_distance(seen->scenery.bounds.low, seen->scenery.bounds.high);
    double most = fmax(MOST_ZOOM / wend_world_unit(seen->world), 20 * whole);
    game_focus(self->game, self->panel->mouse);
    double wanted = seen->lens.zoom * pow(ZOOM_PER_NOTCH, notches);
    if (area_holds(seen->lens.frame, self->panel->mouse))
        lens_zoom_at(&seen->lens, self->panel->mouse, fmin(fmax(wanted, LEAST_ZOOM * whole), most));
}

void input_take(input *input, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_MOUSEMOTION:
        move_mouse(input, event->motion.x, event->motion.y);
        break;
    case SDL_MOUSEBUTTONDOWN:
        move_mouse(input, event->button.x, event->button.y);
        press(input, event->button.button);
        break;
    case SDL_MOUSEBUTTONUP:
        release(input, event->button.button);
        break;
    case SDL_MOUSEWHEEL:
#if SDL_VERSION_ATLEAST(2, 0, 18)
        zoom(input, event->wheel.preciseY);
#else
        zoom(input, event->wheel.y);
#endif
        break;
    case SDL_KEYDOWN:
        controls_press(input->panel, input->game, event->key.keysym, event->key.repeat);
        break;
    default:
        break;
    }
}

bool input_hold(input *input, double dt)
{
    continue_gesture(input);
    const Uint8 *down = SDL_GetKeyboardState(NULL);
    spot way = {down[SDL_SCANCODE_LEFT] - down[SDL_SCANCODE_RIGHT],
                down[SDL_SCANCODE_UP] - down[SDL_SCANCODE_DOWN]};
    if (way.x == 0 && way.y == 0)
        return false;
    pan(input, area_centre(input->game->view.lens.frame),
        spot_along((spot){0, 0}, way, ARROW_PIXELS_PER_SECOND * dt));
    return true;
}
