// Finds the stops that a place can see, by following cones through the mesh. A corner gets its ring
// of stops when it is first seen.
#include "geometry/predicates.h"
#include "geometry/trig.h"
#include "path/search.h"
#include "path/voyage.h"

// The most that a ring turns at one stop. It is then 2.3% longer than its arc, and 3.6% wider.
#define RING_STEP (PI / 6 + 0.01)

// The same for a point. One stop alone at the tip of a thin wall would be in line with the wall,
// and see along one side of it only.
#define POINT_RING_STEP (0.6 * PI)

// In diameters: two rings may not leave the disc room in a gap that is narrower.
#define TIGHT 1.08

// What a ring's wedge is widened by, and a gate's wedge.
#define WEDGE_PLAY 0.01
#define GATE_WEDGE 0.5

// The tangent of the most that a route turns away from a corner. The direction that it comes from
// is only as exact as the stops on borders are dense.
#define TURN_PLAY 0.25

static bool reset_chains(planner *planner, chains *lists, uint32_t count)
{
    return planner_got(planner, marks_reset(planner->memory, &lists->known, count) &&
                                    array_resize(planner->memory, &lists->first, count));
}

static void chain(voyage *self, uint32_t *first, uint32_t added)
{
    self->stops.items[added].next = *first;
    *first = added;
}

bool wn_prepare_sight(voyage *self)
{
    const triangulation *net = &self->planner->mesh->net;
    if (!reset_chains(self->planner, &self->in_face, net->triangles.count) ||
        !reset_chains(self->planner, &self->round_corner, net->points.count))
        return false;
    for (uint32_t i = 0; i < self->stops.count; i++) {
        const stop *at = &self->stops.items[i];
        uint32_t *first = &self->in_face.first.items[at->at.face];
        if (marks_add(&self->in_face.known, at->at.face))
            *first = NONE;
        chain(self, first, i);
    }
    return true;
}

static void add_to_ring(voyage *self, uint32_t wall, stop added, double distance)
{
    const mesh *mesh = self->planner->mesh;
    uint32_t corner = edge_origin(&mesh->net, wall);
    vec2 point = vec2_along(mesh->net.points.items[corner], added.outward, distance);
    if (wn_least_through(self, point) >= self->ceiling)
        return;
    added.at =
        (place){.point = point, .face = NONE, .up = mesh_point(mesh, edge_face(wall), point).up};
    added.rate = wn_rate_at(self, point, added.at.up);
    added.ahead = wn_least_ahead(self, point);
    uint32_t index = wn_add_stop(self, added);
    if (index != NONE)
        chain(self, &self->round_corner.first.items[corner], index);
}

// Goes round the corner that a wall starts at. Returns the wall that ends there.
static uint32_t add_gates(voyage *self, uint32_t wall)
{
    const planner *planner = self->planner;
    const triangulation *net = &planner->mesh->net;
    uint32_t spoke = wall;
    while (edge_turn_left(net, spoke) != NONE) {
        spoke = edge_turn_left(net, spoke);
        double width = mesh_width(planner->mesh, spoke);
        if (width < planner->width || width > TIGHT * planner->width)
            continue;
        segment ends = edge_segment(net, spoke);
        stop gate = {
            .outward = vec2_toward(ends.a, ends.b), .wedge = GATE_WEDGE, .kind = STOP_GATE};
        add_to_ring(self, wall, gate, edge_length(net, spoke) / 2);
    }
    return edge_previous(spoke);
}

// The corners of a polygon round the outside of the arc.
static void add_ring(voyage *self, uint32_t corner)
{
    const triangulation *net = &self->planner->mesh->net;
    double radius = self->planner->radius;
    uint32_t wall = net->vertex_edges.items[corner];
    segment in = edge_segment(net, add_gates(self, wall)), out = edge_segment(net, wall);
    vec2 heading = vec2_toward(in.a, in.b);
    double angle = fabs(angle_between(heading, vec2_toward(out.a, out.b)));
    int count = (int)(angle / (radius > 0 ? RING_STEP : POINT_RING_STEP)) + 1;
    vec2 half = wn_direction_of(-angle / count / 2), whole = vec2_rotate(half, half);
    stop added = {.outward = vec2_rotate(vec2_left(heading), half),
                  .wedge = fabs(half.y) + WEDGE_PLAY,
                  .kind = STOP_CORNER};
    for (int i = 0; i < count; i++) {
        add_to_ring(self, wall, added, radius > 0 ? radius / half.x : self->aside);
        added.outward = vec2_rotate(added.outward, whole);
    }
}

static void see_vertex(voyage *self, uint32_t vertex)
{
    if (!self->planner->mesh->corners.items[vertex])
        return;
    uint32_t *first = &self->round_corner.first.items[vertex];
    if (marks_add(&self->round_corner.known, vertex)) {
        *first = NONE;
        add_ring(self, vertex);
    }
    for (uint32_t at = *first; at != NONE; at = self->stops.items[at].next) {
        if (!self->stops.items[at].settled)
            planner_push(self->planner, &self->seen, at);
    }
}

// `rays` is NULL in the triangle that is looked from.
static void see_face(voyage *self, uint32_t face, vec2 eye, const cone *rays)
{
    if (!marks_has(&self->in_face.known, face))
        return;
    for (uint32_t at = self->in_face.first.items[face]; at != NONE;) {
        const stop *there = &self->stops.items[at];
        vec2 toward = vec2_sub(there->at.inner, eye);
        if (!there->settled && (!rays || (vec2_cross(rays->left, toward) <= 0 &&
                                          vec2_cross(rays->right, toward) >= 0)))
            planner_push(self->planner, &self->seen, at);
        at = there->next;
    }
}

// Narrow edges let the cones through, since a disc may brush a corner that lies behind one.
static inline void send_through(voyage *self, uint32_t edge, vec2 left, vec2 right)
{
    planner *planner = self->planner;
    bool is_shut = marks_has(&self->charted, edge_face(edge)) &&
                   self->pockets.items[edge_face(edge)].shut >> edge_side(edge) & 1;
    if (mesh_width(planner->mesh, edge) > 0 && !is_shut)
        planner_push(
            planner, &planner->cones,
            (cone){.left = left, .right = right, .edge = edge_twin(&planner->mesh->net, edge)});
}

// Where a route can go on to. Each of `fences` points out of that wedge, or is zero.
typedef struct field {
    vec2 eye;
    vec2 fences[2];
    double margin; // from a leg to a corner that it rounds
    double reach;
} field;

// A route that comes taut to a corner goes on within the corner's wedge, and turns toward it.
static field field_of(const voyage *self, const stop *at, double reach)
{
    field view = {.eye = at->at.inner,
                  .margin = TIGHT * self->planner->radius + 8 * self->aside,
                  .reach = reach};
    if (at->kind < STOP_CORNER)
        return view;
    vec2 leg = vec2_sub(at->at.point, self->stops.items[at->parent].at.point);
    if (fabs(vec2_dot(leg, at->outward)) + self->aside > at->wedge * vec2_length(leg))
        return view;
    vec2 ahead =
        vec2_cross(at->outward, leg) > 0 ? vec2_left(at->outward) : vec2_right(at->outward);
    vec2 across = vec2_scale(at->outward, sqrt(1 - square(at->wedge)));
    view.fences[0] = vec2_along(across, ahead, -at->wedge);
    view.fences[1] = vec2_along(vec2_scale(across, -1), ahead, -at->wedge);
    if (at->kind == STOP_CORNER && vec2_length(leg) > view.margin) {
        vec2 heading = vec2_unit(leg);
        vec2 away = vec2_cross(at->outward, leg) > 0 ? vec2_right(heading) : vec2_left(heading);
        view.fences[0] = vec2_along(away, heading, -TURN_PLAY);
    }
    return view;
}

static bool is_fenced_off(const field *view, vec2 a, vec2 b)
{
    return (lesser(vec2_dot(view->fences[0], a), vec2_dot(view->fences[0], b)) > view->margin) ||
           (lesser(vec2_dot(view->fences[1], a), vec2_dot(view->fences[1], b)) > view->margin);
}

// Whether all that a cone shows beyond its edge lies outside the field. Its rays end at vertices
// that it has passed.
static bool leads_out(const field *view, const cone *rays, segment edge)
{
    vec2 a = vec2_sub(edge.a, view->eye), b = vec2_sub(edge.b, view->eye);
    if (is_fenced_off(view, a, b) || is_fenced_off(view, rays->left, rays->right))
        return true;
    return vec2_dot(a, a) > square(view->reach) &&
           segment_distance_squared(edge, view->eye) > square(view->reach);
}

void wn_look_around(voyage *self, uint32_t from_stop, double reach)
{
    planner *planner = self->planner;
    const triangulation *net = &planner->mesh->net;
    const field view = field_of(self, &self->stops.items[from_stop], reach);
    const place from = self->stops.items[from_stop].at;
    vec2 eye = view.eye;
    self->seen.count = planner->cones.count = 0;
    see_face(self, from.face, eye, NULL);
    for (uint32_t side = 0; side < 3; side++) {
        uint32_t edge = edge_make(from.face, side);
        segment ends = edge_segment(net, edge);
        see_vertex(self, edge_origin(net, edge));
        send_through(self, edge, vec2_sub(ends.b, eye), vec2_sub(ends.a, eye));
    }
    while (planner->cones.count > 0) {
        cone rays = array_pop(&planner->cones);
        planner->work += WORK_OF_FACE;
        if (leads_out(&view, &rays, edge_segment(net, rays.edge)))
            continue;
        see_face(self, edge_face(rays.edge), eye, &rays);
        vec2 apex = vec2_sub(net->points.items[edge_apex(net, rays.edge)], eye);
        double off_left = cross_sign(rays.left, apex), off_right = cross_sign(rays.right, apex);
        if (off_left <= 0 && off_right >= 0 && !is_fenced_off(&view, apex, apex))
            see_vertex(self, edge_apex(net, rays.edge));
        if (off_left < 0)
            send_through(self, edge_previous(rays.edge), rays.left,
                         off_right > 0 ? apex : rays.right);
        if (off_right > 0)
            send_through(self, edge_next(rays.edge), off_left < 0 ? apex : rays.left, rays.right);
    }
}
