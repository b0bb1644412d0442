// Finds room for a body to stand in.
#include "agent/body.h"

#include "geometry/trig.h"

// How widely a refuge is looked for, when the nearest room lies behind a wall.
#define RINGS 24
#define RING_POINTS 16
#define RING_GROWTH 2

bool wn_body_fits(const agent *agent, const store *store, vec3 position)
{
    probe body = body_of(&agent->def, store);
    const surface *floors = agent_surface(agent);
    if (floors)
        return !wn_surface_overlaps(floors, position, body.radius) &&
               wn_surface_holds(floors, position);

    uint32_t floor = wn_store_floor_at(store, position, 0);
    if (floor == NONE ||
        !is_level_with(&store->tolerance, position.up, store->floor_heights.items[floor]))
        return false;
    return !wn_overlaps_any(&body, position);
}

// The nearest place where the planner takes the body to fit.
static wend_status nearest_room(const probe *body, const surroundings *around, vec3 *point)
{
    trip_end nearest;
    wn_planner_begin(around->planner, around->mesh, body->radius);
    bool found = wn_plan_nearest(around->planner, *point, &nearest);
    if (around->planner->out_of_memory)
        return WEND_ERROR_MEMORY;
    if (found)
        *point = nearest.point;
    return found ? WEND_OK : WEND_ERROR_NO_ROOM;
}

bool wn_agent_find_floor(const agent *agent, const store *store, vec3 point, double *up)
{
    if (agent_surface(agent))
        return wn_floor_at(agent->surface, point, up);
    uint32_t floor = wn_store_floor_at(store, point, agent->def.height);
    if (floor != NONE)
        *up = store->floor_heights.items[floor];
    return floor != NONE;
}

wend_status wn_agent_find_room(const agent *agent, const surroundings *around, vec3 *position)
{
    const store *all = around->store;
    wn_agent_find_floor(agent, all, *position, &position->up);
    probe body = body_of(&agent->def, all);
    return wn_body_fits(agent, all, *position) ? WEND_OK : nearest_room(&body, around, position);
}

static bool leads_to(const agent *agent, const probe *passer, vec3 from, vec3 room)
{
    return body_is_clear(agent, passer, from, room.plan) &&
           (!agent_surface(agent) ||
            agent_keeps_floor(agent, &passer->store->tolerance, from, room));
}

wend_status wn_agent_find_refuge(const agent *agent, const surroundings *around, bool overlapping,
                                 vec3 *refuge)
{
    // A ray ignores what it starts in, which is what landed on the agent.
    probe body = body_of(&agent->def, around->store), passer = body;
    passer.radius = overlapping ? 0 : body.radius;
    vec3 at = *refuge = agent->position;
    wend_status status = nearest_room(&body, around, refuge);
    if (status != WEND_OK || leads_to(agent, &passer, at, *refuge))
        return status;

    double reach = vec3_distance(at, *refuge), best = ENDLESS;
    for (int ring = 0; ring < RINGS && reach < best; ring++) {
        for (int i = 0; i < RING_POINTS; i++) {
            vec3 room = {vec2_along(at.plan, wn_direction_of(2 * PI * i / RING_POINTS), reach),
                         at.up};
            status = nearest_room(&body, around, &room);
            if (status != WEND_OK)
                return status;
            if (vec3_distance(at, room) < best && leads_to(agent, &passer, at, room)) {
                best = vec3_distance(at, room);
                *refuge = room;
            }
        }
        reach *= RING_GROWTH;
    }
    return WEND_OK;
}
