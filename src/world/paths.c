#include "world/checks.h"
#include "world/world.h"

// The size that wend_path_options was first released with.
#define FIRST_OPTIONS_SIZE offsetof(wend_path_options, costs)

typedef struct request {
    travel_rules rules;
    trip_end from;
    wend_location to_location;
    double range;
} request;

bool wn_read_path_options(error *failure, const wend_path_options *given,
                          wend_path_options *options)
{
    *options = (wend_path_options)WEND_PATH_DEFAULTS;
    if (!given)
        return true;
    if (!wn_check_grown_options(failure, given, FIRST_OPTIONS_SIZE, sizeof *given,
                                "wend_path_options"))
        return false;
    memcpy(options, given, given->size);
    return wn_check_length(failure, options->radius, "radius") &&
           wn_check_reach(failure, options->range, "range") &&
           wn_check_costs(failure, options->costs, options->cost_count);
}

static trip_end read_end(const wend_world *world, const request *asked, wend_vec point,
                         wend_location location)
{
    return (trip_end){wn_settle(&asked->rules, to_inner(world, point)),
                      wn_side_of_location(location)};
}

// Also readies the query's planner.
static bool read_request(wend_query *query, wend_vec from, const wend_path_options *given,
                         request *result)
{
    if (!query)
        return false;
    wend_world *world = query->world;
    error *failure = &query->error;
    error_clear(failure);
    wend_path_options options;
    if (!wn_read_path_options(failure, given, &options) ||
        !wn_check_point(failure, from, "the start"))
        return false;
    const profile *walker = wn_world_named_profile(world, options.profile, failure);
    if (!walker)
        return false;
    wn_planner_begin(&query->planner, &walker->mesh, options.radius);
    result->rules = (travel_rules){.store = &world->store,
                                   .areas = &world->areas,
                                   .surface = walker->mesh.surface,
                                   .links = &world->links,
                                   .revision = world->revision,
                                   .headroom = walker->height,
                                   .costs = options.costs,
                                   .cost_count = (uint32_t)options.cost_count,
                                   .link_layers = options.link_layers};
    result->from = read_end(world, result, from, options.from_location);
    result->to_location = options.to_location;
    result->range = options.range;
    return true;
}

// Fills `query->targets`.
static bool read_targets(wend_query *query, const request *asked, const wend_vec *targets,
                         int32_t count)
{
    error *failure = &query->error;
    if (!wn_check_range(failure, count, 1, WEND_MAX_TARGETS, "the number of targets") ||
        !wn_check_given(failure, targets, "the array of targets"))
        return false;
    if (!array_resize(&query->memory, &query->targets, (uint32_t)count))
        return wn_report(failure, WEND_ERROR_MEMORY) == WEND_OK;
    for (int32_t i = 0; i < count; i++) {
        if (!wn_check_point(failure, targets[i], count == 1 ? "the target" : "a target"))
            return false;
        query->targets.items[i] = read_end(query->world, asked, targets[i], asked->to_location);
    }
    return true;
}

static bool same_floats(wend_vec a, wend_vec b)
{
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

// Points that round to the same floats become one, and the length is that of what is left.
static bool export_path(wend_query *query)
{
    const path *found = &query->planner.path;
    if (!array_reserve(&query->memory, &query->points, found->points.count) ||
        !array_reserve(&query->memory, &query->details, found->points.count))
        return false;
    double length = 0;
    for (uint32_t i = 0; i < found->points.count; i++) {
        const path_point *at = &found->points.items[i];
        wend_vec point = near_to_outer(query->world, (vec3){at->point, at->height});
        if (i > 0 && !at[-1].link) {
            wend_vec last = array_last(&query->points);
            if (same_floats(last, point)) {
                if (at->link)
                    array_last(&query->details) = i;
                continue;
            }
            length += vec2_distance(to_inner(query->world, last).plan,
                                    to_inner(query->world, point).plan);
        }
        array_append(&query->points, point);
        array_append(&query->details, i);
    }
    query->path = (wend_path){.status = (int32_t)found->status,
                              .count = (int32_t)query->points.count,
                              .points = query->points.items,
                              .length = length,
                              .cost = found->cost == found->length ? length : found->cost,
                              .target = query->points.count > 0 ? (int32_t)found->target : -1};
    return true;
}

const wend_path *wend_find_path_to_nearest(wend_query *query, wend_vec from,
                                           const wend_vec *targets, int32_t count,
                                           const wend_path_options *options)
{
    request asked;
    if (!read_request(query, from, options, &asked) || !read_targets(query, &asked, targets, count))
        return NULL;
    query->points.count = query->details.count = 0;
    query->path = (wend_path){0};
    journey wanted = {asked.from, query->targets.items, query->targets.count, asked.range};
    wend_status status = wn_plan_journey(&query->planner, &asked.rules, &wanted);
    if (status == WEND_OK)
        status = status_of_allocation(wn_drape_path(&query->planner) && export_path(query));
    return wn_report(&query->error, status) == WEND_OK ? &query->path : NULL;
}

const wend_path *wend_find_path(wend_query *query, wend_vec from, wend_vec to,
                                const wend_path_options *options)
{
    return wend_find_path_to_nearest(query, from, &to, 1, options);
}

int32_t wend_path_points(wend_query *query, wend_path_point *points, int32_t capacity,
                         size_t stride)
{
    results array = {points, capacity, stride};
    if (!query)
        return 0;
    error_clear(&query->error);
    if (!wn_check_results(&query->error, array, sizeof *points))
        return 0;
    const path_point_list *found = &query->planner.path.points;
    for (uint32_t i = 0; i < query->points.count; i++) {
        bool is_last = i + 1 == query->points.count;
        const path_point *detail =
            is_last ? &array_last(found) : &found->items[query->details.items[i]];
        wend_path_point point = {query->points.items[i],
                                 detail->flags | (i == 0 ? WEND_POINT_START : 0), detail->link,
                                 wn_location_of(detail->side)};
        wn_put_result(array, i, &point, sizeof point);
    }
    return (int32_t)query->points.count;
}

static bool answer(wend_query *query, bool found)
{
    if (query->planner.out_of_memory)
        wn_report(&query->error, WEND_ERROR_MEMORY);
    return found && !query->planner.out_of_memory;
}

bool wend_is_reachable(wend_query *query, wend_vec from, wend_vec to,
                       const wend_path_options *options)
{
    request asked;
    if (!read_request(query, from, options, &asked) ||
        !wn_check_point(&query->error, to, "the target"))
        return false;
    trip_end target = read_end(query->world, &asked, to, asked.to_location);
    journey wanted = {asked.from, &target, 1, asked.range};
    return answer(query, wn_journey_is_possible(&query->planner, &asked.rules, &wanted));
}

static bool answer_place(wend_query *query, bool found, const trip_end *end, wend_place *result)
{
    if (!wn_check_given(&query->error, result, "the place for the result") || !answer(query, found))
        return false;
    *result = (wend_place){to_outer(query->world, end->point), 0, wn_location_of(end->side)};
    return true;
}

bool wend_nearest_point(wend_query *query, wend_vec point, const wend_path_options *options,
                        wend_place *result)
{
    request asked;
    trip_end found;
    return read_request(query, point, options, &asked) &&
           answer_place(query, wn_plan_nearest(&query->planner, asked.from.point, &found), &found,
                        result);
}

bool wend_random_point(wend_query *query, uint64_t seed, const wend_path_options *options,
                       wend_place *result)
{
    const wend_vec origin = {0, 0, 0};
    request asked;
    trip_end found;
    return read_request(query, origin, options, &asked) &&
           answer_place(query, wn_plan_random(&query->planner, seed, true, ENDLESS, &found), &found,
                        result);
}

bool wend_random_reachable_point(wend_query *query, uint64_t seed, wend_vec from, float range,
                                 const wend_path_options *options, wend_place *result)
{
    request asked;
    trip_end found;
    if (!read_request(query, from, options, &asked) ||
        !wn_check_reach(&query->error, range, "range"))
        return false;
    wn_locate_reach(&query->planner, &asked.rules, asked.from);
    return answer_place(query, wn_plan_random(&query->planner, seed, false, range, &found), &found,
                        result);
}
