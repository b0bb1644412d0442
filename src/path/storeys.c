// A flood beside a ramp spreads onto floors that lie over or under the one that it started from.
// Heights cannot tell those apart on the line of a wall, so the triangles are walked instead.
#include "geometry/predicates.h"
#include "path/locate.h"

// In fine lattice steps: how far inside its triangle a walk starts.
#define INSET 4

typedef struct course {
    const triangulation *net;
    segment line;
    int tie, turn; // as in a mesh_line
} course;

static bool is_left(const course *self, uint32_t vertex)
{
    int side = side_of(self->line.a, self->line.b, self->net->points.items[vertex]);
    return (side != 0 ? side : self->tie) > 0;
}

static bool leads_out(const course *self, uint32_t edge)
{
    return !is_left(self, edge_origin(self->net, edge)) && is_left(self, edge_end(self->net, edge));
}

static uint32_t vertex_at(const triangulation *net, uint32_t face, vec2 point)
{
    for (uint32_t i = 0; i < 3; i++) {
        if (vec2_equal(face_corner(net, face, i), point))
            return net->triangles.items[face].vertex[i];
    }
    return NONE;
}

static uint32_t way_out_of_face(const course *self, uint32_t face)
{
    for (uint32_t side = 0; side < 3; side++) {
        if (leads_out(self, edge_make(face, side)))
            return edge_make(face, side);
    }
    return NONE;
}

// At the foot of a ramp a fan can span a little over a full turn. A route has gone round it.
static uint32_t way_out_of_fan(const course *self, uint32_t vertex)
{
    uint32_t found = NONE;
    for (uint32_t spoke = self->net->vertex_edges.items[vertex]; spoke != NONE;
         spoke = edge_turn_left(self->net, spoke)) {
        if (leads_out(self, edge_next(spoke)) && (found == NONE || self->turn > 0))
            found = edge_next(spoke);
    }
    return found;
}

// Goes from a triangle at the line's start to the one at `stop`. Returns NONE if it meets a wall.
static uint32_t follow(const course *self, uint32_t face, vec2 stop)
{
    if (vec2_equal(self->line.a, stop))
        return face;
    uint32_t vertex = vertex_at(self->net, face, self->line.a);
    uint32_t edge = vertex != NONE ? way_out_of_fan(self, vertex) : way_out_of_face(self, face);
    while (edge != NONE) {
        segment ends = edge_segment(self->net, edge);
        if (side_of(ends.a, ends.b, stop) >= 0)
            return edge_face(edge);
        uint32_t twin = edge_twin(self->net, edge);
        edge = twin == NONE ? NONE : way_out_of_face(self, edge_face(twin));
    }
    return NONE;
}

static vec2 start_in(const triangulation *net, uint32_t face, vec2 point)
{
    if (vertex_at(net, face, point) != NONE)
        return point;
    vec2 inward = vec2_limit(vec2_sub(face_centre(net, face), point), INSET * FINE_LATTICE);
    return vec2_snap(vec2_add(point, inward), FINE_LATTICE);
}

static bool share_a_vertex(const triangulation *net, uint32_t one, uint32_t other)
{
    for (uint32_t i = 0; i < 3; i++) {
        uint32_t vertex = net->triangles.items[one].vertex[i];
        if (vertex_at(net, other, net->points.items[vertex]) == vertex)
            return true;
    }
    return false;
}

bool wn_is_on_other_floor(const mesh *mesh, mesh_line way, uint32_t face, vec2 point)
{
    const triangulation *net = &mesh->net;
    vec2 foot = segment_nearest(way.line, point);
    uint32_t beside = follow(&(course){net, way.line, way.tie, way.turn}, way.face, foot);
    if (beside == NONE)
        return false;
    point = vec2_snap(point, FINE_LATTICE);
    uint32_t own =
        follow(&(course){net, {start_in(net, beside, foot), point}, 1, 0}, beside, point);
    // What is out of sight, or on the very line of a wall, is judged by its height.
    if (own == NONE || wn_face_side(net, own, point) < 0)
        return !are_one_floor(mesh->surface, mesh_point(mesh, beside, foot).up,
                              mesh_point(mesh, face, point).up);
    uint32_t vertex = vertex_at(net, face, point);
    return vertex != NONE ? vertex != vertex_at(net, own, point) : !share_a_vertex(net, own, face);
}
