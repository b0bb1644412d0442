// The disc's path stays within its radius of the point's, so only corners within two radii of that
// can touch it, each on the side where it lies. Among those, the band takes in the corner that cuts
// deepest into a stretch, and lets go of any that it bends away from, until neither happens.
#include "path/band.h"

#include "geometry/predicates.h"
#include "path/locate.h"

// In radii: a corner can lie this far on the wrong side of a stretch that has yet to take it in.
#define WRONG_SIDE 1.05

#define STEPS_PER_PEG 32

// The straight part of the band between two pegs.
typedef struct tangent {
    vec2 start, heading;
    double length;
} tangent;

static tangent tangent_between(const peg *from, const peg *to, double radius)
{
    vec2 span = vec2_sub(to->point, from->point);
    double across = (to->side - from->side) * radius;
    double length = sqrt(greater(vec2_dot(span, span) - square(across), 0));
    vec2 heading = vec2_unit(vec2_rotate(span, (vec2){length, -across}));
    return (tangent){vec2_along(from->point, vec2_right(heading), from->side * radius), heading,
                     length};
}

// Few pegs are ever touched, so only those are asked. One on another floor loses its side.
static bool is_on_leg_floor(const planner *planner, peg *own)
{
    const bend *from = &planner->bends.items[own->leg_in];
    if (own->is_doubted &&
        wn_is_on_other_floor(
            planner->mesh,
            (mesh_line){{from->point, from[1].point}, from->face, from[1].side, from->side},
            own->face, own->point))
        own->side = 0;
    own->is_doubted = false;
    return own->side != 0;
}

// The peg whose disc cuts deepest into a stretch, or NONE.
static uint32_t deepest_peg(const planner *planner, const peg *from, const peg *to, tangent line,
                            double radius, bool *pinched)
{
    uint32_t first_leg = from->leg_out < to->leg_in ? from->leg_out : to->leg_in;
    uint32_t last_leg = from->leg_out < to->leg_in ? to->leg_in : from->leg_out;
    uint32_t last = planner->legs.items[last_leg + 1].first_peg, deepest = NONE;
    double clear = radius - ROUNDING, least = clear;
    *pinched = false;
    for (uint32_t i = planner->legs.items[first_leg].first_peg; i <= last; i++) {
        peg *other = &planner->pegs.items[i];
        vec2 offset = vec2_sub(other->point, line.start);
        double gap = other->side * vec2_cross(line.heading, offset);
        if (gap >= clear || gap < -WRONG_SIDE * radius || other->side == 0)
            continue;
        double ahead = vec2_dot(line.heading, offset);
        double beyond = ahead - clamp(ahead, 0, line.length);
        if (beyond != 0) {
            *pinched |= square(beyond) + square(gap) < square(clear - 2 * ROUNDING) &&
                        is_on_leg_floor(planner, other);
        } else if (gap < least && is_on_leg_floor(planner, other)) {
            least = gap;
            deepest = i;
        }
    }
    return deepest;
}

// The band turns at least as far as the line through the pegs' centres, so where that turns toward
// the peg, headings that seem to turn away have really passed a half turn.
static bool bends_away(const peg *before, const peg *at, const peg *after, vec2 in, vec2 out)
{
    return at->side * vec2_cross(in, out) < 0 &&
           at->side * side_of(before->point, at->point, after->point) < 0;
}

// Round the foot of a ramp the route turns back under itself, by a half turn or a little more.
static bool is_hairpin(const planner *planner, const peg *before, const peg *at, const peg *after)
{
    if (!planner->mesh->surface || at->leg_in == at->leg_out)
        return false;
    const bend *own = &planner->bends.items[at->leg_out];
    return vec2_dot(vec2_sub(at->point, before->point), vec2_sub(after->point, at->point)) < 0 &&
           vec2_dot(vec2_sub(own->point, own[-1].point), vec2_sub(own[1].point, own->point)) < 0;
}

// `band` holds the pegs that are settled so far, and `waiting` those ahead, the next one last.
static void tighten_next(planner *planner, double radius)
{
    const peg *pegs = planner->pegs.items;
    const contact *last = &array_last(&planner->band);
    const peg *from = &pegs[last->peg], *to = &pegs[array_last(&planner->waiting)];
    tangent line = tangent_between(from, to, radius);
    bool pinched;
    uint32_t deepest = deepest_peg(planner, from, to, line, radius, &pinched);
    if (deepest != NONE) {
        planner_push(planner, &planner->waiting, deepest);
    } else if (from->side != 0 &&
               bends_away(&pegs[last[-1].peg], from, to, last->heading, line.heading) &&
               !is_hairpin(planner, &pegs[last[-1].peg], from, to)) {
        planner->band.count--;
    } else if (from->side != 0 && vec2_equal(from->point, to->point)) {
        planner->waiting.count--;
    } else {
        contact next = {array_pop(&planner->waiting), line.heading, pinched};
        planner_push(planner, &planner->band, next);
    }
}

bool wn_pull_band(planner *planner, double clearance, double *radius)
{
    wn_gather_pegs(planner);
    planner->band.count = planner->waiting.count = 0;
    for (uint32_t i = planner->legs.count; i-- > 0;) {
        clearance = lesser(clearance, planner->legs.items[i].narrowest / 2);
        if (i > 0)
            planner_push(planner, &planner->waiting, planner->legs.items[i].first_peg);
    }
    planner_push(planner, &planner->band, (contact){0});
    *radius = clearance - 4 * ROUNDING;

    for (uint64_t steps = (uint64_t)planner->pegs.count * STEPS_PER_PEG;
         steps > 0 && planner->waiting.count > 0 && !planner->out_of_memory; steps--)
        tighten_next(planner, *radius);

    bool clear = planner->waiting.count == 0 && !planner->out_of_memory;
    for (uint32_t i = 0; i < planner->band.count; i++)
        clear &= !planner->band.items[i].pinched;
    return clear;
}
