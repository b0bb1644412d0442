// Triangles with an edge that no other runs back along are peeled off, until only closed solids are
// left. What was peeled off falls into shells, of which those that lack only a level bottom are
// solids too.
//
// Most edges have just one triangle each way. Those that such edges join share their fate, so they
// are first made one patch, and the rest of the work is on the few borders of patches.
#include "geometry/solids.h"

#include "geometry/seams.h"
#include "geometry/tolerance.h"

// An edge that is not within a patch.
typedef struct seam {
    uint32_t first, end;  // its borders
    uint32_t unpeeled[2]; // of those that run backward, and forward
    int32_t surplus;      // of those that run forward, in the patches that are peeled off
} seam;

// The side of a triangle along a seam.
typedef struct border {
    uint32_t side, seam;
    uint32_t next; // of the same patch, or NONE
} border;

typedef struct shell {
    double area; // on the ground plane, counting what faces down as negative
    float lowest, highest;
    float highest_open; // the top of its open edges, or -INFINITY
} shell;

typedef struct patch {
    shell shell; // of the patch, and in the end of all that it is the root of
    uint32_t first_border;
    bool peeled;
} patch;

typedef struct finder {
    memory *memory;
    const raw_mesh *mesh;
    index_list patch_of; // by triangle. Until the patches are numbered, a union-find forest
    ARRAY(seam) seams;
    ARRAY(border) borders;
    ARRAY(patch) patches;
    index_list doomed;   // patches that are about to be peeled off
    index_list shell_of; // by patch: a union-find forest
} finder;

static bool plant_forest(index_list *parents, memory *memory, uint32_t count)
{
    if (!array_resize(memory, parents, count))
        return false;
    for (uint32_t i = 0; i < count; i++)
        parents->items[i] = i;
    return true;
}

static uint32_t root_of(uint32_t *parents, uint32_t at)
{
    // Two steps are nearly always enough, and cost less than a branch that is guessed wrong.
    at = parents[at] = parents[parents[at]];
    while (parents[at] != at)
        at = parents[at] = parents[parents[at]];
    return at;
}

// The lower index is the root, so each item's parent comes before it.
static void unite(uint32_t *parents, uint32_t a, uint32_t b)
{
    a = root_of(parents, a);
    b = root_of(parents, b);
    parents[a > b ? a : b] = a > b ? b : a;
}

static bool add_seam(finder *self, const uint32_t *sides, uint32_t count)
{
    if (!array_reserve_more(self->memory, &self->borders, count))
        return false;
    seam added = {.first = self->borders.count, .end = self->borders.count + count};
    for (uint32_t i = 0; i < count; i++) {
        array_append(&self->borders, (border){sides[i], self->seams.count, NONE});
        added.unpeeled[side_runs_forward(self->mesh, sides[i])]++;
    }
    return array_push(self->memory, &self->seams, added);
}

static bool sew(finder *self)
{
    const raw_mesh *mesh = self->mesh;
    index_list sorted = {0};
    bool ok = wn_sort_sides(mesh, self->memory, &sorted) &&
              plant_forest(&self->patch_of, self->memory, mesh->triangles.count);
    for (uint32_t first = 0, count; ok && first < sorted.count; first += count) {
        const uint32_t *sides = sorted.items + first;
        uint64_t shared = side_seam(mesh, sides[0]);
        for (count = 1; first + count < sorted.count && side_seam(mesh, sides[count]) == shared;)
            count++;
        if (count == 2 && side_start(mesh, sides[0]) != side_start(mesh, sides[1]))
            unite(self->patch_of.items, side_triangle(sides[0]), side_triangle(sides[1]));
        else
            ok = add_seam(self, sides, count);
    }
    array_free(self->memory, &sorted);
    return ok;
}

static void add_to_shell(shell *whole, shell part)
{
    whole->area += part.area;
    whole->lowest = float_lesser(whole->lowest, part.lowest);
    whole->highest = float_greater(whole->highest, part.highest);
    whole->highest_open = float_greater(whole->highest_open, part.highest_open);
}

static uint32_t patch_along(const finder *self, const border *each)
{
    return self->patch_of.items[side_triangle(each->side)];
}

static bool make_patches(finder *self, const soup *soup)
{
    const patch empty = {{0, INFINITY, -INFINITY, -INFINITY}, NONE, false};
    uint32_t *patch_of = self->patch_of.items;
    for (uint32_t i = 0; i < self->patch_of.count; i++) {
        bool is_root = patch_of[i] == i;
        patch_of[i] = is_root ? self->patches.count : patch_of[patch_of[i]];
        if (is_root && !array_push(self->memory, &self->patches, empty))
            return false;
    }
    for (uint32_t i = 0; i < soup->facets.count; i++) {
        const facet *each = &soup->facets.items[i];
        add_to_shell(
            &self->patches.items[patch_of[i]].shell,
            (shell){facet_normal(each).up, facet_low(each, 2), facet_high(each, 2), -INFINITY});
    }
    for (uint32_t i = 0; i < self->borders.count; i++) {
        patch *owner = &self->patches.items[patch_along(self, &self->borders.items[i])];
        self->borders.items[i].next = owner->first_border;
        owner->first_border = i;
    }
    return true;
}

static void doom_patches_along(finder *self, const seam *open)
{
    for (uint32_t at = open->first; at < open->end; at++) {
        uint32_t index = patch_along(self, &self->borders.items[at]);
        if (!self->patches.items[index].peeled) {
            self->patches.items[index].peeled = true;
            array_append(&self->doomed, index);
        }
    }
}

static void peel_off(finder *self, uint32_t index)
{
    const border *borders = self->borders.items;
    for (uint32_t at = self->patches.items[index].first_border; at != NONE; at = borders[at].next) {
        seam *along = &self->seams.items[borders[at].seam];
        bool forward = side_runs_forward(self->mesh, borders[at].side);
        along->surplus += forward ? 1 : -1;
        if (--along->unpeeled[forward] == 0 && along->unpeeled[!forward] > 0)
            doom_patches_along(self, along);
    }
}

static bool peel(finder *self)
{
    if (!array_reserve(self->memory, &self->doomed, self->patches.count))
        return false;
    for (uint32_t i = 0; i < self->seams.count; i++) {
        const seam *each = &self->seams.items[i];
        if (each->unpeeled[0] == 0 || each->unpeeled[1] == 0)
            doom_patches_along(self, each);
    }
    while (self->doomed.count > 0)
        peel_off(self, array_pop(&self->doomed));
    return true;
}

static float top_of_side(const raw_mesh *mesh, uint32_t side)
{
    return float_greater(mesh->points.items[side_start(mesh, side)].at[2],
                         mesh->points.items[side_end(mesh, side)].at[2]);
}

// What was peeled off hangs together only where it leaves no edge open, which parts a crate from
// the floor whose edges it shares.
static void join_along(finder *self, const seam *along)
{
    const bool is_open[] = {along->unpeeled[0] != along->unpeeled[1], along->surplus != 0};
    uint32_t last[] = {NONE, NONE};
    float top = top_of_side(self->mesh, self->borders.items[along->first].side);
    for (uint32_t at = along->first; at < along->end; at++) {
        uint32_t index = patch_along(self, &self->borders.items[at]);
        patch *own = &self->patches.items[index];
        if (is_open[own->peeled])
            own->shell.highest_open = float_greater(own->shell.highest_open, top);
        if (last[own->peeled] != NONE && !(own->peeled && is_open[true]))
            unite(self->shell_of.items, last[own->peeled], index);
        last[own->peeled] = index;
    }
}

static bool gather_shells(finder *self)
{
    if (!plant_forest(&self->shell_of, self->memory, self->patches.count))
        return false;
    for (uint32_t i = 0; i < self->seams.count; i++)
        join_along(self, &self->seams.items[i]);
    uint32_t *shell_of = self->shell_of.items;
    for (uint32_t i = 0; i < self->patches.count; i++) {
        shell_of[i] = shell_of[shell_of[i]];
        if (shell_of[i] != i)
            add_to_shell(&self->patches.items[shell_of[i]].shell, self->patches.items[i].shell);
    }
    return true;
}

bool wn_rises_from_level_rim(double lowest, double rim, double highest)
{
    double level = lowest + LEVEL_BOTTOM * (highest - lowest) + 2 * FLOAT_STEP * fabs(lowest);
    return rim <= level && highest > level;
}

// With its fronts outward, unlike the walls and the ceiling of a room.
static bool is_cover(const shell *whole)
{
    return whole->area > 0 &&
           wn_rises_from_level_rim(whole->lowest, whole->highest_open, whole->highest);
}

// The patch of floor under a closed box survives the peeling if the two share their edges. It must
// not make a solid of all that lies below it.
static float base_of(const patch *root)
{
    const shell *whole = &root->shell;
    if (!root->peeled)
        return whole->highest_open == -INFINITY ? -INFINITY : whole->lowest;
    return is_cover(whole) ? whole->lowest : INFINITY;
}

bool wn_find_solids(soup *soup, memory *memory, raw_mesh *given)
{
    finder self = {.memory = memory, .mesh = given};
    bool ok = wn_weld(given, memory) && sew(&self) && make_patches(&self, soup) && peel(&self) &&
              gather_shells(&self);
    for (uint32_t i = 0; ok && i < soup->facets.count; i++) {
        float base = base_of(&self.patches.items[self.shell_of.items[self.patch_of.items[i]]]);
        soup->facets.items[i].base = base;
        soup->encloses |= base != INFINITY;
    }
    array_free(memory, &self.patch_of);
    array_free(memory, &self.seams);
    array_free(memory, &self.borders);
    array_free(memory, &self.patches);
    array_free(memory, &self.doomed);
    array_free(memory, &self.shell_of);
    return ok;
}
