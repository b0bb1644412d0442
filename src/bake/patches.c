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
    return false;
}

// Where steps wind round within one cell, each node is a piece by itself.
static piece piece_at(const kiln *self, uint32_t cell, uint32_t index, uint32_t corner)
{
    const piece empty = {.nodes = {NONE, NONE, NONE, NONE}, NONE, (uint16_t)cell};
    piece found = empty;
    uint32_t first = index, first_corner = corner;
    if (find_first(self, &first, &first_corner) && collect(self, first, first_corner, &found))
        return found;
    found = empty;
    found.nodes[corner] = index;
    found.first = found.last = (uint8_t)corner;
    return found;
}

// Adds the piece that has a node for its low corner, if links lead from that round the cell.
static inline bool add_whole_piece(kiln *self, uint32_t cell, uint32_t index)
{
    node *nodes = self->nodes.items;
    uint32_t right = nodes[index].ways[0], left = nodes[index].ways[1];
    if (!is_link(right | left))
        return false;
    uint32_t far = nodes[right].ways[1];
    if (!is_link(far) || far != nodes[left].ways[0])
        return false;
    nodes[index].pieces[0] = nodes[right].pieces[1] = nodes[far].pieces[2] = nodes[left].pieces[3] =
        self->pieces.count;
    array_append(&self->pieces,
                 (piece){{index, right, far, left}, NONE, (uint16_t)cell, 0, 3, true, false});
    return true;
}

static void add_other_pieces(kiln *self, uint32_t cell)
{
    node *nodes = self->nodes.items;
    for (uint32_t corner = 0; corner < 4; corner++) {
        const uint32_t *range = &self->first_nodes[corner_column(cell, corner)];
        self->is_contested[corner_column(cell, corner)] = true;
        for (uint32_t i = range[0]; i < range[1]; i++) {
            if (nodes[i].pieces[corner] != NONE || nodes[i].marks & FLOOR_BLOCKED)
                continue;
            piece found = piece_at(self, cell, i, corner);
            for (uint32_t k = 0; k < 4; k++) {
                if (found.nodes[k] != NONE)
                    nodes[found.nodes[k]].pieces[k] = self->pieces.count;
            }
            array_append(&self->pieces, found);
        }
    }
}

// Returns whether no two of the cell's pieces can clash.
static inline bool add_pieces(kiln *self, uint32_t cell)
{
    const uint32_t *low = &self->first_nodes[cell], *high = low + TILE_NODES;
    uint32_t count = low[2] - low[0] + high[2] - high[0], before = self->pieces.count;
    if (count == 0 || (count == 4 && low[0] < low[1] && add_whole_piece(self, cell, low[0])))
        return true;
    for (uint32_t i = low[0]; i < low[1]; i++)
        add_whole_piece(self, cell, i);
    add_other_pieces(self, cell);
    return self->pieces.count - before <= 1;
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
static bool stake_out(kiln *self, const piece *part, uint32_t patch)
{
    double heights[4], gap = same_floor_gap(&self->stock->rules);
    bool is_staked[4];
    for (uint32_t corner = 0; corner < 4; corner++) {
        uint32_t first = self->first_stakes[corner_column(part->column, corner)];
        heights[corner] = corner_height(self, part, corner);
        is_staked[corner] = first != NONE && self->stakes.items[first].patch == patch;
        if (is_staked[corner] && fabs(self->stakes.items[first].up - heights[corner]) > gap)
            return false;
    }
    for (uint32_t corner = 0; corner < 4; corner++) {
        uint32_t column = corner_column(part->column, corner);
        if (!is_staked[corner])
            add_stake(self, column, (stake){heights[corner], patch, self->first_stakes[column]});
    }
    return true;
}

static inline void try_to_add(kiln *self, uint32_t index, uint32_t patch)
{
    piece *part = &self->pieces.items[index];
    const bool *low = &self->is_contested[part->column], *high = low + TILE_NODES;
    if ((low[0] | low[1] | high[0] | high[1]) && !stake_out(self, part, patch))
        return;
    part->patch = patch;
    array_append(&self->pending, index);
}

// `across` is the piece beyond one of a piece's sides, or NONE.
static inline void spread(kiln *self, const piece *part, uint32_t side, uint32_t across)
{
    if (across == NONE || self->pieces.items[across].patch == part->patch)
        return;
    if (self->pieces.items[across].patch == NONE) {
        try_to_add(self, across, part->patch);
        return;
    }
    uint32_t column = corner_column(part->column, side);
    self->seamed_lines[side % 2] |= (uint64_t)1
                                    << (side % 2 ? column % TILE_NODES : column / TILE_NODES);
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
            const node *nodes = self->nodes.items;
            uint32_t across = start == NONE ? NONE : nodes[start].pieces[(side + 3) % 4];
            uint32_t other = end == NONE ? NONE : nodes[end].pieces[(side + 2) % 4];
            spread(self, part, side, across);
            if (other != across)
                spread(self, part, side, other);
        }
    }
}

void wn_find_patches(kiln *self)
{
    self->pieces.count = self->stakes.count = self->last_clashes.count = 0;
    self->seamed_lines[0] = self->seamed_lines[1] = 0;
    memset(self->is_contested, 0, sizeof self->is_contested);
    if (!kiln_got(self, array_reserve(&self->memory, &self->pieces, (size_t)4 * self->nodes.count)))
        return;
    bool is_plain = self->tile->depth == 1;
    for (uint32_t y = 0; y < TILE_CELLS; y++) {
        for (uint32_t x = 0; x < TILE_CELLS; x++)
            is_plain &= add_pieces(self, y * TILE_NODES + x);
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
