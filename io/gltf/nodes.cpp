// Walks the default scene.
#include "scene.h"

namespace wnio
{
namespace
{

// A node, and what it has from its parent.
struct visit {
    placement from_parent;
    bool skipped;
};

// A file with no scene is shown by viewers all the same.
std::vector<int> find_roots(const tinygltf::Model &file)
{
    if (!file.scenes.empty())
        return at(file.scenes, std::max(file.defaultScene, 0)).nodes;
    std::vector<bool> is_child(file.nodes.size());
    for (const tinygltf::Node &node : file.nodes) {
        for (int child : node.children)
            is_child.at(static_cast<size_t>(child)) = true;
    }
    std::vector<int> roots;
    for (size_t i = 0; i < is_child.size(); i++) {
        if (!is_child[i])
            roots.push_back(static_cast<int>(i));
    }
    return roots;
}

const std::string &own_name(const tinygltf::Model &file, const tinygltf::Node &node)
{
    return node.name.empty() && node.mesh >= 0 ? at(file.meshes, node.mesh).name : node.name;
}

void push_all(std::vector<visit> &stack, const std::vector<int> &nodes, visit parent)
{
    for (auto node = nodes.rbegin(); node != nodes.rend(); ++node) {
        parent.from_parent.node = *node;
        stack.push_back(parent);
    }
}

} // namespace

std::vector<placement> find_placements(const tinygltf::Model &file, wnio_model *model)
{
    std::vector<placement> found;
    std::vector<bool> seen(file.nodes.size());
    std::vector<visit> stack;
    push_all(stack, find_roots(file), {{0, nullptr, identity}, false});
    while (!stack.empty()) {
        auto [here, skipped] = stack.back();
        stack.pop_back();
        if (seen.at(static_cast<size_t>(here.node)))
            throw refusal(place("nodes", here.node) +
                          ": it is in the scene twice, or is its own ancestor");
        seen[static_cast<size_t>(here.node)] = true;

        const tinygltf::Node &node = at(file.nodes, here.node);
        const std::string &name = own_name(file, node);
        if (!wnio_model_see_name(model, name.c_str(), &skipped))
            throw stopped();
        here.name = name.empty() ? here.name : &name;
        here.to_world = product(here.to_world, transform_of(node));
        if (node.mesh >= 0 && !skipped)
            found.push_back(here);
        push_all(stack, node.children, {here, skipped});
    }
    return found;
}

} // namespace wnio
