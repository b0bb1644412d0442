// Puts a path on the floors of a 3D level. Its ends, and those of its links, are there already.
#include "bake/drape.h"
#include "path/planner.h"

static bool is_fixed(const path_point_list *points, uint32_t index)
{
    const path_point *at = &points->items[index];
    return index == 0 || index + 1 == points->count || at->link || at[-1].link;
}

// A point's path runs along the very edges of floors, so it is followed a little to their side.
static vec3 beside(const planner *planner, const path_point *at)
{
    return (vec3){planner->radius > 0 ? at->point : step_aside(planner->mesh, at->point, at->side),
                  at->height};
}

void wn_find_path_heights(planner *planner)
{
    const path_point_list *points = &planner->path.points;
    for (uint32_t i = 0; planner->mesh->surface && i < points->count; i++) {
        path_point *at = &points->items[i];
        if (!is_fixed(points, i))
            at->height = wn_follow(planner->mesh->surface, beside(planner, at - 1),
                                   beside(planner, at).plan);
    }
}

typedef struct leg_draper {
    planner *planner;
    segment line;
} leg_draper;

static bool add_bend(void *context, double share, vec3 point)
{
    const leg_draper *self = context;
    return planner_push(self->planner, &self->planner->draft,
                        (path_point){.point = vec2_mix(self->line.a, self->line.b, share),
                                     .flags = WEND_POINT_SLOPE,
                                     .height = wn_stand(self->planner->mesh->surface, point)});
}

bool wn_drape_path(planner *planner)
{
    const surface *floors = planner->mesh->surface;
    path_point_list given = planner->path.points;
    if (!floors)
        return true;
    planner->draft.count = 0;
    vec3 from = {{0, 0}, 0};
    for (uint32_t i = 0; i < given.count && !planner->out_of_memory; i++) {
        path_point *at = &given.items[i];
        vec3 to = beside(planner, at);
        if (i > 0 && !at[-1].link) {
            leg_draper leg = {planner, {at[-1].point, at->point}};
            double up = wn_drape(floors, from, to.plan, add_bend, &leg);
            to.up = is_fixed(&given, i) ? to.up : up;
        }
        at->height = to.up = wn_stand(floors, to);
        planner_push(planner, &planner->draft, *at);
        from = to;
    }
    planner->path.points = planner->draft;
    planner->draft = given;
    return !planner->out_of_memory;
}
