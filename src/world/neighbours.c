// Finding the agents near a place.
#include "world/checks.h"
#include "world/world.h"

typedef struct neighbour_search {
    wend_query *query;
    vec3 centre;
    double range;
    uint32_t layers;
    bool ok;
} neighbour_search;

static void keep_neighbours(void *context, const uint32_t *slots, uint32_t count)
{
    neighbour_search *self = context;
    wend_query *query = self->query;
    for (uint32_t i = 0; i < count; i++) {
        const presence *other = &query->world->crowding.crowd.presences.items[slots[i]];
        if ((other->layers & self->layers) && fabs(other->up - self->centre.up) <= other->height &&
            vec2_distance(other->point, self->centre.plan) <= self->range + other->radius)
            self->ok &= array_push(&query->memory, &query->order, (keyed){slots[i], slots[i]});
    }
}

static bool bring_up_to_date(wend_world *world)
{
    crowding *all = &world->crowding;
    if (wn_flag_get(&all->ready))
        return true;
    wn_gate_enter(&world->gate);
    bool ready = wn_flag_get(&all->ready);
    if (!ready && wn_crowding_reserve(world)) {
        wn_crowding_publish(world, false);
        wn_crowding_enrol(world);
        wn_flag_set(&all->ready, ready = true);
    }
    wn_gate_leave(&world->gate);
    return ready;
}

// Those as near as each other go by slot.
static bool list_neighbours(neighbour_search *self)
{
    wend_query *query = self->query;
    const crowd *all = &query->world->crowding.crowd;
    query->order.count = 0;
    wn_rolls_visit(all->rolls, ROLLS, self->centre.plan, self->range, keep_neighbours, self);
    if (!self->ok || !wn_sort(&query->memory, &query->order))
        return false;
    for (uint32_t i = 0; i < query->order.count; i++) {
        keyed *entry = &query->order.items[i];
        entry->key =
            sort_key(vec2_distance(all->presences.items[entry->value].point, self->centre.plan));
    }
    return wn_sort(&query->memory, &query->order);
}

int32_t wend_agents_near(wend_query *query, wend_vec center, float range, uint32_t crowd_layers,
                         wend_neighbour *found, int32_t capacity, size_t stride)
{
    results array = {found, capacity, stride};
    if (!query)
        return 0;
    error_clear(&query->error);
    wend_world *world = query->world;
    if (!wn_check_point(&query->error, center, "center") ||
        !wn_check_reach(&query->error, range, "range") ||
        !wn_check_results(&query->error, array, sizeof *found) || world->agents.count == 0)
        return 0;
    neighbour_search search = {query, to_inner(world, center), range, crowd_layers, true};
    bool ok = bring_up_to_date(world) && list_neighbours(&search);
    if (wn_report(&query->error, status_of_allocation(ok)) != WEND_OK)
        return 0;
    for (uint32_t i = 0; i < query->order.count && i < (uint32_t)capacity; i++) {
        keyed entry = query->order.items[i];
        const agent *one = &world->agents.items[entry.value];
        wend_neighbour result = {ids_at(&world->agent_ids, entry.value), one->def.user_data,
                                 to_outer(world, one->position),
                                 to_float(number_of_key(entry.key))};
        wn_put_result(array, i, &result, sizeof result);
    }
    return (int32_t)query->order.count;
}
