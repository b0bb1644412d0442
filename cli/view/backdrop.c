#include "view/backdrop.h"

#include <string.h>

#include "stopwatch.h"

// While the camera moves over outlines of more points than this, they may be this many pixels off.
// They are painted exactly once it has stood still for some frames.
#define DRAFT_POINTS 4000
#define DRAFT_PIXELS 2.0
#define DRAFT_FRAMES 8

// A 3D level gets four samples a pixel, unless it is a draft or the pixels are too many to tell.
#define MOST_SMOOTHED_PIXELS 2.5e6

// If a draft takes no longer, the finished picture fits into a frame too.
#define QUICK_DRAFT_MICROS 5000

static void free_coats(backdrop *backdrop)
{
    for (int i = 0; i < 2; i++) {
        cairo_surface_destroy(backdrop->coats[i]);
        backdrop->coats[i] = NULL;
    }
}

void backdrop_free(backdrop *backdrop)
{
    free_coats(backdrop);
    renderer_close(backdrop->renderer);
    list_free(&backdrop->sight.depths);
}

static bool is_same_spot(spot a, spot b)
{
    return a.x == b.x && a.y == b.y;
}

static void make_coats(backdrop *self, area frame, double scale)
{
    free_coats(self);
    spot size = area_size(frame);
    for (int i = 0; i < 2; i++) {
        self->coats[i] =
            cairo_image_surface_create(i ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24,
                                       (int)ceil(size.x * scale), (int)ceil(size.y * scale));
        cairo_surface_set_device_scale(self->coats[i], scale, scale);
        cairo_surface_set_device_offset(self->coats[i], -round(frame.low.x * scale),
                                        -round(frame.low.y * scale));
    }
    self->scale = scale;
}

// `pixels` are the coats' own.
static void repaint(backdrop *self, const view *view, area pixels)
{
    if (pixels.low.x >= pixels.high.x || pixels.low.y >= pixels.high.y)
        return;
    spot corner = {round(view->lens.frame.low.x * self->scale),
                   round(view->lens.frame.low.y * self->scale)};
    area part = {spot_along((spot){0, 0}, spot_along(corner, pixels.low, 1), 1 / self->scale),
                 spot_along((spot){0, 0}, spot_along(corner, pixels.high, 1), 1 / self->scale)};
    canvas ground = canvas_begin(self->coats[0], &view->lens, part);
    paint_ground(view, &ground);
    canvas_end(&ground);

    canvas solids = canvas_begin(self->coats[1], &view->lens, part);
    cairo_set_operator(solids.cr, CAIRO_OPERATOR_CLEAR);
    cairo_paint(solids.cr);
    cairo_set_operator(solids.cr, CAIRO_OPERATOR_OVER);
    paint_solids(view, &solids);
    canvas_end(&solids);
}

static void repaint_roughly(backdrop *self, const view *exact, area pixels)
{
    view rough = *exact;
    rough.scenery.shapes = (outline){0};
    outline_simplify(&exact->scenery.shapes, DRAFT_PIXELS / exact->lens.zoom,
                     &rough.scenery.shapes);
    repaint(self, &rough, pixels);
    outline_free(&rough.scenery.shapes);
    self->draft_frames = DRAFT_FRAMES;
}

static void shift_pixels(cairo_surface_t *coat, int right, int down)
{
    cairo_surface_flush(coat);
    unsigned char *data = cairo_image_surface_get_data(coat);
    ptrdiff_t stride = cairo_image_surface_get_stride(coat);
    int rows = cairo_image_surface_get_height(coat) - abs(down);
    size_t bytes = 4 * (size_t)(cairo_image_surface_get_width(coat) - abs(right));
    for (int i = 0; data && i < rows; i++) {
        int from = down > 0 ? rows - 1 - i : i - down;
        memmove(data + (from + down) * stride + 4 * (ptrdiff_t)(right > 0 ? right : 0),
                data + from * stride + 4 * (ptrdiff_t)(right < 0 ? -right : 0), bytes);
    }
    cairo_surface_mark_dirty(coat);
}

// From above, a pan by whole pixels only needs the strips that it uncovers.
static bool scroll(backdrop *self, const view *view, spot size)
{
    spot was = projected_pixel(lens_project(&view->lens, self->lens.centre, 0));
    spot shift =
        spot_along((spot){0, 0}, spot_minus(was, area_centre(view->lens.frame)), self->scale);
    spot whole = {round(shift.x), round(shift.y)};
    if (view->lens.in_3d || spot_distance(shift, whole) > 0.01 || fabs(whole.x) >= size.x ||
        fabs(whole.y) >= size.y)
        return false;
    for (int i = 0; i < 2; i++)
        shift_pixels(self->coats[i], (int)whole.x, (int)whole.y);
    repaint(self, view,
            whole.x > 0 ? (area){{0, 0}, {whole.x, size.y}} : (area){{size.x + whole.x, 0}, size});
    repaint(self, view,
            whole.y > 0 ? (area){{0, 0}, {size.x, whole.y}} : (area){{0, size.y + whole.y}, size});
    return true;
}

// Returns whether the coats still show the same scenery, though perhaps from elsewhere.
static bool keep_coats(backdrop *self, const view *view, double scale)
{
    const lens *old = &self->lens, *now = &view->lens;
    bool fits = self->coats[0] && self->scale == scale &&
                is_same_spot(old->frame.low, now->frame.low) &&
                is_same_spot(old->frame.high, now->frame.high);
    if (!fits)
        make_coats(self, now->frame, scale);
    return fits && self->edition == view->scenery.edition && old->in_3d == now->in_3d;
}

static bool has_turned(const lens *old, const lens *now)
{
    return old->zoom != now->zoom || old->yaw != now->yaw || old->pitch != now->pitch;
}

static void bring_up_to_date(backdrop *self, const view *view, double scale)
{
    const lens *old = &self->lens, *now = &view->lens;
    bool same_scene = keep_coats(self, view, scale);
    spot size = {cairo_image_surface_get_width(self->coats[0]),
                 cairo_image_surface_get_height(self->coats[0])};
    bool stale = !same_scene || has_turned(old, now) ||
                 (!is_same_spot(old->centre, now->centre) && !scroll(self, view, size));
    if (stale && same_scene && view->scenery.shapes.points.count > DRAFT_POINTS) {
        repaint_roughly(self, view, (area){{0, 0}, size});
    } else if (stale || (self->draft_frames > 0 && --self->draft_frames == 0)) {
        repaint(self, view, (area){{0, 0}, size});
        self->draft_frames = 0;
    }
    self->lens = *now;
    self->edition = view->scenery.edition;
}

static bool render_is_stale(backdrop *self, const view *view, double scale)
{
    const lens *old = &self->lens, *now = &view->lens;
    return !keep_coats(self, view, scale) || has_turned(old, now) ||
           !is_same_spot(old->centre, now->centre) || old->height != now->height ||
           self->sight.cut != view->cutaway.height;
}

static bool draft_is_over(backdrop *self)
{
    bool may_jolt = self->animates && self->draft_micros > QUICK_DRAFT_MICROS;
    return self->draft_frames > 0 && !may_jolt && --self->draft_frames == 0;
}

cli_status backdrop_render(backdrop *backdrop, const view *view, double scale)
{
    bool is_first = !backdrop->renderer;
    if (is_first)
        backdrop->renderer = renderer_open();
    if (!backdrop->renderer)
        return CLI_FAILED;
    bool stale = render_is_stale(backdrop, view, scale);
    if (!stale && !draft_is_over(backdrop))
        return CLI_OK;
    spot size = area_size(view->lens.frame);
    bool is_smoothed = size.x * size.y * scale * scale <= MOST_SMOOTHED_PIXELS;
    bool is_draft = stale && is_smoothed && backdrop->hurries && !is_first;
    backdrop->draft_frames = is_draft ? DRAFT_FRAMES : 0;
    backdrop->lens = view->lens;
    backdrop->edition = view->scenery.edition;
    cli_stopwatch watch = cli_stopwatch_start();
    cli_status status = renderer_draw(backdrop->renderer, view, backdrop->coats[0], scale,
                                      is_smoothed && !is_draft ? 2 : 1, &backdrop->sight);
    backdrop->draft_micros = cli_stopwatch_micros(watch);
    return status;
}

static cli_status paint_relief(backdrop *self, const view *view, cairo_surface_t *surface,
                               double scale)
{
    cli_status status = backdrop_render(self, view, scale);
    if (status != CLI_OK)
        return status;
    canvas frame = canvas_begin(surface, &view->lens, view->lens.frame);
    cairo_set_source_surface(frame.cr, self->coats[0], 0, 0);
    cairo_paint(frame.cr);
    paint_over_relief(view, &frame, &self->sight);
    canvas_end(&frame);
    return CLI_OK;
}

cli_status backdrop_paint(backdrop *backdrop, const view *view, cairo_surface_t *surface,
                          double scale)
{
    if (view->scenery.relief.exists)
        return paint_relief(backdrop, view, surface, scale);
    bring_up_to_date(backdrop, view, scale);
    canvas frame = canvas_begin(surface, &view->lens, view->lens.frame);
    cairo_set_source_surface(frame.cr, backdrop->coats[0], 0, 0);
    cairo_paint(frame.cr);
    paint_tracks(view, &frame);
    cairo_set_source_surface(frame.cr, backdrop->coats[1], 0, 0);
    cairo_paint(frame.cr);
    paint_agents(view, &frame);
    canvas_end(&frame);
    return CLI_OK;
}
