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

typedef struct intrusion {
    tangent line;
    double radius;
    double gap;       // of the deepest peg so far
    uint32_t deepest; // the peg whose disc cuts deepest into the stretch, or NONE
    bool pinched;
} intrusion;

static inline void try_peg(const planner *planner, intrusion *worst, uint32_t index)
{
    peg *other = &planner->pegs.items[index];
    vec2 offset = vec2_sub(other->point, worst->line.start);
    double gap = other->side * vec2_cross(worst->line.heading, offset);
    double clear = worst->radius - ROUNDING;
    if (gap >= clear || gap < -WRONG_SIDE * worst->radius || other->side == 0)
        return;
    double ahead = vec2_dot(worst->line.heading, offset);
    double beyond = ahead - clamp(ahead, 0, worst->line.length);
    if (beyond != 0) {
        worst->pinched |= square(beyond) + square(gap) < square(clear - 2 * ROUNDING) &&
                          is_on_leg_floor(planner, other);
    } else if (gap < worst->gap && is_on_leg_floor(planner, other)) {
        worst->gap = gap;
        worst->deepest = index;
    }
}

static intrusion find_intrusion(planner *planner, uint32_t from, uint32_t to, double radius)
{
    const peg *pegs = planner->pegs.items;
    intrusion worst = {tangent_between(&pegs[from], &pegs[to], radius), radius, radius - ROUNDING,
                       NONE, false};
    if (to == from + 1 && to < planner->legs.count && !planner->legs.items[from].is_gathered)
        return worst;
    uint32_t out = pegs[from].leg_out, in = pegs[to].leg_in;
    uint32_t first = out < in ? out : in, last = out < in ? in : out;
    for (uint32_t index = first; index <= last; index++) {
        const leg *stretch = &planner->legs.items[index];
        if (!stretch->is_gathered)
            wn_gather_leg(planner, index);
        try_peg(planner, &worst, index);
        for (uint32_t i = stretch->first_peg; i < stretch->end_peg; i++)
            try_peg(planner, &worst, i);
    }
    try_peg(planner, &worst, last + 1);
    return worst;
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
    const contact *last = &array_last(&planner->band);
    intrusion worst = find_intrusion(planner, last->peg, array_last(&planner->waiting), radius);
    const peg *pegs = planner->pegs.items;
    const peg *from = &pegs[last->peg], *to = &pegs[array_last(&planner->waiting)];
    if (worst.deepest != NONE) {
        planner_push(planner, &planner->waiting, worst.deepest);
    } else if (from->side != 0 &&
               bends_away(&pegs[last[-1].peg], from, to, last->heading, worst.line.heading) &&
               !is_hairpin(planner, &pegs[last[-1].peg], from, to)) {
        planner->band.count--;
    } else if (from->side != 0 && vec2_equal(from->point, to->point)) {
        planner->waiting.count--;
    } else {
        contact next = {array_pop(&planner->waiting), worst.line.heading, worst.pinched};
        planner_push(planner, &planner->band, next);
    }
}

static double radius_that_fits(const planner *planner, double clearance)
{
    for (uint32_t i = 0; i < planner->legs.count; i++)
        clearance = lesser(clearance, planner->legs.items[i].narrowest / 2);
    return clearance - 4 * ROUNDING;
}

static void tighten(planner *planner, double radius)
{
    planner->band.count = planner->waiting.count = 0;
    for (uint32_t i = planner->legs.count; i-- > 1;)
        planner_push(planner, &planner->waiting, i);
    planner_push(planner, &planner->band, (contact){0});
    for (uint64_t step = 0; step < (uint64_t)planner->pegs.count * STEPS_PER_PEG &&
                            planner->waiting.count > 0 && !planner->out_of_memory;
         step++)
        tighten_next(planner, radius);
}

bool wn_pull_band(planner *planner, double clearance, double *radius)
{
    wn_gather_pegs(planner);
    if (planner->out_of_memory)
        return false;
    // A leg that is gathered on the way may turn out to be the tightest.
    do {
        *radius = radius_that_fits(planner, clearance);
        tighten(planner, *radius);
    } while (radius_that_fits(planner, clearance) < *radius);

    bool clear = planner->waiting.count == 0 && !planner->out_of_memory;
    for (uint32_t i = 0; i < planner->band.count; i++)
        clear &= !planner->band.items[i].pinched;
    return clear;
}
