// Makes every narrowest place of the walkable surface an edge, after Lens and Boigelot, "From
// Constrained Delaunay Triangulations to Roadmap Graphs with Arbitrary Clearance", 2016.
//
// A narrowest place, or gate, is a segment between two walls such that the circle with it as
// diameter is empty. Between two corners that makes it a Delaunay edge already. From a corner to
// the middle of a wall it becomes one once the wall has a vertex at its foot. A foot is no corner,
// so it calls for no further gates; and a needless one does no harm.
#include "base/sort.h"
#include "geometry/predicates.h"
#include "mesh/stages.h"

typedef struct foot {
    uint32_t wall_start;
    vec2 point;
} foot;

// The directions from the corner that pass through an edge, bounded by two vertices.
typedef struct view {
    uint32_t edge;
    vec2 left, right;
} view;

typedef struct gate_finder {
    mesh *mesh;
    memory *scratch;
    ARRAY(view) views;
    ARRAY(foot) feet;
    keyed_list order; // the feet, those furthest along their wall first
    index_list pending;
} gate_finder;

static bool spoils(segment gate, vec2 point)
{
    return vec2_dot(vec2_sub(gate.a, point), vec2_sub(gate.b, point)) <
           -CIRCLE_MARGIN * vec2_distance(gate.a, gate.b) * vec2_distance(gate.a, point);
}

static bool is_gate(const triangulation *net, uint32_t corner, view seen, vec2 point)
{
    segment gate = {net->points.items[corner], point};
    vec2 across = vec2_sub(gate.b, gate.a);
    if (vec2_cross(vec2_sub(seen.left, gate.a), across) > 0 ||
        vec2_cross(vec2_sub(seen.right, gate.a), across) < 0 || spoils(gate, seen.left) ||
        spoils(gate, seen.right))
        return false;
    uint32_t edge = net->vertex_edges.items[corner];
    if (spoils(gate, net->points.items[edge_end(net, edge)]))
        return false;
    for (; edge != NONE; edge = edge_turn_left(net, edge)) {
        if (spoils(gate, net->points.items[edge_apex(net, edge)]))
            return false;
    }
    return true;
}

static bool consider_wall(gate_finder *finder, uint32_t corner, view seen)
{
    const triangulation *net = &finder->mesh->net;
    segment wall = edge_segment(net, seen.edge);
    vec2 point = vec2_snap(segment_nearest(wall, net->points.items[corner]), FINE_LATTICE);
    if (!is_gate(net, corner, seen, point))
        return true;
    keyed place = {sort_key(-vec2_distance_squared(wall.a, point)), finder->feet.count};
    return array_push(finder->scratch, &finder->order, place) &&
           array_push(finder->scratch, &finder->feet, (foot){edge_origin(net, seen.edge), point});
}

// A gate can only cross an edge on which its corner has a foot: otherwise the nearer end of that
// edge would lie in the gate's circle. The ends are given as seen from the corner.
static bool has_foot_on(vec2 a, vec2 b)
{
    vec2 along = vec2_sub(b, a);
    return lesser(-vec2_dot(a, along), vec2_dot(b, along)) > 0;
}

// The list of views has room for two more.
static inline void look_beyond(gate_finder *finder, vec2 eye, view seen, uint32_t twin)
{
    const triangulation *net = &finder->mesh->net;
    segment ends = edge_segment(net, twin);
    vec2 apex = net->points.items[edge_apex(net, twin)], toward = vec2_sub(apex, eye);
    bool left = has_foot_on(toward, vec2_sub(ends.a, eye));
    bool right = has_foot_on(toward, vec2_sub(ends.b, eye));
    if (!(left | right))
        return;
    bool sees_left = side_of(eye, seen.left, apex) < 0;
    bool sees_right = side_of(eye, seen.right, apex) > 0;
    if (left && sees_left)
        array_append(&finder->views,
                     (view){edge_previous(twin), seen.left, sees_right ? apex : seen.right});
    if (right && sees_right)
        array_append(&finder->views,
                     (view){edge_next(twin), sees_left ? apex : seen.left, seen.right});
}

static bool find_feet(gate_finder *finder, uint32_t angle)
{
    const triangulation *net = &finder->mesh->net;
    uint32_t corner = edge_origin(net, angle);
    vec2 eye = net->points.items[corner];
    segment facing = edge_segment(net, edge_next(angle));
    if (!has_foot_on(vec2_sub(facing.a, eye), vec2_sub(facing.b, eye)))
        return true;
    for (view seen = {edge_next(angle), facing.b, facing.a};; seen = array_pop(&finder->views)) {
        if (!array_reserve_more(finder->scratch, &finder->views, 2))
            return false;
        uint32_t twin = edge_twin(net, seen.edge);
        if (twin != NONE)
            look_beyond(finder, eye, seen, twin);
        else if (!consider_wall(finder, corner, seen))
            return false;
        if (finder->views.count == 0)
            return true;
    }
}

static bool add_foot(gate_finder *finder, memory *memory, foot added)
{
    mesh *mesh = finder->mesh;
    triangulation *net = &mesh->net;
    uint32_t wall = net->vertex_edges.items[added.wall_start];
    segment ends = edge_segment(net, wall);
    vec2 apex = net->points.items[edge_apex(net, wall)];
    // A vertex this near serves as the foot.
    double nearest = lesser(vec2_distance(ends.a, added.point), vec2_distance(ends.b, added.point));
    if (nearest < mesh->tolerance.lattice || side_of(ends.a, added.point, apex) <= 0 ||
        side_of(added.point, ends.b, apex) <= 0)
        return true;
    uint32_t vertex = net->points.count;
    if (!wn_mesh_resize_vertices(mesh, memory, vertex + 1) ||
        !array_reserve_more(memory, &net->triangles, 2))
        return false;
    net->points.items[vertex] = added.point;
    mesh->feet.items[vertex] = true;
    if (mesh->surface) {
        float *ups = mesh->ups.items;
        border line = {{ends.a, ups[added.wall_start]}, {ends.b, ups[edge_end(net, wall)]}, 0, {0}};
        ups[vertex] = (float)border_height_at(&line, added.point);
    }
    // Rounding may leave a foot jutting out, or even through a thin wall, but it is never a corner.
    mesh->corners.items[vertex] = false;
    return wn_split_edge(net, finder->scratch, &finder->pending, wall, vertex);
}

bool wn_mesh_add_gates(mesh *mesh, memory *memory, struct memory *scratch, const index_list *angles)
{
    gate_finder finder = {.mesh = mesh, .scratch = scratch};
    bool ok = true;
    for (uint32_t i = 0; ok && i < angles->count; i++)
        ok = find_feet(&finder, angles->items[i]);
    ok = ok && wn_sort(scratch, &finder.order);
    for (uint32_t i = 0; ok && i < finder.order.count; i++)
        ok = add_foot(&finder, memory, finder.feet.items[finder.order.items[i].value]);
    array_free(scratch, &finder.views);
    array_free(scratch, &finder.feet);
    array_free(scratch, &finder.order);
    array_free(scratch, &finder.pending);
    return ok;
}
