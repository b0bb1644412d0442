// Writes a `.wend` file.
#include "level.h"

#ifdef WNIO_CAN_SAVE

#include <errno.h>
#include <stdlib.h>

#include "baked.h"
#include "destination.h"
#include "input_limits.h"
#include "replace.h"

static bool write_world(wend_world *world, wend_profile_id profile, const wnio_list *labels,
                        const wnio_destination *destination)
{
    wend_save_options options = WEND_SAVE_DEFAULTS;
    options.attachment = labels->items;
    options.attachment_size = labels->count;
    size_t size = wend_world_prepare(world, profile) == WEND_OK
                      ? wend_world_save(world, &options, NULL, 0)
                      : 0;
    if (size == 0)
        return wnio_fail_world(destination->report, destination->where, world);
    if (size > WNIO_MAX_FILE_BYTES)
        return wnio_fail(destination->report, destination->where,
                         "it would be over the limit of %zu MiB", WNIO_MAX_FILE_BYTES / WNIO_MIB);
    char *bytes = malloc(size);
    if (!bytes)
        return wnio_destination_fail(destination, ENOMEM);
    wend_world_save(world, &options, bytes, size);
    int error = wnio_replace_file(destination->target, bytes, size);
    free(bytes);
    return !error || wnio_destination_fail(destination, error);
}

static bool bake(wend_level *level, const char *path)
{
    wnio_destination destination;
    wnio_list labels = {0};
    bool ok = wnio_destination_open(&destination, path, WNIO_BAKED_FILE, &level->blueprint,
                                    &level->report) &&
              (wnio_write_labels(level, &labels) || wnio_destination_fail(&destination, ENOMEM)) &&
              write_world(level->world, level->profile, &labels, &destination);
    wnio_list_free(&labels);
    wnio_destination_close(&destination);
    return ok;
}

#else

static bool bake(wend_level *level, const char *path)
{
    (void)path;
    return wnio_fail(&level->report, "cannot bake",
                     "this build writes no files, which needs Jansson and a POSIX system");
}

#endif

wend_status wend_level_bake(wend_level *level, const char *path)
{
    if (!level)
        return WEND_ERROR_ARGUMENT;
    return bake(level, path) ? WEND_OK : level->report.status;
}
