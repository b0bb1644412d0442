#include "collide/cast.h"

#include "collide/soup_cast.h"
#include "collide/sweep.h"

#define NEWTON_STEPS 64

// One cast on its way through the tree.
typedef struct caster {
    const probe *probe;
    const tolerance *tolerance;
    double from_up, rise;
    beam beam;
    tree_walk walk;
} caster;

static vec3 place_at(const caster *self, double share)
{
    return (vec3){vec2_along(self->beam.from, self->beam.delta, share),
                  self->from_up + self->rise * share};
}

static bool hit_from_inside(const caster *self, hit *found)
{
    double length = sqrt(vec2_dot(self->beam.delta, self->beam.delta) + square(self->rise));
    found->share = 0;
    found->point = place_at(self, 0);
    found->normal = length > 0
                        ? (vec3){vec2_scale(self->beam.delta, -1 / length), -self->rise / length}
                        : (vec3){{0, 0}, 1};
    found->flags |= WEND_HIT_INSIDE;
    return self->probe->hit_inside;
}

// Whether the probe lands on a level face of this outline, when it reaches the face's height.
static bool hit_lid(const caster *self, const shape *shape, double share, double height, hit *found)
{
    vec2 centre = place_at(self, share).plan;
    double reach = self->probe->radius > 0
                       ? core_radius(self->tolerance, centre, self->probe->radius)
                       : ROUNDING;
    nearest_edge nearest = wn_shape_nearest(shape, shape->pad, centre, reach);
    found->share = share;
    found->point = (vec3){nearest.distance > 0 ? nearest.point : centre, height};
    found->normal = (vec3){{0, 0}, self->rise < 0 ? 1 : -1};
    return nearest.distance <= reach;
}

// Sweeps the part of the cast between two shares against an upright outline.
static bool hit_side(const caster *self, const shape *shape, double pad, double enter, double leave,
                     sweep_hit *swept, hit *found)
{
    double span = leave - enter;
    sweep part = {place_at(self, enter).plan, vec2_scale(self->beam.delta, span),
                  self->probe->radius, span > 0 ? lesser((self->beam.limit - enter) / span, 1) : 0};
    if (!wn_sweep_shape(shape, pad, self->tolerance, &part, swept))
        return false;
    found->share = enter + swept->share * span;
    found->point = (vec3){swept->point, place_at(self, found->share).up};
    found->normal = (vec3){swept->normal, 0};
    return true;
}

static bool hit_prism(const caster *self, const shape *shape, hit *found)
{
    double enter = 0, leave = 1, pad = shape->pad, height = self->probe->height;
    if (self->rise == 0) {
        if (!wn_shape_in_span(shape, self->tolerance, self->from_up, self->from_up + height, &pad))
            return false;
    } else {
        double at_top = (shape->top - self->from_up) / self->rise;
        double at_bottom = (shape->bottom - height - self->from_up) / self->rise;
        enter = lesser(at_top, at_bottom);
        leave = lesser(greater(at_top, at_bottom), 1);
        if (leave <= 0 || enter > self->beam.limit)
            return false;
        double lid = self->rise < 0 ? shape->top : shape->bottom;
        if (enter >= 0 && hit_lid(self, shape, enter, lid, found))
            return true;
        enter = greater(enter, 0);
    }
    sweep_hit swept;
    bool met = hit_side(self, shape, pad, enter, leave, &swept, found);
    if (swept.started_inside && self->probe->hit_inside)
        return hit_from_inside(self, found);
    if (met)
        found->point.up = clamp(found->point.up, shape->bottom, shape->top);
    return met;
}

// From a sphere's centre to the nearest point of the probe.
static vec3 offset_from_ball(const caster *self, vec3 centre, double share)
{
    vec3 foot = place_at(self, share);
    vec2 across = vec2_sub(foot.plan, centre.plan);
    return (vec3){vec2_sub(across, vec2_limit(across, self->probe->radius)),
                  clamp(centre.up, foot.up, foot.up + self->probe->height) - centre.up};
}

// The gap between two convex bodies is convex along a line, so Newton's method never overshoots.
static bool hit_ball(const caster *self, const shape *ball, hit *found)
{
    vec3 centre = {ball->edges.items[0].a, (ball->bottom + ball->top) / 2};
    vec3 start = place_at(self, 0);
    if (vec2_distance_squared(start.plan, centre.plan) + square(start.up - centre.up) <
        square(greater(ball->pad - touch_at(self->tolerance, start.plan), 0)))
        return hit_from_inside(self, found);

    double share = 0;
    for (int step = 0; step < NEWTON_STEPS && share <= self->beam.limit; step++) {
        vec3 offset = offset_from_ball(self, centre, share);
        double distance = sqrt(vec2_dot(offset.plan, offset.plan) + square(offset.up));
        vec3 normal = distance > 0
                          ? (vec3){vec2_scale(offset.plan, 1 / distance), offset.up / distance}
                          : (vec3){vec2_toward(centre.plan, start.plan), 0};
        double closing = -vec2_dot(normal.plan, self->beam.delta) - normal.up * self->rise;
        if (closing <= 0)
            return false;
        if (distance - ball->pad <= ROUNDING) {
            found->share = share;
            found->normal = normal;
            found->point = (vec3){vec2_along(centre.plan, normal.plan, ball->pad),
                                  centre.up + normal.up * ball->pad};
            return true;
        }
        share += (distance - ball->pad) / closing;
    }
    return false;
}

// A level disc meets a sphere as a circle, with a circle's rule for grazing it.
static bool hit_ball_level(const caster *self, const shape *ball, hit *found)
{
    if (!hit_prism(self, ball, found))
        return false;
    if (!(found->flags & WEND_HIT_INSIDE)) {
        double middle = (ball->bottom + ball->top) / 2;
        found->point.up = clamp(middle, self->from_up, self->from_up + self->probe->height);
        vec2 across = vec2_sub(found->point.plan, ball->edges.items[0].a);
        found->normal =
            (vec3){vec2_scale(across, 1 / ball->pad), (found->point.up - middle) / ball->pad};
    }
    return true;
}

static bool hit_rim(const caster *self, const object *ground, hit *found)
{
    sweep_hit swept;
    found->flags |= WEND_HIT_EDGE;
    bool met = hit_side(self, ground->rim, 0, 0, 1, &swept, found);
    if (!swept.started_touching || self->probe->radius > 0)
        return met;

    // A ray that starts on the edge hits it only if it leaves the ground there.
    vec3 start = place_at(self, 0);
    double touch = touch_at(self->tolerance, start.plan);
    vec3 ahead = {vec2_along(start.plan, vec2_unit(self->beam.delta), 64 * touch), start.up};
    if (wn_store_floor_at(self->probe->store, ahead, 0) == ground->floor)
        return met;
    vec2 outward = wn_shape_nearest(ground->rim, 0, ahead.plan, 128 * touch).normal;
    found->share = 0;
    found->point = start;
    found->normal = (vec3){vec2_scale(outward, -1), 0};
    return true;
}

static bool hit_ground(const caster *self, const object *ground, hit *found)
{
    const probe *probe = self->probe;
    found->flags = WEND_HIT_GROUND;
    if (probe_meets_rim(probe, ground, self->from_up) &&
        probe_meets_rim(probe, ground, self->from_up + self->rise))
        return hit_rim(self, ground, found);
    if (!layer_in(probe->layers, ground->layer) || self->rise == 0 ||
        (self->rise > 0 && probe->purpose != CAST_PICK))
        return false;
    double share = (ground->shape.top - self->from_up) / self->rise;
    return share >= 0 && share <= self->beam.limit &&
           hit_lid(self, &ground->shape, share, ground->shape.top, found);
}

static bool hit_mesh(const caster *self, uint32_t slot, hit *found)
{
    const probe *probe = self->probe;
    const object *mesh = &probe->store->objects.items[slot];
    found->flags = store_holds(probe->store, slot, ID_GROUND) ? WEND_HIT_GROUND : 0;
    return probe_meets_mesh(probe, mesh) &&
           wn_cast_soup(probe, mesh->shape.soup, place_at(self, 0), place_at(self, 1),
                        self->beam.limit, found);
}

static bool hit_object(const caster *self, uint32_t slot, hit *found)
{
    const object *target = &self->probe->store->objects.items[slot];
    const shape *solid = &target->shape;
    // What would be waited for in turn is sent for at once.
    prefetch(&self->probe->store->ids.slots.items[slot]);
    prefetch_all(target, offsetof(object, shape.tree));
    prefetch(solid->edges.items);
    found->slot = slot;
    found->flags = 0;
    if (solid->soup)
        return hit_mesh(self, slot, found);
    if (store_holds(self->probe->store, slot, ID_GROUND))
        return hit_ground(self, target, found);
    if (!layer_in(self->probe->layers, target->layer))
        return false;
    if (!shape_is_ball(solid))
        return hit_prism(self, solid, found);
    return self->rise == 0 ? hit_ball_level(self, solid, found) : hit_ball(self, solid, found);
}

static void begin(caster *self, const probe *probe, vec3 from, vec3 to)
{
    self->probe = probe;
    self->tolerance = &probe->store->tolerance;
    self->from_up = from.up;
    self->rise = to.up - from.up;
    self->beam = (beam){from.plan, vec2_sub(to.plan, from.plan), probe->radius, 1};
    tree_walk_begin(&self->walk, &probe->store->tree);
}

static bool next_hit(caster *self, hit *found)
{
    for (uint32_t slot; (slot = wn_tree_next_in_beam(&self->walk, &self->beam)) != NONE;) {
        if (hit_object(self, slot, found))
            return true;
    }
    return false;
}

bool wn_cast_nearest(const probe *probe, vec3 from, vec3 to, hit *nearest)
{
    caster self;
    begin(&self, probe, from, to);
    bool any = false;
    for (hit found; next_hit(&self, &found); any = true) {
        if (any && found.share >= nearest->share)
            continue;
        *nearest = found;
        self.beam.limit = found.share;
    }
    return any;
}

bool wn_cast_is_clear(const probe *probe, vec3 from, vec3 to)
{
    caster self;
    hit found;
    begin(&self, probe, from, to);
    return !next_hit(&self, &found);
}

bool wn_cast_all(const probe *probe, vec3 from, vec3 to, memory *memory, hit_list *hits)
{
    caster self;
    begin(&self, probe, from, to);
    hits->count = 0;
    for (hit found; next_hit(&self, &found);) {
        if (!array_push(memory, hits, found))
            return false;
    }
    return true;
}
