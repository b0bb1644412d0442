// A moving cylinder first touches a facet with a cap, as the two come level; with a rim on the face
// or on an edge; or with its side on an edge or a corner. Each has a closed form.
#include "collide/cylinder.h"

// A share of an edge or of a cast. A touch that passes from one kind to another is found as both.
#define OVERLAP 1e-12

// Two cuts leave at most 5 corners, and rounding cannot take them past this.
#define MOST_CORNERS 8

// Keeps what is above a height if `side` is 1, and what is below it if that is -1.
static uint32_t clip(const vec3 *corners, uint32_t count, double height, double side, vec3 *kept)
{
    uint32_t length = 0;
    for (uint32_t i = 0; i < count; i++) {
        vec3 a = corners[i], b = corners[i + 1 == count ? 0 : i + 1];
        double from = (a.up - height) * side, to = (b.up - height) * side;
        if (from >= 0)
            kept[length++] = a;
        if (from * to < 0)
            kept[length++] = (vec3){vec2_mix(a.plan, b.plan, from / (from - to)), height};
    }
    return length;
}

static vec3 nearest_on_plan(vec3 a, vec3 b, vec2 point)
{
    vec2 along = vec2_sub(b.plan, a.plan);
    double ahead = vec2_dot(vec2_sub(point, a.plan), along), whole = vec2_dot(along, along);
    if (ahead <= 0)
        return a;
    return ahead >= whole ? b : vec3_mix(a, b, ahead / whole);
}

static bool pierces(const facet *each, const cylinder *body, vec3 *point)
{
    vec3 a = facet_corner(each, 0), b = facet_corner(each, 1), c = facet_corner(each, 2);
    vec2 to_a = vec2_sub(a.plan, body->centre), to_b = vec2_sub(b.plan, body->centre),
         to_c = vec2_sub(c.plan, body->centre);
    double u = vec2_cross(to_b, to_c), v = vec2_cross(to_c, to_a), w = vec2_cross(to_a, to_b);
    if (lesser(u, lesser(v, w)) <= 0 && greater(u, greater(v, w)) >= 0)
        return false;
    *point = (vec3){body->centre, a.up + (v * (b.up - a.up) + w * (c.up - a.up)) / (u + v + w)};
    return point->up >= body->low && point->up <= body->high;
}

bool wn_facet_nearest(const facet *each, const cylinder *body, vec3 *nearest)
{
    if (facet_high(each, 2) < body->low || facet_low(each, 2) > body->high)
        return false;
    if (pierces(each, body, nearest))
        return true;
    vec3 corners[MOST_CORNERS], above[MOST_CORNERS];
    for (uint32_t i = 0; i < 3; i++)
        corners[i] = facet_corner(each, i);
    uint32_t count = clip(above, clip(corners, 3, body->low, 1, above), body->high, -1, corners);
    double least = ENDLESS;
    for (uint32_t i = 0; i < count; i++) {
        vec3 point = nearest_on_plan(corners[i], corners[i + 1 == count ? 0 : i + 1], body->centre);
        double distance_squared = vec2_distance_squared(point.plan, body->centre);
        if (distance_squared < least) {
            least = distance_squared;
            *nearest = point;
        }
    }
    return count > 0;
}

// The point of the cylinder that lies furthest against a direction.
static vec3 hindmost(const cylinder *body, vec3 direction)
{
    return (vec3){vec2_along(body->centre, vec2_unit(direction.plan), -body->radius),
                  direction.up < 0 ? body->high : body->low};
}

double wn_facet_way_out(const facet *each, const cylinder *body, vec3 nearest, vec3 *direction)
{
    vec3 front = vec3_unit(facet_normal(each));
    const vec3 ways[] = {front,
                         vec3_scale(front, -1),
                         {{0, 0}, 1},
                         {{0, 0}, -1},
                         {vec2_toward(nearest.plan, body->centre), 0}};
    int count = vec2_equal(nearest.plan, body->centre) ? 4 : 5;
    double least = ENDLESS;
    for (int i = 0; i < count; i++) {
        vec3 rear = hindmost(body, ways[i]);
        double depth = vec3_dot(vec3_sub(nearest, rear), ways[i]);
        if (i == 2 || i == 3)
            depth = i == 2 ? facet_high(each, 2) - body->low : body->high - facet_low(each, 2);
        if (depth < least - ROUNDING) {
            least = depth;
            *direction = ways[i];
        }
    }
    return least;
}

typedef struct sweeper {
    const facet *facet;
    const cylinder *body;
    vec3 delta;
    double enter; // the share at which the two come level
    impact best;  // until one is found, its share is the limit
    bool found;
    double tie; // a share: touches this near to each other are at the same moment
} sweeper;

static bool is_in_time(const sweeper *self, double share)
{
    return share >= self->enter - OVERLAP && share <= self->best.share + self->tie;
}

// At a corner several touches come at once. The best normal is that of a plane which parts the
// two, and of those the one that is met most squarely. Less is better.
static double rank_of(const sweeper *self, const impact *touch)
{
    vec3 rear = vec3_along(hindmost(self->body, touch->normal), self->delta, touch->share);
    double misfit = 0;
    for (uint32_t i = 0; i < 3; i++)
        misfit =
            greater(misfit, vec3_dot(vec3_sub(facet_corner(self->facet, i), rear), touch->normal));
    return misfit > ROUNDING ? misfit : vec3_dot(touch->normal, self->delta);
}

static void keep(sweeper *self, double share, vec3 point, vec3 normal)
{
    impact touch = {greater(share, 0), point, normal, false};
    if (!self->found || share < self->best.share - self->tie ||
        rank_of(self, &touch) < rank_of(self, &self->best))
        self->best = touch;
    self->found = true;
}

// Finds the shares of the cast between which the two have a height in common.
static bool come_level(sweeper *self)
{
    double to_top = facet_high(self->facet, 2) - self->body->low;
    double to_bottom = facet_low(self->facet, 2) - self->body->high, rise = self->delta.up;
    if (rise == 0)
        return to_top >= 0 && to_bottom <= 0;
    self->enter = greater((rise < 0 ? to_top : to_bottom) / rise, 0);
    self->best.share = lesser((rise < 0 ? to_bottom : to_top) / rise + OVERLAP, self->best.share);
    return self->enter <= self->best.share;
}

static bool touches_when_level(sweeper *self)
{
    double rise = self->delta.up * self->enter;
    cylinder there = {vec2_along(self->body->centre, self->delta.plan, self->enter),
                      self->body->radius,
                      lesser(self->body->low + rise, facet_high(self->facet, 2)),
                      greater(self->body->high + rise, facet_low(self->facet, 2))};
    vec3 nearest, normal = {{0, 0}, self->delta.up < 0 ? 1 : -1};
    if (!wn_facet_nearest(self->facet, &there, &nearest) ||
        vec2_distance_squared(nearest.plan, there.centre) > square(there.radius))
        return false;
    if (self->enter == 0)
        wn_facet_way_out(self->facet, &there, nearest, &normal);
    keep(self, self->enter, nearest, normal);
    return true;
}

// Returns whether that settles it: the face is hit, or its plane is never reached.
static bool sweep_face(sweeper *self)
{
    vec3 normal = vec3_unit(facet_normal(self->facet)), corner = facet_corner(self->facet, 0);
    vec3 middle = {self->body->centre, (self->body->low + self->body->high) / 2};
    if (vec3_dot(normal, vec3_sub(middle, corner)) < 0)
        normal = vec3_scale(normal, -1);
    vec3 lead = hindmost(self->body, normal);
    double gap = vec3_dot(normal, vec3_sub(lead, corner)), closing = -vec3_dot(normal, self->delta);
    if (gap <= 0)
        return false;
    if (gap > closing * self->best.share + ROUNDING)
        return true;
    double share = closing > 0 ? gap / closing : ENDLESS;
    vec3 point = vec3_along(lead, self->delta, lesser(share, 1));
    if (!is_in_time(self, share) || !wn_facet_spans(self->facet, point, ROUNDING))
        return false;
    keep(self, share, point, normal);
    self->best.on_face = true;
    return true;
}

static void keep_if_beside(sweeper *self, double share, vec3 point)
{
    double up = point.up - self->delta.up * share;
    if (!is_in_time(self, share) || up < self->body->low - ROUNDING ||
        up > self->body->high + ROUNDING)
        return;
    vec2 centre = vec2_along(self->body->centre, self->delta.plan, share);
    keep(self, share, point, (vec3){vec2_toward(point.plan, centre), 0});
}

// The multiples of `step` at which `offset` plus that many steps is `radius` long.
static bool cross_circle(vec2 offset, vec2 step, double radius, double multiples[2])
{
    double whole = vec2_dot(step, step);
    double room = square(radius) * whole - square(vec2_cross(step, offset));
    if (whole == 0 || room < 0)
        return false;
    multiples[0] = (-vec2_dot(offset, step) - sqrt(room)) / whole;
    multiples[1] = (-vec2_dot(offset, step) + sqrt(room)) / whole;
    return true;
}

static void sweep_side(sweeper *self, vec3 a, vec3 b)
{
    vec2 along = vec2_sub(b.plan, a.plan), offset = vec2_sub(self->body->centre, a.plan);
    double shares[2];
    if (cross_circle(offset, self->delta.plan, self->body->radius, shares))
        keep_if_beside(self, shares[0], a);

    double side = vec2_cross(along, offset), turn = vec2_cross(along, self->delta.plan);
    double closing = side < 0 ? turn : -turn;
    if (closing <= 0)
        return;
    double share = (fabs(side) - self->body->radius * vec2_length(along)) / closing;
    double place =
        vec2_dot(vec2_along(offset, self->delta.plan, share), along) / vec2_dot(along, along);
    if (place >= 0 && place <= 1)
        keep_if_beside(self, share, vec3_mix(a, b, place));
}

static vec3 normal_at_rim(const sweeper *self, vec3 along, vec2 spoke)
{
    vec3 normal = vec3_cross(along, (vec3){vec2_left(spoke), 0});
    if (vec3_dot(normal, normal) == 0)
        normal = (vec3){spoke, 0};
    return vec3_unit(vec3_dot(normal, self->delta) > 0 ? vec3_scale(normal, -1) : normal);
}

// The pairs of a place on the edge and a share of the cast at which the edge has the rim's height
// lie on a line. Following that line stays exact however level the edge or the cast is.
static void sweep_rim(sweeper *self, vec3 a, vec3 b, double height)
{
    vec3 along = vec3_sub(b, a);
    double rise = self->delta.up, steepness = square(rise) + square(along.up);
    if (steepness == 0)
        return;
    double place = (height - a.up) * along.up / steepness,
           share = (a.up - height) * rise / steepness;
    vec2 offset = vec2_sub(vec2_along(a.plan, along.plan, place),
                           vec2_along(self->body->centre, self->delta.plan, share));
    vec2 step = vec2_sub(vec2_scale(along.plan, rise), vec2_scale(self->delta.plan, along.up));
    double steps[2];
    if (!cross_circle(offset, step, self->body->radius, steps))
        return;
    for (int i = 0; i < 2; i++) {
        double where = place + steps[i] * rise, when = share + steps[i] * along.up;
        if (where >= -OVERLAP && where <= 1 + OVERLAP && is_in_time(self, when))
            keep(self, when, vec3_mix(a, b, where),
                 normal_at_rim(self, along, vec2_along(offset, step, steps[i])));
    }
}

// Whether the facet lies wholly to one side of the cast, on the ground plane.
static bool is_passed_by(const sweeper *self)
{
    double left = -ENDLESS, right = ENDLESS;
    for (uint32_t i = 0; i < 3; i++) {
        vec2 offset = vec2_sub(facet_corner(self->facet, i).plan, self->body->centre);
        left = greater(left, vec2_cross(self->delta.plan, offset));
        right = lesser(right, vec2_cross(self->delta.plan, offset));
    }
    return greater(right, -left) > (self->body->radius + ROUNDING) * vec2_length(self->delta.plan);
}

bool wn_facet_sweep(const facet *each, const cylinder *body, vec3 delta, double limit,
                    impact *first)
{
    sweeper self = {each, body, delta, 0, {.share = limit}, false, 0};
    if (!come_level(&self) || is_passed_by(&self))
        return false;
    self.tie = ROUNDING / sqrt(vec3_dot(delta, delta));
    if (!sweep_face(&self) && !touches_when_level(&self)) {
        for (uint32_t i = 0; i < 3; i++) {
            vec3 a = facet_corner(each, i), b = facet_corner(each, (i + 1) % 3);
            sweep_rim(&self, a, b, body->low);
            sweep_rim(&self, a, b, body->high);
            if (body->high > body->low || delta.up == 0)
                sweep_side(&self, a, b);
        }
    }
    *first = self.best;
    return self.found;
}
