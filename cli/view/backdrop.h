// Keeps the coats of a view that stand still, so that a frame only paints what moves.
#ifndef CLI_VIEW_BACKDROP_H
#define CLI_VIEW_BACKDROP_H

#include "view/render.h"

// Zero is an empty backdrop.
typedef struct backdrop {
    cairo_surface_t *coats[2]; // The ground, and the solids over nothing.
    double scale;
    lens lens;
    uint64_t edition;
    int draft_frames; // While above 0 the coats are a rough draft, and more frames are wanted.

    // For a 3D level, which is all in the first coat.
    renderer *renderer;
    sight sight;
    bool hurries;  // The user is waiting for each frame, so drafts are welcome.
    bool animates; // Something is moving, which a slow frame would jolt.
    double draft_micros;
} backdrop;

// Paints the whole view. The surface has `scale` of its own pixels to one of the lens's.
cli_status backdrop_paint(backdrop *backdrop, const view *view, cairo_surface_t *surface,
                          double scale);

// Brings `coats[0]` and `sight` up to date with a 3D level. If it fails, it says why.
cli_status backdrop_render(backdrop *backdrop, const view *view, double scale);

void backdrop_free(backdrop *backdrop);

#endif
