// The window of a repair in a 3D level, where it is on one floor. Its triangles are those that a
// flood reaches from the walls that changed, and its walls are theirs, brought up to date.
#include "mesh/floor_window.h"

#include "base/error.h"
#include "geometry/predicates.h"

// In radians: two walls that meet at less than this may have crossed, and then turn all the way.
#define LEAST_NOOK 1e-3

typedef struct surveyor {
    mesh *mesh;
    memory *scratch;
    const wall_news *news;
    window *view;
    cavity *hole;
    double drift;
    double missing; // the length of the walls that have gone, less that of those found
} surveyor;

// Whether an edge is a piece of a baked wall.
static bool lies_on(const surveyor *self, uint32_t edge, const border *wall)
{
    const mesh *mesh = self->mesh;
    segment own = edge_segment(&mesh->net, edge), line = border_line(wall);
    return segment_distance_squared(line, own.a) <= square(self->drift) &&
           segment_distance_squared(line, own.b) <= square(self->drift) &&
           vec2_dot(vec2_sub(own.b, own.a), vec2_sub(line.b, line.a)) > 0 &&
           are_one_floor(mesh->surface, mesh->ups.items[edge_origin(&mesh->net, edge)],
                         border_height_at(wall, own.a));
}

static bool take_faces_along(surveyor *self, const border *wall)
{
    const triangulation *net = &self->mesh->net;
    box around = box_grow(box_of_segment(border_line(wall)), self->drift);
    self->missing += vec2_distance(wall->from.plan, wall->to.plan);
    tree_walk walk;
    tree_walk_begin(&walk, &self->mesh->tree);
    for (uint32_t face; (face = wn_tree_next_in_box(&walk, &around)) != NONE;) {
        for (uint32_t side = 0; side < 3; side++) {
            uint32_t edge = edge_make(face, side);
            if (edge_twin(net, edge) == NONE && lies_on(self, edge, wall) &&
                !cavity_take_face(self->hole, self->scratch, self->mesh, face))
                return false;
        }
    }
    return true;
}

static bool take_face_beside(surveyor *self, const border *wall)
{
    const mesh *mesh = self->mesh;
    vec2 middle = vec2_mix(wall->from.plan, wall->to.plan, 0.5);
    vec2 point = step_aside(mesh, middle, vec2_left(vec2_sub(wall->to.plan, wall->from.plan)));
    point = vec2_snap(point, FINE_LATTICE);
    box around = box_around(point, 0);
    tree_walk walk;
    tree_walk_begin(&walk, &mesh->tree);
    for (uint32_t face; (face = wn_tree_next_in_box(&walk, &around)) != NONE;) {
        if (!marks_has(&mesh->marked, face) && wn_face_side(&mesh->net, face, point) >= 0 &&
            are_one_floor(mesh->surface, wn_mesh_follow(mesh, face, point),
                          border_height_at(wall, middle)) &&
            !cavity_take_face(self->hole, self->scratch, self->mesh, face))
            return false;
    }
    return true;
}

// Takes the triangles from the `first` on across each edge that meets the window.
static bool flood(surveyor *self, uint32_t first)
{
    const triangulation *net = &self->mesh->net;
    for (uint32_t i = 3 * first; i < 3 * self->hole->faces.count; i++) {
        uint32_t edge = edge_make(self->hole->faces.items[i / 3], i % 3),
                 twin = edge_twin(net, edge);
        if (twin != NONE && segment_meets_box(edge_segment(net, edge), self->view->bounds) &&
            !cavity_take_face(self->hole, self->scratch, self->mesh, edge_face(twin)))
            return false;
    }
    return true;
}

static bool take_faces(surveyor *self)
{
    const wall_news *news = self->news;
    bool ok = true;
    for (uint32_t i = 0; ok && i < news->gone.count; i++)
        ok = take_faces_along(self, &news->gone.items[i]);
    ok = ok && flood(self, 0);
    for (uint32_t i = 0; ok && i < news->come.count; i++) {
        uint32_t first = self->hole->faces.count;
        ok = take_face_beside(self, &news->come.items[i]) && flood(self, first);
    }
    return ok;
}

static uint32_t number_of(window *view, vec2 point)
{
    for (uint32_t i = 0; i < view->points.count; i++) {
        if (vec2_equal(view->points.items[i], point))
            return i;
    }
    return array_append(&view->points, point);
}

static void add_wall(window *view, vec3 from, vec2 to)
{
    uint32_t start = number_of(view, from.plan);
    array_append(&view->walls, (window_wall){start, number_of(view, to), (float)from.up});
}

static bool has_gone(const surveyor *self, uint32_t edge)
{
    for (uint32_t i = 0; i < self->news->gone.count; i++) {
        if (lies_on(self, edge, &self->news->gone.items[i]))
            return true;
    }
    return false;
}

static bool is_inner_foot(const surveyor *self, uint32_t vertex)
{
    return self->mesh->feet.items[vertex] &&
           box_holds(self->view->bounds, self->mesh->net.points.items[vertex]);
}

// The feet inside the window are left out, and those that are needed come back with their gates.
static void keep_wall(surveyor *self, uint32_t edge)
{
    const triangulation *net = &self->mesh->net;
    uint32_t from = edge_origin(net, edge), to = edge_end(net, edge);
    if (has_gone(self, edge)) {
        self->missing -= edge_length(net, edge);
        return;
    }
    if (is_inner_foot(self, from))
        return;
    while (to != from && is_inner_foot(self, to))
        to = edge_end(net, net->vertex_edges.items[to]);
    add_wall(self->view, (vec3){net->points.items[from], self->mesh->ups.items[from]},
             net->points.items[to]);
}

static bool list_walls(surveyor *self)
{
    const triangulation *net = &self->mesh->net;
    const border_list *come = &self->news->come;
    size_t most = (size_t)self->hole->faces.count * 3 + come->count;
    if (!array_reserve(self->scratch, &self->view->walls, most) ||
        !array_reserve(self->scratch, &self->view->points, 2 * most))
        return false;
    for (uint32_t i = 0; i < 3 * self->hole->faces.count; i++) {
        uint32_t edge = edge_make(self->hole->faces.items[i / 3], i % 3);
        if (edge_twin(net, edge) == NONE &&
            segment_meets_box(edge_segment(net, edge), self->view->bounds))
            keep_wall(self, edge);
    }
    for (uint32_t i = 0; i < come->count; i++)
        add_wall(self->view, come->items[i].from, come->items[i].to.plan);
    return true;
}

wend_status wn_floor_window_find(window *view, cavity *hole, memory *scratch, mesh *mesh,
                                 const wall_news *news)
{
    surveyor self = {mesh, scratch, news, view, hole, WALL_DRIFT * mesh->tolerance.lattice, 0};
    if (!take_faces(&self))
        return WEND_ERROR_MEMORY;
    if (hole->faces.count + 2 * news->come.count > 2 * view->most)
        return WEND_ERROR_LIMIT;
    if (!list_walls(&self))
        return WEND_ERROR_MEMORY;
    return fabs(self.missing) <= self.drift * news->gone.count ? WEND_OK : WEND_ERROR_SHAPE;
}

static segment edge_from(const front *outline, uint32_t node)
{
    return (segment){outline->items[node].point, outline->items[outline->items[node].next].point};
}

static bool is_doubtful_nook(const front *outline, uint32_t node)
{
    const front_node *at = &outline->items[node];
    vec2 out = vec2_toward(at->point, outline->items[at->next].point);
    vec2 back = vec2_toward(at->point, outline->items[at->previous].point);
    return at->vertex & FRESH_VERTEX && !at->wraps && vec2_dot(out, back) > 0 &&
           fabs(vec2_cross(out, back)) < LEAST_NOOK;
}

// How often a line from the middle of one edge, toward greater x, goes out of the region.
static int winding_left_of(const front *outline, uint32_t own)
{
    segment line = edge_from(outline, own);
    vec2 inward = vec2_scale(vec2_left(vec2_toward(line.a, line.b)), 2 * FINE_LATTICE);
    vec2 point = vec2_snap(vec2_add(vec2_mix(line.a, line.b, 0.5), inward), FINE_LATTICE);
    int winding = 0;
    for (uint32_t node = 0; node < outline->count; node++) {
        if (outline->items[node].vertex == NONE)
            continue;
        segment other = edge_from(outline, node);
        int way = (other.b.y > point.y) - (other.a.y > point.y);
        winding += way != 0 && side_of(other.a, other.b, point) == way ? way : 0;
    }
    return winding;
}

bool wn_outline_is_plain(const front *outline)
{
    for (uint32_t node = 0; node < outline->count; node++) {
        if (outline->items[node].vertex == NONE)
            continue;
        if (is_doubtful_nook(outline, node) || winding_left_of(outline, node) != 1)
            return false;
        segment line = edge_from(outline, node);
        box bounds = box_of_segment(line);
        for (uint32_t other = 0; other < node; other++) {
            if (outline->items[other].vertex != NONE &&
                boxes_meet(bounds, box_of_segment(edge_from(outline, other))) &&
                segments_cross(line, edge_from(outline, other)))
                return false;
        }
    }
    return true;
}
