// Saving and loading a whole world: the functions of save.h.
#include "save/envelope.h"
#include "save/sections.h"
#include "world/checks.h"

#define ATTACHMENT_TAG "user"

typedef enum part_name {
    PART_SETTINGS,
    PART_SHAPES,
    PART_AREAS,
    PART_LINKS,
    PART_PROFILES,
    PART_TRIANGLES, // this and those after it are optional
    PART_AGENTS,
    PART_TREES, // this and those after it are derived
    PART_MESHES,
    PART_WALKS,
    PART_INDEXES,
    PART_SIGHTLINES,
    PARTS
} part_name;

static const struct part {
    const char *tag;
    uint32_t revision;
    void (*keep)(archive *file, wend_world *world);
    const char *title;
} parts[PARTS] = {
    {"WRLD", 1, wn_keep_settings, "settings"},
    {"SHAP", 1, wn_keep_shapes, "shapes"},
    {"AREA", 1, wn_keep_areas, "areas"},
    {"LINK", 1, wn_keep_links, "links"},
    {"PROF", 1, wn_keep_profiles, "profiles"},
    {"TRIS", 1, wn_keep_triangles, "triangles"},
    {"AGNT", 1, wn_keep_agents, "agents"},
    {"tree", TREES_REVISION, wn_keep_trees, "trees"},
    {"mesh", MESHES_REVISION, wn_keep_meshes, "meshes"},
    {"walk", WALKS_REVISION, wn_keep_walks, "routes"},
    {"indx", INDEXES_REVISION, wn_keep_indexes, "indexes"},
    {"sght", SIGHTLINES_REVISION, wn_keep_sightlines, "sightlines"},
};

static bool is_between_batches(wend_world *world)
{
    if (world->open_batches > 0)
        wn_fail(&world->error, WEND_ERROR_ARGUMENT, "a batch of edits is open: end it first");
    return world->open_batches == 0;
}

static bool is_wanted(const wend_world *world, part_name name, const wend_save_options *options)
{
    if (name == PART_TRIANGLES)
        return wn_has_triangles(world);
    if (name >= PART_INDEXES)
        return options->meshes && wn_has_indexes(world);
    if (name == PART_AGENTS || name == PART_WALKS)
        return options->agents;
    return name < PART_AGENTS || options->meshes;
}

static bool check_options(error *failure, const wend_save_options *options)
{
    if (!wn_check_options(failure, options, sizeof *options, "wend_save_options"))
        return false;
    if (options->reserved != 0)
        wn_fail(failure, WEND_ERROR_ARGUMENT, "reserved must be 0");
    else if (options->attachment_size > SIZE_MAX / 4)
        wn_fail(failure, WEND_ERROR_LIMIT, "attachment_size is over a quarter of all addresses");
    else
        return options->attachment_size == 0 ||
               wn_check_given(failure, options->attachment, "the attachment");
    return false;
}

size_t wend_world_save(wend_world *world, const wend_save_options *options, void *buffer,
                       size_t capacity)
{
    const wend_save_options defaults = WEND_SAVE_DEFAULTS;
    options = options ? options : &defaults;
    if (!world || !check_options(&world->error, options) || !is_between_batches(world) ||
        (capacity > 0 && !wn_check_given(&world->error, buffer, "the buffer")))
        return 0;
    archive file = {.out = buffer, .end = capacity};
    wn_envelope_begin(&file);
    for (part_name name = 0; name < PARTS; name++) {
        if (!is_wanted(world, name, options))
            continue;
        size_t start = wn_section_begin(&file, parts[name].tag, parts[name].revision);
        parts[name].keep(&file, world);
        wn_section_end(&file, start);
    }
    if (options->attachment_size > 0) {
        size_t start = wn_section_begin(&file, ATTACHMENT_TAG, 1);
        wn_write_bytes(&file, options->attachment, options->attachment_size);
        wn_section_end(&file, start);
    }
    return wn_envelope_end(&file);
}

const void *wend_saved_attachment(const void *data, size_t size, size_t *attachment_size)
{
    section found = {0};
    size_t at = HEADER_SIZE;
    bool exists = false;
    while (data && !exists && wn_next_section(data, size, &at, &found))
        exists = section_is(&found, ATTACHMENT_TAG);
    if (attachment_size)
        *attachment_size = exists ? found.size : 0;
    return exists ? found.bytes : NULL;
}

typedef struct loader {
    wend_world *world;
    bool exact;
    section sections[PARTS]; // one with no tag is absent, or is not to be used
} loader;

static wend_status malformed(const loader *self, part_name name, const char *fault)
{
    return wn_fail(&self->world->error, WEND_ERROR_FORMAT,
                   "the saved world is malformed in its %s: %s", parts[name].title, fault);
}

static wend_status take_section(loader *self, const section *found)
{
    part_name name = 0;
    while (name < PARTS && !section_is(found, parts[name].tag))
        name++;
    if (name < PARTS && self->sections[name].tag)
        return malformed(self, name, "they are there twice");
    bool is_essential = found->tag[0] >= 'A' && found->tag[0] <= 'Z';
    if (name < PARTS && found->revision > 0 && found->revision <= parts[name].revision)
        self->sections[name] = *found;
    else if (is_essential)
        return wn_fail(&self->world->error, WEND_ERROR_VERSION,
                       "the saved world is from a newer wend: it has a section that is unknown");
    else if (name < PARTS && self->exact)
        return wn_fail(&self->world->error, WEND_ERROR_VERSION,
                       "the saved %s are another release's, so the world can be loaded but not "
                       "restored",
                       parts[name].title);
    return WEND_OK;
}

static wend_status find_sections(loader *self, const uint8_t *data, size_t size)
{
    size_t at = HEADER_SIZE;
    for (section found; wn_next_section(data, size, &at, &found);) {
        if (take_section(self, &found) != WEND_OK)
            return self->world->error.status;
    }
    const section *all = self->sections;
    for (part_name name = 0; name < PART_TRIANGLES; name++) {
        if (!all[name].tag)
            return malformed(self, name, "they are missing");
    }
    if (self->exact && (!all[PART_TREES].tag || !all[PART_MESHES].tag ||
                        (all[PART_AGENTS].tag && !all[PART_WALKS].tag)))
        return wn_fail(&self->world->error, WEND_ERROR_ARGUMENT,
                       "the world was saved without its meshes or routes, so it can be loaded but "
                       "not restored");
    return WEND_OK;
}

// Returns the reader of the section `*last`, which is the one that failed if any did.
static archive read_sections(const loader *self, wend_world *fresh, part_name *last)
{
    archive file = {0};
    for (part_name name = 0; name < PARTS && archive_ok(&file); name++) {
        const section *found = &self->sections[name];
        *last = name;
        if (name == PART_TRIANGLES && fresh->store.soup_count > 0)
            archive_require(&file, found->tag, "they are missing");
        // Meshes that are made again may have other corners than an index knows.
        if (!found->tag || (name >= PART_INDEXES && !self->sections[PART_MESHES].tag))
            continue;
        file = (archive){.reading = true,
                         .in = found->bytes,
                         .end = found->size,
                         .revision = found->revision,
                         .memory = &fresh->memory};
        parts[name].keep(&file, fresh);
        archive_require(&file, file.at == file.end, "bytes are left over");
    }
    return file;
}

// A derived section that is unsound is left out, and the rest is read again.
static wend_status read_world(loader *self)
{
    for (;;) {
        wend_world fresh;
        wn_world_begin_successor(self->world, &fresh);
        part_name last = PART_SETTINGS;
        archive file = read_sections(self, &fresh, &last);
        if (archive_ok(&file)) {
            wn_world_succeed(self->world, &fresh);
            return WEND_OK;
        }
        wn_world_empty(&fresh);
        if (file.status != WEND_ERROR_FORMAT)
            return wn_report(&self->world->error, file.status);
        if (last < PART_TREES || self->exact)
            return malformed(self, last, file.fault);
        self->sections[last].tag = NULL;
    }
}

static wend_status load(wend_world *world, const void *data, size_t size, bool exact)
{
    loader self = {.world = world, .exact = exact};
    if (!world || !wn_check_given(&world->error, data, "data") || !is_between_batches(world) ||
        wn_envelope_check(data, size, &world->error) != WEND_OK ||
        find_sections(&self, data, size) != WEND_OK)
        return wend_world_status(world);
    return read_world(&self);
}

wend_status wend_world_load(wend_world *world, const void *data, size_t size)
{
    return load(world, data, size, false);
}

wend_status wend_world_restore(wend_world *world, const void *data, size_t size)
{
    return load(world, data, size, true);
}
