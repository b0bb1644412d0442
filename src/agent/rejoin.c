// Gets an agent that others have put off its route back on to it, by a search whose cost does not
// grow with the length of the trip.
#include "agent/trip.h"

#include "base/error.h"

// It rejoins at the first point that is this many metres beyond its next, or this many radii.
#define REJOIN_METRES 16.0
#define REJOIN_RADII 32

// A way back that is longer than this many times the part that it replaces may not be the best.
#define MOST_EXCESS 1.1

// Returns the point's index, and in `length` how far along the route it is.
static uint32_t find_junction(const agent *agent, double unit, double *length)
{
    double wanted = greater(REJOIN_METRES * unit, REJOIN_RADII * agent->def.radius);
    const vec2 *points = agent->route.items;
    uint32_t at = agent->next;
    double beyond = 0;
    for (; at < agent->stop && beyond < wanted; at++)
        beyond += vec2_distance(points[at], points[at + 1]);
    *length = vec2_distance(agent->position.plan, route_next(agent)) + beyond;
    return at;
}

static bool leads_to(const path *found, vec2 junction, double longest)
{
    for (uint32_t i = 0; i < found->points.count; i++) {
        if (found->points.items[i].link)
            return false;
    }
    return found->status == WEND_PATH_COMPLETE && found->length <= longest &&
           vec2_equal(array_last(&found->points).point, junction);
}

static bool append_rest(const agent *agent, planner *planner, uint32_t junction)
{
    path *found = &planner->path;
    for (uint32_t i = junction + 1; i < agent->route.count; i++) {
        path_point point = {.point = agent->route.items[i], .height = agent->position.up};
        found->length += vec2_distance(agent->route.items[i - 1], point.point);
        if (!array_push(planner->memory, &found->points, point))
            return false;
    }
    found->cost = found->length;
    found->status = agent->partial ? WEND_PATH_PARTIAL : WEND_PATH_COMPLETE;
    return true;
}

wend_status wn_rejoin_search(agent *subject, const surroundings *around, bool *found)
{
    *found = false;
    if (subject->weighted || route_has_link(subject) ||
        (subject->order != ERRAND_POINT && subject->order != ERRAND_PATROL))
        return WEND_OK;
    double replaced;
    uint32_t junction = find_junction(subject, around->store->tolerance.unit, &replaced);
    if (junction == subject->stop)
        return WEND_OK;

    vec3 goal = wn_route_place(subject, junction);
    wend_status status = wn_way_search_between(subject, around, subject->position, goal);
    *found =
        status == WEND_OK && leads_to(&around->planner->path, goal.plan, MOST_EXCESS * replaced);
    return *found ? status_of_allocation(append_rest(subject, around->planner, junction)) : status;
}
