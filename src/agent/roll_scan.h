// The scan of roll.c, eight discs at a time. See base/twice.h.

// No branch depends on which discs are near, as no processor could guess that.
WIDE_FUNCTION void WIDE(scan_cells)(scan *self, const roll *roll, uint32_t first, uint32_t end)
{
    uint32_t at = roll->starts.items[first], stop = roll->starts.items[end], count = self->count;
    do {
        if (count > ROLL_BATCH - OCTET) {
            self->visit(self->context, self->slots, count);
            count = 0;
        }
        octet dx = octet_sub(octet_load(roll->x.items + at), octet_all(self->x));
        octet dy = octet_sub(octet_load(roll->y.items + at), octet_all(self->y));
        octet reach = octet_add(octet_load(roll->radii.items + at), octet_all(self->reach));
        uint32_t near =
            octet_at_most(octet_add(octet_mul(dx, dx), octet_mul(dy, dy)), octet_mul(reach, reach));
        near &= (1u << (stop - at < OCTET ? stop - at : OCTET)) - 1;
        const uint32_t *slots = roll->slots.items + at;
        for (uint32_t lane = 0; lane < OCTET; lane++) {
            self->slots[count] = slots[lane];
            count += near >> lane & 1;
        }
        at += OCTET;
    } while (at < stop);
    self->count = count;
}

WIDE_FUNCTION void WIDE(scan_grid)(scan *self, const roll *roll, const roll_grid *grid)
{
    double reach = (double)self->reach + grid->largest_radius;
    uint64_t left = cell_of(grid, self->x - reach), low = cell_of(grid, self->y - reach);
    uint64_t width = cell_of(grid, self->x + reach) - left + 1;
    uint64_t depth = cell_of(grid, self->y + reach) - low + 1;
    uint32_t first = (uint32_t)left & (grid->columns - 1);
    uint32_t end = first + (width < grid->columns ? (uint32_t)width : grid->columns);
    for (uint32_t i = 0; i < depth && i < grid->rows; i++) {
        uint32_t row = grid->first_cell + (((uint32_t)low + i) & (grid->rows - 1)) * grid->columns;
        WIDE(scan_cells)
        (self, roll, row + first, row + (end < grid->columns ? end : grid->columns));
        if (end > grid->columns)
            WIDE(scan_cells)(self, roll, row, row + end - grid->columns);
    }
}
