// Hides what Cairo paints behind a 3D level, by a clip of whole pixels.
#include "view/canvas.h"

// What the level shows at a pixel is behind the cylinder if it is lower than its top, and beyond
// its front.
static bool is_behind(const sight *seen, spot pixel, spot front, spot toward_eye, double top)
{
    perch point = sight_at(seen, pixel);
    return point.height <= top && spot_dot(spot_minus(point.at, front), toward_eye) <= 0;
}

static area pixels_of(const canvas *canvas, area ground, double bottom, double top)
{
    area box = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (int i = 0; i < 8; i++)
        box =
            area_include(box, projected_pixel(lens_project(canvas->lens, area_corner(ground, i % 4),
                                                           i < 4 ? bottom : top)));
    area all = canvas->bounds;
    return (area){{floor(fmin(fmax(box.low.x, all.low.x), all.high.x)),
                   floor(fmin(fmax(box.low.y, all.low.y), all.high.y))},
                  {ceil(fmax(fmin(box.high.x, all.high.x), all.low.x)),
                   ceil(fmax(fmin(box.high.y, all.high.y), all.low.y))}};
}

void canvas_clip_to_sight(canvas *canvas, spot centre, double radius, double bottom, double top)
{
    const sight *seen = canvas->sight;
    if (!seen || (bottom > seen->cut && canvas->shows_hidden))
        return;
    radius += 2 * canvas_pixel_size(canvas, centre, bottom);
    area box = pixels_of(canvas, area_grow((area){centre, centre}, radius), bottom, top);
    spot toward_eye = seen->lens.in_3d ? spot_toward(centre, seen->lens.eye) : (spot){0, 0};
    spot front = spot_along(centre, toward_eye, 1.5 * radius);
    int columns = (int)area_size(box).x, rows = bottom > seen->cut ? 0 : (int)area_size(box).y;
    for (int row = 0; row < rows; row++) {
        for (int i = 0, first = 0; i <= columns; i++) {
            spot pixel = {box.low.x + i + 0.5, box.low.y + row + 0.5};
            if (i < columns && is_behind(seen, pixel, front, toward_eye,
                                         fmax(top, bottom + seen->slack)) != canvas->shows_hidden)
                continue;
            if (i > first)
                cairo_rectangle(canvas->cr, box.low.x + first, box.low.y + row, i - first, 1);
            first = i + 1;
        }
    }
    cairo_clip(canvas->cr);
}
