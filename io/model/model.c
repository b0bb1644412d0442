#include "model.h"

#include <stdlib.h>

bool wnio_model_fail(const wnio_model *model, const char *cause)
{
    return wnio_fail(model->source->report, model->source->file.path, "%s", cause);
}

bool wnio_model_fail_memory(const wnio_model *model)
{
    return wnio_fail_memory(model->source->report, model->source->file.path);
}

bool wnio_model_add_part(wnio_model *model, const char *name, uint32_t *part)
{
    *part = (uint32_t)model->parts.count;
    const char **kept = wnio_list_push(&model->parts, sizeof *kept);
    if (kept && name[0])
        *kept = wnio_pool_copy(&model->source->blueprint->pool, name);
    return (kept && (*kept || !name[0])) || wnio_model_fail_memory(model);
}

bool wnio_model_add_triangle(wnio_model *model, uint32_t part, const wend_vec corners[3])
{
    wnio_triangle *triangle = wnio_list_push(&model->triangles, sizeof *triangle);
    if (!triangle)
        return wnio_model_fail_memory(model);
    triangle->part = part;
    for (int i = 0; i < 3; i++) {
        if (!wnio_weld(&model->vertices, corners[i], &triangle->corners[i]))
            return wnio_model_fail_memory(model);
    }
    return true;
}

// The corners of all triangles, part after part.
typedef struct layout {
    uint32_t *corners;
    size_t *ends;      // Of each part's corners.
    uint32_t *numbers; // Each vertex's place in the part at hand, from 1. Zero between parts.
} layout;

static void sort_by_part(const wnio_model *model, const layout *sorted)
{
    const wnio_triangle *triangles = model->triangles.items;
    for (size_t i = 0; i < model->triangles.count; i++)
        sorted->ends[triangles[i].part + 1] += 3;
    for (size_t part = 0; part < model->parts.count; part++)
        sorted->ends[part + 1] += sorted->ends[part];
    for (size_t i = 0; i < model->triangles.count; i++) {
        for (int k = 0; k < 3; k++)
            sorted->corners[sorted->ends[triangles[i].part]++] = triangles[i].corners[k];
    }
}

static bool make_mesh(const wnio_model *model, const uint32_t *corners, size_t count,
                      uint32_t *numbers, wend_mesh_def *mesh)
{
    uint32_t used = 0;
    for (size_t i = 0; i < count; i++) {
        if (!numbers[corners[i]])
            numbers[corners[i]] = ++used;
    }
    wnio_pool *pool = &model->source->blueprint->pool;
    wend_vec *vertices = wnio_pool_take(pool, used, sizeof *vertices);
    uint32_t *indices = wnio_pool_take(pool, count, sizeof *indices);
    if (!vertices || !indices)
        return false;
    for (size_t i = 0; i < count; i++) {
        indices[i] = numbers[corners[i]] - 1;
        vertices[indices[i]] = ((const wend_vec *)model->vertices.points.items)[corners[i]];
    }
    for (size_t i = 0; i < count; i++)
        numbers[corners[i]] = 0;

    *mesh = (wend_mesh_def)WEND_MESH_DEFAULTS;
    mesh->vertices = vertices;
    mesh->vertex_count = (int32_t)used;
    mesh->indices = indices;
    mesh->triangle_count = (int32_t)(count / 3);
    return true;
}

static bool add_ground(const wnio_model *model, const layout *sorted, size_t part)
{
    size_t start = part ? sorted->ends[part - 1] : 0, count = sorted->ends[part] - start;
    if (count == 0)
        return true;
    wnio_blueprint *blueprint = model->source->blueprint;
    wend_mesh_def *mesh = wnio_pool_take(&blueprint->pool, 1, sizeof *mesh);
    wnio_piece *piece = wnio_list_push(&blueprint->ground, sizeof *piece);
    if (!mesh || !piece)
        return false;
    const char *name = ((const char **)model->parts.items)[part];
    *piece = (wnio_piece){.object = {model->source->file.path, name, 0},
                          .kind = WNIO_GROUND,
                          .mesh = mesh,
                          .layer = WEND_GROUND_LAYER};
    blueprint->has_triangles = true;
    return make_mesh(model, sorted->corners + start, count, sorted->numbers, mesh);
}

static bool add_parts(const wnio_model *model)
{
    layout sorted = {calloc(3 * model->triangles.count + 1, sizeof *sorted.corners),
                     calloc(model->parts.count + 1, sizeof *sorted.ends),
                     calloc(model->vertices.points.count + 1, sizeof *sorted.numbers)};
    bool ok = sorted.corners && sorted.ends && sorted.numbers;
    if (ok)
        sort_by_part(model, &sorted);
    for (size_t part = 0; ok && part < model->parts.count; part++)
        ok = add_ground(model, &sorted, part);
    free(sorted.corners);
    free(sorted.ends);
    free(sorted.numbers);
    return ok;
}

bool wnio_model_finish(wnio_model *model)
{
    wnio_blueprint *blueprint = model->source->blueprint;
    if (blueprint->model_up != WEND_UP_FROM_FILE) {
        blueprint->world.up = blueprint->model_up;
        blueprint->has_up = true;
    } else if (!blueprint->has_up) {
        blueprint->world.up = WEND_UP_Y;
    }
    blueprint->model_path = model->source->file.path;
    return wnio_model_check_skip(model) &&
           ((wnio_model_join_solids(model) && add_parts(model)) || wnio_model_fail_memory(model));
}

void wnio_model_free(wnio_model *model)
{
    wnio_welder_free(&model->vertices);
    wnio_list_free(&model->triangles);
    wnio_list_free(&model->parts);
    wnio_dictionary_free(&model->names);
}
