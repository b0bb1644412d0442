// A map as a wend world.
#ifndef WEND_BENCH_WEND_GRID_H
#define WEND_BENCH_WEND_GRID_H

#include "map.h"
#include "meter.h"

#include <memory>
#include <wend/wend.h>

using WorldPointer = std::unique_ptr<wend_world, decltype(&wend_world_destroy)>;
using QueryPointer = std::unique_ptr<wend_query, decltype(&wend_query_destroy)>;

/// An empty world. It allocates through `meter` unless that is null.
WorldPointer create_world(wend_up up, Meter *meter);

/// The same, with the map added and its mesh prepared.
WorldPointer build_world(const Map &map, Meter *meter);

QueryPointer create_query(wend_world *world);

wend_world_info measure_world(wend_world *world);

#endif
