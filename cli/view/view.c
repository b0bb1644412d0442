#include "view/view.h"

#include <string.h>

// Radians: where the orbit starts.
#define FIRST_YAW (-0.3)
#define FIRST_PITCH 0.85
#define TOWER_PITCH 0.55

#define FIT_DIRECTIONS 96
#define GOLDEN_ANGLE 2.399963229728653

// A trail keeps a point for each this share of the level's diagonal, and this many at most.
#define TRAIL_STEP 0.0005
#define MOST_TRAIL_POINTS 8000

cli_status view_open(view *view, wend_level *level, const cli_options *options, area frame)
{
    *view = (struct view){
        .level = level,
        .world = wend_level_world(level),
        .overlays = options->overlays,
        .cutaway = {.height = cli_has(options, CLI_CUT) ? options->cut : INFINITY,
                    .follows = !cli_has(options, CLI_CUT)},
        .tracks_crowds = cli_has(options, CLI_SHOW),
        .seen_by = {.agent = wend_level_agent(level, 0),
                    .profile = wend_level_profile(level),
                    .avoid = WEND_ALL_LAYERS,
                    .height = wend_level_height(level)},
        .lens = {.in_3d = options->in_3d, .frame = frame, .yaw = FIRST_YAW, .pitch = FIRST_PITCH}};
    cli_status status = view_refresh(view);
    const relief *solid = &view->scenery.relief;
    view->lens.in_3d |= solid->exists && !cli_has(options, CLI_VIEW);
    if (solid->exists && solid->whole.top - solid->whole.bottom >
                             spot_distance(solid->whole.ground.low, solid->whole.ground.high))
        view->lens.pitch = TOWER_PITCH;
    // A grid's first row is its top one, and from above the z of a right-handed world runs down.
    wend_camera camera = WEND_CAMERA_DEFAULTS;
    bool left_handed = wend_level_camera(level, &camera) && camera.flags & WEND_CAMERA_LEFT_HANDED;
    view->lens.flipped = view->scenery.has_grid || wend_level_y_down(level) ||
                         (wend_world_up(view->world) == WEND_UP_Y) != left_handed;
    view_fit(view);
    view_follow(view, INFINITY);
    return status == CLI_OK ? view_record(view) : status;
}

// A level seldom fills the corners of its bounds, so this fits the points that stand out furthest.
static void fit_relief(view *view)
{
    const scenery *all = &view->scenery;
    const vertex_list *lists[] = {&all->relief.triangles, &all->relief.props};
    perch_list outermost = {0};
    for (int i = 0; i < FIT_DIRECTIONS; i++) {
        // Fibonacci's spiral spreads them evenly.
        double rise = 1 - (2 * i + 1.0) / FIT_DIRECTIONS, most = -INFINITY;
        spot way = spot_along((spot){0, 0}, spot_at_angle(i * GOLDEN_ANGLE), sqrt(1 - rise * rise));
        list_push(&outermost, (perch){all->bounds.low, all->lowest});
        for (size_t list = 0; list < 2; list++) {
            for (size_t k = 0; k < lists[list]->count; k++) {
                const vertex *corner = &lists[list]->items[k];
                double ahead = corner->x * way.x + corner->y * way.y + corner->height * rise;
                if (ahead > most) {
                    most = ahead;
                    list_last(&outermost) = vertex_perch(*corner);
                }
            }
        }
    }
    lens_fit_points(&view->lens, &outermost, (all->lowest + all->highest) / 2);
    list_free(&outermost);
}

void view_fit(view *view)
{
    const scenery *all = &view->scenery;
    if (all->relief.exists) {
        fit_relief(view);
        return;
    }
    // What is switched off may be ground that is still to come.
    area bounds = all->bounds;
    for (size_t i = 0; i < all->decals.count; i++) {
        const decal *flat = &all->decals.items[i];
        if (flat->off)
            bounds = area_include(area_include(bounds, flat->bounds.low), flat->bounds.high);
    }
    lens_fit(&view->lens, bounds, all->lowest, all->highest - all->lowest + all->wall_height);
}

void view_free(view *view)
{
    for (size_t i = 0; i < view->trails.count; i++)
        list_free(&view->trails.items[i].points);
    list_free(&view->trails);
    list_free(&view->groups);
    list_free(&view->paths);
    list_free(&view->path_points);
    cli_roster_free(&view->roster);
    scenery_free(&view->scenery);
}

static void extend_trail(perch_list *points, perch at, double step)
{
    if (points->count > 0 && spot_distance(list_last(points).at, at.at) < step)
        return;
    if (points->count >= MOST_TRAIL_POINTS) {
        points->count /= 2;
        for (size_t i = 0; i < points->count; i++)
            points->items[i] = points->items[2 * i + perch_is_gap(points->items[2 * i + 1])];
    }
    list_push(points, at);
}

static void record_trail(trail *own, const wend_agent_info *agent, perch at, double step)
{
    double walked = agent->travelled - own->travelled;
    if (own->points.count > 0 &&
        spot_distance(own->position.at, at.at) > walked + agent->radius + step) {
        list_push(&own->points, own->position);
        list_push(&own->points, (perch){{NAN, NAN}, NAN});
    }
    own->position = at;
    own->travelled = agent->travelled;
    extend_trail(&own->points, at, agent->radius > 0 ? fmin(step, agent->radius / 2) : step);
}

// The first groups get the colours that differ most.
static color color_of_group(view *view, const char *name)
{
    size_t i = 0;
    while (i < view->groups.count && strcmp(view->groups.items[i], name) != 0)
        i++;
    if (i == view->groups.count)
        list_push(&view->groups, name);
    return color_in_crowd(2 * i + i / (CROWD_COLORS / 2) % 2);
}

static void begin_trail(view *view, size_t index)
{
    trail *own = &view->trails.items[index];
    wend_agent_id id = view->roster.agents[index].id;
    const char *group = wend_level_agent(view->level, (int32_t)index) == id
                            ? wend_level_agent_group(view->level, (int32_t)index)
                            : NULL;
    list_free(&own->points);
    *own = (trail){.agent = id,
                   .target = {INFINITY, INFINITY},
                   .crowd_ink = group ? color_of_group(view, group) : COLOR_BYSTANDER,
                   .in_group = group != NULL};
}

// One that is in no group takes the colour of the direction that it is sent in.
static void note_order(trail *own, spot at, spot target)
{
    if (own->in_group || spot_distance(own->target, target) <= spot_distance(at, target) / 2)
        return;
    own->target = target;
    double turns = atan2(target.y - at.y, target.x - at.x) / FULL_TURN;
    own->crowd_ink = color_in_crowd((size_t)lround((turns + 1) * CROWD_COLORS));
}

cli_status view_record(view *view)
{
    cli_status status = cli_roster_read(&view->roster, view->world);
    double step = TRAIL_STEP * spot_distance(view->scenery.bounds.low, view->scenery.bounds.high);
    size_t count = status == CLI_OK ? (size_t)view->roster.count : 0, selected = 0;
    for (size_t i = 0; i < count; i++) {
        const wend_agent_info *agent = &view->roster.agents[i];
        if (i == view->trails.count)
            list_push(&view->trails, (trail){0});
        trail *own = &view->trails.items[i];
        if (own->agent != agent->id)
            begin_trail(view, i);
        perch at = perch_of(view->world, agent->position);
        if (agent->state == WEND_MOVING)
            note_order(own, at.at, spot_of(view->world, agent->target));
        if (view_tracks(view, i))
            record_trail(own, agent, at, step);
        else
            own->points.count = 0;
        selected += own->selected;
    }
    for (size_t i = count; i < view->trails.count; i++)
        view->trails.items[i].selected = false;
    view->selected_count = selected;
    return status;
}

cli_status view_refresh(view *view)
{
    viewpoint *seen_by = &view->seen_by;
    wend_agent_def def = WEND_AGENT_DEFAULTS;
    if (seen_by->agent && wend_agent_get_def(view->world, seen_by->agent, &def) == WEND_OK) {
        seen_by->avoid = def.avoid;
        seen_by->radius = def.radius;
    }
    seen_by->wants_mesh = view_shows(view, CLI_SHOW_MESH);
    seen_by->wants_reach = view_shows(view, CLI_SHOW_REACH) && seen_by->agent;
    if (scenery_update(&view->scenery, view->level, *seen_by))
        return CLI_OK;
    return cli_report(CLI_FAILED, "%s", wend_world_error(view->world));
}

void view_follow(view *view, double seconds)
{
    if (wend_exists(view->world, view->seen_by.agent))
        cutaway_follow(&view->cutaway, &view->scenery.relief, &view->lens,
                       perch_of(view->world, wend_agent_position(view->world, view->seen_by.agent)),
                       seconds);
}

void view_add_path(view *view, const cli_answer *answer)
{
    const wend_path *path = &answer->path;
    if (path->count == 0)
        return;
    list_push(&view->paths, (shown_path){view->path_points.count, (size_t)path->count,
                                         perch_of(view->world, answer->trip.to),
                                         path->status == WEND_PATH_COMPLETE});
    for (int32_t i = 0; i < path->count; i++)
        list_push(&view->path_points, (waypoint){spot_of(view->world, path->points[i]),
                                                 height_of(view->world, path->points[i]),
                                                 i > 0 && cli_link_at(answer, i - 1)});
}

color view_agent_color(const view *view, size_t index)
{
    if (view_has_crowd(view) && !view->names_movers)
        return view->trails.items[index].crowd_ink;
    wend_agent_def def = WEND_AGENT_DEFAULTS;
    wend_agent_get_def(view->world, view->roster.agents[index].id, &def);
    return color_of_mover(def.mover);
}
