// The course of a trip, as its files share it.
#ifndef WEND_AGENT_TRIP_H
#define WEND_AGENT_TRIP_H

#include "agent/movers.h"

static inline void raise_event(raised_events *events, const agent *agent, wend_event_kind kind)
{
    bool of_link = kind == WEND_EVENT_LINK_ENTERED || kind == WEND_EVENT_LINK_LEFT;
    events->items[events->count++] =
        (agent_event){.kind = kind,
                      .index = agent_target_index(agent),
                      .link = of_link ? agent->extras->passage.link : 0,
                      .user_data = agent->def.user_data,
                      .position = agent->position};
}

static inline void reset_progress(agent *agent)
{
    agent->best_distance = ENDLESS;
    agent->stalled_for = 0;
}

static inline bool is_at_target(const agent *agent, double leeway)
{
    return agent->target_on_floor &&
           vec2_distance(agent->position.plan, agent->target.plan) <= agent_reach(agent) + leeway;
}

// orders.c

// The next step plans again.
void wn_trip_drop_route(agent *agent);

// Ends the way to the present target. A patrol goes on to its next point.
void wn_trip_finish(agent *agent, wend_state state, raised_events *events);

// trip.c

// Hands the trip to `path` if the agent may, and returns whether it did.
bool wn_trip_fall_back(agent *agent, raised_events *events);

// way.c: what an agent asks the planner.

// Notes whether the target is on the agent's floor.
void wn_way_aim(agent *agent, const store *store);

// Whether walking straight from a place leads to the target's floor, walls aside.
bool wn_way_leads_to_target(const agent *agent, const store *store, vec3 from);

// Leaves the cheapest path for the agent's order in the planner.
wend_status wn_way_search(agent *agent, const surroundings *around);

// The same for a part of a trip to one point.
wend_status wn_way_search_between(agent *subject, const surroundings *around, vec3 from, vec3 to);

// These follow a search. The first takes the target that it chose, and the second its path too.
void wn_way_choose(agent *agent, const surroundings *around);
wend_status wn_way_adopt(agent *agent, const surroundings *around);

// Whether the path that was found ends nearer to a target than `end` is to any.
bool wn_way_ends_nearer(const agent *agent, const surroundings *around, vec3 end);

// Whether a search might find such a path. This needs none.
wend_status wn_way_may_end_nearer(const agent *agent, const surroundings *around, vec3 end,
                                  bool *may);

// Whether the agent could get to any point of its patrol.
wend_status wn_way_reaches_patrol(const agent *agent, const surroundings *around, bool *reaches);

// The least that a unit of length can cost the agent.
double wn_way_least_cost(const agent *agent, const surroundings *around);

// group.c: as wn_way_search, but by the path that the agent's group shares if that is good enough.
wend_status wn_group_search(agent *agent, const surroundings *around);

// rejoin.c: the same for an agent that has strayed, by way of its route, if that is good enough.
wend_status wn_rejoin_search(agent *subject, const surroundings *around, bool *found);

// notice.c

// Whether the route is cut within `horizon` of the agent.
bool wn_route_is_cut(const agent *agent, const surroundings *around, double horizon);

// A route that costs less than this is worth changing to.
double wn_route_cost_to_beat(const agent *agent, const surroundings *around);

// review.c: looks into the agent's doubts.
wend_status wn_review(agent *agent, const surroundings *around, raised_events *events);

// reroute.c: the part of that for an agent that has a route.
wend_status wn_reroute(agent *agent, const surroundings *around, raised_events *events);

// temper.c

// Whether an edit may cause a search now.
bool wn_temper_may_search(const temper *temper, double time);
void wn_temper_note_search(temper *temper, double time);

// Whether the agent keeps to its way, though another is better.
bool wn_temper_holds(const temper *temper, double time);
void wn_temper_note_turn(temper *temper, double time);

// crossing.c

bool wn_link_is_usable(const agent *agent, const link_set *links, uint32_t slot);

// Whether the link is still as it was when the route was made.
bool wn_hop_stands(const agent *agent, const link_set *links, const hop *planned);

void wn_crossing_enter(agent *agent, const surroundings *around, raised_events *events);
motion wn_crossing_want(agent *agent, double dt);
void wn_crossing_settle(agent *agent, const store *store, raised_events *events);

// pursuit.c: following another agent.

bool wn_pursuit_has_news(const agent *agent, const vec3 *quarry);
void wn_pursuit_watch(agent *agent, const surroundings *around, raised_events *events);

// Returns whether it has dealt with the agent, which is not stuck in that case.
bool wn_pursuit_settle(agent *agent, const store *store, double dt, raised_events *events);

#endif
