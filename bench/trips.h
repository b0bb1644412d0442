// Where the trips of maps and of 3D levels come from. `Trips` has the lists `reachable` and
// `unreachable`.
#ifndef WEND_BENCH_TRIPS_H
#define WEND_BENCH_TRIPS_H

#include "wend_grid.h"

#include <filesystem>
#include <fstream>
#include <sstream>
#include <stdexcept>

inline std::istream &operator>>(std::istream &words, wend_vec2 &point)
{
    return words >> point.x >> point.y;
}

inline std::istream &operator>>(std::istream &words, wend_vec &point)
{
    return words >> point.x >> point.y >> point.z;
}

/// `columns` names those of a line. libwend-io reads these files too, but drops the last column,
/// which tells what is unreachable.
template <typename Trips>
Trips read_trip_file(const std::filesystem::path &path, const char *columns)
{
    std::ifstream file(path);
    if (!file)
        throw std::runtime_error(path.string() + ": cannot be read");

    Trips trips;
    std::string line;
    for (int number = 1; std::getline(file, line); number++) {
        std::istringstream words(line.substr(0, line.find('#')));
        if ((words >> std::ws).eof())
            continue;
        typename decltype(trips.reachable)::value_type trip{};
        double length = 0;
        if (!(words >> trip.from >> trip.to >> length))
            throw std::runtime_error(path.string() + ":" + std::to_string(number) + ": expected `" +
                                     columns + "`");
        (length < 0 ? trips.unreachable : trips.reachable).push_back(trip);
    }
    return trips;
}

struct TripQuota {
    size_t reachable, unreachable;
    float radius;
    float margin; ///< Ends are drawn this much further from walls than the disc needs.
};

/// Seeded ones. `end_at` makes an end of a trip from a place's position.
template <typename Trips, typename EndAt>
Trips draw_trips(wend_world *world, TripQuota quota, EndAt end_at)
{
    constexpr uint64_t most_draws = 20000;
    const QueryPointer query = create_query(world);
    wend_path_options disc = WEND_PATH_DEFAULTS;
    disc.radius = quota.radius;
    wend_path_options wider = disc;
    wider.radius += quota.margin;

    Trips trips;
    for (uint64_t draw = 0; draw < most_draws; draw++) {
        if (trips.reachable.size() == quota.reachable &&
            trips.unreachable.size() == quota.unreachable)
            break;
        wend_place from, to;
        if (!wend_random_point(query.get(), 2 * draw, &wider, &from) ||
            !wend_random_point(query.get(), 2 * draw + 1, &wider, &to))
            break;
        const bool reachable = wend_is_reachable(query.get(), from.position, to.position, &disc);
        auto &list = reachable ? trips.reachable : trips.unreachable;
        if (list.size() < (reachable ? quota.reachable : quota.unreachable))
            list.push_back({end_at(from.position), end_at(to.position)});
    }
    return trips;
}

#endif
