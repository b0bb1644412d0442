#include "venue.h"

#include <float.h>
#include <string.h>

#define PATH_SAMPLE 0.2
#define MOST_PATH_POINTS 1024

venue *venue_begin(stage *s)
{
    static venue place;
    memset(&place, 0, sizeof place);
    place.s = s;
    place.climb = 0.5;
    place.slope = HALF_TURN / 4;
    place.height = 2;
    place.sag = 0.051;
    return &place;
}

static venue *venue_with_deck(stage *s)
{
    venue *place = venue_begin(s);
    building_floor(&place->level, XY(0, 0), XY(20, 20), 0);
    building_floor(&place->level, XY(10, 0), XY(20, 20), 3);
    return place;
}

venue *venue_with_ramp(stage *s)
{
    venue *place = venue_with_deck(s);
    building_wedge(&place->level, XYZ(4, 2, 0), XYZ(10, 2, 3), 4);
    place->sag = place->climb; // its low end can be stepped onto from the side
    return place;
}

venue *venue_with_stairs(stage *s)
{
    venue *place = venue_with_deck(s);
    building_stairs(&place->level, XYZ(4, 2, 0), XYZ(10, 2, 3), 4, 15, STAIRS_SOLID);
    place->sag = place->climb;
    return place;
}

footing footing_of_seed(uint64_t seed)
{
    if (seed == 0)
        return PLAIN_FOOTING;
    dice rolls = {seed};
    footing base = {seed % 2 ? WEND_UP_Y : WEND_UP_Z, seed % 3 ? 1 : 100, 0, {0, 0, 0}};
    base.angle = seed % 7 ? dice_real(&rolls, -HALF_TURN, HALF_TURN)
                          : dice_int(&rolls, 0, 7) * HALF_TURN / 4;
    double away = seed % 4 ? 10 : 4000;
    xy plan = xy_scale(xy_heading(dice_real(&rolls, -HALF_TURN, HALF_TURN)), away);
    base.offset = xy_at(plan, dice_real(&rolls, -away, away) / 10);
    return base;
}

void venue_open(venue *place, footing base)
{
    stage *s = place->s;
    stage_clear(s, base.up, base.unit);
    place->base = base;
    place->tolerance = 1e-3 + 3 * FLT_EPSILON * hypot(base.offset.x, base.offset.y);

    wend_bake_options options = WEND_BAKE_DEFAULTS;
    if (place->climb != 0.5)
        options.climb = venue_length(place, place->climb);
    options.slope = (float)place->slope;
    assert_int_equal(wend_world_set_bake_options(s->world, &options), WEND_OK);

    wend_mesh_def mesh = building_mesh(&place->level, &base);
    place->ground = wend_ground_add_mesh(s->world, &mesh, WEND_GROUND_LAYER);
    CHECK(s, place->ground, "the building was refused: %s", wend_world_error(s->world));
    place->profile = place->height == 2 ? 0
                                        : wend_profile_add(s->world, WEND_ALL_LAYERS,
                                                           venue_length(place, place->height));
}

bool venue_open_next(venue *place, uint64_t seed, int count)
{
    if (seed >= seeds_end(count))
        return false;
    venue_open(place, footing_of_seed(seed));
    place->s->plan.seed = seed;
    place->s->rolls = (dice){~seed};
    return true;
}

wend_vec venue_point(const venue *place, xyz point)
{
    return footing_to_world(&place->base, point);
}

wend_vec2 venue_flat(const venue *place, xy point)
{
    xy flat = stage_flat(place->s, venue_point(place, xy_at(point, 0)));
    return VEC2(flat.x, flat.y);
}

float venue_length(const venue *place, double metres)
{
    return (float)(metres * place->base.unit);
}

xyz venue_read(const venue *place, wend_vec point)
{
    return footing_from_world(&place->base, point);
}

wend_shape venue_box(const venue *place, xy low, xy high)
{
    wend_vec2 size = {venue_length(place, high.x - low.x), venue_length(place, high.y - low.y)};
    return wend_box(venue_flat(place, xy_mix(low, high, 0.5)), size, (float)place->base.angle);
}

wend_shape venue_box3(const venue *place, xyz low, xyz high)
{
    xyz center = xy_at(xy_mix(xyz_plan(low), xyz_plan(high), 0.5), (low.z + high.z) / 2);
    footing upright = {place->base.up, place->base.unit, 0, {0, 0, 0}};
    wend_vec size = footing_to_world(&upright, XYZ(high.x - low.x, high.y - low.y, high.z - low.z));
    return wend_box3(venue_point(place, center), size, (float)place->base.angle);
}

wend_shape venue_extrude(const venue *place, wend_shape shape, double bottom, double top)
{
    double lift = place->base.offset.z;
    return wend_extrude(shape, venue_length(place, bottom + lift), venue_length(place, top + lift));
}

wend_obstacle_id venue_obstruct(venue *place, wend_shape shape)
{
    wend_obstacle_id obstacle = wend_obstacle_add(place->s->world, shape, WEND_OBSTACLE_LAYER);
    CHECK(place->s, obstacle, "the obstacle was refused: %s", wend_world_error(place->s->world));
    return obstacle;
}

wend_world_info venue_measure(venue *place)
{
    wend_world *world = place->s->world;
    wend_world_info info = WEND_WORLD_INFO_DEFAULTS;
    CHECK(place->s, wend_world_measure(world, place->profile, &info) == WEND_OK, "%s",
          wend_world_error(world));
    return info;
}

double venue_area(venue *place)
{
    return venue_measure(place).walkable_area / (place->base.unit * place->base.unit);
}

wend_path_options venue_options(const venue *place, double radius)
{
    wend_path_options options = path_options(radius * place->base.unit);
    options.profile = place->profile;
    return options;
}

const wend_path *venue_path(venue *place, xyz from, xyz to, double radius,
                            wend_path_status expected)
{
    wend_path_options options = venue_options(place, radius);
    return venue_path_with(place, from, to, &options, expected);
}

static void check_leg(const venue *place, xyz from, xyz to, double radius)
{
    int samples = (int)ceil(xy_distance(xyz_plan(from), xyz_plan(to)) / PATH_SAMPLE);
    for (int i = 1; i < samples; i++) {
        double share = (double)i / samples;
        xyz at =
            xy_at(xy_mix(xyz_plan(from), xyz_plan(to), share), from.z + (to.z - from.z) * share);
        double floor = venue_floor_near(place, at);
        CHECK(place->s, fabs(floor - at.z) <= place->sag + place->tolerance,
              "the path passes (%g, %g, %g), where the floor is at %g", at.x, at.y, at.z, floor);
        venue_check_room(place, xy_at(xyz_plan(at), floor), radius);
    }
}

static void check_path(const venue *place, double radius)
{
    static wend_path_point points[MOST_PATH_POINTS];
    int count = wend_path_points(place->s->query, points, MOST_PATH_POINTS, sizeof *points);
    CHECK(place->s, count <= MOST_PATH_POINTS, "the path has %d points", count);
    for (int i = 0; i < count && !place->has_cracks; i++) {
        xyz at = venue_read(place, points[i].position);
        venue_check_stance(place, at, radius);
        if (i > 0 && !points[i - 1].link)
            check_leg(place, venue_read(place, points[i - 1].position), at, radius);
    }
}

const wend_path *venue_path_with(venue *place, xyz from, xyz to, const wend_path_options *options,
                                 wend_path_status expected)
{
    stage *s = place->s;
    double radius = (double)options->radius / place->base.unit;
    NOTE(s, "(%g, %g, %g) to (%g, %g, %g), radius %g", from.x, from.y, from.z, to.x, to.y, to.z,
         radius);
    wend_vec start = venue_point(place, from), target = venue_point(place, to);
    bool reachable = wend_is_reachable(s->query, start, target, options);
    const wend_path *path = wend_find_path(s->query, start, target, options);
    CHECK(s, path, "the search failed: %s", wend_query_error(s->query));
    xyz end = path->count > 0 ? venue_read(place, path_end(path)) : from;
    CHECK(s, path->status == (int)expected, "status %d, expected %d: it ends at (%g, %g, %g)",
          path->status, (int)expected, end.x, end.y, end.z);
    CHECK(s, reachable == (expected == WEND_PATH_COMPLETE), "wend_is_reachable disagrees");
    check_path(place, radius);
    return path;
}

double venue_path_length(const venue *place, const wend_path *path)
{
    return path->length / place->base.unit;
}

void venue_check_way(venue *place, const char *file, int line, xyz from, xyz to, double radius,
                     double length)
{
    const wend_path *path = venue_path(place, from, to, radius, WEND_PATH_COMPLETE);
    venue_check_at(place, file, line, path->points[0], from, 0);
    venue_check_at(place, file, line, path_end(path), to, 0);
    double rounding = 0.02 * radius;
    stage_check_near(place->s, file, line, venue_path_length(place, path), length + rounding,
                     rounding + 4 * place->tolerance);
}

void venue_check_at(const venue *place, const char *file, int line, wend_vec got, xyz expected,
                    double range)
{
    xyz at = venue_read(place, got);
    double miss = hypot(xy_distance(xyz_plan(at), xyz_plan(expected)), at.z - expected.z);
    if (!(miss <= range + place->tolerance))
        stage_fail(place->s, file, line, "got (%.7g, %.7g, %.7g), expected (%g, %g, %g) within %g",
                   at.x, at.y, at.z, expected.x, expected.y, expected.z, range + place->tolerance);
}
