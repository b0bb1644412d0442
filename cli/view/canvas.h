// Draws things of the world through a lens, with Cairo.
#ifndef CLI_VIEW_CANVAS_H
#define CLI_VIEW_CANVAS_H

#include <stdio.h>

#include <cairo.h>

#include "view/palette.h"
#include "view/sight.h"

typedef LIST(projected) projected_list;

typedef struct canvas {
    cairo_t *cr;
    const lens *lens;
    area bounds; // A little more than the pixels that can change.
    projected_list ring, spare;
    FILE *svg_text; // If set, text goes here as SVG elements. Cairo would turn it into curves.

    // If set, lines are drawn only where a 3D level lets them be seen. Or else only where it does
    // not, and then everything is faint.
    const sight *sight;
    bool shows_hidden;
} canvas;

// Only `pixels` are drawn to. End with canvas_end.
canvas canvas_begin(cairo_surface_t *surface, const lens *lens, area pixels);
void canvas_end(canvas *canvas);

// Whether anything in an upright box may be seen.
bool canvas_sees(const canvas *canvas, area ground, double bottom, double top);

// Whether a line through this point would be drawn there.
bool canvas_shows(const canvas *canvas, spot point, double height);

// Clips to where a 3D level does not hide an upright cylinder, or with `shows_hidden` to where it
// does. Call cairo_save first.
void canvas_clip_to_sight(canvas *canvas, spot centre, double radius, double bottom, double top);

// These add to Cairo's path what can be seen. A ring is given a corner at a time.
void canvas_corner(canvas *canvas, spot point, double height);
void canvas_close_ring(canvas *canvas);
void canvas_ring(canvas *canvas, const spot *points, size_t count, double height);
void canvas_polyline(canvas *canvas, const spot *points, size_t count, double height);
void canvas_line(canvas *canvas, spot from, spot to, double height);
void canvas_slope(canvas *canvas, spot from, double from_height, spot to, double to_height);
// Goes on from the end of the last slope, so that dashes and joints carry on too.
void canvas_slope_on(canvas *canvas, perch from, perch to);
void canvas_circle(canvas *canvas, spot centre, double radius, double height);
void canvas_upright(canvas *canvas, spot from, spot to, double bottom, double top);

// The whole canvas, wound against a ring that runs anticlockwise on the ground, so that such rings
// make holes in it. The even-odd rule would do, but Cairo leaves it out of an SVG's clips.
void canvas_everywhere(canvas *canvas);

// In pixels.
void canvas_rounded_box(canvas *canvas, area box, double radius);

// These use the path up. Widths are in pixels.
void canvas_fill(canvas *canvas, color fill);
void canvas_stroke(canvas *canvas, color line, double width);
void canvas_dash(canvas *canvas, color line, double width, double dash, double gap);
void canvas_fill_and_stroke(canvas *canvas, color fill, color line, double width);

void canvas_use(canvas *canvas, color ink);

// The world units that one pixel covers at a point.
double canvas_pixel_size(const canvas *canvas, spot point, double height);

#endif
