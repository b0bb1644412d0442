// The parts of the glTF reader that are C++, since tinygltf is. No exception leaves library.cpp.
#ifndef WNIO_GLTF_SCENE_H
#define WNIO_GLTF_SCENE_H

#include <array>
#include <stdexcept>
#include <string>

#include <tiny_gltf.h>

#include "../model/feed.h"

namespace wnio
{

// Its text is the place in the file and the cause.
struct refusal : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// The error has been reported already.
struct stopped : std::exception {
};

inline std::string place(const char *list, int index)
{
    return std::string(list) + "[" + std::to_string(index) + "]";
}

template <typename T> const T &at(const std::vector<T> &list, int index)
{
    return list.at(static_cast<size_t>(index));
}

// accessor.cpp: an accessor's elements, once they are known to lie inside their buffers.
class accessor
{
  public:
    accessor(const tinygltf::Model &file, int index);

    size_t count() const;
    void require(int type, const char *use) const;
    void require_indices() const;

    // The components that an element lacks are 0.
    std::array<double, 4> operator[](size_t element) const;

  private:
    struct run {
        const unsigned char *start;
        size_t stride, count;
        int component_type;
    };

    run find_run(const tinygltf::Model &file, int view, size_t offset, run like) const;
    void find_sparse(const tinygltf::Model &file, size_t element_size);
    const unsigned char *find_element(size_t element) const;

    const tinygltf::Accessor &def;
    std::string where;
    run dense = {}, sparse_places = {}, sparse_values = {};
};

// transform.cpp: column by column, as glTF has it.
using transform = std::array<double, 16>;

constexpr transform identity = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};

transform compose(const std::array<double, 4> &translation, const std::array<double, 4> &rotation,
                  const std::array<double, 4> &scale);
transform transform_of(const tinygltf::Node &node);
transform product(const transform &parent, const transform &child);
std::array<double, 3> moved(const transform &by, const std::array<double, 4> &point);
bool mirrors(const transform &by);

// nodes.cpp: a node of the default scene that draws a mesh.
struct placement {
    int node;
    const std::string *name;
    transform to_world;
};

std::vector<placement> find_placements(const tinygltf::Model &file, wnio_model *model);

// triangles.cpp
void add_triangles(const tinygltf::Model &file, const std::vector<placement> &placements,
                   wnio_model *model);

} // namespace wnio

#endif
