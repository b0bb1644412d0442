// Replaces all that a world holds at once, while the world stays where its queries know it.
#include "world/world.h"

void wn_world_begin_successor(const wend_world *world, wend_world *fresh)
{
    memset(fresh, 0, sizeof *fresh);
    fresh->memory = world->memory;
    fresh->memory.bytes = 0;
    fresh->planner.memory = &fresh->memory;
    fresh->store.baking = (wend_bake_options)WEND_BAKE_DEFAULTS;
    fresh->revision = world->revision + 1;
    fresh->last_stamp = world->last_stamp;
    fresh->stepper.has_budget = world->stepper.has_budget;
    fresh->stepper.budget = world->stepper.budget;
    // No sleeper is in a roll yet, so the first refresh must file them.
    fresh->crowding.dozing_cost = UINT32_MAX;
}

#define HAND_OVER(field) \
    (fresh->field = world->field, memset(&world->field, 0, sizeof world->field))

// Planners keep nothing that new stamps do not outdate.
void wn_world_succeed(wend_world *world, wend_world *fresh)
{
    HAND_OVER(error);
    HAND_OVER(planner);
    HAND_OVER(stepper.tasks);
    HAND_OVER(stepper.planning.desks);
    world->planner.memory = &world->memory;
    wn_world_empty(world);
    fresh->memory.bytes += world->memory.bytes;
    memcpy(world, fresh, sizeof *world);
    for (uint32_t slot = 0; slot < world->profiles.count; slot++) {
        surface *floors = world->profiles.items[slot].surface;
        if (floors && floors->store)
            floors->store = &world->store;
    }
}
