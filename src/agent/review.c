// Looks into an agent's doubts: gets it clear, sends it another way, or sets it off again.
#include "agent/trip.h"

// An obstacle that advances a little in every step would otherwise take up all of each, and shove
// the agent along for ever.
static void nudge(agent *agent, const surroundings *around)
{
    double distance = vec2_distance(agent->position.plan, agent->refuge.plan);
    if (agent->state != WEND_MOVING || agent->def.driven ||
        distance >= agent->def.speed * around->dt)
        return;
    wn_body_take_refuge_floor(agent);
    agent->position = agent->refuge;
    agent->travelled += distance;
    agent->nudged_for = distance / agent->def.speed;
    agent->pushed = false;
    agent->doubts |= DOUBT_CUT;
}

static wend_status check_fit(agent *agent, const surroundings *around)
{
    bool was_stuck = agent->pushed || agent->trapped;
    agent->doubts &= (uint8_t)~DOUBT_FIT;
    agent->pushed = agent->trapped = false;
    if (wn_body_fits(agent, around->store, agent->position)) {
        if (was_stuck)
            wn_body_got_clear(agent);
        return WEND_OK;
    }
    wend_status status = wn_agent_find_refuge(agent, around, true, &agent->refuge);
    agent->pushed = status == WEND_OK;
    agent->trapped = status == WEND_ERROR_NO_ROOM;
    if (agent->pushed)
        nudge(agent, around);
    if (agent->trapped && agent->state == WEND_MOVING)
        wn_trip_drop_route(agent);
    return agent->trapped ? WEND_OK : status;
}

static wend_status find_nearer_path(agent *agent, const surroundings *around, bool *found)
{
    wend_status status = wn_way_may_end_nearer(agent, around, agent->position, found);
    if (status == WEND_OK && *found)
        status = wn_way_search(agent, around);
    *found = status == WEND_OK && *found && wn_way_ends_nearer(agent, around, agent->position);
    return status;
}

static wend_status find_own_way(agent *agent, const surroundings *around, bool *found)
{
    if (agent->order == ERRAND_NEAREST) {
        wend_status status = wn_way_search(agent, around);
        if (status != WEND_OK)
            return status;
        wn_way_choose(agent, around);
    }
    // One that was blocked for want of ground has not yet had the chance to fall back.
    bool steers = agent_mover(agent) == WEND_MOVER_STEER;
    *found = steers ? agent->def.steer_fallback : agent->def.detour_fallback;
    if (*found)
        return WEND_OK;
    if (!steers)
        return wn_detour_plan(agent, around, found);
    *found = wn_body_can_pass(agent, around->store, agent->position.plan,
                              wn_route_aim(agent, around->store));
    return WEND_OK;
}

static bool has_points_ahead(const agent *agent)
{
    const extras *more = agent->extras;
    return agent->order == ERRAND_PATROL && (more->errand.mode != WEND_PATROL_ONCE ||
                                             (uint32_t)more->errand.index + 1 < more->points.count);
}

// Sets a blocked agent off again if it can now get further.
static wend_status look_for_a_way(agent *agent, const surroundings *around, raised_events *events)
{
    bool found = false, plans = agent_mover(agent) == WEND_MOVER_PATH;
    bool circles = has_points_ahead(agent);
    wn_temper_note_search(&agent->temper, around->time);
    agent->doubts = 0;
    wend_status status = circles ? wn_way_reaches_patrol(agent, around, &found)
                         : plans ? find_nearer_path(agent, around, &found)
                                 : find_own_way(agent, around, &found);
    if (status != WEND_OK || !found)
        return status;
    agent->state = WEND_MOVING;
    agent->manners = (manners){0};
    agent->second_try = false;
    reset_progress(agent);
    wn_trip_drop_route(agent);
    if (plans && !circles)
        status = wn_way_adopt(agent, around);
    raise_event(events, agent, WEND_EVENT_RESUMED);
    return status;
}

wend_status wn_review(agent *agent, const surroundings *around, raised_events *events)
{
    wend_status status = agent->doubts & DOUBT_FIT ? check_fit(agent, around) : WEND_OK;
    if (status != WEND_OK || !agent->doubts)
        return status;
    bool stands = !agent->pushed && !agent->trapped;
    if (stands && agent->state == WEND_MOVING && !agent->needs_plan)
        return wn_reroute(agent, around, events);
    if (stands && agent->state == WEND_BLOCKED && agent->doubts & DOUBT_NEARER) {
        return wn_temper_may_search(&agent->temper, around->time)
                   ? look_for_a_way(agent, around, events)
                   : WEND_OK;
    }
    // It has no trip, is about to plan anyway, or will doubt everything once it is clear.
    agent->doubts = 0;
    return WEND_OK;
}
