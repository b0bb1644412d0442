#include "collide/soup_cast.h"

static bool overlaps_object(const probe *probe, vec3 at, uint32_t slot, hit *found)
{
    const store *all = probe->store;
    const object *target = &all->objects.items[slot];
    bool is_ground = store_holds(all, slot, ID_GROUND);
    if (target->shape.soup) {
        *found = (hit){.slot = slot, .flags = is_ground ? WEND_HIT_GROUND : 0};
        return probe_meets_mesh(probe, target) &&
               wn_overlap_soup(probe, target->shape.soup, at, found);
    }
    double pad = 0;
    if (is_ground ? probe->radius == 0 || !probe_meets_rim(probe, target, at.up)
                  : !layer_in(probe->layers, target->layer) ||
                        !wn_shape_in_span(&target->shape, &all->tolerance, at.up,
                                          at.up + probe->height, &pad))
        return false;

    double reach = core_radius(&all->tolerance, at.plan, probe->radius);
    nearest_edge nearest =
        wn_shape_contact(is_ground ? target->rim : &target->shape, pad, at.plan, reach);
    uint32_t flags = is_ground ? WEND_HIT_GROUND | WEND_HIT_EDGE : 0;
    if (nearest.distance < 0)
        flags |= WEND_HIT_INSIDE;
    *found = (hit){nearest.distance, {nearest.point, at.up}, {nearest.normal, 0}, slot, flags};
    return nearest.distance <= reach;
}

static bool next_overlap(const probe *probe, vec3 at, tree_walk *walk, hit *found)
{
    box around = box_around(at.plan, probe->radius);
    for (uint32_t slot; (slot = wn_tree_next_in_box(walk, &around)) != NONE;) {
        if (overlaps_object(probe, at, slot, found))
            return true;
    }
    return false;
}

bool wn_overlap_all(const probe *probe, vec3 at, memory *memory, hit_list *hits)
{
    tree_walk walk;
    tree_walk_begin(&walk, &probe->store->tree);
    hits->count = 0;
    for (hit found; next_overlap(probe, at, &walk, &found);) {
        if (!array_push(memory, hits, found))
            return false;
    }
    return true;
}

bool wn_overlaps_any(const probe *probe, vec3 at)
{
    tree_walk walk;
    hit found;
    tree_walk_begin(&walk, &probe->store->tree);
    return next_overlap(probe, at, &walk, &found);
}
