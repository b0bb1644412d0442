// Times the libraries on one 3D level. Each time is the best of its rounds, and a figure is NaN
// where there was nothing to measure.
#ifndef WEND_BENCH_LEVEL_MEASURE_H
#define WEND_BENCH_LEVEL_MEASURE_H

#include "level.h"
#include "parts.h"
#include "planner.h"

#include <cmath>

/// wend's second radius. It is served by the same mesh, where Recast would need another bake.
constexpr float slim_radius = 0.4f;

struct BakeFigures {
    double millis = NAN;          ///< CPU time on one thread.
    double threaded_millis = NAN; ///< On the monotonic clock.
    double kept_kilobytes = NAN, peak_kilobytes = NAN;
};

struct LevelBakes {
    BakeFigures recast;
    BakeFigures wend_alike; ///< At Recast's cell size.
    BakeFigures wend;       ///< At its own.
};

/// One planner's results for one list of trips.
struct TripFigures {
    double micros = NAN; ///< CPU time for one query.
    std::vector<Answer> answers;
};

struct LevelPaths {
    TripFigures wend, wend_slim, detour, detour_heights;
};

/// The best time at each place, in milliseconds.
struct LevelEdits {
    std::vector<double> add, remove;
};

LevelBakes measure_bakes(const Level &level, const Settings &settings);

LevelPaths measure_paths(const Level &level, const std::vector<LevelTrip> &trips,
                         const Settings &settings);

LevelEdits measure_edits(const Level &level, const Settings &settings);

#endif
