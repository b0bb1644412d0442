// The second stage of a step: moving the agents that are awake.
#include "world/world.h"

#define DETOURS_PER_STEP 2

// What a task leaves in `marks` for each agent.
typedef enum outcome {
    STAYS_AWAKE = 1,
    STIRS = 2,
    WANTS_DETOUR = 4,
    IS_BARRED = 8,
    SETS_OFF = 16,
    PER_EVENT = 32
} outcome;

typedef struct mover {
    wend_world *world;
    const crowd *crowd;
    double dt, driven_dt;
    uint32_t lead; // about three rows of cells, in agents
} mover;

// Each agent has its own part of the room that was reserved for events.
static agent_event *events_of(const wend_world *world, uint32_t index)
{
    return world->events.items + world->events.count +
           (size_t)index * world->stepper.planning.queues.most_events;
}

static uint32_t move_one(const mover *self, uint32_t slot, raised_events *events)
{
    agent *subject = &self->world->agents.items[slot];
    double dt = subject->def.driven ? self->driven_dt : self->dt;
    // A follower may be set off by the very agent that it would free.
    bool sets_off = subject->manners.rested && agent_shown_state(subject) == WEND_MOVING &&
                    (subject->order != ERRAND_PURSUIT || subject->def.pinned);
    bool stirs =
        dt > 0 && wn_agent_step(subject, slot, self->crowd, &self->world->store, dt, events);
    subject->manners.rested = agent_shown_state(subject) != WEND_MOVING;
    // A follower keeps an eye on its quarry.
    return (agent_is_busy(subject) || subject->order == ERRAND_PURSUIT ? STAYS_AWAKE : 0u) |
           (stirs && self->crowd ? STIRS : 0u) |
           (subject->manners.wants_detour ? WANTS_DETOUR : 0u) |
           (subject->manners.barred ? IS_BARRED : 0u) | (sets_off ? SETS_OFF : 0u);
}

// Going by the roll keeps neighbours and walls in the cache, but takes the agents themselves out of
// their order in memory. A presence is first needed a few rows of cells before its own turn.
static ALWAYS_INLINE void fetch_ahead(const mover *self, uint32_t place)
{
    const wend_world *world = self->world;
    const crowd *all = &world->crowding.crowd;
    const index_list *slots = &all->rolls[ROLL_AWAKE].slots;
    if (place + self->lead < slots->count)
        prefetch_all(&all->presences.items[slots->items[place + self->lead]], sizeof(presence));
    if (place + AGENTS_AHEAD >= slots->count)
        return;
    prefetch_all(&world->agents.items[slots->items[place + AGENTS_AHEAD]], sizeof(agent));
    prefetch_all(&all->presences.items[slots->items[place + AGENTS_AHEAD]], sizeof(presence));
    prefetch(&world->crowding.marks.items[world->crowding.order.items[place + AGENTS_AHEAD]]);
    if ((place + 1) % AGENTS_PER_TASK == 0) // The next may be another thread's.
        return;
    const agent *next = &world->agents.items[slots->items[place + 1]];
    if (next->route.count > 0)
        prefetch(next->route.items + next->next);
}

static void move_task(void *context, uint32_t task, uint32_t worker)
{
    (void)worker;
    const mover *self = context;
    crowding *all = &self->world->crowding;
    uint32_t end = (task + 1) * AGENTS_PER_TASK;
    end = end < all->listed.count ? end : all->listed.count;
    for (uint32_t place = task * AGENTS_PER_TASK; place < end; place++) {
        uint32_t index = all->order.items[place];
        if (index >= all->awake_count)
            continue;
        uint32_t slot = all->crowd.rolls[ROLL_AWAKE].slots.items[place];
        fetch_ahead(self, place);
        raised_events events;
        events.count = 0;
        uint32_t result = move_one(self, slot, &events);
        all->marks.items[index] = result + events.count * PER_EVENT;
        for (uint32_t i = 0; i < events.count; i++) {
            events.items[i].id = ids_at(&self->world->agent_ids, slot);
            events_of(self->world, index)[i] = events.items[i];
        }
    }
}

static void gather_events(wend_world *world)
{
    const crowding *all = &world->crowding;
    uint32_t count = world->events.count;
    for (uint32_t index = 0; index < all->awake_count; index++) {
        for (uint32_t i = 0; i < all->marks.items[index] / PER_EVENT; i++)
            world->events.items[count++] = events_of(world, index)[i];
    }
    world->events.count = count;
}

typedef struct stirrer {
    wend_world *world;
    const presence *source;
    double dt;
} stirrer;

static void stir(void *context, const uint32_t *slots, uint32_t count)
{
    const stirrer *self = context;
    wend_world *world = self->world;
    for (uint32_t i = 0; i < count; i++) {
        const presence *other = &world->crowding.crowd.presences.items[slots[i]];
        double gap =
            vec2_distance(other->point, self->source->point) - other->radius - self->source->radius;
        if (other == self->source || other->flags & IS_FIRM || !minds(other, self->source) ||
            gap >= touching_gap(self->source, other, self->dt))
            continue;
        world->stepper.awake.items[slots[i]] = true;
        world->agents.items[slots[i]].manners.stirred = true;
    }
}

static void stir_neighbours(wend_world *world, uint32_t slot, double dt)
{
    const crowd *all = &world->crowding.crowd;
    stirrer self = {world, &all->presences.items[slot], dt};
    double reach = touching_gap(self.source, &(presence){.speed = all->top_speed}, dt);
    wn_rolls_visit(all->rolls, ROLLS, self.source->point, self.source->radius + reach, stir, &self);
}

static void take_outcomes(wend_world *world, double dt)
{
    crowding *all = &world->crowding;
    box vacated = box_empty();
    for (uint32_t i = 0; i < all->awake_count; i++) {
        uint32_t slot = all->listed.items[i], result = all->marks.items[i];
        all->barred |= (result & IS_BARRED) != 0;
        if (result & SETS_OFF && all->barred)
            vacated = box_join(vacated, wn_agent_sway(world, &world->agents.items[slot]));
        if (!(result & STAYS_AWAKE)) {
            world->stepper.awake.items[slot] = false;
            wn_crowding_doze(all, slot);
        }
    }
    for (uint32_t i = 0; i < all->awake_count; i++) {
        if (all->marks.items[i] & STIRS)
            stir_neighbours(world, all->listed.items[i], dt);
    }
    wn_world_unbar(world, vacated);
}

void wn_world_move(wend_world *world, double dt, double driven_dt)
{
    crowding *all = &world->crowding;
    wn_crowding_enrol(world);
    mover self = {world, ids_count(&world->agent_ids) > 1 ? &all->crowd : NULL, dt, driven_dt,
                  (uint32_t)(4 * sqrt(all->listed.count))};
    uint32_t task_count = (all->listed.count + AGENTS_PER_TASK - 1) / AGENTS_PER_TASK;
    wn_tasks_run(&world->stepper.tasks, task_count, move_task, &self);
    gather_events(world);
    take_outcomes(world, dt);
    for (uint32_t i = 0, left = DETOURS_PER_STEP; left > 0 && i < all->awake_count; i++) {
        if (all->marks.items[i] & WANTS_DETOUR) {
            wn_world_plan_detour(world, all->listed.items[i]);
            left--;
        }
    }
    wn_flag_set(&all->ready, false);
}
