// What the search index says of the way to one goal.
#ifndef WEND_PATH_BEARINGS_H
#define WEND_PATH_BEARINGS_H

#include "mesh/landmarks.h"
#include "path/planner.h"

// The range in which a goal's distance from each landmark lies.
typedef struct bearings {
    const landmarks *index;
    const mesh *mesh;
    int16_t least[MOST_LANDMARKS], most[MOST_LANDMARKS];
} bearings;

// Returns false if no vertex that the index knows is near the goal.
bool wn_take_bearings(bearings *self, const landmarks *index, const mesh *mesh, const place *goal);

// No way from a corner to the goal is shorter.
double wn_least_from_corner(const bearings *self, uint32_t vertex);

#endif
