// Parts each cell into pieces, and floods those into patches that do not lie over themselves.
#include "bake/kiln.h"

static bool is_link(uint32_t way)
{
    return !(way & HALT);
}

// Goes back round the cell to the corner where the linked nodes begin. Returns false if they wind
// on to another floor.
static bool find_first(const kiln *self, uint32_t *index, uint32_t *corner)
{
    for (int steps = 0; steps < 4; steps++) {
        uint32_t before = self->nodes.items[*index].ways[(*corner + 1) % 4];
        if (!is_link(before))
            return true;
        *index = before;
        *corner = (*corner + 3) % 4;
    }
    return false;
}

static bool collect(const kiln *self, uint32_t index, uint32_t corner, piece *found)
{
    found->first = (uint8_t)corner;
    for (int count = 0; count < 4; count++, corner = (corner + 1) % 4) {
        found->nodes[corner] = index;
        found->last = (uint8_t)corner;
        index = self->nodes.items[index].ways[corner];
        if (!is_link(index))
            return true;
    }
    found->is_whole = index == found->nodes[found->first];
    return found->is_whole;
}

// Where steps wind round within one cell, each node is a piece by itself.
static inline piece piece_at(const kiln *self, uint32_t cell, uint32_t index, uint32_t corner)
{
    const piece empty = {.nodes = {NONE, NONE, NONE, NONE}, NONE, (uint16_t)cell};
    piece found = empty;
    if (collect(self, index, corner, &found) && found.is_whole)
        return found;
    found = empty;
    uint32_t first = index, first_corner = corner;
    if (find_first(self, &first, &first_corner) && collect(self, first, first_corner, &found))
        return found;
    found = empty;
    found.nodes[corner] = index;
    found.first = found.last = (uint8_t)corner;
    return found;
}

// Returns how many pieces the cell has.
static uint32_t add_pieces(kiln *self, uint32_t cell)
{
    node *nodes = self->nodes.items;
    uint32_t before = self->pieces.count;
    for (uint32_t corner = 0; corner < 4; corner++) {
        const uint32_t *range = &self->first_nodes[corner_column(cell, corner)];
        for (uint32_t i = range[0]; i < range[1]; i++) {
            if (nodes[i].pieces[corner] != NONE || nodes[i].marks & FLOOR_BLOCKED)
                continue;
            if (!kiln_push(self, &self->pieces, piece_at(self, cell, i, corner)))
                return 0;
            const uint32_t *own = array_last(&self->pieces).nodes;
            for (uint32_t k = 0; k < 4; k++) {
                if (own[k] != NONE)
                    nodes[own[k]].pieces[k] = self->pieces.count - 1;
            }
        }
    }
    return self->pieces.count - before;
}

static double corner_height(const kiln *self, const piece *part, uint32_t corner)
{
    if (part->nodes[corner] != NONE)
        return self->nodes.items[part->nodes[corner]].up;
    const chip *floor = &self->chips.items[self->nodes.items[part->nodes[part->first]].chip];
    return chip_height_at(floor, column_point(self, corner_column(part->column, corner)));
}

static void add_stake(kiln *self, uint32_t column, stake added)
{
    double gap = same_floor_gap(&self->stock->rules);
    for (uint32_t i = added.next; i != NONE; i = self->stakes.items[i].next) {
        const stake *other = &self->stakes.items[i];
        uint32_t *last = &self->last_clashes.items[other->patch];
        if (*last != added.patch && fabs(other->up - added.up) > gap) {
            *last = added.patch;
            kiln_push(self, &self->tile->clashes, (patch_pair){other->patch, added.patch});
        }
    }
    if (kiln_push(self, &self->stakes, added))
        self->first_stakes[column] = self->stakes.count - 1;
}

// A patch has one floor in each column round its cells. So no two of its floors even abut, and each
// of its borders has one height.
static void try_to_add(kiln *self, uint32_t index, uint32_t patch)
{
    piece *part = &self->pieces.items[index];
    double heights[4], gap = same_floor_gap(&self->stock->rules);
    bool is_staked[4];
    for (uint32_t corner = 0; corner < 4; corner++) {
        uint32_t first = self->first_stakes[corner_column(part->column, corner)];
        heights[corner] = corner_height(self, part, corner);
        is_staked[corner] = first != NONE && self->stakes.items[first].patch == patch;
        if (is_staked[corner] && fabs(self->stakes.items[first].up - heights[corner]) > gap)
            return;
    }
    for (uint32_t corner = 0; corner < 4; corner++) {
        uint32_t column = corner_column(part->column, corner);
        if (!is_staked[corner])
            add_stake(self, column, (stake){heights[corner], patch, self->first_stakes[column]});
    }
    part->patch = patch;
    array_append(&self->pending, index);
}

static void flood_from(kiln *self, uint32_t seed)
{
    uint32_t patch = self->tile->patch_count++;
    if (!kiln_push(self, &self->last_clashes, NONE))
        return;
    self->pending.count = 0;
    try_to_add(self, seed, patch);
    for (uint32_t i = 0; i < self->pending.count; i++) {
        const piece *part = &self->pieces.items[self->pending.items[i]];
        for (uint32_t side = 0; side < 4; side++) {
            // The cell across a side has each of that side's two nodes for another corner.
            uint32_t next = (side + 1) % 4, start = part->nodes[side], end = part->nodes[next];
            const uint32_t across[] = {
                start == NONE ? NONE : self->nodes.items[start].pieces[(side + 3) % 4],
                end == NONE ? NONE : self->nodes.items[end].pieces[(side + 2) % 4]};
            for (int k = 0; k < 2; k++) {
                if (across[k] != NONE && self->pieces.items[across[k]].patch == NONE)
                    try_to_add(self, across[k], patch);
            }
        }
    }
}

void wn_find_patches(kiln *self)
{
    bool is_plain = true;
    for (uint32_t column = 0; column < COLUMN_COUNT; column++)
        is_plain &= self->first_nodes[column + 1] - self->first_nodes[column] <= 1;
    self->pieces.count = self->stakes.count = self->last_clashes.count = 0;
    for (uint32_t y = 0; y < TILE_CELLS; y++) {
        for (uint32_t x = 0; x < TILE_CELLS; x++)
            is_plain &= add_pieces(self, y * TILE_NODES + x) <= 1;
    }
    if (is_plain) {
        self->tile->patch_count = 1;
        for (uint32_t i = 0; i < self->pieces.count; i++)
            self->pieces.items[i].patch = 0;
        return;
    }
    memset(self->first_stakes, 0xFF, sizeof self->first_stakes);
    kiln_got(self, array_reserve(&self->memory, &self->pending, self->pieces.count));
    for (uint32_t i = 0; i < self->pieces.count && self->status == WEND_OK; i++) {
        if (self->pieces.items[i].patch == NONE)
            flood_from(self, i);
    }
}
