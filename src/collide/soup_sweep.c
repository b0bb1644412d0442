// Sweeps a disc or an upright cylinder against a mesh. A facet is hit if the probe's core would
// enter it, and then at the moment when the whole probe touches it.
#include "collide/cylinder.h"
#include "collide/soup_cast.h"

// A floor and a few walls. Whatever else the start overlaps is passed.
#define MOST_LEFT 8

// One that the start overlaps.
typedef struct surface {
    const facet *facet;
    vec3 point, normal;
    double depth;
} surface;

typedef struct sweeper {
    flight flight;
    cylinder whole, core;
    double slack;
    double tie;              // a share: hits this near to each other are at the same moment
    surface left[MOST_LEFT]; // the probe does not move further into these
    uint32_t left_count;
    surface deepest;
    const facet *met;
    impact best;
} sweeper;

// Whatever lies behind a surface that the start leaves cannot be entered more deeply than that
// already is.
static bool is_passed(const sweeper *self, const facet *each)
{
    for (const surface *left = self->left; left < self->left + self->left_count; left++) {
        double ahead = -ENDLESS;
        for (uint32_t i = 0; i < 3; i++)
            ahead = greater(ahead,
                            vec3_dot(vec3_sub(facet_corner(each, i), left->point), left->normal));
        if (each == left->facet || ahead <= self->slack)
            return true;
    }
    return self->flight.from_within && flight_passes(&self->flight, each);
}

static bool keep_deepest(void *context, const facet *facets, uint32_t count)
{
    sweeper *self = context;
    for (const facet *each = facets; each < facets + count; each++) {
        surface met = {.facet = each};
        if (!wn_facet_nearest(each, &self->core, &met.point) ||
            vec2_distance_squared(met.point.plan, self->core.centre) > square(self->core.radius) ||
            is_passed(self, each))
            continue;
        met.depth = wn_facet_way_out(each, &self->core, met.point, &met.normal);
        if (!self->deepest.facet || met.depth > self->deepest.depth)
            self->deepest = met;
    }
    return true;
}

static bool goes_in_at_start(sweeper *self)
{
    const cylinder *core = &self->core;
    while (self->left_count < MOST_LEFT) {
        self->deepest.facet = NULL;
        wn_soup_visit(self->flight.soup, box_around(core->centre, core->radius), core->low,
                      core->high, keep_deepest, self);
        if (!self->deepest.facet)
            return false;
        if (vec3_dot(self->deepest.normal, self->flight.delta) < -self->slack) {
            self->met = self->deepest.facet;
            self->best = (impact){0, self->deepest.point, self->deepest.normal, false};
            return true;
        }
        self->left[self->left_count++] = self->deepest;
    }
    return false;
}

// Where a face and its neighbour's edge are touched at once, the face has the true normal.
// Otherwise the one that is met most squarely has.
static bool is_better(const sweeper *self, const impact *met)
{
    if (!self->met)
        return true;
    if (fabs(met->share - self->best.share) > self->tie)
        return met->share < self->best.share;
    if (met->on_face != self->best.on_face)
        return met->on_face;
    return vec3_dot(vec3_sub(met->normal, self->best.normal), self->flight.delta) < 0;
}

static void test_facet(sweeper *self, const facet *each)
{
    flight *way = &self->flight;
    impact entry, touch;
    if (!wn_facet_sweep(each, &self->core, way->delta, 1, &entry) || entry.share == 0 ||
        is_passed(self, each))
        return;
    if (!wn_facet_sweep(each, &self->whole, way->delta, entry.share, &touch))
        touch = entry;
    if (touch.share <= way->limit && is_better(self, &touch)) {
        self->met = each;
        self->best = touch;
        way->limit = lesser(touch.share + self->tie, way->limit);
    }
}

static void test_facets(void *context, const facet *facets, uint32_t count, bool at_start)
{
    (void)at_start;
    for (uint32_t i = 0; i < count; i++)
        test_facet(context, &facets[i]);
}

const facet *wn_sweep_soup(flight flight, hit *found)
{
    const probe *probe = flight.probe;
    const tolerance *limits = &probe->store->tolerance;
    vec3 foot = flight.from;
    sweeper self = {
        .flight = flight,
        .whole = {foot.plan, greater(probe->radius, ROUNDING), foot.up, foot.up + probe->height},
        .core = cylinder_core(limits, foot, probe->radius, probe->height),
        .slack = greater(slack_at(limits, foot.plan), slack_at_height(limits, foot.up)),
        .tie = ROUNDING / sqrt(vec3_dot(flight.delta, flight.delta))};
    if (!goes_in_at_start(&self))
        wn_flight_visit(&self.flight, test_facets, &self);
    found->share = self.best.share;
    found->point = self.best.point;
    found->normal = self.best.normal;
    return self.met;
}
