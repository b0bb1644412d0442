// A tree of boxes over numbered items, packed along a Hilbert curve (Kamel and Faloutsos, "On
// Packing R-trees", 1993). A node's children lie side by side, so that they are tested all at once.
// Boxes are a little too large, so the caller tests each item that a walk yields.
#ifndef WEND_GEOMETRY_TREE_H
#define WEND_GEOMETRY_TREE_H

#include "geometry/nearest_first.h"
#include "geometry/slab.h"

#define TREE_WIDTH OCTET

// In nodes. A new tree of 2^31 items has 12.
#define TREE_DEPTH 14

// A walk that takes one child at each level leaves no more than this waiting.
#define TREE_STACK ((TREE_WIDTH - 1) * TREE_DEPTH + 1)

// Marks a child that is an item, not a node.
#define TREE_ITEM 0x80000000u

// The children that are not there come last. They are NONE, and have empty boxes.
typedef struct tree_node {
    float low[2][TREE_WIDTH], high[2][TREE_WIDTH];
    uint32_t children[TREE_WIDTH];
} tree_node;

typedef struct tree {
    ARRAY(tree_node) nodes; // the root is first; there are none without items

    // These are empty until the first edit: see tree_edit.h.
    index_list holders;      // for each item: its node, or NONE
    index_list parents;      // for each node; for one not in use, the next such node
    uint32_t free_node;      // or 0
    double girth, new_girth; // of all the nodes together: now, and before the first edit
    uint64_t insertions;
} tree;

// Items whose box is empty are left out.
typedef box tree_bounds_fn(const void *context, uint32_t item);

bool wn_tree_build(tree *tree, memory *memory, uint32_t count, tree_bounds_fn *bounds_of,
                   const void *context);
void wn_tree_free(tree *tree, memory *memory);

// A box round all the items.
box wn_tree_bounds(const tree *tree);

// The place of a point along a Morton curve through `bounds`.
uint32_t wn_morton_code(box bounds, vec2 point);

// Everything within `reach` of the segment from `from` to `from + delta * limit`. Whoever walks it
// may lower `limit` on the way.
typedef struct beam {
    vec2 from, delta;
    double reach, limit;
} beam;

typedef struct tree_walk {
    const tree *tree;
    uint32_t count;              // of those waiting
    pending waiting[TREE_STACK]; // the first is 0, for the root, only at the start
    slab slabs[2];               // of a beam
} tree_walk;

static inline void tree_walk_begin(tree_walk *walk, const tree *tree)
{
    walk->tree = tree;
    walk->waiting[0] = 0;

    walk->count = tree->nodes.count > 0;
}

// Each returns the next item, or NONE. The last two go to the nearer children first.
uint32_t wn_tree_next_in_box(tree_walk *walk, const box *region);
uint32_t wn_tree_next_in_beam(tree_walk *walk, const beam *beam);
uint32_t wn_tree_next_near(tree_walk *walk, vec2 point, double reach_squared);

#endif
