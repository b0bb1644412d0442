// Checks the caller's meshes and height fields, and turns them into the inner form.
#include "geometry/solids.h"
#include "world/checks.h"
#include "world/world.h"

// Each reader returns whether it succeeded, and otherwise leaves the cause in the world's error.

#define REFUSE(...) (wn_fail(&world->error, __VA_ARGS__), false)

static bool got(wend_world *world, bool allocated)
{
    return wn_report(&world->error, status_of_allocation(allocated)) == WEND_OK;
}

static bool check_count(wend_world *world, int64_t count, const char *owner, const char *things)
{
    if (count > WEND_MAX_TRIANGLES)
        return REFUSE(WEND_ERROR_LIMIT, "the %s has %lld %s, past the limit of %ld", owner,
                      (long long)count, things, (long)WEND_MAX_TRIANGLES);
    return count > 0 || REFUSE(count < 0 ? WEND_ERROR_ARGUMENT : WEND_ERROR_SHAPE,
                               "the %s has a count of %lld %s: it needs at least 1", owner,
                               (long long)count, things);
}

static bool check_transform(wend_world *world, const float *matrix)
{
    for (int i = 0; i < 16; i++) {
        if (!wn_check_finite(&world->error, matrix[i], "an element of the transform"))
            return false;
    }
    return (matrix[3] == 0 && matrix[7] == 0 && matrix[11] == 0 && matrix[15] == 1) ||
           REFUSE(WEND_ERROR_ARGUMENT, "the transform's elements 3, 7, 11 and 15 are not 0, 0, 0 "
                                       "and 1: its translation belongs in 12 to 14");
}

static bool check_layout(wend_world *world, const wend_mesh_def *def)
{
    if (def->reserved != 0)
        return REFUSE(WEND_ERROR_ARGUMENT, "reserved must be 0");
    if (def->vertex_stride < sizeof(wend_vec))
        return REFUSE(WEND_ERROR_ARGUMENT, "vertex_stride is %lu, less than one vertex's 12 bytes",
                      (unsigned long)def->vertex_stride);
    if (def->indices)
        return def->index_size == 2 || def->index_size == 4 ||
               REFUSE(WEND_ERROR_ARGUMENT, "index_size is %lu: it must be 2 or 4",
                      (unsigned long)def->index_size);
    return 3 * def->triangle_count <= def->vertex_count ||
           REFUSE(WEND_ERROR_ARGUMENT, "%ld triangles without `indices` need %ld vertices, not %ld",
                  (long)def->triangle_count, 3L * def->triangle_count, (long)def->vertex_count);
}

static bool check_mesh(wend_world *world, const wend_mesh_def *def)
{
    return wn_check_options(&world->error, def, sizeof *def, "wend_mesh_def") &&
           check_count(world, def->triangle_count, "mesh", "triangles") &&
           check_count(world, def->vertex_count, "mesh", "vertices") &&
           wn_check_given(&world->error, def->vertices, "the mesh's `vertices`") &&
           check_layout(world, def) && check_transform(world, def->transform);
}

static bool refuse_point(wend_world *world, const double at[3], const char *name, uint32_t index)
{
    if (!isfinite(at[0] + at[1] + at[2]))
        return REFUSE(WEND_ERROR_ARGUMENT, "%s %lu is NaN or infinite, not a finite number", name,
                      (unsigned long)index);
    return REFUSE(WEND_ERROR_LIMIT, "%s %lu lies at (%.9g, %.9g, %.9g), past the limit of 1e6",
                  name, (unsigned long)index, at[0], at[1], at[2]);
}

static bool read_vertices(wend_world *world, const wend_mesh_def *def, raw_mesh *result)
{
    if (!got(world, array_resize(&world->memory, &result->points, (size_t)def->vertex_count)))
        return false;
    const float *matrix = def->transform;
    int up = world->up == WEND_UP_Y ? 1 : 2;
    for (uint32_t i = 0; i < result->points.count; i++) {
        float given[3];
        double at[3];
        memcpy(given, (const char *)def->vertices + (size_t)i * def->vertex_stride, sizeof given);
        bool in_reach = true;
        for (int axis = 0; axis < 3; axis++) {
            at[axis] = (double)matrix[axis] * given[0] + (double)matrix[4 + axis] * given[1] +
                       (double)matrix[8 + axis] * given[2] + matrix[12 + axis];
            in_reach &= fabs(at[axis]) <= WEND_MAX_COORDINATE;
        }
        if (!in_reach)
            return refuse_point(world, at, "vertex", i);
        result->points.items[i] = raw_point_at((vec3){{at[0], at[3 - up]}, at[up]});
    }
    return true;
}

static uint32_t index_at(const wend_mesh_def *def, uint32_t place)
{
    if (!def->indices)
        return place;
    const char *bytes = (const char *)def->indices + (size_t)place * def->index_size;
    if (def->index_size == 2) {
        uint16_t narrow;
        memcpy(&narrow, bytes, sizeof narrow);
        return narrow;
    }
    uint32_t wide;
    memcpy(&wide, bytes, sizeof wide);
    return wide;
}

static bool mirrors(const float *matrix)
{
    vec3 x = {{matrix[0], matrix[1]}, matrix[2]}, y = {{matrix[4], matrix[5]}, matrix[6]},
         z = {{matrix[8], matrix[9]}, matrix[10]};
    return vec3_dot(vec3_cross(x, y), z) < 0;
}

static bool read_indices(wend_world *world, const wend_mesh_def *def, raw_mesh *result)
{
    if (!got(world, array_resize(&world->memory, &result->triangles, (size_t)def->triangle_count)))
        return false;
    // Taking y for up swaps two axes, which mirrors too.
    bool reversed = mirrors(def->transform) != (world->up == WEND_UP_Y);
    for (uint32_t i = 0; i < result->triangles.count; i++) {
        raw_triangle *each = &result->triangles.items[i];
        each->number = i;
        for (uint32_t corner = 0; corner < 3; corner++) {
            uint32_t index = index_at(def, 3 * i + corner);
            if (index >= result->points.count)
                return REFUSE(WEND_ERROR_ARGUMENT,
                              "triangle %lu has the index %lu, but there are %ld vertices",
                              (unsigned long)i, (unsigned long)index, (long)def->vertex_count);
            each->corners[reversed && corner > 0 ? 3 - corner : corner] = index;
        }
    }
    return true;
}

static wend_status finish(wend_world *world, bool was_read, raw_mesh *given, shape *result)
{
    bool ok = was_read && got(world, wn_shape_of_triangles(result, &world->memory, given));
    wn_raw_mesh_free(given, &world->memory);
    return ok ? WEND_OK : world->error.status;
}

wend_status wn_read_mesh(wend_world *world, const wend_mesh_def *def, shape *result)
{
    raw_mesh given = {0};
    bool ok = check_mesh(world, def) && read_vertices(world, def, &given) &&
              read_indices(world, def, &given);
    return finish(world, ok, &given, result);
}

static bool check_spacing(wend_world *world, float origin, float spacing, int32_t count)
{
    if (!wn_check_coordinate(&world->error, origin, "the origin") ||
        !wn_check_positive(&world->error, spacing, "spacing"))
        return false;
    double end = origin + (double)spacing * (count - 1);
    if (end > WEND_MAX_COORDINATE)
        return REFUSE(WEND_ERROR_LIMIT, "the height field reaches %.9g, past the limit of 1e6",
                      end);
    return spacing > FLOAT_STEP * greater(fabsf(origin), fabs(end)) ||
           REFUSE(WEND_ERROR_SHAPE, "spacing has %g, too little for floats to tell samples apart",
                  (double)spacing);
}

static bool check_field(wend_world *world, const wend_height_field_def *def)
{
    error *failure = &world->error;
    return wn_check_options(failure, def, sizeof *def, "wend_height_field_def") &&
           (def->reserved == 0 || REFUSE(WEND_ERROR_ARGUMENT, "reserved must be 0")) &&
           wn_check_range(failure, def->columns, 2, INT32_MAX, "columns") &&
           wn_check_range(failure, def->rows, 2, INT32_MAX, "rows") &&
           check_count(world, (int64_t)def->columns * def->rows, "height field", "samples") &&
           check_count(world, (int64_t)2 * (def->columns - 1) * (def->rows - 1), "height field",
                       "triangles") &&
           wn_check_given(failure, def->heights, "the height field's `heights`") &&
           check_spacing(world, def->origin.x, def->spacing.x, def->columns) &&
           check_spacing(world, def->origin.y, def->spacing.y, def->rows);
}

// A field without holes is a solid only if it rises from a level rim, like an island.
static bool is_open_field(const wend_height_field_def *def)
{
    double lowest = ENDLESS, highest = -ENDLESS, rim = -ENDLESS;
    const float *height = def->heights;
    for (int32_t row = 0; row < def->rows; row++) {
        for (int32_t column = 0; column < def->columns; column++, height++) {
            if (isnan(*height))
                return false;
            lowest = lesser(lowest, *height);
            highest = greater(highest, *height);
            if (row == 0 || row == def->rows - 1 || column == 0 || column == def->columns - 1)
                rim = greater(rim, *height);
        }
    }
    return !wn_rises_from_level_rim(lowest, rim, highest);
}

static bool read_samples(wend_world *world, const wend_height_field_def *def, raw_mesh *result)
{
    size_t count = (size_t)def->columns * (size_t)def->rows;
    if (!got(world, array_reserve(&world->memory, &result->points, count)))
        return false;
    for (int32_t row = 0; row < def->rows; row++) {
        for (int32_t column = 0; column < def->columns; column++) {
            float height = def->heights[result->points.count];
            const double at[] = {def->origin.x + (double)def->spacing.x * column,
                                 def->origin.y + (double)def->spacing.y * row,
                                 isnan(height) ? 0 : height};
            if (fabs(at[2]) > WEND_MAX_COORDINATE)
                return refuse_point(world, at, "sample", result->points.count);
            array_append(&result->points, raw_point_at((vec3){{at[0], at[1]}, at[2]}));
        }
    }
    result->is_open = is_open_field(def);
    return true;
}

static void add_unless_hole(raw_mesh *result, const float *heights, raw_triangle each)
{
    if (!isnan(heights[each.corners[0]] + heights[each.corners[1]] + heights[each.corners[2]]))
        array_append(&result->triangles, each);
}

static bool read_cells(wend_world *world, const wend_height_field_def *def, raw_mesh *result)
{
    uint32_t columns = (uint32_t)def->columns, rows = (uint32_t)def->rows, number = 0;
    if (!got(world, array_reserve(&world->memory, &result->triangles,
                                  (size_t)2 * (columns - 1) * (rows - 1))))
        return false;
    for (uint32_t row = 0; row + 1 < rows; row++) {
        for (uint32_t column = 0; column + 1 < columns; column++) {
            uint32_t low = row * columns + column, high = low + columns + 1;
            add_unless_hole(result, def->heights, (raw_triangle){{low, low + 1, high}, number++});
            add_unless_hole(result, def->heights, (raw_triangle){{low, high, high - 1}, number++});
        }
    }
    return result->triangles.count > 0 ||
           REFUSE(WEND_ERROR_SHAPE, "the height field is all holes, which leaves no area");
}

wend_status wn_read_height_field(wend_world *world, const wend_height_field_def *def, shape *result)
{
    raw_mesh given = {0};
    bool ok = check_field(world, def) && read_samples(world, def, &given) &&
              read_cells(world, def, &given);
    return finish(world, ok, &given, result);
}
