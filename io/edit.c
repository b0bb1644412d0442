// Adding, moving, turning and removing obstacles, in ways that a scene can record.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "level.h"
#include "pose.h"

// In a message, these stand where a file's place would.
#define ADDING "cannot add the obstacle"
#define MOVING "cannot move the obstacle"
#define TURNING "cannot turn the obstacle"
#define REMOVING "cannot remove the obstacle"

static bool check_writable(wnio_report *report, const wend_shape *shape)
{
    if (wnio_is_extruded(shape))
        return wnio_fail(
            report, ADDING,
            "a scene cannot hold a flat shape with a height: use a 3D box or a sphere");
    if (fabs(wnio_written_degrees(shape)) > WNIO_MAX_DEGREES)
        return wnio_fail(report, ADDING, "a scene cannot hold an angle of over %.0f degrees",
                         WNIO_MAX_DEGREES);
    return true;
}

static void *copy_items(const void *items, int32_t count, size_t item_size)
{
    void *copy = calloc((size_t)count + 1, item_size);
    return copy && count ? memcpy(copy, items, (size_t)count * item_size) : copy;
}

static void free_addition(wnio_addition *addition)
{
    free(addition->points);
    free(addition->hole_sizes);
}

// The world has accepted the shape, so the counts that its kind uses are sound.
static bool record_addition(wend_level *level, wend_obstacle_id id, wend_shape shape, int32_t layer)
{
    if (shape.kind != WEND_SHAPE_POLYGON)
        shape.hole_count = 0;
    if (shape.kind != WEND_SHAPE_POLYGON && shape.kind != WEND_SHAPE_WALL)
        shape.point_count = 0;
    wnio_addition addition = {
        .points = copy_items(shape.points, shape.point_count, sizeof *shape.points),
        .hole_sizes = copy_items(shape.hole_sizes, shape.hole_count, sizeof *shape.hole_sizes)};
    shape.points = addition.points;
    shape.hole_sizes = addition.hole_sizes;
    addition.piece =
        (wnio_piece){.object = {.where = ADDING, .id = id}, .shape = shape, .layer = layer};

    bool copied = addition.points && addition.hole_sizes;
    wnio_addition *last = copied ? wnio_list_push(&level->additions, sizeof *last) : NULL;
    if (!last) {
        free_addition(&addition);
        return wnio_fail_memory(&level->report, ADDING);
    }
    *last = addition;
    return true;
}

wend_obstacle_id wend_level_add_obstacle(wend_level *level, wend_shape shape, int32_t layer)
{
    if (!level || !check_writable(&level->report, &shape))
        return 0;
    wend_obstacle_id id = wend_obstacle_add(level->world, shape, layer);
    if (!id) {
        wnio_fail_world(&level->report, ADDING, level->world);
        return 0;
    }
    if (record_addition(level, id, shape, layer))
        return id;
    wend_obstacle_remove(level->world, id);
    return 0;
}

static wnio_addition *find_addition(wend_level *level, wend_obstacle_id id)
{
    wnio_addition *additions = level->additions.items;
    for (size_t i = 0; i < level->additions.count; i++) {
        if (additions[i].piece.object.id == id)
            return &additions[i];
    }
    return NULL;
}

static const char *why_fixed(const wend_level *level, size_t index)
{
    if (index < level->blueprint.base_obstacle_count)
        return "it belongs to the level file underneath, which saving leaves as it is";
    return wnio_script_touches(level, index) ? "the scene's script changes it" : NULL;
}

// The piece that an edit may change, or NULL after an error.
static wnio_piece *find_editable(wend_level *level, wend_obstacle_id id, const char *doing)
{
    if (!wend_exists(level->world, id)) {
        wnio_fail(&level->report, doing, "it is not in the world");
        level->report.status = WEND_ERROR_ID;
        return NULL;
    }
    wnio_addition *addition = find_addition(level, id);
    if (addition)
        return &addition->piece;

    const char *cause = id == level->grid_cells ? "it is the map's cells, which are fixed"
                                                : "it is none of the scene's obstacles";
    wnio_piece *pieces = level->blueprint.obstacles.items;
    for (size_t i = 0; i < level->blueprint.obstacles.count; i++) {
        if (pieces[i].object.id != id)
            continue;
        cause = why_fixed(level, i);
        if (!cause)
            return &pieces[i];
    }
    wnio_fail(&level->report, doing, "%s", cause);
    return NULL;
}

// With wend_set_shape and not wend_set_pose, so that the world has the very numbers that are saved.
static bool edit(wend_level *level, wend_obstacle_id obstacle, wend_vec2 shift, float angle,
                 const char *doing)
{
    wnio_piece *piece = level ? find_editable(level, obstacle, doing) : NULL;
    if (!piece)
        return false;
    if (piece->mesh)
        return wnio_fail(&level->report, doing, "it is a mesh, which can only be removed");
    if (!isfinite(angle))
        return wnio_fail(&level->report, doing, "the angle is not a finite number");
    wend_vec2 *points = calloc((size_t)piece->shape.point_count + 1, sizeof *points);
    if (!points)
        return wnio_fail_memory(&level->report, doing);

    wnio_piece edited = *piece;
    edited.shift.x += (double)shift.x;
    edited.shift.y += (double)shift.y;
    edited.spin += (double)angle / WNIO_RADIANS_PER_DEGREE;
    wend_status status = wend_set_shape(
        level->world, obstacle, wnio_edited_shape(&edited, wend_world_up(level->world), points));
    free(points);
    if (status != WEND_OK)
        return wnio_fail_world(&level->report, doing, level->world);
    *piece = edited;
    return true;
}

wend_obstacle_id wend_level_move_obstacle(wend_level *level, wend_obstacle_id obstacle,
                                          wend_vec2 shift)
{
    return edit(level, obstacle, shift, 0, MOVING) ? obstacle : 0;
}

wend_status wend_level_turn_obstacle(wend_level *level, wend_obstacle_id obstacle, float angle)
{
    if (!level)
        return WEND_ERROR_ARGUMENT;
    return edit(level, obstacle, (wend_vec2){0, 0}, angle, TURNING) ? WEND_OK
                                                                    : level->report.status;
}

static void drop_addition(wnio_list *additions, wnio_addition *addition)
{
    free_addition(addition);
    const wnio_addition *last = (wnio_addition *)additions->items + --additions->count;
    memmove(addition, addition + 1, (size_t)(last - addition) * sizeof *addition);
}

wend_status wend_level_remove_obstacle(wend_level *level, wend_obstacle_id obstacle)
{
    if (!level)
        return WEND_ERROR_ARGUMENT;
    wnio_piece *piece = find_editable(level, obstacle, REMOVING);
    if (!piece)
        return level->report.status;
    if (wend_obstacle_remove(level->world, obstacle) != WEND_OK) {
        wnio_fail_world(&level->report, REMOVING, level->world);
        return level->report.status;
    }
    piece->deleted = true;
    wnio_addition *addition = find_addition(level, obstacle);
    if (addition)
        drop_addition(&level->additions, addition);
    return WEND_OK;
}

void wnio_free_additions(wend_level *level)
{
    wnio_addition *additions = level->additions.items;
    for (size_t i = 0; i < level->additions.count; i++)
        free_addition(&additions[i]);
    wnio_list_free(&level->additions);
}
