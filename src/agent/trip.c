// The course of a trip: planning, noticing that a mover is stuck, and arriving.
#include "agent/trip.h"

#include "base/error.h"

// Seconds that a mover with a route may go without getting further along it.
#define ROUTE_PATIENCE 1.0

// What counts as progress, as a share of the distance that a mover could walk in its patience.
#define STEER_PROGRESS 0.1
#define ROUTE_PROGRESS 0.001

// `steer` never slows by itself, so below this share of its speed it is wedged, and its patience
// runs out this many times as fast.
#define WEDGED_PACE 0.1
#define WEDGED_HASTE 5

bool wn_trip_fall_back(agent *agent, raised_events *events)
{
    wend_mover mover = agent_mover(agent);
    if (mover == WEND_MOVER_PATH ||
        !(mover == WEND_MOVER_STEER ? agent->def.steer_fallback : agent->def.detour_fallback))
        return false;
    agent->fell_back = true;
    agent->feeler = (feeler){0};
    wn_trip_drop_route(agent);
    raise_event(events, agent, WEND_EVENT_FELL_BACK);
    return true;
}

static void give_up(agent *agent, const store *store, raised_events *events)
{
    if (is_at_target(agent, last_leeway(agent, store)))
        wn_trip_finish(agent, WEND_ARRIVED, events);
    else if (!wn_trip_fall_back(agent, events))
        wn_trip_finish(agent, WEND_BLOCKED, events);
}

static wend_status plan_by_own_mover(agent *agent, const surroundings *around,
                                     raised_events *events)
{
    if (agent_mover(agent) == WEND_MOVER_STEER) {
        agent->needs_plan = false;
        return status_of_allocation(wn_steer_plan(agent, around->memory));
    }
    bool found;
    wend_status status = wn_detour_plan(agent, around, &found);
    agent->needs_plan = false;
    agent->best_distance = wn_agent_remaining(agent);
    if (found && agent_surface(agent) && agent->range == 0)
        found = wn_way_leads_to_target(agent, around->store, wn_route_end(agent));
    if (status == WEND_OK && !found)
        give_up(agent, around->store, events);
    return status;
}

static wend_status plan_trip(agent *agent, const surroundings *around, raised_events *events)
{
    wend_status status = WEND_OK;
    bool chooses = agent->order == ERRAND_NEAREST && agent_target_index(agent) < 0;
    agent->doubts = 0;
    agent->temper.holding = false;
    if (agent->order == ERRAND_PURSUIT)
        agent->extras->errand.planned_for = agent->target;
    if (chooses && !agent->trapped) {
        status = wn_way_search(agent, around);
        if (status != WEND_OK)
            return status;
        wn_way_choose(agent, around);
    }
    wn_way_aim(agent, around->store);
    if (agent->trapped || is_at_target(agent, ROUNDING)) {
        wn_trip_finish(agent, agent->trapped ? WEND_BLOCKED : WEND_ARRIVED, events);
        return WEND_OK;
    }
    if (agent_mover(agent) != WEND_MOVER_PATH)
        status = plan_by_own_mover(agent, around, events);
    if (status != WEND_OK || !agent->needs_plan || agent_mover(agent) != WEND_MOVER_PATH)
        return status;
    bool found = chooses;
    if (!found && agent->strayed && !agent->group.trunk)
        status = wn_rejoin_search(agent, around, &found);
    if (!found && status == WEND_OK)
        status = wn_group_search(agent, around);
    return status == WEND_OK ? wn_way_adopt(agent, around) : status;
}

static bool is_walking(const agent *agent)
{
    return agent->state == WEND_MOVING && !agent->pushed && !agent->on_link;
}

static bool is_ready_to_plan(const agent *agent)
{
    return agent->needs_plan && (!agent->group.trunk || agent->group.trunk->ready);
}

bool wn_agent_must_plan(const agent *agent, const vec3 *quarry, double unit)
{
    if (agent->left_link || (agent->doubts && !agent->on_link) ||
        (agent->order == ERRAND_PURSUIT && wn_pursuit_has_news(agent, quarry)))
        return true;
    return is_walking(agent) && (is_ready_to_plan(agent) || route_is_at_link(agent, unit));
}

wend_status wn_agent_plan(agent *agent, const surroundings *around, raised_events *events)
{
    if (agent->left_link) {
        agent->left_link = false;
        raise_event(events, agent, WEND_EVENT_LINK_LEFT);
        wn_way_aim(agent, around->store);
    }
    if (agent->order == ERRAND_PURSUIT)
        wn_pursuit_watch(agent, around, events);
    wend_status status = agent->on_link ? WEND_OK : wn_review(agent, around, events);
    if (status == WEND_OK && is_walking(agent) && is_ready_to_plan(agent))
        status = plan_trip(agent, around, events);
    if (status == WEND_OK && is_walking(agent) &&
        route_is_at_link(agent, around->store->tolerance.unit))
        wn_crossing_enter(agent, around, events);
    return status;
}

static motion ask_mover(agent *agent, const store *store, double dt)
{
    switch (agent_mover(agent)) {
    case WEND_MOVER_STEER:
        return wn_steer_want(agent, store, dt);
    case WEND_MOVER_DETOUR:
        return wn_detour_want(agent, store, dt);
    default:
        return wn_follow_want(agent, store, dt);
    }
}

motion wn_agent_want(agent *agent, const store *store, double dt)
{
    if (agent->on_link)
        return wn_crossing_want(agent, dt);
    if (!is_walking(agent) || agent->route.count == 0)
        return (motion){{0, 0}, agent->heading};
    motion wanted = ask_mover(agent, store, dt - agent->nudged_for);
    // A follower that has caught up keeps its quarry's pace.
    if (agent->order == ERRAND_PURSUIT && agent->target_on_floor) {
        double gap = vec2_distance(agent->position.plan, agent->target.plan);
        wanted.heading = motion_heading(wanted);
        wanted.shift = vec2_limit(wanted.shift, greater(gap - wn_route_range(agent, store), 0));
    }
    return wanted;
}

static bool has_stalled(agent *agent, double dt)
{
    const wend_agent_def *def = &agent->def;
    if (def->speed == 0)
        return false;
    bool steers = agent_mover(agent) == WEND_MOVER_STEER;
    double patience = steers ? wn_steer_patience(agent) : ROUTE_PATIENCE;
    double progress = (steers ? STEER_PROGRESS : ROUTE_PROGRESS) * def->speed * patience;
    double remaining = wn_agent_remaining(agent);
    if (!steers)
        progress = lesser(progress, ROUTE_PROGRESS * remaining);
    bool wedged = steers && def->acceleration >= WEND_UNLIMITED &&
                  vec2_length(agent->velocity) < WEDGED_PACE * def->speed;
    agent->stalled_for += wedged ? WEDGED_HASTE * dt : dt;
    if (remaining < agent->best_distance - progress) {
        agent->best_distance = remaining;
        agent->stalled_for = 0;
    }
    // Inertia and a slow turn may first carry it the wrong way.
    return agent->stalled_for >
           patience + 3.0 * def->speed / def->acceleration + 2 * PI / def->turn_rate;
}

// A game's physics may never put the body on the very point.
static bool is_at_end(const agent *agent, const store *store)
{
    if (!route_on_last_leg(agent) || route_has_link(agent))
        return false;
    // `steer` seldom hits the very point, and would circle under a target on the floor above.
    if (agent_surface(agent) && agent_mover(agent) == WEND_MOVER_STEER && !agent->target_on_floor &&
        agent->range == 0 &&
        vec2_distance(agent->position.plan, route_next(agent)) <=
            agent_reach(agent) + wn_route_drift(agent, store->tolerance.unit))
        return true;
    if (!route_next_is_on_floor(agent, store))
        return false;
    if (!agent->def.driven)
        return route_next_is_reached(agent);
    bool hopeless =
        !agent->target_on_floor || vec2_distance(route_next(agent), agent->target.plan) >
                                       agent_reach(agent) + last_leeway(agent, store);
    return hopeless ? route_next_is_near(agent, store->tolerance.unit)
                    : is_at_target(agent, last_leeway(agent, store));
}

static void judge_progress(agent *agent, const store *store, double dt, raised_events *events)
{
    if (is_at_target(agent, ROUNDING)) {
        wn_trip_finish(agent, WEND_ARRIVED, events);
    } else if (is_at_end(agent, store)) {
        give_up(agent, store, events);
    } else if (!agent->temper.holding && has_stalled(agent, dt)) {
        if (agent_mover(agent) == WEND_MOVER_PATH && !agent->second_try) {
            agent->second_try = agent->needs_plan = true;
            agent->strayed = false;
            reset_progress(agent);
        } else {
            give_up(agent, store, events);
        }
    }
}

// A route that is known to be cut is left to the review.
static void lose_sight(agent *agent)
{
    if (agent->needs_plan || agent->doubts & DOUBT_CUT)
        return;
    agent->needs_plan = true;
    agent->strayed = !agent->doubts && !agent->def.driven && agent->manners.unchecked > 0;
}

void wn_agent_settle(agent *agent, const store *store, double dt, raised_events *events)
{
    if (agent->on_link) {
        wn_crossing_settle(agent, store, events);
        return;
    }
    if (agent->pushed)
        return;
    if (agent->state != WEND_MOVING || agent->route.count == 0) {
        agent->velocity = agent->wanted_velocity = (vec2){0, 0};
        return;
    }
    if (agent_surface(agent))
        wn_way_aim(agent, store);
    wend_mover mover = agent_mover(agent);
    if (mover == WEND_MOVER_DETOUR)
        wn_detour_after_move(agent, store);
    else if (mover == WEND_MOVER_PATH && !wn_follow_after_move(agent, store, dt))
        lose_sight(agent);
    if (agent->order != ERRAND_PURSUIT || !wn_pursuit_settle(agent, store, dt, events))
        judge_progress(agent, store, dt, events);
}
