// The `path` mover: follows the planned way in straight steps.
#include "agent/movers.h"

// Seconds between looks at the way, for an agent that others have put off its line. It looks less
// often while no wall is near and its next point is this many seconds away.
#define STRAYING_SECONDS 0.3
#define OPEN_SECONDS 1.0
#define FAR_SECONDS 2.0

// A straighter way may be dearer on a weighted route, so there only points `within` are passed.
static bool may_pass_next(const agent *agent, const store *store, double within)
{
    vec2 at = agent->position.plan, after = agent->route.items[agent->next + 1];
    if (route_next_is_reached(agent) && route_next_is_on_floor(agent, store))
        return true;
    if (agent->weighted && vec2_distance(at, route_next(agent)) > within)
        return false;
    double short_by =
        vec2_dot(vec2_sub(route_next(agent), at), vec2_toward(route_next(agent), after));
    bool sees = (agent->def.driven && route_next_is_near(agent, store->tolerance.unit) &&
                 short_by <= last_leeway(agent, store) && wn_body_sees(agent, store, after)) ||
                wn_body_can_pass(agent, store, at, after);
    return sees &&
           (!agent_surface(agent) || agent_keeps_floor(agent, &store->tolerance, agent->position,
                                                       wn_route_place(agent, agent->next + 1)));
}

// Returns whether it got to a later point.
static bool cut_ahead(agent *agent, const store *store, double within)
{
    uint32_t before = agent->next;
    while (!route_on_last_leg(agent) && may_pass_next(agent, store, within))
        wn_route_advance(agent);
    return agent->next > before;
}

// The point of the route that lies `distance` beyond the next one.
static vec2 point_beyond(const agent *agent, double distance)
{
    const vec2 *points = agent->route.items;
    for (uint32_t i = agent->next; i < agent->stop; i++) {
        double length = vec2_distance(points[i], points[i + 1]);
        if (length > distance)
            return vec2_mix(points[i], points[i + 1], distance / length);
        distance -= length;
    }
    return points[agent->stop];
}

// Bending within a step would cut the corner, and stopping at it would lose time. So the step goes
// straight on past the waypoint, as far as that gains ground and keeps the next one in sight.
static vec2 step_past(const agent *agent, const store *store, double step)
{
    vec2 at = agent->position.plan, corner = route_next(agent), heading = vec2_toward(at, corner);
    double spare = step - vec2_distance(at, corner);
    double gain = vec2_dot(vec2_sub(point_beyond(agent, 2 * spare), corner), heading);
    vec2 past = vec2_scale(heading, clamp(gain, 0, spare));
    hit met;
    if (wn_body_cast(agent, store, corner, past, &met))
        past = vec2_scale(past, met.share);
    vec2 end = vec2_add(corner, past);
    bool in_sight = wn_body_can_pass(agent, store, end, agent->route.items[agent->next + 1]);
    return vec2_sub(in_sight ? end : corner, at);
}

motion wn_follow_want(agent *agent, const store *store, double dt)
{
    vec2 at = agent->position.plan;
    if (vec2_within(vec2_sub(route_next(agent), at), agent->def.speed * dt))
        cut_ahead(agent, store, 0);
    double step = wn_route_speed(agent, store, dt) * dt;
    vec2 way = vec2_sub(route_next(agent), at);
    agent->on_line = !vec2_within(way, step);
    if (agent->on_line || route_on_last_leg(agent))
        return wn_face_and_go(agent, vec2_limit(way, step), dt);
    return wn_face_and_go(agent, step_past(agent, store, step), dt);
}

// Among others an agent is off its line most of the time. It then looks only now and then, and is
// content to graze a corner, which it will slide round.
static bool keeps_sight_among_others(agent *agent, const store *store, double dt)
{
    manners *own = &agent->manners;
    double within = agent->def.speed * dt + 2 * wn_route_drift(agent, store->tolerance.unit);
    own->unchecked += (float)dt;
    vec2 way = vec2_sub(route_next(agent), agent->position.plan);
    bool near = vec2_within(way, within);
    if (near && cut_ahead(agent, store, within))
        return true;
    bool in_the_open = agent->bubble.wait == 0 && !vec2_within(way, FAR_SECONDS * agent->def.speed);
    if (own->unchecked < (in_the_open ? OPEN_SECONDS : STRAYING_SECONDS))
        return true;
    bool sees =
        (!near && cut_ahead(agent, store, within)) || wn_body_sees(agent, store, route_next(agent));
    own->unchecked = sees ? 0 : FLT_MIN;
    probe thinner = body_of(&agent->def, store);
    thinner.radius /= 2;
    return (sees || body_is_clear(agent, &thinner, agent->position, route_next(agent))) &&
           route_next_is_on_floor(agent, store);
}

bool wn_follow_after_move(agent *agent, const store *store, double dt)
{
    if (agent->manners.unchecked > 0)
        return keeps_sight_among_others(agent, store, dt);
    if (agent->on_line)
        return true;
    double within = agent->def.speed * dt;
    if (agent->def.acceleration < WEND_UNLIMITED || agent->def.driven)
        within += wn_route_drift(agent, store->tolerance.unit);
    return cut_ahead(agent, store, within) ||
           (wn_body_sees(agent, store, route_next(agent)) && route_next_is_on_floor(agent, store));
}
