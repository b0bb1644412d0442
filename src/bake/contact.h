// A disc that walks on a surface, against the walls of its own floor.
#ifndef WEND_BAKE_CONTACT_H
#define WEND_BAKE_CONTACT_H

#include "bake/heights.h"
#include "collide/cast.h"

// The first wall that the disc meets. A wall stops only what comes from its walkable side.
bool wn_surface_cast(const surface *self, vec3 from, vec2 to, double radius, hit *first);
bool wn_surface_is_clear(const surface *self, vec3 from, vec2 to, double radius);

bool wn_surface_overlaps(const surface *self, vec3 centre, double radius);

// Whether a point is on a floor, and inside its outline.
bool wn_surface_holds(const surface *self, vec3 point);

#endif
