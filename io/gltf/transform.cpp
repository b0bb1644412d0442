#include <algorithm>

#include "scene.h"

namespace wnio
{
namespace
{

std::array<double, 4> given_or(const std::vector<double> &given, std::array<double, 4> numbers)
{
    std::copy_n(given.begin(), std::min(given.size(), numbers.size()), numbers.begin());
    return numbers;
}

} // namespace

// The quaternion is written with few digits, or quantised, so its length is divided out.
transform compose(const std::array<double, 4> &translation, const std::array<double, 4> &rotation,
                  const std::array<double, 4> &scale)
{
    auto [x, y, z, w] = rotation;
    double square = x * x + y * y + z * z + w * w, k = square > 0 ? 2 / square : 0;
    // clang-format off
    transform result = {1 - k * (y * y + z * z), k * (x * y + z * w), k * (x * z - y * w), 0,
                        k * (x * y - z * w), 1 - k * (x * x + z * z), k * (y * z + x * w), 0,
                        k * (x * z + y * w), k * (y * z - x * w), 1 - k * (x * x + y * y), 0,
                        translation[0], translation[1], translation[2], 1};
    // clang-format on
    for (size_t i = 0; i < 12; i++)
        result[i] *= scale[i / 4];
    return result;
}

transform transform_of(const tinygltf::Node &node)
{
    transform written = identity;
    if (node.matrix.size() != written.size())
        return compose(given_or(node.translation, {0, 0, 0}), given_or(node.rotation, {0, 0, 0, 1}),
                       given_or(node.scale, {1, 1, 1}));
    std::copy(node.matrix.begin(), node.matrix.end(), written.begin());
    return written;
}

transform product(const transform &parent, const transform &child)
{
    transform result = {};
    for (size_t i = 0; i < result.size(); i++) {
        for (size_t k = 0; k < 4; k++)
            result[i] += parent[4 * k + i % 4] * child[i / 4 * 4 + k];
    }
    return result;
}

std::array<double, 3> moved(const transform &by, const std::array<double, 4> &point)
{
    std::array<double, 3> result = {};
    for (size_t i = 0; i < 3; i++)
        result[i] = by[i] * point[0] + by[4 + i] * point[1] + by[8 + i] * point[2] + by[12 + i];
    return result;
}

bool mirrors(const transform &by)
{
    double determinant = by[0] * (by[5] * by[10] - by[6] * by[9]) -
                         by[4] * (by[1] * by[10] - by[2] * by[9]) +
                         by[8] * (by[1] * by[6] - by[2] * by[5]);
    return determinant < 0;
}

} // namespace wnio
