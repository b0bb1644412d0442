// Triangles are joined into shells across their edges: within a part where that closes the edge,
// and else across parts. A shell is a solid if each of its edges is run as often in one direction
// as in the other, and its fronts face out. A closed room faces in, and keeps its parts' names.
#include <stdlib.h>

#include "../vector.h"
#include "model.h"

// A side of a triangle, listed under the lower of its two vertices.
typedef struct side {
    uint32_t high, part, triangle;
    int32_t direction; // 1 or -1.
} side;

// One for each triangle. The rest counts only where `parent` is the triangle itself.
typedef struct shell {
    uint32_t parent, first_part;
    double volume;
    bool open;
} shell;

static uint32_t root_of(shell *shells, uint32_t triangle)
{
    while (shells[triangle].parent != triangle)
        triangle = shells[triangle].parent = shells[shells[triangle].parent].parent;
    return triangle;
}

static void join(shell *shells, uint32_t one, uint32_t other)
{
    one = root_of(shells, one);
    other = root_of(shells, other);
    if (one == other)
        return;
    shell *kept = &shells[one < other ? one : other], *lost = &shells[one < other ? other : one];
    lost->parent = kept->parent;
    kept->first_part = (uint32_t)wnio_least(kept->first_part, lost->first_part);
    kept->volume += lost->volume;
    kept->open |= lost->open;
}

static void start_shells(const wnio_model *model, shell *shells)
{
    const wnio_triangle *triangles = model->triangles.items;
    const wend_vec *points = model->vertices.points.items;
    for (uint32_t i = 0; i < model->triangles.count; i++) {
        const uint32_t *corners = triangles[i].corners;
        wnio_vector normal =
            wnio_normal(points[corners[0]], points[corners[1]], points[corners[2]]);
        double volume = wnio_dot(normal, wnio_between(points[0], points[corners[0]])) / 6;
        shells[i] = (shell){i, triangles[i].part, volume, false};
    }
}

// Leaves in `ends` where each vertex's sides end.
static void list_sides(const wnio_model *model, side *sides, uint32_t *ends)
{
    const wnio_triangle *triangles = model->triangles.items;
    for (size_t i = 0; i < 3 * model->triangles.count; i++) {
        const uint32_t *corners = triangles[i / 3].corners;
        ends[wnio_least(corners[i % 3], corners[(i + 1) % 3]) + 1]++;
    }
    for (size_t i = 0; i < model->vertices.points.count; i++)
        ends[i + 1] += ends[i];
    for (size_t i = 0; i < 3 * model->triangles.count; i++) {
        const wnio_triangle *triangle = &triangles[i / 3];
        uint32_t from = triangle->corners[i % 3], to = triangle->corners[(i + 1) % 3];
        sides[ends[wnio_least(from, to)]++] =
            (side){from < to ? to : from, triangle->part, (uint32_t)(i / 3), from < to ? 1 : -1};
    }
}

static int compare_sides(const void *one, const void *other)
{
    const side *a = one, *b = other;
    if (a->high != b->high)
        return a->high < b->high ? -1 : 1;
    if (a->part != b->part)
        return a->part < b->part ? -1 : 1;
    return (a->triangle > b->triangle) - (a->triangle < b->triangle);
}

// Joins the triangles at the edge of the first side, and returns the side after theirs.
static const side *join_at_edge(shell *shells, const side *first, const side *end)
{
    const side *at = first, *loose = NULL;
    int32_t total = 0;
    while (at < end && at->high == first->high) {
        const side *own = at;
        int32_t balance = 0;
        for (; at < end && at->high == own->high && at->part == own->part; at++) {
            balance += at->direction;
            join(shells, own->triangle, at->triangle);
        }
        if (balance && loose)
            join(shells, loose->triangle, own->triangle);
        loose = balance ? own : loose;
        total += balance;
    }
    if (total && loose)
        shells[root_of(shells, loose->triangle)].open = true;
    return at;
}

static void find_shells(const wnio_model *model, side *sides, const uint32_t *ends, shell *shells)
{
    for (size_t low = 0, start = 0; low < model->vertices.points.count; start = ends[low++]) {
        qsort(sides + start, ends[low] - start, sizeof *sides, compare_sides);
        for (const side *at = sides + start; at < sides + ends[low];)
            at = at->high == low ? at + 1 : join_at_edge(shells, at, sides + ends[low]);
    }
}

static void move_solids(wnio_model *model, shell *shells)
{
    wnio_triangle *triangles = model->triangles.items;
    for (uint32_t i = 0; i < model->triangles.count; i++) {
        const shell *whole = &shells[root_of(shells, i)];
        if (!whole->open && whole->volume > 0)
            triangles[i].part = whole->first_part;
    }
}

bool wnio_model_join_solids(wnio_model *model)
{
    size_t count = model->triangles.count;
    if (model->parts.count < 2 || count == 0)
        return true;
    shell *shells = calloc(count, sizeof *shells);
    side *sides = calloc(3 * count, sizeof *sides);
    uint32_t *ends = calloc(model->vertices.points.count + 1, sizeof *ends);
    bool ok = shells && sides && ends;
    if (ok) {
        start_shells(model, shells);
        list_sides(model, sides, ends);
        find_shells(model, sides, ends, shells);
        move_solids(model, shells);
    }
    free(shells);
    free(sides);
    free(ends);
    return ok;
}
