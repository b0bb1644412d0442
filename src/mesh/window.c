// What covers each side of an edge is found by counting crossings from one point, the seed, whose
// cover the shapes themselves give.
#include "mesh/window.h"

#include "base/error.h"
#include "geometry/predicates.h"
#include "geometry/sources.h"

// In touches: a seed keeps this far from edges, and so out of the cracks that were closed.
#define SEED_CLEARANCE 2
#define SEED_TRIES 8

typedef struct wall_finder {
    window *view;
    const mesh *mesh;
    const store *store;
    source_sink sink;
    arrangement arranged;
    vec2 seed;
    cover seed_cover;
} wall_finder;

static bool is_ground_of(const wall_finder *self, uint32_t slot)
{
    return store_holds(self->store, slot, ID_GROUND) &&
           self->store->objects.items[slot].floor == self->view->floor;
}

static bool gather(wall_finder *self, index_list *slots)
{
    box region = self->sink.region;
    tree_walk walk;
    tree_walk_begin(&walk, &self->store->tree);
    for (uint32_t slot; (slot = wn_tree_next_in_box(&walk, &region)) != NONE;) {
        const object *item = &self->store->objects.items[slot];
        double pad;
        bool ok = true;
        if (is_ground_of(self, slot))
            ok = !item->rim || wn_sink_rim(&self->sink, item->rim, slot);
        else if (wn_mesh_is_blocked_by(self->mesh, self->store, slot, self->view->height, &pad))
            ok = wn_sink_obstacle(&self->sink, &item->shape, pad, slot);
        else
            continue;
        if (!ok || !array_push(self->sink.memory, slots, slot))
            return false;
    }
    return true;
}

static bool try_seed(wall_finder *self, const index_list *slots, vec2 seed)
{
    double clearance = SEED_CLEARANCE * touch_at(&self->mesh->tolerance, seed);
    for (uint32_t i = 0; i < self->sink.sources.count; i++) {
        if (segment_distance_squared(self->sink.sources.items[i].line, seed) < square(clearance))
            return false;
    }
    self->seed = seed;
    self->seed_cover = (cover){0, 0};
    bool near_ground = false;
    for (uint32_t i = 0; i < slots->count; i++) {
        uint32_t slot = slots->items[i];
        const shape *outline = &self->store->objects.items[slot].shape;
        double pad;
        if (wn_mesh_is_blocked_by(self->mesh, self->store, slot, self->view->height, &pad))
            self->seed_cover.solid += wn_shape_winding(outline, pad, seed);
        else if (wn_shape_winding(outline, 0, seed) != 0)
            self->seed_cover.ground = 1;
        else
            near_ground |= wn_shape_nearest(outline, 0, seed, clearance).distance <= clearance;
    }
    return self->seed_cover.ground == 1 || !near_ground;
}

// Seeds are spread by the plastic number, which keeps them off the lines that levels are drawn on.
static bool find_seed(wall_finder *self, const index_list *slots)
{
    box bounds = self->view->bounds;
    vec2 size = vec2_sub(bounds.high, bounds.low);
    for (int i = 1; i <= SEED_TRIES; i++) {
        vec2 share = {i * 0.7548776662466927, i * 0.5698402909980532};
        vec2 offset = {size.x * (share.x - (int)share.x), size.y * (share.y - (int)share.y)};
        if (try_seed(self, slots, vec2_snap(vec2_add(bounds.low, offset), FINE_LATTICE)))
            return true;
    }
    return false;
}

static segment line_of(const arrangement *arranged, const arranged_edge *edge)
{
    return (segment){arranged->points.items[edge->from], arranged->points.items[edge->to]};
}

static cover add_cover(cover sum, cover gain, int32_t times)
{
    return (cover){sum.ground + times * gain.ground, sum.solid + times * gain.solid};
}

// Keeps the edges that meet the window, and one of each two that join the same points.
static void sift_edges(arrangement *arranged, box bounds)
{
    arranged_edge *edges = arranged->edges.items;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < arranged->edges.count; i++) {
        arranged_edge edge = edges[i];
        if (!segment_meets_box(line_of(arranged, &edge), bounds))
            continue;
        if (edge.from > edge.to)
            edge = (arranged_edge){
                edge.to, edge.from, {.gain = add_cover((cover){0, 0}, edge.role.gain, -1)}};
        uint32_t same = 0;
        while (same < kept && (edges[same].from != edge.from || edges[same].to != edge.to))
            same++;
        if (same < kept)
            edges[same].role.gain = add_cover(edges[same].role.gain, edge.role.gain, 1);
        else
            edges[kept++] = edge;
    }
    arranged->edges.count = kept;
}

segment wn_clip_segment(segment line, box bounds)
{
    vec2 along = vec2_sub(line.b, line.a);
    vec2 low = vec2_sub(bounds.low, line.a), high = vec2_sub(bounds.high, line.a);
    double enter = 0, leave = 1;
    if (along.x != 0) {
        enter = greater(enter, lesser(low.x / along.x, high.x / along.x));
        leave = lesser(leave, greater(low.x / along.x, high.x / along.x));
    }
    if (along.y != 0) {
        enter = greater(enter, lesser(low.y / along.y, high.y / along.y));
        leave = lesser(leave, greater(low.y / along.y, high.y / along.y));
    }
    return (segment){vec2_along(line.a, along, enter), vec2_along(line.a, along, leave)};
}

// A point on a line counts as left of it, for every line, so no crossing is counted twice.
static bool is_left(segment line, vec2 point)
{
    return side_of(line.a, line.b, point) >= 0;
}

static cover cover_left_of(const wall_finder *self, const arranged_edge *own)
{
    segment line = line_of(&self->arranged, own),
            inside = wn_clip_segment(line, self->view->bounds);
    segment walk = {self->seed, vec2_snap(vec2_mix(inside.a, inside.b, 0.5), FINE_LATTICE)};
    cover sum = add_cover(self->seed_cover, own->role.gain, !is_left(line, walk.a));
    for (uint32_t i = 0; i < self->arranged.edges.count; i++) {
        const arranged_edge *edge = &self->arranged.edges.items[i];
        segment other = line_of(&self->arranged, edge);
        if (edge != own && is_left(walk, other.a) != is_left(walk, other.b))
            sum = add_cover(sum, edge->role.gain, is_left(other, walk.b) - is_left(other, walk.a));
    }
    return sum;
}

static bool is_open(cover place)
{
    return place.ground > 0 && place.solid == 0;
}

static bool list_walls(const wall_finder *self)
{
    const arranged_list *edges = &self->arranged.edges;
    if (!array_reserve(self->sink.memory, &self->view->walls, (size_t)edges->count * 2))
        return false;
    for (uint32_t i = 0; i < edges->count; i++) {
        const arranged_edge *edge = &edges->items[i];
        cover left = cover_left_of(self, edge);
        if (is_open(left))
            array_append(&self->view->walls, (window_wall){edge->from, edge->to, 0});
        if (is_open(add_cover(left, edge->role.gain, -1)))
            array_append(&self->view->walls, (window_wall){edge->to, edge->from, 0});
    }
    return true;
}

wend_status wn_window_find_walls(window *view, memory *scratch, const mesh *mesh,
                                 const store *store)
{
    if (view->floor == NONE)
        return WEND_OK;
    double touch = greater(touch_at(&mesh->tolerance, view->bounds.low),
                           touch_at(&mesh->tolerance, view->bounds.high));
    wall_finder self = {.view = view, .mesh = mesh, .store = store};
    self.sink = (source_sink){.memory = scratch,
                              .region = box_grow(view->bounds, SEED_CLEARANCE * touch),
                              .most = view->most};
    index_list slots = {0};
    if (!array_reserve(scratch, &self.sink.sources, FEW_ITEMS) || !gather(&self, &slots))
        return WEND_ERROR_LIMIT;
    if (self.sink.sources.count == 0)
        return WEND_OK;
    if (!find_seed(&self, &slots))
        return WEND_ERROR_SHAPE;
    wend_status status = wn_arrange(&self.arranged, scratch, &self.sink.sources,
                                    mesh->tolerance.lattice, view->most);
    if (status != WEND_OK)
        return status;
    sift_edges(&self.arranged, view->bounds);
    view->points = self.arranged.points;
    return status_of_allocation(list_walls(&self));
}
