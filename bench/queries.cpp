#include "queries.h"

#include "trips.h"
#include "wend_grid.h"

#include <filesystem>
#include <sstream>

namespace
{

constexpr size_t reachable_wanted = 500;
constexpr size_t unreachable_wanted = 50;

// Ends are drawn this much further from walls than the disc needs, so that none is a border case.
constexpr float end_margin = 0.02f;

std::filesystem::path queries_path(const Map &map, float radius)
{
    std::ostringstream extension;
    extension << ".r" << radius << ".queries";
    return std::filesystem::path(map.path).replace_extension(extension.str());
}

} // namespace

Queries queries_for(const Map &map, float radius)
{
    const std::filesystem::path path = queries_path(map, radius);
    if (!map.path.empty() && std::filesystem::exists(path))
        return read_trip_file<Queries>(path, "sx sy tx ty length");
    return draw_trips<Queries>(build_world(map, nullptr).get(),
                               {reachable_wanted, unreachable_wanted, radius, end_margin},
                               [](wend_vec at) {
                                   return wend_vec2{at.x, at.y};
                               });
}
