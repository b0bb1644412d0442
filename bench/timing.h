// Clocks, and what is made of their readings. NaN stands for nothing to time.
#ifndef WEND_BENCH_TIMING_H
#define WEND_BENCH_TIMING_H

#include <algorithm>
#include <chrono>
#include <cmath>
#include <ctime>
#include <numeric>
#include <vector>

inline double cpu_seconds()
{
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

inline double wall_seconds()
{
    const auto now = std::chrono::steady_clock::now();
    return std::chrono::duration<double>(now.time_since_epoch()).count();
}

/// CPU time would count every thread's.
inline double seconds_for(int threads)
{
    return threads > 1 ? wall_seconds() : cpu_seconds();
}

inline void keep_best(double &best, double time)
{
    best = std::fmin(best, time);
}

inline double mean(const std::vector<double> &values)
{
    const double sum = std::accumulate(values.begin(), values.end(), 0.0);
    return values.empty() ? NAN : sum / static_cast<double>(values.size());
}

inline double worst(const std::vector<double> &values)
{
    return values.empty() ? NAN : *std::max_element(values.begin(), values.end());
}

template <typename Searcher, typename Trip>
void find_paths(Searcher &planner, const std::vector<Trip> &trips)
{
    for (const Trip &trip : trips)
        planner.find_path(trip);
}

/// The CPU time of one query, in microseconds.
template <typename Searcher, typename Trip>
double time_queries(Searcher &planner, const std::vector<Trip> &trips)
{
    // They are repeated for at least this long, so that the clock's grain does not show.
    constexpr double least_seconds = 0.02;
    if (trips.empty())
        return NAN;
    find_paths(planner, trips); // Whatever ran last has emptied the cache.
    const double start = cpu_seconds();
    double seconds = 0;
    size_t count = 0;
    while (seconds < least_seconds) {
        find_paths(planner, trips);
        count += trips.size();
        seconds = cpu_seconds() - start;
    }
    return 1e6 * seconds / static_cast<double>(count);
}

#endif
