// Makes the search index of a mesh, in two stages. Both return false when memory runs out.
#ifndef WEND_PATH_CHART_H
#define WEND_PATH_CHART_H

#include "mesh/landmarks.h"

// Fills in all but the count and the distances, so that its size is known for any count.
bool wn_chart_stations(landmarks *result, memory *memory, const mesh *mesh);

bool wn_chart_distances(landmarks *result, memory *memory, const mesh *mesh);

#endif
