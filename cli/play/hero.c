// The agent that takes the user's orders, and its rivals in a race.
#include "play/game.h"
#include "stopwatch.h"

// Metres: an agent of this radius fits a grid's narrowest corridor.
#define GRID_RADIUS 0.4

// In a 3D level, a person's build.
#define HEIGHT_IN_RADII 5

// An added agent crosses the level in about this many seconds, unless that is a crawl.
#define CROSSING_SECONDS 20
#define LEAST_SPEED_IN_RADII 10

#define MOST_HALVINGS 12

// Pixels: a click this near to an agent is on it.
#define AGENT_PIXELS 7

// A quarter of the room that the level has for each of its corners.
static double suitable_radius(const game *game)
{
    const scenery *all = &game->view.scenery;
    wend_world_info info = WEND_WORLD_INFO_DEFAULTS;
    if (all->relief.exists)
        return all->relief.headroom / HEIGHT_IN_RADII;
    if (all->has_grid || wend_level_y_down(game->level) ||
        wend_world_measure(game->view.world, 0, &info) != WEND_OK)
        return GRID_RADIUS * wend_world_unit(game->view.world);
    double radius = fmin(sqrt(info.walkable_area / fmax(info.mesh_vertex_count, 1)) / 4,
                         spot_distance(all->bounds.low, all->bounds.high) / 100);
    double digit = pow(10, floor(log10(fmax(radius, 1e-6))));
    return round(radius / digit) * digit;
}

static wend_agent_id add_suitable_agent(game *game)
{
    wend_agent_def def = WEND_AGENT_DEFAULTS;
    wend_path_options fit = WEND_PATH_DEFAULTS;
    fit.profile = wend_level_profile(game->level);
    fit.radius = (float)suitable_radius(game);
    for (int i = 0; i < MOST_HALVINGS && !start_find(game, &fit, &def.position); i++)
        fit.radius /= 2;
    def.radius = fit.radius;
    def.height = wend_level_height(game->level);
    area bounds = game->view.scenery.bounds;
    def.speed = (float)fmax(LEAST_SPEED_IN_RADII * def.radius,
                            round(spot_distance(bounds.low, bounds.high) / CROSSING_SECONDS));
    def.stop_distance = def.radius / 10;
    def.steer_look_ahead = 12 * def.radius;
    def.detour_min_offset = def.detour_widen = def.radius;
    if (game->options->mover != WEND_MOVER_FROM_FILE)
        def.mover = game->options->mover;
    wend_agent_id added = wend_agent_add(game->view.world, &def);
    if (!added)
        game_say(game, true, "%s", wend_world_error(game->view.world));
    return added;
}

void hero_find(game *game)
{
    game->hero = wend_level_agent(game->level, 0);
    if (!game->hero)
        game->hero = add_suitable_agent(game);
    game->view.seen_by.agent = game->hero;
}

wend_agent_def hero_def(const game *game)
{
    wend_agent_def def = WEND_AGENT_DEFAULTS;
    if (!game->hero || wend_agent_get_def(game->view.world, game->hero, &def) != WEND_OK)
        def.radius = def.speed = 0;
    return def;
}

static wend_agent_id runner(const game *game, int index)
{
    return index == 0 ? game->hero : game->rivals[index - 1];
}

// Rivals start on the hero's very spot, so they walk through everyone.
static wend_agent_def as_runner(wend_agent_def def, int index)
{
    def.mover = index;
    if (index > 0)
        def.crowd_layers = def.crowd_avoid = 0;
    return def;
}

// Each keeps its own mover and heading.
static void apply(game *game, wend_agent_def def)
{
    for (int i = 0; i < 3 && runner(game, i); i++) {
        def = game->rivals[0] ? as_runner(def, i) : def;
        def.heading = wend_agent_heading(game->view.world, runner(game, i));
        if (wend_agent_set_def(game->view.world, runner(game, i), &def) != WEND_OK)
            game_say(game, true, "%s", wend_world_error(game->view.world));
    }
}

// In a 3D level a click on its body lands on the floor behind it, so it is found on the screen.
static bool is_clicked(const game *game, const wend_agent_info *agent, spot pixel, spot at)
{
    const view *seen = &game->view;
    perch foot = perch_of(seen->world, agent->position);
    if (!seen->scenery.relief.exists)
        return spot_distance(foot.at, at) < fmax(agent->radius, AGENT_PIXELS / seen->lens.zoom);
    return view_is_on_body(seen, agent, pixel, AGENT_PIXELS) && view_sees(seen, foot);
}

static bool choose_agent_at(game *game, spot pixel, spot at)
{
    const view *seen = &game->view;
    for (int32_t i = 0; i < seen->roster.count && !game->rivals[0]; i++) {
        const wend_agent_info *other = &seen->roster.agents[i];
        if (other->id != game->hero && is_clicked(game, other, pixel, at)) {
            game->view.seen_by.agent = game->hero = other->id;
            view_follow(&game->view, INFINITY);
            game_say(game, false, "This agent takes the orders now");
            return true;
        }
    }
    return false;
}

static void line_up(game *game)
{
    wend_agent_def def = hero_def(game);
    for (int i = 1; i < 3 && runner(game, i); i++) {
        def = as_runner(def, i);
        wend_agent_stop(game->view.world, runner(game, i));
        wend_agent_teleport(game->view.world, runner(game, i), def.position);
        wend_agent_set_def(game->view.world, runner(game, i), &def);
    }
    for (size_t i = 0; i < game->view.trails.count; i++) {
        trail *old = &game->view.trails.items[i];
        if (old->agent == game->hero || old->agent == game->rivals[0] ||
            old->agent == game->rivals[1])
            old->points.count = 0;
    }
}

// An agent plans inside the step, so the same question is asked again to time it alone.
static void time_query(game *game, wend_vec target)
{
    wend_world *world = game->view.world;
    wend_agent_def def = hero_def(game);
    wend_path_options options = WEND_PATH_DEFAULTS;
    wend_cost costs[WEND_MAX_COSTS];
    options.costs = costs;
    options.cost_count =
        wend_agent_get_costs(world, game->hero, costs, WEND_MAX_COSTS, sizeof *costs);
    options.link_layers = def.link_layers;
    options.radius = def.radius;
    options.profile = wend_profile_add(world, def.avoid, def.height);
    wend_world_prepare(world, options.profile);
    cli_stopwatch watch = cli_stopwatch_start();
    wend_find_path(game->query, def.position, target, &options);
    game->query_micros = cli_stopwatch_micros(watch);
    wend_profile_remove(world, options.profile);
}

void hero_send(game *game, spot pixel, bool fresh)
{
    wend_vec target;
    if (!game->hero || !game_pick(game, pixel, &target) ||
        (fresh && choose_agent_at(game, pixel, spot_of(game->view.world, target))))
        return;
    if (fresh)
        line_up(game);
    time_query(game, target);
    for (int i = 0; i < 3 && runner(game, i); i++)
        wend_agent_go_to(game->view.world, runner(game, i), target);
    game_tell_order(game, target);
}

void hero_set_mover(game *game, int32_t mover)
{
    wend_agent_def def = hero_def(game);
    for (int i = 0; i < 2 && game->hero; i++) {
        if (game->rivals[i])
            wend_agent_remove(game->view.world, game->rivals[i]);
        wend_agent_def rival = as_runner(def, i + 1);
        game->rivals[i] = mover == RACE ? wend_agent_add(game->view.world, &rival) : 0;
    }
    game->view.names_movers = mover == RACE;
    def.mover = mover == RACE ? WEND_MOVER_PATH : mover;
    apply(game, def);
}

// The next round number up or down, or 0 below `least`.
static float next_round(double value, int direction, double least)
{
    static const double steps[] = {0.8, 1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 7, 8, 10, 12};
    if (value < least * 0.99)
        return direction > 0 ? (float)least : 0;
    double decade = pow(10, floor(log10(value))), next = 0;
    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++) {
        double step = steps[i] * decade;
        if (direction > 0 ? next <= value * 1.001 : step < value * 0.999)
            next = step;
    }
    return next < least * 0.99 ? 0 : (float)next;
}

static double least_length(const game *game)
{
    area bounds = game->view.scenery.bounds;
    double least =
        fmin(wend_world_unit(game->view.world) / 10, spot_distance(bounds.low, bounds.high) / 200);
    return pow(10, floor(log10(least) + 0.01));
}

void hero_change_radius(game *game, int direction)
{
    wend_agent_def def = hero_def(game);
    wend_path_options options = WEND_PATH_DEFAULTS;
    def.radius = options.radius = next_round(def.radius, direction, least_length(game));
    options.profile = game->hero ? wend_profile_add(game->view.world, def.avoid, def.height) : 0;
    wend_place room;
    if (wend_nearest_point(game->query, def.position, &options, &room))
        apply(game, def);
    else
        game_say(game, true, "An agent of radius %g fits nowhere here", (double)def.radius);
    wend_profile_remove(game->view.world, options.profile);
}

void hero_change_speed(game *game, int direction)
{
    wend_agent_def def = hero_def(game);
    double least = least_length(game);
    def.speed = (float)fmax(next_round(def.speed, direction, least), least);
    apply(game, def);
}

void hero_switch_layer(game *game, int32_t layer)
{
    wend_agent_def def = hero_def(game);
    def.avoid ^= 1U << layer;
    apply(game, def);
}
