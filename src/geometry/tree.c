#include "geometry/tree.h"

#include "base/sort.h"
#include "geometry/tolerance.h"

#define LEAF_ITEMS 4

static uint32_t spread_bits(uint32_t bits)
{
    bits = (bits | bits << 8) & 0x00FF00FFu;
    bits = (bits | bits << 4) & 0x0F0F0F0Fu;
    bits = (bits | bits << 2) & 0x33333333u;
    return (bits | bits << 1) & 0x55555555u;
}

uint32_t wn_morton_code(box bounds, vec2 point)
{
    vec2 size = vec2_sub(bounds.high, bounds.low);
    double scale = 65535 / greater(greater(size.x, size.y), FINE_LATTICE);
    vec2 cell = vec2_scale(vec2_sub(box_nearest(bounds, point), bounds.low), scale);
    return spread_bits((uint32_t)cell.x) | spread_bits((uint32_t)cell.y) << 1;
}

static void set_node_box(tree_node *node, box bounds)
{
    double margin = greater(float_step_at(bounds.low), float_step_at(bounds.high)) + ROUNDING;
    if (bounds.low.x <= bounds.high.x)
        bounds = box_grow(bounds, margin);
    node->low[0] = (float)bounds.low.x;
    node->low[1] = (float)bounds.low.y;
    node->high[0] = (float)bounds.high.x;
    node->high[1] = (float)bounds.high.y;
}

// Where the highest bit that differs within the range changes.
static uint32_t find_split(const keyed *sorted, uint32_t first, uint32_t end)
{
    uint64_t last_key = sorted[end - 1].key;
    if (sorted[first].key == last_key)
        return first + (end - first) / 2;
    uint32_t low = first, high = end - 1;
    while (high - low > 1) {
        uint32_t middle = low + (high - low) / 2;
        if ((sorted[middle].key ^ sorted[first].key) < (sorted[middle].key ^ last_key))
            low = middle;
        else
            high = middle;
    }
    return high;
}

static void fill_leaf(tree *tree, tree_node *leaf, const keyed *items)
{
    leaf->first = NONE;
    for (uint32_t i = leaf->count; i-- > 0;) {
        tree->next.items[items[i].value] = leaf->first;
        leaf->first = items[i].value;
    }
}

// Until its turn comes, a node's `first` is a place in `sorted`. Depth first, so that nodes which
// are near on the ground are near in memory.
static void split_nodes(tree *tree, const keyed_list *sorted)
{
    uint32_t waiting[TREE_DEPTH + 1], count = 0;
    waiting[count++] = array_append(&tree->nodes, (tree_node){.count = sorted->count});
    while (count > 0) {
        tree_node *node = &tree->nodes.items[waiting[--count]];
        uint32_t first = node->first, end = first + node->count;
        if (node->count <= LEAF_ITEMS) {
            fill_leaf(tree, node, sorted->items + first);
            continue;
        }
        uint32_t split = find_split(sorted->items, first, end);
        *node = (tree_node){.first = tree->nodes.count};
        array_append(&tree->nodes, (tree_node){.first = first, .count = split - first});
        array_append(&tree->nodes, (tree_node){.first = split, .count = end - split});
        waiting[count++] = node->first + 1;
        waiting[count++] = node->first;
    }
}

void wn_tree_fit_node(const tree *tree, tree_node *node, tree_bounds_fn *bounds_of,
                      const void *context)
{
    if (node->count == 0 && node->first != NONE) {
        const tree_node *pair = &tree->nodes.items[node->first];
        for (int axis = 0; axis < 2; axis++) {
            node->low[axis] = (float)lesser(pair[0].low[axis], pair[1].low[axis]);
            node->high[axis] = (float)greater(pair[0].high[axis], pair[1].high[axis]);
        }
        return;
    }
    box bounds = box_empty();
    for (uint32_t item = node->first; item != NONE; item = tree->next.items[item])
        bounds = box_join(bounds, bounds_of(context, item));
    set_node_box(node, bounds);
}

static bool sort_along_curve(memory *memory, keyed_list *sorted, uint32_t count,
                             tree_bounds_fn *bounds_of, const void *context)
{
    if (!array_reserve(memory, sorted, (size_t)count * 2))
        return false;
    box all = box_empty();
    for (uint32_t i = 0; i < count; i++)
        all = box_join(all, bounds_of(context, i));
    for (uint32_t i = 0; i < count; i++) {
        box item = bounds_of(context, i);
        if (item.low.x <= item.high.x)
            array_append(sorted,
                         (keyed){wn_morton_code(all, vec2_mix(item.low, item.high, 0.5)), i});
    }
    return wn_sort(memory, sorted);
}

bool wn_tree_build(tree *tree, memory *memory, uint32_t count, tree_bounds_fn *bounds_of,
                   const void *context)
{
    keyed_list sorted = {0};
    wn_tree_free(tree, memory);
    bool built = sort_along_curve(memory, &sorted, count, bounds_of, context) &&
                 array_resize(memory, &tree->next, count) &&
                 array_reserve(memory, &tree->nodes, (size_t)sorted.count * 2);
    if (built && sorted.count > 0) {
        split_nodes(tree, &sorted);
        // Children come after their parent.
        for (uint32_t i = tree->nodes.count; i-- > 0;)
            wn_tree_fit_node(tree, &tree->nodes.items[i], bounds_of, context);
    }
    array_free(memory, &sorted);
    array_trim(memory, &tree->nodes);
    return built;
}

void wn_tree_free(tree *tree, memory *memory)
{
    array_free(memory, &tree->nodes);
    array_free(memory, &tree->next);
    array_free(memory, &tree->leaves);
    array_free(memory, &tree->parents);
    *tree = (struct tree){0};
}
