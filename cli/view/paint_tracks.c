// What shows why an agent goes as it does: trails, routes, feelers and legs.
#include "view/view.h"

// With more agents or paths than this, lines are drawn thinner.
#define FEW 8

// Each of `detour`'s tries is two legs to either side. Past this many, some are left out.
#define LEGS_PER_TRY 4
#define MOST_TRIES 14

typedef struct tracker {
    const view *view;
    canvas *canvas;
    size_t legs_left, tries_per_shown;
} tracker;

static void count_leg(void *context, const wend_draw_item *line)
{
    (void)line;
    ((tracker *)context)->legs_left++;
}

static void paint_arrow_head(canvas *canvas, spot from, spot to, double height)
{
    spot back = spot_toward(to, from), across = {back.y, -back.x};
    double head = spot_distance(from, to) / 3;
    spot base = spot_along(to, back, head);
    const spot corners[] = {spot_along(base, across, head / 2), to,
                            spot_along(base, across, -head / 2)};
    canvas_ring(canvas, corners, 3, height);
    canvas_fill_and_stroke(canvas, COLOR_NORMAL, COLOR_NORMAL, 1);
}

static void paint_probe(void *context, const wend_draw_item *line)
{
    tracker *self = context;
    // Counted from the end, since the last try is the one that was taken.
    if (line->part == WEND_DRAW_LEGS &&
        --self->legs_left / LEGS_PER_TRY % self->tries_per_shown != 0)
        return;
    const wend_world *world = self->view->world;
    spot from = spot_of(world, line->points[0]), to = spot_of(world, line->points[1]);
    double height = height_of(world, line->points[0]);
    canvas_slope(self->canvas, from, height, to, height_of(world, line->points[1]));
    if (line->part == WEND_DRAW_LEGS)
        canvas_stroke(self->canvas,
                      color_faded(line->color >> 24 ? COLOR_LEFT_LEG : COLOR_RIGHT_LEG,
                                  self->tries_per_shown > 1 ? 0.55 : 1),
                      1.2);
    else
        canvas_stroke(self->canvas, line->part == WEND_DRAW_NORMALS ? COLOR_NORMAL : COLOR_FEELER,
                      2);
    if (line->part == WEND_DRAW_NORMALS && canvas_shows(self->canvas, to, height))
        paint_arrow_head(self->canvas, from, to, height);
}

static void paint_probes(const view *view, canvas *canvas)
{
    tracker self = {.view = view, .canvas = canvas};
    wend_draw_def def = {sizeof def, 0, view->scenery.bare_profile, 0, count_leg, NULL, &self};
    if (view_shows(view, CLI_SHOW_LEGS))
        def.parts |= WEND_DRAW_LEGS;
    wend_world_draw(view->world, &def);
    self.tries_per_shown = self.legs_left / LEGS_PER_TRY / MOST_TRIES + 1;

    def.line = paint_probe;
    if (view_shows(view, CLI_SHOW_FEELER))
        def.parts |= WEND_DRAW_FEELERS | WEND_DRAW_NORMALS;
    wend_world_draw(view->world, &def);
}

static void paint_marker(canvas *canvas, spot at, double height, double radius, color ink)
{
    radius = fmax(radius * 0.8, 6 * canvas_pixel_size(canvas, at, height));
    cairo_save(canvas->cr);
    canvas_clip_to_sight(canvas, at, radius, height, height);
    canvas_circle(canvas, at, radius, height);
    canvas_fill_and_stroke(canvas, color_faded(ink, 0.15), ink, 1.8);
    canvas_circle(canvas, at, radius / 4, height);
    canvas_fill(canvas, ink);
    cairo_restore(canvas->cr);
}

static void trace_step(canvas *canvas, perch from, perch to, bool starts)
{
    if (starts)
        canvas_slope(canvas, from.at, from.height, to.at, to.height);
    else
        canvas_slope_on(canvas, from, to);
}

// Adds the stretches of a way that are walked, and leaves out the spans of its links.
static void trace_walked(canvas *canvas, const waypoint *points, size_t count)
{
    for (size_t i = 1; i < count; i++) {
        perch from = {points[i - 1].at, points[i - 1].height},
              to = {points[i].at, points[i].height};
        if (!points[i].by_link)
            trace_step(canvas, from, to, i == 1 || points[i - 1].by_link);
    }
}

static void paint_spans(canvas *canvas, const waypoint *points, size_t count, color ink,
                        double width)
{
    for (size_t i = 1; i < count; i++) {
        if (points[i].by_link)
            canvas_slope(canvas, points[i - 1].at, points[i - 1].height, points[i].at,
                         points[i].height);
    }
    canvas_dash(canvas, ink, 1.6 * width, 0, 8);
}

static bool is_painted(const view *view, const canvas *canvas, size_t index)
{
    return !canvas->shows_hidden || view_sees_through(view, index);
}

typedef struct route_reader {
    const view *view;
    canvas *canvas;
    wend_agent_id agent;
    int32_t place; // In the roster, whose order the routes come in.
    LIST(waypoint) points;
} route_reader;

// `steer` has no route but the straight line to its target.
static bool has_route(route_reader *self)
{
    const cli_roster *roster = &self->view->roster;
    while (self->place < roster->count && roster->agents[self->place].id != self->agent)
        self->place++;
    wend_agent_def def = WEND_AGENT_DEFAULTS;
    wend_agent_get_def(self->view->world, self->agent, &def);
    return self->place < roster->count && view_tracks(self->view, (size_t)self->place) &&
           is_painted(self->view, self->canvas, (size_t)self->place) &&
           (def.mover != WEND_MOVER_STEER ||
            roster->agents[self->place].flags & WEND_AGENT_FELL_BACK);
}

// From the far end, so that the dashes stand still as the agent walks.
static void reverse(waypoint *points, size_t count)
{
    for (size_t i = 1; i < count; i++)
        points[i - 1].by_link = points[i].by_link;
    for (size_t i = 0; i < count / 2; i++) {
        waypoint kept = points[i];
        points[i] = points[count - 1 - i];
        points[count - 1 - i] = kept;
    }
}

static void paint_route(route_reader *self)
{
    waypoint *points = self->points.items;
    size_t count = self->points.count;
    self->points.count = 0;
    if (!count || !has_route(self))
        return;
    color ink = view_agent_color(self->view, (size_t)self->place);
    double width = self->view->roster.count > FEW ? 1 : 2.2;
    reverse(points, count);
    trace_walked(self->canvas, points, count);
    canvas_dash(self->canvas, ink, width, 5, 6);
    paint_spans(self->canvas, points, count, ink, width);
}

static void take_route_line(void *context, const wend_draw_item *line)
{
    route_reader *self = context;
    bool is_first = line->object != self->agent;
    if (is_first)
        paint_route(self);
    self->agent = line->object;
    for (int i = !is_first; i < 2; i++)
        list_push(&self->points, (waypoint){spot_of(self->view->world, line->points[i]),
                                            height_of(self->view->world, line->points[i]),
                                            i > 0 && line->flags & WEND_DRAW_ON_LINK});
}

static void paint_routes(const view *view, canvas *canvas)
{
    route_reader self = {.view = view, .canvas = canvas};
    wend_draw_def def = {
        sizeof def, WEND_DRAW_ROUTES, view->scenery.bare_profile, 0, take_route_line, NULL, &self};
    wend_world_draw(view->world, &def);
    paint_route(&self);
    list_free(&self.points);
}

static void paint_trail(const view *view, canvas *canvas, size_t index)
{
    const perch_list *walked = &view->trails.items[index].points;
    if (walked->count == 0 || !is_painted(view, canvas, index))
        return;
    for (size_t i = 1; i < walked->count; i++) {
        if (!perch_is_gap(walked->items[i - 1]) && !perch_is_gap(walked->items[i]))
            trace_step(canvas, walked->items[i - 1], walked->items[i],
                       i == 1 || perch_is_gap(walked->items[i - 2]));
    }
    trace_step(canvas, list_last(walked),
               perch_of(view->world, view->roster.agents[index].position), true);
    canvas_stroke(canvas, color_faded(view_agent_color(view, index), 0.55),
                  view->roster.count > FEW ? 1.2 : 2.6);
}

static void paint_path(const view *view, canvas *canvas, const shown_path *path)
{
    const waypoint *points = view->path_points.items + path->first;
    double radius = view->seen_by.radius;
    bool few = view->paths.count <= FEW;
    if (few && !view->lens.in_3d) {
        trace_walked(canvas, points, path->count);
        canvas_stroke(canvas, color_faded(COLOR_PATH, 0.16), 2 * radius * view->lens.zoom);
    }
    color ink = color_faded(COLOR_PATH, few ? 1 : 0.4);
    trace_walked(canvas, points, path->count);
    canvas_stroke(canvas, ink, few ? 2.4 : 1);
    paint_spans(canvas, points, path->count, ink, few ? 2.4 : 1);
    if (!few)
        return;
    radius = fmax(radius, 5 * canvas_pixel_size(canvas, points->at, points->height));
    cairo_save(canvas->cr);
    canvas_clip_to_sight(canvas, points->at, radius, points->height, points->height);
    canvas_circle(canvas, points->at, radius, points->height);
    canvas_fill_and_stroke(canvas, COLOR_PATH, COLOR_WHITE, 1.5);
    cairo_restore(canvas->cr);
}

void paint_tracks(const view *view, canvas *canvas)
{
    if (view_tracks_all(view) && !canvas->shows_hidden)
        paint_probes(view, canvas);
    for (size_t i = 0; view_shows(view, CLI_SHOW_TRAIL) && i < (size_t)view->roster.count; i++)
        paint_trail(view, canvas, i);
    if (view_shows(view, CLI_SHOW_PATH) && (view_tracks_all(view) || view->selected_count > 0))
        paint_routes(view, canvas);
    for (size_t i = 0; i < view->paths.count; i++)
        paint_path(view, canvas, &view->paths.items[i]);
}

// A crowd's targets are shown only for those that are selected or blocked, and as dots.
static void paint_target(const view *view, canvas *canvas, size_t index)
{
    const wend_agent_info *agent = &view->roster.agents[index];
    bool blocked = agent->state == WEND_BLOCKED;
    if ((!blocked && agent->state != WEND_MOVING) || !is_painted(view, canvas, index))
        return;
    spot at = spot_of(view->world, agent->target);
    double height = height_of(view->world, agent->target);
    color ink = blocked ? COLOR_WARNING : view_agent_color(view, index);
    if (view_tracks(view, index)) {
        paint_marker(canvas, at, height, agent->radius, ink);
    } else if ((blocked || view->trails.items[index].selected) &&
               canvas_shows(canvas, at, height)) {
        canvas_circle(canvas, at, 2 * canvas_pixel_size(canvas, at, height), height);
        canvas_fill(canvas, blocked ? ink : COLOR_SELECTED);
    }
}

void paint_markers(const view *view, canvas *canvas)
{
    for (size_t i = 0; i < (size_t)view->roster.count; i++)
        paint_target(view, canvas, i);
    for (size_t i = 0; i < view->paths.count && view->paths.count <= FEW; i++) {
        const shown_path *path = &view->paths.items[i];
        double end = view->path_points.items[path->first + path->count - 1].height;
        paint_marker(canvas, path->target.at,
                     canvas->sight && !path->complete ? path->target.height : end,
                     view->seen_by.radius, path->complete ? COLOR_PATH : COLOR_WARNING);
    }
}

void paint_over_relief(const view *view, canvas *canvas, const sight *sight)
{
    canvas->sight = sight;
    canvas->shows_hidden = true;
    paint_tracks(view, canvas);
    paint_markers(view, canvas);
    canvas->shows_hidden = false;
    paint_links_and_disabled(view, canvas);
    paint_tracks(view, canvas);
    paint_agents(view, canvas);
    canvas->sight = NULL;
}
