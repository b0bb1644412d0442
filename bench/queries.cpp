#include "queries.h"

#include "trip_file.h"
#include "wend_grid.h"

#include <filesystem>
#include <sstream>
#include <stdexcept>

namespace
{

constexpr size_t reachable_wanted = 500;
constexpr size_t unreachable_wanted = 50;
constexpr uint64_t most_draws = 20000;

// Ends are drawn this much further from walls than the disc needs, so that none is a border case.
constexpr float end_margin = 0.02f;

std::filesystem::path queries_path(const Map &map, float radius)
{
    std::ostringstream extension;
    extension << ".r" << radius << ".queries";
    return std::filesystem::path(map.path).replace_extension(extension.str());
}

Queries draw_queries(const Map &map, float radius)
{
    const WorldPointer world = build_world(map, nullptr);
    const QueryPointer query = create_query(world.get());
    wend_path_options disc = WEND_PATH_DEFAULTS;
    disc.radius = radius;
    wend_path_options wider = disc;
    wider.radius += end_margin;

    Queries queries;
    for (uint64_t draw = 0; draw < most_draws; draw++) {
        if (queries.reachable.size() == reachable_wanted &&
            queries.unreachable.size() == unreachable_wanted)
            break;
        wend_place from, to;
        if (!wend_random_point(query.get(), 2 * draw, &wider, &from) ||
            !wend_random_point(query.get(), 2 * draw + 1, &wider, &to))
            break;
        const bool reachable = wend_is_reachable(query.get(), from.position, to.position, &disc);
        std::vector<Query> &list = reachable ? queries.reachable : queries.unreachable;
        if (list.size() < (reachable ? reachable_wanted : unreachable_wanted))
            list.push_back({{from.position.x, from.position.y}, {to.position.x, to.position.y}});
    }
    return queries;
}

} // namespace

Queries queries_for(const Map &map, float radius)
{
    const std::filesystem::path path = queries_path(map, radius);
    if (!map.path.empty() && std::filesystem::exists(path))
        return read_trip_file<Queries>(path, "sx sy tx ty length");
    return draw_queries(map, radius);
}
