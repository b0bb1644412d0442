#include "path/planner.h"

#include "path/band.h"
#include "path/locate.h"
#include "path/search.h"
#include "path/strip.h"

// In lattice steps: a smaller disc is a point.
#define LEAST_RADIUS 4

void wn_planner_begin(planner *planner, const mesh *mesh, double radius)
{
    planner->mesh = mesh;
    planner->radius = radius < LEAST_RADIUS * mesh->tolerance.lattice ? 0 : radius;
    planner->width = width_needed(planner->radius);
    planner->out_of_memory = false;
    if (planner->is_forgetful)
        planner->surveyed = !mesh->repaired;
    else if (!planner->is_told)
        planner->surveyed = wn_reach_uses_survey(&planner->reach, planner->memory, mesh);
}

void wn_planner_free(planner *planner)
{
    memory *from = planner->memory;
    wn_reach_free(&planner->reach, from);
    wn_voyage_free(planner->voyage, from);
    planner->voyage = NULL;
    array_free(from, &planner->flooded.stamps);
    array_free(from, &planner->faces);
    array_free(from, &planner->walls);
    array_free(from, &planner->waiting);
    array_free(from, &planner->tried.stamps);
    array_free(from, &planner->untried);
    array_free(from, &planner->neighbours);
    array_free(from, &planner->ranked);
    array_free(from, &planner->starts);
    array_free(from, &planner->goals);
    array_free(from, &planner->probes);
    array_free(from, &planner->turns);
    array_free(from, &planner->cones);
    array_free(from, &planner->later);
    array_free(from, &planner->opened);
    array_free(from, &planner->records);
    array_free(from, &planner->open);
    array_free(from, &planner->bends);
    array_free(from, &planner->pegs);
    array_free(from, &planner->legs);
    array_free(from, &planner->doorways);
    array_free(from, &planner->band);
    array_free(from, &planner->areas);
    array_free(from, &planner->draft);
    array_free(from, &planner->path.points);
}

bool wn_faces_joined(planner *planner, uint32_t from, uint32_t to)
{
    const mesh *mesh = planner->mesh;
    if (planner->surveyed)
        return mesh_region(mesh, from, planner->width) == mesh_region(mesh, to, planner->width);
    bool joined;
    return planner_got(planner, wn_reach_joins(&planner->reach, planner->memory, mesh,
                                               planner->width, from, to, &joined)) &&
           joined;
}

static bool locate_goals(planner *planner, trip_end to)
{
    wn_locate_in_reach(planner, to, &planner->starts, &planner->goals);
    return planner->goals.count > 0;
}

static path_point end_point(const planner *planner, const place *end, uint32_t flags)
{
    return (path_point){.point = end->point, .side = wn_end_of(planner, end).side, .flags = flags};
}

static void trace_point_path(planner *planner)
{
    for (uint32_t i = 1; i + 1 < planner->bends.count; i++) {
        const bend *at = &planner->bends.items[i];
        vec2 outward =
            vec2_sub(vec2_toward(at[-1].point, at->point), vec2_toward(at->point, at[1].point));
        planner_push(planner, &planner->draft,
                     (path_point){.point = at->point, .side = outward, .flags = WEND_POINT_CORNER});
    }
}

static bool is_on_the_way(vec2 from, vec2 point, vec2 to, double tolerated)
{
    vec2 along = vec2_sub(to, from);
    return square(vec2_cross(along, vec2_sub(point, from))) <=
               square(tolerated) * vec2_dot(along, along) &&
           segment_distance_squared((segment){from, to}, point) <= square(tolerated);
}

// Drops the points where the polyline turns only because walls were rounded, and measures it.
static double straighten(path_point_list *points, double tolerated)
{
    path_point *items = points->items;
    uint32_t kept = 1;
    double length = 0;
    for (uint32_t i = 1; i < points->count; i++) {
        vec2 last = items[kept - 1].point;
        if (i + 1 < points->count &&
            is_on_the_way(last, items[i].point, items[i + 1].point, tolerated))
            continue;
        length += vec2_distance(last, items[i].point);
        items[kept++] = items[i];
    }
    points->count = kept;
    return length;
}

// Should rounding ever pinch the band, it is pulled again with all the slack that a body allows.
static bool pull_band(planner *planner, const place *start, const place *goal, double *radius)
{
    double clearance = lesser(start->clearance, goal->clearance);
    double least = last_resort_radius(&planner->mesh->tolerance, start->point, planner->radius);
    if (wn_pull_band(planner, clearance, radius) ||
        wn_pull_band(planner, lesser(clearance, least), radius))
        return true;
    // Round a thin newel, a corner of the next turn can seem to pinch it.
    return planner->mesh->surface && planner->waiting.count == 0 && !planner->out_of_memory;
}

// Leaves the polyline in `planner->draft`, with every bend.
static bool draft_path(planner *planner, const place *start, const place *goal)
{
    // Charging for arcs can in principle hide the only route, which the plain search cannot.
    if (!wn_search(planner, start, goal, planner->radius, false) &&
        !wn_search(planner, start, goal, 0, true))
        return false;
    planner->draft.count = 0;
    planner_push(planner, &planner->draft, end_point(planner, start, WEND_POINT_START));
    double radius;
    if (planner->radius == 0)
        trace_point_path(planner);
    else if (pull_band(planner, start, goal, &radius))
        wn_trace_band(planner, radius);
    else
        return false;
    planner_push(planner, &planner->draft, end_point(planner, goal, WEND_POINT_END));
    return !planner->out_of_memory;
}

bool wn_draft_path(planner *planner, const place *start, const place *goal)
{
    if (!draft_path(planner, start, goal))
        return false;
    straighten(&planner->draft, 2 * planner->mesh->tolerance.lattice);
    return true;
}

static bool keep_if_shorter(planner *planner, const place *start, const place *goal)
{
    if (!wn_faces_joined(planner, start->face, goal->face))
        return true;
    if (!draft_path(planner, start, goal))
        return false;
    path *best = &planner->path;
    double length = straighten(&planner->draft, 2 * planner->mesh->tolerance.lattice);
    if (best->points.count > 0 && length >= best->length)
        return true;
    best->points.count = 0;
    if (!planner_got(planner, array_extend(planner->memory, &best->points, planner->draft.items,
                                           planner->draft.count)))
        return false;
    best->length = best->cost = length;
    best->height = start->up;
    for (uint32_t i = 0; i < best->points.count; i++)
        best->points.items[i].height = i + 1 < best->points.count ? start->up : goal->up;
    return true;
}

static wend_path_status choose_goals(planner *planner, trip_end to)
{
    if (locate_goals(planner, to))
        return WEND_PATH_COMPLETE;
    trip_end nearest = {0};
    if (!wn_nearest_fit(planner, on_its_side(planner, to), &planner->starts, &nearest.point) ||
        !locate_goals(planner, nearest))
        planner_push(planner, &planner->goals, planner->starts.items[0]);
    return WEND_PATH_PARTIAL;
}

wend_status wn_plan_path(planner *planner, trip_end from, trip_end to)
{
    path *result = &planner->path;
    *result = (path){.points = result->points};
    result->points.count = 0;
    wn_locate_or_move(planner, from, &planner->starts);
    bool ok = true;
    if (planner->starts.count > 0) {
        result->status = choose_goals(planner, to);
        for (uint32_t i = 0; ok && i < planner->starts.count * planner->goals.count; i++)
            ok = keep_if_shorter(planner, &planner->starts.items[i / planner->goals.count],
                                 &planner->goals.items[i % planner->goals.count]);
        ok &= result->points.count > 0;
    }
    if (ok && !planner->out_of_memory)
        return WEND_OK;
    result->points.count = 0;
    return planner->out_of_memory ? WEND_ERROR_MEMORY : WEND_ERROR_INTERNAL;
}

bool wn_plan_reaches(planner *planner, trip_end from, trip_end to)
{
    wn_locate_or_move(planner, from, &planner->starts);
    return locate_goals(planner, to);
}

bool wn_plan_nearest(planner *planner, vec3 point, trip_end *found)
{
    wn_locate_or_move(planner, (trip_end){.point = point}, &planner->starts);
    if (planner->starts.count > 0)
        *found = wn_exact_end_of(planner, &planner->starts.items[0]);
    return planner->starts.count > 0;
}
