// A mesh's outline, for an overlap, is the part of it that lies between the probe's heights.
#include "collide/cylinder.h"
#include "collide/soup_cast.h"
#include "geometry/inside.h"

// The first reach of a search from inside, as a share of the mesh's size.
#define FIRST_REACH (1.0 / 1024)

typedef struct outline_search {
    cylinder body; // its radius shrinks to the nearest point so far
    bool from_within;
    const facet *met;
    vec3 point;
} outline_search;

static bool keep_nearest(void *context, const facet *facets, uint32_t count)
{
    outline_search *self = context;
    for (const facet *each = facets; each < facets + count; each++) {
        vec3 point;
        if ((self->from_within && each->base == INFINITY) ||
            !wn_facet_nearest(each, &self->body, &point))
            continue;
        double distance = vec2_distance(point.plan, self->body.centre);
        if (distance <= self->body.radius) {
            self->body.radius = distance;
            self->met = each;
            self->point = point;
        }
    }
    return true;
}

static void search(outline_search *self, const soup *soup)
{
    const cylinder *body = &self->body;
    wn_soup_visit(soup, box_around(body->centre, body->radius), body->low, body->high, keep_nearest,
                  self);
}

// It looks at the one height, since a lid within the probe's heights is no way out.
static void search_from_within(outline_search *self, const soup *soup, double height)
{
    double size = ((double)soup->high[0] - soup->low[0]) + ((double)soup->high[1] - soup->low[1]);
    double reach = greater(size * FIRST_REACH, ROUNDING);
    self->from_within = true;
    while (!self->met && reach <= 2 * size) {
        self->body = (cylinder){self->body.centre, reach, height, height};
        search(self, soup);
        reach *= 2;
    }
}

static vec2 way_out(const outline_search *self)
{
    vec2 centre = self->body.centre, front = vec2_unit(facet_normal(self->met).plan);
    if (self->body.radius <= ROUNDING)
        return vec2_equal(front, (vec2){0, 0}) ? (vec2){1, 0} : front;
    return self->from_within ? vec2_toward(centre, self->point.plan)
                             : vec2_toward(self->point.plan, centre);
}

bool wn_overlap_soup(const probe *probe, const soup *soup, vec3 at, hit *found)
{
    const tolerance *limits = &probe->store->tolerance;
    outline_search self = {.body = cylinder_core(limits, at, probe->radius, probe->height)};
    double low = self.body.low, high = self.body.high, touch = touch_in_space(limits, at);
    if (wn_soup_holds(soup, (vec3){at.plan, low}, touch))
        search_from_within(&self, soup, low);
    else if (high > low && wn_soup_holds(soup, (vec3){at.plan, high}, touch))
        search_from_within(&self, soup, high);
    else
        search(&self, soup);
    if (!self.met)
        return false;
    found->share = self.from_within ? -self.body.radius : self.body.radius;
    found->point = (vec3){self.point.plan, high > low ? self.point.up : at.up};
    found->normal = (vec3){way_out(&self), 0};
    found->flags |= self.met->number << HIT_FLAG_BITS | (self.from_within ? WEND_HIT_INSIDE : 0);
    return true;
}
