#include "library.h"

#include <exception>
#include <istream>
#include <vector>

#include <tiny_obj_loader.h>

namespace
{

struct text_buffer : std::streambuf {
    text_buffer(char *text, size_t size)
    {
        setg(text, text, text + size);
    }
};

struct relay {
    const wnio_obj_listener *to;
    std::vector<int32_t> indices;
    bool ok;
};

void take_vertex(void *context, float x, float y, float z, float /*weight*/)
{
    relay &self = *static_cast<relay *>(context);
    self.ok = self.ok && self.to->vertex(self.to->context, {x, y, z});
}

void take_face(void *context, tinyobj::index_t *corners, int count)
{
    relay &self = *static_cast<relay *>(context);
    self.indices.clear();
    for (int i = 0; i < count; i++)
        self.indices.push_back(corners[i].vertex_index);
    self.ok = self.ok && self.to->face(self.to->context, self.indices.data(), self.indices.size());
}

void take_group(void *context, const char **names, int count)
{
    relay &self = *static_cast<relay *>(context);
    self.ok = self.ok && self.to->group(self.to->context, names, static_cast<size_t>(count));
}

void take_object(void *context, const char *name)
{
    relay &self = *static_cast<relay *>(context);
    self.ok = self.ok && self.to->object(self.to->context, name);
}

} // namespace

bool wnio_obj_parse(char *text, size_t size, const wnio_obj_listener *listener)
{
    try {
        tinyobj::callback_t callbacks;
        callbacks.vertex_cb = take_vertex;
        callbacks.index_cb = take_face;
        callbacks.group_cb = take_group;
        callbacks.object_cb = take_object;
        text_buffer buffer(text, size);
        std::istream stream(&buffer);
        relay self = {listener, {}, true};
        return tinyobj::LoadObjWithCallback(stream, callbacks, &self) && self.ok;
    } catch (const std::exception &) {
        return false;
    }
}
