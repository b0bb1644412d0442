// What the benchmark asks of each library on a 3D level.
#ifndef WEND_BENCH_LEVEL_PLANNER_H
#define WEND_BENCH_LEVEL_PLANNER_H

#include "level.h"
#include "planner.h"

class dtNavMesh;

/// One way to search one baked level. Failures are thrown as std::runtime_error.
class LevelPlanner
{
  public:
    virtual ~LevelPlanner() = default;

    /// Locates both ends, searches, and makes the polyline.
    virtual void find_path(const LevelTrip &trip) = 0;

    /// Judges the last path, outside the timing. Its length is on the ground plane.
    virtual Answer answer() const = 0;
};

/// `world` must outlive the planner.
std::unique_ptr<LevelPlanner> make_wend_level_planner(wend_world *world, float radius);

/// What Detour's polyline has: its corners alone, or also each edge that it crosses, at the height
/// of the detail mesh.
enum class DetourPoints {
    corners,
    heights
};

/// `navmesh` must outlive the planner.
std::unique_ptr<LevelPlanner> make_detour_level_planner(const dtNavMesh &navmesh,
                                                        DetourPoints points);

#endif
