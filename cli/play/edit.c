// Placing, dragging, turning, switching and erasing obstacles, and saving the scene.
#include <string.h>
#include <unistd.h>

#include "play/game.h"

// Pixels: how near a click must come to an obstacle, and about how big a new one is.
#define GRAB_PIXELS 5
#define NEW_PIXELS 50

#define STEPS_PER_TURN 72

#define HEIGHT_SAMPLES 12
#define HEIGHT_SAMPLES_IN_RELIEF 200

// As a share of the headroom: how far the search goes into what a 3D level shows.
#define UNDER_SURFACE 0.02

#define MOST_HITS 16
#define MOST_NAMES_TRIED 10000

static const solid *find_solid(const scenery *all, wend_id id)
{
    for (size_t i = 0; i < all->solids.count; i++) {
        if (all->solids.items[i].id == id)
            return &all->solids.items[i];
    }
    return NULL;
}

// To the library most obstacles are endlessly tall. So this asks what the line of sight is in, at
// falling heights, and takes the first that is shown that high.
static void grab(game *game, spot pixel)
{
    const view *seen = &game->view;
    const scenery *all = &seen->scenery;
    wend_cast_options options = WEND_CAST_DEFAULTS;
    options.radius = (float)(GRAB_PIXELS / seen->lens.zoom);
    double bottom = all->lowest,
           top =
               fmin(all->solids.count ? list_last(&all->solids).top : bottom, seen->cutaway.height);
    int samples = all->relief.exists ? HEIGHT_SAMPLES_IN_RELIEF : HEIGHT_SAMPLES;
    ray_hit shown;
    if (view_pick(seen, pixel, &shown))
        bottom = shown.point.height - UNDER_SURFACE * all->relief.headroom;
    double step = fmax(top - bottom, 0) / samples;
    options.height = (float)step;
    for (int sample = samples; sample >= 0 && !game->held; sample--) {
        game->held_height = bottom + step * sample;
        game->held_at = lens_ground_at(&seen->lens, pixel, game->held_height);
        wend_hit hits[MOST_HITS];
        int32_t count =
            wend_overlap(game->query, spot_in_world(seen->world, game->held_at, game->held_height),
                         &options, hits, MOST_HITS, sizeof *hits);
        for (int32_t i = 0; i < count && i < MOST_HITS && !game->held; i++) {
            const solid *found = find_solid(all, hits[i].object);
            if (found && found->top >= game->held_height - step / 100) {
                game->held = found->id;
                game->pivot = area_centre(found->bounds);
            }
        }
    }
}

// A power of two, so that what is placed has short numbers in the saved scene.
static double new_size(const game *game)
{
    double size = NEW_PIXELS / game->view.lens.zoom;
    const relief *level = &game->view.scenery.relief;
    return exp2(level->exists ? fmin(round(log2(size)), floor(log2(level->headroom / 2)))
                              : round(log2(size)));
}

static spot snapped(spot point, double step)
{
    return (spot){round(point.x / step) * step, round(point.y / step) * step};
}

// An obstacle that cannot be edited is let go.
static void note_edit(game *game, bool done)
{
    game->edited |= done;
    if (!done) {
        game->held = 0;
        game_say(game, true, "%s", wend_level_error(game->level));
    }
}

// In a 3D level it is a solid, which stands on the one floor.
static wend_shape new_shape(const game *game, wend_vec2 centre, float size)
{
    const wend_world *world = game->view.world;
    if (!game->view.scenery.relief.exists)
        return game->tool == TOOL_BOX ? wend_box(centre, (wend_vec2){size, size}, 0)
                                      : wend_circle(centre, size / 2);
    wend_vec middle = wend_world_point(
        world, centre, floorf((float)game->held_height * 64 / size) * size / 64 + size / 2);
    return game->tool == TOOL_BOX ? wend_box3(middle, (wend_vec){size, size, size}, 0)
                                  : wend_sphere(middle, size / 2);
}

static void place(game *game, spot pixel)
{
    wend_vec point;
    if (!game_pick(game, pixel, &point))
        return;
    float size = (float)new_size(game);
    game->held_height = height_of(game->view.world, point);
    game->held_at = spot_of(game->view.world, point);
    wend_vec2 centre = spot_as_floats(snapped(game->held_at, size / 16));
    game->held =
        wend_level_add_obstacle(game->level, new_shape(game, centre, size), WEND_OBSTACLE_LAYER);
    note_edit(game, game->held != 0);
}

// As a game would, so it is no edit to save.
static void switch_object(game *game, wend_id id)
{
    wend_world *world = game->view.world;
    if (id && wend_set_enabled(world, id, !wend_is_enabled(world, id)) != WEND_OK)
        game_say(game, true, "%s", wend_world_error(world));
}

void edit_press(game *game, spot pixel)
{
    game->held = 0;
    game->turn_steps = 0;
    // After a slow frame, an earlier click may not have been painted yet.
    if (view_refresh(&game->view) != CLI_OK)
        return;
    if (game->tool == TOOL_BOX || game->tool == TOOL_CIRCLE) {
        place(game, pixel);
        return;
    }
    grab(game, pixel);
    if (game->tool == TOOL_SWITCH)
        switch_object(game, game->held ? game->held : view_decal_at(&game->view, pixel));
    else if (game->tool == TOOL_ERASE && game->held)
        note_edit(game, wend_level_remove_obstacle(game->level, game->held) == WEND_OK);
    else
        return;
    game->held = 0;
}

static void turn_toward(game *game, spot at)
{
    spot first = spot_minus(game->held_at, game->pivot), now = spot_minus(at, game->pivot);
    double angle = atan2(spot_side((spot){0, 0}, first, now), spot_dot(first, now));
    int steps = (int)round(angle / FULL_TURN * STEPS_PER_TURN);
    float more = (float)((steps - game->turn_steps) * FULL_TURN / STEPS_PER_TURN);
    if (steps != game->turn_steps)
        note_edit(game, wend_level_turn_obstacle(game->level, game->held, more) == WEND_OK);
    game->turn_steps = steps;
}

static void drag_to(game *game, spot at)
{
    spot shift = snapped(spot_minus(at, game->held_at), new_size(game) / 16);
    if (shift.x != 0 || shift.y != 0)
        note_edit(game, wend_level_move_obstacle(game->level, game->held, spot_as_floats(shift)));
    game->held_at = spot_along(game->held_at, shift, 1);
}

void edit_drag(game *game, spot pixel)
{
    if (game->held)
        (game->tool == TOOL_TURN ? turn_toward : drag_to)(
            game, lens_ground_at(&game->view.lens, pixel, game->held_height));
}

// A scene file saves to a new file beside it, and anything else to one in the present folder.
static bool choose_save_path(game *game)
{
    bool is_scene_file =
        game->scene == FILE_SCENE && strcmp(wend_level_format(game->level), "scene") == 0;
    const char *name = game_scene_name(game, game->scene), *dot = strrchr(name, '.');
    const char *start = is_scene_file ? game->options->level : name;
    int length = (int)((dot ? dot : name + strlen(name)) - start);
    for (int number = 1; number <= MOST_NAMES_TRIED; number++) {
        int needed = snprintf(game->save_path, sizeof game->save_path, "%.*s-%d.json", length,
                              start, number);
        if (needed < (int)sizeof game->save_path && access(game->save_path, F_OK) != 0)
            return true;
    }
    game->save_path[0] = '\0';
    return false;
}

void edit_save(game *game)
{
    const char *path = game->options->output;
    if (!path && !game->save_path[0] && !choose_save_path(game)) {
        game_say(game, true, "No file name is free. Give one with -o");
        return;
    }
    path = path ? path : game->save_path;
    if (wend_level_save(game->level, path) == WEND_OK) {
        game->edited = false;
        game_say(game, false, "Saved %s", path);
    } else {
        game_say(game, true, "%s", wend_level_error(game->level));
    }
}
