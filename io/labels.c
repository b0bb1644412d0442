// What a baked level keeps beside its world, as a list of labels. Each is three strings that end in
// a zero byte: a key, a hexadecimal number and a text. docs/saving.md lists the keys. A reader
// passes over those that it does not know.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "baked.h"
#include "level.h"

#define FIRST_KEY "wend-level"

// A camera's fields are all four bytes long, and only ever grow at the end.
#define CAMERA_WORDS (sizeof(wend_camera) / sizeof(uint32_t))
#define GRID_WORDS 6

typedef struct label {
    const char *key;
    uint64_t number;
    const char *text;
} label;

static void *camera_word(wnio_blueprint *blueprint, size_t index)
{
    return (char *)&blueprint->camera + index * sizeof(uint32_t);
}

static void *grid_word(wnio_blueprint *blueprint, size_t index)
{
    wend_grid_def *grid = &blueprint->grid;
    void *words[GRID_WORDS] = {&grid->columns,  &grid->rows,        &grid->origin.x,
                               &grid->origin.y, &grid->cell_size.x, &grid->cell_size.y};
    return words[index];
}

static bool put_string(wnio_list *bytes, const char *text)
{
    for (size_t i = 0, size = strlen(text) + 1; i < size; i++) {
        char *last = wnio_list_push(bytes, 1);
        if (!last)
            return false;
        *last = text[i];
    }
    return true;
}

static bool put(wnio_list *bytes, const char *key, uint64_t number, const char *text)
{
    return put_string(bytes, key) && put_string(bytes, wnio_spell_id(number).digits) &&
           put_string(bytes, text);
}

static bool put_word(wnio_list *bytes, const char *key, size_t index, const void *field)
{
    uint32_t bits;
    memcpy(&bits, field, sizeof bits);
    return put(bytes, key, (uint64_t)index << 32 | bits, "");
}

static bool put_all(wnio_list *bytes, const char *key, const wnio_dictionary *names)
{
    size_t at = 0, number = 0;
    for (const char *name; (name = wnio_dictionary_next(names, &at, &number));) {
        if (!put(bytes, key, number, name))
            return false;
    }
    return true;
}

static bool put_names(const wend_level *level, wnio_list *bytes)
{
    const wnio_blueprint *blueprint = &level->blueprint;
    bool ok = true;
    for (size_t layer = 0; ok && layer < WEND_LAYER_COUNT; layer++)
        ok = !blueprint->layer_names[layer] ||
             put(bytes, "layer", layer, blueprint->layer_names[layer]);
    ok = ok && put_all(bytes, "layer", &blueprint->layers);
    size_t at = 0, number = 0;
    for (const char *name;
         ok && (name = wnio_dictionary_next(&blueprint->terrain_numbers, &at, &number));)
        ok = put(bytes, wend_level_find_terrain(level, name) ? "terrain" : "cost", number, name);
    wnio_object *const *named = level->named.items;
    for (size_t i = 0; ok && i < level->named.count; i++)
        ok = !wend_exists(level->world, named[i]->id) ||
             put(bytes, "name", named[i]->id, named[i]->name);
    return ok;
}

static bool put_groups(const wend_level *level, wnio_list *bytes)
{
    const wnio_agent *agents = level->blueprint.agents.items;
    bool ok = true;
    for (size_t i = 0; ok && i < level->blueprint.agents.count; i++)
        ok = !agents[i].group || !wend_exists(level->world, agents[i].object.id) ||
             put(bytes, "group", agents[i].object.id, agents[i].group);
    return ok;
}

bool wnio_write_labels(const wend_level *level, wnio_list *bytes)
{
    wnio_blueprint plan = level->blueprint;
    uint64_t seconds;
    memcpy(&seconds, &plan.seconds, sizeof seconds);
    bool ok = put(bytes, FIRST_KEY, 1, "") && put(bytes, "y-down", plan.y_down, "") &&
              put(bytes, "seconds", seconds, "") && put_names(level, bytes) &&
              put_groups(level, bytes) && put(bytes, "cells", level->grid_cells, "");
    if (ok && plan.gait.height != WEND_AUTO)
        ok = put_word(bytes, "height", 0, &plan.gait.height);
    for (size_t i = 0; ok && level->grid_cells && i < GRID_WORDS; i++)
        ok = put_word(bytes, "grid", i, grid_word(&plan, i));
    for (size_t i = 1; ok && plan.camera_where && i < CAMERA_WORDS; i++)
        ok = put_word(bytes, "camera", i, camera_word(&plan, i));
    return ok;
}

typedef struct reader {
    wnio_blueprint *blueprint;
    const char *path;
    const char *at, *end;
    size_t most_terrains;
    bool has_action;        // A level that a scene uses has no camera and no time of its own.
    wnio_dictionary groups; // From an id, as text, to where its group's name is.
} reader;

static const char *next_string(reader *self)
{
    const char *start = self->at, *stop = memchr(start, 0, (size_t)(self->end - start));
    self->at = stop ? stop + 1 : self->end;
    return stop ? start : NULL;
}

static bool next_label(reader *self, label *found)
{
    found->key = next_string(self);
    const char *digits = next_string(self);
    found->text = next_string(self);
    found->number = digits ? strtoull(digits, NULL, 16) : 0;
    return found->key && found->text;
}

// The functions that take a label fail only when memory runs out.

static bool take_layer(wnio_blueprint *blueprint, label found)
{
    if (found.number >= WEND_LAYER_COUNT)
        return true;
    if (!blueprint->layer_names[found.number])
        blueprint->layer_names[found.number] = found.text;
    return wnio_dictionary_put(&blueprint->layers, found.text, (size_t)found.number);
}

static bool take_terrain(reader *self, label found, bool has_area)
{
    wnio_list *terrains = &self->blueprint->terrains;
    if (found.number == 0 || found.number > self->most_terrains)
        return true;
    while (terrains->count < found.number) {
        wnio_terrain *added = wnio_list_push(terrains, sizeof *added);
        if (!added)
            return false;
        added->where = self->path;
    }
    ((wnio_terrain *)terrains->items)[found.number - 1].has_area = has_area;
    return wnio_dictionary_put(&self->blueprint->terrain_numbers, found.text, (size_t)found.number);
}

static bool take_name(reader *self, label found)
{
    wnio_baked *baked = &self->blueprint->baked;
    if (!wend_exists(baked->world, found.number))
        return true;
    wnio_object *added = wnio_list_push(&baked->named, sizeof *added);
    if (added)
        *added = (wnio_object){self->path, found.text, found.number};
    return added != NULL;
}

static void take_setting(reader *self, label found)
{
    wnio_blueprint *blueprint = self->blueprint;
    size_t index = (size_t)(found.number >> 32);
    uint32_t word = (uint32_t)found.number;
    double seconds;
    memcpy(&seconds, &found.number, sizeof seconds);
    if (strcmp(found.key, "y-down") == 0) {
        blueprint->y_down = found.number != 0;
    } else if (strcmp(found.key, "cells") == 0) {
        blueprint->baked.grid = found.number;
    } else if (strcmp(found.key, "height") == 0 && blueprint->gait.height == WEND_AUTO) {
        memcpy(&blueprint->gait.height, &word, sizeof word);
    } else if (strcmp(found.key, "grid") == 0 && index < GRID_WORDS) {
        memcpy(grid_word(blueprint, index), &word, sizeof word);
        blueprint->grid_path = self->path;
    } else if (strcmp(found.key, "seconds") == 0 && self->has_action) {
        blueprint->seconds = isfinite(seconds) && seconds >= 0 ? seconds : -1;
    } else if (strcmp(found.key, "camera") == 0 && self->has_action && index > 0 &&
               index < CAMERA_WORDS) {
        memcpy(camera_word(blueprint, index), &word, sizeof word);
        blueprint->camera_where = self->path;
    }
}

static bool take(reader *self, label found)
{
    if (strcmp(found.key, "layer") == 0)
        return take_layer(self->blueprint, found);
    if (strcmp(found.key, "terrain") == 0 || strcmp(found.key, "cost") == 0)
        return take_terrain(self, found, strcmp(found.key, "terrain") == 0);
    if (strcmp(found.key, "name") == 0)
        return take_name(self, found);
    if (strcmp(found.key, "group") == 0)
        return wnio_dictionary_put(&self->groups, wnio_spell_id(found.number).digits,
                                   (size_t)(self->end - found.text));
    take_setting(self, found);
    return true;
}

static void hand_out_groups(const reader *self)
{
    for (size_t i = 0; i < self->blueprint->agents.count; i++) {
        wnio_agent *agent = wnio_agent_at(self->blueprint, i);
        size_t back = wnio_dictionary_get(&self->groups, wnio_spell_id(agent->object.id).digits, 0);
        agent->group = back ? self->end - back : NULL;
    }
}

// A scene's script trusts these to be a grid that the world would take.
static bool has_sound_grid(const wnio_blueprint *blueprint)
{
    const wend_grid_def *grid = &blueprint->grid;
    return (grid->columns == 0 && grid->rows == 0) ||
           (grid->columns > 0 && grid->rows > 0 &&
            (int64_t)grid->columns * grid->rows <= WEND_MAX_GRID_CELLS &&
            isfinite(grid->origin.x + grid->origin.y + grid->cell_size.x + grid->cell_size.y) &&
            grid->cell_size.x > 0 && grid->cell_size.y > 0);
}

// A game's own attachment is no list of labels, and is left alone.
bool wnio_read_labels(const wnio_source *source, const char *bytes, size_t size)
{
    if (size < sizeof FIRST_KEY || memcmp(bytes, FIRST_KEY, sizeof FIRST_KEY) != 0)
        return true;
    char *kept = wnio_pool_take(&source->blueprint->pool, size, 1);
    if (!kept)
        return wnio_fail_memory(source->report, source->file.path);
    memcpy(kept, bytes, size);
    reader self = {source->blueprint,    source->file.path, kept, kept + size,
                   size / sizeof "cost", !source->parent,   {0}};
    bool ok = true;
    for (label found; ok && next_label(&self, &found);)
        ok = take(&self, found);
    hand_out_groups(&self);
    wnio_dictionary_free(&self.groups);
    if (!ok)
        return wnio_fail_memory(source->report, self.path);
    return has_sound_grid(source->blueprint) ||
           wnio_fail(source->report, self.path, "the label of its grid is malformed");
}
