#include "geometry/tree_node.h"

#include "base/sort.h"

// An item whose girth is over this share of the whole, such as the ground under all else, would
// make every node above it as large. Such items are packed apart, into this many of the root's
// children.
#define LARGE_SHARE 0.25
#define LARGE_BRANCHES 2
#define LARGE_KEY ((uint64_t)1 << 32)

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

// Within a square the curve may be mirrored in either diagonal. For each of those four ways, and
// each quarter, the table has the quarter's turn, plus four times the way within it.
static uint32_t hilbert_code(uint32_t morton)
{
    static const uint8_t table[] = {4, 11, 1, 2, 0, 5, 15, 6, 10, 3, 9, 12, 14, 13, 7, 8};
    uint32_t code = 0, entry = 0;
    for (int shift = 30; shift >= 0; shift -= 2) {
        entry = table[(entry & 12) | (morton >> shift & 3)];
        code = code << 2 | (entry & 3);
    }
    return code;
}

// Also gives the box round all their centres.
static bool list_items(memory *memory, branch_list *items, uint32_t count,
                       tree_bounds_fn *bounds_of, const void *context, box *all)
{
    if (!array_reserve(memory, items, count))
        return false;
    *all = box_empty();
    for (uint32_t i = 0; i < count; i++) {
        box bounds = bounds_of(context, i);
        if (bounds.low.x <= bounds.high.x) {
            array_append(items, branch_of_item(i, bounds));
            *all = box_include(*all, vec2_mix(bounds.low, bounds.high, 0.5));
        }
    }
    return true;
}

static bool sort_along_curve(memory *memory, keyed_list *order, const branch_list *items, box all)
{
    if (!array_reserve(memory, order, (size_t)items->count * 2))
        return false;
    for (uint32_t i = 0; i < items->count; i++) {
        box own = branch_box(items->items[i]);
        uint64_t key = hilbert_code(wn_morton_code(all, vec2_mix(own.low, own.high, 0.5)));
        bool is_large = box_girth(own) > LARGE_SHARE * box_girth(all);
        array_append(order, (keyed){key | (is_large ? LARGE_KEY : 0), i});
    }
    return wn_sort(memory, order);
}

// Joins some of the branches that `order` names into nodes, until no more than `most` are left.
// Each node's branch takes the place of its first child's. Returns how many are left.
static uint32_t pack(tree *tree, branch *branches, keyed *order, uint32_t count, uint32_t most)
{
    while (count > most) {
        uint32_t made = 0;
        for (uint32_t first = 0; first < count; first += TREE_WIDTH) {
            order[made++] = order[first];
            if (first + 1 == count)
                break;
            uint32_t index = tree->nodes.count++;
            for (uint32_t lane = 0; lane < TREE_WIDTH; lane++)
                node_put(&tree->nodes.items[index], lane,
                         first + lane < count ? branches[order[first + lane].value] : NO_BRANCH);
            branches[order[first].value] = branch_of_node(tree, index);
        }
        count = made;
    }
    return count;
}

static void pack_all(tree *tree, branch *branches, keyed_list *order)
{
    uint32_t first_large = order->count;
    while (first_large > 0 && order->items[first_large - 1].key & LARGE_KEY)
        first_large--;
    tree->nodes.count = 1;
    uint32_t room =
        first_large > TREE_WIDTH - LARGE_BRANCHES ? LARGE_BRANCHES : TREE_WIDTH - first_large;
    uint32_t large =
        pack(tree, branches, order->items + first_large, order->count - first_large, room);
    uint32_t small = pack(tree, branches, order->items, first_large, TREE_WIDTH - large);
    node_fill(tree->nodes.items, NULL, 0);
    for (uint32_t i = 0; i < small + large; i++)
        node_put(tree->nodes.items, i,
                 branches[order->items[i < small ? i : first_large + i - small].value]);
}

bool wn_tree_build(tree *tree, memory *memory, uint32_t count, tree_bounds_fn *bounds_of,
                   const void *context)
{
    branch_list items = {0};
    keyed_list order = {0};
    box all;
    wn_tree_free(tree, memory);
    bool built = list_items(memory, &items, count, bounds_of, context, &all) &&
                 sort_along_curve(memory, &order, &items, all) &&
                 array_reserve(memory, &tree->nodes,
                               items.count / (TREE_WIDTH - 1) + (size_t)2 * TREE_DEPTH);
    if (built && items.count > 0)
        pack_all(tree, items.items, &order);
    array_free(memory, &items);
    array_free(memory, &order);
    array_trim(memory, &tree->nodes);
    return built;
}

void wn_tree_free(tree *tree, memory *memory)
{
    array_free(memory, &tree->nodes);
    array_free(memory, &tree->holders);
    array_free(memory, &tree->parents);
    *tree = (struct tree){0};
}

box wn_tree_bounds(const tree *tree)
{
    return tree->nodes.count > 0 ? branch_box(branch_of_node(tree, 0)) : box_empty();
}
