// Shuts the parts of the mesh that no cheapest route enters: what is too far out of the way, and
// dead ends that hold nothing of use. A dead end lies behind a bridge of the graph of triangles,
// and those are found as in Tarjan, "A Note on Finding the Bridges of a Graph", 1974.
#include "path/voyage.h"

// In radii: how near to a leg a corner can be that the leg must round.
#define BRUSH 1.1

static void enter(voyage *self, uint32_t face, uint32_t entry, uint32_t *count)
{
    pocket *at = &self->pockets.items[face];
    *at = (pocket){.order = *count, .lowest = *count, .entry = entry};
    ++*count;
    if (!marks_has(&self->in_face.known, face))
        return;
    for (uint32_t i = self->in_face.first.items[face]; i != NONE; i = self->stops.items[i].next) {
        const stop *held = &self->stops.items[i];
        at->has_stops = true;
        at->is_needed |= held->kind != STOP_BORDER || held->rate < 1;
    }
}

// The bound changes by at most twice the distance moved.
static bool is_out_of_the_way(const voyage *self, uint32_t edge)
{
    segment ends = edge_segment(&self->planner->mesh->net, edge);
    double play = mesh_width(self->planner->mesh, edge) + 4 * self->planner->radius;
    return wn_least_through(self, vec2_mix(ends.a, ends.b, 0.5)) - play > self->ceiling;
}

// A route that goes in and out by one edge may as well follow it, unless the edge is dear.
static bool is_dead_end(voyage *self, const pocket *inside)
{
    const mesh *mesh = self->planner->mesh;
    segment mouth = edge_segment(&mesh->net, inside->entry);
    uint32_t apex = edge_apex(&mesh->net, inside->entry);
    if (inside->is_needed || (mesh->corners.items[apex] &&
                              segment_distance_squared(mouth, mesh->net.points.items[apex]) <
                                  square(BRUSH * self->planner->radius)))
        return false;
    if (!inside->has_stops)
        return true;
    wn_price(self, mouth, mesh_point(mesh, edge_face(inside->entry), mouth.a).up);
    for (uint32_t i = 0; i < self->stretches.count; i++) {
        if (self->stretches.items[i].rate > 1)
            return false;
    }
    return true;
}

// Returns the triangle that the search came from.
static uint32_t leave(voyage *self, const pocket *inside)
{
    uint32_t way_in = edge_twin(&self->planner->mesh->net, inside->entry);
    pocket *outside = &self->pockets.items[edge_face(way_in)];
    if (inside->lowest > outside->order && is_dead_end(self, inside))
        outside->shut |= (uint8_t)(1u << edge_side(way_in));
    outside->lowest = inside->lowest < outside->lowest ? inside->lowest : outside->lowest;
    outside->has_stops |= inside->has_stops;
    outside->is_needed |= inside->is_needed;
    return edge_face(way_in);
}

static void chart_from(voyage *self, uint32_t face, uint32_t *count)
{
    const mesh *mesh = self->planner->mesh;
    enter(self, face, NONE, count);
    for (;;) {
        pocket *at = &self->pockets.items[face];
        if (at->sides_tried == 3) {
            if (at->entry == NONE)
                return;
            face = leave(self, at);
            continue;
        }
        uint32_t edge = edge_make(face, at->sides_tried++), twin = edge_twin(&mesh->net, edge);
        if (edge == at->entry || mesh_width(mesh, edge) == 0)
            continue;
        if (is_out_of_the_way(self, edge)) {
            at->shut |= (uint8_t)(1u << edge_side(edge));
        } else if (marks_add(&self->charted, edge_face(twin))) {
            face = edge_face(twin);
            enter(self, face, twin, count);
        } else if (self->pockets.items[edge_face(twin)].order < at->lowest) {
            at->lowest = self->pockets.items[edge_face(twin)].order;
        }
    }
}

bool wn_shut_pockets(voyage *self)
{
    planner *planner = self->planner;
    uint32_t faces = planner->mesh->net.triangles.count, count = 0;
    if (!planner_got(planner, marks_reset(planner->memory, &self->charted, faces) &&
                                  array_resize(planner->memory, &self->pockets, faces)))
        return false;
    for (uint32_t i = 0; i < self->given; i++) {
        const stop *at = &self->stops.items[i];
        if (at->kind <= STOP_EXIT && marks_add(&self->charted, at->at.face))
            chart_from(self, at->at.face, &count);
    }
    planner->work += (uint64_t)WORK_OF_FACE * count;
    planner->work += (uint64_t)WORK_OF_TURN * count;
    return true;
}
