#include "destination.h"

#include <errno.h>
#include <fcntl.h>
#include <jansson.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "baked.h"
#include "input_limits.h"
#include "paths.h"
#include "text.h"

bool wnio_destination_fail(const wnio_destination *destination, int error)
{
    if (error == ENOMEM)
        return wnio_fail_memory(destination->report, destination->where);
    return wnio_fail(destination->report, destination->where, "%s", strerror(error));
}

static bool refuse(const wnio_destination *destination, const char *cause)
{
    return wnio_fail(destination->report, destination->where, "%s", cause);
}

static const char *base_path(wnio_destination *destination, size_t index)
{
    const wnio_blueprint *blueprint = destination->blueprint;
    const char *const *bases = blueprint->bases.items;
    return wnio_path_join(&destination->pool, blueprint->working_folder, bases[index]);
}

static bool check_not_base(wnio_destination *destination)
{
    // A baked level needs nothing more from its own file.
    if (destination->kind == WNIO_BAKED_FILE && strcmp(destination->blueprint->format, "wend") == 0)
        return true;
    for (size_t i = 0; i < destination->blueprint->bases.count; i++) {
        const char *base = base_path(destination, i);
        if (!base)
            return wnio_destination_fail(destination, ENOMEM);
        if (wnio_same_file(base, destination->target))
            return refuse(destination, "the level is built on that file, so choose another name");
    }
    return true;
}

static bool holds_scene(wnio_file *file)
{
    wnio_report unheard = {0};
    if (file->size > WNIO_MAX_SCENE_BYTES || !wnio_text_decode(file, &unheard))
        return false;
    json_t *root = json_loadb(file->bytes, file->size, JSON_DECODE_INT_AS_REAL, NULL);
    bool scene = json_is_number(json_object_get(root, "wend"));
    json_decref(root);
    return scene;
}

// By its name too, so that one which is damaged can be baked again.
static bool holds_baked(const char *path, const wnio_file *file)
{
    const char *ending = strrchr(path, '.');
    return file->size == 0 || wnio_is_baked(file) || (ending && strcasecmp(ending, ".wend") == 0);
}

static bool holds_export(const wnio_file *file)
{
    size_t length = strlen(WNIO_EXPORT_HEADING);
    return file->size == 0 ||
           (file->size >= length && memcmp(file->bytes, WNIO_EXPORT_HEADING, length) == 0);
}

static bool holds_kind(const wnio_destination *destination, wnio_file *file)
{
    if (destination->kind == WNIO_SCENE_FILE)
        return holds_scene(file);
    return destination->kind == WNIO_BAKED_FILE ? holds_baked(destination->target, file)
                                                : holds_export(file);
}

static bool check_is_of_kind(wnio_destination *destination)
{
    static const char *const kinds[] = {"a scene", "a baked level", "an earlier export"};
    wnio_file file;
    if (!wnio_file_read(&file, destination->target, destination->where, destination->report))
        return false;
    bool alike = holds_kind(destination, &file);
    wnio_file_free(&file);
    return alike ||
           wnio_fail(destination->report, destination->where,
                     "the file there is not %s, so choose another name", kinds[destination->kind]);
}

static bool check_earlier_file(wnio_destination *destination)
{
    struct stat earlier;
    if (stat(destination->target, &earlier) != 0)
        return errno == ENOENT || wnio_destination_fail(destination, errno);
    if (!S_ISREG(earlier.st_mode))
        return refuse(destination, S_ISDIR(earlier.st_mode) ? "that is a folder"
                                                            : "that is not an ordinary file");
    // A rename asks only for the folder's permission, and would replace a read-only file.
    return check_not_base(destination) && check_is_of_kind(destination) &&
           (faccessat(AT_FDCWD, destination->target, W_OK, AT_EACCESS) == 0 ||
            refuse(destination, "the file is read-only"));
}

bool wnio_destination_open(wnio_destination *destination, const char *path, wnio_file_kind kind,
                           const wnio_blueprint *blueprint, wnio_report *report)
{
    *destination =
        (wnio_destination){.kind = kind, .path = path, .blueprint = blueprint, .report = report};
    if (!path || !path[0])
        return wnio_fail(report, "cannot save", "no file was named");
    (void)snprintf(destination->where, sizeof destination->where, "cannot save %s", path);
    destination->target = wnio_path_follow(&destination->pool, path);
    if (destination->target)
        return check_earlier_file(destination);
    return errno == ENOENT ? refuse(destination, "its folder does not exist")
                           : wnio_destination_fail(destination, errno);
}

void wnio_destination_close(wnio_destination *destination)
{
    wnio_pool_free(&destination->pool);
}

// Settled paths are compared, and not files: a base that is a link finds its own level from the
// link's folder.
static bool leads_to(wnio_pool *pool, const char *scene, const char *reference, const char *base)
{
    const char *path = wnio_path_beside(pool, scene, reference);
    const char *settled = path ? wnio_path_settle(pool, path) : NULL;
    return settled && strcmp(settled, base) == 0;
}

// A scene that is saved through a link may be opened by either name. When those are in different
// folders, perhaps only an absolute path serves both.
const char *wnio_destination_reference(wnio_destination *destination, const char *written)
{
    wnio_pool *pool = &destination->pool;
    const char *opened = base_path(destination, 0);
    const char *base = opened ? wnio_path_settle(pool, opened) : NULL;
    if (!base || access(base, F_OK) != 0) {
        wnio_fail(destination->report, destination->where, "the scene needs its level, %s: %s",
                  opened ? opened : "a file", strerror(errno));
        return NULL;
    }
    const char *choices[] = {written, wnio_path_between(pool, destination->target, base), base};
    for (size_t i = 0; i < sizeof choices / sizeof *choices; i++) {
        if (choices[i] && leads_to(pool, destination->path, choices[i], base) &&
            leads_to(pool, destination->target, choices[i], base))
            return choices[i];
    }
    wnio_fail(destination->report, destination->where, "a scene cannot spell the path %s", base);
    return NULL;
}
