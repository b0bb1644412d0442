#include "collide/sweep.h"

// Radians. A motion at less than this to a surface runs along it.
#define PARALLEL 1e-9

// In touches: how far a ray that starts on an outline looks ahead, to see whether it goes in.
#define PROBE 16

typedef struct sweeper {
    const sweep *sweep;
    beam beam;
    double pad, touch;
    double core;        // the distance from an edge that the centre may not come inside
    bool one_sided;     // only edges that face the start count
    bool leaving;       // the start touches the shape, and does not move further in
    nearest_edge start; // where it touches
    sweep_hit *hit;
    bool found;
} sweeper;

static double circle_entry(vec2 centre, double radius, vec2 from, vec2 delta)
{
    vec2 offset = vec2_sub(centre, from);
    double ahead = vec2_dot(offset, delta), whole = vec2_dot(delta, delta);
    double room = square(radius) * whole - square(vec2_cross(delta, offset));
    return ahead > 0 && room >= 0 ? greater(ahead - sqrt(room), 0) / whole : ENDLESS;
}

// When a point that starts further than `radius` from an edge first comes that near.
static double capsule_entry(segment edge, double radius, vec2 from, vec2 delta)
{
    if (vec2_equal(edge.a, edge.b))
        return circle_entry(edge.a, radius, from, delta);
    vec2 along = vec2_sub(edge.b, edge.a), offset = vec2_sub(from, edge.a);
    double length = vec2_length(along), side = vec2_cross(along, offset);
    double closing = side < 0 ? vec2_cross(along, delta) : -vec2_cross(along, delta);
    if (closing > 0) {
        double share = (fabs(side) - radius * length) / closing;
        double place = vec2_dot(vec2_along(offset, delta, greater(share, 0)), along);
        if (place >= 0 && place <= length * length)
            return greater(share, 0);
    }
    return lesser(circle_entry(edge.a, radius, from, delta),
                  circle_entry(edge.b, radius, from, delta));
}

static bool moves_against(vec2 delta, vec2 normal)
{
    return vec2_dot(delta, normal) < -PARALLEL * vec2_length(delta) * vec2_length(normal);
}

// Whatever lies behind the surface that the start leaves cannot be entered more deeply than it
// already is.
static bool is_behind_start(const sweeper *self, segment edge)
{
    vec2 normal = self->start.normal;
    double surface = vec2_dot(self->start.point, normal) - self->pad + self->touch;
    return vec2_dot(edge.a, normal) <= surface && vec2_dot(edge.b, normal) <= surface;
}

static bool faces_away(const sweeper *self, segment edge)
{
    return self->one_sided &
           (vec2_cross(vec2_sub(edge.b, edge.a), vec2_sub(self->beam.from, edge.a)) > 0);
}

// Whether both ends are on one side of the line of the motion, and out of its reach.
static bool passes_wide_of(const sweeper *self, segment edge)
{
    vec2 from = self->beam.from, delta = self->beam.delta;
    double a = vec2_cross(delta, vec2_sub(edge.a, from)),
           b = vec2_cross(delta, vec2_sub(edge.b, from));
    double apart = greater(greater(lesser(a, b), -greater(a, b)), 0);
    return square(apart) > square(self->beam.reach + self->touch) * vec2_dot(delta, delta);
}

static void keep_hit(sweeper *self, double share, vec2 point, vec2 normal)
{
    // At a corner, the face that is met most squarely.
    if (self->found && share == self->beam.limit &&
        vec2_dot(normal, self->beam.delta) >= vec2_dot(self->hit->normal, self->beam.delta))
        return;
    self->found = true;
    self->beam.limit = self->hit->share = share;
    self->hit->point = point;
    self->hit->normal = normal;
}

static inline bool test_disc(void *context, segment edge)
{
    sweeper *self = context;
    vec2 from = self->beam.from, delta = self->beam.delta;
    if (passes_wide_of(self, edge) || faces_away(self, edge) ||
        (self->leaving && is_behind_start(self, edge)))
        return true;

    vec2 outward = vec2_sub(from, segment_nearest(edge, from));
    double distance_squared = vec2_dot(outward, outward), whole = self->sweep->radius + self->pad;
    if (!moves_against(delta, outward))
        return true;
    if (distance_squared > square(self->core) && capsule_entry(edge, self->core, from, delta) > 1)
        return true;
    double share = distance_squared > square(whole) ? capsule_entry(edge, whole, from, delta) : 0;
    if (share <= self->beam.limit) {
        nearest_edge contact = wn_edge_nearest(edge, self->pad, vec2_along(from, delta, share));
        keep_hit(self, share, contact.point, contact.normal);
    }
    return true;
}

// Neighbouring edges put their common end on the same side of the ray, so none slips between them.
static inline bool test_ray(void *context, segment edge)
{
    sweeper *self = context;
    vec2 from = self->beam.from, delta = self->beam.delta;
    vec2 a = vec2_sub(edge.a, from), b = vec2_sub(edge.b, from);
    double side_a = vec2_cross(delta, a), side_b = vec2_cross(delta, b);
    bool misses = greater(lesser(side_a, side_b), -greater(side_a, side_b)) > 0;
    if (misses | faces_away(self, edge))
        return true;
    bool end_on = side_a == side_b;
    if (self->hit->started_touching &&
        (end_on || segment_distance_squared(edge, from) <= square(self->touch) ||
         (self->leaving && is_behind_start(self, edge))))
        return true;

    vec2 point = vec2_dot(a, delta) < vec2_dot(b, delta) ? edge.a : edge.b;
    vec2 normal = vec2_scale(delta, -1);
    if (!end_on) {
        point = side_b == 0 ? edge.b : vec2_mix(edge.a, edge.b, side_a / (side_a - side_b));
        normal = side_a > side_b ? vec2_right(vec2_sub(b, a)) : vec2_left(vec2_sub(b, a));
    } else if (self->one_sided) {
        return true;
    }
    double share = vec2_dot(vec2_sub(point, from), delta) / vec2_dot(delta, delta);
    if (share >= 0 && share <= self->beam.limit)
        keep_hit(self, share, point, vec2_unit(normal));
    return true;
}

// At a corner no one normal says whether a ray goes in, so look at where it leads.
static bool ray_goes_in(const sweeper *self, const shape *shape)
{
    double step = PROBE * self->touch;
    vec2 probe = vec2_along(self->beam.from, vec2_unit(self->beam.delta), step);
    double depth = -wn_shape_nearest(shape, 0, probe, 2 * step).distance;
    return depth > greater(-self->start.distance, 0) + step * 1e-4;
}

bool wn_sweep_shape(const shape *shape, double pad, const tolerance *tolerance, const sweep *sweep,
                    sweep_hit *hit)
{
    sweeper self = {.sweep = sweep,
                    .beam = {sweep->from, sweep->delta, sweep->radius + pad, sweep->limit},
                    .pad = pad,
                    .touch = touch_at(tolerance, sweep->from),
                    .core = core_radius(tolerance, sweep->from, sweep->radius) + pad,
                    .one_sided = shape->filled,
                    .hit = hit};
    bool is_ray = sweep->radius + pad == 0;
    double contact = is_ray ? self.touch : self.core - pad;
    self.start.distance = ENDLESS;
    if (box_holds(box_grow(shape->bounds, greater(contact, 0)), sweep->from))
        self.start = wn_shape_nearest(shape, pad, sweep->from, contact);
    *hit = (sweep_hit){.started_inside = self.start.distance < -self.touch,
                       .started_touching = self.start.distance <= contact};
    if ((hit->started_inside && !shape->cells) || vec2_equal(sweep->delta, (vec2){0, 0}))
        return false;

    if (hit->started_touching && !hit->started_inside && (shape->filled || !is_ray)) {
        bool against = moves_against(sweep->delta, self.start.normal);
        if (is_ray ? ray_goes_in(&self, shape) : against) {
            keep_hit(&self, 0, self.start.point, self.start.normal);
            return true;
        }
        self.leaving = !against;
    }
    if (is_ray)
        shape_visit(shape, &self.beam, test_ray, &self);
    else
        shape_visit(shape, &self.beam, test_disc, &self);
    return self.found;
}
