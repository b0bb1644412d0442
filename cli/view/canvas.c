#include "view/canvas.h"

// Pixels. What is cut off ends this far outside, where no line along the cut can show.
#define MARGIN 12

// Pixels between the places where a line is tested against a 3D level.
#define SIGHT_STEP 1.5

#define HIDDEN_OPACITY 0.38

canvas canvas_begin(cairo_surface_t *surface, const lens *lens, area pixels)
{
    cairo_t *cr = cairo_create(surface);
    spot size = area_size(pixels);
    cairo_rectangle(cr, pixels.low.x, pixels.low.y, size.x, size.y);
    cairo_clip(cr);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    return (canvas){.cr = cr, .lens = lens, .bounds = area_grow(pixels, MARGIN)};
}

void canvas_end(canvas *canvas)
{
    cairo_destroy(canvas->cr);
    list_free(&canvas->ring);
    list_free(&canvas->spare);
}

// Negative outside one of the four sides. What is behind the eye is outside at least one.
static double depth_inside(const canvas *canvas, projected point, int side)
{
    switch (side) {
    case 0:
        return point.x - canvas->bounds.low.x * point.w;
    case 1:
        return canvas->bounds.high.x * point.w - point.x;
    case 2:
        return point.y - canvas->bounds.low.y * point.w;
    default:
        return canvas->bounds.high.y * point.w - point.y;
    }
}

static unsigned sides_outside(const canvas *canvas, projected point)
{
    unsigned sides = 0;
    for (int side = 0; side < 4; side++)
        sides |= (unsigned)(depth_inside(canvas, point, side) < 0) << side;
    return sides;
}

bool canvas_sees(const canvas *canvas, area ground, double bottom, double top)
{
    unsigned always = 15;
    for (int i = 0; i < 8 && always; i++)
        always &= sides_outside(
            canvas, lens_project(canvas->lens, area_corner(ground, i % 4), i < 4 ? bottom : top));
    return !always;
}

static projected mix(projected a, projected b, double share)
{
    return (projected){a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share,
                       a.w + (b.w - a.w) * share, a.height + (b.height - a.height) * share};
}

static projected crossing(const canvas *canvas, projected a, projected b, int side)
{
    double before = depth_inside(canvas, a, side);
    return mix(a, b, before / (before - depth_inside(canvas, b, side)));
}

// Sutherland and Hodgman, "Reentrant Polygon Clipping", 1974. Cairo clips too, but its coordinates
// overflow in a close view, and it knows nothing of what is behind the eye.
static void clip_ring(canvas *canvas, int side)
{
    projected_list whole = canvas->ring, kept = canvas->spare;
    kept.count = 0;
    list_reserve(&kept, 2 * whole.count);
    for (size_t i = 0, before = whole.count - 1; i < whole.count; before = i++) {
        bool inside = depth_inside(canvas, whole.items[i], side) >= 0;
        if (inside != (depth_inside(canvas, whole.items[before], side) >= 0))
            kept.items[kept.count++] = crossing(canvas, whole.items[before], whole.items[i], side);
        if (inside)
            kept.items[kept.count++] = whole.items[i];
    }
    canvas->ring = kept;
    canvas->spare = whole;
}

void canvas_corner(canvas *canvas, spot point, double height)
{
    list_push(&canvas->ring, lens_project(canvas->lens, point, height));
}

void canvas_close_ring(canvas *canvas)
{
    unsigned ever = 0, always = 15;
    for (size_t i = 0; i < canvas->ring.count; i++) {
        unsigned sides = sides_outside(canvas, canvas->ring.items[i]);
        ever |= sides;
        always &= sides;
    }
    for (int side = 0; side < 4 && !always && ever; side++)
        clip_ring(canvas, side);
    cairo_new_sub_path(canvas->cr);
    for (size_t i = 0; i < canvas->ring.count && !always; i++) {
        spot pixel = projected_pixel(canvas->ring.items[i]);
        cairo_line_to(canvas->cr, pixel.x, pixel.y);
    }
    cairo_close_path(canvas->cr);
    canvas->ring.count = 0;
}

void canvas_ring(canvas *canvas, const spot *points, size_t count, double height)
{
    for (size_t i = 0; i < count; i++)
        canvas_corner(canvas, points[i], height);
    canvas_close_ring(canvas);
}

static bool clip_line(const canvas *canvas, projected *a, projected *b)
{
    for (int side = 0; side < 4; side++) {
        bool a_out = depth_inside(canvas, *a, side) < 0, b_out = depth_inside(canvas, *b, side) < 0;
        if (a_out && b_out)
            return false;
        if (a_out || b_out)
            *(a_out ? a : b) = crossing(canvas, *a, *b, side);
    }
    return true;
}

static bool shows(const canvas *canvas, projected point)
{
    return !canvas->sight ||
           (point.w > 0 && sight_sees(canvas->sight, point) != canvas->shows_hidden);
}

bool canvas_shows(const canvas *canvas, spot point, double height)
{
    return shows(canvas, lens_project(canvas->lens, point, height));
}

static void add_shown_parts(canvas *canvas, projected a, projected b, bool starts)
{
    spot from = projected_pixel(a), to = projected_pixel(b);
    int steps = (int)(spot_distance(from, to) / SIGHT_STEP) + 1;
    bool was_shown = !starts && shows(canvas, a);
    for (int i = 0; i <= steps; i++) {
        double share = (double)i / steps;
        bool shown = shows(canvas, mix(a, b, share * a.w / (share * a.w + (1 - share) * b.w)));
        spot pixel = spot_mix(from, to, share);
        if (shown && !was_shown)
            cairo_move_to(canvas->cr, pixel.x, pixel.y);
        else if (was_shown && (!shown || i == steps))
            cairo_line_to(canvas->cr, pixel.x, pixel.y);
        was_shown = shown;
    }
}

static void add_line(canvas *canvas, projected a, projected b, bool starts)
{
    starts = starts || sides_outside(canvas, a);
    if (!clip_line(canvas, &a, &b))
        return;
    if (canvas->sight) {
        add_shown_parts(canvas, a, b, starts);
        return;
    }
    spot from = projected_pixel(a), to = projected_pixel(b);
    if (starts)
        cairo_move_to(canvas->cr, from.x, from.y);
    cairo_line_to(canvas->cr, to.x, to.y);
}

void canvas_polyline(canvas *canvas, const spot *points, size_t count, double height)
{
    for (size_t i = 1; i < count; i++)
        add_line(canvas, lens_project(canvas->lens, points[i - 1], height),
                 lens_project(canvas->lens, points[i], height), i == 1);
}

void canvas_line(canvas *canvas, spot from, spot to, double height)
{
    canvas_polyline(canvas, (spot[]){from, to}, 2, height);
}

void canvas_slope(canvas *canvas, spot from, double from_height, spot to, double to_height)
{
    add_line(canvas, lens_project(canvas->lens, from, from_height),
             lens_project(canvas->lens, to, to_height), true);
}

void canvas_slope_on(canvas *canvas, perch from, perch to)
{
    add_line(canvas, lens_project(canvas->lens, from.at, from.height),
             lens_project(canvas->lens, to.at, to.height), false);
}

void canvas_circle(canvas *canvas, spot centre, double radius, double height)
{
    int sides = (int)fmin(10 + 7 * sqrt(radius / canvas_pixel_size(canvas, centre, height)), 120);
    for (int i = 0; i < sides; i++)
        canvas_corner(canvas, spot_along(centre, spot_at_angle(FULL_TURN * i / sides), radius),
                      height);
    canvas_close_ring(canvas);
}

void canvas_upright(canvas *canvas, spot from, spot to, double bottom, double top)
{
    canvas_corner(canvas, from, bottom);
    canvas_corner(canvas, to, bottom);
    canvas_corner(canvas, to, top);
    canvas_corner(canvas, from, top);
    canvas_close_ring(canvas);
}

void canvas_everywhere(canvas *canvas)
{
    cairo_new_sub_path(canvas->cr);
    for (int i = 0; i < 4; i++) {
        spot corner = area_corner(canvas->bounds, canvas->lens->flipped ? 3 - i : i);
        cairo_line_to(canvas->cr, corner.x, corner.y);
    }
    cairo_close_path(canvas->cr);
}

void canvas_rounded_box(canvas *canvas, area box, double radius)
{
    cairo_new_sub_path(canvas->cr);
    for (int i = 0; i < 4; i++) {
        spot centre = area_corner(area_grow(box, -radius), i);
        cairo_arc(canvas->cr, centre.x, centre.y, radius, FULL_TURN * (i + 2) / 4,
                  FULL_TURN * (i + 3) / 4);
    }
    cairo_close_path(canvas->cr);
}

void canvas_use(canvas *canvas, color ink)
{
    if (canvas->shows_hidden)
        ink = color_faded(ink, HIDDEN_OPACITY);
    cairo_set_source_rgba(canvas->cr, (ink >> 24) / 255.0, (ink >> 16 & 255) / 255.0,
                          (ink >> 8 & 255) / 255.0, (ink & 255) / 255.0);
}

void canvas_fill(canvas *canvas, color fill)
{
    canvas_use(canvas, fill);
    cairo_fill(canvas->cr);
}

void canvas_stroke(canvas *canvas, color line, double width)
{
    canvas_use(canvas, line);
    cairo_set_line_width(canvas->cr, width);
    cairo_stroke(canvas->cr);
}

void canvas_dash(canvas *canvas, color line, double width, double dash, double gap)
{
    cairo_set_dash(canvas->cr, (double[]){dash, gap}, 2, 0);
    canvas_stroke(canvas, line, width);
    cairo_set_dash(canvas->cr, NULL, 0, 0);
}

void canvas_fill_and_stroke(canvas *canvas, color fill, color line, double width)
{
    canvas_use(canvas, fill);
    cairo_fill_preserve(canvas->cr);
    canvas_stroke(canvas, line, width);
}

double canvas_pixel_size(const canvas *canvas, spot point, double height)
{
    return fmax(lens_project(canvas->lens, point, height).w, 1e-3) / canvas->lens->zoom;
}
