// Writes the walkable surface as an OBJ file.
#include "level.h"

#ifdef WNIO_CAN_SAVE

#include <errno.h>
#include <stdio.h>

#include "destination.h"
#include "numeral.h"
#include "replace.h"
#include "vector.h"
#include "weld.h"

typedef struct surface {
    wend_up up;
    wnio_welder vertices;
    wnio_list faces; // char
    bool failed;
} surface;

static bool add_face(surface *self, const wend_vec points[3])
{
    uint32_t corners[3];
    for (int i = 0; i < 3; i++) {
        if (!wnio_weld(&self->vertices, points[i], &corners[i]))
            return false;
    }
    if (corners[0] == corners[1] || corners[1] == corners[2] || corners[2] == corners[0])
        return true;
    wnio_vector normal = wnio_normal(points[0], points[1], points[2]);
    int second = (self->up == WEND_UP_Y ? normal.y : normal.z) < 0 ? 2 : 1;
    char line[48];
    (void)snprintf(line, sizeof line, "f %lu %lu %lu\n", corners[0] + 1UL, corners[second] + 1UL,
                   corners[3 - second] + 1UL);
    return wnio_list_append(&self->faces, line);
}

static void take_triangle(void *context, const wend_draw_item *triangle)
{
    surface *self = context;
    self->failed = self->failed || !add_face(self, triangle->points);
}

static bool put_vertex(wnio_list *text, wend_vec point)
{
    float numbers[] = {point.x, point.y, point.z};
    bool ok = wnio_list_append(text, "v");
    for (int i = 0; ok && i < 3; i++)
        ok = wnio_list_append(text, " ") &&
             wnio_list_append(text, wnio_spell_number(wnio_shortest_for(numbers[i], 1)).text);
    return ok && wnio_list_append(text, "\n");
}

static bool compose(surface *self, wnio_list *text)
{
    bool ok = !self->failed && wnio_list_append(text, WNIO_EXPORT_HEADING) &&
              wnio_list_append(text, self->up == WEND_UP_Y ? ", up y\n" : ", up z\n") &&
              wnio_list_append(text, "o walkable\n");
    const wend_vec *points = self->vertices.points.items;
    for (size_t i = 0; ok && i < self->vertices.points.count; i++)
        ok = put_vertex(text, points[i]);
    return ok && wnio_list_push(&self->faces, 1) && wnio_list_append(text, self->faces.items);
}

static bool write_surface(wend_world *world, wend_profile_id profile,
                          const wnio_destination *destination)
{
    surface self = {.up = wend_world_up(world)};
    wend_draw_def def = WEND_DRAW_DEFAULTS;
    def.parts = WEND_DRAW_WALKABLE;
    def.profile = profile;
    def.triangle = take_triangle;
    def.context = &self;
    wnio_list text = {0};
    bool ok = wend_world_draw(world, &def) == WEND_OK ||
              wnio_fail_world(destination->report, destination->where, world);
    if (ok) {
        int error = compose(&self, &text)
                        ? wnio_replace_file(destination->target, text.items, text.count)
                        : ENOMEM;
        ok = !error || wnio_destination_fail(destination, error);
    }
    wnio_list_free(&text);
    wnio_list_free(&self.faces);
    wnio_welder_free(&self.vertices);
    return ok;
}

static bool export_obj(wend_level *level, wend_profile_id profile, const char *path)
{
    wnio_destination destination;
    bool ok = wnio_destination_open(&destination, path, WNIO_EXPORT_FILE, &level->blueprint,
                                    &level->report) &&
              write_surface(level->world, profile, &destination);
    wnio_destination_close(&destination);
    return ok;
}

#else

static bool export_obj(wend_level *level, wend_profile_id profile, const char *path)
{
    (void)profile, (void)path;
    return wnio_fail(&level->report, "cannot export",
                     "this build writes no files, which needs Jansson and a POSIX system");
}

#endif

wend_status wend_level_export_obj(wend_level *level, wend_profile_id profile, const char *path)
{
    if (!level)
        return WEND_ERROR_ARGUMENT;
    return export_obj(level, profile, path) ? WEND_OK : level->report.status;
}
