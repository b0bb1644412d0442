// The three movers. docs/movers.md gives their rules.
#ifndef WEND_AGENT_MOVERS_H
#define WEND_AGENT_MOVERS_H

#include "agent/body.h"

// Metres. How near to a point counts as at it for a body with inertia, and at least for one that
// the game moves.
#define INERT_PRECISION_METRES 0.05
#define DRIVEN_PRECISION_METRES 0.1

// How near to its target the agent has arrived.
static inline double agent_reach(const agent *agent)
{
    return greater(agent->range, agent->def.stop_distance);
}

// How exactly the agent can be expected to hit a point.
static inline double agent_precision(const agent *agent, double unit)
{
    if (agent->def.driven)
        return greater(DRIVEN_PRECISION_METRES * unit, agent->def.radius / 2);
    return agent->def.acceleration < WEND_UNLIMITED ? INERT_PRECISION_METRES * unit : ROUNDING;
}

// A body keeps a little off the walls, and floats are coarse far from the origin.
static inline double last_leeway(const agent *agent, const store *store)
{
    return greater(ARRIVAL_METRES * store->tolerance.unit,
                   slack_at(&store->tolerance, agent->target.plan));
}

// route.c: the points ahead, which every mover keeps.

void wn_route_clear(agent *agent);

// Call this once `agent->route` and its hops have been filled.
void wn_route_begin(agent *agent);
void wn_route_advance(agent *agent);

// Goes on from the near end of a link to its far end.
void wn_route_hop(agent *agent);

// A point that lies ahead, with its height.
vec3 wn_route_place(const agent *agent, uint32_t point);

// The last point, with its height.
vec3 wn_route_end(const agent *agent);

// How near to its target the agent means to go.
double wn_route_range(const agent *agent, const store *store);

// The first point at that range on the straight way to the target.
vec2 wn_route_aim(const agent *agent, const store *store);

// How far inertia may carry the agent wide of a turn.
double wn_route_drift(const agent *agent, double unit);

// The last leg before a link counts too.
static inline bool route_on_last_leg(const agent *agent)
{
    return agent->next >= agent->stop;
}

static inline bool route_has_link(const agent *agent)
{
    return agent->stop + 1 < agent->route.count;
}

static inline vec2 route_next(const agent *agent)
{
    return agent->route.items[agent->next];
}

// Whether walking straight to the next point leads to its floor. Others may have pushed the agent
// under a ramp that it was to go up.
static inline bool route_next_is_on_floor(const agent *agent, const store *store)
{
    return !agent_surface(agent) || agent_mover(agent) != WEND_MOVER_PATH ||
           agent_keeps_floor(agent, &store->tolerance, agent->position,
                             (vec3){route_next(agent), agent->next_up});
}

static inline bool route_next_is_reached(const agent *agent)
{
    return vec2_distance(agent->position.plan, route_next(agent)) <= ROUNDING;
}

static inline bool route_next_is_near(const agent *agent, double unit)
{
    return vec2_distance(agent->position.plan, route_next(agent)) <= agent_precision(agent, unit);
}

static inline bool route_is_at_link(const agent *agent, double unit)
{
    return route_has_link(agent) && route_on_last_leg(agent) && route_next_is_near(agent, unit);
}

// The speed that lets the agent take the turns ahead, and stop at a link or at the end.
double wn_route_speed(const agent *agent, const store *store, double dt);

// Turns toward `shift` as fast as the agent may, and holds back while it faces elsewhere.
motion wn_face_and_go(const agent *agent, vec2 shift, double dt);

// steer.c
bool wn_steer_plan(agent *agent, memory *memory);
motion wn_steer_want(agent *agent, const store *store, double dt);

// The seconds that `steer` may go without getting nearer.
double wn_steer_patience(const agent *agent);

// detour.c. `found` says whether there is a way by at most one point.
wend_status wn_detour_plan(agent *agent, const surroundings *around, bool *found);
motion wn_detour_want(const agent *agent, const store *store, double dt);
void wn_detour_after_move(agent *agent, const store *store);

// follow.c: the `path` mover.
motion wn_follow_want(agent *agent, const store *store, double dt);

// Returns whether the next point is still in sight.
bool wn_follow_after_move(agent *agent, const store *store, double dt);

#endif
