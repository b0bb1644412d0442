#include "level_planner.h"
#include "polyline.h"
#include "recast_level.h"

#include <DetourNavMeshQuery.h>

namespace
{

// How far Detour looks for the polygon under each end. More than it needs would slow it down.
constexpr float search_extents[3] = {1, 1, 1};

// A node for each polygon is enough. Each search clears the pool, so more would slow it down.
int nodes_for(const dtNavMesh &navmesh)
{
    return std::clamp(only_tile(navmesh).header->polyCount, 2048, 65535);
}

class DetourLevelPlanner final : public LevelPlanner
{
  public:
    DetourLevelPlanner(const dtNavMesh &navmesh, DetourPoints kind)
        : follows_ground(kind == DetourPoints::heights), most_nodes(nodes_for(navmesh)),
          corridor(static_cast<size_t>(most_nodes)), entered(2 * corridor.size()),
          points(3 * entered.size())
    {
        require(dtStatusSucceed(search.init(&navmesh, most_nodes)), "dtNavMeshQuery::init");
    }

    void find_path(const LevelTrip &trip) override
    {
        const float from[3] = {trip.from.x, trip.from.y, trip.from.z};
        const float to[3] = {trip.to.x, trip.to.y, trip.to.z};
        float start[3], end[3];
        dtPolyRef start_polygon = 0, end_polygon = 0;
        search.findNearestPoly(from, search_extents, &filter, &start_polygon, start);
        search.findNearestPoly(to, search_extents, &filter, &end_polygon, end);

        point_count = 0;
        reached = false;
        if (!start_polygon || !end_polygon)
            return;
        int corridor_length = 0;
        search.findPath(start_polygon, end_polygon, start, end, &filter, corridor.data(),
                        &corridor_length, most_nodes);
        if (corridor_length == 0)
            return;
        const dtPolyRef last_polygon = corridor[static_cast<size_t>(corridor_length - 1)];
        reached = last_polygon == end_polygon;
        search.findStraightPath(start, end, corridor.data(), corridor_length, points.data(),
                                nullptr, follows_ground ? entered.data() : nullptr, &point_count,
                                static_cast<int>(entered.size()),
                                follows_ground ? DT_STRAIGHTPATH_ALL_CROSSINGS : 0);
        if (follows_ground)
            set_heights(last_polygon);
    }

    Answer answer() const override
    {
        Polyline line;
        for (size_t i = 0; i < static_cast<size_t>(point_count); i++)
            line.push_back({points[3 * i], points[3 * i + 2]});
        return {reached, length_of(line)};
    }

  private:
    // The end enters no polygon. A point that rounding puts outside its own keeps its edge's
    // height.
    void set_heights(dtPolyRef last_polygon)
    {
        for (size_t i = 0; i < static_cast<size_t>(point_count); i++) {
            float *point = &points[3 * i], height = 0;
            const dtPolyRef polygon = entered[i] ? entered[i] : last_polygon;
            if (dtStatusSucceed(search.getPolyHeight(polygon, point, &height)))
                point[1] = height;
        }
    }

    bool follows_ground;
    int most_nodes;
    dtNavMeshQuery search;
    dtQueryFilter filter;
    std::vector<dtPolyRef> corridor;
    std::vector<dtPolyRef> entered; // The polygon that the path enters at each point.
    std::vector<float> points;
    int point_count = 0;
    bool reached = false;
};

} // namespace

std::unique_ptr<LevelPlanner> make_detour_level_planner(const dtNavMesh &navmesh,
                                                        DetourPoints points)
{
    return std::make_unique<DetourLevelPlanner>(navmesh, points);
}
