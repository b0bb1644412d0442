// Saves shapes as they were given, and their poses.
#include "save/sections.h"
#include "world/checks.h"

#define CELLS_PER_WORD 64

void wn_keep_edges(archive *file, segment_list *edges)
{
    keep_count(file, edges, (size_t)2 * POINT_SIZE);
    for (uint32_t i = 0; i < edges->count; i++) {
        keep_point(file, &edges->items[i].a);
        keep_point(file, &edges->items[i].b);
    }
}

static void keep_cells(archive *file, cells *grid, double least_size)
{
    keep_i32(file, &grid->columns);
    keep_i32(file, &grid->rows);
    keep_point(file, &grid->origin);
    keep_point(file, &grid->size);
    keep_count(file, &grid->bits, sizeof(uint64_t));
    for (uint32_t i = 0; i < grid->bits.count; i++)
        keep_u64(file, &grid->bits.items[i]);
    if (!file->reading ||
        !archive_require(file,
                         grid->columns > 0 && grid->rows > 0 &&
                             (int64_t)grid->columns * grid->rows <= WEND_MAX_GRID_CELLS &&
                             lesser(grid->size.x, grid->size.y) >= least_size,
                         "a grid has a wrong size"))
        return;
    grid->row_words = (grid->columns + CELLS_PER_WORD - 1) / CELLS_PER_WORD;
    archive_require(file, grid->bits.count == (int64_t)grid->row_words * grid->rows,
                    "a grid has too many or too few cells");
    uint64_t beyond = ~(uint64_t)1 << (grid->columns - 1) % CELLS_PER_WORD;
    for (int32_t row = 1; archive_ok(file) && row <= grid->rows; row++)
        archive_require(file, !(grid->bits.items[row * grid->row_words - 1] & beyond),
                        "a grid has cells past its edge");
}

static bool has_sound_outline(const shape *subject, double least_size)
{
    if (subject->cells)
        return subject->filled && subject->pad == 0 && subject->edges.count == 0 &&
               subject->kind == 0 && subject->bottom == -ENDLESS && subject->top == ENDLESS;
    if (subject->pad != 0 || shape_is_ball(subject))
        return subject->pad >= least_size && subject->edges.count == 1 && !subject->filled;
    for (uint32_t i = 0; i < subject->edges.count; i++) {
        if (vec2_equal(subject->edges.items[i].a, subject->edges.items[i].b))
            return false;
    }
    return subject->edges.count > 0 && (!subject->filled || wn_loose_ends(&subject->edges) == 0);
}

static bool has_sound_heights(const shape *subject)
{
    return subject->bottom <= subject->top &&
           (subject->bottom == -ENDLESS || fabs(subject->bottom) <= MAX_REACH) &&
           (subject->top == ENDLESS || fabs(subject->top) <= MAX_REACH) &&
           (!shape_is_ball(subject) || shape_has_height(subject));
}

static bool suits(const shape *subject, id_kind use)
{
    if (use == ID_GROUND)
        return subject->filled && subject->bottom == subject->top;
    return use == ID_OBSTACLE || (!subject->cells && (subject->filled || subject->pad > 0));
}

static void require_in_reach(archive *file, const shape *subject)
{
    error unused;
    archive_require(file,
                    wn_check_shape_reach(&unused, subject->bounds) &&
                        (!subject->soup || has_sound_heights(subject)),
                    "a shape is too far out");
}

static void keep_shape(archive *file, shape *subject, id_kind use, const tolerance *limits)
{
    double least_size = LEAST_SHAPE_SIZE * limits->lattice;
    subject->kind = pass_choice(file, (uint32_t)subject->kind, WEND_SHAPE_MESH);
    if (subject->kind == WEND_SHAPE_MESH) {
        archive_require(file, use != ID_AREA, "an area is a mesh");
        return;
    }
    keep_flag(file, &subject->filled);
    keep_double(file, &subject->pad, MAX_REACH);
    keep_double(file, &subject->bottom, ENDLESS);
    keep_double(file, &subject->top, ENDLESS);
    wn_keep_edges(file, &subject->edges);
    subject->cells = wn_pass_optional(file, subject->cells, sizeof(cells));
    if (subject->cells)
        keep_cells(file, subject->cells, least_size);
    if (archive_loads(file) &&
        archive_require(file,
                        has_sound_outline(subject, least_size) && has_sound_heights(subject) &&
                            suits(subject, use),
                        "a shape is malformed") &&
        archive_got(file, wn_shape_finish(subject, file->memory)))
        require_in_reach(file, subject);
}

void wn_load_pose(archive *file, object *subject)
{
    const movement *moved = subject->moved;
    if (moved && archive_require(file, !moved->given.cells, "a grid has a pose") &&
        archive_got(file, wn_shape_place(&subject->shape, file->memory, &moved->given,
                                         moved->pose.position, wn_turn_of(moved->pose.angle))))
        require_in_reach(file, &subject->shape);
}

void wn_keep_placed_shape(archive *file, object *subject, id_kind use, const tolerance *limits)
{
    movement *moved = subject->moved = wn_pass_optional(file, subject->moved, sizeof(movement));
    keep_shape(file, object_as_given(subject), use, limits);
    if (!moved)
        return;
    keep_place(file, &moved->pose.position);
    keep_float(file, &moved->pose.angle, FLT_MAX);
    if (file->reading && moved->given.kind != WEND_SHAPE_MESH)
        wn_load_pose(file, subject);
}
