// Bakes, paths and edits on 3D levels.
#include "level_measure.h"
#include "summary.h"
#include "table.h"
#include "timing.h"

#include <algorithm>
#include <cstdio>

namespace
{

struct Row {
    std::string level;
    int triangles;
    LevelBakes bakes;
    LevelPaths reachable, unreachable;
    LevelEdits edits;
};

// Calls `visit(row, cell size, figures)` for each of wend's bakes.
template <typename Visit> void for_each_bake(const std::vector<Row> &rows, Visit visit)
{
    for (const Row &row : rows) {
        visit(row, text(recast_cell_size, 1), row.bakes.wend_alike);
        visit(row, "default", row.bakes.wend);
    }
}

void print_bakes(const std::vector<Row> &rows, int threads)
{
    std::vector<Cells> table{
        {"level", "triangles", "wend's cell", "wend", "Recast", "wend's speed"}};
    if (threads > 1)
        table[0].insert(table[0].end(),
                        {"wend on " + std::to_string(threads) + " threads", "against one"});
    for_each_bake(rows, [&](const Row &row, const std::string &cell, const BakeFigures &wend) {
        const double recast = row.bakes.recast.millis;
        Cells cells{row.level,       std::to_string(row.triangles),     cell, text(wend.millis, 2),
                    text(recast, 2), text(recast / wend.millis, 2, "x")};
        if (threads > 1)
            cells.insert(cells.end(), {text(wend.threaded_millis, 2),
                                       text(wend.millis / wend.threaded_millis, 2, "x")});
        table.push_back(cells);
    });
    print_table("Baking a 3D level, milliseconds", table);
}

void print_memory(const std::vector<Row> &rows)
{
    std::vector<Cells> table{{"level", "wend's cell", "wend keeps", "Detour keeps", "wend's size",
                              "wend's peak", "Recast's peak", "wend's size"}};
    for_each_bake(rows, [&](const Row &row, const std::string &cell, const BakeFigures &wend) {
        const BakeFigures &peer = row.bakes.recast;
        table.push_back({row.level, cell, text(wend.kept_kilobytes, 0),
                         text(peer.kept_kilobytes, 0),
                         text(wend.kept_kilobytes / peer.kept_kilobytes, 2, "x"),
                         text(wend.peak_kilobytes, 0), text(peer.peak_kilobytes, 0),
                         text(wend.peak_kilobytes / peer.peak_kilobytes, 2, "x")});
    });
    print_table("Memory of a 3D level, KB", table);
}

std::string count_reached(const TripFigures &figures)
{
    const auto &answers = figures.answers;
    if (answers.empty())
        return "-";
    return std::to_string(std::count_if(answers.begin(), answers.end(),
                                        [](const Answer &answer) { return answer.reached; }));
}

// wend's length over Detour's, for each trip on which both reached the target.
std::vector<double> length_ratios(const TripFigures &wend, const TripFigures &detour)
{
    std::vector<double> ratios;
    for (size_t i = 0; i < detour.answers.size(); i++) {
        const Answer &ours = wend.answers[i], &theirs = detour.answers[i];
        if (ours.reached && theirs.reached && theirs.length > 0)
            ratios.push_back(ours.length / theirs.length);
    }
    return ratios;
}

void print_answers(const std::vector<Row> &rows)
{
    std::vector<Cells> table{{"level", "wend's radius", "reachable", "wend reached",
                              "Detour reached", "wend's length", "at worst", "unreachable",
                              "wend reached", "Detour reached"}};
    for (const Row &row : rows) {
        const auto add = [&](float radius, TripFigures LevelPaths::*planner) {
            const TripFigures &open = row.reachable.*planner, &shut = row.unreachable.*planner;
            const std::vector<double> ratios = length_ratios(open, row.reachable.detour);
            table.push_back({row.level, text(radius, 1), std::to_string(open.answers.size()),
                             count_reached(open), count_reached(row.reachable.detour),
                             text(mean(ratios), 3, "x"), text(worst(ratios), 3, "x"),
                             std::to_string(shut.answers.size()), count_reached(shut),
                             count_reached(row.unreachable.detour)});
        };
        add(walker_radius, &LevelPaths::wend);
        add(slim_radius, &LevelPaths::wend_slim);
    }
    print_table("Paths on a 3D level", table);
}

void print_queries(const char *title, const std::vector<Row> &rows, LevelPaths Row::*trips)
{
    std::vector<Cells> table{{"level", "wend's radius", "wend", "Detour", "wend's speed",
                              "Detour with heights", "wend's speed"}};
    for (const Row &row : rows) {
        const LevelPaths &paths = row.*trips;
        const double plain = paths.detour.micros, heights = paths.detour_heights.micros;
        const auto add = [&](float radius, double wend) {
            table.push_back({row.level, text(radius, 1), text(wend, 1), text(plain, 1),
                             text(plain / wend, 2, "x"), text(heights, 1),
                             text(heights / wend, 2, "x")});
        };
        add(walker_radius, paths.wend.micros);
        add(slim_radius, paths.wend_slim.micros);
    }
    print_table(title, table);
}

void print_edits(const std::vector<Row> &rows)
{
    std::vector<Cells> table{{"level", "places", "adding", "of a bake", "at worst", "removing",
                              "of a bake", "at worst"}};
    for (const Row &row : rows) {
        Cells cells{row.level, std::to_string(row.edits.add.size())};
        for (const std::vector<double> *times : {&row.edits.add, &row.edits.remove})
            cells.insert(cells.end(), {text(mean(*times), 3),
                                       text(100 * mean(*times) / row.bakes.wend.millis, 1, "%"),
                                       text(worst(*times), 3)});
        table.push_back(cells);
    }
    print_table("A 1 x 2 x 1 box on a 3D level and the first query, milliseconds", table);
}

std::vector<Level> choose_levels(const std::vector<std::string> &paths)
{
    if (paths.empty())
        return {generate_level()};
    std::vector<Level> levels(paths.size());
    std::transform(paths.begin(), paths.end(), levels.begin(), read_level);
    return levels;
}

} // namespace

void run_levels(const std::vector<Map> &, const Settings &settings)
{
    std::vector<Row> rows;
    for (const Level &level : choose_levels(settings.level_paths)) {
        std::fprintf(stderr, "timing the level %s (%d triangles)\n", level.name.c_str(),
                     level.triangle_count());
        const LevelTrips trips = trips_for(level);
        rows.push_back({level.name, level.triangle_count(), measure_bakes(level, settings),
                        measure_paths(level, trips.reachable, settings),
                        measure_paths(level, trips.unreachable, settings),
                        measure_edits(level, settings)});
        const Row &row = rows.back();
        note_ratio("baking " + row.level, "Recast",
                   row.bakes.recast.millis / row.bakes.wend_alike.millis);
        note_ratio("paths in " + row.level, "Detour",
                   row.reachable.detour.micros / row.reachable.wend.micros);
    }
    print_bakes(rows, settings.threads);
    print_memory(rows);
    print_answers(rows);
    print_queries("Reachable target on a 3D level, microseconds a query", rows, &Row::reachable);
    print_queries("Unreachable target on a 3D level, microseconds a query", rows,
                  &Row::unreachable);
    print_edits(rows);
}
