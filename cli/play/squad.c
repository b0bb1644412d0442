// The agents that the user has selected, and the orders that they take together.
#include "play/game.h"
#include "print.h"

// Pixels: the mouse may slip this far in a click.
#define CLICK_PIXELS 5

typedef LIST(wend_agent_id) id_list;

static id_list selected_ids(const game *game)
{
    id_list ids = {0};
    for (size_t i = 0; i < game->view.trails.count; i++) {
        if (game->view.trails.items[i].selected)
            list_push(&ids, game->view.trails.items[i].agent);
    }
    return ids;
}

static void tell_selection(game *game)
{
    id_list ids = selected_ids(game);
    if (ids.count > 0 && !game->rivals[0])
        game->view.seen_by.agent = game->hero = ids.items[0];
    game_say(game, false, "%zu selected", ids.count);
    if (cli_has(game->options, CLI_JSON))
        printf("{\"event\": \"selected\", \"count\": %zu}\n", ids.count);
    list_free(&ids);
}

// An agent is caught by its centre, or with `by_edge` by any part of its disc.
static void select_in(game *game, area pixels, bool adds, bool by_edge)
{
    view *seen = &game->view;
    if (view_record(seen) != CLI_OK)
        return;
    bool is_full = false;
    for (int32_t i = 0; i < seen->roster.count; i++) {
        const wend_agent_info *agent = &seen->roster.agents[i];
        projected at = lens_project(&seen->lens, spot_of(seen->world, agent->position),
                                    height_of(seen->world, agent->position));
        double reach = by_edge ? fmax(agent->radius * seen->lens.zoom / at.w, CLICK_PIXELS) : 0;
        bool caught = at.w > 0 && area_holds(area_grow(pixels, reach), projected_pixel(at));
        if (by_edge && seen->scenery.relief.exists)
            caught = view_is_on_body(seen, agent, area_centre(pixels), CLICK_PIXELS);
        caught = caught && !is_full && view_sees(seen, perch_of(seen->world, agent->position));
        is_full |= caught && by_edge;
        seen->trails.items[i].selected = caught || (adds && seen->trails.items[i].selected);
    }
    tell_selection(game);
}

void squad_clear(game *game)
{
    select_in(game, (area){{1, 1}, {0, 0}}, false, false);
}

static void send(game *game, const id_list *ids, spot pixel)
{
    wend_vec target;
    if (!game_pick(game, pixel, &target))
        return;
    wend_group_options options = WEND_GROUP_DEFAULTS;
    options.arrangement = game->in_formation ? WEND_GROUP_FORMATION : WEND_GROUP_GATHER;
    options.facing = WEND_FACE_TRAVEL;
    if (wend_group_go_to(game->view.world, ids->items, (int32_t)ids->count, sizeof *ids->items,
                         target, &options) == WEND_OK)
        game_tell_order(game, target);
    else
        game_say(game, true, "%s", wend_world_error(game->view.world));
}

void squad_drag(game *game, spot from, spot to)
{
    game->is_boxing |= spot_distance(from, to) > CLICK_PIXELS;
    game->box = area_include((area){from, from}, to);
}

void squad_release(game *game, bool adds)
{
    id_list ids = selected_ids(game);
    if (game->is_boxing || adds || ids.count == 0)
        select_in(game, game->box, adds, !game->is_boxing);
    else
        send(game, &ids, area_centre(game->box));
    game->is_boxing = false;
    list_free(&ids);
}

bool squad_is_pinned(const game *game)
{
    id_list ids = selected_ids(game);
    bool pinned = ids.count > 0;
    for (size_t i = 0; pinned && i < ids.count; i++) {
        wend_agent_def def = WEND_AGENT_DEFAULTS;
        pinned = wend_agent_get_def(game->view.world, ids.items[i], &def) == WEND_OK && def.pinned;
    }
    list_free(&ids);
    return pinned;
}

void squad_switch_pin(game *game)
{
    bool pins = !squad_is_pinned(game);
    id_list ids = selected_ids(game);
    for (size_t i = 0; i < ids.count; i++) {
        wend_agent_def def = WEND_AGENT_DEFAULTS;
        wend_agent_get_def(game->view.world, ids.items[i], &def);
        def.pinned = pins;
        wend_agent_set_def(game->view.world, ids.items[i], &def);
    }
    if (ids.count == 0)
        game_say(game, true, "Select some agents first");
    else
        game_say(game, false, "%zu %s", ids.count, pins ? "pinned" : "unpinned");
    list_free(&ids);
}

void squad_paint_box(const game *game, canvas *canvas)
{
    if (!game->is_boxing)
        return;
    spot size = area_size(game->box);
    cairo_rectangle(canvas->cr, game->box.low.x, game->box.low.y, size.x, size.y);
    canvas_fill_and_stroke(canvas, color_faded(COLOR_SELECTED, 0.08), COLOR_SELECTED, 1);
}
