// Following another agent.
#include "agent/trip.h"

// The route is made again when the quarry has moved this many metres, and this share of the way.
#define STALE_METRES 0.5
#define STALE_SHARE 0.25

// Seconds. A follower in range comes to rest when its quarry has not drawn it on for this long.
#define LINGER_SECONDS 0.25

static double drift_of(const agent *agent)
{
    return vec3_distance(agent->extras->errand.planned_for, agent->target);
}

static bool is_stale(const agent *agent, const store *store)
{
    return drift_of(agent) >
           greater(STALE_METRES * store->tolerance.unit, STALE_SHARE * wn_agent_remaining(agent));
}

bool wn_pursuit_has_news(const agent *agent, const vec3 *quarry)
{
    return !quarry || vec3_distance(*quarry, agent->target) > 0 ||
           (agent->state != WEND_ARRIVED && drift_of(agent) > 0);
}

// Swings the last leg round to the quarry, and returns whether it could.
static bool track(agent *agent, const store *store)
{
    vec2 aim = agent->target.plan;
    if (agent_mover(agent) != WEND_MOVER_STEER) {
        aim = wn_route_aim(agent, store);
        if (agent->next + 1 < agent->route.count || !agent->target_on_floor ||
            !wn_body_can_pass(agent, store, agent->position.plan, aim) ||
            (agent_surface(agent) && !wn_way_leads_to_target(agent, store, agent->position)))
            return false;
    }
    double before = wn_agent_remaining(agent);
    array_last(&agent->route) = aim;
    agent->next_up = (float)agent_walk(agent, agent->position, aim).up;
    agent->partial = false;
    agent->best_distance += wn_agent_remaining(agent) - before;
    return true;
}

static void keep_up(agent *agent, const surroundings *around)
{
    bool tracked = track(agent, around->store);
    bool straight_is_best =
        agent_mover(agent) != WEND_MOVER_PATH ||
        wn_agent_remaining(agent) < STALE_METRES * around->store->tolerance.unit ||
        ids_count(&around->areas->ids) + ids_count(&around->links->ids) == 0;
    if (tracked && straight_is_best)
        agent->extras->errand.planned_for = agent->target;
    else if (is_stale(agent, around->store))
        wn_trip_drop_route(agent);
}

void wn_pursuit_watch(agent *agent, const surroundings *around, raised_events *events)
{
    if (!around->quarry) {
        wn_agent_stop(agent);
        raise_event(events, agent, WEND_EVENT_QUARRY_LOST);
        return;
    }
    const store *store = around->store;
    errand *order = &agent->extras->errand;
    bool moved = vec3_distance(agent->target, *around->quarry) > 0;
    double before = vec2_distance(agent->position.plan, agent->target.plan);
    agent->target = *around->quarry;
    wn_way_aim(agent, store);
    if (vec2_distance(agent->position.plan, agent->target.plan) >
        greater(before, wn_route_range(agent, store)))
        order->lingered = 0;

    bool in_range = is_at_target(agent, last_leeway(agent, store));
    if (agent->state == WEND_MOVING) {
        if (agent->route.count > 0 && !agent->on_link && !agent->pushed)
            keep_up(agent, around);
    } else if (agent->state == WEND_ARRIVED) {
        if (!in_range) {
            wn_agent_restart(agent);
            raise_event(events, agent, WEND_EVENT_RESUMED);
        }
    } else if (in_range && !agent->trapped) {
        wn_trip_finish(agent, WEND_ARRIVED, events);
    } else if (moved ? is_stale(agent, store) : drift_of(agent) > 0) {
        // One that others block may itself have nudged its quarry.
        if (!agent->manners.barred || is_stale(agent, store))
            agent->doubts |= DOUBT_NEARER;
        order->planned_for = agent->target;
    }
}

bool wn_pursuit_settle(agent *agent, const store *store, double dt, raised_events *events)
{
    errand *order = &agent->extras->errand;
    if (is_at_target(agent, last_leeway(agent, store))) {
        reset_progress(agent);
        order->lingered += dt;
        if (order->lingered >= LINGER_SECONDS)
            wn_trip_finish(agent, WEND_ARRIVED, events);
        return true;
    }
    order->lingered = 0;
    bool ran_out = agent->next + 1 == agent->route.count && !agent->partial &&
                   route_next_is_near(agent, store->tolerance.unit) && drift_of(agent) > 0;
    if (ran_out)
        agent->needs_plan = true;
    return ran_out;
}
