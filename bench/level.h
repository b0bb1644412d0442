// The 3D levels that the benchmark runs on, and the walker that they are baked for. Up is y.
#ifndef WEND_BENCH_LEVEL_H
#define WEND_BENCH_LEVEL_H

#include <string>
#include <vector>
#include <wend/types.h>

// These are the Recast demo's.
constexpr float walker_height = 2, walker_radius = 0.6f, walker_climb = 0.9f;
constexpr float walker_slope_degrees = 45;
constexpr float recast_cell_size = 0.3f;

/// Triangles in memory, which is what both libraries bake from.
struct Level {
    std::string name;
    std::string path;              ///< Empty for a generated level.
    std::vector<wend_vec> corners; ///< Three a triangle.

    int triangle_count() const
    {
        return static_cast<int>(corners.size() / 3);
    }
};

struct LevelTrip {
    wend_vec from, to;
};

struct LevelTrips {
    std::vector<LevelTrip> reachable, unreachable;
};

inline wend_vec2 on_ground_plane(wend_vec point)
{
    return {point.x, point.z};
}

/// Reads an OBJ, glTF or GLB file. Throws std::runtime_error if it cannot.
Level read_level(const std::string &path);

/// Floors of rooms, joined by stairs and ramps, under a roof that none leads to. It is the same on
/// every run.
Level generate_level();

/// The trips of NAME.queries beside the level's file, or seeded ones if there is none.
LevelTrips trips_for(const Level &level);

#endif
