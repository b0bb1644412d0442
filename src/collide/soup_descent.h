// The loop of wn_flight_visit. See base/twice.h.

WIDE_FUNCTION void WIDE(descend)(const flight *way, flight_visitor *visit, void *context)
{
    const soup *soup = way->soup;
    const probe *probe = way->probe;
    double reach = probe->radius + way->touch, half = probe->height / 2;
    double slack = way->touch + slack_at_height(&probe->store->tolerance, way->from.up);
    const slab x = slab_of(way->from.plan.x, reach, way->delta.plan.x, 1, 0, 3),
               y = slab_of(way->from.plan.y, reach, way->delta.plan.y, 1, 1, 3),
               up = slab_of(way->from.up + half, half + slack, way->delta.up, 1, 2, 3);
    float limit = fabsf((float)way->limit);
    pending waiting[SOUP_STACK], *top = waiting;
    for (pending next = 0; pending_child(next) != NONE;) {
        uint32_t child = pending_child(next), met = 0;
        if (soup_is_leaf(child)) {
            visit(context, soup->facets.items + soup_first(child), soup_count(child),
                  pending_is_at_start(next));
            limit = fabsf((float)way->limit);
        } else {
            const soup_node *node = &soup->nodes.items[soup_first(child)];
            octet enter = octet_all(0), leave = octet_all(limit);
            CROSS_SLAB(x, node, enter, leave);
            CROSS_SLAB(y, node, enter, leave);
            CROSS_SLAB(up, node, enter, leave);
            float entries[SOUP_WIDTH];
            octet_store(entries, enter);
            met = octet_at_most(enter, leave);
            if (met != 0)
                next = choose_child(&top, node->children, entries, met);
        }
        if (met == 0)
            next = take_pending(waiting, &top, pending_limit(limit));
    }
}
