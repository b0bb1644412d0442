#include "collide/soup_cast.h"

#include "geometry/inside.h"
#include "geometry/nearest_first.h"
#include "geometry/slab.h"

// In touches: a start is inside a solid only if it still is this far ahead and behind.
#define NUDGE 2

#define WIDE_CODE "collide/soup_descent.h"
#include "base/twice.h"

void wn_flight_visit(const flight *flight, flight_visitor *visit, void *context)
{
    if (flight->soup->nodes.count > 0)
        WIDE_CALL(descend, flight, visit, context);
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
    return is_ray ? wn_ray_soup(self, found) : wn_sweep_soup(*self, found);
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
