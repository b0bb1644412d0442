// The first stage of a step: planning for the agents that need it, as far as the budget goes.
//
// The budget is spent in batches, whose sizes follow from the work of those before and never from
// the number of threads.
#include "world/world.h"

#define AUTO_BUDGET 2000.0
#define AUTO_BUDGET_PER_AGENT 1.0

// Each agent that is served takes room in the undo log, so however cheap they are, a step serves
// only this many and one more for so much of the budget.
#define MOST_SERVED 400
#define BUDGET_PER_SERVED 16

// The largest batch, in the same way. It bounds how far dear searches that come right after cheap
// ones can overrun the budget.
#define LARGEST_BATCH 8
#define BUDGET_PER_BATCHED 512
#define BATCH_LIMIT 256

// Less work than this is done sooner than a thread wakes.
#define WORTH_SHARING 60

// What a lane has had in this step.
typedef struct tally {
    double spent;
    double each;   // in its last batch, for one agent
    uint32_t size; // of that batch
} tally;

typedef struct purse {
    double budget, spent;
    tally tallies[LANES];
} purse;

double wn_world_budget(const wend_world *world)
{
    return world->stepper.has_budget
               ? world->stepper.budget
               : AUTO_BUDGET + AUTO_BUDGET_PER_AGENT * ids_count(&world->agent_ids);
}

// The urgent lane is emptied first, and every other has one turn whatever is left. After that the
// lane that has had least goes next.
static lane_kind next_lane(const lane *lanes, const purse *money)
{
    if (lane_left(&lanes[LANE_URGENT]) > 0)
        return LANE_URGENT;
    lane_kind best = LANES;
    for (lane_kind kind = LANE_FRESH; kind < LANE_CHORES; kind++) {
        if (lane_left(&lanes[kind]) > 0 &&
            (best == LANES || money->tallies[kind].spent < money->tallies[best].spent))
            best = kind;
    }
    return best != LANES && (money->spent < money->budget || lanes[best].served == 0) ? best
                                                                                      : LANES;
}

// Batches double from one, but are not expected to take more than half of what is left.
static uint32_t next_size(const lane *lanes, lane_kind kind, const purse *money)
{
    const tally *so_far = &money->tallies[kind];
    double size = lesser(2.0 * so_far->size, LARGEST_BATCH + money->budget / BUDGET_PER_BATCHED);
    if (so_far->size > 0 && kind != LANE_URGENT)
        size = lesser(size, (money->budget - money->spent) / (2 * so_far->each));
    return (uint32_t)clamp(size, 1, lesser(lane_left(&lanes[kind]), BATCH_LIMIT));
}

static wend_status spend_budget(wend_world *world, double dt)
{
    lane *lanes = world->stepper.planning.queues.lanes;
    purse money = {.budget = wn_world_budget(world)};
    double least = money.budget / (MOST_SERVED + money.budget / BUDGET_PER_SERVED);
    for (lane_kind kind; (kind = next_lane(lanes, &money)) != LANES;) {
        tally *so_far = &money.tallies[kind];
        uint32_t size = next_size(lanes, kind, &money);
        double work = 0;
        wend_status status = wn_plan_batch(world, &lanes[kind], size,
                                           size * so_far->each >= WORTH_SHARING, dt, least, &work);
        if (status != WEND_OK)
            return status;
        *so_far = (tally){so_far->spent + work, work / size, size};
        money.spent += work;
    }
    return WEND_OK;
}

// Also reserves what the stages after it need.
static wend_status plan_all(wend_world *world, double dt)
{
    const queues *all = &world->stepper.planning.queues;
    if (!wn_queues_fill(world))
        return wn_report(&world->error, WEND_ERROR_MEMORY);
    wend_status status = spend_budget(world, dt);
    if (status != WEND_OK)
        return status;
    size_t events = (size_t)world->crowding.awake_count * all->most_events;
    for (lane_kind kind = 0; kind < LANES; kind++) {
        const lane *each = &all->lanes[kind];
        for (uint32_t turn = each->served; turn < each->slots.count; turn++)
            events += world->agents.items[lane_slot(each, turn)].order == ERRAND_PURSUIT;
    }
    bool reserved = array_reserve_more_snugly(&world->memory, &world->events, events);
    return wn_report(&world->error, status_of_allocation(reserved));
}

wend_status wn_world_plan(wend_world *world, double dt)
{
    planning *self = &world->stepper.planning;
    uint32_t events_before = world->events.count;
    wend_status status = plan_all(world, dt);
    if (status == WEND_OK) {
        wn_queues_close(world);
    } else {
        wn_undo_restore(&self->undo, world->agents.items);
        world->events.count = events_before;
    }
    wn_undo_clear(&self->undo, &world->memory);
    for (uint32_t i = 0; i < self->debts.count; i++) {
        self->debts.items[i].kept.work += status == WEND_OK ? self->debts.items[i].pending : 0;
        self->debts.items[i].pending = 0;
    }
    return status;
}

void wn_world_record_events(wend_world *world, uint32_t slot, const raised_events *events)
{
    for (uint32_t i = 0; i < events->count; i++) {
        array_append(&world->events, events->items[i]);
        array_last(&world->events).id = ids_at(&world->agent_ids, slot);
    }
}

void wn_planning_free(planning *self, memory *memory)
{
    for (lane_kind kind = 0; kind < LANES; kind++)
        array_free(memory, &self->queues.lanes[kind].slots);
    array_free(memory, &self->queues.waited);
    array_free(memory, &self->jobs);
    array_free(memory, &self->debts);
    wn_desks_free(self, memory);
    wn_undo_free(&self->undo, memory);
}

int32_t wend_world_backlog(const wend_world *world)
{
    if (!world || wend_world_at_rest(world))
        return 0;
    const stepper *kept = &world->stepper;
    return (int32_t)(kept->planning.queues.backlog + wn_trunks_count_waiting(&kept->trunks));
}
