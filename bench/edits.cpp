// Times adding and removing a box, each with the first query after it.
#include "editor.h"
#include "parts.h"
#include "summary.h"
#include "table.h"
#include "timing.h"

#include <chrono>
#include <cstdio>
#include <random>
#include <stdexcept>

namespace
{

constexpr size_t sites_wanted = 200;
constexpr int most_draws = 200000;
constexpr float trip_length = 7;

// Lengths and places that differ by less than this are the same.
constexpr double slack = 0.01;

// Detour's simplified outline may cut into the box, but not as far as this from its centre.
constexpr double box_core = box_side / 4;

struct Site {
    wend_vec2 center;
    Query trip; // Its straight line goes through the centre.
};

// The best time of each site, in microseconds.
struct Times {
    std::vector<double> add, remove;
};

struct Row {
    std::string map;
    float radius;
    Times wend, peer; // The peer's are empty when wend runs alone.
};

// The standard fixes the engine's numbers, but not those of its distributions.
float draw(std::mt19937 &dice, double limit)
{
    return static_cast<float>(limit * static_cast<double>(dice()) / std::mt19937::max());
}

Site draw_site(const Map &map, std::mt19937 &dice)
{
    const wend_vec2 center = {draw(dice, map.columns), draw(dice, map.rows)};
    const float angle = draw(dice, 2 * std::acos(-1.0));
    const float x = trip_length / 2 * std::cos(angle), y = trip_length / 2 * std::sin(angle);
    return {center, {{center.x - x, center.y - y}, {center.x + x, center.y + y}}};
}

bool can_walk(Editor &editor, const Query &trip, double longest)
{
    editor.find_path(trip);
    const Polyline path = editor.path();
    return !path.empty() && distance(path.front(), trip.from) < slack &&
           distance(path.back(), trip.to) < slack && length_of(path) < longest + slack;
}

bool is_open(const Map &map, wend_vec2 point)
{
    return !map.is_solid(static_cast<int>(std::floor(point.x)),
                         static_cast<int>(std::floor(point.y)));
}

std::vector<Site> choose_sites(const Map &map, Editor &wend)
{
    std::mt19937 dice(static_cast<unsigned>(map.cells.size()));
    std::vector<Site> sites;
    for (int i = 0; i < most_draws && sites.size() < sites_wanted; i++) {
        const Site site = draw_site(map, dice);
        if (!is_open(map, site.center) || !is_open(map, site.trip.from) ||
            !is_open(map, site.trip.to) || !can_walk(wend, site.trip, trip_length))
            continue;
        wend.add_box(site.center);
        if (can_walk(wend, site.trip, 2 * trip_length))
            sites.push_back(site);
        wend.remove_box();
    }
    return sites;
}

void check_sees_boxes(const std::string &who, Editor &editor, const std::vector<Site> &sites)
{
    for (const Site &site : sites) {
        const std::string box =
            " the box at " + text(site.center.x, 3) + ", " + text(site.center.y, 3);
        editor.find_path(site.trip);
        const double before = length_of(editor.path());

        editor.add_box(site.center);
        editor.find_path(site.trip);
        if (editor.path().empty() || nearest_approach(editor.path(), site.center) < box_core)
            throw std::runtime_error((who + " did not go round").append(box));

        editor.remove_box();
        editor.find_path(site.trip);
        if (std::abs(length_of(editor.path()) - before) > slack)
            throw std::runtime_error((who + " still saw").append(box));
    }
}

// An edit is too short for the CPU clock. A time that another process cut into is not the best.
void time_round(Editor &editor, const std::vector<Site> &sites, Times &best)
{
    using Clock = std::chrono::steady_clock;
    using Micros = std::chrono::duration<double, std::micro>;
    best.add.resize(sites.size(), INFINITY);
    best.remove.resize(sites.size(), INFINITY);
    for (size_t i = 0; i < sites.size(); i++) {
        const Clock::time_point start = Clock::now();
        editor.add_box(sites[i].center);
        editor.find_path(sites[i].trip);
        const Clock::time_point added = Clock::now();
        editor.remove_box();
        editor.find_path(sites[i].trip);
        const Clock::time_point removed = Clock::now();
        best.add[i] = std::min(best.add[i], Micros(added - start).count());
        best.remove[i] = std::min(best.remove[i], Micros(removed - added).count());
    }
}

Row measure_edits(const Map &map, float radius, const Settings &settings)
{
    const std::unique_ptr<Editor> wend = make_wend_editor(map, radius);
    const std::unique_ptr<Editor> peer =
        settings.wend_only ? nullptr : make_tile_cache_editor(map, radius);
    const std::vector<Site> sites = choose_sites(map, *wend);
    check_sees_boxes(map.name + ": wend", *wend, sites);
    if (peer)
        check_sees_boxes(map.name + ": DetourTileCache", *peer, sites);

    Row row{map.name, radius, {}, {}};
    for (int round = 0; round < settings.rounds; round++) {
        time_round(*wend, sites, row.wend);
        if (peer)
            time_round(*peer, sites, row.peer);
    }
    return row;
}

void print_times(const char *title, const std::vector<Row> &rows, std::vector<double> Times::*edit)
{
    std::vector<Cells> table{{"map", "radius", "places", "wend", "DetourTileCache", "wend's speed",
                              "wend at worst", "the cache at worst"}};
    for (const Row &row : rows) {
        const std::vector<double> &wend = row.wend.*edit, &peer = row.peer.*edit;
        table.push_back({row.map, text(row.radius, 1), std::to_string(wend.size()),
                         text(mean(wend), 1), text(mean(peer), 1),
                         text(mean(peer) / mean(wend), 2, "x"), text(worst(wend), 1),
                         text(worst(peer), 1)});
    }
    print_table(title, table);
}

} // namespace

void run_edits(const std::vector<Map> &maps, const Settings &settings)
{
    std::vector<Row> rows;
    for (const float radius : settings.radii) {
        for (const Map &map : maps) {
            std::fprintf(stderr, "timing edits on %s (%d x %d) at radius %g\n", map.name.c_str(),
                         map.columns, map.rows, radius);
            rows.push_back(measure_edits(map, radius, settings));
        }
    }
    double slowest = NAN;
    for (const Row &row : rows)
        slowest = std::fmin(slowest, (mean(row.peer.add) + mean(row.peer.remove)) /
                                         (mean(row.wend.add) + mean(row.wend.remove)));
    note_ratio("adding and removing a box, on the worst map", "DetourTileCache", slowest);
    print_times("Adding a 2 x 2 box and the first query, microseconds", rows, &Times::add);
    print_times("Removing it and the first query, microseconds", rows, &Times::remove);
}
