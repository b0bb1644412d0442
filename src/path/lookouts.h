// The stages of making the sightlines of a mesh.
#ifndef WEND_PATH_LOOKOUTS_H
#define WEND_PATH_LOOKOUTS_H

#include "mesh/sightlines.h"

typedef ARRAY(prospect) prospect_list;

// lookouts.c: the whole of it. It leaves `result` empty if that would take more than `max_bytes`,
// and returns false when memory runs out. The mesh has been surveyed.
bool wn_chart_sightlines(sightlines *result, memory *memory, const mesh *mesh, uint64_t max_bytes);

// prospects.c

// For each edge, what lies beyond it: everything, unless it is the only way between its two sides.
bool wn_find_prospects_of_edges(prospect_list *result, memory *memory, const mesh *mesh);

// Sets each line's `onward`, and shrinks its prospect to what it leads to. For each line, `views`
// holds what its own perch sees by turning more sharply.
bool wn_narrow_prospects(sightlines *all, memory *memory, const mesh *mesh,
                         const prospect_list *views);

// berths.c: sets each line's `berth`.
bool wn_find_berths(sightlines *all, memory *memory, const mesh *mesh);

#endif
