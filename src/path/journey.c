// Chooses the quickest method that gives the cheapest path, and writes that path out.
#include "path/voyage.h"

// In touches: how far stops stand from a border.
#define ASIDE 4

// The share of its cost that a route may lose by ending at one of the goals round a target.
#define RIM_SHARE 0.01

// A share of a cost that may be the rounding of its sum.
#define SAME_COST 1e-9

vec3 wn_settle(const travel_rules *rules, vec3 point)
{
    if (rules->surface) {
        double up;
        bool stands = wn_floor_at(rules->surface, point, &up) &&
                      stands_on_floor(rules->surface, up, point.up);
        return (vec3){point.plan, stands ? up : point.up};
    }
    const store *all = rules->store;
    uint32_t floor =
        all->floor_heights.count == 1 ? 0 : wn_store_floor_at(all, point, rules->headroom);
    if (floor != NONE && store_stands_on(all, floor, point.up, rules->headroom))
        point.up = all->floor_heights.items[floor];
    return point;
}

void wn_voyage_free(voyage *self, memory *from)
{
    if (!self)
        return;
    array_free(from, &self->passages);
    array_free(from, &self->regions);
    array_free(from, &self->reached);
    array_free(from, &self->frontier);
    array_free(from, &self->stops);
    array_free(from, &self->offers);
    array_free(from, &self->claims);
    array_free(from, &self->open);
    array_free(from, &self->in_face.known.stamps);
    array_free(from, &self->in_face.first);
    array_free(from, &self->round_corner.known.stamps);
    array_free(from, &self->round_corner.first);
    array_free(from, &self->seen);
    array_free(from, &self->charted.stamps);
    array_free(from, &self->pockets);
    array_free(from, &self->rims);
    array_free(from, &self->covers);
    array_free(from, &self->stretches);
    array_free(from, &self->route);
    array_free(from, &self->spare);
    array_free(from, &self->line);
    wn_release(from, self, sizeof *self);
}

static bool has_links(const travel_rules *rules)
{
    return rules->link_layers != 0 && ids_count(&rules->links->ids) > 0;
}

static bool has_areas(const travel_rules *rules)
{
    return ids_count(&rules->areas->ids) > 0;
}

// NULL when memory runs out.
static voyage *begin_voyage(planner *planner, const travel_rules *rules, const journey *wanted)
{
    if (!planner->voyage) {
        planner->voyage = wn_allocate_zeroed(planner->memory, sizeof(voyage));
        if (!planner_got(planner, planner->voyage != NULL))
            return NULL;
        planner->voyage->radius = -1;
    }
    voyage *self = planner->voyage;
    self->planner = planner;
    self->rules = rules;
    self->weighted = false;
    self->touch = touch_at(&planner->mesh->tolerance,
                           box_nearest(planner->mesh->bounds, wanted->from.point.plan));
    self->aside = ASIDE * self->touch;
    self->targets = wanted->targets;
    self->target_count = wanted->target_count;
    self->range = wanted->range;
    self->route.count = self->given = 0;
    self->ceiling = ENDLESS;
    return self;
}

static void measure_path(voyage *self)
{
    path *result = &self->planner->path;
    result->length = result->cost = 0;
    for (uint32_t i = 0; i + 1 < result->points.count; i++) {
        const path_point *at = &result->points.items[i];
        if (at->link) {
            result->cost += self->rules->links->links.items[id_slot_of(at->link)].cost;
        } else {
            result->length += vec2_distance(at->point, at[1].point);
            result->cost += wn_price(self, (segment){at->point, at[1].point}, at->height);
        }
    }
}

// Whether the shortest route, which costs `ceiling` with the areas, is the cheapest too.
static bool areas_cannot_help(voyage *self, vec2 start, double plain_cost)
{
    wn_look_out(self, start);
    return self->ceiling <= plain_cost * self->outlook.area_rate * (1 + SAME_COST);
}

// With no wall in range, the way to the target is also the shortest way into its range.
static bool range_is_open(voyage *self)
{
    planner *planner = self->planner;
    vec2 centre = self->targets[0].point.plan;
    wn_locate(planner, self->targets[0], &planner->goals);
    if (planner->goals.count == 0 || self->range > MAX_REACH)
        return false;
    wn_flood(planner, planner->goals.items[0].face, (segment){centre, centre},
             self->range + planner->radius);
    return planner->walls.count == 0 && planner->mesh->heights.count == 1;
}

// Answers with one plain search if that is enough, which it mostly is.
static bool plan_plainly(voyage *self, trip_end from)
{
    planner *planner = self->planner;
    path *result = &planner->path;
    if (has_links(self->rules) || self->target_count > 1 ||
        (self->range > 0 && !range_is_open(self)) ||
        wn_plan_path(planner, from, self->targets[0]) != WEND_OK || result->points.count == 0)
        return false;
    if (self->range > 0 && result->status != WEND_PATH_COMPLETE)
        return false;
    wn_find_path_heights(planner);
    if (self->range > 0)
        wn_cut_at_range(self, 0);
    self->weighted = has_areas(self->rules);
    measure_path(self);
    if (!self->weighted)
        return true;
    const trip_end *target = self->targets;
    self->nearest = (trip_end){.point = place_of_point(&array_last(&result->points))};
    self->targets = result->status == WEND_PATH_COMPLETE ? target : &self->nearest;
    self->ceiling = result->cost;
    bool is_cheapest = areas_cannot_help(self, result->points.items[0].point, result->length);
    self->targets = target;
    return is_cheapest;
}

// The shortest route comes first: it is often the answer, and otherwise the cost to beat.
static void find_route(voyage *self)
{
    self->weighted = false;
    self->ceiling = ENDLESS;
    bool is_best = wn_tour_direct(self, true);
    if (!is_best) {
        wn_tour_by_relay(self);
        is_best = self->route.count > 0 && wn_rim_error(self) <= RIM_SHARE * self->ceiling;
        self->ceiling = self->route.count > 0 ? wn_price_route(self) : ENDLESS;
    }
    self->weighted = has_areas(self->rules);
    if (self->weighted && self->route.count > 0) {
        double plain_cost = self->ceiling;
        self->ceiling = wn_price_route(self);
        is_best = is_best && areas_cannot_help(self, self->route.items[0].at.point, plain_cost);
    }
    if (!is_best)
        wn_tour_by_sight(self);
    // Stops in sight of each other can miss a way that is barely wide enough.
    if (!is_best && self->route.count == 0)
        wn_tour_direct(self, false);
    if (!is_best || self->range > 0)
        wn_relax(self);
}

static void append_point(planner *planner, path_point point)
{
    path_point_list *points = &planner->path.points;
    if (points->count > 0 && !array_last(points).link &&
        vec2_equal(array_last(points).point, point.point) &&
        (points->count > 1 || !(point.flags & WEND_POINT_END)))
        point.flags |= array_pop(points).flags;
    planner_push(planner, points, point);
}

static uint32_t flags_of(const voyage *self, uint32_t index)
{
    const anchor *at = &self->route.items[index];
    if (index + 1 == self->route.count)
        return WEND_POINT_END;
    if (at->fixed)
        return (index == 0 ? WEND_POINT_START : 0) | (at->link ? WEND_POINT_LINK : 0);
    // An anchor that is far from any border holds the route on the longer side of an obstacle.
    double reach = 0.05 * lesser(at[-1].onward.length, at->onward.length) + 4 * self->aside;
    vec2 border = wn_border_near(self, at->at.point, at->at.up, reach);
    return vec2_equal(border, (vec2){0, 0}) ? WEND_POINT_CORNER : WEND_POINT_BORDER;
}

static bool write_route(voyage *self)
{
    planner *planner = self->planner;
    for (uint32_t i = 0; i < self->route.count; i++) {
        const anchor *at = &self->route.items[i];
        trip_end end = wn_end_of(planner, &at->at);
        append_point(planner, (path_point){.point = end.point.plan,
                                           .side = end.side,
                                           .flags = flags_of(self, i),
                                           .height = end.point.up,
                                           .link = at->link});
        if (at->link || i + 1 == self->route.count)
            continue;
        if (wn_find_leg(self, &at->at, &at[1].at).cost == ENDLESS)
            return false;
        for (uint32_t j = 1; j + 1 < planner->draft.count; j++) {
            planner->draft.items[j].height = end.point.up;
            append_point(planner, planner->draft.items[j]);
        }
    }
    return self->route.count > 0 && !planner->out_of_memory;
}

static bool plan_fully(voyage *self, trip_end from)
{
    planner *planner = self->planner;
    path *result = &planner->path;
    *result = (path){.points = result->points};
    result->points.count = 0;
    wn_spread(self, from);
    if (planner->starts.count == 0 || planner->out_of_memory)
        return true;
    bool complete = wn_add_goals(self, false);
    if (!complete) {
        result->target = wn_aim_at_nearest(self);
        wn_add_goals(self, false);
    }
    if (planner->out_of_memory)
        return false;
    find_route(self);
    if (!write_route(self))
        return false;
    wn_find_path_heights(planner);
    if (self->range > 0)
        wn_cut_at_range(self, self->target);
    measure_path(self);
    result->status = complete ? WEND_PATH_COMPLETE : WEND_PATH_PARTIAL;
    result->target = complete ? self->target : result->target;
    result->height = result->points.items[0].height;
    return true;
}

wend_status wn_plan_journey(planner *planner, const travel_rules *rules, const journey *wanted)
{
    if (!has_links(rules) && !has_areas(rules) && wanted->target_count == 1 && wanted->range == 0)
        return wn_plan_path(planner, wanted->from, wanted->targets[0]);
    voyage *self = begin_voyage(planner, rules, wanted);
    if (self && (plan_plainly(self, wanted->from) || plan_fully(self, wanted->from)) &&
        !planner->out_of_memory)
        return WEND_OK;
    planner->path.points.count = 0;
    return planner->out_of_memory ? WEND_ERROR_MEMORY : WEND_ERROR_INTERNAL;
}

bool wn_journey_is_possible(planner *planner, const travel_rules *rules, const journey *wanted)
{
    if (wn_plan_reaches(planner, wanted->from, wanted->targets[0]))
        return true;
    if (!has_links(rules) && wanted->target_count == 1 && wanted->range == 0)
        return false;
    voyage *self = begin_voyage(planner, rules, wanted);
    if (!self)
        return false;
    wn_spread(self, wanted->from);
    return planner->starts.count > 0 && wn_add_goals(self, true);
}

void wn_locate_reach(planner *planner, const travel_rules *rules, trip_end from)
{
    voyage *self = has_links(rules) ? begin_voyage(planner, rules, &(journey){.from = from}) : NULL;
    if (self)
        wn_spread(self, from);
    else
        wn_locate_or_move(planner, from, &planner->starts);
}
