// Moves the body.
#include "agent/trip.h"

#include "geometry/trig.h"

#define MAX_SLIDES 3

// A bubble is tried that lasts for this many steps, and then one that is a quarter of that.
#define BUBBLE_STEPS 16
#define BUBBLE_WAIT 6

bool wn_body_can_pass(const agent *agent, const store *store, vec2 from, vec2 to)
{
    probe body = body_of(&agent->def, store);
    return body_is_clear(agent, &body, agent_walk(agent, agent->position, from), to);
}

bool wn_body_sees(const agent *agent, const store *store, vec2 point)
{
    probe body = body_of(&agent->def, store);
    if (agent->def.driven)
        body.radius /= 2;
    return body_is_clear(agent, &body, agent->position, point);
}

bool wn_body_cast(const agent *agent, const store *store, vec2 from, vec2 shift, hit *first)
{
    probe body = body_of(&agent->def, store);
    const surface *floors = agent_surface(agent);
    if (floors)
        return wn_surface_cast(floors, walk_to(floors, agent->position, from),
                               vec2_add(from, shift), body.radius, first);
    double up = agent->position.up;
    if (!wn_cast_nearest(&body, (vec3){from, up}, (vec3){vec2_add(from, shift), up}, first))
        return false;
    first->normal.plan = vec2_unit(first->normal.plan);
    return true;
}

static bool stays_in_bubble(const agent *agent, vec2 shift)
{
    const bubble *room = &agent->bubble;
    vec2 from = vec2_sub(agent->position.plan, room->centre.plan), to = vec2_add(from, shift);
    double rise = fabs(agent->position.up - room->centre.up);
    return (rise == 0 || (agent_surface(agent) && rise < agent->def.height / 2)) &&
           greater(vec2_dot(from, from), vec2_dot(to, to)) < square(room->radius);
}

double wn_body_free_share(const agent *agent, const store *store, vec2 shift)
{
    hit met;
    return !stays_in_bubble(agent, shift) &&
                   wn_body_cast(agent, store, agent->position.plan, shift, &met)
               ? met.share
               : 1;
}

bool wn_body_is_free_to(agent *agent, const store *store, vec2 shift)
{
    bubble *room = &agent->bubble;
    vec3 at = agent->position;
    if (stays_in_bubble(agent, shift) || vec2_within(shift, 0))
        return true;
    if (room->wait > 0) {
        room->wait--;
        return false;
    }
    double step = vec2_length(shift);
    probe body = body_of(&agent->def, store);
    double own = body.radius + 2 * slack_at(&store->tolerance, at.plan);
    const surface *floors = agent_surface(agent);

    // It is no wider than is quick to search, and lies ahead of the agent if the floor is level.
    for (int steps = BUBBLE_STEPS; steps >= BUBBLE_STEPS / 4; steps /= 4) {
        double radius = lesser(steps * step, greater(8 * body.radius, 2 * step));
        vec3 centre = {vec2_along(at.plan, shift, 0.9 * radius / step - 1), at.up};
        centre = floors ? at : centre;
        body.radius = own + radius;
        if (floors ? !wn_surface_overlaps(floors, at, body.radius)
                   : !wn_overlaps_any(&body, centre)) {
            *room = (bubble){centre, (float)(0.99 * radius), 0};
            return true;
        }
        body.radius = own;
    }
    room->wait = BUBBLE_WAIT;
    return false;
}

// The speed falls by a whole step's worth at a time, which costs half a step's distance.
double wn_braking_speed(const agent *agent, double distance, double final_speed, double dt)
{
    double rate = agent->def.acceleration, half_step = rate * dt / 2;
    return sqrt(2 * rate * greater(distance, 0) + square(final_speed + half_step)) - half_step;
}

// Goes as far as it can, and spends the rest along what it met. A game draws the straight line from
// one step to the next, so that must be clear too.
static vec2 slide(const agent *agent, const store *store, vec2 shift)
{
    vec2 start = agent->position.plan, at = start, wanted = shift, last_normal = {0, 0};
    for (int i = 0; i < MAX_SLIDES; i++) {
        hit met;
        bool stopped = wn_body_cast(agent, store, at, shift, &met);
        vec2 end = vec2_along(at, shift, stopped ? met.share : 1);
        if (!vec2_equal(at, start) && !wn_body_can_pass(agent, store, start, end))
            break;
        at = end;
        if (!stopped)
            break;
        vec2 normal = met.normal.plan;
        shift = vec2_scale(shift, 1 - met.share);
        shift = vec2_along(shift, normal, -vec2_dot(shift, normal));
        if (vec2_dot(shift, wanted) <= 0 || vec2_dot(shift, last_normal) < 0)
            break;
        last_normal = normal;
    }
    return at;
}

void wn_body_arrive_at(agent *agent, vec2 end, double dt)
{
    vec2 shift = vec2_sub(end, agent->position.plan);
    const surface *floors = agent_surface(agent);
    if (floors && !vec2_equal(end, agent->position.plan))
        agent->position.up = wn_stand(floors, walk_to(floors, agent->position, end));
    agent->position.plan = end;
    agent->velocity = vec2_scale(shift, 1 / dt);
    agent->travelled += vec2_length(shift);
}

void wn_body_got_clear(agent *agent)
{
    agent->pushed = agent->on_line = false;
    agent->doubts |= DOUBT_CUT | DOUBT_CHEAPER | DOUBT_NEARER;
    agent->surcharge = ENDLESS;
    reset_progress(agent);
}

void wn_body_take_refuge_floor(agent *agent)
{
    const surface *floors = agent_surface(agent);
    if (floors ? agent_keeps_floor(agent, &floors->rules.tolerance, agent->position, agent->refuge)
               : agent->position.up == agent->refuge.up)
        return;
    if (agent->state == WEND_MOVING)
        wn_trip_drop_route(agent);
    agent->position.up = agent->refuge.up;
}

// The way out leads through what landed on the agent, so nothing is swept.
static void push_out(agent *agent, double dt)
{
    vec2 way = vec2_sub(agent->refuge.plan, agent->position.plan);
    bool gets_there = vec2_length(way) <= agent->def.speed * dt;
    way = vec2_limit(way, agent->def.speed * dt);
    agent->wanted_velocity = vec2_scale(way, 1 / dt);
    wn_body_take_refuge_floor(agent);
    if (agent->def.driven)
        return;
    wn_body_arrive_at(agent, gets_there ? agent->refuge.plan : vec2_add(agent->position.plan, way),
                      dt);
    if (gets_there) {
        agent->position.up = agent->refuge.up;
        wn_body_got_clear(agent);
    }
}

// A link leads through whatever is in its way.
static void cross(agent *agent, vec2 shift, double dt)
{
    const passage *over = &agent->extras->passage;
    agent->wanted_velocity = vec2_scale(shift, 1 / dt);
    if (agent->def.driven)
        return;
    double span = vec3_distance(agent->position, over->to);
    double step = over->crossing == WEND_CROSS_WALK ? lesser(over->speed * dt, span) : 0;
    if (step > 0)
        agent->position = vec3_mix(agent->position, over->to, step / span);
    agent->velocity = agent->wanted_velocity;
    agent->travelled += step;
}

vec2 wn_body_inertia(const agent *agent, vec2 shift, double dt)
{
    if (agent->def.acceleration >= WEND_UNLIMITED)
        return shift;
    vec2 coasting = vec2_scale(agent->def.driven ? agent->wanted_velocity : agent->velocity, dt);
    vec2 change = vec2_limit(vec2_sub(shift, coasting), agent->def.acceleration * dt * dt);
    return vec2_limit(vec2_add(coasting, change), agent->def.speed * dt);
}

static void walk(agent *agent, const store *store, vec2 wanted, double dt)
{
    vec2 shift = wn_body_inertia(agent, wanted, dt);
    agent->wanted_velocity = vec2_scale(shift, 1 / dt);
    if (agent->def.driven)
        return;
    vec2 aim = vec2_add(agent->position.plan, wanted);
    vec2 end = wn_body_is_free_to(agent, store, shift) ? vec2_add(agent->position.plan, shift)
                                                       : slide(agent, store, shift);
    agent->on_line &= vec2_distance(end, aim) <= ROUNDING ||
                      (vec2_dot(shift, wanted) > 0 &&
                       fabs(vec2_cross(vec2_unit(wanted), vec2_sub(end, aim))) <= ROUNDING);
    wn_body_arrive_at(agent, end, dt);
}

void wn_agent_move(agent *agent, const store *store, motion wanted, double dt)
{
    double time_left = dt - agent->nudged_for;
    agent->nudged_for = 0;
    if (agent->pushed) {
        push_out(agent, dt);
        return;
    }
    if (agent->state != WEND_MOVING)
        return;
    agent->heading = motion_heading(wanted);
    if (agent->on_link)
        cross(agent, wanted.shift, dt);
    else if (time_left > 0)
        walk(agent, store, wanted.shift, time_left);
}
