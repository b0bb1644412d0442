// Keeps the tile's floors, as two bytes a node that name a plane.
#include "bake/kiln.h"
#include "base/hash.h"

static bool are_alike(const plane *a, const plane *b)
{
    return (float)a->up == (float)b->up && (float)a->grade.x == (float)b->grade.x &&
           (float)a->grade.y == (float)b->grade.y;
}

static bool find_plane(kiln *self, chip *floor)
{
    plane own = {chip_height_at(floor, self->origin), floor->grade};
    uint64_t hash = hash_add_number(hash_add_number(0, (float)own.up), (float)own.grade.x);
    uint32_t mask = self->planes.count - 1, at = (uint32_t)hash & mask, *slots = self->planes.items;
    while (slots[at] != 0 && !are_alike(&self->tile->planes.items[slots[at] - 1], &own))
        at = (at + 1) & mask;
    if (slots[at] == 0) {
        if (self->tile->planes.count == FLOOR_PLANE)
            self->status = WEND_ERROR_LIMIT;
        if (self->status != WEND_OK || !kiln_push(self, &self->tile->planes, own))
            return false;
        slots[at] = self->tile->planes.count;
    }
    floor->plane = (uint16_t)slots[at];
    return true;
}

// Whether a corner of the piece's cell has a floor near in height that is not the piece's, or that
// the piece gets to only round the end of a wall.
static bool is_torn(const kiln *self, const piece *part)
{
    double up = self->nodes.items[part->nodes[part->first]].up, spread = 0;
    for (uint32_t corner = 0; corner < 4; corner++) {
        const uint32_t *range = &self->first_nodes[corner_column(part->column, corner)];
        for (uint32_t i = range[0]; i < range[1]; i++) {
            double apart = fabs(self->nodes.items[i].up - up);
            if (apart < band_top(self) &&
                (i != part->nodes[corner] || (part->last + 1) % 4 == part->first))
                spread = greater(spread, apart);
        }
    }
    return spread > self->slack;
}

// Whether the corner of a step, or of something else that is low, lies between the piece's nodes.
static bool has_litter(const kiln *self, const piece *part)
{
    double up = self->nodes.items[part->nodes[part->first]].up,
           step = band_bottom(self, CHIP_GROUND);
    for (uint32_t i = self->cell_corners[part->column]; i != NONE;
         i = self->entries.items[i].next) {
        const entry *each = &self->entries.items[i];
        if (each->high > up + self->slack && each->low < up + step)
            return true;
    }
    return false;
}

static void mark_cells(kiln *self)
{
    for (uint32_t i = 0; i < self->pieces.count; i++) {
        const piece *part = &self->pieces.items[i];
        if ((part->last + 1) % 4 == part->first && has_litter(self, part))
            self->nodes.items[part->nodes[0]].marks |= FLOOR_LITTERED;
        if (part->is_whole || !is_torn(self, part))
            continue;
        for (uint32_t corner = 0; corner < 4; corner++) {
            if (part->nodes[corner] != NONE)
                self->nodes.items[part->nodes[corner]].marks |= FLOOR_TORN;
        }
    }
}

void wn_keep_floors(kiln *self)
{
    tile *result = self->tile;
    mark_cells(self);
    uint32_t slots = 16;
    while (slots < 2 * self->chips.count && slots < 2 * FLOOR_PLANE)
        slots *= 2;
    self->planes.count = 0;
    uint32_t floor_count = result->depth * COLUMN_COUNT;
    if (!kiln_got(self, array_pad(&self->memory, &self->planes, slots) &&
                            array_pad(&self->memory, &result->floors, floor_count)))
        return;
    for (uint32_t column = 0; column < COLUMN_COUNT; column++) {
        uint16_t *floors = &result->floors.items[(size_t)column * result->depth];
        for (uint32_t i = self->first_nodes[column]; i < self->first_nodes[column + 1]; i++) {
            chip *floor = &self->chips.items[self->nodes.items[i].chip];
            if (floor->plane == 0 && !find_plane(self, floor))
                return;
            *floors++ = floor->plane | self->nodes.items[i].marks;
        }
    }
}
