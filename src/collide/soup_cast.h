// Casts and overlaps against the triangles of one mesh. The rules are those at the top of
// wend/cast.h. None of these sets a hit's `slot`, and they only add to its `flags`.
#ifndef WEND_COLLIDE_SOUP_CAST_H
#define WEND_COLLIDE_SOUP_CAST_H

#include "collide/cast.h"

// A probe's way through a mesh.
typedef struct flight {
    const probe *probe;
    const soup *soup;
    vec3 from, delta;
    double limit;     // no hit later than this share of `delta` is wanted
    double touch;     // at the start
    bool from_within; // it starts in a solid, so it passes the solids' facets that it is behind
} flight;

// soup_cast.c

bool wn_cast_soup(const probe *probe, const soup *soup, vec3 from, vec3 to, double limit,
                  hit *found);

// Takes some facets that lie next to each other. Only if `at_start` can the probe touch them there.
typedef void flight_visitor(void *context, const facet *facets, uint32_t count, bool at_start);

// Visits at least the facets that the probe meets, nearer ones first. The visitor may lower the
// limit.
void wn_flight_visit(const flight *flight, flight_visitor *visit, void *context);

static inline bool flight_passes(const flight *flight, const facet *each)
{
    if (each->base == INFINITY)
        return false;
    vec3 middle = {flight->from.plan, flight->from.up + flight->probe->height / 2};
    return vec3_dot(facet_normal(each), vec3_sub(middle, facet_corner(each, 0))) < 0;
}

// soup_ray.c and soup_sweep.c: each returns the facet that is hit, or NULL.
const facet *wn_ray_soup(const flight *way, hit *found);
const facet *wn_sweep_soup(flight flight, hit *found);

// soup_overlap.c
bool wn_overlap_soup(const probe *probe, const soup *soup, vec3 at, hit *found);

#endif
