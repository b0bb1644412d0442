// Where an agent that is added to a level starts.
#include "play/game.h"

#define FLAT_CANDIDATES 24
#define CANDIDATES 96

#define LOOKS_ROUND 8
#define ROOF_WEIGHT 0.03

// Roofs can be larger than the floors that they cover. So a place counts by how much of the level
// stands round it.
static double weight_of(const relief *level, perch place)
{
    if (!level->exists)
        return 1;
    place.height += level->headroom;
    int walls = 0;
    for (int i = 0; i < LOOKS_ROUND; i++) {
        ray_hit hit;
        ray look = {place, {spot_at_angle(FULL_TURN * i / LOOKS_ROUND), 0.3}, false};
        walls += relief_cast(level, look, &hit);
    }
    return ROOF_WEIGHT + pow((double)walls / LOOKS_ROUND, 2);
}

// From 0 to 1. It is best to be central, and in a 3D level also low and in sight.
static double flaw_of(const view *seen, perch place)
{
    const scenery *all = &seen->scenery;
    double off_centre = spot_distance(place.at, area_centre(all->bounds)) /
                        spot_distance(all->bounds.low, all->bounds.high);
    if (!all->relief.exists)
        return off_centre;
    double high =
        (place.height - all->lowest) / (all->highest - all->lowest + all->relief.headroom);
    return (off_centre + high + 2 * !view_sees(seen, place)) / 4;
}

bool start_find(const game *game, const wend_path_options *options, wend_vec *start)
{
    const view *seen = &game->view;
    int count = seen->scenery.relief.exists ? CANDIDATES : FLAT_CANDIDATES;
    wend_place places[CANDIDATES];
    double weights[CANDIDATES];
    for (int i = 0; i < count; i++) {
        if (!wend_random_point(game->query, (uint64_t)i, options, &places[i]))
            return false;
        weights[i] = weight_of(&seen->scenery.relief, perch_of(seen->world, places[i].position));
    }
    double best = -INFINITY;
    for (int i = 0; i < count; i++) {
        double score = -ROOF_WEIGHT * flaw_of(seen, perch_of(seen->world, places[i].position));
        for (int k = 0; k < count; k++)
            score += weights[k] * wend_is_reachable(game->query, places[i].position,
                                                    places[k].position, options);
        if (score > best) {
            best = score;
            *start = places[i].position;
        }
    }
    return true;
}
