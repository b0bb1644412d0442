// The place where a file is to be saved: whether it may be, and how a scene finds its level from
// there.
#ifndef WNIO_DESTINATION_H
#define WNIO_DESTINATION_H

#include "blueprint.h"

typedef enum wnio_file_kind {
    WNIO_SCENE_FILE,
    WNIO_BAKED_FILE,
    WNIO_EXPORT_FILE
} wnio_file_kind;

// By this an exported OBJ is told from one that someone modelled, which is never replaced.
#define WNIO_EXPORT_HEADING "# The walkable surface, from wend"

typedef struct wnio_destination {
    wnio_file_kind kind;
    const char *path;   // As it was given.
    const char *target; // Where its links lead.
    char where[WNIO_PLACE_SIZE];
    const wnio_blueprint *blueprint;
    wnio_report *report;
    wnio_pool pool;
} wnio_destination;

// Fails if a file is there that must not be replaced. Close it whether or not it opened.
bool wnio_destination_open(wnio_destination *destination, const char *path, wnio_file_kind kind,
                           const wnio_blueprint *blueprint, wnio_report *report);
void wnio_destination_close(wnio_destination *destination);

// Reports an errno, and returns false.
bool wnio_destination_fail(const wnio_destination *destination, int error);

// The `level` that leads from here to the blueprint's first base: `written`, if that still does.
// `written` may be NULL. Returns NULL after an error.
const char *wnio_destination_reference(wnio_destination *destination, const char *written);

#endif
