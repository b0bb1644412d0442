// Brings the mesh of a 3D level up to date with its surface, by repairing round each group of walls
// that changed.
#include "base/error.h"
#include "mesh/floor_window.h"
#include "mesh/framing.h"
#include "mesh/repair.h"
#include "mesh/stages.h"

// Each try has a wider margin.
#define FLOOR_TRIES 2

typedef struct wall_group {
    wall_news news;
    box bounds;
    double low, high;
} wall_group;

static void take_in(wall_group *group, const border *wall)
{
    group->bounds = box_join(group->bounds, box_of_segment(border_line(wall)));
    group->low = lesser(group->low, lesser(wall->from.up, wall->to.up));
    group->high = greater(group->high, greater(wall->from.up, wall->to.up));
}

// Moves the walls that are near the group to the end of their list, which then leaves them out.
static bool gather(wall_group *group, border_list *walls, double margin, double gap)
{
    uint32_t before = walls->count;
    for (uint32_t i = walls->count; i-- > 0;) {
        border wall = walls->items[i];
        if (!boxes_meet(box_grow(group->bounds, margin), box_of_segment(border_line(&wall))) ||
            lesser(wall.from.up, wall.to.up) > group->high + gap ||
            greater(wall.from.up, wall.to.up) < group->low - gap)
            continue;
        take_in(group, &wall);
        walls->items[i] = walls->items[--walls->count];
        walls->items[walls->count] = wall;
    }
    return walls->count < before;
}

static border_list end_of_list(const border_list *walls, uint32_t count)
{
    return count > walls->count
               ? (border_list){.items = walls->items + walls->count, .count = count - walls->count}
               : (border_list){0};
}

static wall_group next_group(const mesh *mesh, wall_news *left)
{
    wall_group group = {.bounds = box_empty(), .low = ENDLESS, .high = -ENDLESS};
    take_in(&group, left->gone.count > 0 ? &array_last(&left->gone) : &array_last(&left->come));
    const bake_rules *rules = &mesh->surface->rules;
    uint32_t gone = left->gone.count, come = left->come.count;
    for (bool grew = true; grew;) {
        grew = gather(&group, &left->gone, rules->cell, same_floor_gap(rules));
        grew |= gather(&group, &left->come, rules->cell, same_floor_gap(rules));
    }
    group.news = (wall_news){end_of_list(&left->gone, gone), end_of_list(&left->come, come), true};
    return group;
}

static wend_status repair_in(mesh *mesh, memory *memory, window *view, const wall_news *news,
                             double *credit)
{
    arena scratch;
    wn_arena_begin(&scratch, memory);
    cavity hole = {.bounds = view->bounds, .opens = news->gone.count > 0};
    wend_status status = marks_reset(memory, &mesh->marked, mesh->net.triangles.count)
                             ? wn_floor_window_find(view, &hole, &scratch.memory, mesh, news)
                             : WEND_ERROR_MEMORY;
    if (status == WEND_OK)
        status = wn_cavity_open(&hole, &scratch.memory, mesh, view);
    *credit -= cost_of_repair(view, &hole);
    if (status == WEND_OK && !wn_outline_is_plain(&hole.outline))
        status = WEND_ERROR_LIMIT;
    if (status == WEND_OK)
        status = wn_cavity_fill(&hole, &scratch.memory, mesh->tolerance.lattice);
    if (status == WEND_OK)
        status = status_of_allocation(wn_cavity_splice(&hole, &scratch.memory, mesh, memory));
    wn_arena_end(&scratch);
    return status;
}

static bool repair_group(mesh *mesh, memory *memory, const wall_group *group, double *credit)
{
    double margin = first_margin(&mesh->tolerance, group->bounds);
    wend_status status = WEND_ERROR_SHAPE;
    for (int tries = 0; status == WEND_ERROR_SHAPE && tries<FLOOR_TRIES && * credit> 0; tries++) {
        window view = {.bounds = frame_round(group->bounds, margin, mesh->tolerance.lattice),
                       .most = edges_for_credit(*credit)};
        if (!is_within_reach(&view))
            return false;
        status = repair_in(mesh, memory, &view, &group->news, credit);
        margin *= MARGIN_GROWTH;
    }
    return status == WEND_OK;
}

bool wn_mesh_repair_floors(mesh *mesh, memory *memory, wall_news news, uint64_t stamp)
{
    double credit = first_credit(mesh);
    bool ok = news.is_complete;
    mesh->stamp = stamp;
    if (!ok || news.gone.count + news.come.count == 0)
        return ok;
    while (ok && news.gone.count + news.come.count > 0) {
        wall_group group = next_group(mesh, &news);
        ok = repair_group(mesh, memory, &group, &credit);
    }
    if (!ok)
        return false;
    wn_mesh_find_bounds(mesh, mesh->surface->store);
    mesh->repaired = true;
    return wn_mesh_await_survey(mesh, memory);
}
