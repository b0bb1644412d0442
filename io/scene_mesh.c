// A scene's meshes and height fields.
#include <math.h>

#include "scene.h"

static void *take(wnio_node node, size_t count, size_t item_size)
{
    void *block = wnio_pool_take(&wnio_blueprint_of(node)->pool, count, item_size);
    if (!block)
        wnio_node_fail_memory(node);
    return block;
}

static bool read_vertices(wnio_node node, wend_mesh_def *mesh)
{
    size_t count = json_array_size(node.json);
    if (count < 3)
        return wnio_node_expected(node, "3 or more points");
    wend_vec *vertices = take(node, count, sizeof *vertices);
    mesh->vertices = vertices;
    mesh->vertex_count = (int32_t)count;
    for (size_t i = 0; vertices && i < count; i++) {
        if (!wnio_read_point(wnio_item(&node, i), &vertices[i]))
            return false;
    }
    return vertices != NULL;
}

static bool read_triangle(wnio_node node, int32_t vertex_count, int32_t *corners)
{
    static const wnio_range range = {0, INT32_MAX, true, "a vertex's place in the list, from 0"};
    if (json_array_size(node.json) != 3)
        return wnio_node_expected(node, "three places in \"vertices\", such as [0, 1, 2]");
    for (size_t i = 0; i < 3; i++) {
        wnio_node corner = wnio_item(&node, i);
        if (!wnio_read_int(corner, &range, &corners[i]))
            return false;
        if (corners[i] >= vertex_count)
            return wnio_node_fail(corner, "there is no vertex %d: they count from 0 to %d",
                                  (int)corners[i], (int)vertex_count - 1);
    }
    return true;
}

static bool read_triangles(wnio_node node, wend_mesh_def *mesh)
{
    size_t count = json_array_size(node.json);
    if (count == 0)
        return wnio_node_expected(node, "1 or more triangles, such as [[0, 1, 2]]");
    int32_t *indices = take(node, 3 * count, sizeof *indices);
    mesh->indices = indices;
    mesh->triangle_count = (int32_t)count;
    for (size_t i = 0; indices && i < count; i++) {
        if (!read_triangle(wnio_item(&node, i), mesh->vertex_count, &indices[3 * i]))
            return false;
    }
    return indices != NULL;
}

bool wnio_read_mesh(wnio_node node, const wend_mesh_def **result)
{
    const wnio_keys keys = {.required = WNIO_LIST("vertices", "triangles")};
    wend_mesh_def *mesh = take(node, 1, sizeof *mesh);
    if (!mesh)
        return false;
    *mesh = (wend_mesh_def)WEND_MESH_DEFAULTS;
    *result = mesh;
    wnio_blueprint_of(node)->has_triangles = true;
    return wnio_check_keys(node, &keys) && read_vertices(wnio_member(&node, "vertices"), mesh) &&
           read_triangles(wnio_member(&node, "triangles"), mesh);
}

static bool read_row(wnio_node node, float *heights)
{
    for (size_t i = 0; i < json_array_size(node.json); i++) {
        wnio_node sample = wnio_item(&node, i);
        heights[i] = NAN;
        if (!json_is_null(sample.json) && !wnio_read_float(sample, &wnio_coordinate, &heights[i]))
            return false;
    }
    return true;
}

static bool read_heights(wnio_node node, wend_height_field_def *field)
{
    size_t rows = json_array_size(node.json);
    size_t columns = json_array_size(json_array_get(node.json, 0));
    if (rows < 2 || columns < 2)
        return wnio_node_fail(node, "expected 2 or more rows, each a list of 2 or more heights");
    for (size_t i = 1; i < rows; i++) {
        if (json_array_size(json_array_get(node.json, i)) != columns)
            return wnio_node_fail(wnio_item(&node, i), "expected %zu heights, as in the first row",
                                  columns);
    }
    float *heights = take(node, rows * columns, sizeof *heights);
    field->heights = heights;
    field->rows = (int32_t)rows;
    field->columns = (int32_t)columns;
    for (size_t i = 0; heights && i < rows; i++) {
        if (!read_row(wnio_item(&node, i), &heights[i * columns]))
            return false;
    }
    return heights != NULL;
}

static bool read_spacing(wnio_node node, wend_vec2 *spacing)
{
    if (!json_is_number(node.json))
        return wnio_read_pair(node, &wnio_above_zero, spacing);
    bool ok = wnio_read_float(node, &wnio_above_zero, &spacing->x);
    spacing->y = spacing->x;
    return ok;
}

bool wnio_read_height_field(wnio_node node, const wend_height_field_def **result)
{
    const wnio_keys keys = {WNIO_LIST("heights"), WNIO_LIST("origin", "spacing"), NULL};
    wend_height_field_def *field = take(node, 1, sizeof *field);
    if (!field)
        return false;
    *field = (wend_height_field_def)WEND_HEIGHT_FIELD_DEFAULTS;
    *result = field;
    wnio_blueprint_of(node)->has_triangles = true;
    return wnio_check_keys(node, &keys) && read_heights(wnio_member(&node, "heights"), field) &&
           wnio_read_pair(wnio_member(&node, "origin"), &wnio_coordinate, &field->origin) &&
           read_spacing(wnio_member(&node, "spacing"), &field->spacing);
}
