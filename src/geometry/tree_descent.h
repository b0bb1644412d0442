// The loops of tree_walk.c. See base/twice.h.

// How far the boxes of a node are from a range on one axis. It is negative where they overlap.
WIDE_FUNCTION octet WIDE(gaps_to)(const tree_node *node, int axis, float low, float high)
{
    return octet_greater(octet_sub(octet_load(node->low[axis]), octet_all(high)),
                         octet_sub(octet_all(low), octet_load(node->high[axis])));
}

WIDE_FUNCTION uint32_t WIDE(next_in_box)(tree_walk *walk, const box *region)
{
    const tree_node *nodes = walk->tree->nodes.items;
    float west = bound_of(region->low.x), east = bound_of(region->high.x);
    float south = bound_of(region->low.y), north = bound_of(region->high.y);
    pending *top = walk->waiting + walk->count;
    uint32_t child = pending_child(*--top);
    while (!(child & TREE_ITEM)) {
        const tree_node *node = &nodes[child];
        octet gaps =
            octet_greater(WIDE(gaps_to)(node, 0, west, east), WIDE(gaps_to)(node, 1, south, north));
        uint32_t met = octet_at_most(gaps, octet_all(0));
        child = met != 0 ? node->children[take_lane(&met)]
                         : pending_child(take_pending(walk->waiting, &top, UINT64_MAX));
        while (met != 0)
            *top++ = node->children[take_lane(&met)];
    }
    return pause_walk(walk, top, child);
}

WIDE_FUNCTION uint32_t WIDE(next_in_beam)(tree_walk *walk, const beam *beam)
{
    if (walk->waiting[0] == 0) {
        walk->slabs[0] = slab_of(beam->from.x, beam->reach, beam->delta.x, beam->limit, 0, 2);
        walk->slabs[1] = slab_of(beam->from.y, beam->reach, beam->delta.y, beam->limit, 1, 2);
    }
    const tree_node *nodes = walk->tree->nodes.items;
    const slab x = walk->slabs[0], y = walk->slabs[1];
    float limit = fabsf((float)beam->limit);
    pending *top = walk->waiting + walk->count;
    uint32_t child = pending_child(take_pending(walk->waiting, &top, pending_limit(limit)));
    while (!(child & TREE_ITEM)) {
        const tree_node *node = &nodes[child];
        octet enter = octet_all(0), leave = octet_all(limit);
        CROSS_SLAB(x, node, enter, leave);
        CROSS_SLAB(y, node, enter, leave);
        float entries[TREE_WIDTH];
        octet_store(entries, enter);
        uint32_t met = octet_at_most(enter, leave);
        child = pending_child(met != 0 ? choose_child(&top, node->children, entries, met)
                                       : take_pending(walk->waiting, &top, pending_limit(limit)));
    }
    return pause_walk(walk, top, child);
}

WIDE_FUNCTION uint32_t WIDE(next_near)(tree_walk *walk, const box *around, float limit)
{
    const tree_node *nodes = walk->tree->nodes.items;
    pending *top = walk->waiting + walk->count;
    uint32_t child = pending_child(take_pending(walk->waiting, &top, pending_limit(limit)));
    while (!(child & TREE_ITEM)) {
        const tree_node *node = &nodes[child];
        octet x = WIDE(gaps_to)(node, 0, (float)around->low.x, (float)around->high.x);
        octet y = WIDE(gaps_to)(node, 1, (float)around->low.y, (float)around->high.y);
        x = octet_greater(x, octet_all(0));
        y = octet_greater(y, octet_all(0));
        octet squared = octet_add(octet_mul(x, x), octet_mul(y, y));
        float distances[TREE_WIDTH];
        octet_store(distances, squared);
        uint32_t met = octet_at_most(squared, octet_all(limit));
        child = pending_child(met != 0 ? choose_child(&top, node->children, distances, met)
                                       : take_pending(walk->waiting, &top, pending_limit(limit)));
    }
    return pause_walk(walk, top, child);
}
