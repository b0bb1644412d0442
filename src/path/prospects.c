// Finds the goals that each sightline can be of use for.
#include "path/lookouts.h"

#include "geometry/predicates.h"

// Every round leaves the boxes right, and later ones gain little.
#define MOST_ROUNDS 24

// A triangle's place in a depth-first walk. Those below it follow it, up to `end`.
typedef struct stage {
    uint32_t face, way_back, parent, end;
    prospect below, before, after; // from it to `end`; of the stages before it; from it on
} stage;

typedef ARRAY(stage) stage_list;

static bool walk_region(stage_list *stages, stage_list *waiting, marks *seen, memory *memory,
                        const mesh *mesh)
{
    while (waiting->count > 0) {
        stage next = array_pop(waiting);
        if (!marks_add(seen, next.face))
            continue;
        if (!array_reserve_more(memory, waiting, 3))
            return false;
        next.end = stages->count + 1;
        next.below = NO_PROSPECT;
        for (uint32_t side = 0; side < 3; side++) {
            uint32_t edge = edge_make(next.face, side), twin = edge_twin(&mesh->net, edge);
            next.below = prospect_join(
                next.below, prospect_of(mesh->bounds, face_corner(&mesh->net, next.face, side)));
            if (mesh_width(mesh, edge) > 0)
                array_append(waiting, (stage){.face = edge_face(twin), twin, stages->count});
        }
        array_append(stages, next);
    }
    return true;
}

static void part_at_bridges(prospect *beyond, stage *stages, uint32_t count, const mesh *mesh)
{
    stages[0].before = NO_PROSPECT;
    for (uint32_t i = 1; i < count; i++)
        stages[i].before = prospect_join(stages[i - 1].before, stages[i - 1].below);
    for (uint32_t i = count; i-- > 0;)
        stages[i].after =
            prospect_join(stages[i].below, i + 1 < count ? stages[i + 1].after : NO_PROSPECT);
    for (uint32_t i = count; --i > 0;) {
        stage *own = &stages[i], *parent = &stages[own->parent];
        parent->below = prospect_join(parent->below, own->below);
        parent->end = own->end > parent->end ? own->end : parent->end;
        if (mesh->islands.items[own->face].depth == mesh->islands.items[parent->face].depth)
            continue;
        beyond[edge_twin(&mesh->net, own->way_back)] = own->below;
        beyond[own->way_back] =
            prospect_join(own->before, own->end < count ? stages[own->end].after : NO_PROSPECT);
    }
}

bool wn_find_prospects_of_edges(prospect_list *result, memory *memory, const mesh *mesh)
{
    uint32_t count = mesh->net.triangles.count;
    stage_list stages = {0}, waiting = {0};
    marks seen = {0};
    bool ok = array_pad(memory, result, edge_make(count, 0)) &&
              array_reserve(memory, &stages, count) && marks_reset(memory, &seen, count);
    for (uint32_t face = 0; ok && face < count; face++) {
        stages.count = 0;
        ok = array_push(memory, &waiting, (stage){.face = face}) &&
             walk_region(&stages, &waiting, &seen, memory, mesh);
        if (ok && stages.count > 0)
            part_at_bridges(result->items, stages.items, stages.count, mesh);
    }
    array_free(memory, &stages);
    array_free(memory, &waiting);
    array_free(memory, &seen.stamps);
    return ok;
}

// Returns what is in sight after a line. The lines are only in order as far as rounding allows, so
// the last one that is taut decides.
static prospect count_onward(const sightlines *all, const vec2 *points, const prospect_list *views,
                             vec2 from, sightline *line)
{
    const perch *end = &all->perches.items[line->perch];
    uint32_t count = end->count;
    while (count > 0 &&
           !is_taut(points, from, line->perch, all->lines.items[end->first + count - 1].perch))
        count--;
    line->onward = (uint16_t)count;
    return count < end->count ? views->items[end->first + count] : end->view;
}

// `so_far` has, for each line, the prospects of those of its perch up to it. Returns whether any
// prospect shrank.
static bool narrow_perch(sightlines *all, const perch *own, const prospect *in_sight,
                         prospect *so_far)
{
    bool shrank = false;
    prospect sum = NO_PROSPECT;
    for (uint32_t i = own->first; i < own->first + own->count; i++) {
        const sightline *line = &all->lines.items[i];
        prospect onward = line->onward == 0
                              ? NO_PROSPECT
                              : so_far[all->perches.items[line->perch].first + line->onward - 1];
        prospect kept =
            prospect_overlap(all->prospects.items[i], prospect_join(in_sight[i], onward));
        shrank |= kept != all->prospects.items[i];
        all->prospects.items[i] = kept;
        so_far[i] = sum = prospect_join(sum, kept);
    }
    return shrank;
}

bool wn_narrow_prospects(sightlines *all, memory *memory, const mesh *mesh,
                         const prospect_list *views)
{
    const vec2 *points = mesh->net.points.items;
    prospect_list in_sight = {0}, so_far = {0};
    bool ok = array_reserve(memory, &in_sight, all->lines.count) &&
              array_pad(memory, &so_far, all->lines.count);
    for (uint32_t index = 0; ok && index < all->perches.count; index++) {
        const perch *own = &all->perches.items[index];
        for (uint32_t i = own->first; i < own->first + own->count; i++)
            in_sight.items[i] =
                count_onward(all, points, views, points[index / 2], &all->lines.items[i]);
    }
    bool shrank = ok;
    for (uint32_t round = 0, count = all->perches.count; shrank && round < MOST_ROUNDS; round++) {
        shrank = round == 0;
        for (uint32_t i = 0; i < count; i++)
            shrank |= narrow_perch(all, &all->perches.items[round % 2 ? count - 1 - i : i],
                                   in_sight.items, so_far.items);
    }
    array_free(memory, &in_sight);
    array_free(memory, &so_far);
    return ok;
}
