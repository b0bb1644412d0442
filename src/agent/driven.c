// Agents that the game moves.
#include "agent/trip.h"

// Seconds. A body that is moved further at once than it walks in this time has been thrown, and
// the ground that it lost does not count against it.
#define THROW_SECONDS 0.25

void wn_agent_report(agent *agent, vec3 position, double unit)
{
    vec2 shift = vec2_sub(position.plan, agent->position.plan);
    const surface *floors = agent_surface(agent);
    bool new_floor =
        floors ? !agent_keeps_floor(agent, &floors->rules.tolerance, agent->position, position)
               : position.up != agent->position.up;
    agent->position = position;
    agent->on_line = false;
    if (agent->def.driven) {
        agent->travelled += vec2_length(shift);
        agent->reported = vec2_add(agent->reported, shift);
    }
    if (agent->on_link || (!new_floor && vec2_equal(shift, (vec2){0, 0})))
        return;
    if (new_floor)
        wn_agent_rethink(agent);
    if (vec2_length(shift) > THROW_SECONDS * agent->def.speed)
        reset_progress(agent);

    // The game's own physics answers for a driven body, and may well make it tremble.
    agent->manners.placed |= !agent->def.driven;
    if (!agent->def.driven || agent->trapped)
        agent->doubts |= DOUBT_FIT | DOUBT_CUT | DOUBT_NEARER;
    else if (agent->state != WEND_MOVING &&
             vec2_length(agent->reported) > agent_precision(agent, unit))
        agent->doubts |= DOUBT_NEARER;
    else
        return;
    if (agent->state != WEND_MOVING)
        agent->reported = (vec2){0, 0};
}

void wn_agent_take_report(agent *agent, const store *store, double dt, raised_events *events)
{
    if (agent->state == WEND_MOVING || agent->pushed) {
        agent->velocity = vec2_scale(agent->reported, 1 / dt);
        agent->reported = (vec2){0, 0};
    }
    if (agent->pushed &&
        (vec2_distance(agent->position.plan, agent->refuge.plan) <= last_leeway(agent, store) ||
         wn_body_fits(agent, store, agent->position))) {
        agent->position.up = agent_surface(agent) ? agent->position.up : agent->refuge.up;
        wn_body_got_clear(agent);
    }
    agent->on_line = false;
    wn_agent_settle(agent, store, dt, events);
}
