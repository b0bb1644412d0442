// Finds the triangles that a repair takes out, and their outline. Every triangle that meets the
// window goes, and every vertex in it.
#include "mesh/cavity.h"

#include "base/error.h"
#include "base/hash.h"
#include "geometry/predicates.h"
#include "mesh/cutter.h"

// A foot whose wall is within this angle, in radians, of square to a corner may be that corner's.
#define FOOT_SLANT 1e-4

static bool face_meets_box(const triangulation *net, uint32_t face, box bounds)
{
    return boxes_meet(face_bounds(net, face), bounds) &&
           box_reaches_left(bounds, edge_segment(net, edge_make(face, 0))) &&
           box_reaches_left(bounds, edge_segment(net, edge_make(face, 1))) &&
           box_reaches_left(bounds, edge_segment(net, edge_make(face, 2)));
}

static bool take_faces_in_window(cutter *self)
{
    tree_walk walk;
    tree_walk_begin(&walk, &self->mesh->tree);
    for (uint32_t face; (face = wn_tree_next_in_box(&walk, &self->view->bounds)) != NONE;) {
        if (self->net->triangles.items[face].sheet == self->hole->sheet &&
            face_meets_box(self->net, face, self->view->bounds) &&
            !cavity_take_face(self->hole, self->scratch, self->mesh, face))
            return false;
    }
    return true;
}

static bool is_inside(const cutter *self, uint32_t vertex)
{
    return box_holds(self->view->bounds, self->net->points.items[vertex]);
}

// Whether a foot ends a gate from a corner that stays.
static bool is_needed(const cutter *self, uint32_t foot)
{
    const triangulation *net = self->net;
    uint32_t edge = net->vertex_edges.items[foot];
    segment wall = edge_segment(net, edge);
    vec2 along = vec2_sub(wall.b, wall.a);
    double slant = FOOT_SLANT + WALL_DRIFT * self->mesh->tolerance.lattice / vec2_length(along);
    for (; edge != NONE; edge = edge_turn_left(net, edge)) {
        uint32_t other = edge_apex(net, edge);
        vec2 across = vec2_sub(net->points.items[other], wall.a);
        if (self->mesh->corners.items[other] && !is_inside(self, other) &&
            fabs(vec2_dot(along, across)) <= slant * vec2_cross(along, across))
            return true;
    }
    return false;
}

// Whether a triangle of a vertex passes over or under the window's floor.
static bool overhangs(const cutter *self, uint32_t vertex)
{
    for (uint32_t edge = self->net->vertex_edges.items[vertex]; self->mesh->surface && edge != NONE;
         edge = edge_turn_left(self->net, edge)) {
        if (!marks_has(&self->mesh->marked, edge_face(edge)) &&
            face_meets_box(self->net, edge_face(edge), self->view->bounds))
            return true;
    }
    return false;
}

static bool is_listed(const index_list *list, uint32_t value)
{
    for (uint32_t i = 0; i < list->count; i++) {
        if (list->items[i] == value)
            return true;
    }
    return false;
}

// Feet would otherwise pile up along the walls near a shape that keeps moving.
static bool take_needless_feet(cutter *self)
{
    const triangulation *net = self->net;
    for (uint32_t i = 0, count = self->hole->faces.count; i < 3 * count; i++) {
        uint32_t vertex = net->triangles.items[self->hole->faces.items[i / 3]].vertex[i % 3];
        if (!self->mesh->feet.items[vertex] || is_inside(self, vertex) ||
            is_listed(&self->hole->removed, vertex) || is_needed(self, vertex) ||
            overhangs(self, vertex))
            continue;
        if (!array_push(self->scratch, &self->hole->removed, vertex))
            return false;
        for (uint32_t edge = net->vertex_edges.items[vertex]; edge != NONE;
             edge = edge_turn_left(net, edge)) {
            if (!cavity_take_face(self->hole, self->scratch, self->mesh, edge_face(edge)))
                return false;
        }
    }
    return true;
}

static bool is_on_outline(const cutter *self, uint32_t edge)
{
    uint32_t twin = edge_twin(self->net, edge);
    return twin == NONE || !marks_has(&self->mesh->marked, edge_face(twin));
}

static uint32_t *find_slot(const cutter *self, uint32_t edge)
{
    uint32_t mask = self->nodes.count - 1, at = (uint32_t)hash_mix(edge) & mask;
    while (self->nodes.items[at] != NONE && self->edges.items[self->nodes.items[at]] != edge)
        at = (at + 1) & mask;
    return &self->nodes.items[at];
}

static uint32_t node_after(const cutter *self, uint32_t edge)
{
    for (edge = edge_next(edge); !is_on_outline(self, edge);)
        edge = edge_next(edge_twin(self->net, edge));
    return *find_slot(self, edge);
}

// Notes where an old wall crosses the frame.
static bool cut_wall(cutter *self, uint32_t wall, uint32_t node)
{
    segment line = edge_segment(self->net, wall);
    segment inside = wn_clip_segment(line, self->view->bounds);
    bool ok =
        node == NONE || array_push(self->scratch, &self->entries, (tail){line, inside.a, node});
    return ok && (box_holds(self->view->bounds, line.b) ||
                  array_push(self->scratch, &self->exits,
                             (tail){line, inside.b, node_after(self, wall)}));
}

static bool trace_outline(cutter *self)
{
    const triangulation *net = self->net;
    cavity *hole = self->hole;
    size_t most = (size_t)hole->faces.count * 3;
    index_list inner_walls = {0};
    size_t slots = FEW_ITEMS;
    while (slots <= most + most / 2)
        slots *= 2;
    if (!array_resize(self->scratch, &self->nodes, slots) ||
        !array_reserve(self->scratch, &hole->outline, most + self->view->walls.count) ||
        !array_reserve(self->scratch, &self->edges, most) ||
        !array_reserve(self->scratch, &inner_walls, most))
        return false;
    memset(self->nodes.items, 0xFF, slots * sizeof *self->nodes.items);
    for (uint32_t i = 0; i < most; i++) {
        uint32_t edge = edge_make(hole->faces.items[i / 3], i % 3), vertex = edge_origin(net, edge);
        if (!is_on_outline(self, edge))
            continue;
        if (is_inside(self, vertex)) {
            array_append(&inner_walls, edge);
            continue;
        }
        uint32_t *slot = find_slot(self, edge);
        *slot = array_append(&self->edges, edge);
        array_append(&hole->outline, (front_node){net->points.items[vertex], vertex, NONE, NONE,
                                                  edge_twin(net, edge), false});
    }
    bool ok = true;
    for (uint32_t node = 0; ok && node < self->edges.count; node++) {
        uint32_t edge = self->edges.items[node];
        if (edge_twin(net, edge) == NONE &&
            segment_meets_box(edge_segment(net, edge), self->view->bounds))
            ok = cut_wall(self, edge, node);
        else
            link_nodes(&hole->outline, node, node_after(self, edge));
    }
    for (uint32_t i = 0; ok && i < inner_walls.count; i++)
        ok = cut_wall(self, inner_walls.items[i], NONE) &&
             array_push(self->scratch, &hole->removed, edge_origin(net, inner_walls.items[i]));
    return ok;
}

// Whether the cavity spans over a half turn at a node.
static bool is_wide_at(const cutter *self, uint32_t node)
{
    if (node >= self->edges.count)
        return self->hole->added.items[self->hole->outline.items[node].vertex & ~FRESH_VERTEX]
            .corner;
    uint32_t edge = self->edges.items[node];
    segment first = edge_segment(self->net, edge);
    for (;; edge = edge_turn_left(self->net, edge)) {
        if (side_of(first.a, first.b, self->net->points.items[edge_apex(self->net, edge)]) < 0)
            return true;
        if (is_on_outline(self, edge_previous(edge)))
            return false;
    }
}

// `feet` is the start of the list of removed vertices.
static void finish_outline(const cutter *self, const index_list *feet)
{
    front *outline = &self->hole->outline;
    for (uint32_t node = 0; node < self->edges.count; node++) {
        front_node *at = &outline->items[node];
        if (is_listed(feet, at->vertex)) {
            link_nodes(outline, at->previous, at->next);
            at->vertex = NONE;
        }
    }
    for (uint32_t node = 0; node < outline->count; node++) {
        front_node *at = &outline->items[node];
        at->wraps = at->vertex != NONE && wn_front_looks_sharp(outline->items, node) &&
                    is_wide_at(self, node);
    }
}

wend_status wn_cavity_open(cavity *hole, memory *scratch, mesh *mesh, const window *view)
{
    cutter self = {.hole = hole, .scratch = scratch, .mesh = mesh, .net = &mesh->net, .view = view};
    if (!array_reserve(scratch, &hole->faces, FEW_ITEMS) ||
        !array_reserve(scratch, &hole->removed, FEW_ITEMS) ||
        (!mesh->surface && !take_faces_in_window(&self)))
        return WEND_ERROR_MEMORY;
    if (hole->faces.count > 2 * view->most)
        return WEND_ERROR_LIMIT;
    if (!take_needless_feet(&self))
        return WEND_ERROR_MEMORY;
    uint32_t feet = hole->removed.count;
    wend_status status = trace_outline(&self) ? wn_stitch_walls(&self) : WEND_ERROR_MEMORY;
    if (status == WEND_OK)
        finish_outline(&self, &(index_list){hole->removed.items, feet, feet});
    return status;
}

// No test can tell a sliver of ground from the two sides of a thin wall that cross, so the outline
// is taken to have none of the second kind, and if that fails none of the first.
wend_status wn_cavity_fill(cavity *hole, memory *scratch, double lattice)
{
    const double thin[] = {UNCHECKED, 0, WALL_DRIFT * lattice};
    front copy = {0};
    wend_status status = WEND_ERROR_SHAPE;
    for (size_t i = 0; status == WEND_ERROR_SHAPE && i < sizeof thin / sizeof *thin; i++) {
        copy.count = 0;
        if (!array_reserve(scratch, &copy, (size_t)hole->outline.count * 3) ||
            !array_extend(scratch, &copy, hole->outline.items, hole->outline.count))
            return WEND_ERROR_MEMORY;
        status = wn_fill_front(&hole->filling, scratch, &copy, thin[i]);
    }
    return status;
}
