// A file of trips with their lengths. libwend-io reads these too, but drops the last column, which
// tells what is unreachable.
#ifndef WEND_BENCH_TRIP_FILE_H
#define WEND_BENCH_TRIP_FILE_H

#include <filesystem>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <wend/types.h>

inline std::istream &operator>>(std::istream &words, wend_vec2 &point)
{
    return words >> point.x >> point.y;
}

inline std::istream &operator>>(std::istream &words, wend_vec &point)
{
    return words >> point.x >> point.y >> point.z;
}

/// `Trips` has the lists `reachable` and `unreachable`. `columns` names those of a line.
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

#endif
