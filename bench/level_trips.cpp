#include "trips.h"
#include "wend_level.h"

#include <filesystem>

namespace
{

constexpr size_t reachable_wanted = 200, unreachable_wanted = 20;

// Recast's outline is coarse, so ends are drawn this much further from walls than the disc needs.
constexpr float end_margin = 0.5f;

} // namespace

LevelTrips trips_for(const Level &level)
{
    const auto path = std::filesystem::path(level.path).replace_extension(".queries");
    if (!level.path.empty() && std::filesystem::exists(path))
        return read_trip_file<LevelTrips>(path, "sx sy sz tx ty tz length");
    return draw_trips<LevelTrips>(bake_world(level).get(),
                                  {reachable_wanted, unreachable_wanted, walker_radius, end_margin},
                                  [](wend_vec at) { return at; });
}
