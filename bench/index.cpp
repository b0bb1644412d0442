// Paths with the search index, beside those without it and beside Detour's.
#include "measure.h"
#include "parts.h"
#include "summary.h"
#include "table.h"

#include <cstdio>
#include <stdexcept>

namespace
{

// A disc's routes may tie in the search, and then differ by a hair.
constexpr double same_length = 1e-3;

struct Outcome {
    Figures plain, indexed, detour;
};

Outcome measure_map(const Map &map, float radius, const Settings &settings)
{
    std::vector<MakePlanner *> libraries{make_wend_planner, make_indexed_planner};
    if (!settings.wend_only)
        libraries.push_back(make_detour_planner);
    Queries queries = queries_for(map, radius);
    queries.unreachable.clear();
    std::vector<Figures> figures = measure(libraries, map, radius, queries, settings.rounds);
    figures.resize(3);
    for (size_t i = 0; i < queries.reachable.size(); i++) {
        const double plain = figures[0].answers[i].length;
        if (std::fabs(figures[1].answers[i].length - plain) > same_length * plain)
            throw std::runtime_error(map.name + ": the index changed the length of a path");
    }
    return {figures[0], figures[1], figures[2]};
}

} // namespace

void run_index(const std::vector<Map> &maps, const Settings &settings)
{
    std::vector<Cells> table{{"map", "radius", "without, us", "with, us", "Detour, us",
                              "wend's speed", "its size, KB", "its build, ms",
                              "against Recast's build"}};
    double slowest_build = NAN;
    for (const float radius : settings.radii) {
        double logarithms = 0;
        for (const Map &map : maps) {
            std::fprintf(stderr, "timing the index on %s at radius %g\n", map.name.c_str(), radius);
            const auto [plain, indexed, detour] = measure_map(map, radius, settings);
            const double speed = detour.reachable_micros / indexed.reachable_micros;
            const double millis = indexed.build_millis - plain.build_millis;
            slowest_build = std::fmin(slowest_build, detour.build_millis / millis);
            logarithms += std::log(speed);
            table.push_back({map.name, text(radius, 1), text(plain.reachable_micros, 1),
                             text(indexed.reachable_micros, 1), text(detour.reachable_micros, 1),
                             text(speed, 2, "x"),
                             text(indexed.kept_kilobytes - plain.kept_kilobytes, 0),
                             text(millis, 1), text(millis / detour.build_millis, 2, "x")});
        }
        note_ratio("paths with the index, radius " + text(radius, 1), "Detour",
                   std::exp(logarithms / static_cast<double>(maps.size())));
    }
    note_ratio("building the index, on the worst map", "Recast", slowest_build);
    print_table("The search index", table);
}
