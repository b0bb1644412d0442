// A building in a stage's world. Points and lengths are the building's own, whatever its footing.
#ifndef TESTS_SUPPORT_SITE_H
#define TESTS_SUPPORT_SITE_H

#include "building.h"
#include "trip.h"

typedef struct venue {
    stage *s;
    building level;
    footing base;
    wend_ground_id ground; ///< The building, as one mesh.
    double tolerance;
    double climb, slope, height; ///< The defaults, unless a test changes them before venue_open.
    double sag;                  ///< How far a path's legs may be from the floor.
    bool has_cracks;             ///< Brute force knows no cracks, and so checks nothing.
    wend_profile_id profile;     ///< For `height`.
} venue;

/// Starts with no triangles.
venue *venue_begin(stage *s);

/// Starts with the ground [0,20] x [0,20], and a deck with no thickness at height 3 over x > 10.
/// Between y = 0 and 4, the ramp or the stairs lead from x = 4 up to the deck's edge.
venue *venue_with_ramp(stage *s);
venue *venue_with_stairs(stage *s);

/// The first seed gives the plain footing. The others turn it, and vary the up axis and the unit;
/// some are 4 km from the origin.
footing footing_of_seed(uint64_t seed);

/// Makes a new world of the building.
void venue_open(venue *place, footing base);

/// Runs the next statement in a new world for each of `count` footings.
#define FOR_FOOTINGS(place, count) \
    for (uint64_t seed_ = seeds_begin(); venue_open_next(place, seed_, count); seed_++)
bool venue_open_next(venue *place, uint64_t seed, int count);

wend_vec venue_point(const venue *place, xyz point);
wend_vec2 venue_flat(const venue *place, xy point);
float venue_length(const venue *place, double metres);
xyz venue_read(const venue *place, wend_vec point);

/// A flat box, and a solid one.
wend_shape venue_box(const venue *place, xy low, xy high);
wend_shape venue_box3(const venue *place, xyz low, xyz high);
wend_shape venue_extrude(const venue *place, wend_shape shape, double bottom, double top);
wend_obstacle_id venue_obstruct(venue *place, wend_shape shape);

wend_world_info venue_measure(venue *place);
double venue_area(venue *place);

wend_path_options venue_options(const venue *place, double radius);

/// Finds a path of the expected status, on which brute force finds the disc room and a floor.
const wend_path *venue_path(venue *place, xyz from, xyz to, double radius,
                            wend_path_status expected);
const wend_path *venue_path_with(venue *place, xyz from, xyz to, const wend_path_options *options,
                                 wend_path_status expected);
double venue_path_length(const venue *place, const wend_path *path);

/// Checks that a complete path is as long as `length`, or longer by what rounding corners adds.
#define CHECK_WAY(place, from, to, radius, length) \
    venue_check_way(place, __FILE__, __LINE__, from, to, radius, length)
void venue_check_way(venue *place, const char *file, int line, xyz from, xyz to, double radius,
                     double length);

/// Checks a wend_vec against a point of the building.
#define CHECK_AT(place, got, expected) venue_check_at(place, __FILE__, __LINE__, got, expected, 0)
#define CHECK_WITHIN(place, got, expected, range) \
    venue_check_at(place, __FILE__, __LINE__, got, expected, range)
void venue_check_at(const venue *place, const char *file, int line, wend_vec got, xyz expected,
                    double range);

// venue_brute_force.c. These know the building's triangles, and nothing that was added later.

/// Checks that a disc is in no wall, under no low ceiling and over no ledge.
void venue_check_room(const venue *place, xyz at, double radius);
/// The same, and that the point is on top of a floor.
void venue_check_stance(const venue *place, xyz at, double radius);
/// Checks that a direction of the world is the normal of a floor that the point is on.
void venue_check_normal(const venue *place, xyz at, wend_vec normal);
/// The height of the floor that is nearest to a point, over or under it. Infinite if it has none.
double venue_floor_near(const venue *place, xyz at);

#endif
