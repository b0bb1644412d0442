// The `detour` mover: one point to the side, and a shortcut.
#include "agent/movers.h"

#include "base/error.h"

#define SHOWN_SECONDS 2.0
#define MOST_SHOWN 512

static bool remember(agent *agent, const surroundings *around, vec2 via, bool left)
{
    if (agent->tried.count == MOST_SHOWN) {
        agent->tried.count = MOST_SHOWN / 2;
        memcpy(agent->tried.items, agent->tried.items + MOST_SHOWN / 2,
               MOST_SHOWN / 2 * sizeof(tried_way));
    }
    tried_way way = {agent->position.plan, via, agent->target.plan, around->time + SHOWN_SECONDS,
                     left};
    return array_push(around->memory, &agent->tried, way);
}

static double first_offset(const agent *agent, const store *store, const hit *obstacle)
{
    const shape *solid = &store->objects.items[obstacle->slot].shape;
    if (solid->cells || solid->soup || obstacle->flags & WEND_HIT_GROUND)
        return agent->def.detour_min_offset;
    vec2 size = vec2_sub(solid->bounds.high, solid->bounds.low);
    return greater(lesser(size.x, size.y) / 2, agent->def.detour_min_offset);
}

static bool leads_round(const agent *agent, const store *store, vec2 via)
{
    return wn_body_can_pass(agent, store, agent->position.plan, via) &&
           wn_body_can_pass(agent, store, via, agent->target.plan);
}

typedef struct way_round {
    vec2 via;
    double length;
} way_round;

// Widens until one side will do, and keeps it if it is the shortest so far. Both sides are equally
// long, so a fixed order keeps replays identical.
static bool widen(agent *agent, const surroundings *around, const hit *obstacle, way_round *best)
{
    vec2 from = agent->position.plan, to = agent->target.plan;
    vec2 on_line = vec2_mix(from, to, obstacle->share), right = vec2_right(vec2_toward(from, to));
    double first = first_offset(agent, around->store, obstacle);
    for (int32_t tries = 0; tries < agent->def.detour_max_tries; tries++) {
        double offset = first + tries * (double)agent->def.detour_widen;
        vec2 sides[] = {vec2_along(on_line, right, offset), vec2_along(on_line, right, -offset)};
        if (!remember(agent, around, sides[0], false) || !remember(agent, around, sides[1], true))
            return false;
        for (int i = 0; i < 2; i++) {
            if (!leads_round(agent, around->store, sides[i]))
                continue;
            double length = vec2_distance(from, sides[i]) + vec2_distance(sides[i], to);
            if (length < best->length)
                *best = (way_round){sides[i], length};
            return true;
        }
    }
    return true;
}

// In a 3D level there is no telling which floor lies behind the first wall.
static bool find_hits(const agent *agent, const surroundings *around, vec3 goal)
{
    probe body = body_of(&agent->def, around->store);
    if (!agent_surface(agent))
        return wn_cast_all(&body, agent->position, goal, around->memory, around->hits);
    hit first;
    around->hits->count = 0;
    return !wn_surface_cast(agent->surface, agent->position, goal.plan, body.radius, &first) ||
           array_push(around->memory, around->hits, first);
}

wend_status wn_detour_plan(agent *agent, const surroundings *around, bool *found)
{
    if (agent->tried.count > 0 && array_last(&agent->tried).shown_until < around->time)
        agent->tried.count = 0;

    vec3 goal = {agent->target.plan, agent->position.up};
    vec2 aim = wn_route_aim(agent, around->store);
    if (agent->range > 0 && wn_body_can_pass(agent, around->store, agent->position.plan, aim))
        goal.plan = aim;
    agent->plans++;
    way_round best = {.length = ENDLESS};
    bool ok = array_reserve(around->memory, &agent->route, 2) && find_hits(agent, around, goal);
    for (uint32_t i = 0; ok && i < around->hits->count; i++)
        ok = widen(agent, around, &around->hits->items[i], &best);

    *found = ok && (around->hits->count == 0 || best.length < ENDLESS);
    if (*found) {
        agent->route.count = 0;
        if (around->hits->count > 0)
            array_append(&agent->route, best.via);
        array_append(&agent->route, goal.plan);
        wn_route_begin(agent);
    }
    return status_of_allocation(ok);
}

motion wn_detour_want(const agent *agent, const store *store, double dt)
{
    double step = wn_route_speed(agent, store, dt) * dt;
    vec2 way = vec2_sub(route_next(agent), agent->position.plan);
    return wn_face_and_go(agent, vec2_limit(way, step), dt);
}

void wn_detour_after_move(agent *agent, const store *store)
{
    if (!route_on_last_leg(agent) &&
        (route_next_is_reached(agent) ||
         (agent->def.driven && route_next_is_near(agent, store->tolerance.unit)) ||
         wn_body_can_pass(agent, store, agent->position.plan, array_last(&agent->route))))
        wn_route_advance(agent);
    if (agent->def.driven && !wn_body_sees(agent, store, route_next(agent)))
        agent->needs_plan = true;
}
