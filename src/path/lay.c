// Puts a path on the floors of a 3D level. Its ends, and those of its links, are there already.
#include "bake/drape.h"
#include "path/planner.h"

static bool is_fixed(const path_point_list *points, uint32_t index)
{
    const path_point *at = &points->items[index];
    return index == 0 || index + 1 == points->count || at->link || at[-1].link;
}

void wn_find_path_heights(planner *planner)
{
    const path_point_list *points = &planner->path.points;
    for (uint32_t i = 0; planner->mesh->surface && i < points->count; i++) {
        path_point *at = &points->items[i];
        if (!is_fixed(points, i))
            at->height = wn_follow(planner->mesh->surface, place_of_point(at - 1), at->point);
    }
}

static bool add_bend(void *context, vec3 point)
{
    planner *planner = context;
    return planner_push(planner, &planner->draft,
                        (path_point){.point = point.plan,
                                     .flags = WEND_POINT_SLOPE,
                                     .height = wn_stand(planner->mesh->surface, point)});
}

bool wn_drape_path(planner *planner)
{
    const surface *floors = planner->mesh->surface;
    path_point_list given = planner->path.points;
    if (!floors)
        return true;
    planner->draft.count = 0;
    for (uint32_t i = 0; i < given.count && !planner->out_of_memory; i++) {
        path_point at = given.items[i];
        if (i > 0 && !given.items[i - 1].link) {
            vec3 from = place_of_point(&array_last(&planner->draft));
            double up = wn_drape(floors, from, at.point, add_bend, planner);
            at.height = is_fixed(&given, i) ? at.height : up;
        }
        at.height = wn_stand(floors, place_of_point(&at));
        planner_push(planner, &planner->draft, at);
    }
    planner->path.points = planner->draft;
    planner->draft = given;
    return !planner->out_of_memory;
}
