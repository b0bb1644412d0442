// The height above which a 3D level is not shown, so that the floors inside it can be seen.
#ifndef CLI_VIEW_CUTAWAY_H
#define CLI_VIEW_CUTAWAY_H

#include "view/scenery.h"

typedef struct cutaway {
    double height;         // INFINITY shows everything.
    bool follows;          // The agent through whose eyes the level is seen.
    double wanted_seconds; // How long that has called for another height.
} cutaway;

// Whether the level, cut at `cut`, stands between a point and the eye.
bool cutaway_hides(const relief *level, const lens *lens, double cut, perch point);

// What that level shows at a pixel.
bool cutaway_pick(const relief *level, const lens *lens, double cut, spot pixel, ray_hit *hit);

// If it follows, keeps an agent at `place` in sight as time passes. With INFINITY seconds the cut
// moves at once.
void cutaway_follow(cutaway *cutaway, const relief *level, const lens *lens, perch place,
                    double seconds);

// Moves the cut up or down, and leaves it there.
void cutaway_step(cutaway *cutaway, const scenery *scenery, int direction);

#endif
