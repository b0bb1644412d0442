// Draws points evenly, and keeps the first where the disc fits.
#include "base/hash.h"
#include "path/locate.h"

#define TRIES_IN_BOX 32
#define TRIES_IN_FACES 512

typedef struct drawer {
    planner *planner;
    uint64_t state;
    const place *from; // or NULL
    double range;
    box region;
} drawer;

// Leaves the place in `planner->probes`.
static bool accepts(const drawer *self, vec3 point)
{
    planner *planner = self->planner;
    if (self->from && vec2_distance(point.plan, self->from->point) > self->range)
        return false;
    return wn_fits_in_reach(planner, point, self->from ? &planner->starts : NULL);
}

// Quick wherever a fair share of the region will do.
static bool draw_in_box(drawer *self)
{
    const mesh *mesh = self->planner->mesh;
    vec2 size = vec2_sub(self->region.high, self->region.low);
    for (int i = 0; i < TRIES_IN_BOX; i++) {
        vec2 point = self->region.low;
        point.x += size.x * random_next(&self->state);
        point.y += size.y * random_next(&self->state);
        uint32_t floor = (uint32_t)(random_next(&self->state) * mesh_floor_count(mesh));
        if (accepts(self, mesh_point_on_floor(mesh, floor, point)))
            return true;
    }
    return false;
}

// Lists the triangles that might do in `untried`, with the running sum of their areas.
static void list_faces(const drawer *self)
{
    planner *planner = self->planner;
    const triangulation *net = &planner->mesh->net;
    double total = 0;
    planner->untried.count = planner->areas.count = 0;
    tree_walk walk;
    tree_walk_begin(&walk, &planner->mesh->tree);
    for (uint32_t face; (face = wn_tree_next_in_box(&walk, &self->region)) != NONE;) {
        if (edge_length(net, face_longest_edge(net, face)) < planner->radius ||
            (self->from && !wn_in_reach(planner, &planner->starts, face)))
            continue;
        total += face_area(net, face);
        if (!planner_push(planner, &planner->untried, face) ||
            !planner_push(planner, &planner->areas, total))
            return;
    }
}

static vec3 draw_in_faces(drawer *self)
{
    const planner *planner = self->planner;
    double area = random_next(&self->state) * array_last(&planner->areas);
    uint32_t low = 0, high = planner->areas.count - 1;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (planner->areas.items[middle] <= area)
            low = middle + 1;
        else
            high = middle;
    }
    uint32_t face = planner->untried.items[low];
    segment base = edge_segment(&planner->mesh->net, edge_make(face, 0));
    vec2 on_base = vec2_mix(base.a, base.b, random_next(&self->state));
    vec2 apex = face_corner(&planner->mesh->net, face, 2);
    return mesh_point(planner->mesh, face,
                      vec2_mix(apex, on_base, sqrt(random_next(&self->state))));
}

static bool draw(drawer *self)
{
    planner *planner = self->planner;
    if (draw_in_box(self))
        return true;
    list_faces(self);
    if (planner->out_of_memory || planner->areas.count == 0)
        return false;
    for (int i = 0; i < TRIES_IN_FACES; i++) {
        if (accepts(self, draw_in_faces(self)))
            return true;
    }
    // Where the disc only just fits, the places have no area to speak of.
    vec3 point = draw_in_faces(self);
    return wn_nearest_fit(planner, point, self->from ? &planner->starts : NULL, &point) &&
           accepts(self, point);
}

bool wn_plan_random(planner *planner, uint64_t seed, bool anywhere, double range, trip_end *found)
{
    drawer self = {planner, hash_add(0, seed), NULL, range, planner->mesh->bounds};
    if (planner->mesh->net.triangles.count == 0)
        return false;
    if (!anywhere) {
        if (planner->starts.count == 0)
            return false;
        self.from = &planner->starts.items[0];
        self.region = box_overlap(self.region, box_around(self.from->point, range));
    }
    const place *drawn = draw(&self) ? &planner->probes.items[0] : self.from;
    if (drawn)
        *found = wn_exact_end_of(planner, drawn);
    return drawn != NULL;
}
