// How far the eye sees at each pixel of a 3D level, which tells what the level hides.
//
// Every line of sight runs downward. So a point is hidden just if what is seen at its pixel is
// higher than itself.
#ifndef CLI_VIEW_SIGHT_H
#define CLI_VIEW_SIGHT_H

#include "view/lens.h"

// As a share of the distance to the lens's centre: nothing nearer is drawn.
#define SIGHT_NEAREST 0.02

typedef struct sight {
    lens lens;
    double cut;   // Nothing above this is shown.
    double slack; // How far under a floor a point may be, and still be seen.

    // OpenGL's, row by row. From above they run evenly from `top` to `bottom`.
    LIST(float) depths;
    int columns, rows;
    double top, bottom;
} sight;

// The point of the level at a pixel. Where there is none, it is far below.
perch sight_at(const sight *sight, spot pixel);

static inline bool sight_sees(const sight *sight, projected point)
{
    return point.height <= sight->cut &&
           sight_at(sight, projected_pixel(point)).height <= point.height + sight->slack;
}

#endif
