// What a pixel shows of a 3D level.
#include "view/view.h"

bool view_pick(const view *view, spot pixel, ray_hit *hit)
{
    const relief *level = &view->scenery.relief;
    return level->exists && cutaway_pick(level, &view->lens, view->cutaway.height, pixel, hit);
}

bool view_sees(const view *view, perch foot)
{
    const relief *level = &view->scenery.relief;
    foot.height += level->headroom / 4;
    return !level->exists || !cutaway_hides(level, &view->lens, view->cutaway.height, foot);
}

bool view_is_on_body(const view *view, const wend_agent_info *agent, spot pixel, double least)
{
    perch place = perch_of(view->world, agent->position);
    projected low = lens_project(&view->lens, place.at, place.height),
              high = lens_project(&view->lens, place.at,
                                  place.height + relief_stature(view->world, agent->id));
    spot foot = projected_pixel(low), head = projected_pixel(high), up = spot_toward(foot, head);
    double along = fmin(fmax(spot_dot(spot_minus(pixel, foot), up), 0), spot_distance(foot, head));
    return high.w > 0 && spot_distance(spot_along(foot, up, along), pixel) <
                             fmax(agent->radius * view->lens.zoom / low.w, least);
}
