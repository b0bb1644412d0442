// A disc has room if one can walk from its centre to its rim. It is enough to try that toward the
// nearest point of each side of each triangle, as every wall and ledge lies along one of those.
#include "venue.h"

// Metres. No level of the tests has two steps within this.
#define STRIDE 0.1

// Metres. Where a ramp's side becomes too high to climb, the bake may be out by this much height.
#define CLIMB_PLAY 0.13

#define MOST_NEAR 512

typedef struct nearby {
    const venue *place;
    int count;
    const xyz *triangles[MOST_NEAR];
} nearby;

static bool is_apart(double a, double b, double c, double at, double range)
{
    return (a > at + range && b > at + range && c > at + range) ||
           (a < at - range && b < at - range && c < at - range);
}

static const nearby *gather(const venue *place, xyz at, double range)
{
    static nearby found;
    found.place = place;
    found.count = 0;
    for (int i = 0; i < place->level.count; i++) {
        const xyz *corners = place->level.triangles[i];
        if (is_apart(corners[0].x, corners[1].x, corners[2].x, at.x, range) ||
            is_apart(corners[0].y, corners[1].y, corners[2].y, at.y, range) ||
            is_apart(corners[0].z, corners[1].z, corners[2].z, at.z, place->height + 2 * range))
            continue;
        CHECK(place->s, found.count < MOST_NEAR, "too many triangles in one place");
        found.triangles[found.count++] = corners;
    }
    return &found;
}

static xyz xyz_sub(xyz a, xyz b)
{
    return XYZ(a.x - b.x, a.y - b.y, a.z - b.z);
}

static double xyz_dot(xyz a, xyz b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static xyz xyz_cross(xyz a, xyz b)
{
    return XYZ(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

static xyz normal_of(const xyz *corners)
{
    xyz normal = xyz_cross(xyz_sub(corners[1], corners[0]), xyz_sub(corners[2], corners[0]));
    double length = fmax(sqrt(xyz_dot(normal, normal)), 1e-30);
    return XYZ(normal.x / length, normal.y / length, normal.z / length);
}

// The height of a floor that reaches within `margin` of a point, or else NaN.
static double floor_height(const venue *place, const xyz *corners, xy point, double margin)
{
    xyz normal = normal_of(corners);
    if (normal.z < cos(place->slope))
        return NAN;
    for (int i = 0; i < 3; i++) {
        xy from = xyz_plan(corners[i]), to = xyz_plan(corners[(i + 1) % 3]);
        if (xy_cross(xy_toward(from, to), xy_sub(point, from)) < -margin)
            return NAN;
    }
    return corners[0].z - xy_dot(xyz_plan(normal), xy_sub(point, xyz_plan(corners[0]))) / normal.z;
}

// The highest floor that is within a step, or minus infinity.
static double step_to(const nearby *near, xyz at, double step, double margin)
{
    double best = -INFINITY;
    for (int i = 0; i < near->count; i++) {
        double up = floor_height(near->place, near->triangles[i], xyz_plan(at), margin);
        if (fabs(up - at.z) <= step)
            best = fmax(best, up);
    }
    return best;
}

static bool pierces(const xyz *corners, xyz from, xyz to)
{
    xyz normal = normal_of(corners);
    double before = xyz_dot(normal, xyz_sub(from, corners[0]));
    double after = xyz_dot(normal, xyz_sub(to, corners[0]));
    if (before * after > 0 || fabs(before - after) < 1e-9)
        return false;
    double share = before / (before - after);
    xyz hit = xy_at(xy_mix(xyz_plan(from), xyz_plan(to), share), from.z + (to.z - from.z) * share);
    for (int i = 0; i < 3; i++) {
        xyz side = xyz_sub(corners[(i + 1) % 3], corners[i]);
        if (xyz_dot(normal, xyz_cross(side, xyz_sub(hit, corners[i]))) < -1e-9)
            return false;
    }
    return true;
}

// Tries the knees, the head, and the body between them at the far end.
static bool is_in_the_way(const nearby *near, xyz from, xyz to)
{
    double knee = fmax(from.z, to.z) + near->place->climb + CLIMB_PLAY;
    double head = fmin(from.z, to.z) + near->place->height - CLIMB_PLAY;
    xyz trail[] = {
        {from.x, from.y, knee}, {to.x, to.y, knee}, {to.x, to.y, head}, {from.x, from.y, head}};
    for (int i = 0; i < near->count; i++)
        for (int k = 0; k < 3; k++)
            if (pierces(near->triangles[i], trail[k], trail[k + 1]))
                return true;
    return false;
}

static void keep_along(const nearby *all, xy from, xy to, nearby *kept)
{
    xy middle = xy_mix(from, to, 0.5);
    double play = all->place->tolerance;
    kept->place = all->place;
    kept->count = 0;
    for (int i = 0; i < all->count; i++) {
        const xyz *corners = all->triangles[i];
        if (!is_apart(corners[0].x, corners[1].x, corners[2].x, middle.x,
                      fabs(to.x - middle.x) + play) &&
            !is_apart(corners[0].y, corners[1].y, corners[2].y, middle.y,
                      fabs(to.y - middle.y) + play))
            kept->triangles[kept->count++] = corners;
    }
}

static void check_spoke(const nearby *all, xyz center, xy direction, double length)
{
    const venue *place = all->place;
    nearby near;
    int strides = (int)ceil(length / STRIDE);
    xyz at = center;
    for (int i = 1; i <= strides; i++) {
        xyz next = xy_at(xy_along(xyz_plan(center), direction, length * i / strides), at.z);
        keep_along(all, xyz_plan(at), xyz_plan(next), &near);
        next.z = step_to(&near, next, place->climb + CLIMB_PLAY, place->tolerance);
        CHECK(place->s, isfinite(next.z) && !is_in_the_way(&near, at, next),
              "the disc at (%.7g, %.7g, %.7g) meets a %s before (%.7g, %.7g)", center.x, center.y,
              center.z, isfinite(next.z) ? "wall" : "ledge or a solid", next.x, next.y);
        at = next;
    }
}

void venue_check_room(const venue *place, xyz at, double radius)
{
    const nearby *near = gather(place, at, radius);
    double length = radius - 2 * place->tolerance;
    xy center = xyz_plan(at), tried = center;
    for (int i = 0; i < near->count; i++) {
        const xyz *corners = near->triangles[i];
        for (int k = 0; k < 3; k++) {
            xy foot = xy_on_segment(center, xyz_plan(corners[k]), xyz_plan(corners[(k + 1) % 3]));
            if (xy_distance(center, foot) < length && xy_distance(foot, tried) > 1e-6)
                check_spoke(near, at, xy_toward(center, tried = foot), length);
        }
    }
}

void venue_check_stance(const venue *place, xyz at, double radius)
{
    double play = 2 * place->tolerance;
    const nearby *near = gather(place, at, play);
    CHECK(place->s,
          isfinite(step_to(near, at, play, play)) &&
              step_to(near, at, place->climb, -play) <= at.z + play,
          "(%.7g, %.7g, %.7g) is not on top of a floor: there is one at %.7g", at.x, at.y, at.z,
          step_to(near, at, place->height, 0));
    venue_check_room(place, at, radius);
}

void venue_check_normal(const venue *place, xyz at, wend_vec normal)
{
    double play = 2 * place->tolerance;
    xyz got = footing_direction_from_world(&place->base, normal);
    const nearby *near = gather(place, at, play);
    for (int i = 0; i < near->count; i++) {
        xyz miss = xyz_sub(got, normal_of(near->triangles[i]));
        if (fabs(floor_height(place, near->triangles[i], xyz_plan(at), play) - at.z) <= play &&
            sqrt(xyz_dot(miss, miss)) <= 2 * play)
            return;
    }
    stage_fail(place->s, __FILE__, __LINE__, "no floor at (%g, %g, %g) has the normal (%g, %g, %g)",
               at.x, at.y, at.z, got.x, got.y, got.z);
}

double venue_floor_near(const venue *place, xyz at)
{
    double play = 2 * place->tolerance, best = INFINITY;
    const nearby *near = gather(place, at, play);
    for (int i = 0; i < near->count; i++) {
        double up = floor_height(place, near->triangles[i], xyz_plan(at), play);
        if (fabs(up - at.z) < fabs(best - at.z))
            best = up;
    }
    return best;
}
