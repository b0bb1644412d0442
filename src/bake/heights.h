// The heights of a surface's floors, those under obstacles included.
#ifndef WEND_BAKE_HEIGHTS_H
#define WEND_BAKE_HEIGHTS_H

#include "bake/footholds.h"

// The highest of the real ground over a point between two heights. Returns false if there is none.
bool wn_highest_ground(const store *store, vec2 point, double low, double high, double *up);

// The height that one would have after walking straight to `to`. Near a step it may be that of the
// step's other side. Where the floor runs out, it goes on level.
double wn_follow(const surface *self, vec3 from, vec2 to);

// The same on any ground: with no surface, it is level.
static inline vec3 walk_to(const surface *self, vec3 from, vec2 to)
{
    return (vec3){to, self && !vec2_equal(from.plan, to) ? wn_follow(self, from, to) : from.up};
}

// The height of the real triangle under a point that is within a step of a floor.
double wn_stand(const surface *self, vec3 point);

// The floor over or under a point that is nearest to it in height. One that it stands on comes
// first. Returns false if there is none.
bool wn_floor_at(const surface *self, vec3 point, double *up);

// The height of the lowest floor (0), or of one above that. Returns false if there are fewer.
bool wn_floor_of_rank(const surface *self, vec2 point, uint32_t rank, double *up);

vec3 wn_floor_normal(const surface *self, vec3 point);

// Whether something at a height is on a floor, rather than in the air above it or under it.
static inline bool stands_on_floor(const surface *self, double floor, double up)
{
    return up - floor >= -same_floor_gap(&self->rules) && up - floor <= self->rules.height;
}

// Whether two rough heights at one place are of one floor.
static inline bool are_one_floor(const surface *self, double up, double other)
{
    return fabs(up - other) < rough_gap(&self->rules);
}

// Whether a height, rough or exact, is that of the floor at a point.
static inline bool is_at_floor(const surface *self, vec3 floor, double up)
{
    double gap = same_floor_gap(&self->rules);
    return fabs(floor.up - up) <= gap ||
           (fabs(floor.up - up) <= 2 * gap + most_rise(&self->rules) &&
            fabs(wn_stand(self, floor) - up) <= gap);
}

#endif
