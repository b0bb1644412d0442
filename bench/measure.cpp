#include "measure.h"

#include "timing.h"

namespace
{

// Queries are timed this many times for each build, since a short timing is easily disturbed.
constexpr int query_turns = 3;

double time_build(MakePlanner *make, const Map &map, float radius)
{
    const std::unique_ptr<Planner> planner = make(map, radius, nullptr);
    const double start = cpu_seconds();
    planner->build();
    return 1e3 * (cpu_seconds() - start);
}

// Everything but the times, taken with a meter on the allocator.
Figures inspect(MakePlanner *make, const Map &map, float radius, const Queries &queries)
{
    Figures figures;
    Meter meter;
    const std::unique_ptr<Planner> planner = make(map, radius, &meter);
    planner->build();
    figures.peak_kilobytes = kilobytes(meter.peak_bytes());

    planner->open_query();
    for (const Query &query : queries.reachable) {
        planner->find_path(query);
        figures.answers.push_back(planner->answer(query));
    }
    find_paths(*planner, queries.unreachable);

    const size_t before = meter.allocation_count();
    find_paths(*planner, queries.reachable);
    find_paths(*planner, queries.unreachable);
    figures.warm_allocations = meter.allocation_count() - before;

    // Last, so that anything a library puts off until its first queries is counted.
    figures.kept_kilobytes = kilobytes(planner->kept_bytes());
    return figures;
}

std::unique_ptr<Planner> warm_up(MakePlanner *make, const Map &map, float radius,
                                 const Queries &queries)
{
    std::unique_ptr<Planner> planner = make(map, radius, nullptr);
    planner->build();
    planner->open_query();
    find_paths(*planner, queries.reachable);
    find_paths(*planner, queries.unreachable);
    return planner;
}

} // namespace

std::vector<Figures> measure(const std::vector<MakePlanner *> &libraries, const Map &map,
                             float radius, const Queries &queries, int rounds)
{
    std::vector<Figures> figures;
    std::vector<std::unique_ptr<Planner>> planners;
    for (MakePlanner *make : libraries) {
        figures.push_back(inspect(make, map, radius, queries));
        planners.push_back(warm_up(make, map, radius, queries));
    }

    for (int round = 0; round < rounds * query_turns; round++) {
        for (size_t i = 0; i < libraries.size(); i++) {
            Planner &planner = *planners[i];
            if (round < rounds)
                keep_best(figures[i].build_millis, time_build(libraries[i], map, radius));
            keep_best(figures[i].reachable_micros, time_queries(planner, queries.reachable));
            keep_best(figures[i].unreachable_micros, time_queries(planner, queries.unreachable));
        }
    }
    return figures;
}
