// Times adding and removing a box on a 3D level, each with the first query after it.
#include "level_measure.h"
#include "polyline.h"
#include "table.h"
#include "timing.h"
#include "wend_level.h"

#include <stdexcept>

namespace
{

constexpr size_t sites_wanted = 50;
constexpr uint64_t most_draws = 5000;
constexpr wend_vec box_size = {1, 2, 1};
constexpr float shortest_trip = 4, longest_trip = 7;

// Lengths that differ by less than this are the same.
constexpr double slack = 0.01;

struct Site {
    wend_vec foot;  // The middle of the box's underside.
    LevelTrip trip; // Its straight line goes through the box.
    double length;  // Without the box.
};

Polyline flatten(const wend_path &path)
{
    Polyline line(static_cast<size_t>(path.count));
    std::transform(path.points, path.points + path.count, line.begin(), on_ground_plane);
    return line;
}

wend_vec halfway_along(const wend_path &path)
{
    double left = path.length / 2;
    for (int32_t i = 1; i < path.count; i++) {
        const wend_vec a = path.points[i - 1], b = path.points[i];
        const double leg = distance(on_ground_plane(a), on_ground_plane(b));
        if (left < leg) {
            const auto t = static_cast<float>(left / leg);
            return {a.x + t * (b.x - a.x), a.y + t * (b.y - a.y), a.z + t * (b.z - a.z)};
        }
        left -= leg;
    }
    return path.points[path.count - 1];
}

class LevelEditor
{
  public:
    explicit LevelEditor(const Level &level)
        : world(bake_world(level)), search(create_query(world.get()))
    {
    }

    /// False unless the seed gives a straight trip that is long enough.
    bool draw_site(uint64_t seed, Site &site)
    {
        wend_place from, to;
        if (!wend_random_point(search.get(), 2 * seed, &disc, &from) ||
            !wend_random_reachable_point(search.get(), 2 * seed + 1, from.position, longest_trip,
                                         &disc, &to))
            return false;
        const LevelTrip trip = {from.position, to.position};
        const wend_path &path = find_path(search.get(), trip, disc);
        const double straight = distance(on_ground_plane(trip.from), on_ground_plane(trip.to));
        if (path.status != WEND_PATH_COMPLETE || straight < shortest_trip ||
            path.length > straight + slack)
            return false;
        site = {halfway_along(path), trip, path.length};
        return true;
    }

    const wend_path &add_box_and_search(const Site &site)
    {
        const wend_vec center = {site.foot.x, site.foot.y + box_size.y / 2, site.foot.z};
        box = wend_obstacle_add(world.get(), wend_box3(center, box_size, 0), WEND_OBSTACLE_LAYER);
        if (!box)
            throw std::runtime_error(wend_world_error(world.get()));
        return find_path(search.get(), site.trip, disc);
    }

    const wend_path &remove_box_and_search(const Site &site)
    {
        if (wend_obstacle_remove(world.get(), box) != WEND_OK)
            throw std::runtime_error(wend_world_error(world.get()));
        return find_path(search.get(), site.trip, disc);
    }

  private:
    WorldPointer world;
    QueryPointer search;
    wend_path_options disc = disc_of(walker_radius);
    wend_obstacle_id box = 0;
};

// Whether there is a short way round the box. Throws if a query missed either edit.
bool try_site(const Level &level, LevelEditor &editor, const Site &site)
{
    const auto fail = [&](const char *how) {
        throw std::runtime_error(level.name + ": wend " + how + " the box at " +
                                 text(site.foot.x, 3) + ", " + text(site.foot.y, 3) + ", " +
                                 text(site.foot.z, 3));
    };
    const wend_path &path = editor.add_box_and_search(site);
    const bool has_way_round = path.status == WEND_PATH_COMPLETE && path.length < 2 * site.length;
    if (has_way_round &&
        nearest_approach(flatten(path), on_ground_plane(site.foot)) < box_size.x / 2)
        fail("did not go round");
    if (std::abs(editor.remove_box_and_search(site).length - site.length) > slack)
        fail("still saw");
    return has_way_round;
}

std::vector<Site> choose_sites(const Level &level, LevelEditor &editor)
{
    std::vector<Site> sites;
    for (uint64_t seed = 0; seed < most_draws && sites.size() < sites_wanted; seed++) {
        Site site{};
        if (editor.draw_site(seed, site) && try_site(level, editor, site))
            sites.push_back(site);
    }
    return sites;
}

} // namespace

LevelEdits measure_edits(const Level &level, const Settings &settings)
{
    LevelEditor editor(level);
    const std::vector<Site> sites = choose_sites(level, editor);
    const std::vector<double> untimed(sites.size(), NAN);
    LevelEdits best{untimed, untimed};
    for (int round = 0; round < settings.rounds; round++) {
        for (size_t i = 0; i < sites.size(); i++) {
            const double start = wall_seconds();
            editor.add_box_and_search(sites[i]);
            const double added = wall_seconds();
            editor.remove_box_and_search(sites[i]);
            const double removed = wall_seconds();
            keep_best(best.add[i], 1e3 * (added - start));
            keep_best(best.remove[i], 1e3 * (removed - added));
        }
    }
    return best;
}
