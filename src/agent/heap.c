// Agents that are sent to one place settle in a heap round it.
#include "agent/crowd.h"
#include "agent/movers.h"

// An agent that touches the heap settles if the agents nearer to its target than it cover this
// share of the ground. Where walls take up the rest, it settles once it has been stuck for these
// seconds.
#define FULL_SHARE 0.62
#define SETTLE_SECONDS 2.8

// Until then it walks round toward the emptier side, while it has been stuck for between these
// seconds, and then presses in again.
#define CIRCLE_SECONDS 0.1
#define CIRCLE_END 1.5

// Its way may be this much longer than the straight line: a wall between is no reason to settle.
#define DIRECT_ENOUGH 1.2

// In radii: this near to its target, an agent stands on it.
#define ON_THE_POINT 1.25

// Areas are added in these parts of a circle.
#define AREA_PARTS 1e6

static bool will_stay(const presence *other)
{
    return (other->flags & IS_ANCHORED) || (other->flags & (IS_FIRM | IS_TRAVELLING)) == IS_FIRM;
}

static bool touches_a_stayer(const meeting *met)
{
    bool found = false;
    for (uint32_t i = 0; i < met->touch_count; i++)
        found |= will_stay(presence_at(met, met->touches[i].slot));
    return found;
}

static bool covers_target(const presence *other, const agent *agent)
{
    return vec2_distance(other->point, agent->target.plan) + agent_reach(agent) <
           (double)other->radius + agent->def.radius + (agent->range > 0 ? 2 * agent->range : 0);
}

static bool shares_target(const presence *other, const meeting *met)
{
    return (other->flags & (IS_TRAVELLING | IS_ANCHORED)) && have_one_target(met->self, other);
}

typedef struct heap_survey {
    const meeting *met;
    const agent *agent;
    double distance;
    uint64_t area;
    int64_t leaning; // how many more are right of the line to the target than left of it
    bool covered;
} heap_survey;

static void survey_part(void *context, const uint32_t *slots, uint32_t count)
{
    heap_survey *self = context;
    for (uint32_t i = 0; i < count; i++) {
        const presence *other = presence_at(self->met, slots[i]);
        if (other == self->met->self || !minds(self->met->self, other))
            continue;
        self->covered |= will_stay(other) && covers_target(other, self->agent);
        if (vec2_distance(other->point, self->agent->target.plan) >= self->distance)
            continue;
        self->area += (uint64_t)(AREA_PARTS * lesser(square(other->radius / self->distance), 1));
        vec2 offset = vec2_sub(other->point, self->met->self->point);
        self->leaning += vec2_cross(vec2_of(self->met->self->to_target), offset) < 0 ? 1 : -1;
    }
}

static heap_survey survey(const meeting *met, const agent *agent, double distance)
{
    heap_survey heap = {met, agent, distance, 0, 0, false};
    wn_rolls_visit(met->crowd->rolls, ROLLS, agent->target.plan, distance, survey_part, &heap);
    return heap;
}

bool wn_heap_takes(const meeting *met, agent *agent)
{
    double radius = agent->def.radius;
    vec2 way = vec2_sub(agent->target.plan, agent->position.plan);
    if (!agent->target_on_floor || route_has_link(agent) ||
        !(touches_a_stayer(met) || vec2_within(way, ON_THE_POINT * radius)))
        return false;
    double distance = vec2_length(way);
    bool direct = wn_agent_remaining(agent) < DIRECT_ENOUGH * distance + radius;
    bool at_heap = false, at_own_heap = false;
    for (uint32_t i = 0; i < met->touch_count; i++) {
        const presence *other = presence_at(met, met->touches[i].slot);
        if (!is_in_contact(met, &met->touches[i]))
            continue;
        // Of several that jostle for the very point, one that stands on it begins the heap.
        if (direct &&
            (will_stay(other) ? covers_target(other, agent)
                              : distance < ON_THE_POINT * radius && shares_target(other, met)))
            return true;
        at_heap |= will_stay(other);
        at_own_heap |= will_stay(other) && shares_target(other, met);
    }
    if (!at_heap || agent->manners.unseeing > 0)
        return false;
    bool covered = survey(met, agent, radius + agent->range).covered;
    if ((covered || at_own_heap) &&
        greater(agent->manners.stuck, agent->manners.fruitless / 2) > SETTLE_SECONDS) {
        agent->manners.rejoinings = UINT8_MAX;
        return true;
    }
    if (!direct || !(covered || at_own_heap))
        return false;
    heap_survey heap = survey(met, agent, distance);
    float *circling = &agent->manners.circling;
    if (route_on_last_leg(agent) && agent->manners.stuck > CIRCLE_SECONDS &&
        agent->manners.stuck < CIRCLE_END)
        *circling = (*circling != 0 ? *circling > 0 : heap.leaning > 0) ? 1 : -1;
    return (double)heap.area > AREA_PARTS * FULL_SHARE;
}
