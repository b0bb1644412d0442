#include "trip_file.h"
#include "wend_level.h"

#include <filesystem>
#include <sstream>
#include <stdexcept>

namespace
{

constexpr size_t reachable_wanted = 200, unreachable_wanted = 20;
constexpr uint64_t most_draws = 20000;

// Recast's outline is coarse, so ends are drawn this much further from walls than the disc needs.
constexpr float end_margin = 0.5f;

LevelTrips draw_trips(const Level &level)
{
    const WorldPointer world = bake_world(level);
    const QueryPointer query = create_query(world.get());
    const wend_path_options disc = disc_of(walker_radius);
    const wend_path_options wider = disc_of(walker_radius + end_margin);

    LevelTrips trips;
    for (uint64_t draw = 0; draw < most_draws; draw++) {
        if (trips.reachable.size() == reachable_wanted &&
            trips.unreachable.size() == unreachable_wanted)
            break;
        wend_place from, to;
        if (!wend_random_point(query.get(), 2 * draw, &wider, &from) ||
            !wend_random_point(query.get(), 2 * draw + 1, &wider, &to))
            break;
        const bool reachable = wend_is_reachable(query.get(), from.position, to.position, &disc);
        std::vector<LevelTrip> &list = reachable ? trips.reachable : trips.unreachable;
        if (list.size() < (reachable ? reachable_wanted : unreachable_wanted))
            list.push_back({from.position, to.position});
    }
    return trips;
}

} // namespace

LevelTrips trips_for(const Level &level)
{
    const auto path = std::filesystem::path(level.path).replace_extension(".queries");
    if (!level.path.empty() && std::filesystem::exists(path))
        return read_trip_file<LevelTrips>(path, "sx sy sz tx ty tz length");
    return draw_trips(level);
}
