// The facets are sorted along a Morton curve, so that neighbours lie together in memory.
#include "geometry/soup_build.h"

#include "base/sort.h"
#include "geometry/extent.h"
#include "geometry/solids.h"
#include "geometry/soup_tree.h"
#include "geometry/tolerance.h"

#define CURVE_CELLS 0x1FFFFF

// Past every place on the curve.
#define SLIVER_KEY ((uint64_t)1 << 63)

static inline void make_facet(const raw_mesh *given, uint32_t triangle, facet *made)
{
    for (int i = 0; i < 3; i++) {
        for (int axis = 0; axis < 3; axis++)
            made->corners[i][axis] = raw_corner(given, triangle, i)[axis];
    }
    made->base = INFINITY;
    made->number = given->triangles.items[triangle].number;
}

static void find_bounds(soup *self, const raw_mesh *given)
{
    extent bounds = extent_empty();
    for (uint32_t i = 0; i < given->triangles.count; i++)
        bounds = extent_join(bounds, extent_of(given, i));
    memcpy(self->low, &bounds.low, sizeof self->low);
    memcpy(self->high, &bounds.high, sizeof self->high);
}

static uint64_t spread_by_three(uint64_t bits)
{
    bits = (bits | bits << 32) & 0x001F00000000FFFFu;
    bits = (bits | bits << 16) & 0x001F0000FF0000FFu;
    bits = (bits | bits << 8) & 0x100F00F00F00F00Fu;
    bits = (bits | bits << 4) & 0x10C30C30C30C30C3u;
    return (bits | bits << 2) & 0x1249249249249249u;
}

// Of the centre of its box, which the two halves of a rectangle share.
static uint64_t place_on_curve(const soup *self, extent bounds, double scale)
{
    float low[4], high[4];
    lanes_store(low, bounds.low);
    lanes_store(high, bounds.high);
    uint64_t key = 0;
    for (int axis = 0; axis < 3; axis++) {
        double centre = ((double)low[axis] + high[axis]) / 2;
        key = key << 1 | spread_by_three((uint32_t)((centre - self->low[axis]) * scale));
    }
    return key;
}

static bool has_area(const facet *each)
{
    vec3 normal = facet_normal(each);
    return fabs(normal.plan.x) + fabs(normal.plan.y) + fabs(normal.up) > 0;
}

static bool sort_along_curve(const soup *self, memory *memory, const raw_mesh *given,
                             keyed_list *order)
{
    if (!array_reserve(memory, order, (size_t)2 * given->triangles.count))
        return false;
    double size = FINE_LATTICE;
    for (int axis = 0; axis < 3; axis++)
        size = greater(size, (double)self->high[axis] - self->low[axis]);
    double scale = CURVE_CELLS / size;
    for (uint32_t i = 0; i < given->triangles.count; i++) {
        facet each;
        make_facet(given, i, &each);
        uint64_t place = place_on_curve(self, extent_of(given, i), scale);
        array_append(order, (keyed){has_area(&each) ? place : SLIVER_KEY, i});
    }
    return wn_sort(memory, order);
}

static bool reorder(raw_mesh *given, memory *memory, const keyed_list *order)
{
    raw_mesh sorted = {0};
    if (!array_resize(memory, &sorted.triangles, order->count))
        return false;
    for (uint32_t i = 0; i < order->count; i++)
        sorted.triangles.items[i] = given->triangles.items[order->items[i].value];
    array_free(memory, &given->triangles);
    given->triangles = sorted.triangles;
    return true;
}

static bool make_facets(soup *self, memory *memory, const raw_mesh *given, uint32_t count)
{
    if (!array_resize(memory, &self->facets, count) ||
        !array_resize(memory, &self->slivers, self->given_count - count))
        return false;
    for (uint32_t i = 0; i < count; i++) {
        make_facet(given, i, &self->facets.items[i]);
        double twice = facet_normal(&self->facets.items[i]).up;
        self->floor_area += (twice + fabs(twice)) / 4;
    }
    for (uint32_t i = count; i < self->given_count; i++)
        make_facet(given, i, &self->slivers.items[i - count]);
    return true;
}

soup *wn_soup_build(memory *memory, raw_mesh *given)
{
    soup *self = wn_allocate_zeroed(memory, sizeof *self);
    if (!self)
        return NULL;
    self->given_count = given->triangles.count;
    find_bounds(self, given);
    keyed_list order = {0};
    bool ok = sort_along_curve(self, memory, given, &order) && reorder(given, memory, &order);
    uint32_t count = order.count;
    while (count > 0 && order.items[count - 1].key == SLIVER_KEY)
        count--;
    ok = ok && (count == 0 || wn_soup_grow_tree(self, memory, given, count));
    // Most of the time can go on touching fresh memory, so this is given back first.
    array_free(memory, &order);
    if (ok && make_facets(self, memory, given, count) &&
        (given->is_open || wn_find_solids(self, memory, given)))
        return self;
    wn_soup_free(self, memory);
    return NULL;
}

bool wn_raw_mesh_reserve(raw_mesh *mesh, memory *memory, uint32_t facet_count)
{
    return array_reserve(memory, &mesh->triangles, facet_count) &&
           array_reserve(memory, &mesh->points, (size_t)3 * facet_count);
}

void wn_raw_mesh_append(raw_mesh *mesh, const facet *each)
{
    uint32_t first = mesh->points.count;
    array_append(&mesh->triangles, (raw_triangle){{first, first + 1, first + 2}, each->number});
    for (uint32_t i = 0; i < 3; i++)
        array_append(&mesh->points, raw_point_at(facet_corner(each, i)));
}

bool wn_raw_mesh_of_soup(raw_mesh *result, memory *memory, const soup *soup)
{
    if (!wn_raw_mesh_reserve(result, memory, soup->given_count))
        return false;
    for (uint32_t i = 0; i < soup->facets.count; i++)
        wn_raw_mesh_append(result, &soup->facets.items[i]);
    for (uint32_t i = 0; i < soup->slivers.count; i++)
        wn_raw_mesh_append(result, &soup->slivers.items[i]);
    return true;
}

void wn_raw_mesh_free(raw_mesh *mesh, memory *memory)
{
    array_free(memory, &mesh->points);
    array_free(memory, &mesh->triangles);
}
