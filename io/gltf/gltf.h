// The parts of the glTF reader that are C.
#ifndef WNIO_GLTF_GLTF_H
#define WNIO_GLTF_GLTF_H

#include "../model/model.h"
#include "../node.h"
#include "../scan.h"

// sift.c: tinygltf passes over values of the wrong type, trusts indices, opens textures, and names
// no place in its errors. So it is given a checked copy of only what places triangles. Returns
// that copy, or NULL after an error.
json_t *wnio_gltf_sift(const wnio_node *root);

// buffers.c: checks the sifted buffers, and respells them where tinygltf would misread them.
// `chunk` is a GLB's binary chunk, or empty.
bool wnio_gltf_check_buffers(const wnio_node *root, json_t *sifted, wnio_span chunk);

// buffers.c: reads the file of a buffer, whose name tinygltf has decoded. `*total` counts bytes.
bool wnio_gltf_read_buffer(const wnio_node *root, size_t index, const char *name, wnio_file *file,
                           size_t *total);

// read.c
bool wnio_read_gltf_parts(const wnio_node *root, wnio_span chunk);

// glb.c: returns a GLB with these chunks, from malloc, or NULL.
char *wnio_glb_pack(wnio_span json, wnio_span chunk, size_t *size);

#endif
