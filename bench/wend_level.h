// A 3D level as a wend world.
#ifndef WEND_BENCH_WEND_LEVEL_H
#define WEND_BENCH_WEND_LEVEL_H

#include "level.h"
#include "wend_grid.h"

/// An empty world, with its bake's options set and its threads started. `meter` may be null, and
/// must be with more than one thread.
WorldPointer create_level_world(float cell_size, int threads, Meter *meter);

/// From the level's triangles to a mesh that is ready to be searched.
void bake(wend_world *world, const Level &level);

/// Both of those, at wend's own cell size.
WorldPointer bake_world(const Level &level);

wend_path_options disc_of(float radius);

/// Throws std::runtime_error if the search fails. The path lasts until the query's next search.
const wend_path &find_path(wend_query *query, const LevelTrip &trip, const wend_path_options &disc);

#endif
