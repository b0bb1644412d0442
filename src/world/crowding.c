#include "world/world.h"

#define DOZING (NONE - 1)

bool wn_crowding_reserve(wend_world *world)
{
    crowding *self = &world->crowding;
    memory *memory = &world->memory;
    uint32_t count = world->agents.count;
    if (self->files.count >= count)
        return true;
    if (!array_resize(memory, &self->crowd.presences, count) ||
        !wn_roll_reserve(&self->crowd.rolls[ROLL_AWAKE], memory, count) ||
        !wn_roll_reserve(&self->crowd.rolls[ROLL_ASLEEP], memory, count) ||
        !array_reserve(memory, &self->dozing, count) ||
        !array_reserve(memory, &self->listed, count) ||
        !array_reserve(memory, &self->discs, count) ||
        !array_reserve(memory, &self->marks, count) ||
        !array_reserve(memory, &self->order, count) ||
        !array_reserve(memory, &self->top_speeds, count / AGENTS_PER_TASK + 1) ||
        !array_reserve(memory, &self->files, count))
        return false;
    while (self->files.count < count)
        array_append(&self->files, NONE);
    return true;
}

void wn_crowding_forget(crowding *self, uint32_t slot)
{
    if (slot >= self->files.count)
        return;
    if (self->files.items[slot] < DOZING)
        roll_strike(&self->crowd.rolls[ROLL_ASLEEP], self->files.items[slot]);
    self->files.items[slot] = NONE;
}

void wn_crowding_doze(crowding *self, uint32_t slot)
{
    self->files.items[slot] = DOZING;
    array_append(&self->dozing, slot);
}

// Returns its speed.
static float publish(wend_world *world, uint32_t index)
{
    crowding *self = &world->crowding;
    uint32_t slot = self->listed.items[index];
    presence *seen = &self->crowd.presences.items[slot];
    *seen = wn_presence_of(&world->agents.items[slot], slot);
    self->discs.items[index] =
        (roll_disc){(float)seen->point.x, (float)seen->point.y, seen->radius};
    return seen->speed;
}

static uint32_t mark_of(const wend_world *world, const agent *subject)
{
    vec3 place;
    bool plans = wn_agent_must_plan(subject, wn_world_find_quarry(world, subject, &place),
                                    world_unit(world));
    return (plans ? MUST_PLAN : 0u) | (subject->order == ERRAND_PATROL ? PATROLS : 0u);
}

static void publish_task(void *context, uint32_t task, uint32_t worker)
{
    (void)worker;
    wend_world *world = context;
    crowding *self = &world->crowding;
    double top_speed = 0;
    for (uint32_t i = task * AGENTS_PER_TASK;
         i < (task + 1) * AGENTS_PER_TASK && i < self->listed.count; i++) {
        if (i + AGENTS_AHEAD < self->listed.count)
            prefetch_all(&world->agents.items[self->listed.items[i + AGENTS_AHEAD]], sizeof(agent));
        top_speed = greater(top_speed, publish(world, i));
        self->marks.items[i] =
            i < self->awake_count ? mark_of(world, &world->agents.items[self->listed.items[i]]) : 0;
    }
    self->top_speeds.items[task] = (float)top_speed;
}

static void publish_listed(wend_world *world, bool in_step)
{
    crowding *self = &world->crowding;
    uint32_t task_count = (self->listed.count + AGENTS_PER_TASK - 1) / AGENTS_PER_TASK;
    if (in_step)
        wn_tasks_run(&world->stepper.tasks, task_count, publish_task, world);
    for (uint32_t task = 0; task < task_count; task++) {
        if (!in_step)
            publish_task(world, task, 0);
        self->crowd.top_speed = (float)greater(self->crowd.top_speed, self->top_speeds.items[task]);
    }
}

static void fill_roll(wend_world *world, uint32_t which)
{
    crowding *self = &world->crowding;
    wn_roll_fill(&self->crowd.rolls[which], self->discs.items, &self->listed, world_unit(world),
                 self->marks.items);
}

static void file_sleepers(wend_world *world, bool in_step)
{
    crowding *self = &world->crowding;
    self->listed.count = self->awake_count = self->dozing.count = 0;
    self->dozing_cost = 0;
    self->crowd.top_speed = 0;
    for (uint32_t slot = 0; slot < world->agents.count; slot++) {
        self->files.items[slot] = NONE;
        if (ids_at(&world->agent_ids, slot) && !world->stepper.awake.items[slot])
            array_append(&self->listed, slot);
    }
    publish_listed(world, in_step);
    fill_roll(world, ROLL_ASLEEP);
    for (uint32_t i = 0; i < self->listed.count; i++)
        self->files.items[self->listed.items[i]] = self->marks.items[i];
}

void wn_crowding_publish(wend_world *world, bool in_step)
{
    crowding *self = &world->crowding;
    self->dozing_cost += self->dozing.count;
    if (self->dozing_cost > world->agents.count)
        file_sleepers(world, in_step);
    self->listed.count = 0;
    for (uint32_t slot = 0; (slot = wn_world_next_awake(world, slot)) != NONE; slot++) {
        wn_crowding_forget(self, slot);
        array_append(&self->listed, slot);
    }
    self->awake_count = self->listed.count;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < self->dozing.count; i++) {
        uint32_t slot = self->dozing.items[i];
        if (self->files.items[slot] == DOZING) {
            self->dozing.items[kept++] = slot;
            array_append(&self->listed, slot);
        }
    }
    self->dozing.count = kept;
    publish_listed(world, in_step);
}

void wn_crowding_enrol(wend_world *world)
{
    crowding *self = &world->crowding;
    for (uint32_t i = 0; i < self->awake_count; i++) {
        if (self->marks.items[i] & MUST_PLAN)
            self->crowd.top_speed = float_greater(self->crowd.top_speed, publish(world, i));
    }
    fill_roll(world, ROLL_AWAKE);
    for (uint32_t i = 0; i < self->listed.count; i++)
        self->order.items[self->marks.items[i]] = i;
}

void wn_crowding_free(crowding *self, memory *memory)
{
    array_free(memory, &self->crowd.presences);
    for (uint32_t i = 0; i < ROLLS; i++)
        wn_roll_free(&self->crowd.rolls[i], memory);
    array_free(memory, &self->files);
    array_free(memory, &self->dozing);
    array_free(memory, &self->listed);
    array_free(memory, &self->discs);
    array_free(memory, &self->marks);
    array_free(memory, &self->order);
    array_free(memory, &self->top_speeds);
}
