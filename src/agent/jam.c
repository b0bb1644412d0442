// Judges progress among other agents: when to give up a turn, to look for another way, and to go
// back to one's place.
#include "agent/crowd.h"
#include "agent/trip.h"

// Headway is averaged over this many seconds, and below this share of full speed an agent is stuck.
#define HEADWAY_SECONDS 0.3
#define LEAST_HEADWAY 0.08

// An agent has got nearer when it has gained its radius, or this much if that is more.
#define LEAST_STRIDE_METRES 0.1

// Seconds for which a contact excuses slow progress.
#define CROWDED_SECONDS 0.5f

// Seconds that an agent is stuck before it gives up its turn, before it looks for a way round one
// that stands firm, and round those that rest but have not got out of the way.
#define CONCEDE_SECONDS 4
#define FIRM_SECONDS 0.75
#define RESTING_SECONDS 3.0

// Seconds without getting nearer, after which it looks for a way round anyone at all.
#define FRUITLESS_SECONDS 45.0

// It is blocked after looking this often, unless it has since got this many radii further.
#define MOST_DETOURS 4
#define PAST_RADII 4

// Seconds without getting nearer, after which `steer` and `detour` hand the trip to `path`.
#define FALL_BACK_SECONDS 3.0

// Seconds of calm before an agent that has made way goes back to its place, and how often it does
// so when only others like it disturb it.
#define CALM_SECONDS 0.3
#define MOST_RETURNS 12

// How often one that is squeezed out of a heap joins it again.
#define MOST_REJOININGS 2

// Those that an agent is up against, ahead of it.
typedef struct opposition {
    bool firm, resting, travelling;
} opposition;

static opposition opposition_of(const meeting *met)
{
    opposition found = {0};
    for (uint32_t i = 0; i < met->touch_count; i++) {
        const touch *near = &met->touches[i];
        const presence *other = presence_at(met, near->slot);
        if (!is_in_contact(met, near) || vec2_dot(near->normal, met->wish) <= 0)
            continue;
        bool travels = (other->flags & IS_TRAVELLING) && other->speed > 0;
        found.travelling |= travels;
        found.resting |= !travels;
        found.firm |= !travels && stands_firm_against(other, met->self);
    }
    return found;
}

static void note_headway(const meeting *met, agent *agent, double unit)
{
    double stride = greater(agent->def.radius, LEAST_STRIDE_METRES * unit);
    manners *own = &agent->manners;
    double share = vec2_dot(agent->velocity, met->wish) /
                   greater(vec2_length(met->wish) * agent->def.speed, DBL_MIN);
    own->headway += (float)((share - own->headway) * met->dt / (met->dt + HEADWAY_SECONDS));
    own->stuck = own->headway < LEAST_HEADWAY ? own->stuck + (float)met->dt : 0;
    double remaining = wn_agent_remaining(agent);
    own->fruitless += (float)met->dt;
    if (own->nearest == 0 || remaining < own->nearest - stride) {
        own->nearest = (float)remaining;
        own->fruitless = 0;
    }
    if (remaining < own->detour_mark - PAST_RADII * stride) {
        own->detour_mark = (float)greater(remaining, stride);
        own->detours = 0;
    }
}

static bool needs_another_way(const manners *own, opposition against)
{
    return own->fruitless > FRUITLESS_SECONDS || (against.firm && own->fruitless > FIRM_SECONDS) ||
           (against.resting && !against.travelling && own->stuck > RESTING_SECONDS);
}

// Whether a timer has just passed a multiple of `period`.
static bool ticks(double timer, double dt, double period)
{
    return timer > dt && floor(timer / period) > floor((timer - dt) / period);
}

static double distance_off(const agent *agent)
{
    return vec2_distance(agent->position.plan, agent->target.plan);
}

void wn_jam_judge(const meeting *met, agent *agent, double unit, raised_events *events)
{
    manners *own = &agent->manners;
    if (met->hindered && own->crowded <= 0) {
        own->headway = 0.5f;
        own->stuck = 0;
    }
    own->crowded = met->hindered ? CROWDED_SECONDS : (float)greater(own->crowded - met->dt, 0);
    if (own->crowded <= 0 || agent->def.speed == 0)
        return;
    reset_progress(agent);
    agent->second_try = false;
    note_headway(met, agent, unit);
    if (rank_is_a_travellers(own->rank))
        own->returns = 0;
    opposition against = {0};
    if (own->fruitless > FIRM_SECONDS || own->stuck > RESTING_SECONDS)
        against = opposition_of(met);
    if (wn_heap_takes(met, agent)) {
        wn_trip_finish(agent, WEND_ARRIVED, events);
        own->settled = agent->state == WEND_ARRIVED;
        own->nearest = own->settled ? (float)distance_off(agent) : 0;
    } else if (own->fruitless > FALL_BACK_SECONDS && wn_trip_fall_back(agent, events)) {
        own->fruitless = own->nearest = 0;
    } else if (needs_another_way(own, against)) {
        if (own->detour_mark == 0)
            own->detour_mark = (float)wn_agent_remaining(agent);
        own->stuck = own->fruitless = own->nearest = 0;
        own->against_firm = against.firm;
        own->wants_detour = ++own->detours <= MOST_DETOURS;
        if (!own->wants_detour) {
            own->barred = true;
            wn_trip_finish(agent, WEND_BLOCKED, events);
        }
    } else if (ticks(own->stuck, met->dt, CONCEDE_SECONDS) &&
               own->rank == own_rank(agent, met->slot, false)) {
        own->concessions++;
    }
}

static bool is_displaced(const agent *agent, const store *store)
{
    const manners *own = &agent->manners;
    if (own->settled)
        return own->rejoinings < MOST_REJOININGS &&
               distance_off(agent) > own->nearest + agent->def.radius;
    return own->returns < MOST_RETURNS && !is_at_target(agent, last_leeway(agent, store));
}

void wn_jam_rest(const meeting *met, agent *agent, const store *store)
{
    manners *own = &agent->manners;
    if (met->overlaps)
        own->fruitless += (float)met->dt;
    else if (!own->yielding && own->fruitless < PARTING_SECONDS)
        own->fruitless = 0;
    bool parts = met->overlaps && !(met->self->flags & IS_FIRM);
    if (met->pressed || parts) {
        own->yielding = true;
        own->calm = 0;
        if (rank_is_a_travellers(own->rank))
            own->returns = 0;
        return;
    }
    own->calm += (float)met->dt;
    bool displaced = own->yielding && agent->state == WEND_ARRIVED && is_displaced(agent, store);
    own->yielding = displaced && own->calm < CALM_SECONDS;
    if (!displaced || own->yielding)
        return;
    manners before = *own;
    wn_agent_restart(agent);
    own->returns = (uint8_t)(before.returns + 1);
    own->rejoinings = (uint8_t)(before.rejoinings + before.settled);
    own->returning = true;
}
