#include "geometry/soup.h"

#include <float.h>

static double distance_squared_to_edge(vec3 along, vec3 offset)
{
    double place = clamp(vec3_dot(offset, along) / vec3_dot(along, along), 0, 1);
    vec3 across = vec3_along(offset, along, -place);
    return vec3_dot(across, across);
}

bool wn_facet_spans(const facet *each, vec3 point, double margin)
{
    vec3 normal = facet_normal(each);
    double above = vec3_dot(normal, vec3_sub(point, facet_corner(each, 0)));
    point = vec3_along(point, normal, -above / vec3_dot(normal, normal));
    bool is_within = true;
    for (uint32_t i = 0; i < 3; i++) {
        vec3 from = facet_corner(each, i), offset = vec3_sub(point, from);
        vec3 along = vec3_sub(facet_corner(each, (i + 1) % 3), from);
        if (vec3_dot(vec3_cross(along, offset), normal) >= 0)
            continue;
        if (distance_squared_to_edge(along, offset) <= square(margin))
            return true;
        is_within = false;
    }
    return is_within;
}

void wn_soup_free(soup *soup, memory *memory)
{
    array_free(memory, &soup->facets);
    array_free(memory, &soup->slivers);
    array_free(memory, &soup->nodes);
    wn_release(memory, soup, sizeof *soup);
}

// Rounding never takes a number past a float, so no box is missed. Being finite, it meets no empty
// box either.
static lanes bound_of(double value)
{
    return lanes_all((float)clamp(value, -FLT_MAX, FLT_MAX));
}

static uint32_t meet_children(const soup_node *node, const lanes low[3], const lanes high[3])
{
    uint32_t met = 0;
    for (int first = 0; first < SOUP_WIDTH; first += 4) {
        lanes gaps = lanes_all(0);
        for (int axis = 0; axis < 3; axis++)
            gaps = lanes_greater(
                gaps, lanes_greater(lanes_sub(lanes_load(node->low[axis] + first), high[axis]),
                                    lanes_sub(low[axis], lanes_load(node->high[axis] + first))));
        met |= lanes_at_most(gaps, lanes_all(0)) << first;
    }
    return met;
}

bool wn_soup_visit(const soup *soup, box region, double low, double high, facet_visitor *visit,
                   void *context)
{
    const lanes from[] = {bound_of(region.low.x), bound_of(region.low.y), bound_of(low)};
    const lanes to[] = {bound_of(region.high.x), bound_of(region.high.y), bound_of(high)};
    uint32_t stack[SOUP_STACK];
    stack[0] = 0;
    for (uint32_t waiting = soup->nodes.count > 0; waiting > 0;) {
        uint32_t child = stack[--waiting];
        if (soup_is_leaf(child)) {
            if (!visit(context, soup->facets.items + soup_first(child), soup_count(child)))
                return false;
            continue;
        }
        const soup_node *node = &soup->nodes.items[soup_first(child)];
        uint32_t met = meet_children(node, from, to);
        for (int i = SOUP_WIDTH; i-- > 0;) {
            stack[waiting] = node->children[i];
            waiting += met >> i & 1;
        }
    }
    return true;
}

typedef struct top_search {
    vec2 point;
    double low, high, height;
    const facet *found;
} top_search;

// Two facets get opposite weights from the edge that they share, to the bit.
static bool keep_top(void *context, const facet *facets, uint32_t count)
{
    top_search *self = context;
    for (const facet *each = facets; each < facets + count; each++) {
        vec3 a = facet_corner(each, 0), b = facet_corner(each, 1), c = facet_corner(each, 2);
        vec2 to_a = vec2_sub(a.plan, self->point), to_b = vec2_sub(b.plan, self->point),
             to_c = vec2_sub(c.plan, self->point);
        double of_a = vec2_cross(to_b, to_c), of_b = vec2_cross(to_c, to_a),
               of_c = vec2_cross(to_a, to_b), whole = of_a + of_b + of_c;
        if (lesser(of_a, lesser(of_b, of_c)) < 0 || whole == 0 || facet_normal(each).up <= 0)
            continue;
        double height = a.up + (of_b * (b.up - a.up) + of_c * (c.up - a.up)) / whole;
        if (height >= self->low && height <= self->high && height > self->height) {
            self->height = height;
            self->found = each;
        }
    }
    return true;
}

const facet *wn_soup_top_at(const soup *soup, vec2 point, double low, double high, double *height)
{
    top_search search = {point, low, high, -ENDLESS, NULL};
    wn_soup_visit(soup, (box){point, point}, low, high, keep_top, &search);
    if (search.found)
        *height = search.height;
    return search.found;
}
