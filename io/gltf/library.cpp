#include "library.h"

#include <new>

#include "scene.h"

namespace
{

struct loading {
    const wnio_gltf_files *files;
    const tinygltf::Model *file;
    bool reported;
};

bool exists(const std::string & /*name*/, void * /*context*/)
{
    return true;
}

std::string expand(const std::string &name, void * /*context*/)
{
    return name;
}

// The library appends each buffer once it has read it.
bool read_buffer(std::vector<unsigned char> *out, std::string * /*error*/, const std::string &name,
                 void *context)
{
    loading &self = *static_cast<loading *>(context);
    size_t size = 0;
    const char *bytes =
        self.files->read(self.files->context, self.file->buffers.size(), name.c_str(), &size);
    self.reported = bytes == nullptr;
    if (bytes)
        out->assign(bytes, bytes + size);
    return bytes != nullptr;
}

void load(const char *glb, size_t size, const wnio_gltf_files *files, tinygltf::Model &file)
{
    loading self = {files, &file, false};
    tinygltf::FsCallbacks callbacks = {};
    callbacks.FileExists = exists;
    callbacks.ExpandFilePath = expand;
    callbacks.ReadWholeFile = read_buffer;
    callbacks.user_data = &self;
    tinygltf::TinyGLTF loader;
    loader.SetFsCallbacks(callbacks);

    std::string error, warning;
    if (loader.LoadBinaryFromMemory(&file, &error, &warning,
                                    reinterpret_cast<const unsigned char *>(glb),
                                    static_cast<unsigned>(size)))
        return;
    if (self.reported)
        throw wnio::stopped();
    throw wnio::refusal(error.substr(0, error.find('\n')));
}

} // namespace

bool wnio_gltf_parse(const char *glb, size_t size, const wnio_gltf_files *files, wnio_model *model)
{
    try {
        tinygltf::Model file;
        load(glb, size, files, file);
        wnio::add_triangles(file, wnio::find_placements(file, model), model);
        return true;
    } catch (const wnio::stopped &) {
        return false;
    } catch (const std::bad_alloc &) {
        return wnio_model_fail_memory(model);
    } catch (const std::exception &error) {
        return wnio_model_fail(model, error.what());
    }
}
