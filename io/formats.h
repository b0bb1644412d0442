// The level formats: one reader each, chosen by what a file holds.
#ifndef WNIO_FORMATS_H
#define WNIO_FORMATS_H

#include "blueprint.h"
#include "file.h"

// A file that is being read into a blueprint.
typedef struct wnio_source {
    wnio_file file;
    const struct wnio_source *parent; // The scene whose `level` it is, or NULL.
    wnio_blueprint *blueprint;
    wnio_report *report;
    const char *solid, *level,
        *skip; // As in wend_level_options, or from the scenes above. Or NULL.
} wnio_source;

// Finds the format of the source's bytes, and reads them. `file.path` must outlast the blueprint.
bool wnio_read_level(wnio_source *source);

// Reads the level that `parent` refers to at the place `where`. The rest are the parent's own
// keys, which count unless the parent was given others.
bool wnio_read_referenced_level(const wnio_source *parent, const char *reference, const char *where,
                                const char *solid, const char *level, const char *skip);

// Each of these takes parsed JSON.
struct wnio_node;
bool wnio_read_scene(const struct wnio_node *root);
bool wnio_has_tiled_keys(const struct wnio_node *root);
bool wnio_read_tiled_json(const struct wnio_node *root);
bool wnio_read_gltf(const struct wnio_node *root);

bool wnio_read_glb(const wnio_source *source);

// Each of these takes decoded text.
bool wnio_read_tiled_xml(const wnio_source *source);
bool wnio_read_movingai_map(const wnio_source *source);
bool wnio_read_polyanya_mesh(const wnio_source *source);

#endif
