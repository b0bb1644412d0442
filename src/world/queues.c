// Decides which queue each agent waits in, and looks after those whose turn does not come.
#include "agent/trip.h"
#include "world/world.h"

static bool must_get_clear(const agent *subject, const store *store)
{
    return subject->doubts & DOUBT_FIT && !subject->on_link &&
           (subject->pushed || subject->trapped ||
            !wn_body_fits(subject, store, subject->position));
}

static lane_kind lane_by_state(const agent *subject, const store *store)
{
    if (subject->left_link || must_get_clear(subject, store))
        return LANE_URGENT;
    if (subject->on_link)
        return LANE_CHORES;
    bool walks = subject->state == WEND_MOVING && !subject->pushed;
    if (walks && subject->needs_plan)
        return LANE_FRESH;
    if (walks && route_is_at_link(subject, store->tolerance.unit))
        return LANE_URGENT;
    return subject->doubts & ~DOUBT_FIT ? LANE_DOUBTS : LANE_CHORES;
}

static void watch_quarry(const wend_world *world, agent *subject, surroundings around,
                         raised_events *events)
{
    vec3 place;
    around.quarry = wn_world_find_quarry(world, subject, &place);
    events->count = 0;
    wn_pursuit_watch(subject, &around, events);
}

// A follower learns that it needs a search by looking at its quarry, so a copy of it looks first.
// The copy shares the route, of which that can only move the end.
static lane_kind lane_of_follower(const wend_world *world, const agent *subject,
                                  const surroundings *around)
{
    agent trial = *subject;
    extras more = *subject->extras;
    trial.extras = &more;
    vec2 end = subject->route.count > 0 ? array_last(&subject->route) : (vec2){0, 0};
    raised_events events;
    watch_quarry(world, &trial, *around, &events);
    lane_kind kind = lane_by_state(&trial, around->store);
    if (subject->route.count > 0)
        array_last(&subject->route) = end;
    return kind;
}

static lane_kind lane_of(const wend_world *world, uint32_t slot, const surroundings *around)
{
    const agent *subject = &world->agents.items[slot];
    lane_kind kind = lane_by_state(subject, around->store);
    if (kind == LANE_CHORES && subject->order == ERRAND_PURSUIT)
        kind = lane_of_follower(world, subject, around);
    bool waited = world->stepper.planning.queues.waited.items[slot];
    return kind == LANE_FRESH && waited ? LANE_WAITING : kind;
}

bool wn_queues_fill(wend_world *world)
{
    queues *self = &world->stepper.planning.queues;
    for (lane *each = self->lanes; each < self->lanes + LANES; each++)
        each->slots.count = each->first = each->served = 0;
    surroundings around;
    if (!array_pad(&world->memory, &self->waited, world->agents.count) ||
        !wn_world_surroundings(world, NONE, &around))
        return false;
    const crowding *published = &world->crowding;
    self->most_events = 1;
    for (uint32_t i = 0; i < published->awake_count; i++) {
        if (published->marks.items[i] & PATROLS)
            self->most_events = MOST_SETTLE_EVENTS;
        if (!(published->marks.items[i] & MUST_PLAN))
            continue;
        uint32_t slot = published->listed.items[i];
        lane *chosen = &self->lanes[lane_of(world, slot, &around)];
        if (!array_push(&world->memory, &chosen->slots, slot))
            return false;
        chosen->first += slot < chosen->resume;
    }
    return true;
}

static void do_chores(wend_world *world, uint32_t slot, const surroundings *around)
{
    agent *subject = &world->agents.items[slot];
    if (subject->order == ERRAND_PURSUIT) {
        raised_events events;
        watch_quarry(world, subject, *around, &events);
        wn_world_record_events(world, slot, &events);
    }
    // If it did not fit, it would have been urgent.
    if (!subject->on_link)
        subject->doubts &= (uint8_t)~DOUBT_FIT;
    // Waiting for a new route is not being stuck.
    if (subject->needs_plan || subject->doubts & DOUBT_CUT)
        subject->stalled_for = 0;
}

void wn_queues_close(wend_world *world)
{
    queues *self = &world->stepper.planning.queues;
    surroundings around;
    // The store is ready, so this cannot fail.
    if (!wn_world_surroundings(world, NONE, &around))
        return;
    if (self->backlog > 0)
        memset(self->waited.items, false, self->waited.count);
    self->backlog = 0;
    for (lane_kind kind = 0; kind < LANES; kind++) {
        lane *each = &self->lanes[kind];
        if (each->served > 0)
            each->resume = lane_left(each) > 0 ? lane_slot(each, each->served - 1) + 1 : 0;
        self->backlog += kind == LANE_CHORES ? 0 : lane_left(each);
        for (uint32_t turn = each->served; turn < each->slots.count; turn++) {
            uint32_t slot = lane_slot(each, turn);
            self->waited.items[slot] = kind == LANE_FRESH || kind == LANE_WAITING;
            do_chores(world, slot, &around);
        }
    }
}
