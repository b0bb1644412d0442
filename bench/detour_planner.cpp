#include "detour_search.h"
#include "planner.h"
#include "recast_build.h"
#include "recast_hooks.h"

namespace
{

constexpr int most_nodes = 65535;

// A simplified outline can leave a target just off the navmesh, so this near counts as there.
constexpr float arrival_distance = 0.5f;

class DetourPlanner final : public Planner
{
  public:
    DetourPlanner(const Map &source, float disc_radius, Meter *meter)
        : hooks(meter ? std::make_unique<RecastHooks>(meter) : nullptr), map(source),
          radius(disc_radius)
    {
    }

    void build() override
    {
        navmesh = build_navmesh(map, radius);
    }

    void open_query() override
    {
        search = std::make_unique<DetourSearch>(*navmesh, most_nodes);
    }

    void find_path(const Query &query) override
    {
        search->find_path(query);
    }

    Answer answer(const Query &query) const override
    {
        const Polyline path = search->path();
        if (path.empty())
            return {false, 0};
        return {distance(path.back(), query.to) <= arrival_distance, length_of(path)};
    }

    size_t kept_bytes() const override
    {
        const dtNavMesh &tiles = *navmesh;
        size_t bytes = 0;
        for (int i = 0; i < tiles.getMaxTiles(); i++)
            bytes += static_cast<size_t>(tiles.getTile(i)->dataSize);
        return bytes;
    }

  private:
    // First, so that it outlives all that is allocated through it.
    std::unique_ptr<RecastHooks> hooks;
    const Map &map;
    float radius;
    NavMeshPointer navmesh{nullptr, dtFreeNavMesh};
    std::unique_ptr<DetourSearch> search;
};

} // namespace

std::unique_ptr<Planner> make_detour_planner(const Map &map, float radius, Meter *meter)
{
    return std::make_unique<DetourPlanner>(map, radius, meter);
}
