// Counts the solids' facets straight above the point: +1 for one that faces up, and -1 for one that
// faces down. The point is inside if the count reaches +1 on the way up, so a sky box that faces
// inward hides nothing.
#include "geometry/inside.h"

#include "geometry/predicates.h"

// Those further up count only toward the total.
#define NEAREST_CROSSINGS 32

typedef struct crossing {
    double height;
    int sign;
} crossing;

typedef struct plumb {
    vec3 point;
    double touch;
    int total;
    uint32_t count;
    crossing nearest[NEAREST_CROSSINGS + 1]; // rising
} plumb;

// A point on the edge is taken to lie a hair toward +x, and less than that toward +y: Edelsbrunner
// and Mücke, "Simulation of Simplicity", 1990. So it is in just one of two neighbours.
static int side_of_edge(vec2 from, vec2 to)
{
    double side = cross_sign(from, to);
    if (side == 0)
        side = from.y != to.y ? from.y - to.y : to.x - from.x;
    return (side > 0) - (side < 0);
}

static void add_crossing(plumb *self, crossing added)
{
    uint32_t at = self->count;
    for (; at > 0 && self->nearest[at - 1].height > added.height; at--)
        self->nearest[at] = self->nearest[at - 1];
    self->nearest[at] = added;
    self->count += self->count < NEAREST_CROSSINGS;
    self->total += added.sign;
}

static void cross_facet(plumb *self, const facet *each)
{
    vec3 a = vec3_sub(facet_corner(each, 0), self->point),
         b = vec3_sub(facet_corner(each, 1), self->point),
         c = vec3_sub(facet_corner(each, 2), self->point);
    int sign = side_of_edge(a.plan, b.plan);
    if (sign == 0 || side_of_edge(b.plan, c.plan) != sign || side_of_edge(c.plan, a.plan) != sign)
        return;
    double of_a = cross_precise(b.plan, c.plan), of_b = cross_precise(c.plan, a.plan),
           of_c = cross_precise(a.plan, b.plan);
    double height = (of_a * a.up + of_b * b.up + of_c * c.up) / (of_a + of_b + of_c);
    // Of the two sides of a sheet, the one that faces down comes first.
    if (height > self->touch)
        add_crossing(self, (crossing){height + sign * self->touch, sign});
}

static bool cross_facets(void *context, const facet *facets, uint32_t count)
{
    plumb *self = context;
    for (uint32_t i = 0; i < count; i++) {
        if (facets[i].base <= self->point.up + self->touch)
            cross_facet(self, &facets[i]);
    }
    return true;
}

bool wn_soup_holds(const soup *soup, vec3 point, double touch)
{
    if (!soup->encloses)
        return false;
    plumb self = {.point = point, .touch = touch};
    wn_soup_visit(soup, (box){point.plan, point.plan}, point.up, ENDLESS, cross_facets, &self);
    int sum = 0;
    for (uint32_t i = 0; i < self.count && sum <= 0; i++)
        sum += self.nearest[i].sign;
    return sum > 0 || self.total > 0;
}
