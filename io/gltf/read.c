// From a glTF's JSON to a model.
#include <stdlib.h>
#include <string.h>

#include "gltf.h"
#include "library.h"

typedef struct buffer_files {
    const wnio_node *root;
    wnio_file last;
    size_t total;
} buffer_files;

static bool check_version(const wnio_node *root)
{
    wnio_node asset = wnio_member(root, "asset");
    wnio_node version = wnio_member(&asset, "version");
    const char *text = json_string_value(version.json);
    return !text || strncmp(text, "2.", 2) == 0 || strcmp(text, "2") == 0 ||
           wnio_node_fail(version, "it is glTF %.20s, and wend reads only glTF 2", text);
}

// Those that wend decodes, and those that concern only how things look.
static bool is_harmless(const char *extension)
{
    static const char *const parts[] = {"KHR_mesh_quantization",
                                        "EXT_mesh_gpu_instancing",
                                        "_material",
                                        "_texture",
                                        "_light",
                                        "_technique",
                                        "_animation",
                                        "_audio",
                                        "_xmp"};
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        if (strstr(extension, parts[i]))
            return true;
    }
    return false;
}

static bool check_extension(wnio_node node)
{
    const char *name = json_string_value(node.json);
    if (!name)
        return wnio_node_expected(node, "text in quotes");
    bool compresses = strstr(name, "_compression") != NULL;
    return is_harmless(name) || wnio_node_fail(node, "wend cannot decode %.100s: export without %s",
                                               name, compresses ? "mesh compression" : "it");
}

static const char *read_buffer(void *context, size_t buffer, const char *name, size_t *size)
{
    buffer_files *files = context;
    wnio_file_free(&files->last);
    bool ok = wnio_gltf_read_buffer(files->root, buffer, name, &files->last, &files->total);
    *size = files->last.size;
    return ok ? files->last.bytes : NULL;
}

static bool parse(const wnio_node *root, const json_t *sifted, wnio_span chunk, wnio_model *model)
{
    char *json = json_dumps(sifted, JSON_COMPACT);
    size_t size = 0;
    char *glb = json ? wnio_glb_pack((wnio_span){json, strlen(json)}, chunk, &size) : NULL;
    free(json);
    buffer_files files = {.root = root};
    bool ok = glb ? wnio_gltf_parse(glb, size, &(wnio_gltf_files){&files, read_buffer}, model)
                  : wnio_model_fail_memory(model);
    wnio_file_free(&files.last);
    free(glb);
    return ok;
}

bool wnio_read_gltf_parts(const wnio_node *root, wnio_span chunk)
{
    if (!check_version(root) ||
        !wnio_read_each(wnio_member(root, "extensionsRequired"), check_extension))
        return false;
    wnio_model model = {.source = root->document->source};
    json_t *sifted = wnio_gltf_sift(root);
    bool ok = sifted && wnio_gltf_check_buffers(root, sifted, chunk) &&
              parse(root, sifted, chunk, &model) && wnio_model_finish(&model);
    json_decref(sifted);
    wnio_model_free(&model);
    return ok;
}

bool wnio_read_gltf(const wnio_node *root)
{
    return wnio_read_gltf_parts(root, (wnio_span){NULL, 0});
}
