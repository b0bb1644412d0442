// An agent's body: the disc that is swept against the exact shapes.
#ifndef WEND_AGENT_BODY_H
#define WEND_AGENT_BODY_H

#include "agent/agent.h"
#include "bake/contact.h"

static inline probe body_of(const wend_agent_def *def, const store *store)
{
    return (probe){.store = store,
                   .radius = greater(def->radius, SKIN_METRES * store->tolerance.unit),
                   .height = def->height,
                   .layers = def->avoid,
                   .purpose = CAST_BODY};
}

// Whether a body like the agent's could go straight on from a place. In a 3D level it meets the
// baked walls, and in any other the exact shapes.
static inline bool body_is_clear(const agent *agent, const probe *body, vec3 from, vec2 to)
{
    const surface *floors = agent_surface(agent);
    return floors ? wn_surface_is_clear(floors, from, to, body->radius)
                  : wn_cast_is_clear(body, from, (vec3){to, from.up});
}

// Whether the body could go straight from one point of its floor to another.
bool wn_body_can_pass(const agent *agent, const store *store, vec2 from, vec2 to);

// Whether it could go straight there from where it is. A game's physics lets a body sink a little
// into walls, so a driven one is judged more leniently.
bool wn_body_sees(const agent *agent, const store *store, vec2 point);

// What the body would meet first, if it moved by `shift`.
bool wn_body_cast(const agent *agent, const store *store, vec2 from, vec2 shift, hit *first);

// Whether the body is known to meet nothing if it moves by `shift`. That is quicker than a cast.
bool wn_body_is_free_to(agent *agent, const store *store, vec2 shift);

// How much of a shift the body could make.
double wn_body_free_share(const agent *agent, const store *store, vec2 shift);

// What inertia makes of a shift. A driven body is taken to have done as it was told.
vec2 wn_body_inertia(const agent *agent, vec2 shift, double dt);

void wn_body_arrive_at(agent *agent, vec2 end, double dt);

// Whether the body stands on the ground and overlaps nothing.
bool wn_body_fits(const agent *agent, const store *store, vec3 position);

// The nearest place where the planner takes the body to fit, on the agent's side of any wall if
// there is one. An agent needs it when it is `overlapping` something, or stands between a round
// obstacle and the planner's polygon for it.
wend_status wn_agent_find_refuge(const agent *agent, const surroundings *around, bool overlapping,
                                 vec3 *refuge);

// Puts the agent on its refuge's floor. A route on another is dropped.
void wn_body_take_refuge_floor(agent *agent);

// Ends a push. The agent has not kept up with edits meanwhile.
void wn_body_got_clear(agent *agent);

// The most speed from which the agent can slow to `final_speed` within `distance`.
double wn_braking_speed(const agent *agent, double distance, double final_speed, double dt);

#endif
