// Adding agents, changing their settings, and placing them.
#include "geometry/trig.h"
#include "world/checks.h"
#include "world/world.h"

agent *wn_world_agent(wend_world *world, wend_agent_id id)
{
    return world && wn_check_id(&world->error, &world->agent_ids, id, ID_AGENT)
               ? &world->agents.items[id_slot_of(id)]
               : NULL;
}

agent *wn_world_wake_agent(wend_world *world, wend_agent_id id)
{
    agent *found = wn_world_agent(world, id);
    if (found) {
        world->stepper.awake.items[id_slot_of(id)] = true;
        wn_flag_set(&world->crowding.ready, false);
    }
    return found;
}

static double least_area_cost(wend_world *world)
{
    stepper *kept = &world->stepper;
    if (kept->costs_revision == world->revision)
        return kept->least_cost;
    kept->costs_revision = world->revision;
    kept->least_cost = 1;
    for (uint32_t slot = 0; slot < world->areas.objects.count; slot++) {
        if (store_shows(&world->areas, slot, ID_AREA))
            kept->least_cost = lesser(kept->least_cost, world->areas.objects.items[slot].area.cost);
    }
    return kept->least_cost;
}

bool wn_world_surroundings(wend_world *world, uint32_t profile_slot, surroundings *around)
{
    const profile *seen =
        profile_slot == NONE ? NULL : wn_world_agents_profile(world, profile_slot);
    if (profile_slot == NONE ? !wn_world_store(world, &world->error) : !seen)
        return false;
    *around = (surroundings){.store = &world->store,
                             .areas = &world->areas,
                             .links = &world->links,
                             .least_cost = least_area_cost(world),
                             .mesh = seen ? &seen->mesh : NULL,
                             .planner = &world->planner,
                             .hits = &world->hits,
                             .targets = &world->stepper.targets,
                             .memory = &world->memory,
                             .revision = world->revision,
                             .time = world->time};
    return true;
}

static bool find_room(wend_world *world, const agent *subject, wend_vec wanted, vec3 *position)
{
    surroundings around;
    if (!wn_check_point(&world->error, wanted, "position") ||
        !wn_world_surroundings(world, subject->profile, &around))
        return false;
    *position = to_inner(world, wanted);
    wend_status status = wn_agent_find_room(subject, &around, position);
    if (status != WEND_ERROR_NO_ROOM)
        return wn_report(&world->error, status) == WEND_OK;
    if (world->store.floor_heights.count == 0 && world->store.soup_count == 0)
        wn_fail(&world->error, status, "there is no room for an agent: the world has no ground");
    else
        wn_fail(&world->error, status, "no room: an agent of radius %g fits nowhere on the ground",
                (double)subject->def.radius);
    return false;
}

wend_agent_id wend_agent_add(wend_world *world, const wend_agent_def *given)
{
    agent added = {.def = WEND_AGENT_DEFAULTS};
    if (!world || !wn_read_agent_def(world, given, &added.def))
        return 0;
    bool reserved = wn_ids_reserve(&world->agent_ids, &world->memory, 1) &&
                    array_reserve_more_snugly(&world->memory, &world->agents, 1) &&
                    array_pad(&world->memory, &world->stepper.awake, world->agents.count + 1);
    added.profile = reserved ? wn_profile_find(world, added.def.avoid, added.def.height) : NONE;
    if (added.profile == NONE) {
        wn_report(&world->error, WEND_ERROR_MEMORY);
        return 0;
    }
    added.surface = world->profiles.items[added.profile].surface;
    if (!find_room(world, &added, added.def.position, &added.position)) {
        wn_profile_drop_if_unused(world, added.profile);
        return 0;
    }
    added.target = added.position;
    added.heading = wn_wrap_angle(added.def.heading);
    added.revision = world->revision;
    world->profiles.items[added.profile].agents++;
    wend_agent_id id = wn_ids_take(&world->agent_ids, ID_AGENT);
    world->agents.count = world->agent_ids.slots.count;
    added.manners.placed = ids_count(&world->agent_ids) > 1;
    world->agents.items[id_slot_of(id)] = added;
    wn_world_wake_agent(world, id);
    return id;
}

static void leave_profile(wend_world *world, uint32_t slot)
{
    world->profiles.items[slot].agents--;
    wn_profile_drop_if_unused(world, slot);
}

wend_status wend_agent_remove(wend_world *world, wend_agent_id id)
{
    agent *removed = wn_world_agent(world, id);
    if (!removed)
        return wend_world_status(world);
    wn_world_unbar(world, wn_agent_sway(world, removed));
    wn_crowding_forget(&world->crowding, id_slot_of(id));
    wn_flag_set(&world->crowding.ready, false);
    wn_agent_free(removed, &world->memory);
    leave_profile(world, removed->profile);
    world->stepper.awake.items[id_slot_of(id)] = false;
    wn_ids_give_back(&world->agent_ids, id);
    return WEND_OK;
}

wend_status wend_agent_get_def(wend_world *world, wend_agent_id id, wend_agent_def *def)
{
    const agent *found = wn_world_agent(world, id);
    if (!found || !wn_check_agent_def(world, def))
        return wend_world_status(world);
    uint32_t size = def->size;
    memcpy(def, &found->def, size);
    def->size = size;
    def->speed = agent_own_speed(found);
    def->position = to_outer(world, found->position);
    def->heading = to_float(found->heading);
    return WEND_OK;
}

wend_status wend_agent_set_def(wend_world *world, wend_agent_id id, const wend_agent_def *given)
{
    agent *changed = wn_world_wake_agent(world, id);
    if (!changed)
        return wend_world_status(world);
    wend_agent_def def = changed->def;
    if (!wn_read_agent_def(world, given, &def))
        return wend_world_status(world);
    uint32_t slot = wn_profile_find(world, def.avoid, def.height);
    if (slot == NONE)
        return wn_report(&world->error, WEND_ERROR_MEMORY);

    // A game may change the speed every frame, which must not start the trip afresh.
    bool new_body = slot != changed->profile || def.radius != changed->def.radius;
    bool new_links = def.link_layers != changed->def.link_layers;
    bool new_mover = def.mover != changed->def.mover;
    if (new_body || def.pinned != changed->def.pinned ||
        def.crowd_layers != changed->def.crowd_layers ||
        def.crowd_avoid != changed->def.crowd_avoid) {
        wn_world_unbar(world, wn_agent_sway(world, changed));
        changed->manners.placed = ids_count(&world->agent_ids) > 1;
    }
    world->profiles.items[slot].agents++;
    leave_profile(world, changed->profile);
    changed->profile = slot;
    changed->surface = world->profiles.items[slot].surface;
    changed->def = def;
    changed->group.own_speed = def.speed;
    wn_agent_set_pace(changed, changed->group.pace);
    if (def.heading != to_float(changed->heading))
        changed->heading = wn_wrap_angle(def.heading);
    if (new_body) {
        changed->doubts |= DOUBT_FIT;
        changed->bubble = (bubble){0};
    }
    if (new_body || new_links)
        wn_agent_rethink(changed);
    if (new_mover && (agent_shown_state(changed) == WEND_MOVING || changed->state == WEND_BLOCKED))
        wn_agent_restart(changed);
    return WEND_OK;
}

static bool has_costs(const agent *subject, const wend_cost *costs, uint32_t count)
{
    if (count != (subject->extras ? subject->extras->costs.count : 0))
        return false;
    for (uint32_t i = 0; i < count; i++) {
        wend_cost own = subject->extras->costs.items[i];
        if (own.terrain != costs[i].terrain || own.cost != costs[i].cost)
            return false;
    }
    return true;
}

wend_status wend_agent_set_costs(wend_world *world, wend_agent_id id, const wend_cost *costs,
                                 int32_t count)
{
    agent *changed = wn_world_wake_agent(world, id);
    if (!changed || !wn_check_costs(&world->error, costs, count))
        return wend_world_status(world);
    if (has_costs(changed, costs, (uint32_t)count))
        return WEND_OK;
    if (!wn_agent_reserve_extras(changed, &world->memory) ||
        !array_resize(&world->memory, &changed->extras->costs, (uint32_t)count))
        return wn_report(&world->error, WEND_ERROR_MEMORY);
    for (int32_t i = 0; i < count; i++)
        changed->extras->costs.items[i] = costs[i];
    wn_agent_rethink(changed);
    return WEND_OK;
}

int32_t wend_agent_get_costs(wend_world *world, wend_agent_id id, wend_cost *costs,
                             int32_t capacity, size_t stride)
{
    const agent *found = wn_world_agent(world, id);
    results array = {costs, capacity, stride};
    if (!found || !wn_check_results(&world->error, array, sizeof *costs) || !found->extras)
        return 0;
    for (uint32_t i = 0; i < found->extras->costs.count; i++)
        wn_put_result(array, i, &found->extras->costs.items[i], sizeof *costs);
    return (int32_t)found->extras->costs.count;
}

wend_status wend_agent_teleport(wend_world *world, wend_agent_id id, wend_vec position)
{
    agent *moved = wn_world_wake_agent(world, id);
    vec3 room;
    if (!moved || !find_room(world, moved, position, &room))
        return wend_world_status(world);
    wn_world_unbar(world, wn_agent_sway(world, moved));
    wn_agent_put(moved, room);
    moved->manners.placed = ids_count(&world->agent_ids) > 1;
    moved->bubble = (bubble){0};
    moved->revision = world->revision;
    return WEND_OK;
}
