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
    bool falls[3];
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
        test.falls[axis] = delta[axis] < 0;
        test.front[axis] = lanes_all(test.falls[axis] ? low : high);
        test.back[axis] = lanes_all(test.falls[axis] ? high : low);
        double inverse = 1 / greater(fabs(delta[axis]), 1 / STEEPEST);
        test.inverse[axis] = lanes_all((float)(test.falls[axis] ? -inverse : inverse));
    }
    return test;
}

// Returns a mask of those that are met.
static uint32_t cross_children(const slab_test *test, const soup_node *node, float limit,
                               float entries[SOUP_WIDTH])
{
    lanes enter = lanes_all(0), leave = lanes_all(limit);
    for (int axis = 0; axis < 3; axis++) {
        lanes nearer = lanes_load(test->falls[axis] ? node->high[axis] : node->low[axis]);
        lanes further = lanes_load(test->falls[axis] ? node->low[axis] : node->high[axis]);
        enter = lanes_greater(enter,
                              lanes_mul(lanes_sub(nearer, test->front[axis]), test->inverse[axis]));
        leave = lanes_lesser(leave,
                             lanes_mul(lanes_sub(further, test->back[axis]), test->inverse[axis]));
    }
    lanes_store(entries, enter);
    return lanes_at_most(enter, leave);
}

// With the nearest on top. Returns how many.
static uint32_t push_children(const slab_test *test, const soup_node *node, float limit,
                              pending *stack)
{
    float entries[SOUP_WIDTH];
    uint32_t met = cross_children(test, node, limit, entries), count = 0;
    for (int i = 0; i < SOUP_WIDTH; i++) {
        stack[count] = (pending){node->children[i], entries[i]};
        count += met >> i & 1;
    }
    for (uint32_t i = 1; i < count; i++) {
        pending moved = stack[i];
        uint32_t at = i;
        for (; at > 0 && stack[at - 1].enter < moved.enter; at--)
            stack[at] = stack[at - 1];
        stack[at] = moved;
    }
    return count;
}

void wn_flight_visit(const flight *flight, facet_visitor *visit, void *context)
{
    const soup *soup = flight->soup;
    slab_test test = prepare_slabs(flight);
    pending stack[SOUP_STACK];
    stack[0] = (pending){{0, 0}, 0};
    for (uint32_t waiting = soup->nodes.count > 0; waiting > 0;) {
        pending at = stack[--waiting];
        float limit = (float)flight->limit;
        if (at.enter > limit)
            continue;
        if (at.child.count == 0)
            waiting +=
                push_children(&test, &soup->nodes.items[at.child.first], limit, stack + waiting);
        else if (!visit(context, soup->facets.items + at.child.first, at.child.count))
            return;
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
