#include "view/cutaway.h"

// Passing under a lintel or behind a pillar takes less than the first, and does not move the cut.
// It goes away only after the second, so that it does not come and go in a town.
#define PATIENCE_SECONDS 0.4
#define LINGER_SECONDS 1.5

// As shares of the headroom.
#define UNDER_CEILING 0.05
#define LEAST_OVER_FLOOR 0.85
#define MOST_OVER_FLOOR 2.0
#define STEP 0.5

#define MOST_STEPS 40

// From where the line of sight to a point comes down past the cut. It gets there at `along` 1.
static ray sight_line(const relief *level, const lens *lens, double cut, perch point)
{
    perch from = {point.at, fmin(cut, level->whole.top + level->headroom)};
    if (!lens->in_3d)
        return (ray){from, perch_minus(point, from), false};
    perch eye = {lens->eye, lens->eye_height};
    from = perch_mix(eye, point, fmax((eye.height - cut) / (eye.height - point.height), 0));
    return (ray){from, perch_minus(point, from), false};
}

bool cutaway_hides(const relief *level, const lens *lens, double cut, perch point)
{
    ray_hit hit;
    return point.height >= cut ||
           (relief_cast(level, sight_line(level, lens, cut, point), &hit) && hit.along < 1);
}

bool cutaway_pick(const relief *level, const lens *lens, double cut, spot pixel, ray_hit *hit)
{
    perch point = lens_through(lens, pixel), eye = {lens->eye, lens->eye_height};
    double depth = fmin(fmin(level->whole.bottom, cut), point.height) - level->headroom;
    point = lens->in_3d ? perch_mix(eye, point, (eye.height - depth) / (eye.height - point.height))
                        : (perch){point.at, depth};
    return relief_cast(level, sight_line(level, lens, cut, point), hit);
}

// A floor with no underside is a ceiling too.
static double ceiling_over(const relief *level, perch place)
{
    ray_hit hit;
    ray up = {{place.at, place.height + LEAST_OVER_FLOOR * level->headroom}, {{0, 0}, 1}, true};
    return relief_cast(level, up, &hit) ? hit.point.height : INFINITY;
}

// Behind a crate in the open, a cut would take much away and show no more of the agent.
static double height_for(const relief *level, const lens *lens, perch place, bool is_cut)
{
    perch chest = {place.at, place.height + level->headroom / 2};
    if (!cutaway_hides(level, lens, INFINITY, chest))
        return INFINITY;
    double ceiling = ceiling_over(level, place);
    double cut = fmin(ceiling - UNDER_CEILING * level->headroom,
                      place.height + MOST_OVER_FLOOR * level->headroom);
    return is_cut || isfinite(ceiling) || !cutaway_hides(level, lens, cut, chest) ? cut : INFINITY;
}

void cutaway_follow(cutaway *cutaway, const relief *level, const lens *lens, perch place,
                    double seconds)
{
    if (!cutaway->follows || !level->exists) {
        cutaway->wanted_seconds = 0;
        return;
    }
    double now = cutaway->height, wanted = height_for(level, lens, place, isfinite(now));
    bool is_overtaken = now < place.height + LEAST_OVER_FLOOR * level->headroom / 2;
    bool serves = now == wanted || (now < wanted + UNDER_CEILING * level->headroom &&
                                    now > wanted - STEP * level->headroom && !is_overtaken);
    cutaway->wanted_seconds = serves ? 0 : cutaway->wanted_seconds + seconds;
    if (!is_overtaken &&
        cutaway->wanted_seconds < (isinf(wanted) ? LINGER_SECONDS : PATIENCE_SECONDS))
        return;
    cutaway->height = wanted;
    cutaway->wanted_seconds = 0;
}

void cutaway_step(cutaway *cutaway, const scenery *scenery, int direction)
{
    double headroom = scenery->relief.headroom;
    double least = scenery->lowest + STEP * headroom,
           most = fmin(scenery->highest + 2 * headroom, scenery->relief.whole.top);
    double step = fmax(STEP * headroom, (most - least) / MOST_STEPS);
    double next = fmin(cutaway->height, most) + direction * step;
    *cutaway = (struct cutaway){.height = next >= most ? INFINITY : fmax(next, least)};
}
