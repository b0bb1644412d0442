// Changing and reading the cells of a grid.
#include "world/checks.h"
#include "world/world.h"

// Changed cells are noted by squares of this side, so that two far apart mean two small repairs.
#define PATCH_CELLS 16

typedef struct cell_block {
    int32_t column, row, columns, rows;
} cell_block;

static object *find_grid(wend_world *world, wend_obstacle_id id, cell_block block)
{
    if (!world || !wn_check_id(&world->error, &world->store.ids, id, ID_OBSTACLE))
        return NULL;
    error *failure = &world->error;
    object *grid = &world->store.objects.items[id_slot_of(id)];
    const cells *all = grid->shape.cells;
    if (!all) {
        wn_fail(failure, WEND_ERROR_ID, "the obstacle is no grid");
        return NULL;
    }
    bool inside =
        wn_check_range(failure, block.column, 0, all->columns - 1, "column") &&
        wn_check_range(failure, block.row, 0, all->rows - 1, "row") &&
        wn_check_range(failure, block.columns, 0, all->columns - block.column, "columns") &&
        wn_check_range(failure, block.rows, 0, all->rows - block.row, "rows");
    return inside ? grid : NULL;
}

// Writes the part of a block that starts at (`left`, `low`) within it, and notes what changed.
static void write_patch(wend_world *world, object *grid, cell_block block, const uint8_t *solid,
                        int32_t left, int32_t low)
{
    change noted = wn_object_change(grid, ID_OBSTACLE, true);
    noted.bounds = box_empty();
    noted.flags = 0;
    for (int32_t y = low; y < low + PATCH_CELLS && y < block.rows; y++) {
        for (int32_t x = left; x < left + PATCH_CELLS && x < block.columns; x++) {
            bool wanted = solid[(size_t)y * (size_t)block.columns + (size_t)x] != 0;
            if (!wn_cells_set(grid->shape.cells, block.column + x, block.row + y, wanted))
                continue;
            box cell = wn_cell_bounds(grid->shape.cells, block.column + x, block.row + y);
            noted.bounds = box_join(noted.bounds, cell);
            noted.flags |= wanted ? CHANGE_CLOSES : CHANGE_OPENS;
        }
    }
    if (noted.flags & CHANGE_OPENS)
        wn_world_drop_indexes(world, (uint32_t)(grid - world->store.objects.items));
    if (noted.flags && !grid->off)
        wn_world_changed(world, noted);
}

wend_status wend_grid_set_cells(wend_world *world, wend_obstacle_id grid, int32_t column,
                                int32_t row, int32_t columns, int32_t rows, const uint8_t *cells)
{
    cell_block block = {column, row, columns, rows};
    object *found = find_grid(world, grid, block);
    if (!found || !wn_check_given(&world->error, cells, "cells"))
        return wend_world_status(world);
    for (int32_t y = 0; y < rows; y += PATCH_CELLS) {
        for (int32_t x = 0; x < columns; x += PATCH_CELLS)
            write_patch(world, found, block, cells, x, y);
    }
    wn_world_edited(world);
    return WEND_OK;
}

wend_status wend_grid_set_cell(wend_world *world, wend_obstacle_id grid, int32_t column,
                               int32_t row, bool solid)
{
    return wend_grid_set_cells(world, grid, column, row, 1, 1, &(uint8_t){solid});
}

bool wend_grid_is_solid(wend_world *world, wend_obstacle_id grid, int32_t column, int32_t row)
{
    const object *found = find_grid(world, grid, (cell_block){column, row, 1, 1});
    return found && wn_cells_get(found->shape.cells, column, row);
}
