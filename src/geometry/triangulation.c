// The flips are those of Lawson, "Software for C1 Surface Interpolation", 1977.
#include "geometry/triangulation.h"

#include "geometry/predicates.h"

// An edge, lifted out of its triangle.
typedef struct loose_edge {
    uint32_t origin, twin, tag;
} loose_edge;

box wn_bounds_of_face(const void *net, uint32_t face)
{
    return face_bounds(net, face);
}

int wn_face_side(const triangulation *net, uint32_t face, vec2 point)
{
    vec2 a = vec2_sub(face_corner(net, face, 0), point),
         b = vec2_sub(face_corner(net, face, 1), point),
         c = vec2_sub(face_corner(net, face, 2), point);
    double least = lesser(cross_sign(a, b), lesser(cross_sign(b, c), cross_sign(c, a)));
    return (least > 0) - (least < 0);
}

vec2 wn_face_nearest(const triangulation *net, uint32_t face, vec2 point)
{
    vec2 nearest = point;
    double least = ENDLESS;
    for (uint32_t side = 0; side < 3; side++) {
        segment ends = edge_segment(net, edge_make(face, side));
        if (side_of(ends.a, ends.b, point) >= 0)
            continue;
        vec2 candidate = segment_nearest(ends, point);
        if (vec2_distance_squared(candidate, point) < least) {
            least = vec2_distance_squared(candidate, point);
            nearest = candidate;
        }
    }
    return nearest;
}

static loose_edge lift_edge(const triangulation *net, uint32_t edge)
{
    return (loose_edge){edge_origin(net, edge), edge_twin(net, edge), edge_tag(net, edge)};
}

static loose_edge new_edge(uint32_t origin, uint32_t twin_face, uint32_t twin_side)
{
    return (loose_edge){origin, twin_face == NONE ? NONE : edge_make(twin_face, twin_side), NONE};
}

static void set_face(triangulation *net, uint32_t face, loose_edge a, loose_edge b, loose_edge c)
{
    const loose_edge edges[] = {a, b, c};
    triangle *faces = net->triangles.items;
    for (uint32_t side = 0; side < 3; side++) {
        loose_edge edge = edges[side];
        faces[face].vertex[side] = edge.origin;
        faces[face].twin[side] = edge.twin;
        faces[face].tag[side] = edge.tag;
        if (!net->walled || edge.twin == NONE)
            net->vertex_edges.items[edge.origin] = edge_make(face, side);
        if (edge.twin != NONE)
            faces[edge_face(edge.twin)].twin[edge_side(edge.twin)] = edge_make(face, side);
    }
    if (net->journal)
        array_append(net->journal, face);
}

static bool reserve_journal(const triangulation *net, memory *memory, uint32_t more)
{
    return !net->journal || array_reserve_more(memory, net->journal, more);
}

static uint32_t copy_face(triangulation *net, uint32_t face)
{
    return array_append(&net->triangles, net->triangles.items[face]);
}

uint32_t wn_flip(triangulation *net, uint32_t edge)
{
    uint32_t twin = edge_twin(net, edge), near = edge_face(edge), far = edge_face(twin);
    loose_edge bc = lift_edge(net, edge_next(edge)), ca = lift_edge(net, edge_previous(edge));
    loose_edge ad = lift_edge(net, edge_next(twin)), db = lift_edge(net, edge_previous(twin));
    set_face(net, near, ca, ad, new_edge(db.origin, far, 2));
    set_face(net, far, db, bc, new_edge(ca.origin, near, 2));
    return edge_make(near, 2);
}

static vec2 later_point(vec2 a, vec2 b)
{
    return a.x > b.x || (a.x == b.x && a.y > b.y) ? a : b;
}

bool wn_should_flip(const triangulation *net, uint32_t edge)
{
    uint32_t twin = edge_twin(net, edge);
    if (twin == NONE || (!net->walled && edge_tag(net, edge) != NONE))
        return false;
    segment ends = edge_segment(net, edge);
    vec2 near = net->points.items[edge_apex(net, edge)];
    vec2 far = net->points.items[edge_apex(net, twin)];
    int inside = circle_side(ends.a, ends.b, near, far);
    if (inside != 0)
        return inside > 0;
    // As if the last of the four points in reading order lay just outside the circle.
    vec2 last_end = later_point(ends.a, ends.b);
    return vec2_equal(later_point(last_end, later_point(near, far)), last_end);
}

// Round a new vertex, only the two edges that come to face it can be upset by a flip.
static bool flip_pending(triangulation *net, memory *memory, index_list *pending, bool round_vertex)
{
    while (pending->count > 0) {
        uint32_t edge = array_pop(pending);
        if (!wn_should_flip(net, edge))
            continue;
        if (!array_reserve_more(memory, pending, 4) || !reserve_journal(net, memory, 2))
            return false;
        uint32_t diagonal = wn_flip(net, edge), twin = edge_twin(net, diagonal);
        array_append(pending, edge_previous(diagonal));
        array_append(pending, edge_next(twin));
        if (!round_vertex) {
            array_append(pending, edge_next(diagonal));
            array_append(pending, edge_previous(twin));
        }
    }
    return true;
}

bool wn_restore_delaunay(triangulation *net, memory *memory, index_list *pending)
{
    return flip_pending(net, memory, pending, false);
}

// Makes a fan of triangles round `vertex`, one on each edge of `rim`. An open fan is on the border.
static bool fill_fan(triangulation *net, memory *memory, index_list *scratch, uint32_t vertex,
                     const loose_edge *rim, const uint32_t *faces, uint32_t count,
                     uint32_t open_end)
{
    scratch->count = 0;
    if (!array_reserve(memory, scratch, count + 1) || !reserve_journal(net, memory, count))
        return false;
    bool closed = open_end == NONE;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t next = (i + 1) % count, previous = (i + count - 1) % count;
        loose_edge inward = closed || next > 0 ? new_edge(rim[next].origin, faces[next], 2)
                                               : new_edge(open_end, NONE, 0);
        loose_edge outward = new_edge(vertex, closed || i > 0 ? faces[previous] : NONE, 1);
        set_face(net, faces[i], rim[i], inward, outward);
        array_append(scratch, edge_make(faces[i], 0));
        // A vertex on the border may be a hair off its edge, which can upset any edge round it.
        if (!closed && i == 0)
            array_append(scratch, edge_make(faces[i], 1));
    }
    return flip_pending(net, memory, scratch, closed);
}

bool wn_split_face(triangulation *net, memory *memory, index_list *scratch, uint32_t face,
                   uint32_t vertex)
{
    loose_edge rim[3];
    uint32_t faces[3];
    for (uint32_t side = 0; side < 3; side++) {
        rim[side] = lift_edge(net, edge_make(face, side));
        faces[side] = side == 0 ? face : copy_face(net, face);
    }
    return fill_fan(net, memory, scratch, vertex, rim, faces, 3, NONE);
}

bool wn_split_edge(triangulation *net, memory *memory, index_list *scratch, uint32_t edge,
                   uint32_t vertex)
{
    uint32_t twin = edge_twin(net, edge), count = 0, faces[4];
    loose_edge rim[4];
    for (uint32_t half = edge; half != NONE && count < 4; half = twin) {
        rim[count] = lift_edge(net, edge_next(half));
        faces[count++] = edge_face(half);
        rim[count] = lift_edge(net, edge_previous(half));
        faces[count++] = copy_face(net, edge_face(half));
    }
    uint32_t open_end = twin == NONE ? edge_origin(net, edge) : NONE;
    return fill_fan(net, memory, scratch, vertex, rim, faces, count, open_end);
}

void wn_triangulation_free(triangulation *net, memory *memory)
{
    array_free(memory, &net->points);
    array_free(memory, &net->vertex_edges);
    array_free(memory, &net->triangles);
}
