// What the search index says of the way to one goal.
#ifndef WEND_PATH_BEARINGS_H
#define WEND_PATH_BEARINGS_H

#include "mesh/landmarks.h"
#include "path/planner.h"

// What a bound gives up for the rounding of its two distances, and for that of walls.
#define ROUNDING_STEPS 2

// The range in which a goal's distance from each landmark lies.
typedef struct bearings {
    const landmarks *index;
    const mesh *mesh;
    int16_t least[MOST_LANDMARKS], most[MOST_LANDMARKS];
} bearings;

// Returns false if no vertex that the index knows is near the goal.
bool wn_take_bearings(bearings *self, const landmarks *index, const mesh *mesh, const place *goal);

// In this form, compilers do eight at once.
static inline int16_t more_steps(int16_t one, int16_t other)
{
    return (int16_t)(one > other ? one : other);
}

static inline int16_t fewer_steps(int16_t one, int16_t other)
{
    return (int16_t)(one < other ? one : other);
}

// NULL for a vertex that the index does not know.
static inline const int16_t *row_of_vertex(const bearings *self, uint32_t vertex)
{
    const landmarks *index = self->index;
    uint32_t row = index->stamp == self->mesh->stamp ? index->rows.items[vertex]
                                                     : wn_landmarks_find(index, self->mesh, vertex);
    return row == NONE ? NULL : &index->distances.items[(size_t)row * index->count];
}

// No way from a corner to the goal is shorter.
static inline double least_from_corner(const bearings *self, uint32_t vertex)
{
    const int16_t *row = row_of_vertex(self, vertex);
    if (!row)
        return 0;
    int16_t best = 0;
    for (uint32_t i = 0, count = self->index->count / LANDMARK_BLOCK * LANDMARK_BLOCK; i < count;
         i++) {
        int16_t behind = (int16_t)(self->least[i] - row[i]),
                beyond = (int16_t)(row[i] - self->most[i]);
        best = more_steps(best, more_steps(behind, beyond));
    }
    return (best - ROUNDING_STEPS) * self->index->step;
}

#endif
