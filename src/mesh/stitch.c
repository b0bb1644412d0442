// Outside the window nothing has changed, so each new wall that crosses its frame is the same as an
// old one, and takes over that wall's outer end. The outer ends come from the shapes too, so
// rounding does not add up.
#include "geometry/predicates.h"
#include "mesh/cutter.h"

static double distance_from_line(segment line, vec2 point)
{
    vec2 along = vec2_sub(line.b, line.a);
    return fabs(vec2_cross(along, vec2_sub(point, line.a))) / vec2_length(along);
}

// The outer end of the old wall that crosses the frame where a new one does, or NONE.
static uint32_t take_tail(const cutter *self, tail_list *tails, segment line, vec2 crossing)
{
    tail *best = NULL;
    double least = ENDLESS;
    for (uint32_t i = 0; i < tails->count; i++) {
        double apart = vec2_distance_squared(tails->items[i].crossing, crossing);
        if (tails->items[i].node != NONE && apart < least) {
            least = apart;
            best = &tails->items[i];
        }
    }
    double drift = WALL_DRIFT * self->mesh->tolerance.lattice;
    if (!best || distance_from_line(line, best->crossing) > drift ||
        distance_from_line(best->line, crossing) > drift ||
        vec2_dot(vec2_sub(line.b, line.a), vec2_sub(best->line.b, best->line.a)) <= 0)
        return NONE;
    uint32_t node = best->node;
    best->node = NONE;
    return node;
}

static segment wall_line(const window *view, uint32_t wall)
{
    window_wall ends = view->walls.items[wall];
    return (segment){view->points.items[ends.from], view->points.items[ends.to]};
}

// Whether the angle from `out` anticlockwise to `back` is over a half turn. None is 0.
static bool is_reflex(vec2 out, vec2 back)
{
    double cross = cross_sign(out, back);
    return cross < 0 || (cross == 0 && vec2_dot(out, back) > 0);
}

// Of the walls that start where one ends, that which leaves the least angle between the two.
static uint32_t wall_after(const window *view, uint32_t wall, bool *corner)
{
    segment line = wall_line(view, wall);
    vec2 back = vec2_sub(line.a, line.b), best_out = back;
    uint32_t best = NONE;
    for (uint32_t i = 0; i < view->walls.count; i++) {
        if (view->walls.items[i].from != view->walls.items[wall].to)
            continue;
        vec2 out = vec2_sub(wall_line(view, i).b, line.b);
        bool reflex = is_reflex(out, back);
        if (best == NONE || (reflex == *corner ? cross_sign(best_out, out) > 0 : !reflex)) {
            best = i;
            best_out = out;
            *corner = reflex;
        }
    }
    return best;
}

static uint32_t start_wall(cutter *self, uint32_t wall)
{
    cavity *hole = self->hole;
    segment line = wall_line(self->view, wall);
    if (!box_holds(self->view->bounds, line.a))
        return take_tail(self, &self->entries, line, wn_clip_segment(line, self->view->bounds).a);
    added_vertex added = {line.a, false, self->view->walls.items[wall].up};
    uint32_t vertex = FRESH_VERTEX | array_append(&hole->added, added);
    return array_append(&hole->outline, (front_node){line.a, vertex, NONE, NONE, NONE, false});
}

static uint32_t end_wall(cutter *self, uint32_t wall, const uint32_t *starts)
{
    segment line = wall_line(self->view, wall);
    if (!box_holds(self->view->bounds, line.b))
        return take_tail(self, &self->exits, line, wn_clip_segment(line, self->view->bounds).b);
    bool corner = false;
    uint32_t next = wall_after(self->view, wall, &corner);
    if (next == NONE)
        return NONE;
    uint32_t vertex = self->hole->outline.items[starts[next]].vertex;
    self->hole->added.items[vertex & ~FRESH_VERTEX].corner = corner;
    return starts[next];
}

wend_status wn_stitch_walls(cutter *self)
{
    front *outline = &self->hole->outline;
    uint32_t count = self->view->walls.count;
    index_list starts = {0};
    if (!array_reserve(self->scratch, &starts, count) ||
        !array_reserve(self->scratch, &self->hole->added, count))
        return WEND_ERROR_MEMORY;
    for (uint32_t wall = 0; wall < count; wall++) {
        starts.items[wall] = start_wall(self, wall);
        if (starts.items[wall] == NONE)
            return WEND_ERROR_SHAPE;
    }
    for (uint32_t wall = 0; wall < count; wall++) {
        uint32_t end = end_wall(self, wall, starts.items);
        if (end == NONE)
            return WEND_ERROR_SHAPE;
        link_nodes(outline, starts.items[wall], end);
    }
    for (uint32_t node = 0; node < outline->count; node++) {
        if (outline->items[node].previous == NONE || outline->items[node].next == NONE)
            return WEND_ERROR_SHAPE;
    }
    return WEND_OK;
}
