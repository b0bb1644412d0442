// Pictures of 3D levels, in a build without EGL and OpenGL.
#include "view/render.h"

renderer *renderer_open(void)
{
    cli_report(CLI_FAILED,
               "showing a 3D level needs EGL and OpenGL, and this wend was built without them");
    return NULL;
}

void renderer_close(renderer *renderer)
{
    (void)renderer;
}

cli_status renderer_draw(renderer *renderer, const view *view, cairo_surface_t *image, double scale,
                         int samples, sight *sight)
{
    (void)renderer, (void)view, (void)image, (void)scale, (void)samples, (void)sight;
    return CLI_FAILED;
}
