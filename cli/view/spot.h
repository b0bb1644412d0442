// Points of the ground plane or of the screen.
#ifndef CLI_VIEW_SPOT_H
#define CLI_VIEW_SPOT_H

#include <math.h>

#include <wend/wend.h>

#include "view/list.h"

#define FULL_TURN 6.283185307179586

typedef struct spot {
    double x, y;
} spot;

typedef LIST(spot) spot_list;

// A spot at a height.
typedef struct perch {
    spot at;
    double height;
} perch;

typedef LIST(perch) perch_list;

typedef struct area {
    spot low, high;
} area;

static inline spot spot_along(spot from, spot direction, double amount)
{
    return (spot){from.x + direction.x * amount, from.y + direction.y * amount};
}

static inline spot spot_minus(spot a, spot b)
{
    return (spot){a.x - b.x, a.y - b.y};
}

static inline spot spot_mix(spot a, spot b, double share)
{
    return spot_along(a, spot_minus(b, a), share);
}

static inline double spot_dot(spot a, spot b)
{
    return a.x * b.x + a.y * b.y;
}

static inline double spot_distance(spot a, spot b)
{
    spot offset = spot_minus(a, b);
    return sqrt(spot_dot(offset, offset));
}

// Positive if `point` is left of the line from `a` to `b`.
static inline double spot_side(spot a, spot b, spot point)
{
    return (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);
}

// Of unit length, or zero.
static inline spot spot_toward(spot from, spot to)
{
    double length = spot_distance(from, to);
    return spot_along((spot){0, 0}, spot_minus(to, from), length > 0 ? 1 / length : 0);
}

static inline spot spot_at_angle(double angle)
{
    return (spot){cos(angle), sin(angle)};
}

static inline spot spot_of(const wend_world *world, wend_vec point)
{
    return (spot){point.x, wend_world_up(world) == WEND_UP_Y ? point.z : point.y};
}

static inline double height_of(const wend_world *world, wend_vec point)
{
    return wend_world_up(world) == WEND_UP_Y ? point.y : point.z;
}

static inline wend_vec2 spot_as_floats(spot point)
{
    return (wend_vec2){(float)point.x, (float)point.y};
}

static inline wend_vec spot_in_world(const wend_world *world, spot point, double height)
{
    return wend_world_point(world, spot_as_floats(point), (float)height);
}

static inline perch perch_of(const wend_world *world, wend_vec point)
{
    return (perch){spot_of(world, point), height_of(world, point)};
}

static inline wend_vec perch_in_world(const wend_world *world, perch point)
{
    return spot_in_world(world, point.at, point.height);
}

static inline perch perch_minus(perch a, perch b)
{
    return (perch){spot_minus(a.at, b.at), a.height - b.height};
}

static inline perch perch_along(perch from, perch direction, double amount)
{
    return (perch){spot_along(from.at, direction.at, amount),
                   from.height + direction.height * amount};
}

static inline perch perch_mix(perch a, perch b, double share)
{
    return perch_along(a, perch_minus(b, a), share);
}

static inline area area_include(area bounds, spot point)
{
    return (area){{fmin(bounds.low.x, point.x), fmin(bounds.low.y, point.y)},
                  {fmax(bounds.high.x, point.x), fmax(bounds.high.y, point.y)}};
}

static inline area area_grow(area bounds, double margin)
{
    return (area){{bounds.low.x - margin, bounds.low.y - margin},
                  {bounds.high.x + margin, bounds.high.y + margin}};
}

static inline bool area_holds(area bounds, spot point)
{
    return point.x >= bounds.low.x && point.x <= bounds.high.x && point.y >= bounds.low.y &&
           point.y <= bounds.high.y;
}

static inline bool areas_meet(area a, area b)
{
    return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y && b.low.y <= a.high.y;
}

static inline spot area_size(area bounds)
{
    return spot_minus(bounds.high, bounds.low);
}

static inline spot area_centre(area bounds)
{
    return spot_mix(bounds.low, bounds.high, 0.5);
}

// Corners 0 to 3, in turn.
static inline spot area_corner(area bounds, int corner)
{
    return (spot){corner == 1 || corner == 2 ? bounds.high.x : bounds.low.x,
                  corner >= 2 ? bounds.high.y : bounds.low.y};
}

#endif
