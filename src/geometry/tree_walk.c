// The walks of tree.h.

#include "geometry/tree.h"

#include <float.h>

// No node is this far out, and twice this is still a float.
#define FAR_OUT 1e30

// Rounding never takes a number past a float, so no box is missed. Being finite, it meets no empty
// box either.
static inline float bound_of(double value)
{
    return (float)clamp(value, -FAR_OUT, FAR_OUT);
}

static inline uint32_t pause_walk(tree_walk *walk, const pending *top, uint32_t child)
{
    walk->count = (uint32_t)(top - walk->waiting);
    return child == NONE ? NONE : child & ~TREE_ITEM;
}

#define WIDE_CODE "geometry/tree_descent.h"
#include "base/twice.h"

uint32_t wn_tree_next_in_box(tree_walk *walk, const box *region)
{
    if (walk->count == 0)
        return NONE;
    if (walk->waiting[walk->count - 1] & TREE_ITEM)
        return pending_child(walk->waiting[--walk->count]) & ~TREE_ITEM;
    return WIDE_CALL(next_in_box, walk, region);
}

uint32_t wn_tree_next_in_beam(tree_walk *walk, const beam *beam)
{
    if (walk->count == 0)
        return NONE;
    // A lone item, such as a whole level, is not worth aiming at.
    const uint32_t *children = walk->tree->nodes.items[0].children;
    if (children[1] == NONE && children[0] & TREE_ITEM)
        return pause_walk(walk, walk->waiting, children[0]);
    return WIDE_CALL(next_in_beam, walk, beam);
}

uint32_t wn_tree_next_near(tree_walk *walk, vec2 point, double reach_squared)
{
    box around = box_around(point, 2 * float_step_at(point));
    float limit = (float)lesser(fabs(reach_squared) * (1 + SLAB_MARGIN), FLT_MAX);
    return reach_squared < 0 ? NONE : WIDE_CALL(next_near, walk, &around, limit);
}
