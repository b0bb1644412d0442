// Triangles with an edge that no other runs back along are peeled off, until only closed solids are
// left. What was peeled off falls into shells, of which those that lack only a level bottom are
// solids too.
#include "geometry/solids.h"

#include "base/hash.h"
#include "geometry/tolerance.h"

// Two points, and the sides of triangles that run between them. Side 3t + i of triangle t starts at
// its corner i, and runs forward if that has the lower index.
typedef struct seam {
    uint32_t last_side;
    uint32_t unpeeled[2]; // the sides that run backward, and forward
    int32_t surplus;      // of forward sides, among the triangles that are peeled off
} seam;

typedef struct side {
    uint32_t seam;
    uint32_t previous; // along the same seam, or NONE
} side;

typedef struct shell {
    double area; // on the ground plane, counting what faces down as negative
    float lowest, highest;
    float highest_open; // the top of its open edges, or -INFINITY
    uint32_t parent;    // in a union-find forest
} shell;

typedef enum fate {
    KEPT,
    PEELED,
    COLLAPSED
} fate;

typedef struct finder {
    memory *memory;
    raw_mesh *mesh;
    index_list table; // open addressing: of points, and then of seams
    ARRAY(seam) seams;
    ARRAY(side) sides;
    ARRAY(uint8_t) fates;
    index_list list;     // the welded points, and then the triangles that are to be peeled off
    ARRAY(shell) shells; // by triangle
} finder;

static bool clear_table(finder *self, uint32_t most_items)
{
    size_t size = 4;
    while (size < most_items + (size_t)most_items / 2)
        size *= 2;
    self->table.count = 0;
    if (!array_resize(self->memory, &self->table, size))
        return false;
    memset(self->table.items, 0xFF, size * sizeof *self->table.items);
    return true;
}

static uint32_t first_point_like(finder *self, uint32_t index)
{
    const raw_point *points = self->mesh->points.items;
    const float *at = points[index].at;
    uint32_t bits[3], mask = self->table.count - 1;
    memcpy(bits, at, sizeof bits);
    uint64_t hash = hash_mix(((uint64_t)bits[0] << 32 | bits[1]) + bits[2] * GOLDEN_STEP);
    for (uint32_t slot = (uint32_t)hash & mask;; slot = (slot + 1) & mask) {
        uint32_t other = self->table.items[slot];
        if (other == NONE)
            return self->table.items[slot] = index;
        const float *there = points[other].at;
        if (there[0] == at[0] && there[1] == at[1] && there[2] == at[2])
            return other;
    }
}

static bool weld(finder *self)
{
    raw_mesh *mesh = self->mesh;
    if (!clear_table(self, mesh->points.count) ||
        !array_resize(self->memory, &self->list, mesh->points.count))
        return false;
    for (uint32_t i = 0; i < mesh->points.count; i++)
        self->list.items[i] = first_point_like(self, i);
    for (uint32_t i = 0; i < mesh->triangles.count; i++) {
        uint32_t *corners = mesh->triangles.items[i].corners;
        for (int corner = 0; corner < 3; corner++)
            corners[corner] = self->list.items[corners[corner]];
    }
    return true;
}

static bool runs_forward(const raw_triangle *each, uint32_t corner)
{
    return each->corners[corner] < each->corners[corner == 2 ? 0 : corner + 1];
}

static uint64_t ends_of(const raw_triangle *each, uint32_t corner)
{
    uint64_t from = each->corners[corner], to = each->corners[corner == 2 ? 0 : corner + 1];
    return from < to ? from << 32 | to : to << 32 | from;
}

static uint32_t seam_between(finder *self, uint64_t ends)
{
    uint32_t mask = self->table.count - 1;
    for (uint32_t slot = (uint32_t)hash_mix(ends) & mask;; slot = (slot + 1) & mask) {
        uint32_t found = self->table.items[slot];
        if (found == NONE) {
            array_append(&self->seams, (seam){.last_side = NONE});
            return self->table.items[slot] = self->seams.count - 1;
        }
        uint32_t known = self->seams.items[found].last_side;
        if (ends_of(&self->mesh->triangles.items[known / 3], known % 3) == ends)
            return found;
    }
}

static void sew_triangle(finder *self, uint32_t triangle)
{
    const raw_triangle *each = &self->mesh->triangles.items[triangle];
    const uint32_t *corners = each->corners;
    bool collapsed =
        corners[0] == corners[1] || corners[1] == corners[2] || corners[2] == corners[0];
    self->fates.items[triangle] = collapsed ? COLLAPSED : KEPT;
    for (uint32_t corner = 0; !collapsed && corner < 3; corner++) {
        uint32_t index = seam_between(self, ends_of(each, corner));
        seam *along = &self->seams.items[index];
        self->sides.items[3 * triangle + corner] = (side){index, along->last_side};
        along->last_side = 3 * triangle + corner;
        along->unpeeled[runs_forward(each, corner)]++;
    }
}

static bool sew(finder *self)
{
    uint32_t count = self->mesh->triangles.count;
    if (!clear_table(self, 3 * count) ||
        !array_reserve(self->memory, &self->seams, (size_t)3 * count) ||
        !array_resize(self->memory, &self->sides, (size_t)3 * count) ||
        !array_resize(self->memory, &self->fates, count))
        return false;
    for (uint32_t triangle = 0; triangle < count; triangle++)
        sew_triangle(self, triangle);
    array_free(self->memory, &self->table);
    return true;
}

static void doom_triangles_along(finder *self, const seam *open)
{
    for (uint32_t at = open->last_side; at != NONE; at = self->sides.items[at].previous) {
        if (self->fates.items[at / 3] == KEPT) {
            self->fates.items[at / 3] = PEELED;
            array_append(&self->list, at / 3);
        }
    }
}

static void peel_off(finder *self, uint32_t triangle)
{
    for (uint32_t corner = 0; corner < 3; corner++) {
        seam *along = &self->seams.items[self->sides.items[3 * triangle + corner].seam];
        bool forward = runs_forward(&self->mesh->triangles.items[triangle], corner);
        along->surplus += forward ? 1 : -1;
        if (--along->unpeeled[forward] == 0 && along->unpeeled[!forward] > 0)
            doom_triangles_along(self, along);
    }
}

static bool peel(finder *self)
{
    self->list.count = 0;
    if (!array_reserve(self->memory, &self->list, self->fates.count))
        return false;
    for (uint32_t i = 0; i < self->seams.count; i++) {
        const seam *each = &self->seams.items[i];
        if (each->unpeeled[0] == 0 || each->unpeeled[1] == 0)
            doom_triangles_along(self, each);
    }
    while (self->list.count > 0)
        peel_off(self, array_pop(&self->list));
    return true;
}

static uint32_t root_of(shell *shells, uint32_t at)
{
    while (shells[at].parent != at)
        at = shells[at].parent = shells[shells[at].parent].parent;
    return at;
}

// The lower index is the root, so each triangle's parent comes before it.
static void unite(shell *shells, uint32_t a, uint32_t b)
{
    a = root_of(shells, a);
    b = root_of(shells, b);
    shells[a > b ? a : b].parent = a > b ? b : a;
}

static float height_of(const finder *self, uint32_t triangle, uint32_t corner)
{
    return self->mesh->points.items[self->mesh->triangles.items[triangle].corners[corner]].at[2];
}

// What was peeled off hangs together only where it leaves no edge open, which parts a crate from
// the floor whose edges it shares.
static void join_along(finder *self, const seam *along)
{
    const bool is_open[] = {along->unpeeled[0] != along->unpeeled[1], along->surplus != 0};
    uint32_t last[] = {NONE, NONE};
    for (uint32_t at = along->last_side; at != NONE; at = self->sides.items[at].previous) {
        uint32_t triangle = at / 3;
        uint8_t kind = self->fates.items[triangle];
        shell *own = &self->shells.items[triangle];
        if (is_open[kind])
            own->highest_open =
                (float)greater(own->highest_open, greater(height_of(self, triangle, at % 3),
                                                          height_of(self, triangle, (at + 1) % 3)));
        if (last[kind] != NONE && (kind == KEPT || !is_open[kind]))
            unite(self->shells.items, last[kind], triangle);
        last[kind] = triangle;
    }
}

static void add_to_shell(shell *whole, const shell *part)
{
    whole->area += part->area;
    whole->lowest = (float)lesser(whole->lowest, part->lowest);
    whole->highest = (float)greater(whole->highest, part->highest);
    whole->highest_open = (float)greater(whole->highest_open, part->highest_open);
}

static bool gather_shells(finder *self, const soup *soup)
{
    uint32_t count = self->fates.count;
    if (!array_resize(self->memory, &self->shells, count))
        return false;
    shell *shells = self->shells.items;
    for (uint32_t i = 0; i < count; i++) {
        double a = height_of(self, i, 0), b = height_of(self, i, 1), c = height_of(self, i, 2);
        shells[i] =
            (shell){i < soup->facets.count ? facet_normal(&soup->facets.items[i]).up : 0,
                    (float)lesser(a, lesser(b, c)), (float)greater(a, greater(b, c)), -INFINITY, i};
    }
    for (uint32_t i = 0; i < self->seams.count; i++)
        join_along(self, &self->seams.items[i]);
    for (uint32_t i = 0; i < count; i++) {
        shells[i].parent = shells[shells[i].parent].parent;
        if (shells[i].parent != i)
            add_to_shell(&shells[shells[i].parent], &shells[i]);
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
static float base_of(const shell *whole, uint8_t kind)
{
    if (kind == KEPT)
        return whole->highest_open == -INFINITY ? -INFINITY : whole->lowest;
    return is_cover(whole) ? whole->lowest : INFINITY;
}

bool wn_find_solids(soup *soup, memory *memory, raw_mesh *given)
{
    finder self = {.memory = memory, .mesh = given};
    bool ok = weld(&self) && sew(&self) && peel(&self) && gather_shells(&self, soup);
    for (uint32_t i = 0; ok && i < soup->facets.count; i++) {
        float base = base_of(&self.shells.items[self.shells.items[i].parent], self.fates.items[i]);
        soup->facets.items[i].base = base;
        soup->encloses |= base != INFINITY;
    }
    array_free(memory, &self.table);
    array_free(memory, &self.seams);
    array_free(memory, &self.sides);
    array_free(memory, &self.fates);
    array_free(memory, &self.list);
    array_free(memory, &self.shells);
    return ok;
}
