// A member's part in a group's order: its pace, and its use of the shared path.
#include "agent/trip.h"

#include "base/error.h"

// A member takes the shared path only if that is sure to cost at most this many times its own.
#define MOST_EXCESS 1.15

// It joins the trunk this many times as far along as it stands from the trunk's start, and leaves
// it likewise.
#define MERGE_LENGTHS 3

void wn_agent_set_pace(agent *agent, float pace)
{
    membership *group = &agent->group;
    group->own_speed = agent_own_speed(agent);
    group->pace = pace;
    agent->def.speed = pace > 0 && pace < group->own_speed ? pace : group->own_speed;
}

void wn_agent_leave_group(agent *agent)
{
    wn_agent_set_pace(agent, 0);
    agent->group.has_front = false;
}

// A route that is being pieced together.
typedef struct splice {
    agent *agent;
    const surroundings *around;
    bool weighted;
    path_point_list points;
    wend_status status;
} splice;

// A point on the trunk, and the trunk's nearest own point toward its middle.
typedef struct junction {
    vec3 at;
    uint32_t inner;
    double spared; // the length of the trunk that lies outside it
} junction;

static void append(splice *self, path_point point)
{
    path_point_list *points = &self->points;
    if (points->count > 0 && !array_last(points).link &&
        vec2_equal(array_last(points).point, point.point))
        points->count--;
    if (!array_push(self->around->memory, points, point))
        self->status = WEND_ERROR_MEMORY;
}

static bool is_in_sight(const splice *self, vec3 from, vec3 to)
{
    const store *all = self->around->store;
    probe body = body_of(&self->agent->def, all);
    self->around->planner->work += WORK_OF_CAST;
    return !self->weighted && agent_keeps_floor(self->agent, &all->tolerance, from, to) &&
           body_is_clear(self->agent, &body, from, to.plan);
}

// The cost of a short way, or ENDLESS. If it is `walked`, its points are added to the route.
static double short_way(splice *self, vec3 from, vec3 to, bool walked)
{
    if (self->status != WEND_OK)
        return ENDLESS;
    if (vec3_distance(from, to) == 0 || is_in_sight(self, from, to)) {
        if (walked) {
            append(self, (path_point){.point = from.plan, .height = from.up});
            append(self, (path_point){.point = to.plan, .height = to.up});
        }
        return vec2_distance(from.plan, to.plan);
    }
    self->status = wn_way_search_between(self->agent, self->around, from, to);
    const path *found = &self->around->planner->path;
    if (self->status != WEND_OK || found->status != WEND_PATH_COMPLETE)
        return ENDLESS;
    wn_find_path_heights(self->around->planner);
    for (uint32_t i = 0; walked && i < found->points.count; i++)
        append(self, found->points.items[i]);
    return found->cost;
}

// Goes `distance` along the trunk from its start or its end, but over no link.
static junction find_junction(const agent *agent, const path_point_list *points, bool from_end,
                              double distance)
{
    uint32_t at = from_end ? points->count - 1 : 0;
    double spared = 0;
    for (uint32_t legs = 1; legs < points->count; legs++) {
        uint32_t next = from_end ? at - 1 : at + 1;
        if (points->items[from_end ? next : at].link)
            break;
        vec3 here = place_of_point(&points->items[at]),
             there = place_of_point(&points->items[next]);
        double length = vec2_distance(here.plan, there.plan);
        if (spared + length > distance)
            return (junction){
                agent_walk(agent, here,
                           vec2_mix(here.plan, there.plan, (distance - spared) / length)),
                next, distance};
        spared += length;
        at = next;
    }
    return (junction){place_of_point(&points->items[at]), at, spared};
}

// Goes straight from the point `anchor` to the last of those after or before it that it sees in a
// row.
static void cut_corners(splice *self, uint32_t anchor, bool backward)
{
    path_point *items = self->points.items;
    uint32_t count = self->points.count, low = anchor, high = anchor;
    while (backward ? low > 0 && !items[low - 1].link : high + 1 < count && !items[high].link) {
        const path_point *from = &items[backward ? low - 1 : low];
        const path_point *to = &items[backward ? high : high + 1];
        if (high > low && !is_in_sight(self, place_of_point(from), place_of_point(to)))
            break;
        low = (uint32_t)(from - items);
        high = (uint32_t)(to - items);
    }
    if (high <= low + 1)
        return;
    memmove(items + low + 1, items + high, (count - high) * sizeof *items);
    self->points.count -= high - low - 1;
}

static double walked_length(const path_point_list *points)
{
    double length = 0;
    for (uint32_t i = 0; i + 1 < points->count; i++) {
        if (!points->items[i].link)
            length += vec2_distance(points->items[i].point, points->items[i + 1].point);
    }
    return length;
}

// Makes the route from the agent along the trunk to `goal`. Returns its cost or a little more.
static double piece_together(splice *self, const path *shared, vec3 goal)
{
    const path_point_list *line = &shared->points;
    vec3 start = self->agent->position;
    double lead_in = MERGE_LENGTHS * vec2_distance(start.plan, line->items[0].point);
    double lead_out = MERGE_LENGTHS * vec2_distance(goal.plan, array_last(line).point);
    if (lead_in + lead_out >= shared->length)
        return ENDLESS;
    junction on = find_junction(self->agent, line, false, lead_in),
             off = find_junction(self->agent, line, true, lead_out);
    double ends = short_way(self, start, on.at, true);
    if (ends >= ENDLESS)
        return ENDLESS;
    uint32_t joined = self->points.count;
    for (uint32_t i = on.inner; i <= off.inner; i++)
        append(self, line->items[i]);
    append(self, (path_point){.point = off.at.plan, .height = off.at.up});
    uint32_t left = self->points.count;
    ends += short_way(self, off.at, goal, true);
    if (ends >= ENDLESS || self->status != WEND_OK)
        return ENDLESS;
    if (self->weighted)
        return ends + shared->cost -
               wn_way_least_cost(self->agent, self->around) * (on.spared + off.spared);
    if (left < self->points.count)
        cut_corners(self, left, true);
    if (joined >= 2 && joined <= self->points.count)
        cut_corners(self, joined - 2, false);
    return walked_length(&self->points) + (shared->cost - shared->length);
}

// The trunk is the cheapest way between its ends, so it costs no more than going from its start to
// the agent, by the agent's own best way to `goal`, and on to its end. That bounds the own way.
static bool is_good_enough(splice *self, const path *shared, vec3 goal, double cost)
{
    vec3 start = self->agent->position;
    if (!self->weighted && ids_count(&self->around->links->ids) == 0 &&
        cost <= MOST_EXCESS * vec2_distance(start.plan, goal.plan) &&
        shared->status == WEND_PATH_COMPLETE)
        return true;
    double least =
        shared->cost - short_way(self, place_of_point(shared->points.items), start, false);
    return cost <= MOST_EXCESS * least &&
           cost <= MOST_EXCESS *
                       (least -
                        short_way(self, goal, place_of_point(&array_last(&shared->points)), false));
}

// Returns whether it has left a path in the planner.
static bool take_trunk(splice *self, const trunk *given)
{
    const path *shared = &given->path;
    bool same_target = vec3_distance(given->target, self->agent->target) == 0;
    if (given->revision != self->around->revision || shared->points.count < 2 ||
        (!same_target && shared->status != WEND_PATH_COMPLETE))
        return false;
    vec3 goal = same_target ? place_of_point(&array_last(&shared->points)) : self->agent->target;
    double cost = piece_together(self, shared, goal);
    if (cost >= ENDLESS || !is_good_enough(self, shared, goal, cost))
        return false;
    path *result = &self->around->planner->path;
    *result = (path){.status = shared->status,
                     .points = result->points,
                     .height = self->agent->position.up,
                     .length = walked_length(&self->points),
                     .cost = cost};
    planner *owner = self->around->planner;
    result->points.count = 0;
    if (!array_extend(owner->memory, &result->points, self->points.items, self->points.count))
        self->status = WEND_ERROR_MEMORY;
    return true;
}

wend_status wn_group_search(agent *agent, const surroundings *around)
{
    const trunk *given = agent->group.trunk;
    agent->group.trunk = NULL;
    splice self = {
        .agent = agent, .around = around, .weighted = ids_count(&around->areas->ids) > 0};
    bool shares = given && take_trunk(&self, given);
    array_free(around->memory, &self.points);
    return shares || self.status != WEND_OK ? self.status : wn_way_search(agent, around);
}
