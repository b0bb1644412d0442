#include "report.h"

#include "summary.h"
#include "table.h"

#include <algorithm>

namespace
{

// One figure of both libraries, and their ratio.
struct Comparison {
    const char *title;
    const char *summary; // Its name among the means.
    const char *peer;
    double Figures::*figure;
    int decimals;
    bool is_time; // A time is shown as wend's speed-up, and memory as wend's share.
};

constexpr Comparison comparisons[] = {
    {"Reachable target, microseconds a query", "query speed", "Detour", &Figures::reachable_micros,
     1, true},
    {"Unreachable target, microseconds a query", "query speed, unreachable", "Detour",
     &Figures::unreachable_micros, 1, true},
    {"Build, milliseconds", "build speed", "Recast", &Figures::build_millis, 2, true},
    {"Memory kept, KB", "memory kept", "Detour", &Figures::kept_kilobytes, 0, false},
    {"Memory at the peak of the build, KB", "memory at the peak", "Recast",
     &Figures::peak_kilobytes, 0, false},
};

double ratio(const Comparison &comparison, const Row &row)
{
    const double wend = row.wend.*comparison.figure, peer = row.detour.*comparison.figure;
    return comparison.is_time ? peer / wend : wend / peer;
}

// Over the rows of one radius that have the figure.
double geometric_mean(const Comparison &comparison, const std::vector<Row> &rows, float radius)
{
    double sum = 0;
    int count = 0;
    for (const Row &row : rows) {
        const double logarithm = std::log(ratio(comparison, row));
        if (row.radius == radius && std::isfinite(logarithm)) {
            sum += logarithm;
            count++;
        }
    }
    return count > 0 ? std::exp(sum / count) : NAN;
}

void print_comparison(const Comparison &comparison, const std::vector<Row> &rows)
{
    const char *meaning = comparison.is_time ? "wend's speed" : "wend's size";
    std::vector<Cells> table{{"map", "radius", "wend", comparison.peer, meaning}};
    for (const Row &row : rows)
        table.push_back({row.map, text(row.radius, 1),
                         text(row.wend.*comparison.figure, comparison.decimals),
                         text(row.detour.*comparison.figure, comparison.decimals),
                         text(ratio(comparison, row), 2, "x")});
    print_table(comparison.title, table);
}

std::string count_reached(const Figures &figures)
{
    const auto &answers = figures.answers;
    if (answers.empty())
        return "-";
    return std::to_string(std::count_if(answers.begin(), answers.end(),
                                        [](const Answer &answer) { return answer.reached; }));
}

// How much longer Detour's paths are than wend's, in percent, where both reached the goal.
struct Excess {
    double total = NAN, worst = NAN;
};

Excess excess_of(const Row &row)
{
    Excess excess;
    double wend_sum = 0, detour_sum = 0;
    for (size_t i = 0; i < row.detour.answers.size(); i++) {
        const Answer &wend = row.wend.answers[i], &detour = row.detour.answers[i];
        if (!wend.reached || !detour.reached || wend.length == 0)
            continue;
        wend_sum += wend.length;
        detour_sum += detour.length;
        excess.total = 100 * (detour_sum / wend_sum - 1);
        excess.worst = std::fmax(excess.worst, 100 * (detour.length / wend.length - 1));
    }
    return excess;
}

void print_paths(const std::vector<Row> &rows)
{
    std::vector<Cells> table{{"map", "radius", "queries", "wend reached", "Detour reached",
                              "Detour longer by", "at worst", "wend's warm allocations"}};
    for (const Row &row : rows) {
        const Excess excess = excess_of(row);
        table.push_back({row.map, text(row.radius, 1), std::to_string(row.wend.answers.size()),
                         count_reached(row.wend), count_reached(row.detour),
                         text(excess.total, 1, "%"), text(excess.worst, 1, "%"),
                         std::to_string(row.wend.warm_allocations)});
    }
    print_table("Paths to reachable targets", table);
}

void print_means(const std::vector<Row> &rows)
{
    std::vector<Cells> table{{"wend against the peer"}};
    for (const Comparison &comparison : comparisons)
        table.push_back({comparison.summary});

    for (size_t i = 0; i < rows.size(); i++) {
        if (i > 0 && rows[i].radius == rows[i - 1].radius)
            continue;
        auto cells = table.begin();
        cells->push_back("radius " + text(rows[i].radius, 1));
        for (const Comparison &comparison : comparisons)
            (++cells)->push_back(text(geometric_mean(comparison, rows, rows[i].radius), 2, "x"));
    }
    print_table("Geometric means", table);
}

void note_ratios(const std::vector<Row> &rows)
{
    const Comparison &reachable = comparisons[0], &unreachable = comparisons[1],
                     &build = comparisons[2];
    double slowest = NAN;
    for (size_t i = 0; i < rows.size(); i++) {
        slowest = std::fmin(slowest, ratio(unreachable, rows[i]));
        const float radius = rows[i].radius;
        if (i > 0 && radius == rows[i - 1].radius)
            continue;
        note_ratio("building, radius " + text(radius, 1), "Recast",
                   geometric_mean(build, rows, radius));
        note_ratio("paths, radius " + text(radius, 1), "Detour",
                   geometric_mean(reachable, rows, radius));
    }
    note_ratio("unreachable targets, on the worst map", "Detour", slowest);
}

} // namespace

void print_report(const std::vector<Row> &rows)
{
    print_paths(rows);
    for (const Comparison &comparison : comparisons)
        print_comparison(comparison, rows);
    if (std::isfinite(rows.front().detour.build_millis))
        print_means(rows);
    note_ratios(rows);
}
