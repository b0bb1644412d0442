// A* over the corners, whose successors are found by looking through the mesh.
//
// The cones and the pruning by corner are those of Cui, Harabor and Grastien, "Compromise-free
// Pathfinding on a Navigation Mesh", 2017. But corners are queued, and a promising cone is followed
// to its end at once, as in Bungiu et al., "Efficient Computation of Visibility Polygons", 2014. A
// step then costs two exact side tests, and a corner is settled before anything is built on it.
#include "path/search.h"

#include "geometry/predicates.h"
#include "path/turns.h"

// A cone is followed at once if it may lead to a path that is not much longer than the most
// promising, since queueing costs more than a few steps through the mesh. That is by at most the
// first share of it; and on open ground, by the second and by the third of what it adds to a
// straight line.
#define HORIZON 0.005
#define LEAST_HORIZON 0.00002
#define DETOUR_HORIZON 0.25

// A cone that has gone this factor past the horizon is worth a closer look. Only short paths gain.
#define ASTRAY 1.5

// About what bridges save for each turn, in the triangles that a flood covers in that time.
#define WORK_PER_TURN 2

// Marks an entry of the queue as a cone, not a turn.
#define LATER 0x80000000u

static inline bool holds_goal(const searcher *self, uint32_t face)
{
    return self->race ? marks_has(self->race->faces, face) : face == self->goal_face;
}

static void offer_goal(searcher *self, uint32_t face, vec2 left, vec2 right)
{
    if (self->race) {
        self->race->see(self->race, face, left, right);
        self->arrival.cost = self->race->ceiling;
        return;
    }
    vec2 toward = vec2_sub(self->goal, self->from.point);
    double off_left = cross_sign(left, toward);
    if (off_left > 0 || cross_sign(right, toward) < 0)
        return;
    turn way;
    step_to(self, self->goal, 0, &way);
    way.side = off_left == 0 ? 1 : -1;
    if (way.cost < self->arrival.cost)
        self->arrival = way;
}

// The shortest way from the root to the goal that touches the line of an edge. That is by the
// goal's mirror image, if both are on one side.
static double shortest_by_line(const searcher *self, vec2 tip, vec2 along)
{
    vec2 root = vec2_sub(self->from.point, tip), goal = vec2_sub(self->goal, tip);
    double same_side = vec2_cross(along, root) * vec2_cross(along, goal);
    if (same_side <= 0)
        return 0;
    return sqrt(vec2_distance_squared(root, goal) + 4 * same_side / vec2_dot(along, along));
}

// If the rays of a cone only lead further from the goal as they turn away from `tip`, toward the
// other end of its edge, no path through it beats `estimate`. If no path through it is promising,
// it waits in the queue.
static bool put_off(searcher *self, const cone *rays, vec2 slope, vec2 tip, uint32_t other_end,
                    double estimate)
{
    planner *planner = self->planner;
    vec2 along = vec2_sub(self->points[other_end], tip);
    if (vec2_dot(slope, along) < 0) {
        if (estimate < ASTRAY * self->horizon)
            return false;
        estimate = self->from.cost + shortest_by_line(self, tip, along);
        if (estimate <= self->horizon)
            return false;
    }
    keyed entry = {sort_key(estimate), planner->later.count | LATER};
    if (estimate < self->arrival.cost &&
        planner_push(planner, &planner->later, (later_cone){*rays, self->root}))
        planner_got(planner, heap_push(planner->memory, &planner->open, entry));
    return true;
}

// Parts a cone at the apex of a triangle that is open on both sides. Returns whether `rays` is left
// with a half to follow now; the other half waits.
static inline bool split_cone(searcher *self, cone *rays, vec2 apex)
{
    const triangle *face = &self->faces[edge_face(rays->edge)];
    uint32_t entry = edge_side(rays->edge), right = side_next(entry), left = side_next(right);
    cone left_half = {rays->left, apex, face->twin[left], rays->left_pinned, true};
    cone right_half = {apex, rays->right, face->twin[right], true, rays->right_pinned};
    bool go_left = true, go_right = true;

    vec2 tip = self->points[face->vertex[left]], from_goal = vec2_sub(tip, self->goal);
    double out = vec2_length(apex), on = vec2_length(from_goal);
    double estimate = self->from.cost + out + on;
    if (self->race) {
        segment mouth = edge_segment(&self->planner->mesh->net, rays->edge);
        double left_over = self->arrival.cost - self->from.cost;
        go_left = go_right = out < left_over ||
                             segment_distance_squared(mouth, self->from.point) < square(left_over);
    } else if (estimate > self->horizon) {
        vec2 slope = vec2_add(vec2_scale(apex, on), vec2_scale(from_goal, out));
        go_left = !put_off(self, &left_half, slope, tip, face->vertex[entry], estimate);
        go_right = !put_off(self, &right_half, slope, tip, face->vertex[right], estimate);
    }
    if (go_left && go_right)
        planner_push(self->planner, &self->planner->cones, right_half);
    *rays = go_left ? left_half : right_half;
    return go_left || go_right;
}

// The exact sign is only worked out for a tie.
static inline int side_of_ray(vec2 ray, vec2 point)
{
    double one = ray.x * point.y, other = ray.y * point.x;
    if (one > other)
        return 1;
    if (one < other)
        return -1;
    double cross = cross_sign(ray, point);
    return (cross > 0) - (cross < 0);
}

// Follows one cone to its end. Where a pinned bound passes a corner that hides something, the path
// may turn. Past the corner lies the triangle's edge on that side, and the part of the triangle
// that is off the cone, if any is.
static ALWAYS_INLINE void follow_cone(searcher *self, cone rays, bool in_race)
{
    const vec2 root = self->from.point, *points = self->points;
    const triangle *faces = self->faces;
    for (;;) {
        uint32_t index = edge_face(rays.edge), entry = edge_side(rays.edge);
        uint32_t right = side_next(entry), left = side_next(right);
        const triangle *face = &faces[index];
        vec2 apex = vec2_sub(points[face->vertex[left]], root);
        uint32_t open = open_sides(self, index);
        bool left_open = open >> left & 1, right_open = open >> right & 1;
        bool at_goal = in_race ? marks_has(self->race->faces, index) : index == self->goal_face;
        if (at_goal)
            offer_goal(self, index, rays.left, rays.right);

        int off_left = side_of_ray(rays.left, apex), off_right;
        if (off_left >= 0) {
            if (rays.left_pinned & (left_open | (off_left & (right_open | at_goal))))
                queue_turn(self, rays.edge, face->vertex[entry], 1, NONE);
            if (!right_open)
                return;
            rays.edge = face->twin[right];
            rays.left_pinned = off_left == 0;
        } else if ((off_right = side_of_ray(rays.right, apex)) <= 0) {
            if (rays.right_pinned & (right_open | (-off_right & (left_open | at_goal))))
                queue_turn(self, rays.edge, face->vertex[right], -1, NONE);
            if (!left_open)
                return;
            rays.edge = face->twin[left];
            rays.right_pinned = off_right == 0;
        } else if (!right_open) {
            if (!left_open)
                return;
            rays = (cone){rays.left, apex, face->twin[left], rays.left_pinned, true};
        } else if (!left_open) {
            rays = (cone){apex, rays.right, face->twin[right], true, rays.right_pinned};
        } else {
            cone half = rays;
            if (!split_cone(self, &half, apex))
                return;
            rays = half;
        }
    }
}

// The cone from the root through the far edge of a triangle that it lies in or on.
static cone cone_through(const searcher *self, uint32_t edge)
{
    segment ends = edge_segment(&self->planner->mesh->net, edge);
    return (cone){vec2_sub(ends.b, self->from.point), vec2_sub(ends.a, self->from.point), edge,
                  true, true};
}

static void send_cone(searcher *self, cone rays)
{
    const triangle *face = &self->faces[edge_face(rays.edge)];
    if (holds_goal(self, edge_face(rays.edge)))
        offer_goal(self, edge_face(rays.edge), rays.left, rays.right);
    if (!is_open(self, rays.edge))
        return;
    rays.edge = face->twin[edge_side(rays.edge)];
    planner_push(self->planner, &self->planner->cones, rays);
}

// Looks at all that the corner hid: from straight ahead round to the first closed edge.
static void look_round_corner(searcher *self)
{
    bool leftward = self->from.side > 0;
    uint32_t edge = self->from.edge;
    vec2 ahead = vec2_sub(self->from.point, self->planner->turns.items[self->from.parent].point);
    cone first = cone_through(self, leftward ? edge_next(edge) : edge_previous(edge));
    *(leftward ? &first.right : &first.left) = ahead;
    *(leftward ? &first.right_pinned : &first.left_pinned) = false;
    if (cross_sign(first.right, first.left) > 0)
        send_cone(self, first);
    for (;;) {
        uint32_t spoke = leftward ? edge_previous(edge) : edge_next(edge);
        const triangle *face = &self->faces[edge_face(spoke)];
        if (!is_open(self, spoke))
            return;
        edge = face->twin[edge_side(spoke)];
        send_cone(self, cone_through(self, leftward ? edge_next(edge) : edge_previous(edge)));
    }
}

static void look_all_round(searcher *self, uint32_t face)
{
    for (uint32_t side = 0; side < 3; side++)
        send_cone(self, cone_through(self, edge_make(face, side)));
}

// The goal is in plain sight of the start, or a point can do no better than to go straight from the
// most promising turn.
static bool has_arrived(const searcher *self)
{
    return self->arrival.parent == self->root && (self->root == 0 || self->swing == 0);
}

static float berth_of(const searcher *self, const turn *way)
{
    const sightline *line = way->line == NONE ? NULL : &self->sight->lines.items[way->line];
    return line ? line->width * (float)line->berth / WHOLE_BERTH : 0;
}

static bool trace_bends(const searcher *self, uint32_t start_face)
{
    planner *planner = self->planner;
    const turn *turns = planner->turns.items;
    uint32_t count = 2;
    for (uint32_t at = self->arrival.parent; at != 0; at = turns[at].parent)
        count++;
    if (!planner_got(planner, array_resize(planner->memory, &planner->bends, count)))
        return false;
    bend *bends = planner->bends.items;
    bends[--count] = (bend){self->goal, self->goal_face, self->arrival.side, 0};
    for (uint32_t at = self->arrival.parent; at != 0; at = turns[at].parent)
        bends[--count] = (bend){turns[at].point, edge_face(turns[at].edge), turns[at].side,
                                berth_of(self, &turns[at])};
    bends[0] = (bend){turns[0].point, start_face, 0, 0};
    return true;
}

static void look_from(searcher *self, uint32_t root, double estimate)
{
    self->root = root;
    self->from = self->planner->turns.items[root];
    self->horizon =
        estimate + lesser(HORIZON * estimate,
                          LEAST_HORIZON * estimate + DETOUR_HORIZON * (estimate - self->straight));
}

// Takes up the most promising turn or cone. Returns false when none can lead to a better arrival.
static bool take_next(searcher *self)
{
    planner *planner = self->planner;
    while (planner->open.count > 0 && planner->open.items[0].key < sort_key(self->arrival.cost)) {
        keyed next = heap_pop(&planner->open);
        if (next.value & LATER) {
            later_cone resumed = planner->later.items[next.value & ~LATER];
            look_from(self, resumed.root, number_of_key(next.key));
            return planner_push(planner, &planner->cones, resumed.rays);
        }
        const turn *way = &planner->turns.items[next.value];
        if (way->side == 0 ? !self->race->is_current(self->race, way->parent, way->cost)
                           : is_beaten(self, way, turn_corner(self, way)))
            continue;
        look_from(self, next.value, number_of_key(next.key));
        if (self->from.side == 0)
            look_all_round(self, edge_face(self->from.edge));
        else if (!self->sight || !wn_follow_sightlines(self))
            look_round_corner(self);
        return true;
    }
    return false;
}

static bool reset_scratch(planner *planner)
{
    const triangulation *net = &planner->mesh->net;
    planner->first_turn += planner->turns.count + 1;
    if (planner->first_turn > INT32_MAX) {
        planner->first_turn = 1;
        planner->records.count = 0;
    }
    planner->later.count = planner->turns.count = planner->cones.count = planner->open.count = 0;
    return planner_got(planner,
                       array_pad(planner->memory, &planner->records, net->points.count) &&
                           array_pad(planner->memory, &planner->opened, net->triangles.count));
}

// It knows of no bridges: between searches, `opened` is all zeros.
static searcher searcher_for(planner *planner, double swing)
{
    return (searcher){.planner = planner,
                      .faces = planner->mesh->net.triangles.items,
                      .points = planner->mesh->net.points.items,
                      .bridges = planner->opened.items,
                      .opened = planner->opened.items,
                      .width = planner->width,
                      .swing = swing,
                      .arrival = {.cost = ENDLESS, .parent = NONE}};
}

static ALWAYS_INLINE void run(searcher *self, bool in_race)
{
    planner *planner = self->planner;
    do {
        while (planner->cones.count > 0 && !has_arrived(self))
            follow_cone(self, array_pop(&planner->cones), in_race);
    } while (!has_arrived(self) && !planner->out_of_memory && take_next(self));
}

static void count_work(planner *planner)
{
    planner->work += (uint64_t)WORK_OF_TURN * (planner->turns.count + planner->later.count);
}

bool wn_search(planner *planner, const place *start, const place *goal, double swing, bool plain)
{
    turn first = {.point = start->inner, .parent = NONE};
    if (!reset_scratch(planner) || !planner_push(planner, &planner->turns, first))
        return false;
    searcher self = searcher_for(planner, swing);
    self.goal = goal->inner;
    self.goal_face = goal->face;
    bearings guide;
    const landmarks *index = plain ? NULL : planner->mesh->index;
    if (index && wn_take_bearings(&guide, index, planner->mesh, goal))
        self.guide = &guide;
    if (index && index->sight.perches.count > 0) {
        self.sight = &index->sight;
        self.goal_prospect = prospect_of(planner->mesh->bounds, goal->inner);
    }
    if (planner->surveyed)
        self.bridges = planner->mesh->bridges.items;
    wn_toggle_bridges(&self, start->face, goal->face);
    self.straight = vec2_distance(start->inner, goal->inner);
    look_from(&self, 0, self.straight);
    look_all_round(&self, start->face);
    run(&self, false);
    wn_toggle_bridges(&self, start->face, goal->face);
    count_work(planner);
    planner->reach.work += (uint64_t)WORK_PER_TURN * planner->turns.count;
    return self.arrival.parent != NONE && !planner->out_of_memory &&
           trace_bends(&self, start->face);
}

bool wn_relay_begin(planner *planner)
{
    return reset_scratch(planner);
}

void wn_relay_set_out(planner *planner, const place *from, uint32_t label, double cost,
                      double ahead)
{
    turn first = {
        .point = from->inner, .cost = cost, .parent = label, .edge = edge_make(from->face, 0)};
    keyed entry = {sort_key(cost + ahead), planner->turns.count};
    if (planner_push(planner, &planner->turns, first))
        planner_got(planner, heap_push(planner->memory, &planner->open, entry));
}

void wn_relay_run(planner *planner, relay *race)
{
    searcher self = searcher_for(planner, planner->radius);
    self.race = race;
    self.arrival.cost = race->ceiling;
    race->searcher = &self;
    run(&self, true);
    race->searcher = NULL;
    count_work(planner);
}

double wn_relay_cost_to(const relay *race, vec2 point, vec2 left, vec2 right, uint32_t *parent)
{
    const searcher *self = race->searcher;
    vec2 toward = vec2_sub(point, self->from.point);
    *parent = self->root;
    if (cross_sign(left, toward) > 0 || cross_sign(right, toward) < 0)
        return ENDLESS;
    turn way;
    step_to(self, point, 0, &way);
    return way.cost;
}
