#include "play/game.h"

#include <stdarg.h>
#include <string.h>

#include "play/playground.h"
#include "print.h"
#include "stopwatch.h"

#define MESSAGE_SECONDS 5

// The clock must run on for `detour`'s legs to fade.
#define AFTERGLOW_SECONDS 2.1

// The weight of the newest step in the time that is shown, which would otherwise be a blur.
#define SMOOTHING 0.05

// In radii: where a click on a wall of a 3D level sends the agent.
#define CLEAR_OF_WALL 1.1

void game_say(game *game, bool is_warning, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(game->message, sizeof game->message, format, arguments);
    va_end(arguments);
    game->message_is_warning = is_warning;
    game->message_seconds = MESSAGE_SECONDS;
}

const char *game_scene_name(const game *game, int scene)
{
    if (scene != FILE_SCENE)
        return playground[scene].name;
    const char *slash = strrchr(game->options->level, '/');
    return slash ? slash + 1 : game->options->level;
}

static wend_level *load_scene(game *game, int scene)
{
    wend_level_options loading = cli_loading_options(game->options);
    if (scene != FILE_SCENE) {
        loading = (wend_level_options)WEND_LEVEL_DEFAULTS;
        loading.mover = game->options->mover;
    }
    char error[WEND_IO_ERROR_SIZE];
    wend_level *level =
        scene == FILE_SCENE
            ? wend_level_load(game->options->level, &loading, error, sizeof error)
            : wend_level_load_memory(playground[scene].text, playground[scene].size,
                                     playground[scene].name, &loading, error, sizeof error);
    if (!level)
        game_say(game, true, "%s", error);
    return level;
}

static cli_status begin(game *game, const cli_options *looks, area frame)
{
    game->query = wend_query_create(wend_level_world(game->level));
    if (!game->query)
        return cli_out_of_memory();
    cli_status status = view_open(&game->view, game->level, looks, frame);
    if (status == CLI_OK)
        hero_find(game);
    if (status == CLI_OK)
        status = view_refresh(&game->view);
    view_follow(&game->view, INFINITY);
    game->view.tracks_crowds = cli_has(game->options, CLI_SHOW);
    if (game->tool == TOOL_GO || game->tool == TOOL_SELECT)
        game->tool = view_has_crowd(&game->view) ? TOOL_SELECT : TOOL_GO;
    return status == CLI_OK ? view_record(&game->view) : status;
}

cli_status game_open(game *game, wend_level *level, const cli_options *options, area frame)
{
    *game =
        (struct game){.options = options, .scene = level ? FILE_SCENE : 0, .owns_level = !level};
    game->level = level ? level : load_scene(game, 0);
    if (!game->level)
        return cli_report(CLI_FAILED, "%s", game->message);
    cli_options looks = *options;
    if (!cli_has(options, CLI_SHOW))
        looks.overlays &= ~(uint32_t)CLI_SHOW_NAMES;
    return begin(game, &looks, frame);
}

void game_free(game *game)
{
    view_free(&game->view);
    cli_events_free(&game->events);
    wend_query_destroy(game->query);
    if (game->owns_level)
        wend_level_destroy(game->level);
}

void game_load(game *game, int scene)
{
    struct game next = {.options = game->options,
                        .scene = scene,
                        .owns_level = true,
                        .tool = game->tool,
                        .in_formation = game->in_formation};
    next.level = load_scene(game, scene);
    if (!next.level)
        return;
    // A 3D level opens in 3D by itself, and does not pass that on to a flat one.
    cli_options looks = {.overlays = game->view.overlays,
                         .in_3d = game->view.scenery.relief.exists ? game->options->in_3d
                                                                   : game->view.lens.in_3d};
    if (begin(&next, &looks, game->view.lens.frame) != CLI_OK) {
        game_free(&next);
        game_say(game, true, "%s could not be opened", game_scene_name(game, scene));
        return;
    }
    // Whoever keeps a picture of the old scenery must see that this is another.
    next.view.scenery.edition += game->view.scenery.edition;
    if (game->rivals[0])
        hero_set_mover(&next, RACE);
    game_free(game);
    *game = next;
}

void game_tell_order(const game *game, wend_vec target)
{
    if (!cli_has(game->options, CLI_JSON))
        return;
    fputs("{\"event\": \"order\", \"target\": ", stdout);
    cli_json_point(target);
    puts("}");
}

static void tell_event(game *game, const wend_event *event)
{
    static const char *const names[] = {
        "",          "arrived",       "blocked",      "fell_back",  "resumed", "link_entered",
        "link_left", "point_reached", "point_missed", "quarry_lost"};
    wend_agent_def def = WEND_AGENT_DEFAULTS;
    wend_agent_get_def(game->view.world, event->agent, &def);
    if (event->kind == WEND_EVENT_FELL_BACK)
        game_say(game, false, "%s was stuck, and handed the trip to path",
                 cli_mover_name(def.mover));
    if (event->kind == WEND_EVENT_BLOCKED && event->agent == game->hero)
        game_say(game, false,
                 "The target cannot be reached, so the agent went as near as it could");
    if (cli_has(game->options, CLI_JSON) && event->kind <= WEND_EVENT_QUARRY_LOST) {
        printf("{\"event\": \"%s\", \"mover\": \"%s\", \"position\": ", names[event->kind],
               cli_mover_name(def.mover));
        cli_json_point(event->position);
        puts("}");
    }
}

void game_step(game *game, double dt)
{
    wend_world *world = game->view.world;
    if (wend_level_play(game->level, game->time) != WEND_OK)
        game_say(game, true, "%s", wend_level_error(game->level));
    bool was_at_rest = wend_world_at_rest(world);
    cli_stopwatch watch = cli_stopwatch_start();
    wend_status status = wend_world_step(world, (float)dt);
    double micros = cli_stopwatch_micros(watch);
    if (status != WEND_OK) {
        game_say(game, true, "%s", wend_world_error(world));
        game->paused = true;
    }
    if (!was_at_rest)
        game->step_micros +=
            (micros - game->step_micros) * (game->paused || game->step_micros == 0 ? 1 : SMOOTHING);
    game->time += dt;
    game->last_busy = was_at_rest ? game->last_busy : game->time;

    if (cli_events_read(&game->events, world) != CLI_OK)
        return;
    cli_finish_manual_links(&game->events, world);
    for (int32_t i = 0; i < game->events.count; i++)
        tell_event(game, &game->events.items[i]);
}

bool game_is_at_rest(const game *game)
{
    return game->paused ||
           (game->time > game->last_busy + AFTERGLOW_SECONDS &&
            wend_level_script_done(game->level) && wend_world_at_rest(game->view.world));
}

static uint32_t ground_layers(game *game)
{
    wend_world *world = game->view.world;
    wend_world_info info = WEND_WORLD_INFO_DEFAULTS;
    if (game->measured != wend_world_revision(world) &&
        wend_world_measure(world, game->view.scenery.bare_profile, &info) == WEND_OK) {
        game->ground_layers = info.ground_layers;
        game->measured = wend_world_revision(world);
    }
    return game->ground_layers;
}

void game_focus(game *game, spot pixel)
{
    ray_hit hit;
    if (view_pick(&game->view, pixel, &hit))
        lens_focus(&game->view.lens, hit.point.height);
}

static bool pick_in_relief(game *game, spot pixel, wend_vec *point)
{
    wend_world *world = game->view.world;
    ray_hit hit, foot;
    if (!view_pick(&game->view, pixel, &hit))
        return false;
    wend_bake_options bake = WEND_BAKE_DEFAULTS;
    wend_world_get_bake_options(world, &bake);
    double away =
        fmax(CLEAR_OF_WALL * hero_def(game).radius, game->view.scenery.relief.headroom / 100);
    ray down = {perch_along(hit.point, hit.normal, away), {{0, 0}, -1}, false};
    bool is_wall = hit.normal.height < cos((double)bake.slope) &&
                   relief_cast(&game->view.scenery.relief, down, &foot);
    *point = perch_in_world(world, is_wall ? foot.point : hit.point);
    return true;
}

bool game_pick(game *game, spot pixel, wend_vec *point)
{
    const view *seen = &game->view;
    if (seen->scenery.relief.exists)
        return pick_in_relief(game, pixel, point);
    wend_camera camera = lens_camera(&seen->lens, seen->world);
    wend_hit hit;
    if (!wend_pick(seen->world, &camera, spot_as_floats(spot_minus(pixel, seen->lens.frame.low)),
                   ground_layers(game), &hit))
        return false;
    *point = hit.point;
    return true;
}
