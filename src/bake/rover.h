// Follows the floor along a straight line, from plane to plane.
#ifndef WEND_BAKE_ROVER_H
#define WEND_BAKE_ROVER_H

#include "bake/surface.h"

typedef struct rover {
    const surface *surface;
    const tile *tile;  // the last that it was in, or NULL
    vec2 start, way;   // in grid coordinates
    double stride;     // the share of the way that is one cell
    double share;      // how far it is
    double base, rise; // the floor's height is `base + rise * share`
    const plane *plane;
    uint32_t lost; // the strides since it had one
} rover;

rover wn_rover_begin(const surface *self, vec3 from, vec2 to);

// Goes on until it is on another plane or at the end. `before` gets the last share at which it
// found the old plane. Returns whether the plane changed.
bool wn_rover_advance(rover *self, double *before);

static inline double rover_height(const rover *self, double share)
{
    return self->base + self->rise * share;
}

#endif
