// The order of a step, and its events.
#include "world/checks.h"
#include "world/world.h"

// Seconds. A step longer than the first is cut into pieces no longer than the second.
#define LONGEST_WHOLE_STEP 0.05f
#define LONGEST_PIECE 0.025

void wn_stepper_free(stepper *stepper, memory *memory)
{
    array_free(memory, &stepper->awake);
    wn_trunks_free(&stepper->trunks, memory);
    array_free(memory, &stepper->targets);
    wn_tasks_free(&stepper->tasks, memory);
    wn_planning_free(&stepper->planning, memory);
}

uint32_t wn_world_next_awake(const wend_world *world, uint32_t from)
{
    const uint8_t *flags = world->stepper.awake.items;
    uint32_t count = world->agents.count;
    if (from >= count || flags[from])
        return from < count ? from : NONE;
    const uint8_t *found = memchr(flags + from, true, count - from);
    return found ? (uint32_t)(found - flags) : NONE;
}

const vec3 *wn_world_find_quarry(const wend_world *world, const agent *subject, vec3 *place)
{
    if (subject->order != ERRAND_PURSUIT ||
        !ids_contain(&world->agent_ids, subject->extras->errand.quarry))
        return NULL;
    *place = agent_footing(&world->agents.items[id_slot_of(subject->extras->errand.quarry)]);
    return place;
}

static bool has_edits_to_see(const wend_world *world, uint32_t slot)
{
    return ids_at(&world->agent_ids, slot) && world->agents.items[slot].revision != world->revision;
}

bool wend_world_at_rest(const wend_world *world)
{
    if (!world)
        return true;
    for (uint32_t slot = 0; world->unseen.count > 0 && slot < world->agents.count; slot++) {
        if (has_edits_to_see(world, slot))
            return false;
    }
    for (uint32_t slot = 0; (slot = wn_world_next_awake(world, slot)) != NONE; slot++) {
        const agent *subject = &world->agents.items[slot];
        vec3 place;
        if (agent_is_busy(subject) ||
            wn_agent_must_plan(subject, wn_world_find_quarry(world, subject, &place),
                               world_unit(world)))
            return false;
    }
    return true;
}

// Turns the edits into doubts, which last until a step has looked into them.
static bool notice_edits(wend_world *world)
{
    if (world->unseen.count > 0 && ids_count(&world->agent_ids) > 0) {
        surroundings around;
        if (!wn_world_ready_bodies(world) || !wn_world_surroundings(world, NONE, &around))
            return false;
        for (uint32_t slot = 0; slot < world->agents.count; slot++) {
            if (!has_edits_to_see(world, slot))
                continue;
            agent *subject = &world->agents.items[slot];
            wn_agent_notice(subject, &around, &world->unseen);
            if (subject->doubts)
                world->stepper.awake.items[slot] = true;
        }
    }
    world->unseen.count = 0;
    return true;
}

static wend_status short_step(wend_world *world, double dt, double driven_dt)
{
    if (!wn_world_ready_bodies(world) || !wn_world_store(world, &world->error) ||
        wn_world_plan_trunks(world) != WEND_OK)
        return world->error.status;
    if (!wn_crowding_reserve(world))
        return wn_report(&world->error, WEND_ERROR_MEMORY);
    wn_flag_set(&world->crowding.ready, false);
    wn_crowding_publish(world, true);
    wend_status status = wn_world_plan(world, dt);
    if (status == WEND_OK && dt > 0)
        wn_world_move(world, dt, driven_dt);
    return status;
}

wend_status wend_world_step(wend_world *world, float dt)
{
    if (!world || !wn_check_finite(&world->error, dt, "dt") ||
        !wn_check_reach(&world->error, dt, "dt"))
        return wend_world_status(world);
    if (dt > WEND_MAX_STEP)
        return wn_fail(&world->error, WEND_ERROR_LIMIT, "dt is %g, past the limit of %g seconds",
                       (double)dt, (double)WEND_MAX_STEP);
    world->events.count = 0;
    if (!notice_edits(world))
        return world->error.status;
    uint32_t pieces = dt <= LONGEST_WHOLE_STEP ? 1 : (uint32_t)ceil(dt / LONGEST_PIECE);
    double end = world->time + dt;
    for (uint32_t i = 0; i < pieces && !wend_world_at_rest(world); i++) {
        wend_status status = short_step(world, (double)dt / pieces, i == 0 ? dt : 0);
        if (status != WEND_OK)
            return status;
        world->time += (double)dt / pieces;
    }
    world->time = end;
    return WEND_OK;
}

int32_t wend_events_read(wend_world *world, wend_event *events, int32_t capacity, size_t stride)
{
    results array = {events, capacity, stride};
    if (!world || !wn_check_results(&world->error, array, sizeof *events))
        return 0;
    for (uint32_t i = 0; i < world->events.count; i++) {
        const agent_event *kept = &world->events.items[i];
        wend_event event = {.agent = kept->id,
                            .user_data = kept->user_data,
                            .kind = (int32_t)kept->kind,
                            .position = to_outer(world, kept->position),
                            .link = kept->link,
                            .index = kept->index};
        wn_put_result(array, i, &event, sizeof event);
    }
    return (int32_t)world->events.count;
}
