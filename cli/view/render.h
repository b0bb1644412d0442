// Draws what stands still in a 3D level, with depth.
#ifndef CLI_VIEW_RENDER_H
#define CLI_VIEW_RENDER_H

#include "view/view.h"

typedef struct renderer renderer;

// NULL if there is no OpenGL, and it said so. Only one may be open at a time.
renderer *renderer_open(void);
void renderer_close(renderer *renderer);

// Fills an RGB24 image with the lens's frame, from `samples` squared samples a pixel. The image has
// `scale` pixels to one of the lens's. If it fails, it says so.
cli_status renderer_draw(renderer *renderer, const view *view, cairo_surface_t *image, double scale,
                         int samples, sight *sight);

#endif
