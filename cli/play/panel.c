// Lays out and paints the panel and the status bar.
#include "play/controls.h"
#include "play/playground.h"
#include "view/text.h"

// Pixels.
#define PADDING 14
#define GAP 5
#define ROW_HEIGHT 27
#define HEADING_HEIGHT 27
#define CUT_WIDTH 92
#define LABEL_SIZE 12
#define KEY_SIZE 10

#define MOST_LAYERS 8
#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))

static const control scene_controls[] = {{"Next", "Tab", SDLK_TAB, ACTION_NEXT_SCENE, 0},
                                         {"Reset", "0", SDLK_0, ACTION_RESET, 0},
                                         {"Fit", "H", SDLK_h, ACTION_FIT, 0}};

static const control time_controls[] = {{"3D", "V", SDLK_v, ACTION_VIEW, 0},
                                        {"Pause", "Spc", SDLK_SPACE, ACTION_PAUSE, 0},
                                        {"Step", "S", SDLK_s, ACTION_STEP, 0}};

static const control cut_controls[] = {{"Up", "PgUp", SDLK_PAGEUP, ACTION_CUT, 1},
                                       {"Down", "PgDn", SDLK_PAGEDOWN, ACTION_CUT, -1},
                                       {"Follow", "X", SDLK_x, ACTION_CUT_FOLLOWS, 0}};

static const control mover_controls[] = {{"path", "1", SDLK_1, ACTION_MOVER, WEND_MOVER_PATH},
                                         {"detour", "2", SDLK_2, ACTION_MOVER, WEND_MOVER_DETOUR},
                                         {"steer", "3", SDLK_3, ACTION_MOVER, WEND_MOVER_STEER},
                                         {"Race all", "4", SDLK_4, ACTION_MOVER, RACE}};

static const control radius_controls[] = {{"Less", "Q", SDLK_q, ACTION_RADIUS, -1},
                                          {"More", "W", SDLK_w, ACTION_RADIUS, 1}};

static const control speed_controls[] = {{"Less", "-", SDLK_MINUS, ACTION_SPEED, -1},
                                         {"More", "+", SDLK_EQUALS, ACTION_SPEED, 1}};

static const control tool_controls[] = {{"Go", "G", SDLK_g, ACTION_TOOL, TOOL_GO},
                                        {"Select", "A", SDLK_a, ACTION_TOOL, TOOL_SELECT},
                                        {"Box", "B", SDLK_b, ACTION_TOOL, TOOL_BOX},
                                        {"Circle", "C", SDLK_c, ACTION_TOOL, TOOL_CIRCLE},
                                        {"Drag", "D", SDLK_d, ACTION_TOOL, TOOL_DRAG},
                                        {"Turn", "U", SDLK_u, ACTION_TOOL, TOOL_TURN},
                                        {"Switch", "O", SDLK_o, ACTION_TOOL, TOOL_SWITCH},
                                        {"Erase", "E", SDLK_e, ACTION_TOOL, TOOL_ERASE},
                                        {"Save", "Ctrl+S", SDLK_s, ACTION_SAVE, 0}};

static const control squad_controls[] = {{"In ranks", "K", SDLK_k, ACTION_FORMATION, 0},
                                         {"Pin", "I", SDLK_i, ACTION_PIN, 0},
                                         {"None", "Esc", SDLK_ESCAPE, ACTION_DESELECT, 0}};

static const control overlay_controls[] = {{"Path", "P", SDLK_p, ACTION_OVERLAY, CLI_SHOW_PATH},
                                           {"Trail", "T", SDLK_t, ACTION_OVERLAY, CLI_SHOW_TRAIL},
                                           {"Feeler", "F", SDLK_f, ACTION_OVERLAY, CLI_SHOW_FEELER},
                                           {"Legs", "L", SDLK_l, ACTION_OVERLAY, CLI_SHOW_LEGS},
                                           {"Mesh", "M", SDLK_m, ACTION_OVERLAY, CLI_SHOW_MESH},
                                           {"Reach", "R", SDLK_r, ACTION_OVERLAY, CLI_SHOW_REACH},
                                           {"Names", "N", SDLK_n, ACTION_OVERLAY, CLI_SHOW_NAMES}};

static const char *const tool_hints[] = {[TOOL_GO] = "Click to walk there, hold to lead",
                                         [TOOL_SELECT] = "Drag a box to select, click to send",
                                         [TOOL_BOX] = "Click to place a box",
                                         [TOOL_CIRCLE] = "Click to place a circle",
                                         [TOOL_DRAG] = "Drag an obstacle",
                                         [TOOL_TURN] = "Drag round an obstacle to turn it",
                                         [TOOL_SWITCH] = "Click a door, an area or a link",
                                         [TOOL_ERASE] = "Click an obstacle to erase it"};

typedef struct layout {
    panel *panel;
    const game *game;
    canvas *canvas;
    double y;
} layout;

static color swatch_of(const game *game, const control *control)
{
    if (control->action == ACTION_MOVER && control->value != RACE)
        return color_of_mover(control->value);
    const scenery *all = &game->view.scenery;
    for (size_t i = 0; control->action == ACTION_LAYER && i < all->solids.count; i++) {
        if (all->solids.items[i].layer == control->value)
            return all->solids.items[i].fill;
    }
    return 0;
}

static void add_button(layout *self, const control *control, area box)
{
    list_push(&self->panel->buttons, (button){*control, box});
    bool on = control_is_on(self->panel, self->game, control);
    bool hovered = area_holds(box, self->panel->mouse) &&
                   self->panel->menu_is_open == (control->action == ACTION_SCENE);
    canvas_rounded_box(self->canvas, box, 5);
    canvas_fill(self->canvas, on ? COLOR_BUTTON_ON : hovered ? COLOR_BUTTON_HOVER : COLOR_BUTTON);

    spot left = {box.low.x + 7, area_centre(box).y}, right = {box.high.x - 6, left.y};
    color swatch = swatch_of(self->game, control);
    if (swatch) {
        canvas_rounded_box(self->canvas,
                           area_grow((area){{left.x + 6, left.y}, {left.x + 6, left.y}}, 5), 5);
        canvas_fill_and_stroke(self->canvas, swatch, COLOR_WHITE, 1);
        left.x += 17;
    }
    text_style key = {KEY_SIZE,   on ? color_faded(COLOR_WHITE, 0.7) : COLOR_FAINT_INK,
                      TEXT_RIGHT, false,
                      false,      0};
    double room = right.x - left.x - text_draw(self->canvas, right, control->key_name, key) - 2;
    text_draw(
        self->canvas, left, control->label,
        (text_style){LABEL_SIZE, on ? COLOR_WHITE : COLOR_INK, TEXT_LEFT, false, false, room});
}

static area cell(const layout *self, int column, int columns)
{
    double pitch = (PANEL_WIDTH - 2.0 * PADDING + GAP) / columns, left = PADDING + column * pitch;
    return (area){{round(left), self->y}, {round(left + pitch) - GAP, self->y + ROW_HEIGHT}};
}

static void add_buttons(layout *self, const control *controls, int count, int first_column,
                        int columns)
{
    for (int i = 0; i < count; i++) {
        int column = (first_column + i) % columns;
        add_button(self, &controls[i], cell(self, column, columns));
        if (column == columns - 1 || i == count - 1)
            self->y += ROW_HEIGHT + GAP;
    }
}

static void add_heading(layout *self, const char *text)
{
    text_draw(self->canvas, (spot){PADDING, self->y + HEADING_HEIGHT - 12}, text,
              (text_style){.size = KEY_SIZE, .ink = COLOR_FAINT_INK, .bold = true});
    self->y += HEADING_HEIGHT;
}

static void add_number(layout *self, const char *name, float value, const control *controls)
{
    char text[64];
    (void)snprintf(text, sizeof text, "%s %.3g", name, (double)value);
    area box = cell(self, 0, 3);
    text_draw(
        self->canvas, (spot){box.low.x, area_centre(box).y}, text,
        (text_style){.size = LABEL_SIZE, .ink = COLOR_INK, .most_width = area_size(box).x + GAP});
    add_buttons(self, controls, 2, 1, 3);
}

static void add_layers(layout *self)
{
    const scenery *all = &self->game->view.scenery;
    uint32_t used = 0;
    for (size_t i = 0; i < all->solids.count; i++)
        used |= 1U << all->solids.items[i].layer;
    static const char *const keys[MOST_LAYERS] = {"F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8"};
    char numbers[MOST_LAYERS][16];
    control controls[MOST_LAYERS];
    int count = 0;
    for (int layer = 0; layer < WEND_LAYER_COUNT && count < MOST_LAYERS; layer++) {
        if (!(used >> layer & 1))
            continue;
        const char *name = wend_level_layer_name(self->game->level, layer);
        (void)snprintf(numbers[count], sizeof numbers[count], "layer %d", layer);
        controls[count] = (control){name ? name : numbers[count], keys[count], SDLK_F1 + count,
                                    ACTION_LAYER, layer};
        count++;
    }
    if (count > 0)
        add_heading(self, "LAYERS THAT BLOCK");
    add_buttons(self, controls, count, 0, 2);
}

// The panel is full, so these lie in a corner of the level.
static void add_cutaway(layout *self, spot size)
{
    area box = {{size.x - PADDING - CUT_WIDTH, PADDING}, {size.x - PADDING, PADDING + ROW_HEIGHT}};
    area card = box;
    card.high.y += COUNT_OF(cut_controls) * (ROW_HEIGHT + GAP) - GAP;
    canvas_rounded_box(self->canvas, area_grow(card, GAP), 8);
    canvas_fill_and_stroke(self->canvas, COLOR_PANEL,
                           color_mix(COLOR_PANEL, COLOR_GROUND_EDGE, 0.6), 1);
    char text[64] = "NO CUT";
    if (isfinite(self->game->view.cutaway.height))
        (void)snprintf(text, sizeof text, "CUT AT %.1f", self->game->view.cutaway.height);
    text_draw(
        self->canvas, (spot){box.low.x + 7, area_centre(box).y - 2}, text,
        (text_style){
            .size = KEY_SIZE, .ink = COLOR_FAINT_INK, .bold = true, .most_width = CUT_WIDTH - 7});
    for (int i = 0; i < COUNT_OF(cut_controls); i++) {
        box.low.y = PADDING + ROW_HEIGHT + i * (ROW_HEIGHT + GAP);
        box.high.y = box.low.y + ROW_HEIGHT;
        add_button(self, &cut_controls[i], box);
    }
}

static void add_menu(layout *self)
{
    int first = self->game->options->level ? FILE_SCENE : 0;
    area box = cell(self, 0, 1);
    box.high.y += (playground_count - first - 1) * (ROW_HEIGHT + GAP);
    canvas_rounded_box(self->canvas, area_grow(box, GAP), 8);
    canvas_fill_and_stroke(self->canvas, COLOR_WHITE, COLOR_GROUND_EDGE, 1);
    list_push(&self->panel->buttons, (button){{.action = ACTION_MENU}, area_grow(box, GAP)});
    for (int scene = first; scene < playground_count; scene++)
        add_buttons(self,
                    &(control){game_scene_name(self->game, scene), "", 0, ACTION_SCENE, scene}, 1,
                    0, 1);
}

static void format_micros(char *text, size_t size, double micros)
{
    if (micros == 0)
        (void)snprintf(text, size, "\xE2\x80\x93");
    else if (micros < 1000)
        (void)snprintf(text, size, "%.*f \xC2\xB5s", micros < 100, micros);
    else
        (void)snprintf(text, size, "%.1f ms", micros / 1000);
}

static void paint_status(const game *game, canvas *canvas, spot size)
{
    char query[32], step[32], text[160];
    format_micros(query, sizeof query, game->query_micros);
    format_micros(step, sizeof step, game->step_micros);
    (void)snprintf(text, sizeof text, "query %s    step %s", query, step);
    spot left = {PANEL_WIDTH + PADDING, size.y - STATUS_HEIGHT / 2.0},
         right = {size.x - PADDING, left.y};
    double width =
        text_draw(canvas, right, text,
                  (text_style){.size = LABEL_SIZE, .ink = COLOR_INK, .align = TEXT_RIGHT});

    text_style style = {.size = LABEL_SIZE,
                        .ink = COLOR_FAINT_INK,
                        .most_width = right.x - left.x - width - PADDING};
    (void)snprintf(
        text, sizeof text, "%s  \xC2\xB7  %s  \xC2\xB7  Wheel zooms", tool_hints[game->tool],
        game->view.lens.in_3d ? "Right-drag orbits, arrows pan" : "Right-drag or arrows pan");
    if (game->message_seconds > 0)
        style.ink = game->message_is_warning ? COLOR_WARNING : COLOR_INK;
    text_draw(canvas, left, game->message_seconds > 0 ? game->message : text, style);
}

static void paint_background(canvas *canvas, spot size)
{
    cairo_t *cr = canvas->cr;
    cairo_rectangle(cr, 0, 0, PANEL_WIDTH, size.y);
    cairo_rectangle(cr, 0, size.y - STATUS_HEIGHT, size.x, STATUS_HEIGHT);
    canvas_fill(canvas, COLOR_PANEL);
    cairo_rectangle(cr, PANEL_WIDTH - 1, 0, 1, size.y - STATUS_HEIGHT);
    cairo_rectangle(cr, PANEL_WIDTH - 1, size.y - STATUS_HEIGHT, size.x, 1);
    canvas_fill(canvas, color_mix(COLOR_PANEL, COLOR_GROUND_EDGE, 0.6));
}

void panel_paint(panel *panel, const game *game, canvas *canvas, spot size)
{
    layout self = {panel, game, canvas, PADDING};
    panel->buttons.count = 0;
    paint_background(canvas, size);
    paint_status(game, canvas, size);

    area title = cell(&self, 0, 3), menu = {cell(&self, 1, 3).low, cell(&self, 2, 3).high};
    text_draw(canvas, (spot){title.low.x, area_centre(title).y - 1}, "wend",
              (text_style){.size = 22, .ink = COLOR_PATH, .bold = true});
    add_button(&self,
               &(control){game_scene_name(game, game->scene), "\xE2\x96\xBC", 0, ACTION_MENU, 0},
               menu);
    self.y += ROW_HEIGHT + 2 * GAP;
    double menu_top = self.y;
    add_buttons(&self, scene_controls, COUNT_OF(scene_controls), 0, 3);
    add_buttons(&self, time_controls, COUNT_OF(time_controls), 0, 3);

    wend_agent_def def = hero_def(game);
    add_heading(&self, "AGENT");
    add_buttons(&self, mover_controls, COUNT_OF(mover_controls), 0, 2);
    add_number(&self, "Radius", def.radius, radius_controls);
    add_number(&self, "Speed", def.speed, speed_controls);
    add_heading(&self, "MOUSE");
    add_buttons(&self, tool_controls, COUNT_OF(tool_controls), 0, 3);
    add_buttons(&self, squad_controls, COUNT_OF(squad_controls), 0, 3);
    add_heading(&self, "SHOW");
    add_buttons(&self, overlay_controls, COUNT_OF(overlay_controls), 0, 3);
    add_layers(&self);
    if (game->view.scenery.relief.exists)
        add_cutaway(&self, size);

    self.y = menu_top;
    if (panel->menu_is_open)
        add_menu(&self);
}
