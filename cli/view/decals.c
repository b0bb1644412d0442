// Areas, links and what is switched off.
#include "view/view.h"

// Pixels: the ring at each end of a link, and the arrowhead that points into it.
#define PAD_RADIUS 7
#define HEAD_LENGTH 12

color color_of_decal(const decal *decal)
{
    if (decal->off)
        return COLOR_DISABLED;
    if (decal->is_link)
        return COLOR_LINK;
    return decal->cost < 1 ? COLOR_CHEAP : COLOR_DEAR;
}

static void trace_decal(const scenery *all, canvas *canvas, const decal *flat)
{
    for (size_t k = flat->first_loop; k < flat->end_loop; k++) {
        const loop *rim = &all->decal_shapes.loops.items[k];
        double height = fmax(rim->height, all->lowest);
        if (flat->kind == WEND_SHAPE_WALL || canvas->sight)
            canvas_polyline(canvas, all->decal_shapes.points.items + rim->first, rim->count,
                            height);
        else
            outline_trace_loop(&all->decal_shapes, canvas, rim, height);
    }
}

// The further its cost is from 1, the deeper its colour.
void paint_areas(const view *view, canvas *canvas)
{
    const scenery *all = &view->scenery;
    for (size_t i = 0; i < all->decals.count; i++) {
        const decal *flat = &all->decals.items[i];
        if (flat->is_link || flat->off)
            continue;
        color ink = color_of_decal(flat);
        trace_decal(all, canvas, flat);
        canvas_fill_and_stroke(canvas,
                               color_faded(ink, fmin(0.12 + 0.14 * fabs(log2(flat->cost)), 0.6)),
                               color_faded(ink, 0.6), 1);
    }
}

static void paint_end(const view *view, canvas *canvas, wend_vec end, color ink)
{
    spot at = spot_of(view->world, end);
    double height = height_of(view->world, end);
    if (!canvas_shows(canvas, at, height))
        return;
    canvas_circle(canvas, at, PAD_RADIUS * canvas_pixel_size(canvas, at, height), height);
    canvas_fill_and_stroke(canvas, color_mix(ink, COLOR_WHITE, 0.75), ink, 1.8);
}

// It is drawn on the screen, so that it points the right way even for a link that goes straight up.
static void paint_head(const view *view, canvas *canvas, wend_vec tail, wend_vec tip, color ink)
{
    projected from =
        lens_project(&view->lens, spot_of(view->world, tail), height_of(view->world, tail));
    projected to =
        lens_project(&view->lens, spot_of(view->world, tip), height_of(view->world, tip));
    spot point = projected_pixel(to);
    if (from.w <= 0 || to.w <= 0 || !canvas_shows(canvas, spot_of(view->world, tip), to.height) ||
        !area_holds(area_grow(canvas->bounds, 2 * HEAD_LENGTH), point))
        return;
    spot back = spot_toward(point, projected_pixel(from)), across = {back.y, -back.x};
    point = spot_along(point, back, PAD_RADIUS);
    cairo_move_to(canvas->cr, point.x, point.y);
    for (int side = -1; side <= 1; side += 2) {
        spot barb =
            spot_along(spot_along(point, back, HEAD_LENGTH), across, side * 0.45 * HEAD_LENGTH);
        cairo_line_to(canvas->cr, barb.x, barb.y);
    }
    canvas_fill(canvas, ink);
}

static void paint_link(const view *view, canvas *canvas, const decal *flat)
{
    const wend_link_def *link = &flat->link;
    color ink = color_of_decal(flat);
    canvas_slope(canvas, spot_of(view->world, link->from), height_of(view->world, link->from),
                 spot_of(view->world, link->to), height_of(view->world, link->to));
    if (flat->off)
        canvas_dash(canvas, ink, 1.2, 3, 4);
    else
        canvas_stroke(canvas, color_faded(ink, 0.55), 1.4);
    paint_end(view, canvas, link->from, ink);
    paint_end(view, canvas, link->to, ink);
    paint_head(view, canvas, link->from, link->to, ink);
    if (link->both_ways)
        paint_head(view, canvas, link->to, link->from, ink);
}

void paint_links_and_disabled(const view *view, canvas *canvas)
{
    const scenery *all = &view->scenery;
    for (size_t i = 0; i < all->decals.count; i++) {
        const decal *flat = &all->decals.items[i];
        if (flat->is_link) {
            paint_link(view, canvas, flat);
        } else if (flat->off) {
            trace_decal(all, canvas, flat);
            canvas_dash(canvas, COLOR_DISABLED, 1.2, 3, 4);
        }
    }
}

static bool is_near_end(const view *view, wend_vec end, spot pixel)
{
    projected at =
        lens_project(&view->lens, spot_of(view->world, end), height_of(view->world, end));
    return at.w > 0 && at.height <= view->cutaway.height &&
           spot_distance(projected_pixel(at), pixel) <= PAD_RADIUS + HEAD_LENGTH / 2.0;
}

// Whether a point is inside the decal, or within `reach` of its outline.
static bool covers(const outline *shapes, const decal *flat, spot at, double reach)
{
    for (size_t k = flat->first_loop; k < flat->end_loop; k++) {
        const spot *points = shapes->points.items + shapes->loops.items[k].first;
        for (size_t i = 1; i < shapes->loops.items[k].count; i++) {
            spot a = points[i - 1], b = points[i], along = spot_toward(a, b);
            double ahead = fmin(fmax(spot_dot(spot_minus(at, a), along), 0), spot_distance(a, b));
            if (spot_distance(spot_along(a, along, ahead), at) <= reach)
                return true;
        }
    }
    return flat->kind != WEND_SHAPE_WALL &&
           outline_encloses(shapes, flat->first_loop, flat->end_loop, at);
}

wend_id view_decal_at(const view *view, spot pixel)
{
    const scenery *all = &view->scenery;
    for (size_t i = all->decals.count; i-- > 0;) {
        const decal *flat = &all->decals.items[i];
        spot at = lens_ground_at(&view->lens, pixel, fmax(flat->height, all->lowest));
        if (!flat->is_link && flat->height > view->cutaway.height)
            continue;
        if (flat->is_link ? is_near_end(view, flat->link.from, pixel) ||
                                is_near_end(view, flat->link.to, pixel)
                          : covers(&all->decal_shapes, flat, at, PAD_RADIUS / view->lens.zoom))
            return flat->id;
    }
    return 0;
}
