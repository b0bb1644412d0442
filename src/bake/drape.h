// Lays a straight line on the floor.
#ifndef WEND_BAKE_DRAPE_H
#define WEND_BAKE_DRAPE_H

#include "bake/heights.h"

// Takes the next point where the line bends, and its share of the way. Returns false to stop.
typedef bool bend_visitor(void *context, double share, vec3 point);

// Visits the points between the ends that keep a polyline within DRAPE_METRES of the floor, or
// beside a step within that step. Returns the height at `to`, as wn_follow does.
double wn_drape(const surface *self, vec3 from, vec2 to, bend_visitor *visit, void *context);

#endif
