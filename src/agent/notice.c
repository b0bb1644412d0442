// Decides, without a search, which edits concern an agent.
#include "agent/trip.h"

// A route is clearly cheaper if it saves this share of the cost, kept between these many metres.
#define CLEAR_GAIN_SHARE 0.005
#define LEAST_GAIN_METRES 0.05
#define MOST_GAIN_METRES 0.5

// The legs of a route that are still to be walked. Links are left out.
typedef struct leg_walk {
    const agent *agent;
    uint32_t next;
    vec3 from, to;
    const hop *landed; // the link that leads to `from`, if one does
} leg_walk;

static leg_walk legs_of(const agent *agent)
{
    return (leg_walk){.agent = agent, .next = agent->next, .to = agent_footing(agent)};
}

// The far end of a link is a leg of no length.
static bool next_leg(leg_walk *walk)
{
    if (walk->next >= walk->agent->route.count)
        return false;
    walk->landed = agent_hop_to(walk->agent, walk->next);
    walk->from = walk->to;
    vec2 point = walk->agent->route.items[walk->next++];
    if (walk->landed)
        walk->from = walk->to = (vec3){point, walk->landed->far_up};
    else
        walk->to = agent_walk(walk->agent, walk->from, point);
    return true;
}

static bool leg_meets(const leg_walk *leg, box bounds)
{
    if (!boxes_meet(box_of_segment((segment){leg->from.plan, leg->to.plan}), bounds))
        return false;
    vec2 way = vec2_sub(leg->to.plan, leg->from.plan), size = vec2_sub(bounds.high, bounds.low);
    vec2 centre = vec2_mix(bounds.low, bounds.high, 0.5);
    return 2 * fabs(vec2_cross(way, vec2_sub(centre, leg->from.plan))) <=
           fabs(way.x) * size.y + fabs(way.y) * size.x;
}

static bool leg_is_cut(const leg_walk *leg, const surroundings *around)
{
    const agent *agent = leg->agent;
    if (leg->landed)
        return !wn_hop_stands(agent, around->links, leg->landed) ||
               !wn_body_fits(agent, around->store, leg->to);
    probe body = body_of(&agent->def, around->store);
    return !body_is_clear(agent, &body, leg->from, leg->to.plan);
}

bool wn_route_is_cut(const agent *agent, const surroundings *around, double horizon)
{
    for (leg_walk leg = legs_of(agent); horizon > 0 && next_leg(&leg);) {
        double length = vec2_distance(leg.from.plan, leg.to.plan);
        if (length > horizon)
            leg.to = vec3_mix(leg.from, leg.to, horizon / length);
        if (leg_is_cut(&leg, around))
            return true;
        horizon -= length;
    }
    return false;
}

static bool is_cut_within(const agent *agent, const surroundings *around, box bounds)
{
    for (leg_walk leg = legs_of(agent); next_leg(&leg);) {
        if (leg_meets(&leg, bounds) && leg_is_cut(&leg, around))
            return true;
    }
    return false;
}

static bool has_lost_a_link(const agent *agent, const link_set *links)
{
    for (leg_walk leg = legs_of(agent); next_leg(&leg);) {
        if (leg.landed && !wn_hop_stands(agent, links, leg.landed))
            return true;
    }
    return false;
}

static bool route_meets(const agent *agent, box bounds)
{
    for (leg_walk leg = legs_of(agent); next_leg(&leg);) {
        if (leg_meets(&leg, bounds))
            return true;
    }
    return false;
}

double wn_route_cost_to_beat(const agent *agent, const surroundings *around)
{
    double cost = agent->rate * wn_agent_remaining(agent) + agent->surcharge;
    double metre = around->store->tolerance.unit * wn_way_least_cost(agent, around);
    return cost -
           clamp(CLEAR_GAIN_SHARE * cost, LEAST_GAIN_METRES * metre, MOST_GAIN_METRES * metre);
}

static double distance_to(box bounds, vec2 point)
{
    return vec2_distance(box_nearest(bounds, point), point);
}

// The shortest way between two points that touches the side x = `x` of a box: a ray's in a mirror.
static double length_by_side(vec2 a, vec2 b, double x, double low, double high)
{
    double before = fabs(a.x - x), after = fabs(b.x - x);
    double share = before > 0 ? before / (before + after) : 0;
    vec2 touch = {x, clamp(a.y + (b.y - a.y) * share, low, high)};
    return vec2_distance(a, touch) + vec2_distance(touch, b);
}

static double length_through(box bounds, vec2 a, vec2 b)
{
    if (box_holds(bounds, a))
        return vec2_distance(a, b);
    vec2 low = bounds.low, high = bounds.high, a_swapped = {a.y, a.x}, b_swapped = {b.y, b.x};
    return lesser(lesser(length_by_side(a, b, low.x, low.y, high.y),
                         length_by_side(a, b, high.x, low.y, high.y)),
                  lesser(length_by_side(a_swapped, b_swapped, low.y, low.x, high.x),
                         length_by_side(a_swapped, b_swapped, high.y, low.x, high.x)));
}

// From a point, through a box, to the nearest place where the trip could end.
static double length_to_end(const agent *agent, vec2 from, box bounds)
{
    if (agent->partial)
        return length_through(bounds, from, array_last(&agent->route));
    double least = length_through(bounds, from, agent->target.plan);
    for (uint32_t i = 0; agent->order == ERRAND_NEAREST && i < agent->extras->points.count; i++)
        least = lesser(least, length_through(bounds, from, agent->extras->points.items[i].plan));
    return greater(least - agent->range, 0);
}

// The least length that a way through `bounds` must walk. Without links, this is the test for an
// ellipse round the two ends of the trip. A link that is cheaper than walking its span breaks that
// rule, so the way may also get to any of those for nothing, once it has walked to the nearest.
static double least_walk_through(const agent *agent, const surroundings *around, box bounds,
                                 double least_cost)
{
    vec2 at = agent_footing(agent).plan;
    // The least walks between the start, the ends of links, and the end: direct, and by `bounds`.
    double lead_in = ENDLESS, lead_out = ENDLESS, to_bounds = ENDLESS;
    double lead_in_by = ENDLESS, lead_out_by = ENDLESS;
    const link_set *links = around->links;
    for (uint32_t slot = 0; slot < links->links.count; slot++) {
        const shortcut *link = &links->links.items[slot];
        if (!wn_link_is_usable(agent, links, slot) ||
            link->cost >= least_cost * vec2_distance(link->ends[0].plan, link->ends[1].plan))
            continue;
        for (int i = 0; i < 2; i++) {
            vec2 end = link->ends[i].plan;
            lead_in = lesser(lead_in, vec2_distance(at, end));
            lead_out = lesser(lead_out, length_to_end(agent, end, box_around(end, 0)));
            to_bounds = lesser(to_bounds, distance_to(bounds, end));
            lead_in_by = lesser(lead_in_by, length_through(bounds, at, end));
            lead_out_by = lesser(lead_out_by, length_to_end(agent, end, bounds));
        }
    }
    double by_links = lesser(lesser(lead_in_by + lead_out, lead_in + lead_out_by),
                             lead_in + 2 * to_bounds + lead_out);
    return lesser(length_to_end(agent, at, bounds), by_links);
}

static bool may_undercut(const agent *agent, const surroundings *around, box bounds, double cost)
{
    double least_cost = wn_way_least_cost(agent, around);
    return least_cost * least_walk_through(agent, around, bounds, least_cost) < cost;
}

// What an edit can mean for this agent, as change_flags.
static uint32_t meaning_of(const change *edit, const agent *agent, const surroundings *around)
{
    uint32_t flags = edit->flags;
    if (!change_moves_walls(edit, agent->def.avoid))
        flags &= ~(uint32_t)(CHANGE_CLOSES | CHANGE_OPENS);
    if (!(edit->layers & agent->def.link_layers))
        flags &= ~(uint32_t)CHANGE_LINKS;
    // Without links it stays on its floor, if that is level.
    double up = agent->position.up, slack = slack_at_height(&around->store->tolerance, up);
    bool elsewhere = edit->top < up - slack || edit->bottom > up + agent->def.height + slack;
    if (elsewhere && !agent_surface(agent) && !agent->on_link &&
        ids_count(&around->links->ids) == 0)
        flags &= flags & CHANGE_GROUND ? UINT32_MAX : (uint32_t)CHANGE_LINKS;
    return flags;
}

static void notice_on_route(agent *agent, const surroundings *around, uint32_t flags, box bounds)
{
    if (!(agent->doubts & DOUBT_CUT) &&
        ((flags & CHANGE_CLOSES && is_cut_within(agent, around, bounds)) ||
         (flags & CHANGE_LINKS && has_lost_a_link(agent, around->links))))
        agent->doubts |= DOUBT_CUT;
    if (agent_mover(agent) != WEND_MOVER_PATH)
        return;
    if (flags & CHANGE_COSTS && route_meets(agent, bounds))
        agent->surcharge = ENDLESS;
    if (flags & (CHANGE_OPENS | CHANGE_LINKS) && agent->partial)
        agent->doubts |= DOUBT_NEARER;
    if (flags & (CHANGE_OPENS | CHANGE_LINKS | CHANGE_COSTS) && !(agent->doubts & DOUBT_CHEAPER) &&
        may_undercut(agent, around, bounds, wn_route_cost_to_beat(agent, around)))
        agent->doubts |= DOUBT_CHEAPER;
}

static void notice_under_way(agent *agent, const surroundings *around, uint32_t flags, box bounds)
{
    // The target may now mean another floor.
    if (flags & CHANGE_GROUND && box_holds(bounds, agent->target.plan) &&
        (around->store->floor_heights.count > 1 || agent_surface(agent) ||
         !agent->target_on_floor)) {
        agent->needs_plan = true;
        return;
    }
    if (agent_mover(agent) != WEND_MOVER_STEER)
        notice_on_route(agent, around, flags, bounds);
    // The other movers do not keep the path that they chose their target by. Whatever could lie on
    // a way of that cost counts, after walking back to where they chose.
    double cost =
        agent->surcharge + agent->travelled + LEAST_GAIN_METRES * around->store->tolerance.unit;
    if (agent_mover(agent) != WEND_MOVER_PATH && agent->order == ERRAND_NEAREST &&
        (flags & CHANGE_LINKS || may_undercut(agent, around, bounds, cost)))
        agent->doubts |= DOUBT_CHEAPER;
}

void wn_agent_notice(agent *agent, const surroundings *around, const change_log *edits)
{
    const tolerance *tolerance = &around->store->tolerance;
    for (const change *edit = edits->items; edit < edits->items + edits->count; edit++) {
        uint32_t flags = meaning_of(edit, agent, around);
        if (!flags)
            continue;
        vec2 at = agent_footing(agent).plan;
        double sway = agent_surface(agent) ? SWAY_CELLS * agent->surface->rules.cell : 0;
        box bounds = box_grow(edit->bounds, body_of(&agent->def, around->store).radius +
                                                slack_at(tolerance, at) + sway);
        if (boxes_meet(bounds, box_around(agent->bubble.centre.plan, agent->bubble.radius)))
            agent->bubble.radius = 0;
        if (agent->pushed || agent->trapped ? flags & (CHANGE_CLOSES | CHANGE_OPENS)
                                            : flags & CHANGE_CLOSES && box_holds(bounds, at))
            agent->doubts |= DOUBT_FIT;
        if (flags & (CHANGE_OPENS | CHANGE_LINKS | CHANGE_GROUND)) {
            if (agent->state == WEND_BLOCKED)
                agent->doubts |= DOUBT_NEARER;
            else if (agent->order == ERRAND_PATROL)
                agent->extras->errand.opened = true;
        }
        agent->strayed = false;
        if (agent->route.count > 0 && !agent->needs_plan)
            notice_under_way(agent, around, flags, bounds);
    }
}
