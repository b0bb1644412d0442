// The walks of tree.h.
#include "base/lanes.h"
#include "geometry/tolerance.h"
#include "geometry/tree.h"

// No node is this far out, and twice this is still a float.
#define FAR_OUT 1e30

static inline const tree_node *pop_node(tree_walk *walk)
{
    return &walk->tree->nodes.items[walk->stack[--walk->depth]];
}

static inline void open_node(tree_walk *walk, const tree_node *node, bool second_first)
{
    if (node->count > 0) {
        walk->at = node->first;
    } else {
        walk->stack[walk->depth++] = node->first + !second_first;
        walk->stack[walk->depth++] = node->first + second_first;
    }
}

static inline uint32_t take_item(tree_walk *walk)
{
    uint32_t item = walk->at;
    if (item != NONE)
        walk->at = walk->tree->next.items[item];
    return item;
}

static inline float float_beyond(double value, double way)
{
    value = clamp(value, -FAR_OUT, FAR_OUT);
    return (float)(value + way * (fabs(value) * 0x1p-22 + 0x1p-100));
}

// A box as a node's box is compared with it: its high corner first, and a little larger.
static inline lanes sieve_of(box region)
{
    const float sides[] = {float_beyond(region.high.x, 1), float_beyond(region.high.y, 1),
                           float_beyond(region.low.x, -1), float_beyond(region.low.y, -1)};
    return lanes_load(sides);
}

// Its low corner is within the sieve's high one, and its high corner is past the low one.
static inline bool passes(lanes sieve, const tree_node *node)
{
    return lanes_at_most(lanes_load(node), sieve) == 3;
}

uint32_t wn_tree_next_in_box(tree_walk *walk, const box *region)
{
    if (walk->at != NONE || walk->depth == 0)
        return take_item(walk);
    const tree_node *nodes = walk->tree->nodes.items;
    lanes sieve = sieve_of(*region);
    uint32_t depth = walk->depth;
    while (walk->at == NONE && depth > 0) {
        const tree_node *node = &nodes[walk->stack[--depth]];
        bool is_met = passes(sieve, node);
        while (is_met && node->count == 0) {
            uint32_t pair = node->first;
            bool first = passes(sieve, &nodes[pair]), second = passes(sieve, &nodes[pair + 1]);
            walk->stack[depth] = pair + 1;
            depth += first & second;
            node = &nodes[pair + !first];
            is_met = first | second;
        }
        walk->at = is_met ? node->first : NONE;
    }
    walk->depth = depth;
    return take_item(walk);
}

static inline box bounds_of_beam(const beam *beam)
{
    vec2 end = vec2_along(beam->from, beam->delta, beam->limit);
    return box_grow(box_of_segment((segment){beam->from, end}), beam->reach + ROUNDING);
}

// Whether the beam's normal fails to part it from a box.
static inline bool is_in_line(const beam *beam, box bounds)
{
    double margin = beam->reach + ROUNDING;
    vec2 half = vec2_scale(vec2_sub(bounds.high, bounds.low), 0.5);
    vec2 offset = vec2_sub(vec2_add(bounds.low, half), beam->from);
    return fabs(vec2_cross(beam->delta, offset)) <=
           fabs(beam->delta.x) * (half.y + margin) + fabs(beam->delta.y) * (half.x + margin);
}

bool wn_beam_meets_box(const beam *beam, box bounds)
{
    return boxes_meet(bounds, bounds_of_beam(beam)) && is_in_line(beam, bounds);
}

static inline double depth_along(const tree_node *node, vec2 direction)
{
    box bounds = tree_node_box(node);
    return vec2_dot(vec2_add(bounds.low, bounds.high), direction);
}

// The beam's own box picks the way down. Its line is asked only at forks and leaves.
uint32_t wn_tree_next_in_beam(tree_walk *walk, const beam *beam)
{
    if (walk->at != NONE || walk->depth == 0)
        return take_item(walk);
    const tree_node *nodes = walk->tree->nodes.items;
    lanes sieve = sieve_of(bounds_of_beam(beam));
    uint32_t depth = walk->depth;
    while (walk->at == NONE && depth > 0) {
        const tree_node *node = &nodes[walk->stack[--depth]];
        bool is_met = passes(sieve, node);
        while (is_met && node->count == 0) {
            uint32_t pair = node->first;
            bool first = passes(sieve, &nodes[pair]), second = passes(sieve, &nodes[pair + 1]);
            is_met = first | second;
            if (first & second) {
                is_met = is_in_line(beam, tree_node_box(node));
                first = depth_along(&nodes[pair + 1], beam->delta) >=
                        depth_along(&nodes[pair], beam->delta);
                walk->stack[depth] = pair + first;
                depth += is_met;
            }
            node = &nodes[pair + !first];
        }
        walk->at = is_met && is_in_line(beam, tree_node_box(node)) ? node->first : NONE;
    }
    walk->depth = depth;
    return take_item(walk);
}

static double node_distance_squared(const tree_node *node, vec2 point)
{
    return vec2_distance_squared(box_nearest(tree_node_box(node), point), point);
}

uint32_t wn_tree_next_near(tree_walk *walk, vec2 point, double reach_squared)
{
    while (walk->at == NONE && walk->depth > 0) {
        const tree_node *node = pop_node(walk);
        if (node_distance_squared(node, point) > reach_squared)
            continue;
        const tree_node *pair = node->count ? NULL : &walk->tree->nodes.items[node->first];
        open_node(walk, node,
                  pair && node_distance_squared(&pair[1], point) <
                              node_distance_squared(&pair[0], point));
    }
    return take_item(walk);
}
