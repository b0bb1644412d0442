// Trigonometry from the four basic operations and sqrt, so that it gives the same bits everywhere.
#ifndef WEND_GEOMETRY_TRIG_H
#define WEND_GEOMETRY_TRIG_H

#include "geometry/vec2.h"

// The unit vector (cos, sin).
vec2 wn_direction_of(double angle);

// In (-pi, pi]; 0 for the zero vector.
double wn_angle_of(vec2 direction);

// The same direction, as an angle in (-pi, pi].
double wn_wrap_angle(double angle);

// The signed turn from one direction to another. Opposite directions give +pi.
static inline double angle_between(vec2 from, vec2 to)
{
    return wn_angle_of((vec2){vec2_dot(from, to), vec2_cross(from, to)});
}

// wn_angle_of to within 0.004, and much faster. It rises with the true angle. Not for the zero
// vector.
static inline double rough_angle_of(vec2 direction)
{
    double x = fabs(direction.x), y = fabs(direction.y);
    double slope = lesser(x, y) / greater(greater(x, y), 1e-300);
    double angle = slope * (PI / 4 + 0.273 * (1 - slope));
    angle = PI / 4 + copysign(PI / 4 - angle, y - x);
    angle = PI / 2 - copysign(PI / 2 - angle, direction.x);
    return copysign(angle, direction.y + 0.0);
}

#endif
