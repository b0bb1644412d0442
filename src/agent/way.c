// What an agent asks the planner, and what it makes of the answers.
#include "agent/trip.h"

#include "base/error.h"

#define NEAR_METRES 4.0

// A target, on the floor that it means.
static vec3 goal_of(const agent *agent, const store *store, vec3 target)
{
    double up = agent_surface(agent) ? target.up : agent_footing(agent).up;
    if (agent_surface(agent) || store->floor_heights.count > 1)
        wn_agent_find_floor(agent, store, target, &up);
    return (vec3){target.plan, up};
}

bool wn_way_leads_to_target(const agent *agent, const store *store, vec3 from)
{
    return agent_keeps_floor(agent, &store->tolerance, from, goal_of(agent, store, agent->target));
}

// A 3D level has no floors apart from each other. There the height counts only near the target.
static bool is_level_when_near(const agent *agent, const store *store)
{
    vec3 at = agent_footing(agent);
    double reach = agent_reach(agent) + last_leeway(agent, store);
    double distance = vec2_distance(at.plan, agent->target.plan);
    if (distance > reach + NEAR_METRES * store->tolerance.unit)
        return true;
    vec3 goal = goal_of(agent, store, agent->target);
    if (distance > reach)
        return agent_keeps_floor(agent, &store->tolerance, at, goal);
    return fabs(goal.up - at.up) <= same_floor_gap(&agent->surface->rules) ||
           vec3_distance(at, goal) <= reach;
}

void wn_way_aim(agent *agent, const store *store)
{
    if (agent_surface(agent)) {
        agent->target_on_floor = is_level_when_near(agent, store);
        return;
    }
    agent->target_on_floor = is_level_with(
        &store->tolerance, goal_of(agent, store, agent->target).up, agent_footing(agent).up);
}

double wn_way_least_cost(const agent *agent, const surroundings *around)
{
    double least = around->least_cost;
    for (uint32_t i = 0; agent->extras && i < agent->extras->costs.count; i++)
        least = lesser(least, agent->extras->costs.items[i].cost);
    return ids_count(&around->areas->ids) > 0 ? least : 1;
}

typedef struct question {
    travel_rules rules;
    journey wanted;
} question;

// Asks about the agent's target, or about all the points that are `listed` in its order.
static bool prepare(const agent *agent, const surroundings *around, bool listed, question *asked)
{
    const extras *more = agent->extras;
    const vec3 *points = listed ? more->points.items : &agent->target;
    uint32_t count = listed ? more->points.count : 1;
    if (!array_resize(around->memory, around->targets, count))
        return false;
    for (uint32_t i = 0; i < count; i++)
        around->targets->items[i] = (trip_end){.point = goal_of(agent, around->store, points[i])};
    asked->rules = (travel_rules){.store = around->store,
                                  .areas = around->areas,
                                  .surface = around->mesh->surface,
                                  .links = around->links,
                                  .revision = around->revision,
                                  .headroom = agent->def.height,
                                  .costs = more ? more->costs.items : NULL,
                                  .cost_count = more ? more->costs.count : 0,
                                  .link_layers = agent->def.link_layers};
    asked->wanted = (journey){.from = {.point = agent->position},
                              .targets = around->targets->items,
                              .target_count = count,
                              .range = wn_route_range(agent, around->store)};
    wn_planner_begin(around->planner, around->mesh, body_of(&agent->def, around->store).radius);
    return true;
}

// The planner moves a start that it finds no room for, perhaps to the far side of a thin wall.
wend_status wn_way_search(agent *agent, const surroundings *around)
{
    planner *planner = around->planner;
    question asked;
    if (!prepare(agent, around, agent->order == ERRAND_NEAREST, &asked))
        return WEND_ERROR_MEMORY;
    agent->plans++;
    wend_status status = wn_plan_journey(planner, &asked.rules, &asked.wanted);
    if (status != WEND_OK || planner->path.points.count == 0)
        return status;
    vec2 at = agent->position.plan, start = planner->path.points.items[0].point;
    if (vec2_equal(start, at) || wn_body_can_pass(agent, around->store, at, start))
        return status;
    status = wn_agent_find_refuge(agent, around, false, &asked.wanted.from.point);
    return status == WEND_OK ? wn_plan_journey(planner, &asked.rules, &asked.wanted) : status;
}

wend_status wn_way_search_between(agent *subject, const surroundings *around, vec3 from, vec3 to)
{
    agent scout = *subject;
    scout.position = from;
    scout.target = to;
    scout.range = 0;
    wend_status status = wn_way_search(&scout, around);
    subject->plans = scout.plans;
    return status;
}

void wn_way_choose(agent *agent, const surroundings *around)
{
    const path *found = &around->planner->path;
    if (agent->order == ERRAND_NEAREST) {
        agent->extras->errand.index = (int32_t)found->target;
        agent->target = agent->extras->points.items[found->target];
    } else if (agent->order == ERRAND_PURSUIT) {
        agent->extras->errand.planned_for = agent->target;
    }
    wn_way_aim(agent, around->store);
    // For `path`, wn_way_adopt replaces this.
    agent->surcharge =
        found->status == WEND_PATH_COMPLETE ? found->cost - agent->travelled : ENDLESS;
}

// Notes the link that leads from the last point of the route.
static bool add_hop(agent *agent, const surroundings *around, const path_point *near_end)
{
    const shortcut *link = &around->links->links.items[id_slot_of(near_end->link)];
    hop added = {.at = agent->route.count - 1,
                 .far_up = near_end[1].height,
                 .link = near_end->link,
                 .ends = {link->ends[0], link->ends[1]},
                 .cost = link->cost,
                 .both_ways = link->def.both_ways != 0};
    return wn_agent_reserve_extras(agent, around->memory) &&
           array_push(around->memory, &agent->extras->hops, added);
}

wend_status wn_way_adopt(agent *agent, const surroundings *around)
{
    const path *found = &around->planner->path;
    if (!array_reserve(around->memory, &agent->route, found->points.count + 1))
        return WEND_ERROR_MEMORY;

    // The first point is kept where the planner moved it, as it does beside a round obstacle.
    wn_route_clear(agent);
    for (uint32_t i = 0; i < found->points.count; i++) {
        const path_point *at = &found->points.items[i];
        if (i > 0 || at->link || !vec2_equal(at->point, agent->position.plan))
            array_append(&agent->route, at->point);
        if (at->link && !add_hop(agent, around, at))
            return WEND_ERROR_MEMORY;
    }
    if (agent->route.count == 0)
        array_append(&agent->route, agent->position.plan);
    wn_route_begin(agent);
    wn_way_choose(agent, around);
    agent->needs_plan = false;
    agent->partial = found->status != WEND_PATH_COMPLETE;
    agent->weighted = ids_count(&around->areas->ids) > 0;
    agent->rate = found->cost == found->length ? 1 : wn_way_least_cost(agent, around);
    agent->surcharge = found->cost - agent->rate * found->length;
    // Planning again is no progress, or an agent that keeps losing its way would never stall.
    agent->best_distance = wn_agent_remaining(agent);
    return WEND_OK;
}

// To the nearest of the targets that were last asked about.
static double gap_from(const surroundings *around, vec3 point)
{
    double gap = ENDLESS;
    for (uint32_t i = 0; i < around->targets->count; i++)
        gap = lesser(gap, vec3_distance(point, around->targets->items[i].point));
    return gap;
}

bool wn_way_ends_nearer(const agent *agent, const surroundings *around, vec3 end)
{
    const path *found = &around->planner->path;
    if (found->status != WEND_PATH_PARTIAL)
        return found->status == WEND_PATH_COMPLETE;
    const path_point *last = &array_last(&found->points);
    return gap_from(around, (vec3){last->point, last->height}) <
           gap_from(around, end) - last_leeway(agent, around->store);
}

static wend_status is_possible(const surroundings *around, const question *asked, bool *possible)
{
    *possible = wn_journey_is_possible(around->planner, &asked->rules, &asked->wanted);
    return status_of_allocation(!around->planner->out_of_memory);
}

wend_status wn_way_may_end_nearer(const agent *agent, const surroundings *around, vec3 end,
                                  bool *may)
{
    question asked;
    if (!prepare(agent, around, agent->order == ERRAND_NEAREST, &asked))
        return WEND_ERROR_MEMORY;
    // A range counts on one floor, so it says nothing of getting nearer to another.
    *may = true;
    for (uint32_t i = 0; i < around->targets->count; i++) {
        if (!is_level_with(&around->store->tolerance, around->targets->items[i].point.up, end.up))
            return WEND_OK;
    }
    asked.wanted.range =
        greater(asked.wanted.range, gap_from(around, end) - last_leeway(agent, around->store));
    return is_possible(around, &asked, may);
}

wend_status wn_way_reaches_patrol(const agent *agent, const surroundings *around, bool *reaches)
{
    question asked;
    if (!prepare(agent, around, true, &asked))
        return WEND_ERROR_MEMORY;
    asked.wanted.range = agent_reach(agent);
    return is_possible(around, &asked, reaches);
}
