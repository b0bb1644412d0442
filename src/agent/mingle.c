// The step of one agent, alone or among others.
#include "agent/crowd.h"
#include "agent/trip.h"
#include "geometry/trig.h"

// The share of the wished speed that an agent must lose to a neighbour to count as hindered.
#define HINDRANCE 0.05

static void step_alone(agent *agent, const store *store, double dt, raised_events *events)
{
    agent->manners.yielding = false;
    agent->manners.crowded = 0;
    agent->manners.swerve = agent->manners.wish = agent->manners.intent = (pair){0, 0};
    wn_agent_move(agent, store, wn_agent_want(agent, store, dt), dt);
    if (!agent->def.driven)
        wn_agent_settle(agent, store, dt, events);
}

// It faces the way that it goes, unless it is backing off or its mover is busy turning it.
static double heading_among_others(const agent *agent, motion wanted, vec2 shift)
{
    if (agent_mover(agent) == WEND_MOVER_STEER || agent->def.turn_rate < WEND_UNLIMITED)
        return motion_heading(wanted);
    vec2 way = vec2_along(vec2_scale(wanted.shift, 0.25), shift, vec2_dot(shift, wanted.shift) > 0);
    return vec2_within(way, ROUNDING) ? motion_heading(wanted) : wn_wrap_angle(rough_angle_of(way));
}

static void walk_among_others(meeting *met, agent *agent, const store *store, motion wanted,
                              vec2 intent)
{
    double dt = met->dt;
    vec2 shift = wn_body_inertia(agent, vec2_scale(intent, dt), dt);
    // No one turns right round between two steps.
    if (vec2_dot(shift, agent->velocity) < 0)
        shift = (vec2){0, 0};
    vec2 allowed = wn_squeeze(met, agent, store, shift);
    if (vec2_dot(allowed, agent->velocity) < 0)
        allowed = (vec2){0, 0};
    met->hindered |= (met->touch_count > 0) & (vec2_distance_squared(allowed, shift) >
                                               square(HINDRANCE) * vec2_dot(shift, shift));
    if (agent->state == WEND_MOVING)
        agent->heading = heading_among_others(agent, wanted, allowed);
    agent->on_line &= vec2_within(vec2_sub(allowed, wanted.shift), ROUNDING);
    if (!agent->on_line && agent->manners.unchecked == 0)
        agent->manners.unchecked = FLT_MIN;
    agent->wanted_velocity = vec2_scale(allowed, 1 / dt);
    if (!agent->def.driven)
        wn_body_arrive_at(agent, vec2_add(agent->position.plan, allowed), dt);
}

static bool step_among_others(meeting *met, agent *agent, const store *store, raised_events *events)
{
    manners *own = &agent->manners;
    bool travels = agent->state == WEND_MOVING;
    if (!travels && own->placed)
        own->fruitless = 0;
    motion wanted = wn_agent_want(agent, store, met->dt);
    met->wish = vec2_scale(wanted.shift, 1 / met->dt);
    vec2 intent = wn_give_way(met, agent, store, wn_look_round(met, agent, store));
    own->wish = pair_of(met->wish);
    met->hindered |= !vec2_equal(intent, met->wish);
    if (!travels)
        wn_jam_rest(met, agent, store);
    if (!travels && !own->yielding) {
        agent->velocity = agent->wanted_velocity = (vec2){0, 0};
        return own->placed && met->overlaps;
    }
    if (met->touch_count == 0 && travels && vec2_equal(intent, met->wish))
        wn_agent_move(agent, store, wanted, met->dt);
    else
        walk_among_others(met, agent, store, wanted, intent);
    agent->nudged_for = 0;
    if (travels && agent->route.count > 0 && events->count == 0)
        wn_jam_judge(met, agent, store->tolerance.unit, events);
    if (travels && !agent->def.driven)
        wn_agent_settle(agent, store, met->dt, events);
    return met->stirs || met->overlaps;
}

bool wn_agent_step(agent *agent, uint32_t slot, const crowd *crowd, const store *store, double dt,
                   raised_events *events)
{
    if (agent->def.driven)
        wn_agent_take_report(agent, store, dt, events);
    bool stirs = agent->pushed || agent->manners.placed;
    bool returned = agent->manners.returning;
    bool was_away = agent->pushed || agent->on_link;
    if (crowd && !was_away) {
        meeting met;
        met.crowd = crowd;
        met.self = &crowd->presences.items[slot];
        met.slot = slot;
        met.dt = dt;
        met.touch_count = 0;
        met.overflowed = met.hindered = met.pressed = met.overlaps = met.stirs = false;
        stirs |= step_among_others(&met, agent, store, events);
    } else {
        step_alone(agent, store, dt, events);
    }
    // No event says that a return has ended, so the world is at rest only after a still step.
    agent->manners.stirred = returned && !agent->manners.returning;
    agent->manners.placed = crowd && was_away && !agent->pushed && !agent->on_link;
    return stirs;
}
