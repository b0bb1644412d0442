// Reading agents.
#include "base/hash.h"
#include "world/world.h"

static float shown_remaining(const agent *found)
{
    return found->manners.returning ? 0 : to_float(wn_agent_remaining(found));
}

// A read makes do with floors that edits have outdated, but it needs some.
static bool has_floors(wend_world *world, const agent *found)
{
    return world->store.soup_count == 0 || agent_surface(found) || wn_world_ready_bodies(world);
}

static wend_vec normal_under(const wend_world *world, const agent *found)
{
    bool stands = agent_surface(found) && !found->on_link;
    return to_outer(world,
                    stands ? wn_floor_normal(found->surface, found->position) : (vec3){{0, 0}, 1});
}

static wend_agent_info describe(const wend_world *world, wend_agent_id id)
{
    const agent *found = &world->agents.items[id_slot_of(id)];
    return (wend_agent_info){
        .id = id,
        .user_data = found->def.user_data,
        .position = to_outer(world, found->position),
        .velocity = to_outer(world, (vec3){found->velocity, 0}),
        .target = to_outer(world, found->target),
        .heading = to_float(found->heading),
        .radius = found->def.radius,
        .remaining = shown_remaining(found),
        .state = (int32_t)agent_shown_state(found),
        .flags = (found->pushed ? WEND_AGENT_PUSHED : 0u) |
                 (found->fell_back ? WEND_AGENT_FELL_BACK : 0u) |
                 (found->on_link ? WEND_AGENT_ON_LINK : 0u) |
                 (found->manners.yielding || found->manners.returning ? WEND_AGENT_YIELDING : 0u),
        .travelled = found->travelled,
        .wanted_velocity = to_outer(world, (vec3){found->wanted_velocity, 0}),
        .target_index = agent_target_index(found),
        .plans = found->plans,
        .normal = normal_under(world, found)};
}

wend_vec wend_agent_position(wend_world *world, wend_agent_id id)
{
    const agent *found = wn_world_agent(world, id);
    return found ? to_outer(world, found->position) : (wend_vec){0, 0, 0};
}

wend_vec wend_agent_velocity(wend_world *world, wend_agent_id id)
{
    const agent *found = wn_world_agent(world, id);
    return found ? to_outer(world, (vec3){found->velocity, 0}) : (wend_vec){0, 0, 0};
}

float wend_agent_heading(wend_world *world, wend_agent_id id)
{
    const agent *found = wn_world_agent(world, id);
    return found ? to_float(found->heading) : 0;
}

wend_state wend_agent_state(wend_world *world, wend_agent_id id)
{
    const agent *found = wn_world_agent(world, id);
    return found ? agent_shown_state(found) : WEND_IDLE;
}

wend_vec wend_agent_normal(wend_world *world, wend_agent_id id)
{
    const agent *found = wn_world_agent(world, id);
    return found && has_floors(world, found) ? normal_under(world, found) : (wend_vec){0, 0, 0};
}

float wend_agent_remaining(wend_world *world, wend_agent_id id)
{
    const agent *found = wn_world_agent(world, id);
    return found ? shown_remaining(found) : 0;
}

int32_t wend_agent_route(wend_world *world, wend_agent_id id, wend_vec *points, int32_t capacity,
                         size_t stride)
{
    const agent *found = wn_world_agent(world, id);
    results array = {points, capacity, stride};
    if (!found || !wn_check_results(&world->error, array, sizeof *points) ||
        !has_floors(world, found))
        return 0;
    uint32_t count = 0;
    wend_vec point = to_outer(world, found->position);
    wn_put_result(array, count++, &point, sizeof point);
    vec3 at = agent_footing(found);
    if (found->on_link && found->route.count == 0) {
        point = to_outer(world, at);
        wn_put_result(array, count++, &point, sizeof point);
    }
    for (uint32_t i = found->next; i < found->route.count; i++) {
        const hop *landed = agent_hop_to(found, i);
        vec2 next = found->route.items[i];
        at = landed ? (vec3){next, landed->far_up} : agent_walk(found, at, next);
        point = to_outer(world, at);
        wn_put_result(array, count++, &point, sizeof point);
    }
    return (int32_t)count;
}

int32_t wend_agents_read(wend_world *world, wend_agent_info *agents, int32_t capacity,
                         size_t stride)
{
    results array = {agents, capacity, stride};
    if (!world || !wn_check_results(&world->error, array, sizeof *agents))
        return 0;
    for (uint32_t slot = 0, count = 0; slot < world->agents.count && count < (uint32_t)capacity;
         slot++) {
        wend_agent_id id = ids_at(&world->agent_ids, slot);
        if (id && !has_floors(world, &world->agents.items[slot]))
            return 0;
        if (id) {
            wend_agent_info info = describe(world, id);
            wn_put_result(array, count++, &info, sizeof info);
        }
    }
    return (int32_t)ids_count(&world->agent_ids);
}

uint64_t wend_world_hash(const wend_world *world)
{
    uint64_t hash = 0;
    for (uint32_t slot = 0; world && slot < world->agents.count; slot++) {
        if (!ids_at(&world->agent_ids, slot))
            continue;
        const agent *one = &world->agents.items[slot];
        const double numbers[] = {one->position.plan.x, one->position.plan.y, one->position.up,
                                  one->velocity.x,      one->velocity.y,      one->heading};
        for (size_t i = 0; i < sizeof numbers / sizeof numbers[0]; i++)
            hash = hash_add_number(hash, numbers[i]);
        hash = hash_add(hash, one->state);
    }
    return hash;
}
