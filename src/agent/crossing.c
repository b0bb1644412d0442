// Crossing a link.
#include "agent/trip.h"

bool wn_link_is_usable(const agent *agent, const link_set *links, uint32_t slot)
{
    const shortcut *link = &links->links.items[slot];
    return ids_at(&links->ids, slot) && !link->off && agent->def.radius <= link->def.max_radius &&
           layer_in(agent->def.link_layers, (uint32_t)link->def.layer);
}

bool wn_hop_stands(const agent *agent, const link_set *links, const hop *planned)
{
    uint32_t slot = id_slot_of(planned->link);
    if (!ids_contain(&links->ids, planned->link) || !wn_link_is_usable(agent, links, slot))
        return false;
    const shortcut *link = &links->links.items[slot];
    return vec3_distance(link->ends[0], planned->ends[0]) == 0 &&
           vec3_distance(link->ends[1], planned->ends[1]) == 0 && link->cost <= planned->cost &&
           (link->def.both_ways || !planned->both_ways);
}

// The review has made sure that the link stands.
void wn_crossing_enter(agent *agent, const surroundings *around, raised_events *events)
{
    extras *more = agent->extras;
    const hop *taken = &more->hops.items[more->next_hop];
    const shortcut *link = &around->links->links.items[id_slot_of(taken->link)];
    more->passage = (passage){.link = taken->link,
                              .from = {route_next(agent), agent->position.up},
                              .to = {agent->route.items[taken->at + 1], taken->far_up},
                              .crossing = (wend_crossing)link->def.crossing,
                              .speed = vec2_length(agent->velocity)};
    agent->on_link = true;
    wn_route_hop(agent);
    raise_event(events, agent, WEND_EVENT_LINK_ENTERED);
}

motion wn_crossing_want(agent *agent, double dt)
{
    passage *over = &agent->extras->passage;
    if (over->crossing != WEND_CROSS_WALK)
        return (motion){{0, 0}, agent->heading};
    vec2 way = vec2_sub(over->to.plan, agent->position.plan);
    double span = agent->def.driven ? vec2_length(way) : vec3_distance(agent->position, over->to);
    double speed = agent->def.speed;
    if (agent->def.acceleration < WEND_UNLIMITED) {
        speed = lesser(speed, over->speed + agent->def.acceleration * dt);
        speed = lesser(speed, wn_braking_speed(agent, span, 0, dt));
    }
    over->speed = speed;
    vec2 shift = span > speed * dt ? vec2_scale(way, speed * dt / span) : way;
    return (motion){shift, motion_heading(wn_face_and_go(agent, shift, dt))};
}

static void leave(agent *agent)
{
    agent->on_link = agent->on_line = false;
    agent->position = agent->extras->passage.to;
    agent->second_try = false;
    reset_progress(agent);
    if (agent->extras->passage.then_stop)
        wn_agent_stop(agent);
}

void wn_agent_finish_link(agent *agent)
{
    leave(agent);
    agent->left_link = true;
}

void wn_crossing_settle(agent *agent, const store *store, raised_events *events)
{
    const passage *over = &agent->extras->passage;
    double left = agent->def.driven ? vec2_distance(agent->position.plan, over->to.plan) -
                                          agent_precision(agent, store->tolerance.unit)
                                    : vec3_distance(agent->position, over->to) - ROUNDING;
    if (over->crossing == WEND_CROSS_MANUAL || (over->crossing == WEND_CROSS_WALK && left > 0))
        return;
    vec2 walked_to = agent->position.plan;
    leave(agent);
    if (agent->def.driven && over->crossing == WEND_CROSS_WALK)
        agent->position.plan = walked_to;
    wn_way_aim(agent, store);
    raise_event(events, agent, WEND_EVENT_LINK_LEFT);
}
