// The agents, and the names over them and over the level's objects.
#include "print.h"
#include "view/text.h"
#include "view/view.h"

// Pixels: a smaller agent is drawn this big.
#define LEAST_RADIUS 4.5
#define LEAST_RADIUS_IN_CROWD 1.2

// Pixels: a smaller agent shows no heading.
#define LEAST_POINTED 3.5

#define MOST_LABELS 200

// Pixels: a smaller area goes without its cost.
#define LEAST_PRICED 24

#define NAME_SIZE 12
#define NAME_WIDTH 220

typedef struct figure {
    const wend_agent_info *agent;
    spot at;
    double floor, top, radius, distance;
    color ink;
    bool selected, seen_through;
} figure;

typedef LIST(area) area_list;

static void hide_behind_loop(const view *view, canvas *canvas, const figure *body,
                             const solid *wall, const loop *rim, double reach)
{
    const spot *points = view->scenery.shapes.points.items + rim->first;
    for (size_t i = 1; i < rim->count; i++) {
        spot a = points[i - 1], b = points[i];
        if (!area_holds(area_grow(area_include((area){a, a}, b), reach), body->at))
            continue;
        double eye_side = spot_side(a, b, view->lens.eye);
        if (eye_side * spot_side(a, b, body->at) >= 0 ||
            (eye_side < 0 && wall->kind != WEND_SHAPE_WALL))
            continue;
        // From the eye's left to its right, which winds the side as the ground is wound.
        a = points[i - (eye_side < 0)];
        b = points[i - (eye_side > 0)];
        spot along = spot_toward(a, b);
        double overlap = canvas_pixel_size(canvas, body->at, body->floor) / 2;
        canvas_everywhere(canvas);
        canvas_upright(canvas, spot_along(a, along, -overlap), spot_along(b, along, overlap),
                       wall->bottom, wall->top);
        cairo_clip(canvas->cr);
    }
}

// Clips away the far side of each obstacle that stands between an agent and the eye.
static void hide_behind_walls(const view *view, canvas *canvas, const figure *body)
{
    const scenery *all = &view->scenery;
    double slope = body->distance / fmax(view->lens.eye_height - body->floor, 1e-6);
    for (size_t i = 0; i < all->solids.count; i++) {
        const solid *wall = &all->solids.items[i];
        double reach = 2 * body->radius + slope * (wall->top - body->floor);
        if (!solid_stands(all, wall) || wall->kind == WEND_SHAPE_SPHERE)
            continue;
        for (size_t k = wall->first_loop; k < wall->end_loop; k++) {
            if (area_holds(area_grow(all->shapes.loops.items[k].bounds, reach), body->at))
                hide_behind_loop(view, canvas, body, wall, &all->shapes.loops.items[k], reach);
        }
    }
}

// An arrow for its heading, or a dark head for a pin.
static void paint_emblem(const view *view, canvas *canvas, const figure *body, double opacity)
{
    wend_agent_def def = WEND_AGENT_DEFAULTS;
    wend_agent_get_def(view->world, body->agent->id, &def);
    if (def.pinned && body->agent->state != WEND_MOVING) {
        canvas_circle(canvas, body->at, body->radius / 2, body->top);
        canvas_fill(canvas, color_faded(COLOR_PIN, opacity));
        return;
    }
    if (body->radius < LEAST_POINTED * canvas_pixel_size(canvas, body->at, body->floor))
        return;
    static const double turns[] = {0, 0.37, 0.5, 0.63}, lengths[] = {0.68, 0.6, 0.15, 0.6};
    for (int i = 0; i < 4; i++) {
        spot spoke = spot_at_angle(body->agent->heading + turns[i] * FULL_TURN);
        canvas_corner(canvas, spot_along(body->at, spoke, lengths[i] * body->radius), body->top);
    }
    canvas_close_ring(canvas);
    canvas_fill(canvas, color_faded(COLOR_WHITE, opacity));
}

static void paint_body(const view *view, canvas *canvas, const figure *body, double opacity)
{
    color ink = body->ink;
    if (view->lens.in_3d) {
        spot toward = spot_toward(body->at, view->lens.eye), across = {-toward.y, toward.x};
        color shade = color_faded(color_mix(ink, COLOR_BLACK, 0.25), opacity);
        canvas_circle(canvas, body->at, body->radius, body->floor);
        canvas_upright(canvas, spot_along(body->at, across, -body->radius),
                       spot_along(body->at, across, body->radius), body->floor, body->top);
        canvas_fill(canvas, shade);
    }
    // Filling is several times as quick as stroking, which tells in a crowd.
    double rim = 0;
    if (body->selected) {
        rim = canvas_pixel_size(canvas, body->at, body->top);
        canvas_circle(canvas, body->at, body->radius + 1.5 * rim, body->top);
        canvas_fill(canvas, color_faded(COLOR_SELECTED, opacity));
    }
    canvas_circle(canvas, body->at, body->radius - rim / 2, body->top);
    if (body->selected || view_has_crowd(view))
        canvas_fill(canvas, color_faded(ink, opacity));
    else
        canvas_fill_and_stroke(canvas, color_faded(ink, opacity), color_faded(COLOR_WHITE, opacity),
                               view->lens.in_3d ? 0.8 : 1.4);
    paint_emblem(view, canvas, body, opacity);
}

static void paint_in_relief(const view *view, canvas *canvas, const figure *body)
{
    for (int pass = !body->seen_through; pass < 2; pass++) {
        canvas->shows_hidden = pass == 0;
        cairo_save(canvas->cr);
        canvas_clip_to_sight(canvas, body->at, body->radius, body->floor, body->top);
        paint_body(view, canvas, body, 1);
        cairo_restore(canvas->cr);
    }
}

static void paint_figure(const view *view, canvas *canvas, const figure *body)
{
    bool may_hide = view->lens.in_3d && !view_has_crowd(view);
    cairo_save(canvas->cr);
    if (may_hide) {
        paint_body(view, canvas, body, 0.3);
        hide_behind_walls(view, canvas, body);
    }
    paint_body(view, canvas, body, 1);
    cairo_restore(canvas->cr);
}

// A name that would cover an earlier one moves up a line, twice at most.
static void paint_name(canvas *canvas, area_list *taken, spot pixel, const char *name, color ink,
                       bool bold)
{
    text_style style = {NAME_SIZE, ink, TEXT_CENTRE, bold, true, NAME_WIDTH};
    area frame = canvas->lens->frame;
    if (!area_holds(area_grow(frame, NAME_SIZE), pixel))
        return;
    spot half = {text_width(canvas, name, style) / 2 + 3, NAME_SIZE * 0.6};
    pixel.x = fmin(fmax(pixel.x, frame.low.x + half.x), frame.high.x - half.x);
    pixel.y = fmin(fmax(pixel.y, frame.low.y + half.y), frame.high.y - half.y);
    for (int tries = 0; tries < 3; tries++) {
        bool is_free = true;
        for (size_t i = 0; i < taken->count; i++) {
            area other = taken->items[i];
            is_free &= !area_holds(
                (area){spot_minus(other.low, half), spot_along(other.high, half, 1)}, pixel);
        }
        if (is_free || tries == 2) {
            list_push(taken, (area){spot_minus(pixel, half), spot_along(pixel, half, 1)});
            text_draw(canvas, pixel, name, style);
            return;
        }
        pixel.y -= 2 * half.y + 1;
    }
}

static void name_agent(const view *view, canvas *canvas, area_list *taken, const figure *body)
{
    wend_agent_def def = WEND_AGENT_DEFAULTS;
    wend_agent_get_def(view->world, body->agent->id, &def);
    const char *name = view->names_movers ? cli_mover_name(def.mover)
                                          : wend_level_name(view->level, body->agent->id);
    if (!name || !(body->seen_through || canvas_shows(canvas, body->at, body->top)) ||
        !(view->names_movers || view_shows(view, CLI_SHOW_NAMES)))
        return;
    spot pixel = projected_pixel(lens_project(&view->lens, body->at, body->top));
    pixel.y -= body->radius / canvas_pixel_size(canvas, body->at, body->top) + NAME_SIZE * 0.8;
    paint_name(canvas, taken, pixel, name, color_mix(color_of_mover(def.mover), COLOR_BLACK, 0.3),
               true);
}

static void name_solids(const view *view, canvas *canvas, area_list *taken)
{
    const scenery *all = &view->scenery;
    for (size_t i = 0; i < all->solids.count && taken->count < MOST_LABELS; i++) {
        const solid *named = &all->solids.items[i];
        const char *name = wend_level_name(view->level, named->id);
        const spot *points =
            all->shapes.points.items + all->shapes.loops.items[named->first_loop].first;
        spot middle = named->kind == WEND_SHAPE_WALL ? spot_mix(points[0], points[1], 0.5)
                                                     : area_centre(named->bounds);
        projected at = lens_project(&view->lens, middle, named->top);
        if (name && at.w > 0 && canvas_shows(canvas, middle, named->top))
            paint_name(canvas, taken, projected_pixel(at), name, COLOR_INK, false);
    }
}

// An area's cost is shown even without its name.
static void name_decals(const view *view, canvas *canvas, area_list *taken)
{
    const scenery *all = &view->scenery;
    for (size_t i = 0; i < all->decals.count && taken->count < MOST_LABELS; i++) {
        const decal *named = &all->decals.items[i];
        const char *name =
            view_shows(view, CLI_SHOW_NAMES) ? wend_level_name(view->level, named->id) : NULL;
        char cost[CLI_NUMBER_SIZE] = "", text[NAME_WIDTH];
        double size = spot_distance(named->bounds.low, named->bounds.high) * view->lens.zoom;
        if (!named->is_link && !named->off && size >= LEAST_PRICED)
            (void)snprintf(cost, sizeof cost, "\xC3\x97%.4g ", named->cost);
        int length = snprintf(text, sizeof text, "%s%s", cost, name ? name : "");
        if (!name && length > 0)
            text[length - 1] = '\0';
        projected at = lens_project(&view->lens, named->label, named->height);
        if (length > 0 && at.w > 0 && canvas_shows(canvas, named->label, named->height))
            paint_name(canvas, taken, projected_pixel(at), text,
                       color_mix(color_of_decal(named), COLOR_BLACK, 0.35), false);
    }
}

static int furthest_figure_first(const void *first, const void *second)
{
    const figure *a = first, *b = second;
    return a->distance != b->distance ? compare_numbers(b->distance, a->distance)
                                      : (a->agent < b->agent) - (a->agent > b->agent);
}

void paint_agents(const view *view, canvas *canvas)
{
    LIST(figure) figures = {0};
    double least = view_has_crowd(view) ? LEAST_RADIUS_IN_CROWD : LEAST_RADIUS;
    for (int32_t i = 0; i < view->roster.count; i++) {
        const wend_agent_info *agent = &view->roster.agents[i];
        figure body = {.agent = agent,
                       .at = spot_of(view->world, agent->position),
                       .floor = height_of(view->world, agent->position),
                       .ink = view_agent_color(view, (size_t)i),
                       .selected = view->trails.items[i].selected,
                       .seen_through = view_sees_through(view, (size_t)i)};
        body.radius = fmax(agent->radius, least * canvas_pixel_size(canvas, body.at, body.floor));
        body.top =
            body.floor + (canvas->sight ? relief_stature(view->world, agent->id)
                                        : fmin(2.6 * body.radius, 1.2 * view->scenery.wall_height));
        body.distance = view->lens.in_3d ? spot_distance(body.at, view->lens.eye) : 0;
        if (canvas_sees(canvas, area_grow((area){body.at, body.at}, body.radius), body.floor,
                        body.top))
            list_push(&figures, body);
    }
    list_sort(&figures, furthest_figure_first);
    paint_markers(view, canvas);
    for (size_t i = 0; i < figures.count; i++)
        (canvas->sight ? paint_in_relief : paint_figure)(view, canvas, &figures.items[i]);

    area_list taken = {0};
    if (view_shows(view, CLI_SHOW_NAMES))
        name_solids(view, canvas, &taken);
    name_decals(view, canvas, &taken);
    for (size_t i = 0; i < figures.count && !view_has_crowd(view); i++)
        name_agent(view, canvas, &taken, &figures.items[i]);
    list_free(&taken);
    list_free(&figures);
}
