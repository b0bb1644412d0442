// Triangles are joined into shells across their edges: within a part where that closes the edge,
// and else across parts. A shell is a solid if each of its edges is run as often in one direction
// as in the other, and its fronts face out. A closed room faces in, and keeps its parts' names.
// libwend also takes a shell that lacks only a level bottom for a solid. Those are looked for in a
// second round, without the floors that they stand on.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "../vector.h"
#include "model.h"

// As in libwend: the share of a shell's height within which its open edges are a level bottom.
#define LEVEL_BOTTOM 0x1p-12F

// A side of a triangle, listed under the lower of its two vertices.
typedef struct side {
    uint32_t high, part, triangle;
    int32_t direction; // 1 or -1.
} side;

// One for each triangle. The rest counts only where `parent` is the triangle itself.
typedef struct shell {
    uint32_t parent, first_part;
    double volume;
    double area;                // On the ground plane, counting what faces down as negative.
    float lowest, highest, rim; // The last is the top of its open edges, or -INFINITY.
} shell;

typedef struct search {
    wnio_triangle *triangles;
    size_t count, point_count;
    const wend_vec *points;
    wend_up up;
    shell *shells;
    bool *settled; // For each triangle: it takes no part in the next round.
    side *sides;
    uint32_t *ends; // Of each vertex's sides.
} search;

static float height_of(const search *self, size_t vertex)
{
    return wnio_height(self->up, self->points[vertex]);
}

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
    kept->area += lost->area;
    kept->lowest = fminf(kept->lowest, lost->lowest);
    kept->highest = fmaxf(kept->highest, lost->highest);
    kept->rim = fmaxf(kept->rim, lost->rim);
}

static shell shell_of(const search *self, uint32_t index)
{
    const wnio_triangle *triangle = &self->triangles[index];
    const uint32_t *corners = triangle->corners;
    const wend_vec *points = self->points;
    wnio_vector normal = wnio_normal(points[corners[0]], points[corners[1]], points[corners[2]]);
    float a = height_of(self, corners[0]), b = height_of(self, corners[1]),
          c = height_of(self, corners[2]);
    return (shell){.parent = index,
                   .first_part = triangle->part,
                   .volume = wnio_dot(normal, wnio_between(points[0], points[corners[0]])) / 6,
                   .area = (self->up == WEND_UP_Y ? normal.y : normal.z) / 2,
                   .lowest = fminf(a, fminf(b, c)),
                   .highest = fmaxf(a, fmaxf(b, c)),
                   .rim = -INFINITY};
}

static void list_sides(const search *self)
{
    memset(self->ends, 0, (self->point_count + 1) * sizeof *self->ends);
    for (size_t i = 0; i < 3 * self->count; i++) {
        const uint32_t *corners = self->triangles[i / 3].corners;
        self->ends[wnio_least(corners[i % 3], corners[(i + 1) % 3]) + 1] += !self->settled[i / 3];
    }
    for (size_t i = 0; i < self->point_count; i++)
        self->ends[i + 1] += self->ends[i];
    for (size_t i = 0; i < 3 * self->count; i++) {
        const wnio_triangle *triangle = &self->triangles[i / 3];
        uint32_t from = triangle->corners[i % 3], to = triangle->corners[(i + 1) % 3];
        if (!self->settled[i / 3])
            self->sides[self->ends[wnio_least(from, to)]++] = (side){
                from < to ? to : from, triangle->part, (uint32_t)(i / 3), from < to ? 1 : -1};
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
static const side *join_at_edge(const search *self, size_t low, const side *first)
{
    shell *shells = self->shells;
    const side *at = first, *end = self->sides + self->ends[low], *loose = NULL;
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
    if (total && loose) {
        shell *open = &shells[root_of(shells, loose->triangle)];
        open->rim = fmaxf(open->rim, fmaxf(height_of(self, low), height_of(self, first->high)));
    }
    return at;
}

static void find_shells(const search *self)
{
    for (uint32_t i = 0; i < self->count; i++)
        self->shells[i] = shell_of(self, i);
    list_sides(self);
    for (size_t low = 0, start = 0; low < self->point_count; start = self->ends[low++]) {
        qsort(self->sides + start, self->ends[low] - start, sizeof(side), compare_sides);
        for (const side *at = self->sides + start; at < self->sides + self->ends[low];)
            at = at->high == low ? at + 1 : join_at_edge(self, low, at);
    }
}

static float bottom_of(const shell *whole)
{
    return whole->lowest + LEVEL_BOTTOM * (whole->highest - whole->lowest);
}

static void move_closed_solids(const search *self)
{
    for (uint32_t i = 0; i < self->count; i++) {
        const shell *whole = &self->shells[root_of(self->shells, i)];
        bool closed = whole->rim == -INFINITY;
        if (closed && whole->volume > 0)
            self->triangles[i].part = whole->first_part;
        self->settled[i] =
            (closed && whole->volume > 0) || shell_of(self, i).highest <= bottom_of(whole);
    }
}

static void move_bottomless_solids(const search *self)
{
    for (uint32_t i = 0; i < self->count; i++) {
        const shell *whole = &self->shells[root_of(self->shells, i)];
        if (whole->area > 0 && whole->rim <= bottom_of(whole) && whole->highest > whole->lowest)
            self->triangles[i].part = whole->first_part;
    }
}

bool wnio_model_join_solids(wnio_model *model)
{
    size_t count = model->triangles.count;
    if (model->parts.count < 2 || count == 0)
        return true;
    search self = {.triangles = model->triangles.items,
                   .count = count,
                   .points = model->vertices.points.items,
                   .point_count = model->vertices.points.count,
                   .up = (wend_up)model->source->blueprint->world.up,
                   .shells = calloc(count, sizeof *self.shells),
                   .settled = calloc(count, sizeof *self.settled),
                   .sides = calloc(3 * count, sizeof *self.sides),
                   .ends = calloc(model->vertices.points.count + 1, sizeof *self.ends)};
    bool ok = self.shells && self.settled && self.sides && self.ends;
    if (ok) {
        find_shells(&self);
        move_closed_solids(&self);
        find_shells(&self);
        move_bottomless_solids(&self);
    }
    free(self.shells);
    free(self.settled);
    free(self.sides);
    free(self.ends);
    return ok;
}
