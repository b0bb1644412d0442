#include "agent/movers.h"

#include "geometry/trig.h"

// Metres, or the radius if that is more: how far inertia may carry an agent wide of a turn.
#define DRIFT_METRES 0.25

// A follower goes this share of its range further in, or this many metres if that is less. The
// quarry may then stir without setting it off again.
#define PURSUIT_MARGIN_SHARE 0.1
#define PURSUIT_MARGIN_METRES 0.25

void wn_route_clear(agent *agent)
{
    agent->route.count = agent->next = agent->stop = 0;
    agent->strayed = false;
    if (agent->extras)
        agent->extras->hops.count = agent->extras->next_hop = 0;
}

static void find_stop(agent *agent)
{
    const extras *more = agent->extras;
    bool hops = more && more->next_hop < more->hops.count;
    agent->stop = hops ? more->hops.items[more->next_hop].at : agent->route.count - 1;
}

void wn_route_begin(agent *agent)
{
    agent->next = 0;
    agent->on_line = true;
    agent->partial = agent->weighted = false;
    agent->beyond_next = 0;
    agent->next_up = (float)agent_walk(agent, agent_footing(agent), route_next(agent)).up;
    find_stop(agent);
    for (uint32_t i = 1; i < agent->route.count; i++) {
        if (!agent_hop_to(agent, i))
            agent->beyond_next += vec2_distance(agent->route.items[i - 1], agent->route.items[i]);
    }
}

void wn_route_advance(agent *agent)
{
    vec2 passed = agent->route.items[agent->next++];
    agent->next_up = (float)agent_walk(agent, (vec3){passed, agent->next_up}, route_next(agent)).up;
    double rest = agent->beyond_next - vec2_distance(passed, route_next(agent));
    agent->beyond_next = agent->next + 1 == agent->route.count ? 0 : greater(rest, 0);
}

void wn_route_hop(agent *agent)
{
    agent->next++;
    agent->next_up = (float)agent->extras->hops.items[agent->extras->next_hop++].far_up;
    find_stop(agent);
}

vec3 wn_route_place(const agent *agent, uint32_t point)
{
    vec3 at = {route_next(agent), agent_surface(agent) ? agent->next_up : agent_footing(agent).up};
    for (uint32_t i = agent->next + 1; i <= point; i++) {
        const hop *landed = agent_hop_to(agent, i);
        at = landed ? (vec3){agent->route.items[i], landed->far_up}
                    : agent_walk(agent, at, agent->route.items[i]);
    }
    return at;
}

vec3 wn_route_end(const agent *agent)
{
    return wn_route_place(agent, agent->route.count - 1);
}

double wn_agent_remaining(const agent *agent)
{
    if (agent->state != WEND_MOVING || (agent->on_link && agent->extras->passage.then_stop))
        return 0;
    vec2 at = agent_footing(agent).plan;
    if (agent->route.count == 0)
        return vec2_distance(at, agent->target.plan);
    return vec2_distance(at, route_next(agent)) + agent->beyond_next;
}

double wn_route_range(const agent *agent, const store *store)
{
    if (agent->order != ERRAND_PURSUIT)
        return greater(agent->range - last_leeway(agent, store), 0);
    double reach = agent_reach(agent);
    return reach -
           lesser(PURSUIT_MARGIN_SHARE * reach, PURSUIT_MARGIN_METRES * store->tolerance.unit);
}

vec2 wn_route_aim(const agent *agent, const store *store)
{
    vec2 back = vec2_sub(agent->position.plan, agent->target.plan);
    return vec2_add(agent->target.plan, vec2_limit(back, wn_route_range(agent, store)));
}

double wn_route_drift(const agent *agent, double unit)
{
    return greater(agent->def.radius, DRIFT_METRES * unit);
}

// How much of the route's end lies so near to the target that it need not be walked.
static double spared_distance(const agent *agent, const store *store)
{
    double miss = vec2_distance(array_last(&agent->route), agent->target.plan);
    double reach =
        agent->order == ERRAND_PURSUIT ? wn_route_range(agent, store) : agent_reach(agent);
    return agent->target_on_floor && !route_has_link(agent) ? greater(reach - miss, 0) : 0;
}

double wn_route_speed(const agent *agent, const store *store, double dt)
{
    const wend_agent_def *def = &agent->def;
    if (def->acceleration >= WEND_UNLIMITED)
        return def->speed;
    double to_go = wn_agent_remaining(agent) - spared_distance(agent, store);
    double speed = lesser(def->speed, wn_braking_speed(agent, to_go, 0, dt));

    // Turning through an angle at speed v carries a body v^2 (1 - cos) / acceleration wide.
    double drift = wn_route_drift(agent, store->tolerance.unit);
    vec2 heading = vec2_toward(agent->position.plan, route_next(agent));
    double distance = vec2_distance(agent->position.plan, route_next(agent));
    for (uint32_t i = agent->next; i + 1 < agent->route.count; i++) {
        if (wn_braking_speed(agent, distance, 0, dt) >= speed)
            break;
        if (i == agent->stop)
            return wn_braking_speed(agent, distance, 0, dt);
        segment ahead = {agent->route.items[i], agent->route.items[i + 1]};
        double sharpness = 1 - vec2_dot(heading, vec2_toward(ahead.a, ahead.b));
        double turn_speed = sqrt(def->acceleration * drift / greater(sharpness, ROUNDING));
        speed = lesser(speed, wn_braking_speed(agent, distance, turn_speed, dt));
        distance += vec2_distance(ahead.a, ahead.b);
    }
    return speed;
}

motion wn_face_and_go(const agent *agent, vec2 shift, double dt)
{
    if (vec2_within(shift, ROUNDING))
        return (motion){shift, agent->heading};
    if (agent->def.turn_rate >= WEND_UNLIMITED)
        return (motion){shift, ALONG_SHIFT};
    double wanted = wn_angle_of(shift), most = agent->def.turn_rate * dt;
    double turn = wn_wrap_angle(wanted - agent->heading);
    if (fabs(turn) <= most)
        return (motion){shift, wanted};
    double pace = greater(wn_direction_of(fabs(turn) - most).x, 0);
    return (motion){vec2_scale(shift, pace), agent->heading + clamp(turn, -most, most)};
}
