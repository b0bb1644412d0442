// From the meshes that nodes draw to triangles in the world.
#include <cmath>
#include <optional>

#include "../input_limits.h"
#include "scene.h"

namespace wnio
{
namespace
{

// The normals of a closed surface cancel out, but for this share of their lengths.
constexpr double closed_share = 1e-3;

// A primitive that has triangles.
struct surface {
    std::string where;
    int mode;
    accessor positions;
    std::optional<accessor> indices;
    size_t triangle_count;
    bool double_sided;
};

struct mesh {
    std::vector<surface> surfaces;
    double triangle_count;
};

// The copies that EXT_mesh_gpu_instancing makes of a node's mesh. Without it there is one.
struct instances {
    std::optional<accessor> translations, rotations, scales;
    std::optional<size_t> count;
};

size_t count_triangles(int mode, size_t corners)
{
    if (mode == TINYGLTF_MODE_TRIANGLES)
        return corners / 3;
    return corners < 3 ? 0 : corners - 2;
}

void add_surface(const tinygltf::Model &file, const tinygltf::Primitive &primitive,
                 const std::string &where, mesh &to)
{
    if (primitive.mode > TINYGLTF_MODE_TRIANGLE_FAN)
        throw refusal(where + ": its mode must be from 0 to 6");
    auto positions = primitive.attributes.find("POSITION");
    if (primitive.mode < TINYGLTF_MODE_TRIANGLES || positions == primitive.attributes.end())
        return;
    surface found = {where, primitive.mode, accessor(file, positions->second), {}, 0, false};
    found.double_sided =
        primitive.material >= 0 && at(file.materials, primitive.material).doubleSided;
    found.positions.require(TINYGLTF_TYPE_VEC3, "positions");
    if (primitive.indices >= 0)
        found.indices.emplace(file, primitive.indices).require_indices();
    found.triangle_count = count_triangles(primitive.mode, found.indices ? found.indices->count()
                                                                         : found.positions.count());
    to.triangle_count += static_cast<double>(found.triangle_count);
    if (found.triangle_count)
        to.surfaces.push_back(found);
}

mesh read_mesh(const tinygltf::Model &file, int index)
{
    mesh result = {};
    int number = 0;
    for (const tinygltf::Primitive &primitive : at(file.meshes, index).primitives)
        add_surface(file, primitive, place("meshes", index) + place(".primitives", number++),
                    result);
    return result;
}

instances read_instances(const tinygltf::Model &file, int node)
{
    instances all;
    const tinygltf::ExtensionMap &extensions = at(file.nodes, node).extensions;
    auto extension = extensions.find("EXT_mesh_gpu_instancing");
    if (extension == extensions.end() || !extension->second.Has("attributes"))
        return all;
    const tinygltf::Value &attributes = extension->second.Get("attributes");
    auto read = [&](const char *key, int type, std::optional<accessor> &values) {
        if (!attributes.Has(key))
            return;
        values.emplace(file, attributes.Get(key).GetNumberAsInt()).require(type, key);
        if (all.count && *all.count != values->count())
            throw refusal(place("nodes", node) + ": its instances' attributes differ in count");
        all.count = values->count();
    };
    read("TRANSLATION", TINYGLTF_TYPE_VEC3, all.translations);
    read("ROTATION", TINYGLTF_TYPE_VEC4, all.rotations);
    read("SCALE", TINYGLTF_TYPE_VEC3, all.scales);
    return all;
}

transform instance_at(const instances &all, size_t index)
{
    using numbers = std::array<double, 4>;
    return compose(all.translations ? (*all.translations)[index] : numbers{0, 0, 0},
                   all.rotations ? (*all.rotations)[index] : numbers{0, 0, 0, 1},
                   all.scales ? (*all.scales)[index] : numbers{1, 1, 1});
}

std::array<size_t, 3> corners_of(int mode, size_t i)
{
    if (mode == TINYGLTF_MODE_TRIANGLE_STRIP)
        return {i, i + 1 + i % 2, i + 2 - i % 2};
    if (mode == TINYGLTF_MODE_TRIANGLE_FAN)
        return {i + 1, i + 2, 0};
    return {3 * i, 3 * i + 1, 3 * i + 2};
}

wend_vec corner_at(const surface &from, size_t corner, const placement &put)
{
    size_t vertex = from.indices ? static_cast<size_t>((*from.indices)[corner][0]) : corner;
    if (vertex >= from.positions.count())
        throw refusal(from.where + ": it uses vertex " + std::to_string(vertex) +
                      ", but has only " + std::to_string(from.positions.count()));
    std::array<double, 3> point = moved(put.to_world, from.positions[vertex]);
    for (double number : point) {
        if (!(std::abs(number) <= static_cast<double>(WEND_MAX_COORDINATE)))
            throw refusal(place("nodes", put.node) + ": vertex " + std::to_string(vertex) + " of " +
                          from.where + " is not a finite point within 1000000 of zero");
    }
    return {static_cast<float>(point[0]), static_cast<float>(point[1]),
            static_cast<float>(point[2])};
}

// A mirrored solid that is drawn from both sides looks right whichever way it is wound, so some
// files have it wound for tools that pass over the mirroring. It then has a negative volume.
bool is_inside_out(const mesh &drawn, const placement &put)
{
    const placement as_given = {put.node, put.name, identity};
    double volume = 0, sweep[3] = {0, 0, 0}, area = 0;
    for (const surface &from : drawn.surfaces) {
        if (!from.double_sided)
            return false;
        for (size_t i = 0; i < from.triangle_count; i++) {
            auto [a, b, c] = corners_of(from.mode, i);
            wend_vec p = corner_at(from, a, as_given), q = corner_at(from, b, as_given),
                     r = corner_at(from, c, as_given);
            const double u[] = {q.x - p.x, q.y - p.y, q.z - p.z},
                         v[] = {r.x - p.x, r.y - p.y, r.z - p.z};
            const double normal[] = {u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2],
                                     u[0] * v[1] - u[1] * v[0]};
            volume += normal[0] * p.x + normal[1] * p.y + normal[2] * p.z;
            area += std::hypot(normal[0], normal[1], normal[2]);
            for (int axis = 0; axis < 3; axis++)
                sweep[axis] += normal[axis];
        }
    }
    return volume < 0 && std::hypot(sweep[0], sweep[1], sweep[2]) < closed_share * area;
}

void add_copy(const mesh &drawn, const placement &put, uint32_t part, wnio_model *model)
{
    bool mirrored = mirrors(put.to_world) && !is_inside_out(drawn, put);
    for (const surface &from : drawn.surfaces) {
        for (size_t i = 0; i < from.triangle_count; i++) {
            auto [a, b, c] = corners_of(from.mode, i);
            wend_vec corners[] = {corner_at(from, a, put), corner_at(from, mirrored ? c : b, put),
                                  corner_at(from, mirrored ? b : c, put)};
            if (!wnio_model_add_triangle(model, part, corners))
                throw stopped();
        }
    }
}

void add_node(const tinygltf::Model &file, const mesh &drawn, const placement &put,
              wnio_model *model)
{
    uint32_t part = 0;
    if (!wnio_model_add_part(model, put.name ? put.name->c_str() : "", &part))
        throw stopped();
    instances all = read_instances(file, put.node);
    for (size_t i = 0; i < all.count.value_or(1); i++)
        add_copy(drawn, {put.node, put.name, product(put.to_world, instance_at(all, i))}, part,
                 model);
}

// A few bytes can draw billions of triangles, so they are counted before any is made.
std::map<int, mesh> read_meshes(const tinygltf::Model &file,
                                const std::vector<placement> &placements)
{
    std::map<int, mesh> meshes;
    double total = 0;
    for (const placement &put : placements) {
        int index = at(file.nodes, put.node).mesh;
        if (!meshes.count(index))
            meshes.emplace(index, read_mesh(file, index));
        total += meshes.at(index).triangle_count *
                 static_cast<double>(read_instances(file, put.node).count.value_or(1));
        if (total > WNIO_MAX_TRIANGLES)
            throw refusal(place("nodes", put.node) + ": the level is over the limit of " +
                          std::to_string(WNIO_MAX_TRIANGLES) + " triangles");
    }
    return meshes;
}

} // namespace

void add_triangles(const tinygltf::Model &file, const std::vector<placement> &placements,
                   wnio_model *model)
{
    std::map<int, mesh> meshes = read_meshes(file, placements);
    for (const placement &put : placements) {
        const mesh &drawn = meshes.at(at(file.nodes, put.node).mesh);
        if (!drawn.surfaces.empty())
            add_node(file, drawn, put, model);
    }
}

} // namespace wnio
