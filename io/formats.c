#include "formats.h"

#include <stdio.h>
#include <string.h>

#include "baked.h"
#include "input_limits.h"
#include "mask.h"
#include "obj/obj.h"
#include "scan.h"
#include "text.h"

#ifdef WNIO_HAS_JANSSON
#include "ldtk.h"
#include "node.h"
#endif

// A format has one way to be known, and the reader that goes with it.
typedef struct format {
    const char *name;
    bool (*has_magic)(const wnio_file *file);  // `read` then takes the bytes as they are.
    bool (*starts_with)(wnio_span first_word); // `read` then takes decoded text.
    bool (*read)(const wnio_source *source);
    bool (*has_keys)(const struct wnio_node *root);
    bool (*read_json)(const struct wnio_node *root);
    bool takes_solid, takes_level, takes_skip; // Other formats warn of these options.
} format;

static bool starts_map(wnio_span word)
{
    return wnio_span_is(word, "type") || wnio_span_is(word, "height") ||
           wnio_span_is(word, "width");
}

static bool starts_mesh(wnio_span word)
{
    return wnio_span_is(word, "mesh");
}

static bool starts_xml(wnio_span word)
{
    return word.start[0] == '<';
}

#ifndef WNIO_HAS_JANSSON
bool wnio_read_tiled_xml(const wnio_source *source)
{
    return wnio_fail(source->report, source->file.path,
                     "this build reads no Tiled maps: install Jansson and build wend again");
}
#endif

static bool is_glb(const wnio_file *file)
{
    return file->size >= 4 && memcmp(file->bytes, "glTF", 4) == 0;
}

#ifndef WNIO_HAS_TINYOBJLOADER
bool wnio_read_obj(const wnio_source *source)
{
    return wnio_fail(source->report, source->file.path,
                     "this build reads no OBJ: install tinyobjloader and a C++ compiler, and build "
                     "wend again");
}
#endif

#ifndef WNIO_HAS_TINYGLTF
bool wnio_read_glb(const wnio_source *source)
{
    return wnio_fail(source->report, source->file.path,
                     "this build reads no glTF: install tinygltf, Jansson and a C++ compiler, and "
                     "build wend again");
}
#endif

static const format formats[] = {
    {"tiled", .starts_with = starts_xml, .read = wnio_read_tiled_xml, .takes_solid = true},
    {"movingai-map", .starts_with = starts_map, .read = wnio_read_movingai_map},
    {"polyanya-mesh", .starts_with = starts_mesh, .read = wnio_read_polyanya_mesh},
    {"obj", .starts_with = wnio_starts_obj, .read = wnio_read_obj, .takes_skip = true},
    {"glb", .has_magic = is_glb, .read = wnio_read_glb, .takes_skip = true},
    {"wend", .has_magic = wnio_is_baked, .read = wnio_read_baked},
    {"png", .has_magic = wnio_is_png, .read = wnio_read_png},
    {"pgm", .has_magic = wnio_is_binary_pgm, .read = wnio_read_pgm},
    {"pgm", .starts_with = wnio_starts_plain_pgm, .read = wnio_read_pgm},
};

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

static bool check_option(const wnio_source *source, const format *format, bool unused,
                         const char *option)
{
    return !unused || wnio_warn(source->report, source->file.path,
                                "%s is ignored, since the format is %s", option, format->name);
}

// Saving refers to every file but the topmost scene. `root` is NULL unless the file is JSON.
static bool read_base(const wnio_source *source, const format *format, const struct wnio_node *root)
{
    wnio_blueprint *blueprint = source->blueprint;
    if (!source->parent)
        blueprint->format = format->name;
    const char **base = wnio_list_push(&blueprint->bases, sizeof *base);
    if (!base)
        return wnio_fail_memory(source->report, source->file.path);
    *base = source->file.path;
    bool ok = check_option(source, format, source->solid && !format->takes_solid, "--solid") &&
              check_option(source, format, source->level && !format->takes_level, "--level") &&
              check_option(source, format, source->skip && !format->takes_skip, "--skip") &&
              (root ? format->read_json(root) : format->read(source));
    blueprint->base_obstacle_count = blueprint->obstacles.count;
    return ok;
}

#ifdef WNIO_HAS_JANSSON

static bool has_gltf_keys(const wnio_node *root)
{
    return json_is_object(wnio_member(root, "asset").json);
}

#ifndef WNIO_HAS_TINYGLTF
bool wnio_read_gltf(const wnio_node *root)
{
    return wnio_read_glb(root->document->source);
}
#endif

// JSON that is none of these is taken for a scene.
static const format json_formats[] = {
    {"scene", .read_json = wnio_read_scene, .takes_solid = true, .takes_level = true,
     .takes_skip = true},
    {"gltf", .has_keys = has_gltf_keys, .read_json = wnio_read_gltf, .takes_skip = true},
    {"tiled", .has_keys = wnio_has_tiled_keys, .read_json = wnio_read_tiled_json,
     .takes_solid = true},
    {"ldtk", .has_keys = wnio_is_ldtk, .read_json = wnio_read_ldtk, .takes_solid = true,
     .takes_level = true},
};

static bool read_parsed(const wnio_source *source, const wnio_node *root)
{
    const format *scene = &json_formats[0];
    for (const format *other = scene + 1; other < json_formats + COUNT_OF(json_formats); other++) {
        if (!wnio_member(root, "wend").json && other->has_keys(root))
            return read_base(source, other, root);
    }
    if (source->parent)
        return read_base(source, scene, root);

    wnio_blueprint *blueprint = source->blueprint;
    blueprint->format = scene->name;
    blueprint->scene_text = wnio_pool_copy(&blueprint->pool, source->file.bytes);
    return blueprint->scene_text ? wnio_read_scene(root)
                                 : wnio_fail_memory(source->report, source->file.path);
}

static bool read_json(const wnio_source *source)
{
    wnio_document document;
    wnio_node root = {0};
    bool ok = wnio_document_open(&document, source, &root) && read_parsed(source, &root);
    wnio_document_close(&document);
    return ok;
}

#else

static bool read_json(const wnio_source *source)
{
    return wnio_fail(
        source->report, source->file.path,
        "this build reads no scenes or other JSON: install Jansson and build wend again");
}

#endif

bool wnio_read_level(wnio_source *source)
{
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        if (formats[i].has_magic && formats[i].has_magic(&source->file))
            return read_base(source, &formats[i], NULL);
    }
    if (!wnio_text_decode(&source->file, source->report))
        return false;
    wnio_scan scan = wnio_scan_start(&source->file, source->report);
    wnio_span word = wnio_scan_word(&scan);
    if (!word.length)
        return wnio_fail(source->report, source->file.path, "the file is empty");
    if (word.start[0] == '{' || word.start[0] == '[')
        return read_json(source);

    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        if (formats[i].starts_with && formats[i].starts_with(word))
            return read_base(source, &formats[i], NULL);
    }
    return wnio_scan_fail(
        &scan,
        "this is no level that wend reads: it starts with \"%.*s\", but wend reads scenes, OBJ, "
        "glTF, Tiled maps, LDtk projects, PNG and PGM masks, MovingAI maps and Polyanya meshes",
        WNIO_QUOTE(word));
}

// A loop may spell one file in ever new ways, so the chain's length is limited as well.
static bool check_chain(const wnio_source *parent, const char *path, const char *where)
{
    int length = 1;
    for (const wnio_source *link = parent; link; link = link->parent, length++) {
        if (strcmp(link->file.path, path) == 0)
            return wnio_fail(parent->report, where, "a loop: %s would be its own level", path);
    }
    if (length > WNIO_MAX_CHAIN) {
        return wnio_fail(parent->report, where,
                         "levels name each other in a loop, or in a chain of over %d files",
                         WNIO_MAX_CHAIN);
    }
    return true;
}

bool wnio_read_referenced_level(const wnio_source *parent, const char *reference, const char *where,
                                const char *solid, const char *level, const char *skip)
{
    const char *path = wnio_path_beside(&parent->blueprint->pool, parent->file.path, reference);
    if (!path)
        return wnio_fail_memory(parent->report, where);

    char looked_at[WNIO_PLACE_SIZE];
    (void)snprintf(looked_at, sizeof looked_at, "%s: %s", where, path);
    wnio_source source = {.parent = parent,
                          .blueprint = parent->blueprint,
                          .report = parent->report,
                          .solid = parent->solid ? parent->solid : solid,
                          .level = parent->level ? parent->level : level,
                          .skip = parent->skip ? parent->skip : skip};
    bool ok = check_chain(parent, path, where) &&
              wnio_file_read(&source.file, path, looked_at, source.report) &&
              wnio_read_level(&source);
    wnio_file_free(&source.file);
    return ok;
}
