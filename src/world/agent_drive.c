// For games that move a body themselves.
#include "world/checks.h"
#include "world/world.h"

bool wend_agent_passage(wend_world *world, wend_agent_id id, wend_passage *result)
{
    const agent *found = wn_world_agent(world, id);
    if (!found || !found->on_link)
        return false;
    const passage *over = &found->extras->passage;
    if (result)
        *result = (wend_passage){.link = over->link,
                                 .from = to_outer(world, over->from),
                                 .to = to_outer(world, over->to),
                                 .crossing = (int32_t)over->crossing};
    return true;
}

wend_status wend_agent_finish_link(wend_world *world, wend_agent_id id)
{
    agent *found = wn_world_wake_agent(world, id);
    if (!found)
        return wend_world_status(world);
    if (!found->on_link)
        return wn_fail(&world->error, WEND_ERROR_ARGUMENT, "the agent is on no link");
    wn_agent_finish_link(found);
    return WEND_OK;
}

wend_vec wend_agent_wanted_velocity(wend_world *world, wend_agent_id id)
{
    const agent *found = wn_world_agent(world, id);
    return found ? to_outer(world, (vec3){found->wanted_velocity, 0}) : (wend_vec){0, 0, 0};
}

wend_status wend_agent_set_position(wend_world *world, wend_agent_id id, wend_vec position)
{
    agent *moved = wn_world_wake_agent(world, id);
    if (!moved || !wn_check_point(&world->error, position, "position"))
        return wend_world_status(world);
    vec3 at = to_inner(world, position);
    if (!moved->on_link) {
        if (!wn_world_ready_bodies(world) || !wn_world_store(world, &world->error))
            return world->error.status;
        if (!wn_agent_find_floor(moved, &world->store, at, &at.up))
            at.up = moved->position.up;
    }
    wn_agent_report(moved, at, world_unit(world));
    return WEND_OK;
}
