#include <algorithm>
#include <cstring>

#include "scene.h"

namespace wnio
{
namespace
{

size_t size_of(int component_type)
{
    return static_cast<size_t>(
        tinygltf::GetComponentSizeInBytes(static_cast<uint32_t>(component_type)));
}

size_t components_of(int type)
{
    return static_cast<size_t>(tinygltf::GetNumComponentsInType(static_cast<uint32_t>(type)));
}

bool is_signed(int component_type)
{
    return component_type == TINYGLTF_COMPONENT_TYPE_BYTE ||
           component_type == TINYGLTF_COMPONENT_TYPE_SHORT;
}

bool is_index(int component_type)
{
    return !is_signed(component_type) && component_type != TINYGLTF_COMPONENT_TYPE_FLOAT;
}

double decode(const unsigned char *bytes, int component_type, bool normalized)
{
    size_t size = size_of(component_type);
    uint32_t bits = 0;
    for (size_t i = 0; i < size; i++)
        bits |= static_cast<uint32_t>(bytes[i]) << (8 * i);
    if (component_type == TINYGLTF_COMPONENT_TYPE_FLOAT) {
        float number = 0;
        std::memcpy(&number, &bits, sizeof number);
        return static_cast<double>(number);
    }
    auto span = static_cast<double>(uint64_t{1} << (8 * size));
    double most = (is_signed(component_type) ? span / 2 : span) - 1;
    double number = bits > most ? bits - span : bits;
    return normalized ? std::max(number / most, -1.0) : number;
}

} // namespace

accessor::accessor(const tinygltf::Model &file, int index)
    : def(at(file.accessors, index)), where(place("accessors", index))
{
    size_t element_size = size_of(def.componentType) * components_of(def.type);
    if (def.bufferView >= 0)
        dense = find_run(file, def.bufferView, def.byteOffset,
                         {nullptr, element_size, def.count, def.componentType});
    if (def.sparse.isSparse)
        find_sparse(file, element_size);
}

// `like` has the size of an element for its stride.
accessor::run accessor::find_run(const tinygltf::Model &file, int view, size_t offset,
                                 run like) const
{
    const tinygltf::BufferView &window = at(file.bufferViews, view);
    const std::vector<unsigned char> &bytes = at(file.buffers, window.buffer).data;
    if (uint64_t{window.byteOffset} + window.byteLength > bytes.size())
        throw refusal(place("bufferViews", view) + ": it runs past the end of " +
                      place("buffers", window.buffer));
    if (window.byteStride && window.byteStride < like.stride)
        throw refusal(where + ": its elements are larger than the byteStride of " +
                      place("bufferViews", view));
    size_t stride = window.byteStride ? window.byteStride : like.stride;
    uint64_t length = like.count ? uint64_t{like.count - 1} * stride + like.stride : 0;
    if (offset + length > window.byteLength)
        throw refusal(where + ": it runs past the end of " + place("bufferViews", view));
    return {bytes.data() + window.byteOffset + offset, stride, like.count, like.component_type};
}

void accessor::find_sparse(const tinygltf::Model &file, size_t element_size)
{
    const auto &indices = def.sparse.indices;
    const auto &values = def.sparse.values;
    auto count = static_cast<size_t>(def.sparse.count);
    if (!is_index(indices.componentType))
        throw refusal(where + ": its sparse indices must be unsigned integers");
    sparse_places =
        find_run(file, indices.bufferView, static_cast<size_t>(indices.byteOffset),
                 {nullptr, size_of(indices.componentType), count, indices.componentType});
    sparse_values = find_run(file, values.bufferView, static_cast<size_t>(values.byteOffset),
                             {nullptr, element_size, count, def.componentType});
}

size_t accessor::count() const
{
    return def.count;
}

void accessor::require(int type, const char *use) const
{
    if (def.type != type)
        throw refusal(where + ": it holds " + use + ", so its type must be VEC" +
                      std::to_string(components_of(type)));
}

void accessor::require_indices() const
{
    if (def.type != TINYGLTF_TYPE_SCALAR || !is_index(def.componentType) || def.normalized)
        throw refusal(where + ": it holds indices, so it must be a SCALAR of unsigned integers");
}

// Many accessors may share one long list of sparse indices, so their order is checked only as far
// as this search sees it.
const unsigned char *accessor::find_element(size_t element) const
{
    double wanted = static_cast<double>(element), below = -1, above = static_cast<double>(count());
    for (size_t low = 0, high = sparse_places.count; low < high;) {
        size_t middle = low + (high - low) / 2;
        double there = decode(sparse_places.start + middle * sparse_places.stride,
                              sparse_places.component_type, false);
        if (there <= below || there >= above)
            throw refusal(where + ": its sparse indices must rise, and stay below its count");
        if (there == wanted)
            return sparse_values.start + middle * sparse_values.stride;
        (there < wanted ? below : above) = there;
        if (there < wanted)
            low = middle + 1;
        else
            high = middle;
    }
    return dense.start ? dense.start + element * dense.stride : nullptr;
}

std::array<double, 4> accessor::operator[](size_t element) const
{
    std::array<double, 4> numbers = {};
    const unsigned char *bytes = find_element(element);
    for (size_t i = 0; bytes && i < std::min(numbers.size(), components_of(def.type)); i++)
        numbers[i] =
            decode(bytes + i * size_of(def.componentType), def.componentType, def.normalized);
    return numbers;
}

} // namespace wnio
