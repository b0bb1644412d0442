// Keeps bodies out of each other, whatever they intend. Each two neighbours share out the gap
// between them, and neither goes further toward the other than its share. So no second pass is
// needed, and standing still is always allowed (after Zhou et al., "Fast, On-line Collision
// Avoidance for Dynamic Vehicles Using Buffered Voronoi Cells", 2017).
#include "agent/crowd.h"

// Each gets at least this share of a gap, however little it meant to move that way.
#define LEAST_SHARE 0.1

// Agents that overlap by more than this share of their summed radii may go through each other.
#define DEEP_OVERLAP 0.1

// Both agents compute the same two claims.
static double share_of_gap(const presence *self, const presence *other, vec2 normal)
{
    if (stands_firm_against(other, self))
        return other->flags & IS_TRAVELLING ? LEAST_SHARE : 1;
    double own = greater(vec2_dot(vec2_of(self->intent), normal), 0);
    double theirs = greater(-vec2_dot(vec2_of(other->intent), normal), 0);
    return LEAST_SHARE + (1 - 2 * LEAST_SHARE) * (own + FLT_MIN) / (own + theirs + 2.0 * FLT_MIN);
}

static limit limit_of(const presence *self, const presence *other, vec2 normal, double gap)
{
    if (-gap > DEEP_OVERLAP * (self->radius + other->radius))
        return (limit){normal, ENDLESS};
    return (limit){normal, greater(gap, 0) * share_of_gap(self, other, normal)};
}

// The point on the edge of the last limit that is nearest to `wanted`, and within the others.
static vec2 nearest_on_edge(const limit *limits, uint32_t last, vec2 wanted)
{
    vec2 foot = vec2_scale(limits[last].normal, limits[last].most);
    vec2 along = vec2_left(limits[last].normal);
    double low = -ENDLESS, high = ENDLESS;
    for (uint32_t i = 0; i < last; i++) {
        double slope = vec2_dot(limits[i].normal, along);
        double room = limits[i].most - vec2_dot(limits[i].normal, foot);
        if (slope > 1e-9)
            high = lesser(high, room / slope);
        else if (slope < -1e-9)
            low = greater(low, room / slope);
    }
    return vec2_along(foot, along, clamp(vec2_dot(wanted, along), low, high));
}

// Shortens a shift until it keeps to a limit.
static vec2 shorten(vec2 shift, limit kept)
{
    double toward = vec2_dot(shift, kept.normal);
    return toward > kept.most + ROUNDING ? vec2_scale(shift, kept.most / toward) : shift;
}

// Adds the limits one by one (Seidel, "Small-Dimensional Linear Programming and Convex Hulls Made
// Easy", 1991). Shortening at the end makes up for rounding.
static vec2 nearest_within(const limit *limits, uint32_t count, vec2 wanted)
{
    vec2 shift = wanted;
    bool moved = false;
    for (uint32_t i = 0; i < count; i++) {
        if (vec2_dot(shift, limits[i].normal) > limits[i].most) {
            shift = nearest_on_edge(limits, i, wanted);
            moved = true;
        }
    }
    if (moved)
        shift = vec2_limit(shift, vec2_length(wanted));
    for (uint32_t i = 0; moved && i < count; i++)
        shift = shorten(shift, limits[i]);
    return shift;
}

typedef struct shortener {
    const meeting *met;
    vec2 shift;
    double share;
} shortener;

static void shorten_for(void *context, const uint32_t *slots, uint32_t count)
{
    shortener *self = context;
    const presence *own = self->met->self;
    for (uint32_t i = 0; i < count; i++) {
        const presence *other = presence_at(self->met, slots[i]);
        vec2 offset = vec2_sub(other->point, own->point);
        double gap = vec2_length(offset) - own->radius - other->radius;
        if (slots[i] == self->met->slot || !minds(own, other) ||
            gap >= touching_gap(own, other, self->met->dt))
            continue;
        limit kept = limit_of(own, other, vec2_unit(offset), gap);
        double toward = vec2_dot(self->shift, kept.normal);
        if (toward > kept.most + ROUNDING)
            self->share = lesser(self->share, kept.most / toward);
    }
}

// For the neighbours that found no room among the touches.
static vec2 shorten_for_all(const meeting *met, vec2 shift)
{
    shortener self = {met, shift, 1};
    wn_rolls_visit(met->crowd->rolls, ROLLS, met->self->point,
                   met->self->radius + vec2_length(shift) / LEAST_SHARE, shorten_for, &self);
    return vec2_scale(shift, self.share);
}

vec2 wn_squeeze(const meeting *met, agent *agent, const store *store, vec2 wanted)
{
    limit limits[MOST_TOUCHES + MOST_WALLS];
    uint32_t count = 0;
    double squared = vec2_dot(wanted, wanted);
    for (uint32_t i = 0; i < met->touch_count; i++) {
        const touch *near = &met->touches[i];
        limits[count] = limit_of(met->self, presence_at(met, near->slot), near->normal, near->gap);
        count += square(limits[count].most) < squared;
    }
    for (uint32_t walls = 0;; walls++) {
        vec2 shift = nearest_within(limits, count, wanted);
        if (met->overflowed)
            shift = shorten_for_all(met, shift);
        hit wall;
        if (wn_body_is_free_to(agent, store, shift) ||
            !wn_body_cast(agent, store, agent->position.plan, shift, &wall))
            return shift;
        if (walls == MOST_WALLS)
            return vec2_scale(shift, wall.share);
        vec2 normal = vec2_scale(wall.normal.plan, -1);
        limits[count++] =
            (limit){normal, greater(wall.share * vec2_dot(shift, normal) - ROUNDING, 0)};
    }
}
