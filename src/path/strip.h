// The rectangle round a segment that a flood keeps to.
#ifndef WEND_PATH_STRIP_H
#define WEND_PATH_STRIP_H

#include "geometry/tolerance.h"

typedef struct strip {
    vec2 centre, axis, half_size; // the axis has unit length
} strip;

static inline strip strip_around(segment line, double reach)
{
    double length = vec2_distance(line.a, line.b);
    reach += ROUNDING;
    return (strip){vec2_mix(line.a, line.b, 0.5),
                   length > 0 ? vec2_scale(vec2_sub(line.b, line.a), 1 / length) : (vec2){1, 0},
                   {length / 2 + reach, reach}};
}

static inline vec2 in_strip_frame(const strip *area, vec2 point)
{
    vec2 offset = vec2_sub(point, area->centre);
    return (vec2){vec2_dot(area->axis, offset), vec2_cross(area->axis, offset)};
}

// The sides of a strip that a point can be beyond. Its ends are the first two.
enum {
    STRIP_ENDS = 3
};

// A bit for each side that the point is beyond.
static inline uint32_t sides_of_strip(const strip *area, vec2 point)
{
    vec2 at = in_strip_frame(area, point), half = area->half_size;
    return (uint32_t)(at.x > half.x) | (uint32_t)(at.x < -half.x) << 1 |
           (uint32_t)(at.y > half.y) << 2 | (uint32_t)(at.y < -half.y) << 3;
}

// An edge by which a flood enters its triangle, and the sides of a strip that its ends are beyond.
typedef struct doorway {
    uint32_t edge, from, to;
} doorway;

// By separating axes, with both ends in the strip's frame.
static inline bool meets_strip(vec2 half_size, vec2 a, vec2 b)
{
    vec2 sum = vec2_add(a, b), span = {fabs(b.x - a.x), fabs(b.y - a.y)};
    return (fabs(sum.y) <= 2 * half_size.y + span.y) & (fabs(sum.x) <= 2 * half_size.x + span.x) &
           (fabs(vec2_cross(a, b)) <= half_size.x * span.y + half_size.y * span.x);
}

#endif
