// Loading a level, and reading what it holds.
#include "level.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "formats.h"
#include "trips.h"

// The size of the first released wend_level_options.
#define LEAST_OPTIONS_SIZE (offsetof(wend_level_options, prepare) + sizeof(int32_t))

static bool keep_text(wend_level *level, const char **text, const char *path)
{
    if (!*text)
        return true;
    *text = wnio_pool_copy(&level->blueprint.pool, *text);
    return *text || wnio_fail_memory(&level->report, path);
}

static bool take_options(wend_level *level, const wend_level_options *options, const char *path)
{
    level->options = (wend_level_options)WEND_LEVEL_DEFAULTS;
    if (!options)
        return true;
    if (options->size < LEAST_OPTIONS_SIZE)
        return wnio_fail(&level->report, path, "start the options from WEND_LEVEL_DEFAULTS");
    memcpy(&level->options, options, wnio_least(options->size, sizeof level->options));
    if (options->mover < WEND_MOVER_FROM_FILE || options->mover > WEND_MOVER_STEER)
        return wnio_fail(&level->report, path, "the option `mover` is no wend_mover");
    const wend_level_options *taken = &level->options;
    if (taken->up < WEND_UP_FROM_FILE || taken->up > WEND_UP_Y)
        return wnio_fail(&level->report, path, "the option `up` is no wend_up");
    if (taken->threads < 1 || taken->threads > WEND_MAX_THREADS)
        return wnio_fail(&level->report, path, "the option `threads` must be from 1 to %d",
                         WEND_MAX_THREADS);
    level->blueprint.model_up = taken->up;
    level->blueprint.gait =
        (wnio_gait){taken->height, taken->climb, taken->slope, taken->cell_size};
    return keep_text(level, &level->options.solid, path) &&
           keep_text(level, &level->options.skip, path) &&
           keep_text(level, &level->options.level, path);
}

static bool take_path(wend_level *level, const char *path)
{
    if (!path)
        return wnio_fail(&level->report, "wend_level_load", "the path is NULL");
    level->blueprint.path = wnio_pool_copy(&level->blueprint.pool, path);
    return level->blueprint.path || wnio_fail_memory(&level->report, path);
}

// `bytes` is NULL for a file on disk.
static bool read_blueprint(wend_level *level, const wnio_span *bytes)
{
    const char *path = level->blueprint.path;
    if (bytes && bytes->length && !bytes->start)
        return wnio_fail(&level->report, path, "the data is NULL");
    wnio_source source = {.blueprint = &level->blueprint,
                          .report = &level->report,
                          .solid = level->options.solid,
                          .level = level->options.level,
                          .skip = level->options.skip};
    bool ok = bytes ? wnio_file_copy(&source.file, path, bytes->start, bytes->length, source.report)
                    : wnio_file_read(&source.file, path, path, source.report);
    ok = ok && wnio_read_level(&source);
    wnio_file_free(&source.file);
    return ok;
}

static wend_level *load(const char *path, const wnio_span *bytes, const wend_level_options *options,
                        char *error, size_t error_size)
{
    wend_level *level = calloc(1, sizeof *level);
    if (level)
        wnio_blueprint_init(&level->blueprint);
    bool ok = level && take_path(level, path) && take_options(level, options, path) &&
              wnio_note_working_folder(level) && read_blueprint(level, bytes) && wnio_build(level);
    if (error)
        (void)snprintf(error, error_size, "%s", level ? level->report.error : "out of memory");
    if (ok)
        return level;
    wend_level_destroy(level);
    return NULL;
}

wend_level *wend_level_load(const char *path, const wend_level_options *options, char *error,
                            size_t error_size)
{
    return load(path, NULL, options, error, error_size);
}

wend_level *wend_level_load_memory(const void *data, size_t size, const char *path,
                                   const wend_level_options *options, char *error,
                                   size_t error_size)
{
    return load(path, &(wnio_span){data, size}, options, error, error_size);
}

void wend_level_destroy(wend_level *level)
{
    if (!level)
        return;
    wend_world_destroy(level->world ? level->world : level->blueprint.baked.world);
    wnio_blueprint_free(&level->blueprint);
    wnio_pool_free(&level->report.warnings);
    wnio_stage_free(&level->stage);
    wnio_list_free(&level->named);
    wnio_dictionary_free(&level->by_id);
    wnio_list_free(&level->trips);
    wnio_free_additions(level);
    free(level);
}

wend_world *wend_level_world(wend_level *level)
{
    return level ? level->world : NULL;
}

float wend_level_height(const wend_level *level)
{
    return level ? level->blueprint.gait.height : WEND_AUTO;
}

wend_profile_id wend_level_profile(const wend_level *level)
{
    return level ? level->profile : 0;
}

const char *wend_level_format(const wend_level *level)
{
    return level ? level->blueprint.format : NULL;
}

double wend_level_build_micros(const wend_level *level)
{
    return level ? level->build_micros : 0;
}

const char *wend_level_error(const wend_level *level)
{
    return level ? level->report.error : "the level is NULL";
}

const char *wend_level_warning(const wend_level *level, int32_t index)
{
    return level && index >= 0 ? wnio_warning(&level->report, (size_t)index) : NULL;
}

wend_agent_id wend_level_agent(const wend_level *level, int32_t index)
{
    if (!level || index < 0 || (size_t)index >= level->blueprint.agents.count)
        return 0;
    return ((const wnio_agent *)level->blueprint.agents.items)[index].object.id;
}

const char *wend_level_agent_group(const wend_level *level, int32_t index)
{
    return wend_level_agent(level, index)
               ? ((const wnio_agent *)level->blueprint.agents.items)[index].group
               : NULL;
}

bool wend_level_camera(const wend_level *level, wend_camera *camera)
{
    if (!level || !camera || camera->size < sizeof camera->size || !level->blueprint.camera_where)
        return false;
    wend_camera copy = level->blueprint.camera;
    copy.size = camera->size;
    memcpy(camera, &copy, wnio_least(copy.size, sizeof copy));
    return true;
}

double wend_level_seconds(const wend_level *level)
{
    return level ? level->blueprint.seconds : -1;
}

wend_status wend_level_load_trips(wend_level *level, const char *path)
{
    if (!level)
        return WEND_ERROR_ARGUMENT;
    wnio_list trips = {0};
    bool ok = path ? wnio_read_trips(path, &level->blueprint, &trips, &level->report)
                   : wnio_fail(&level->report, "wend_level_load_trips", "the path is NULL");
    if (!ok) {
        wnio_list_free(&trips);
        return level->report.status;
    }
    wnio_list_free(&level->trips);
    level->trips = trips;
    return WEND_OK;
}

int32_t wend_level_trips(const wend_level *level, wend_trip *trips, int32_t capacity, size_t stride)
{
    return level ? wnio_list_export(&level->trips, sizeof *trips, trips, capacity, stride) : 0;
}
