// Who gives way to whom. An agent queues behind one that is going away from it, and makes way for
// one of higher rank. It lends its rank to those in its own way, so that they can make others move
// in turn, as in Okumura et al., "Priority Inheritance with Backtracking for Iterative Multi-agent
// Path Finding", 2019. A rank falls with each loan, so pressure cannot go round in a circle.
#include "agent/crowd.h"
#include "agent/movers.h"

// In summed radii, the gap that is kept: by one that gives way, further by one in a queue, and
// further still in a queue that faces a crowd, which must leave room for sorting out.
#define CUSHION 0.05
#define QUEUE_GAP 0.05
#define OPPOSED_GAP 0.2

// Seconds in which any larger gap is closed.
#define CLOSING_SECONDS 0.15

// A neighbour is going away if this share of its speed is.
#define LEAVING 0.1

// One that is pressed backs off this much faster than the other comes on, so that pressure lasts
// through a packed crowd. It goes this much of that to the side, and keeps this much of its wish.
#define RETREAT 1.2
#define SIDESTEP 0.7
#define PERSISTENCE 0.5

// Seconds: a rank is lent to those that its holder would reach in this time.
#define LOAN_SECONDS 0.25

// Seconds over which a swerve builds up, and before the end of a walk in which it dies away.
#define SWERVE_SECONDS 0.15
#define HOMING_SECONDS 0.25

// A swerve below this share of the speed is dropped, so that an agent gets back on its line.
#define LEAST_SWERVE 0.01

// Overlaps of less than this share of the summed radii are let be.
#define HARMLESS_OVERLAP 0.002

#define ROUNDS 4

typedef enum precedence {
    MINE,
    QUEUE,
    THEIRS
} precedence;

// Whether an agent stands where another is going, and has as good a claim to be there.
static bool holds_target(const presence *holder, const presence *comer)
{
    vec2 target = vec2_add(comer->point, vec2_of(comer->to_target));
    return (holder->flags & IS_ANCHORED) && (comer->flags & IS_TRAVELLING) &&
           vec2_distance_squared(target, holder->point) < square(summed_radii(holder, comer));
}

// A heap gives only as much as it must to those who join it, and so stays tight.
static bool is_heaped_with(const presence *self, const presence *other)
{
    return (self->flags & IS_ANCHORED) && have_one_target(self, other);
}

static precedence precedence_of(const meeting *met, const touch *near)
{
    const presence *self = met->self, *other = presence_at(met, near->slot);
    if (stands_firm_against(other, self))
        return THEIRS;
    if (holds_target(other, self))
        return QUEUE;
    if (other->rank > self->rank)
        return holds_target(self, other) ? QUEUE : THEIRS;
    bool leaves = vec2_dot(vec2_of(other->wish), near->normal) > LEAVING * other->speed;
    return leaves && ranks_are_peers(self->rank, other->rank) ? QUEUE : MINE;
}

// An agent must hit its target and the near end of a link, which are `left` away.
static vec2 smooth_swerve(const meeting *met, agent *agent, vec2 swerve, double left)
{
    swerve = vec2_mix(vec2_of(agent->manners.swerve), swerve, met->dt / (met->dt + SWERVE_SECONDS));
    double most = lesser(square(WIDEST_SWERVE) * vec2_dot(met->wish, met->wish),
                         square(left * (1 / HOMING_SECONDS)));
    double squared = vec2_dot(swerve, swerve);
    if (squared > most)
        swerve = vec2_scale(swerve, sqrt(most / squared));
    if (lesser(squared, most) <= square(LEAST_SWERVE * agent->def.speed))
        swerve = (vec2){0, 0};
    agent->manners.swerve = pair_of(swerve);
    return swerve;
}

static bool is_threat(const meeting *met, const touch *near, vec2 velocity)
{
    const presence *other = presence_at(met, near->slot);
    double radii = summed_radii(met->self, other);
    vec2 closing = vec2_sub(velocity, vec2_of(other->intent));
    double across = vec2_cross(closing, near->normal) * (radii + near->gap);
    double aimed = vec2_dot(closing, closing) * square(radii * (1 + 2 * CUSHION)) - square(across);
    return greater(2 * CUSHION * radii - near->gap,
                   lesser(vec2_dot(closing, near->normal), aimed)) > 0;
}

// One that has inertia needs longer to stop.
static limit limit_behind(const meeting *met, const agent *agent, const touch *near,
                          precedence order)
{
    const presence *other = presence_at(met, near->slot);
    double radii = summed_radii(met->self, other), gap = near->gap - CUSHION * radii;
    double seconds = greater(CLOSING_SECONDS, met->dt);
    double leaving = vec2_dot(vec2_of(other->intent), near->normal);
    if (leaving < 0 && order == THEIRS && is_heaped_with(met->self, other))
        return (limit){near->normal, leaving + near->gap / seconds};
    if (leaving < 0 && order == THEIRS)
        return (limit){near->normal, RETREAT * leaving + gap / seconds};
    if (other->flags & IS_TRAVELLING)
        gap -= (QUEUE_GAP + OPPOSED_GAP * met->self->opposed) * radii;
    double closing =
        lesser(greater(gap, 0) / seconds, sqrt(agent->def.acceleration * greater(gap, 0)));
    leaving = lesser(leaving, vec2_dot(vec2_of(other->velocity), near->normal));
    return (limit){near->normal, greater(leaving, 0) + closing};
}

// Out of the line of one that presses, on the side where the agent already is.
static vec2 sidestep(const presence *other, limit kept)
{
    vec2 aside = vec2_left(vec2_unit(vec2_of(other->intent)));
    return vec2_scale(aside, (vec2_dot(aside, kept.normal) < 0 ? -SIDESTEP : SIDESTEP) * kept.most);
}

// The limits may leave no room. Then the later ones count for more.
static vec2 keep_to(const limit *limits, uint32_t count, vec2 velocity)
{
    for (uint32_t round = 0; round < (count > 1 ? ROUNDS : 1); round++) {
        for (uint32_t i = 0; i < count; i++) {
            double excess = vec2_dot(velocity, limits[i].normal) - limits[i].most;
            velocity = vec2_along(velocity, limits[i].normal, -greater(excess, 0));
        }
    }
    return velocity;
}

// One that is pressed against a wall backs off along it.
static vec2 retreat(const meeting *met, agent *agent, const store *store, limit *limits,
                    uint32_t count, vec2 wanted)
{
    for (uint32_t walls = 0;; walls++) {
        vec2 velocity = keep_to(limits, count, wanted);
        vec2 shift = vec2_scale(vec2_limit(velocity, met->self->speed), met->dt);
        hit wall;
        if (walls == MOST_WALLS || wn_body_is_free_to(agent, store, shift) ||
            !wn_body_cast(agent, store, agent->position.plan, shift, &wall))
            return velocity;
        limits[count++] = (limit){vec2_scale(wall.normal.plan, -1), 0};
    }
}

// Takes on the rank of a neighbour that has this agent in its way.
static void borrow_rank(const meeting *met, const touch *near, uint64_t *rank)
{
    const presence *other = presence_at(met, near->slot);
    double pressure = -lesser(vec2_dot(vec2_of(other->intent), near->normal),
                              vec2_dot(vec2_of(other->wish), near->normal));
    bool lends = !holds_target(met->self, other) && pressure * LOAN_SECONDS > greater(near->gap, 0);
    uint64_t lent = rank_as_lent(other->rank) * lends;
    *rank = lent > *rank ? lent : *rank;
}

static vec2 mind_touches(meeting *met, agent *agent, const store *store, vec2 velocity)
{
    limit limits[MOST_TOUCHES + MOST_WALLS];
    uint32_t count = 0;
    vec2 aside = {0, 0};
    double hardest = 0;
    for (uint32_t i = met->touch_count; i-- > 0;) {
        const touch *near = &met->touches[i];
        borrow_rank(met, near, &agent->manners.rank);
        precedence order = is_threat(met, near, velocity) ? precedence_of(met, near) : MINE;
        if (order == MINE)
            continue;
        limit kept = limits[count++] = limit_behind(met, agent, near, order);
        if (kept.most < hardest && kept.most < vec2_dot(velocity, kept.normal)) {
            hardest = kept.most;
            const presence *other = presence_at(met, near->slot);
            aside = is_heaped_with(met->self, other) ? (vec2){0, 0} : sidestep(other, kept);
        }
    }
    met->pressed = hardest < 0;
    if (!met->pressed)
        return keep_to(limits, count, velocity);
    return retreat(met, agent, store, limits, count, vec2_along(aside, velocity, PERSISTENCE));
}

// The velocity that takes the agent out of those that it overlaps.
static vec2 way_apart(meeting *met)
{
    vec2 away = {0, 0};
    double deepest = 0;
    for (uint32_t i = 0; i < met->touch_count && met->touches[i].gap < 0; i++) {
        const touch *near = &met->touches[i];
        if (-near->gap <= HARMLESS_OVERLAP * summed_radii(met->self, presence_at(met, near->slot)))
            continue;
        away = vec2_along(away, near->normal, near->gap);
        deepest = greater(deepest, -near->gap);
    }
    met->overlaps = deepest > 0;
    if (!met->overlaps)
        return away;
    return vec2_scale(vec2_unit(away), lesser(deepest / met->dt, 2.0 * met->self->speed));
}

static bool presses_a_sleeper(const meeting *met, vec2 intent)
{
    for (uint32_t i = 0; i < met->touch_count; i++) {
        const touch *near = &met->touches[i];
        const presence *other = presence_at(met, near->slot);
        if (other->flags & IS_BUSY || stands_firm_against(other, met->self))
            continue;
        double gap = near->gap - CUSHION * summed_radii(met->self, other);
        if (RETREAT * vec2_dot(intent, near->normal) * greater(CLOSING_SECONDS, met->dt) >
            greater(gap, 0))
            return true;
    }
    return false;
}

vec2 wn_give_way(meeting *met, agent *agent, const store *store, vec2 swerve)
{
    vec2 velocity = met->wish, apart = {0, 0};
    if (agent->state == WEND_MOVING || agent->manners.fruitless < PARTING_SECONDS)
        apart = way_apart(met);
    double left = agent->route.count > 0 && route_on_last_leg(agent)
                      ? vec2_distance(agent->position.plan, route_next(agent))
                      : ENDLESS;
    swerve = smooth_swerve(met, agent, swerve, left);
    vec2 swerving = vec2_add(velocity, swerve);
    double room = vec2_dot(velocity, velocity) / greater(vec2_dot(swerving, swerving), DBL_MIN);
    velocity = vec2_scale(swerving, sqrt(lesser(room, 1)));
    agent->manners.rank = own_rank(agent, met->slot, met->overlaps);
    if (met->touch_count > 0 && !(met->self->flags & IS_FIRM)) {
        vec2 minded = vec2_add(mind_touches(met, agent, store, velocity), apart);
        if (!vec2_equal(minded, velocity))
            velocity = vec2_limit(minded, met->self->speed);
    }
    // It presses no one who stands beyond where it will stop.
    vec2 intent =
        met->pressed || met->overlaps ? velocity : vec2_limit(velocity, left / HOMING_SECONDS);
    agent->manners.intent = pair_of(intent);
    met->stirs = presses_a_sleeper(met, intent);
    return velocity;
}
