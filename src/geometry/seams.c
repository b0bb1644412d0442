#include "geometry/seams.h"

#include "base/hash.h"

// `table` is open addressing, and its size a power of two.
static uint32_t first_point_like(const raw_point *points, uint32_t index, index_list *table)
{
    const float *at = points[index].at;
    uint32_t bits[3], mask = table->count - 1;
    memcpy(bits, at, sizeof bits);
    uint64_t hash = hash_mix(((uint64_t)bits[0] << 32 | bits[1]) + bits[2] * GOLDEN_STEP);
    for (uint32_t slot = (uint32_t)hash & mask;; slot = (slot + 1) & mask) {
        uint32_t other = table->items[slot];
        if (other == NONE)
            return table->items[slot] = index;
        const float *there = points[other].at;
        if (there[0] == at[0] && there[1] == at[1] && there[2] == at[2])
            return other;
    }
}

bool wn_weld(raw_mesh *mesh, memory *memory)
{
    index_list table = {0}, firsts = {0};
    size_t size = 4;
    while (size < (size_t)2 * mesh->points.count)
        size *= 2;
    bool ok =
        array_resize(memory, &table, size) && array_resize(memory, &firsts, mesh->points.count);
    if (ok) {
        memset(table.items, 0xFF, size * sizeof *table.items);
        for (uint32_t i = 0; i < firsts.count; i++)
            firsts.items[i] = first_point_like(mesh->points.items, i, &table);
        for (uint32_t i = 0; i < mesh->triangles.count; i++) {
            uint32_t *corners = mesh->triangles.items[i].corners;
            for (int corner = 0; corner < 3; corner++)
                corners[corner] = firsts.items[corners[corner]];
        }
    }
    array_free(memory, &table);
    array_free(memory, &firsts);
    return ok;
}

static bool is_collapsed(const raw_triangle *each)
{
    const uint32_t *corners = each->corners;
    return corners[0] == corners[1] || corners[1] == corners[2] || corners[2] == corners[0];
}

// For each point, where the sides go that have it as their lower end, and as their higher.
typedef struct side_places {
    uint32_t lower, higher;
} side_places;

// Returns the number of sides.
static uint32_t find_places(const raw_mesh *mesh, side_places *places)
{
    memset(places, 0, mesh->points.count * sizeof *places);
    for (uint32_t i = 0; i < mesh->triangles.count; i++) {
        if (is_collapsed(&mesh->triangles.items[i]))
            continue;
        for (uint32_t corner = 0; corner < 3; corner++) {
            uint64_t seam = side_seam(mesh, 4 * i + corner);
            places[seam >> 32].lower++;
            places[(uint32_t)seam].higher++;
        }
    }
    side_places total = {0, 0};
    for (uint32_t i = 0; i < mesh->points.count; i++) {
        side_places counts = places[i];
        places[i] = total;
        total = (side_places){total.lower + counts.lower, total.higher + counts.higher};
    }
    return total.lower;
}

static void sort_by_higher_end(const raw_mesh *mesh, side_places *places, uint32_t *sorted)
{
    for (uint32_t i = 0; i < mesh->triangles.count; i++) {
        if (is_collapsed(&mesh->triangles.items[i]))
            continue;
        for (uint32_t corner = 0; corner < 3; corner++)
            sorted[places[(uint32_t)side_seam(mesh, 4 * i + corner)].higher++] = 4 * i + corner;
    }
}

// Two counting sorts, which take no longer for a fan of a million triangles than for a grid.
bool wn_sort_sides(const raw_mesh *mesh, memory *memory, index_list *sides)
{
    ARRAY(side_places) places = {0};
    index_list halfway = {0};
    bool ok = array_resize(memory, &places, mesh->points.count);
    uint32_t count = ok ? find_places(mesh, places.items) : 0;
    ok = ok && array_resize(memory, sides, count) && array_resize(memory, &halfway, count);
    if (ok)
        sort_by_higher_end(mesh, places.items, halfway.items);
    for (uint32_t i = 0; ok && i < count; i++) {
        uint32_t side = halfway.items[i];
        sides->items[places.items[side_seam(mesh, side) >> 32].lower++] = side;
    }
    array_free(memory, &places);
    array_free(memory, &halfway);
    return ok;
}
