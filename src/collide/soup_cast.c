#include "collide/soup_cast.h"

#include "base/lanes.h"
#include "geometry/inside.h"

// Stands for one over zero. Unlike infinity, it gives no NaN when multiplied by zero.
#define STEEPEST 1e30

// In float steps: covers the rounding of a test against a box.
#define BOX_MARGIN 8

// In touches: a start is inside a solid only if it still is this far ahead and behind.
#define NUDGE 2

// The slab test of Kay and Kajiya, "Ray Tracing Complex Scenes", 1986, with boxes grown by the
// probe.
typedef struct slab_test {
    lanes front[3], back[3]; // the probe's leading and trailing sides, at the start
    lanes inverse[3];
    size_t nearer[3], further[3]; // the places of those sides in a node, in bytes
} slab_test;

typedef struct pending {
    soup_child child;
    float enter;
} pending;

static slab_test prepare_slabs(const flight *self)
{
    const probe *probe = self->probe;
    const double from[] = {self->from.plan.x, self->from.plan.y, self->from.up};
    const double delta[] = {self->delta.plan.x, self->delta.plan.y, self->delta.up};
    slab_test test;
    for (int axis = 0; axis < 3; axis++) {
        double above = axis == 2 ? probe->height : probe->radius;
        double below = axis == 2 ? 0 : probe->radius;
        double size = greater(self->soup->high[axis], -self->soup->low[axis]);
        double margin = self->touch + BOX_MARGIN * FLOAT_STEP * (fabs(from[axis]) + size + above);
        if (axis == 2)
            margin += slack_at_height(&probe->store->tolerance, from[axis]);
        float high = (float)(from[axis] + above + margin),
              low = (float)(from[axis] - below - margin);
        bool falls = delta[axis] < 0;
        size_t lows = offsetof(soup_node, low) + (size_t)axis * sizeof(lanes),
               highs = offsetof(soup_node, high) + (size_t)axis * sizeof(lanes);
        test.nearer[axis] = falls ? highs : lows;
        test.further[axis] = falls ? lows : highs;
        test.front[axis] = lanes_all(falls ? low : high);
        test.back[axis] = lanes_all(falls ? high : low);
        double inverse = 1 / greater(fabs(delta[axis]), 1 / STEEPEST);
        test.inverse[axis] = lanes_all((float)(falls ? -inverse : inverse));
    }
    return test;
}

// Returns a mask of those that are met.
static uint32_t cross_children(const slab_test *test, const soup_node *node, float limit,
                               float entries[SOUP_WIDTH])
{
    lanes enter = lanes_all(0), leave = lanes_all(limit);
    for (int axis = 0; axis < 3; axis++) {
        lanes nearer = lanes_load((const char *)node + test->nearer[axis]);
        lanes further = lanes_load((const char *)node + test->further[axis]);
        enter = lanes_greater(enter,
                              lanes_mul(lanes_sub(nearer, test->front[axis]), test->inverse[axis]));
        leave = lanes_lesser(leave,
                             lanes_mul(lanes_sub(further, test->back[axis]), test->inverse[axis]));
    }
    lanes_store(entries, enter);
    return lanes_at_most(enter, leave);
}

// Takes the lowest of the four bits out of a mask, and returns its number.
static inline uint32_t take_lane(uint32_t *mask)
{
    uint32_t lane = 0x12131210u >> 2 * *mask & 3;
    *mask &= *mask - 1;
    return lane;
}

// Returns the nearest of the children that are met, and pushes the others, the nearest on top.
static inline soup_child choose_child(const soup_node *node, uint32_t met, const float *entries,
                                      pending **top)
{
    uint32_t nearest = take_lane(&met);
    for (const pending *first = *top; met != 0;) {
        uint32_t lane = take_lane(&met),
                 further = entries[lane] > entries[nearest] ? lane : nearest;
        nearest ^= lane ^ further;
        pending *at = (*top)++;
        for (; at > first && at[-1].enter < entries[further]; at--)
            *at = at[-1];
        *at = (pending){node->children[further], entries[further]};
    }
    return node->children[nearest];
}

void wn_flight_visit(const flight *flight, facet_visitor *visit, void *context)
{
    const soup *soup = flight->soup;
    slab_test test = prepare_slabs(flight);
    pending stack[SOUP_STACK], *top = stack + (soup->nodes.count > 0);
    stack[0] = (pending){{0, 0}, 0};
    float limit = (float)flight->limit;
    while (top > stack) {
        if ((--top)->enter > limit)
            continue;
        soup_child at = top->child;
        for (uint32_t met = 1; at.count == 0 && met != 0;) {
            const soup_node *node = &soup->nodes.items[at.first];
            float entries[SOUP_WIDTH];
            met = cross_children(&test, node, limit, entries);
            if (met != 0)
                at = choose_child(node, met, entries, &top);
        }
        if (at.count > 0 && !visit(context, soup->facets.items + at.first, at.count))
            return;
        limit = (float)flight->limit;
    }
}

static bool starts_inside(const flight *self)
{
    vec3 middle = {self->from.plan, self->from.up + self->probe->height / 2};
    vec3 nudge = vec3_scale(vec3_unit(self->delta), NUDGE * self->touch);
    return wn_soup_holds(self->soup, vec3_add(middle, nudge), self->touch) &&
           wn_soup_holds(self->soup, vec3_sub(middle, nudge), self->touch);
}

static const facet *fly(const flight *self, hit *found)
{
    bool is_ray = self->probe->radius == 0 && self->probe->height == 0;
    return is_ray ? wn_ray_soup(*self, found) : wn_sweep_soup(*self, found);
}

bool wn_cast_soup(const probe *probe, const soup *soup, vec3 from, vec3 to, double limit,
                  hit *found)
{
    flight self = {probe, soup,
                   from,  vec3_sub(to, from),
                   limit, touch_in_space(&probe->store->tolerance, from),
                   false};
    bool moves = vec3_dot(self.delta, self.delta) > 0;
    if (probe->hit_inside && starts_inside(&self)) {
        found->share = 0;
        found->point = from;
        found->normal = moves ? vec3_scale(vec3_unit(self.delta), -1) : (vec3){{0, 0}, 1};
        found->flags |= WEND_HIT_INSIDE;
        return true;
    }
    const facet *met = moves ? fly(&self, found) : NULL;
    // Most casts never need to know whether they start inside.
    if (met && !probe->hit_inside && flight_passes(&self, met) && starts_inside(&self)) {
        self.from_within = true;
        met = fly(&self, found);
    }
    if (met)
        found->flags |= met->number << HIT_FLAG_BITS;
    return met;
}
