// Turns the band's arcs into straight pieces. Each piece is tangent to its arc, so the polyline
// never comes nearer to the corner; where its bulge would touch another wall, it is cut finer.
#include "path/band.h"

#include "path/locate.h"

// The cosine of the most that the polyline turns at one point, 16 degrees. That makes it at most
// 0.7% longer than the arc, and keeps its bulge under 1% of the radius.
#define STEP_COSINE 0.9613

// 2^-12 of a half turn bulges by less than the rounding of floats.
#define MAX_HALVINGS 12

typedef struct arc {
    planner *planner;
    vec2 centre;
    double offset; // from the centre to the right of the heading
    double bulge;  // what is allowed where there is room
    bool tight;    // `planner->walls` holds those that the bulge may reach
    uint32_t flags;
    uint32_t face; // one that touches the centre
} arc;

static vec2 touch_point(const arc *self, vec2 heading)
{
    return vec2_along(self->centre, vec2_right(heading), self->offset);
}

static bool is_clear(const arc *self, vec2 in, vec2 apex, vec2 out)
{
    const planner *planner = self->planner;
    double least = square(greater(fabs(self->offset) - planner->mesh->tolerance.lattice, 0));
    segment first = {touch_point(self, in), apex}, second = {apex, touch_point(self, out)};
    for (uint32_t i = 0; i < planner->walls.count; i++) {
        segment wall = edge_segment(&planner->mesh->net, planner->walls.items[i]);
        if ((segments_gap_squared(wall, first) < least ||
             segments_gap_squared(wall, second) < least) &&
            !is_wall_of_other_floor(
                planner->mesh,
                (mesh_line){{self->centre, vec2_snap(apex, FINE_LATTICE)}, self->face, 1, 0},
                planner->walls.items[i], apex))
            return false;
    }
    return true;
}

// Appends the point where the tangents at two headings meet, if that will do.
static bool try_piece(arc *self, vec2 in, vec2 out, bool must)
{
    double cosine = vec2_dot(in, out);
    if (cosine < -ROUNDING)
        return false;
    vec2 apex = touch_point(self, vec2_scale(vec2_add(in, out), 1 / (1 + cosine)));
    bool smooth = cosine >= STEP_COSINE || vec2_distance_squared(apex, self->centre) <=
                                               square(fabs(self->offset) + self->bulge);
    if (!must && (!smooth || (self->tight && !is_clear(self, in, apex, out))))
        return false;
    planner_push(self->planner, &self->planner->draft,
                 (path_point){.point = apex, .flags = self->flags});
    self->flags = WEND_POINT_ARC;
    return true;
}

static void trace_arc(arc *self, vec2 in, vec2 out)
{
    struct {
        vec2 heading;
        int halvings;
    } ends[MAX_HALVINGS + 2] = {{out, 0}};
    for (int top = 0; top >= 0;) {
        vec2 end = ends[top].heading;
        if (try_piece(self, in, end, ends[top].halvings >= MAX_HALVINGS)) {
            in = end;
            top--;
            continue;
        }
        vec2 middle = vec2_dot(in, end) > 0
                          ? vec2_add(in, end)
                          : vec2_scale(vec2_right(vec2_sub(end, in)), self->offset);
        ends[top + 1].heading = vec2_unit(middle);
        ends[top + 1].halvings = ++ends[top].halvings;
        top++;
    }
}

// A wall that the bulge can reach leaves a gap barely wider than the disc. The path then passes
// through that gap, and so through an edge as narrow, unless it ends first.
static bool may_be_tight(const planner *planner, const peg *at, double radius, double bulge)
{
    const leg *legs = planner->legs.items;
    double near = square(2 * radius + 2 * bulge);
    return lesser(legs[at->leg_in].narrowest, legs[at->leg_out].narrowest) < 2 * (radius + bulge) ||
           vec2_distance_squared(at->point, planner->bends.items[0].point) < near ||
           vec2_distance_squared(at->point, array_last(&planner->bends).point) < near;
}

void wn_trace_band(planner *planner, double radius)
{
    double bulge = arc_bulge(planner);
    for (uint32_t i = 1; i + 1 < planner->band.count; i++) {
        const contact *touch = &planner->band.items[i];
        const peg *at = &planner->pegs.items[touch->peg];
        arc around = {planner,
                      at->point,
                      at->side * radius,
                      bulge,
                      may_be_tight(planner, at, radius, bulge),
                      WEND_POINT_CORNER,
                      at->face};
        if (around.tight)
            wn_flood(planner, at->face, (segment){at->point, at->point}, 2 * radius + bulge);
        trace_arc(&around, touch->heading, touch[1].heading);
    }
}
