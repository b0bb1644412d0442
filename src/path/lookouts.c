// Lists the sightlines of each corner. It looks as a search would that came along the corner's
// other wall, with every edge open, and notes what would have shut each cone out.
#include "path/lookouts.h"

#include "geometry/predicates.h"
#include "geometry/trig.h"
#include "path/search.h"

// Radians: covers the rounding of an angle.
#define ANGLE_PLAY 1e-12

typedef struct glance {
    cone rays;
    float width;
    prospect ahead;
} glance;

// A line, or a piece of wall that is in sight, for which `line.perch` is NONE.
typedef struct finding {
    sightline line;
    prospect ahead;
} finding;

typedef struct watchman {
    memory *memory;
    const mesh *mesh;
    prospect_list beyond, views;
    ARRAY(glance) glances;
    ARRAY(finding) findings;
    keyed_list order; // of those, by their angle from the wall
    bool ok;

    vec2 eye, wall;
    int side;
    uint32_t line_count;
} watchman;

static void add_finding(watchman *self, finding found, vec2 direction, double play)
{
    double angle = fabs(angle_between(self->wall, direction)) - play;
    self->ok &=
        array_push(self->memory, &self->order, (keyed){sort_key(angle), self->order.count}) &&
        array_push(self->memory, &self->findings, found);
}

static void add_line(watchman *self, const glance *look, uint32_t vertex, int side)
{
    sightline line = {
        .perch = perch_of(vertex, side), .edge = look->rays.edge, .width = look->width};
    add_finding(self, (finding){line, look->ahead},
                vec2_sub(self->mesh->net.points.items[vertex], self->eye), 0);
    self->line_count++;
}

static prospect prospect_of_hit(const watchman *self, segment wall, vec2 ray)
{
    vec2 along = vec2_sub(wall.b, wall.a);
    double across = cross_precise(along, ray);
    double share = across == 0 ? 0.5 : cross_precise(vec2_sub(self->eye, wall.a), ray) / across;
    vec2 point = vec2_mix(wall.a, wall.b, clamp(share, 0, 1));
    box bounds = across == 0 ? box_of_segment(wall) : box_around(point, 4 * ROUNDING);
    return prospect_join(prospect_of(self->mesh->bounds, bounds.low),
                         prospect_of(self->mesh->bounds, bounds.high));
}

// Sends rays on through a side of the triangle that they are in.
static void pass(watchman *self, glance look, uint32_t edge)
{
    const triangulation *net = &self->mesh->net;
    if (mesh_width(self->mesh, edge) > 0) {
        look.rays.edge = edge_twin(net, edge);
        look.width = float_lesser(look.width, mesh_width(self->mesh, edge));
        look.ahead = prospect_overlap(look.ahead, self->beyond.items[edge]);
        self->ok &= array_push(self->memory, &self->glances, look);
        return;
    }
    segment wall = edge_segment(net, edge);
    prospect seen = prospect_join(prospect_of_hit(self, wall, look.rays.left),
                                  prospect_of_hit(self, wall, look.rays.right));
    add_finding(self, (finding){{.perch = NONE}, seen},
                self->side > 0 ? look.rays.left : look.rays.right, ANGLE_PLAY);
}

static void cross_triangle(watchman *self, glance look)
{
    const triangulation *net = &self->mesh->net;
    const cone rays = look.rays;
    uint32_t left = edge_previous(rays.edge), right = edge_next(rays.edge);
    vec2 apex = vec2_sub(net->points.items[edge_origin(net, left)], self->eye);
    double off_left = cross_sign(rays.left, apex), off_right = cross_sign(rays.right, apex);
    if (off_left >= 0) {
        if (rays.left_pinned && (off_left > 0 || mesh_width(self->mesh, left) > 0))
            add_line(self, &look, edge_origin(net, rays.edge), 1);
        look.rays.left_pinned = off_left == 0;
        pass(self, look, right);
    } else if (off_right <= 0) {
        if (rays.right_pinned && (off_right < 0 || mesh_width(self->mesh, right) > 0))
            add_line(self, &look, edge_origin(net, right), -1);
        look.rays.right_pinned = off_right == 0;
        pass(self, look, left);
    } else {
        look.rays = (cone){rays.left, apex, NONE, rays.left_pinned, true};
        pass(self, look, left);
        look.rays = (cone){apex, rays.right, NONE, true, rays.right_pinned};
        pass(self, look, right);
    }
}

// Goes round a vertex from the wall that a path may come along, to the one that it turns toward.
// It returns false where a path may turn in ways that the order of the lines cannot tell: between
// walls that touch, and by over a half turn, as round the foot of a ramp.
static bool look_round(watchman *self, uint32_t vertex)
{
    const triangulation *net = &self->mesh->net;
    uint32_t first = net->vertex_edges.items[vertex], last = first;
    for (; edge_turn_left(net, last) != NONE; last = edge_turn_left(net, last)) {
        if (mesh_width(self->mesh, edge_previous(last)) == 0)
            return false;
    }
    bool leftward = self->side > 0;
    self->eye = net->points.items[vertex];
    vec2 walls[] = {vec2_sub(net->points.items[edge_end(net, first)], self->eye),
                    vec2_sub(net->points.items[edge_apex(net, last)], self->eye)};
    vec2 ahead = vec2_scale(walls[!leftward], -1);
    self->wall = walls[leftward];

    glance look = {.width = FLT_MAX, .ahead = EVERY_PROSPECT};
    bool is_hidden = false;
    for (uint32_t edge = leftward ? first : last; edge != NONE;) {
        segment ends = edge_segment(net, edge_next(edge));
        look.rays =
            (cone){vec2_sub(ends.b, self->eye), vec2_sub(ends.a, self->eye), NONE, true, true};
        vec2 onward = leftward ? look.rays.left : look.rays.right;
        double turn = self->side * cross_sign(ahead, onward);
        if (is_hidden && turn < 0)
            return false;
        if (!is_hidden) {
            *(leftward ? &look.rays.right : &look.rays.left) = ahead;
            *(leftward ? &look.rays.right_pinned : &look.rays.left_pinned) = false;
        }
        if (is_hidden || turn > 0)
            pass(self, look, edge_next(edge));
        is_hidden = turn >= 0;
        uint32_t spoke = leftward ? edge_previous(edge) : edge, twin = edge_twin(net, spoke);
        if (is_hidden)
            look.width = float_lesser(look.width, mesh_width(self->mesh, spoke));
        edge = leftward || twin == NONE ? twin : edge_next(twin);
    }
    return true;
}

static bool keep_findings(watchman *self, sightlines *all, perch *own)
{
    if (!wn_sort(self->memory, &self->order) ||
        !array_reserve_more(self->memory, &all->lines, self->line_count) ||
        !array_reserve_more(self->memory, &all->prospects, self->line_count) ||
        !array_reserve_more(self->memory, &self->views, self->line_count))
        return false;
    own->view = prospect_of(self->mesh->bounds, self->eye);
    for (uint32_t i = 0; i < self->order.count; i++) {
        const finding *found = &self->findings.items[self->order.items[i].value];
        if (found->line.perch == NONE) {
            own->view = prospect_join(own->view, found->ahead);
            continue;
        }
        array_append(&all->lines, found->line);
        array_append(&all->prospects, found->ahead);
        array_append(&self->views, own->view);
        own->count++;
    }
    return true;
}

static bool list_perch(watchman *self, sightlines *all, uint32_t index)
{
    self->side = perch_side(index);
    self->line_count = self->glances.count = self->findings.count = self->order.count = 0;
    bool is_whole = look_round(self, index / 2);
    while (self->glances.count > 0 && self->line_count <= MOST_SIGHTLINES && self->ok)
        cross_triangle(self, array_pop(&self->glances));
    perch *own = &all->perches.items[index];
    *own = (perch){EVERY_PROSPECT, all->lines.count, 0,
                   is_whole && self->line_count <= MOST_SIGHTLINES};
    return self->ok && (!own->is_listed || keep_findings(self, all, own));
}

bool wn_chart_sightlines(sightlines *result, memory *memory, const mesh *mesh, uint64_t max_bytes)
{
    watchman self = {.memory = memory, .mesh = mesh, .ok = true};
    size_t count = (size_t)2 * mesh->net.points.count;
    if (count * sizeof(perch) > max_bytes)
        return true;
    bool ok = array_resize(memory, &result->perches, count) &&
              wn_find_prospects_of_edges(&self.beyond, memory, mesh);
    for (uint32_t i = 0; ok && i < count && sightlines_bytes(result) <= max_bytes; i++)
        ok = list_perch(&self, result, i);
    bool fits = sightlines_bytes(result) <= max_bytes;
    array_free(memory, &self.beyond);
    array_free(memory, &self.glances);
    array_free(memory, &self.findings);
    array_free(memory, &self.order);
    ok = ok && (!fits || (wn_narrow_prospects(result, memory, mesh, &self.views) &&
                          wn_find_berths(result, memory, mesh)));
    array_free(memory, &self.views);
    if (!ok || !fits)
        sightlines_free(result, memory);
    array_trim(memory, &result->perches);
    array_trim(memory, &result->lines);
    array_trim(memory, &result->prospects);
    return ok;
}
