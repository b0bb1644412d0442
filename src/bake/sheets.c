#include "bake/sheets.h"

#include "base/sort.h"

// Marks a neighbour as one that may not be in the same sheet.
#define CLASH 0x80000000u

// Patches are numbered through all the tiles here.
typedef struct joiner {
    const surface *surface;
    memory *memory;
    bool ok;
    index_list first_patches; // for each tile
    border_list seams;
    keyed_list neighbours; // by patch
    index_list starts;     // among those, for each patch
    index_list sheets, pending;
} joiner;

static void relate(joiner *self, uint32_t one, uint32_t other, uint32_t mark)
{
    self->ok = self->ok &&
               array_push(self->memory, &self->neighbours, (keyed){one, other | mark}) &&
               array_push(self->memory, &self->neighbours, (keyed){other, one | mark});
}

static void add_seam(joiner *self, border seam)
{
    relate(self, seam.patch, seam.other, 0);
    self->ok = self->ok && array_push(self->memory, &self->seams, seam);
}

static double along(vec3 point, uint32_t axis)
{
    return axis == 0 ? point.plan.x : point.plan.y;
}

// `near` is a port of the tile with the lesser coordinates.
static void match_ports(joiner *self, border near, border far, uint32_t axis)
{
    vec3 from = along(near.from, axis) > along(far.from, axis) ? near.from : far.from;
    vec3 to = along(near.to, axis) < along(far.to, axis) ? near.to : far.to;
    if (along(from, axis) >= along(to, axis))
        return;
    if (near.chain != far.chain)
        relate(self, near.patch, far.patch, CLASH);
    else if (axis == 0)
        add_seam(self, (border){from, to, far.patch, {near.patch}});
    else
        add_seam(self, (border){from, to, near.patch, {far.patch}});
}

// Across the tile's high side that runs along an axis.
static void join_to_next(joiner *self, uint32_t index, uint32_t axis)
{
    const tile *near = &self->surface->tiles.items[index];
    tile_place place = {near->place.x + axis, near->place.y + !axis};
    uint32_t next = wn_surface_find_tile(self->surface, place), low = 2 * axis;
    if (next == NONE)
        return;
    const tile *far = &self->surface->tiles.items[next];
    for (uint32_t i = near->side_ends[low]; i < near->side_ends[low + 1]; i++) {
        for (uint32_t k = axis == 0 ? 0 : far->side_ends[1]; k < far->side_ends[low]; k++) {
            border own = near->ports.items[i], other = far->ports.items[k];
            own.patch += self->first_patches.items[index];
            other.patch += self->first_patches.items[next];
            match_ports(self, own, other, axis);
        }
    }
}

static void relate_patches_of(joiner *self, uint32_t index)
{
    const tile *each = &self->surface->tiles.items[index];
    uint32_t first = self->first_patches.items[index];
    for (uint32_t i = 0; i < each->clashes.count; i++)
        relate(self, first + each->clashes.items[i].one, first + each->clashes.items[i].other,
               CLASH);
    for (uint32_t i = 0; i < each->seams.count; i++) {
        border seam = each->seams.items[i];
        seam.patch += first;
        seam.other += first;
        add_seam(self, seam);
    }
    join_to_next(self, index, 0);
    join_to_next(self, index, 1);
}

static bool relate_patches(joiner *self)
{
    const tile_list *tiles = &self->surface->tiles;
    uint32_t count = 0;
    if (!array_resize(self->memory, &self->first_patches, tiles->count))
        return false;
    for (uint32_t i = 0; i < tiles->count; i++) {
        self->first_patches.items[i] = count;
        count += tiles->items[i].patch_count;
    }
    for (uint32_t i = 0; i < tiles->count; i++)
        relate_patches_of(self, i);
    if (!self->ok || !wn_sort(self->memory, &self->neighbours) ||
        !array_resize(self->memory, &self->starts, count + 1) ||
        !array_resize(self->memory, &self->sheets, count) ||
        !array_reserve(self->memory, &self->pending, count))
        return false;
    for (uint32_t patch = 0, at = 0; patch <= count; patch++) {
        while (at < self->neighbours.count && self->neighbours.items[at].key < patch)
            at++;
        self->starts.items[patch] = at;
    }
    memset(self->sheets.items, 0xFF, count * sizeof *self->sheets.items);
    return true;
}

static void try_to_add(joiner *self, uint32_t patch, uint32_t sheet)
{
    for (uint32_t i = self->starts.items[patch]; i < self->starts.items[patch + 1]; i++) {
        uint32_t other = self->neighbours.items[i].value;
        if (other & CLASH && self->sheets.items[other & ~CLASH] == sheet)
            return;
    }
    self->sheets.items[patch] = sheet;
    array_append(&self->pending, patch);
}

// A sheet is named by its first patch.
static void flood_from(joiner *self, uint32_t seed)
{
    self->pending.count = 0;
    try_to_add(self, seed, seed);
    for (uint32_t at = 0; at < self->pending.count; at++) {
        uint32_t patch = self->pending.items[at];
        for (uint32_t i = self->starts.items[patch]; i < self->starts.items[patch + 1]; i++) {
            uint32_t other = self->neighbours.items[i].value;
            if (!(other & CLASH) && self->sheets.items[other] == NONE)
                try_to_add(self, other, seed);
        }
    }
}

// With no `outlines` it counts each sheet's borders in `starts`. With them, `starts` has the
// places.
static void put(joiner *self, border_list *outlines, border line)
{
    uint32_t place = self->starts.items[line.patch]++;
    if (outlines)
        outlines->items[place] = line;
}

static void put_all(joiner *self, border_list *outlines)
{
    const uint32_t *sheets = self->sheets.items;
    for (uint32_t i = 0; i < self->surface->tiles.count; i++) {
        const border_list *walls = &self->surface->tiles.items[i].walls;
        for (uint32_t k = 0; k < walls->count; k++) {
            const border *wall = &walls->items[k];
            uint32_t sheet = sheets[self->first_patches.items[i] + wall->patch];
            put(self, outlines, (border){wall->from, wall->to, sheet, {NONE}});
        }
    }
    for (uint32_t i = 0; i < self->seams.count; i++) {
        const border *seam = &self->seams.items[i];
        if (sheets[seam->patch] != sheets[seam->other]) {
            put(self, outlines, (border){seam->from, seam->to, sheets[seam->patch], {i}});
            put(self, outlines, (border){seam->to, seam->from, sheets[seam->other], {i}});
        }
    }
}

static bool list_outlines(joiner *self, border_list *outlines)
{
    memset(self->starts.items, 0, self->starts.count * sizeof *self->starts.items);
    put_all(self, NULL);
    uint32_t total = 0;
    for (uint32_t i = 0; i < self->starts.count; i++) {
        uint32_t count = self->starts.items[i];
        self->starts.items[i] = total;
        total += count;
    }
    if (!array_resize(self->memory, outlines, total))
        return false;
    put_all(self, outlines);
    return true;
}

bool wn_surface_sheets(const surface *self, memory *memory, border_list *outlines)
{
    joiner all = {.surface = self, .memory = memory, .ok = true};
    bool ok = relate_patches(&all);
    for (uint32_t patch = 0; ok && patch < all.sheets.count; patch++) {
        if (all.sheets.items[patch] == NONE)
            flood_from(&all, patch);
    }
    ok = ok && list_outlines(&all, outlines);
    array_free(memory, &all.first_patches);
    array_free(memory, &all.seams);
    array_free(memory, &all.neighbours);
    array_free(memory, &all.starts);
    array_free(memory, &all.sheets);
    array_free(memory, &all.pending);
    return ok;
}
