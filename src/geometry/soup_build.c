// The facets are sorted along a Morton curve, and split where its highest bit changes (Lauterbach
// et al., "Fast BVH Construction on GPUs", 2009). A node has four children, as in Dammertz, Hanika
// and Keller, "Shallow Bounding Volume Hierarchies for Fast SIMD Ray Tracing of Incoherent Rays",
// 2008.
#include "geometry/soup_build.h"

#include "base/sort.h"
#include "geometry/solids.h"
#include "geometry/tolerance.h"

#define LEAF_FACETS 4
#define CURVE_CELLS 0x1FFFFF

// Past every place on the curve.
#define SLIVER_KEY ((uint64_t)1 << 63)

typedef struct extent {
    float low[3], high[3];
} extent;

static const extent nowhere = {{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}};

static inline void include_facet(extent *bounds, const facet *each)
{
    for (int axis = 0; axis < 3; axis++) {
        bounds->low[axis] = float_lesser(bounds->low[axis], facet_low(each, axis));
        bounds->high[axis] = float_greater(bounds->high[axis], facet_high(each, axis));
    }
}

static inline facet facet_of(const raw_mesh *given, const raw_triangle *each)
{
    facet made = {.base = INFINITY, .number = each->number};
    for (int i = 0; i < 3; i++)
        memcpy(made.corners[i], given->points.items[each->corners[i]].at, sizeof made.corners[i]);
    return made;
}

static void find_bounds(soup *self, const raw_mesh *given)
{
    extent bounds = nowhere;
    for (uint32_t i = 0; i < given->triangles.count; i++) {
        facet each = facet_of(given, &given->triangles.items[i]);
        include_facet(&bounds, &each);
    }
    memcpy(self->low, bounds.low, sizeof self->low);
    memcpy(self->high, bounds.high, sizeof self->high);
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
static uint64_t place_on_curve(const soup *self, const facet *each, double scale)
{
    uint64_t key = 0;
    for (int axis = 0; axis < 3; axis++) {
        double centre = ((double)facet_low(each, axis) + facet_high(each, axis)) / 2;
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
        facet each = facet_of(given, &given->triangles.items[i]);
        array_append(order,
                     (keyed){has_area(&each) ? place_on_curve(self, &each, scale) : SLIVER_KEY, i});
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

static bool make_facets(soup *self, memory *memory, const raw_mesh *given, const keyed_list *order)
{
    uint32_t count = order->count;
    while (count > 0 && order->items[count - 1].key == SLIVER_KEY)
        count--;
    if (!array_resize(memory, &self->facets, count) ||
        !array_resize(memory, &self->slivers, order->count - count))
        return false;
    for (uint32_t i = 0; i < count; i++) {
        self->facets.items[i] = facet_of(given, &given->triangles.items[i]);
        self->floor_area += greater(facet_normal(&self->facets.items[i]).up, 0) / 2;
    }
    for (uint32_t i = count; i < order->count; i++)
        self->slivers.items[i - count] = facet_of(given, &given->triangles.items[i]);
    return true;
}

// How many come before the highest bit that differs among them changes.
static uint32_t find_split(const keyed *sorted, uint32_t count)
{
    uint64_t first = sorted[0].key, last = sorted[count - 1].key;
    if (first == last)
        return count / 2;
    uint32_t before = 0;
    while (count > 1) {
        uint32_t half = count / 2;
        uint64_t key = sorted[before + half].key;
        before += (key ^ first) < (key ^ last) ? half : 0;
        count -= half;
    }
    return before + 1;
}

// Shares out the facets that the first child has, by splitting the largest child again and again.
static void split_node(soup_node *node, const keyed *sorted)
{
    soup_child *children = node->children;
    for (uint32_t used = 1; used < SOUP_WIDTH; used++) {
        uint32_t largest = 0;
        for (uint32_t i = 1; i < used; i++)
            largest = children[i].count > children[largest].count ? i : largest;
        soup_child whole = children[largest];
        if (whole.count <= LEAF_FACETS)
            return;
        uint32_t split = find_split(sorted + whole.first, whole.count);
        for (uint32_t i = used; i > largest + 1; i--)
            children[i] = children[i - 1];
        children[largest].count = split;
        children[largest + 1] = (soup_child){whole.first + split, whole.count - split};
    }
}

// Breadth first: a node waits with all its facets in its first child.
static bool grow_tree(soup *self, memory *memory, const keyed *sorted)
{
    if (!array_reserve(memory, &self->nodes, self->facets.count / 5 + SOUP_WIDTH + 1))
        return false;
    array_append(&self->nodes, (soup_node){.children = {{0, self->facets.count}}});
    for (uint32_t at = 0; at < self->nodes.count; at++) {
        if (!array_reserve_more_snugly(memory, &self->nodes, SOUP_WIDTH))
            return false;
        soup_node *node = &self->nodes.items[at];
        split_node(node, sorted);
        for (uint32_t i = 0; i < SOUP_WIDTH; i++) {
            if (node->children[i].count <= LEAF_FACETS)
                continue;
            array_append(&self->nodes, (soup_node){.children = {node->children[i]}});
            node->children[i] = (soup_child){self->nodes.count - 1, 0};
        }
    }
    return true;
}

static void include_node(extent *bounds, const soup_node *node)
{
    for (int axis = 0; axis < 3; axis++) {
        for (uint32_t i = 0; i < SOUP_WIDTH; i++) {
            bounds->low[axis] = float_lesser(bounds->low[axis], node->low[axis][i]);
            bounds->high[axis] = float_greater(bounds->high[axis], node->high[axis][i]);
        }
    }
}

static void fit_child(const soup *self, soup_node *node, uint32_t lane)
{
    soup_child child = node->children[lane];
    extent bounds = nowhere;
    for (uint32_t i = 0; i < child.count; i++)
        include_facet(&bounds, &self->facets.items[child.first + i]);
    if (child.count == 0 && child.first > 0)
        include_node(&bounds, &self->nodes.items[child.first]);
    for (int axis = 0; axis < 3; axis++) {
        node->low[axis][lane] = bounds.low[axis];
        node->high[axis][lane] = bounds.high[axis];
    }
}

static bool build_tree(soup *self, memory *memory, const keyed *sorted)
{
    if (self->facets.count > 0 && !grow_tree(self, memory, sorted))
        return false;
    for (uint32_t at = self->nodes.count; at-- > 0;) {
        for (uint32_t lane = 0; lane < SOUP_WIDTH; lane++)
            fit_child(self, &self->nodes.items[at], lane);
    }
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
    bool ok = sort_along_curve(self, memory, given, &order) && reorder(given, memory, &order) &&
              make_facets(self, memory, given, &order) && build_tree(self, memory, order.items);
    array_free(memory, &order);
    if (ok && (given->is_open || wn_find_solids(self, memory, given)))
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
