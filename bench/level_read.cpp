#include "level.h"

#include <filesystem>
#include <memory>
#include <stdexcept>
#include <wend/io.h>

Level read_level(const std::string &path)
{
    char error[WEND_IO_ERROR_SIZE];
    const std::unique_ptr<wend_level, decltype(&wend_level_destroy)> file(
        wend_level_load(path.c_str(), nullptr, error, sizeof error), wend_level_destroy);
    if (!file)
        throw std::runtime_error(error);
    const std::string format = wend_level_format(file.get());
    if (format != "obj" && format != "gltf" && format != "glb")
        throw std::runtime_error(path + ": not an OBJ, glTF or GLB level");

    Level level{std::filesystem::path(path).stem().string(), path, {}};
    wend_draw_def draw = WEND_DRAW_DEFAULTS;
    draw.parts = WEND_DRAW_TRIANGLES;
    draw.context = &level.corners;
    draw.triangle = [](void *context, const wend_draw_item *triangle) {
        auto &corners = *static_cast<std::vector<wend_vec> *>(context);
        corners.insert(corners.end(), triangle->points, triangle->points + 3);
    };
    wend_world *world = wend_level_world(file.get());
    if (wend_world_draw(world, &draw) != WEND_OK)
        throw std::runtime_error(path + ": " + wend_world_error(world));
    if (level.corners.empty())
        throw std::runtime_error(path + ": has no triangles");
    return level;
}
