// Points, segments and boxes of the ground plane. Left is the side of greater headings.
#ifndef WEND_GEOMETRY_VEC2_H
#define WEND_GEOMETRY_VEC2_H

#include "base/memory.h"

#include <math.h>

#define PI 3.14159265358979323846
#define ENDLESS ((double)INFINITY)

// WebAssembly passes every struct through memory, but a vector in a register. The layout is the
// same. C cannot take the address of a vector's `x` or `y`.
#ifdef __wasm_simd128__
typedef double vec2 __attribute__((ext_vector_type(2), aligned(8)));
#define EACH_AXIS(a, sign, b) ((a)sign(b))
#else
typedef struct vec2 {
    double x, y;
} vec2;
#define EACH_AXIS(a, sign, b) ((vec2){(a).x sign(b).x, (a).y sign(b).y})
#endif

// A point of the plane, and how far up it is.
typedef struct vec3 {
    vec2 plan;
    double up;
} vec3;

typedef struct segment {
    vec2 a, b;
} segment;

typedef struct box {
    vec2 low, high;
} box;

typedef ARRAY(vec2) point_list;
typedef ARRAY(segment) segment_list;

// fmin and fmax are library calls, because of their rule for NaN.
static inline double lesser(double a, double b)
{
    return a < b ? a : b;
}

static inline double greater(double a, double b)
{
    return a > b ? a : b;
}

static inline float float_lesser(float a, float b)
{
    return a < b ? a : b;
}

static inline float float_greater(float a, float b)
{
    return a > b ? a : b;
}

static inline double clamp(double value, double low, double high)
{
    return lesser(greater(value, low), high);
}

static inline double square(double value)
{
    return value * value;
}

static inline vec2 vec2_add(vec2 a, vec2 b)
{
    return EACH_AXIS(a, +, b);
}

static inline vec2 vec2_sub(vec2 a, vec2 b)
{
    return EACH_AXIS(a, -, b);
}

static inline vec2 vec2_scale(vec2 v, double factor)
{
    vec2 factors = {factor, factor};
    return EACH_AXIS(v, *, factors);
}

// from + direction * amount
static inline vec2 vec2_along(vec2 from, vec2 direction, double amount)
{
    return vec2_add(from, vec2_scale(direction, amount));
}

static inline vec2 vec2_mix(vec2 a, vec2 b, double share)
{
    return vec2_along(a, vec2_sub(b, a), share);
}

static inline vec2 vec2_left(vec2 v)
{
    return (vec2){-v.y, v.x};
}

static inline vec2 vec2_right(vec2 v)
{
    return (vec2){v.y, -v.x};
}

// Turns `v` by the angle of the unit vector `turn`.
static inline vec2 vec2_rotate(vec2 v, vec2 turn)
{
    return (vec2){v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x};
}

static inline double vec2_dot(vec2 a, vec2 b)
{
    return a.x * b.x + a.y * b.y;
}

// Positive when `b` points to the left of `a`.
static inline double vec2_cross(vec2 a, vec2 b)
{
    return a.x * b.y - a.y * b.x;
}

static inline bool vec2_equal(vec2 a, vec2 b)
{
    return a.x == b.x && a.y == b.y;
}

static inline double vec2_length(vec2 v)
{
    return sqrt(vec2_dot(v, v));
}

static inline double vec2_distance_squared(vec2 a, vec2 b)
{
    return square(a.x - b.x) + square(a.y - b.y);
}

static inline double vec2_distance(vec2 a, vec2 b)
{
    return sqrt(vec2_distance_squared(a, b));
}

// Whether it is no longer than that. It spares the root.
static inline bool vec2_within(vec2 v, double length)
{
    return vec2_dot(v, v) <= square(length);
}

// Zero stays zero.
static inline vec2 vec2_unit(vec2 v)
{
    double length = vec2_length(v);
    return length > 0 ? (vec2){v.x / length, v.y / length} : (vec2){0, 0};
}

static inline vec2 vec2_toward(vec2 from, vec2 to)
{
    return vec2_unit(vec2_sub(to, from));
}

static inline vec2 vec2_limit(vec2 v, double length)
{
    return vec2_within(v, length) ? v : vec2_scale(v, length / vec2_length(v));
}

// The nearest multiple of `step`, a power of two.
static inline vec2 vec2_snap(vec2 v, double step)
{
    return (vec2){floor(v.x / step + 0.5) * step, floor(v.y / step + 0.5) * step};
}

static inline vec3 vec3_add(vec3 a, vec3 b)
{
    return (vec3){vec2_add(a.plan, b.plan), a.up + b.up};
}

static inline vec3 vec3_sub(vec3 a, vec3 b)
{
    return (vec3){vec2_sub(a.plan, b.plan), a.up - b.up};
}

static inline vec3 vec3_scale(vec3 v, double factor)
{
    return (vec3){vec2_scale(v.plan, factor), v.up * factor};
}

static inline double vec3_dot(vec3 a, vec3 b)
{
    return vec2_dot(a.plan, b.plan) + a.up * b.up;
}

static inline vec3 vec3_cross(vec3 a, vec3 b)
{
    return (vec3){{a.plan.y * b.up - a.up * b.plan.y, a.up * b.plan.x - a.plan.x * b.up},
                  vec2_cross(a.plan, b.plan)};
}

static inline vec3 vec3_along(vec3 from, vec3 direction, double amount)
{
    return vec3_add(from, vec3_scale(direction, amount));
}

// Zero stays zero.
static inline vec3 vec3_unit(vec3 v)
{
    double length = sqrt(vec3_dot(v, v));
    return length > 0 ? (vec3){{v.plan.x / length, v.plan.y / length}, v.up / length} : v;
}

static inline vec3 vec3_mix(vec3 a, vec3 b, double share)
{
    return (vec3){vec2_mix(a.plan, b.plan, share), a.up + (b.up - a.up) * share};
}

static inline double vec3_distance(vec3 a, vec3 b)
{
    return sqrt(vec2_distance_squared(a.plan, b.plan) + square(a.up - b.up));
}

static inline vec2 segment_nearest(segment s, vec2 point)
{
    vec2 along = vec2_sub(s.b, s.a);
    double ahead = vec2_dot(vec2_sub(point, s.a), along), whole = vec2_dot(along, along);
    if (ahead <= 0)
        return s.a;
    return ahead >= whole ? s.b : vec2_along(s.a, along, ahead / whole);
}

static inline double segment_distance_squared(segment s, vec2 point)
{
    return vec2_distance_squared(segment_nearest(s, point), point);
}

// For segments that do not cross.
static inline double segments_gap_squared(segment s, segment t)
{
    return lesser(lesser(segment_distance_squared(s, t.a), segment_distance_squared(s, t.b)),
                  lesser(segment_distance_squared(t, s.a), segment_distance_squared(t, s.b)));
}

// The point of `s` that is nearest to `t`, which it does not cross.
static inline vec2 segment_nearest_to(segment s, segment t)
{
    const vec2 points[] = {s.a, s.b, segment_nearest(s, t.a), segment_nearest(s, t.b)};
    vec2 best = points[0];
    for (int i = 1; i < 4; i++) {
        if (segment_distance_squared(t, points[i]) < segment_distance_squared(t, best))
            best = points[i];
    }
    return best;
}

static inline box box_empty(void)
{
    return (box){{ENDLESS, ENDLESS}, {-ENDLESS, -ENDLESS}};
}

static inline box box_endless(void)
{
    return (box){{-ENDLESS, -ENDLESS}, {ENDLESS, ENDLESS}};
}

static inline box box_join(box a, box b)
{
    return (box){{lesser(a.low.x, b.low.x), lesser(a.low.y, b.low.y)},
                 {greater(a.high.x, b.high.x), greater(a.high.y, b.high.y)}};
}

static inline box box_overlap(box a, box b)
{
    return (box){{greater(a.low.x, b.low.x), greater(a.low.y, b.low.y)},
                 {lesser(a.high.x, b.high.x), lesser(a.high.y, b.high.y)}};
}

static inline box box_include(box b, vec2 point)
{
    return box_join(b, (box){point, point});
}

static inline box box_of_segment(segment s)
{
    return box_include((box){s.a, s.a}, s.b);
}

static inline box box_grow(box b, double margin)
{
    return (box){{b.low.x - margin, b.low.y - margin}, {b.high.x + margin, b.high.y + margin}};
}

static inline box box_around(vec2 point, double reach)
{
    return box_grow((box){point, point}, reach);
}

// Half the length of the outline.
static inline double box_girth(box b)
{
    return (b.high.x - b.low.x) + (b.high.y - b.low.y);
}

static inline bool boxes_meet(box a, box b)
{
    return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y && b.low.y <= a.high.y;
}

static inline bool box_holds(box b, vec2 point)
{
    return boxes_meet(b, (box){point, point});
}

static inline bool box_holds_box(box outer, box inner)
{
    return box_holds(outer, inner.low) && box_holds(outer, inner.high);
}

static inline vec2 box_nearest(box b, vec2 point)
{
    return (vec2){clamp(point.x, b.low.x, b.high.x), clamp(point.y, b.low.y, b.high.y)};
}

#endif
