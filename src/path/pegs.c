// Lists the corners that the band may touch: those within two radii of the route, each on the side
// where it lies.
#include "geometry/predicates.h"
#include "path/band.h"
#include "path/strip.h"

// A cap is taken to be that of a disc this much smaller, since a band may give up some radius.
#define CAP_PLAY 1.05

// From inside a cap, the angle between the ends of its edge has a cosine below this.
#define CAP_COSINE 0.35

typedef struct gleaner {
    planner *planner;
    const triangulation *net;
    uint32_t leg;
    strip area;
    double narrowest; // of the open edges that are tight
    double diameter;  // of a disc that makes the deepest cap
} gleaner;

static void add_peg(const gleaner *self, uint32_t face, vec2 point)
{
    planner *planner = self->planner;
    const bend *from = &planner->bends.items[self->leg], *to = from + 1;
    vec2 along = vec2_sub(to->point, from->point);
    double off = cross_sign(along, vec2_sub(point, from->point));
    int side = (off > 0) - (off < 0);
    if (side == 0 && vec2_dot(along, vec2_sub(point, from->point)) > 0 &&
        vec2_dot(along, vec2_sub(point, to->point)) < 0)
        side = to->side;
    if (side != 0)
        planner_push(
            planner, &planner->pegs,
            (peg){point, side, face, self->leg, self->leg, planner->mesh->surface != NULL});
}

// A disc that cannot cross an edge pokes only a cap through it. If the apex beyond is outside that
// cap, the triangle's circle holds the cap, and so no corner lies in it.
static bool cap_holds_apex(const gleaner *self, uint32_t twin)
{
    segment ends = edge_segment(self->net, twin);
    vec2 apex = self->net->points.items[edge_apex(self->net, twin)];
    vec2 to_a = vec2_sub(ends.a, apex), to_b = vec2_sub(ends.b, apex);
    double whole = vec2_dot(to_a, to_a) * vec2_dot(to_b, to_b), dot = vec2_dot(to_a, to_b);
    return dot * fabs(dot) < square(CAP_COSINE) * whole &&
           square(vec2_cross(to_a, to_b) * self->diameter) <=
               whole * vec2_distance_squared(ends.a, ends.b);
}

// For an edge that is tight or closed, or has an end beyond an end of the strip.
static bool is_passable(gleaner *self, uint32_t twin, bool is_tight, uint32_t sides)
{
    segment ends = edge_segment(self->net, twin);
    if (sides & STRIP_ENDS &&
        !meets_strip(self->area.half_size, in_strip_frame(&self->area, ends.a),
                     in_strip_frame(&self->area, ends.b)))
        return false;
    if (!is_tight)
        return true;
    if (mesh_width(self->planner->mesh, twin) < self->planner->width)
        return cap_holds_apex(self, twin);
    self->narrowest = lesser(self->narrowest, vec2_distance(ends.a, ends.b));
    return true;
}

// An edge that is wider than `roomy` is not tight.
static inline bool leads_on(gleaner *self, const triangle *face, uint32_t side, doorway *out,
                            float roomy)
{
    out->edge = face->twin[side];
    if ((out->edge == NONE) | ((out->from & out->to) != 0))
        return false;
    bool is_tight = face->width[side] <= roomy;
    uint32_t sides = out->from | out->to;
    return (!(is_tight | ((sides & STRIP_ENDS) != 0)) ||
            is_passable(self, out->edge, is_tight, sides)) &&
           marks_add(&self->planner->flooded, edge_face(out->edge));
}

static void enter_first_face(gleaner *self, uint32_t face, float roomy)
{
    planner *planner = self->planner;
    const triangle *first = &self->net->triangles.items[face];
    uint32_t sides[3];
    marks_add(&planner->flooded, face);
    for (uint32_t i = 0; i < 3; i++) {
        sides[i] = sides_of_strip(&self->area, face_corner(self->net, face, i));
        if (sides[i] == 0 && planner->mesh->corners.items[first->vertex[i]])
            add_peg(self, face, face_corner(self->net, face, i));
    }
    for (uint32_t i = 0; i < 3; i++) {
        doorway out = {NONE, sides[side_next(i)], sides[i]};
        if (leads_on(self, first, i, &out, roomy))
            planner_push(planner, &planner->doorways, out);
    }
}

// Goes from triangle to triangle, and leaves the second way on from each for later.
static void follow_doorway(gleaner *self, doorway in, float roomy)
{
    planner *planner = self->planner;
    const triangle *faces = self->net->triangles.items;
    const vec2 *points = self->net->points.items;
    const bool *corners = planner->mesh->corners.items;
    const strip area = self->area;
    for (bool goes_on = true; goes_on; planner->work += WORK_OF_FACE) {
        const triangle *face = &faces[edge_face(in.edge)];
        uint32_t right = side_next(edge_side(in.edge)), left = side_next(right);
        uint32_t vertex = face->vertex[left], sides = sides_of_strip(&area, points[vertex]);
        if ((sides == 0) & corners[vertex])
            add_peg(self, edge_face(in.edge), points[vertex]);
        doorway one = {NONE, sides, in.to}, other = {NONE, in.from, sides};
        bool by_one = leads_on(self, face, right, &one, roomy);
        bool by_other = leads_on(self, face, left, &other, roomy);
        if (by_one & by_other)
            planner_push(planner, &planner->doorways, other);
        in = by_one ? one : other;
        goes_on = by_one | by_other;
    }
}

static double slack_of_leg(const planner *planner, uint32_t index)
{
    const bend *from = &planner->bends.items[index];
    const tolerance *limits = &planner->mesh->tolerance;
    return greater(slack_at(limits, from->point), slack_at(limits, from[1].point));
}

static float roomy_width(const planner *planner, double slack)
{
    return (float)(2 * (planner->radius + arc_bulge(planner) + slack));
}

void wn_gather_leg(planner *planner, uint32_t index)
{
    const mesh *mesh = planner->mesh;
    const bend *from = &planner->bends.items[index];
    double slack = slack_of_leg(planner, index);
    float roomy = roomy_width(planner, slack);
    gleaner self = {
        planner, &mesh->net,
        index,   strip_around((segment){from->point, from[1].point}, 2 * planner->radius),
        ENDLESS, 2 * greater(planner->radius / CAP_PLAY - slack, 0)};
    uint32_t first_peg = planner->pegs.count;
    planner->doorways.count = 0;
    if (planner_got(planner,
                    marks_reset(planner->memory, &planner->flooded, mesh->net.triangles.count)))
        enter_first_face(&self, from->face, roomy);
    while (planner->doorways.count > 0)
        follow_doorway(&self, array_pop(&planner->doorways), roomy);
    planner->legs.items[index] = (leg){first_peg, planner->pegs.count, self.narrowest, true};
}

void wn_gather_pegs(planner *planner)
{
    uint32_t count = planner->bends.count;
    if (!planner_got(planner, array_resize(planner->memory, &planner->pegs, count) &&
                                  array_resize(planner->memory, &planner->legs, count)))
        return;
    for (uint32_t i = 0; i < count; i++) {
        const bend *at = &planner->bends.items[i];
        bool is_goal = i + 1 == count;
        planner->pegs.items[i] =
            (peg){at->point, is_goal ? 0 : at->side, at->face, i - (i > 0), i, false};
        planner->legs.items[i] = (leg){0, 0, ENDLESS, is_goal};
        if (!is_goal && at[1].berth <= roomy_width(planner, slack_of_leg(planner, i)))
            wn_gather_leg(planner, i);
    }
}
