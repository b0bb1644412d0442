// tinygltf, for C.
#ifndef WNIO_GLTF_LIBRARY_H
#define WNIO_GLTF_LIBRARY_H

#include "../model/feed.h"

#ifdef __cplusplus
extern "C" {
#endif

// The only way in which the library opens a file.
typedef struct wnio_gltf_files {
    void *context;
    // Returns the buffer's bytes, which last until the next call, or NULL after reporting an error.
    const char *(*read)(void *context, size_t buffer, const char *name, size_t *size);
} wnio_gltf_files;

// Adds the default scene of a GLB, whose JSON has been sifted, to the model.
bool wnio_gltf_parse(const char *glb, size_t size, const wnio_gltf_files *files, wnio_model *model);

#ifdef __cplusplus
}
#endif

#endif
