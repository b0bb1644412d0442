// Triangles that follow each other make a leaf, for as long as that costs a ray less than testing
// their boxes would. The leaves are parted where the boxes have the least area, as in Wald, "On
// fast Construction of SAH-based Bounding Volume Hierarchies", 2007. A node has eight children, as
// in Dammertz, Hanika and Keller, "Shallow Bounding Volume Hierarchies for Fast SIMD Ray Tracing of
// Incoherent Rays", 2008.
#include "geometry/soup_tree.h"

#include "geometry/extent.h"
#include "geometry/tolerance.h"

#define LEAF_FACETS 4

// In tests of a triangle: what it costs to enter a leaf.
#define LEAF_COST 1.5f

#define BINS 8

// Below this depth parts are halved, so that no tree is deeper than SOUP_DEPTH.
#define FREE_DEPTH (SOUP_DEPTH - 26)

typedef struct leaf {
    stored_extent bounds;
    uint32_t child;
} leaf;

// Some leaves that lie next to each other.
typedef struct grove {
    extent bounds;
    uint32_t first, count;
} grove;

typedef ARRAY(leaf) leaf_list;

static inline float area_of(extent bounds)
{
    float size[4];
    lanes_store(size, lanes_sub(bounds.high, bounds.low));
    return size[0] * (size[1] + size[2]) + size[1] * size[2];
}

static void list_leaves(leaf_list *leaves, const raw_mesh *given, uint32_t count)
{
    for (uint32_t first = 0, size; first < count; first += size) {
        extent bounds = extent_of(given, first);
        for (size = 1; size < LEAF_FACETS && first + size < count; size++) {
            extent next = extent_of(given, first + size), both = extent_join(bounds, next);
            float tests = LEAF_COST + (float)size;
            if (area_of(both) * (tests + 1) >
                area_of(bounds) * tests + area_of(next) * (LEAF_COST + 1))
                break;
            bounds = both;
        }
        array_append(leaves, (leaf){extent_store(bounds), first * SOUP_COUNTS + size});
    }
}

static grove grove_of(const leaf *leaves, uint32_t first, uint32_t count)
{
    grove made = {extent_empty(), first, count};
    for (uint32_t i = first; i < first + count; i++)
        made.bounds = extent_join(made.bounds, extent_load(&leaves[i].bounds));
    return made;
}

// Shares out leaves by their centres along an axis.
typedef struct ruler {
    int axis;
    float zero, scale;
} ruler;

static inline uint32_t bin_of(ruler along, const leaf *each)
{
    float place = (each->bounds.low[along.axis] + each->bounds.high[along.axis] - along.zero);
    return (uint32_t)float_lesser(place * along.scale, BINS - 1);
}

typedef struct parting {
    ruler along;
    uint32_t bin; // the first of the second part
    float cost;
    grove parts[2];
} parting;

static void try_axis(const leaf *leaves, grove whole, int axis, parting *best)
{
    stored_extent bounds = extent_store(whole.bounds);
    float size = float_greater(bounds.high[axis] - bounds.low[axis], (float)FINE_LATTICE);
    ruler along = {axis, 2 * bounds.low[axis], BINS / (2 * size)};
    grove bins[BINS], after[BINS];
    for (uint32_t bin = 0; bin < BINS; bin++)
        bins[bin] = (grove){extent_empty(), 0, 0};
    for (const leaf *each = leaves + whole.first; each < leaves + whole.first + whole.count;
         each++) {
        grove *bin = &bins[bin_of(along, each)];
        bin->bounds = extent_join(bin->bounds, extent_load(&each->bounds));
        bin->count++;
    }
    after[BINS - 1] = bins[BINS - 1];
    for (uint32_t bin = BINS - 2; bin > 0; bin--)
        after[bin] = (grove){extent_join(bins[bin].bounds, after[bin + 1].bounds), 0,
                             bins[bin].count + after[bin + 1].count};
    grove before = {bins[0].bounds, whole.first, bins[0].count};
    for (uint32_t bin = 1; after[bin].count > 0; bin++) {
        float cost = before.count == 0 ? INFINITY
                                       : area_of(before.bounds) * (float)before.count +
                                             area_of(after[bin].bounds) * (float)after[bin].count;
        after[bin].first = whole.first + before.count;
        if (cost < best->cost)
            *best = (parting){along, bin, cost, {before, after[bin]}};
        if (bin + 1 == BINS)
            break;
        before.bounds = extent_join(before.bounds, bins[bin].bounds);
        before.count += bins[bin].count;
    }
}

// Leaves the first part in `whole`, and returns the second.
static grove part_grove(leaf *leaves, grove *whole, bool is_free)
{
    parting best = {.cost = INFINITY};
    for (int axis = 0; is_free && axis < 3; axis++)
        try_axis(leaves, *whole, axis, &best);
    uint32_t first = whole->first, count = whole->count;
    if (best.cost == INFINITY) {
        *whole = grove_of(leaves, first, count / 2);
        return grove_of(leaves, first + count / 2, count - count / 2);
    }
    for (uint32_t i = first, kept = first; i < first + count; i++) {
        leaf own = leaves[i];
        leaves[i] = leaves[kept];
        leaves[kept] = own;
        kept += bin_of(best.along, &own) < best.bin;
    }
    *whole = best.parts[0];
    return best.parts[1];
}

// Parts the largest grove again and again. Returns how many there then are.
static uint32_t part_widely(leaf *leaves, grove groves[SOUP_WIDTH], bool is_free)
{
    grove whole = groves[0];
    if (whole.count <= SOUP_WIDTH) {
        for (uint32_t i = 0; i < whole.count; i++)
            groves[i] = grove_of(leaves, whole.first + i, 1);
        return whole.count;
    }
    for (uint32_t used = 1; used < SOUP_WIDTH; used++) {
        uint32_t largest = NONE;
        float most = -1;
        for (uint32_t i = 0; i < used; i++) {
            float size = is_free ? area_of(groves[i].bounds) : (float)groves[i].count;
            if (groves[i].count > 1 && size > most) {
                most = size;
                largest = i;
            }
        }
        groves[used] = part_grove(leaves, &groves[largest], is_free);
    }
    return SOUP_WIDTH;
}

static void put_child(soup_node *node, uint32_t lane, extent bounds, uint32_t child)
{
    stored_extent sides = extent_store(bounds);
    for (int axis = 0; axis < 3; axis++) {
        node->low[axis][lane] = sides.low[axis];
        node->high[axis][lane] = sides.high[axis];
    }
    node->children[lane] = child;
}

// Breadth first: a node waits with its first leaf, their number and its depth for children.
static bool grow_node(soup *self, memory *memory, leaf *leaves, uint32_t index)
{
    if (!array_reserve_more_snugly(memory, &self->nodes, SOUP_WIDTH))
        return false;
    soup_node *node = &self->nodes.items[index];
    uint32_t depth = node->children[2];
    grove groves[SOUP_WIDTH] = {grove_of(leaves, node->children[0], node->children[1])};
    uint32_t used = part_widely(leaves, groves, depth < FREE_DEPTH);
    for (uint32_t lane = 0; lane < SOUP_WIDTH; lane++) {
        const grove *own = &groves[lane];
        if (lane >= used) {
            put_child(node, lane, extent_empty(), 0);
        } else if (own->count == 1) {
            put_child(node, lane, own->bounds, leaves[own->first].child);
        } else {
            put_child(node, lane, own->bounds, self->nodes.count * SOUP_COUNTS);
            array_append(&self->nodes,
                         (soup_node){.children = {own->first, own->count, depth + 1}});
        }
    }
    return true;
}

bool wn_soup_grow_tree(soup *self, memory *memory, const raw_mesh *given, uint32_t count)
{
    leaf_list leaves = {0};
    bool ok = array_reserve(memory, &leaves, count);
    if (ok)
        list_leaves(&leaves, given, count);
    ok = ok && array_reserve(memory, &self->nodes, leaves.count / 4 + SOUP_WIDTH + 1);
    if (ok)
        array_append(&self->nodes, (soup_node){.children = {0, leaves.count, 1}});
    for (uint32_t index = 0; ok && index < self->nodes.count; index++)
        ok = grow_node(self, memory, leaves.items, index);
    array_free(memory, &leaves);
    return ok;
}
