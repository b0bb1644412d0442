// From an OBJ's statements to a model: a part for each group of each object.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "library.h"
#include "obj.h"

#define NO_PART UINT32_MAX

typedef struct face {
    uint32_t part;
    size_t end; // Of its corners.
} face;

typedef struct label {
    char name[WNIO_CAUSE_SIZE];
    bool skipped;
} label;

typedef struct reader {
    wnio_model model;
    wnio_list vertices; // wend_vec
    wnio_list corners;  // uint32_t: places among the vertices.
    wnio_list faces;    // face
    label object, group;
    bool group_has_faces;
    uint32_t part;         // Or NO_PART until the next face.
    wnio_dictionary parts; // A file may come back to a group.
} reader;

static bool take_vertex(void *context, wend_vec point)
{
    wend_vec *last = wnio_list_push(&((reader *)context)->vertices, sizeof *last);
    if (last)
        *last = point;
    return last != NULL;
}

static bool find_part(reader *self)
{
    char key[sizeof self->object.name + sizeof self->group.name];
    (void)snprintf(key, sizeof key, "%s\n%s", self->object.name, self->group.name);
    self->part = (uint32_t)wnio_dictionary_get(&self->parts, key, NO_PART);
    const char *name = self->group.name[0] ? self->group.name : self->object.name;
    return self->part != NO_PART || (wnio_model_add_part(&self->model, name, &self->part) &&
                                     wnio_dictionary_put(&self->parts, key, self->part));
}

static bool take_face(void *context, const int32_t *indices, size_t count)
{
    reader *self = context;
    self->group_has_faces = true;
    if (self->object.skipped || self->group.skipped)
        return true;
    for (size_t i = 0; i < count; i++) {
        uint32_t *corner = wnio_list_push(&self->corners, sizeof *corner);
        if (!corner)
            return false;
        *corner = (uint32_t)(indices[i] + (indices[i] < 0 ? (int32_t)self->vertices.count : -1));
    }
    face *last = wnio_list_push(&self->faces, sizeof *last);
    if (!last || (self->part == NO_PART && !find_part(self)))
        return false;
    *last = (face){self->part, self->corners.count};
    return true;
}

// By the format each word is a group, but exporters also write one name with spaces in it.
static bool take_group(void *context, const char *const *names, size_t count)
{
    reader *self = context;
    label *group = &self->group;
    *group = (label){0};
    self->group_has_faces = false;
    self->part = NO_PART;
    for (size_t i = 0; i < count; i++) {
        size_t used = strlen(group->name);
        (void)snprintf(group->name + used, sizeof group->name - used, "%s%s", i ? " " : "",
                       names[i]);
        if (!wnio_model_see_name(&self->model, names[i], &group->skipped))
            return false;
    }
    return wnio_model_see_name(&self->model, group->name, &group->skipped);
}

// An object ends the group before it, unless that was started for the object.
static bool take_object(void *context, const char *name)
{
    reader *self = context;
    name += strspn(name, " ");
    size_t length = wnio_least(strlen(name), sizeof self->object.name - 1);
    while (length && name[length - 1] == ' ')
        length--;
    self->object = (label){0};
    memcpy(self->object.name, name, length);
    if (self->group_has_faces)
        self->group = (label){0};
    self->part = NO_PART;
    return wnio_model_see_name(&self->model, self->object.name, &self->object.skipped);
}

static bool parse(reader *self)
{
    wnio_obj_listener listener = {self, take_vertex, take_face, take_group, take_object};
    wnio_list text = {0};
    bool ok =
        wnio_obj_vet(self->model.source, &text) &&
        (wnio_obj_parse(text.items, text.count, &listener) || wnio_model_fail_memory(&self->model));
    wnio_list_free(&text);
    return ok;
}

// `points` is room for the largest face.
static bool add_each_face(reader *self, wend_vec *points)
{
    const face *faces = self->faces.items;
    const uint32_t *corners = self->corners.items;
    const wend_vec *vertices = self->vertices.items;
    size_t tests = 0;
    for (size_t i = 0, start = 0; i < self->faces.count; start = faces[i++].end) {
        for (size_t k = start; k < faces[i].end; k++)
            points[k - start] = vertices[corners[k]];
        if (!wnio_obj_add_polygon(&self->model, faces[i].part, points, faces[i].end - start,
                                  &tests))
            return false;
    }
    return true;
}

static bool add_faces(reader *self)
{
    const face *faces = self->faces.items;
    size_t largest = 1;
    for (size_t i = 0, start = 0; i < self->faces.count; start = faces[i++].end)
        largest = faces[i].end - start > largest ? faces[i].end - start : largest;
    wend_vec *points = calloc(largest, sizeof *points);
    bool ok = points ? add_each_face(self, points) : wnio_model_fail_memory(&self->model);
    free(points);
    return ok;
}

bool wnio_read_obj(const wnio_source *source)
{
    reader self = {.model.source = source, .part = NO_PART};
    bool ok = parse(&self) && add_faces(&self) && wnio_model_finish(&self.model);
    wnio_model_free(&self.model);
    wnio_list_free(&self.vertices);
    wnio_list_free(&self.corners);
    wnio_list_free(&self.faces);
    wnio_dictionary_free(&self.parts);
    return ok;
}
