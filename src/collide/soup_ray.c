// Woop, Benthin and Wald, "Watertight Ray/Triangle Intersection", 2013: each corner is projected
// along the ray, and the facets that share it see the same bits. So no ray slips between them.
#include "collide/soup_cast.h"

// In touches: how far a ray that starts on a surface looks ahead, to see whether it goes in.
#define LOOK_AHEAD 16

// The cosine at which two facets are the two sides of one sheet.
#define BACK_TO_BACK (-0.999)

// A floor, and the faces of a few things that stand on it.
#define MOST_AHEAD 8

// The facets that the start touches, of those that the ray goes behind or of those that it leaves.
typedef struct contacts {
    const facet *any;
    const facet *ahead[MOST_AHEAD]; // the ray goes on over or under these, not past their edge
    uint32_t count;
} contacts;

typedef struct ray {
    flight flight;
    size_t axes[3]; // the last is the one that the ray runs most along
    double origin[3], shear[2];
    const facet *met;
    contacts entered, left;
} ray;

static void aim(ray *self)
{
    const flight *way = &self->flight;
    const double from[] = {way->from.plan.x, way->from.plan.y, way->from.up};
    const double delta[] = {way->delta.plan.x, way->delta.plan.y, way->delta.up};
    static const uint8_t in_turn[] = {1, 2, 0, 1, 2};
    int along = fabs(delta[0]) <= fabs(delta[1]);
    along += (2 - along) * (fabs(delta[along]) <= fabs(delta[2]));
    for (int i = 0; i < 3; i++) {
        self->axes[i] = in_turn[along + i];
        self->origin[i] = from[self->axes[i]];
    }
    for (int i = 0; i < 2; i++)
        self->shear[i] = delta[self->axes[i]] / delta[along];
}

static inline vec2 project(const ray *self, const float corner[3])
{
    double depth = corner[self->axes[2]] - self->origin[2];
    return (vec2){corner[self->axes[0]] - self->origin[0] - self->shear[0] * depth,
                  corner[self->axes[1]] - self->origin[1] - self->shear[1] * depth};
}

static inline bool line_meets(const ray *self, const facet *each)
{
    vec2 a = project(self, each->corners[0]), b = project(self, each->corners[1]),
         c = project(self, each->corners[2]);
    double u = vec2_cross(b, c), v = vec2_cross(c, a), w = vec2_cross(a, b);
    return (lesser(u, lesser(v, w)) >= 0) != (greater(u, greater(v, w)) <= 0);
}

static void touch_facet(ray *self, const facet *each, bool enters)
{
    const flight *way = &self->flight;
    if (!wn_facet_spans(each, way->from, way->touch))
        return;
    vec3 ahead = vec3_along(way->from, vec3_unit(way->delta), LOOK_AHEAD * way->touch);
    contacts *kept = enters ? &self->entered : &self->left;
    kept->any = each;
    if (kept->count < MOST_AHEAD && wn_facet_spans(each, ahead, ROUNDING))
        kept->ahead[kept->count++] = each;
}

static void test_facet(ray *self, const facet *each, bool is_in_line)
{
    flight *way = &self->flight;
    vec3 normal = facet_normal(each);
    double start = vec3_dot(normal, vec3_sub(way->from, facet_corner(each, 0)));
    double rise = vec3_dot(normal, way->delta);
    double near_squared = square(way->touch) * vec3_dot(normal, normal);
    if (square(start) <= near_squared) {
        if (square(start + rise) <= near_squared)
            return;
        touch_facet(self, each, rise < 0);
        if (rise > 0)
            return;
    }
    if (!is_in_line || rise == 0)
        return;
    double share = -start / rise;
    bool is_at_start = square(start) <= near_squared &&
                       square(share) * vec3_dot(way->delta, way->delta) <= square(way->touch);
    if (share >= 0 && share <= way->limit && !is_at_start &&
        !(way->from_within && flight_passes(way, each))) {
        way->limit = share;
        self->met = each;
    }
}

static void test_facets(void *context, const facet *facets, uint32_t count, bool at_start)
{
    uint32_t in_line = 0;
    for (uint32_t i = 0; i < count; i++)
        in_line |= (uint32_t)line_meets(context, &facets[i]) << i;
    for (uint32_t wanted = at_start ? (1u << count) - 1 : in_line; wanted != 0;) {
        uint32_t i = take_lane(&wanted);
        test_facet(context, &facets[i], in_line >> i & 1);
    }
}

// A start on a sheet with two sides is taken to be on top of it.
static bool leaves_other_side(const ray *self, const facet *entered)
{
    vec3 normal = vec3_unit(facet_normal(entered));
    for (uint32_t i = 0; i < self->left.count; i++) {
        if (vec3_dot(normal, vec3_unit(facet_normal(self->left.ahead[i]))) < BACK_TO_BACK)
            return self->flight.delta.up >= 0;
    }
    return false;
}

// At an edge no one facet says: a ray can go behind one, and still leave by the other.
static const facet *entered_at_start(const ray *self)
{
    for (uint32_t i = 0; i < self->entered.count; i++) {
        if (!leaves_other_side(self, self->entered.ahead[i]))
            return self->entered.ahead[i];
    }
    return self->left.any ? NULL : self->entered.any;
}

const facet *wn_ray_soup(const flight *way, hit *found)
{
    ray self;
    self.flight = *way;
    self.met = self.entered.any = self.left.any = NULL;
    self.entered.count = self.left.count = 0;
    aim(&self);
    wn_flight_visit(&self.flight, test_facets, &self);
    const facet *entered = entered_at_start(&self);
    if (entered) {
        self.met = entered;
        self.flight.limit = 0;
    }
    if (!self.met)
        return NULL;
    vec3 normal = vec3_unit(facet_normal(self.met));
    found->share = self.flight.limit + 0.0;
    found->point = vec3_along(way->from, way->delta, found->share);
    found->normal = vec3_scale(normal, vec3_dot(normal, way->delta) > 0 ? -1 : 1);
    return self.met;
}
