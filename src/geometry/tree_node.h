// Reads and writes the children of a node.
#ifndef WEND_GEOMETRY_TREE_NODE_H
#define WEND_GEOMETRY_TREE_NODE_H

#include "geometry/tolerance.h"
#include "geometry/tree.h"

// One child of a node.
typedef struct branch {
    float low[2], high[2];
    uint32_t child;
} branch;

typedef ARRAY(branch) branch_list;

#define NO_BRANCH ((branch){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}, NONE})

static inline bool is_item(uint32_t child)
{
    return (child & TREE_ITEM) != 0;
}

static inline box branch_box(branch one)
{
    return (box){{one.low[0], one.low[1]}, {one.high[0], one.high[1]}};
}

static inline branch branch_of_item(uint32_t item, box bounds)
{
    double margin = greater(float_step_at(bounds.low), float_step_at(bounds.high)) + ROUNDING;
    bounds = box_grow(bounds, margin);
    return (branch){{(float)bounds.low.x, (float)bounds.low.y},
                    {(float)bounds.high.x, (float)bounds.high.y},
                    item | TREE_ITEM};
}

static inline branch branch_of_node(const tree *tree, uint32_t index)
{
    const tree_node *node = &tree->nodes.items[index];
    branch whole = NO_BRANCH;
    whole.child = index;
    for (int lane = 0; lane < TREE_WIDTH; lane++) {
        for (int axis = 0; axis < 2; axis++) {
            whole.low[axis] = float_lesser(whole.low[axis], node->low[axis][lane]);
            whole.high[axis] = float_greater(whole.high[axis], node->high[axis][lane]);
        }
    }
    return whole;
}

static inline branch node_get(const tree_node *node, uint32_t lane)
{
    return (branch){{node->low[0][lane], node->low[1][lane]},
                    {node->high[0][lane], node->high[1][lane]},
                    node->children[lane]};
}

static inline void node_put(tree_node *node, uint32_t lane, branch one)
{
    for (int axis = 0; axis < 2; axis++) {
        node->low[axis][lane] = one.low[axis];
        node->high[axis][lane] = one.high[axis];
    }
    node->children[lane] = one.child;
}

static inline void node_fill(tree_node *node, const branch *given, uint32_t count)
{
    for (uint32_t lane = 0; lane < TREE_WIDTH; lane++)
        node_put(node, lane, lane < count ? given[lane] : NO_BRANCH);
}

static inline uint32_t node_count(const tree_node *node)
{
    uint32_t count = 0;
    for (int lane = 0; lane < TREE_WIDTH; lane++)
        count += node->children[lane] != NONE;
    return count;
}

#endif
