// Every tolerance in the library. They say what a user's numbers mean; topology is decided by the
// exact predicates alone.
#ifndef WEND_GEOMETRY_TOLERANCE_H
#define WEND_GEOMETRY_TOLERANCE_H

#include "geometry/vec2.h"

// World units. Whatever the predicates see is a multiple of this and below MAX_REACH, so the
// difference of two coordinates is exact in a double.
#define FINE_LATTICE 0x1p-31

// World units. How far from the origin the outline of a shape may reach.
#define MAX_REACH 2e6

// World units. Covers the rounding of sums of doubles anywhere within MAX_REACH.
#define ROUNDING 4e-9

// Metres. The outlines of shapes are rounded to about this before they are crossed.
#define LATTICE_METRES 0x1p-20

// Metres. Shapes nearer than this touch: floats cannot place them more exactly.
#define TOUCH_METRES 2e-5

// Metres. A disc fits a gap that is this much narrower than it is.
#define SLACK_METRES 1e-4

// Metres. The least radius of an agent's body. It keeps a point agent off the walls, so that it is
// always on one side of a thin one.
#define SKIN_METRES 2.5e-4

// Metres. An agent that can get no nearer has arrived if it misses by no more than this.
#define ARRIVAL_METRES 8e-4

// Metres. A point this far below a floor is still on it.
#define CLIMB_METRES 0.5

// Metres. Heights in a 3D level that are this near are of one floor, however little one can climb.
#define LEAST_STEP_METRES 0.05

// Metres. A line that is laid on a floor keeps this near to it.
#define DRAPE_METRES 0.04

// Metres. An end of a link moves by at most this and the radius, to where the disc fits.
#define LINK_LEEWAY_METRES 0.5

// A share of its height. The open bottom of a solid is level if it is this near to being so.
#define LEVEL_BOTTOM 0x1p-12

// The largest step between floats, as a share of their size.
#define FLOAT_STEP 0x1p-23

typedef struct tolerance {
    double unit;    // world units per metre
    double lattice; // a power of two
} tolerance;

static inline tolerance tolerance_for_unit(double unit)
{
    tolerance result = {unit, LATTICE_METRES};
    while (result.lattice * 2 <= LATTICE_METRES * unit)
        result.lattice *= 2;
    // Leaves the fine lattice room for points between two of these.
    while (result.lattice > LATTICE_METRES * unit && result.lattice > 32 * FINE_LATTICE)
        result.lattice /= 2;
    return result;
}

static inline double float_step_at(vec2 point)
{
    return FLOAT_STEP * greater(fabs(point.x), fabs(point.y));
}

static inline double touch_at(const tolerance *tolerance, vec2 point)
{
    return greater(TOUCH_METRES * tolerance->unit, float_step_at(point));
}

static inline double touch_in_space(const tolerance *tolerance, vec3 point)
{
    return greater(touch_at(tolerance, point.plan), FLOAT_STEP * fabs(point.up));
}

static inline double slack_at(const tolerance *tolerance, vec2 point)
{
    return greater(SLACK_METRES * tolerance->unit, 1.25 * float_step_at(point));
}

// The same, for heights.
static inline double slack_at_height(const tolerance *tolerance, double height)
{
    return slack_at(tolerance, (vec2){height, 0});
}

static inline bool is_level_with(const tolerance *tolerance, double height, double other)
{
    return fabs(height - other) <= slack_at_height(tolerance, height);
}

// The clearance at which the planner takes a disc to fit.
static inline double fit_radius(const tolerance *tolerance, vec2 point, double radius)
{
    return greater(radius - slack_at(tolerance, point), radius / 2);
}

// The least clearance that a path may have, if it cannot be drawn with more.
static inline double last_resort_radius(const tolerance *tolerance, vec2 point, double radius)
{
    return greater(radius - 1.125 * slack_at(tolerance, point), radius * 3 / 8);
}

// The part of a swept disc that may enter nothing. It is smaller than any clearance the planner
// settles for, so a body that follows a path never catches on a wall.
static inline double core_radius(const tolerance *tolerance, vec2 point, double radius)
{
    return greater(radius - 1.25 * slack_at(tolerance, point), radius / 4);
}

#endif
