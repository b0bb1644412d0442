// The libraries take turns in each round, so that a busy spell on the machine falls on all alike.
#include "level_measure.h"

#include "level_planner.h"
#include "recast_hooks.h"
#include "recast_level.h"
#include "timing.h"
#include "wend_level.h"

namespace
{

BakeFigures weigh_recast(const Level &level)
{
    Meter meter;
    const RecastHooks hooks(&meter);
    const NavMeshPointer navmesh = bake_navmesh(level);
    BakeFigures figures;
    figures.kept_kilobytes = kilobytes(static_cast<size_t>(only_tile(*navmesh).dataSize));
    figures.peak_kilobytes = kilobytes(meter.peak_bytes());
    return figures;
}

BakeFigures weigh_wend(const Level &level, float cell_size)
{
    Meter meter;
    const WorldPointer world = create_level_world(cell_size, 1, &meter);
    bake(world.get(), level);
    BakeFigures figures;
    figures.peak_kilobytes = kilobytes(meter.peak_bytes());
    figures.kept_kilobytes = kilobytes(measure_world(world.get()).bytes);
    return figures;
}

double time_recast(const Level &level)
{
    const double start = cpu_seconds();
    const NavMeshPointer navmesh = bake_navmesh(level);
    return 1e3 * (cpu_seconds() - start);
}

double time_wend(const Level &level, float cell_size, int threads)
{
    // CPU time would count every thread's.
    const auto now = threads > 1 ? wall_seconds : cpu_seconds;
    const WorldPointer world = create_level_world(cell_size, threads, nullptr);
    const double start = now();
    bake(world.get(), level);
    return 1e3 * (now() - start);
}

void time_wend_round(const Level &level, float cell_size, int threads, BakeFigures &best)
{
    keep_best(best.millis, time_wend(level, cell_size, 1));
    if (threads > 1)
        keep_best(best.threaded_millis, time_wend(level, cell_size, threads));
}

struct Entrant {
    std::unique_ptr<LevelPlanner> planner;
    TripFigures &figures;
};

// Taking the answers also warms each planner up.
void race(const std::vector<Entrant> &entrants, const std::vector<LevelTrip> &trips, int rounds)
{
    for (const Entrant &entrant : entrants) {
        for (const LevelTrip &trip : trips) {
            entrant.planner->find_path(trip);
            entrant.figures.answers.push_back(entrant.planner->answer());
        }
    }
    for (int round = 0; round < rounds; round++)
        for (const Entrant &entrant : entrants)
            keep_best(entrant.figures.micros, time_queries(*entrant.planner, trips));
}

} // namespace

LevelBakes measure_bakes(const Level &level, const Settings &settings)
{
    LevelBakes bakes{settings.wend_only ? BakeFigures{} : weigh_recast(level),
                     weigh_wend(level, recast_cell_size), weigh_wend(level, WEND_AUTO)};
    for (int round = 0; round < settings.rounds; round++) {
        time_wend_round(level, recast_cell_size, settings.threads, bakes.wend_alike);
        time_wend_round(level, WEND_AUTO, settings.threads, bakes.wend);
        if (!settings.wend_only)
            keep_best(bakes.recast.millis, time_recast(level));
    }
    return bakes;
}

LevelPaths measure_paths(const Level &level, const std::vector<LevelTrip> &trips,
                         const Settings &settings)
{
    const WorldPointer world = bake_world(level);
    const NavMeshPointer navmesh =
        settings.wend_only ? NavMeshPointer(nullptr, dtFreeNavMesh) : bake_navmesh(level);

    LevelPaths paths;
    std::vector<Entrant> entrants;
    entrants.push_back({make_wend_level_planner(world.get(), walker_radius), paths.wend});
    entrants.push_back({make_wend_level_planner(world.get(), slim_radius), paths.wend_slim});
    if (navmesh) {
        entrants.push_back(
            {make_detour_level_planner(*navmesh, DetourPoints::corners), paths.detour});
        entrants.push_back(
            {make_detour_level_planner(*navmesh, DetourPoints::heights), paths.detour_heights});
    }
    race(entrants, trips, settings.rounds);
    return paths;
}
