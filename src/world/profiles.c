// Adding and removing profiles.
#include "world/checks.h"
#include "world/world.h"

uint32_t wn_profile_find(wend_world *world, uint32_t avoid, float height)
{
    for (uint32_t slot = 0; slot < world->profiles.count; slot++) {
        const profile *known = &world->profiles.items[slot];
        if (ids_at(&world->profile_ids, slot) && known->avoid == avoid && known->height == height)
            return slot;
    }
    if (!wn_ids_reserve(&world->profile_ids, &world->memory, 1) ||
        !array_reserve_more(&world->memory, &world->profiles, 1))
        return NONE;
    surface *floors = wn_allocate_zeroed(&world->memory, sizeof *floors);
    if (!floors)
        return NONE;
    uint32_t slot = id_slot_of(wn_ids_take(&world->profile_ids, ID_PROFILE));
    world->profiles.count = world->profile_ids.slots.count;
    profile *fresh = &world->profiles.items[slot];
    memset(fresh, 0, sizeof *fresh);
    fresh->avoid = avoid;
    fresh->height = height;
    fresh->surface = floors;
    return slot;
}

void wn_profile_free(wend_world *world, profile *subject)
{
    wn_profile_set_index(world, subject, NULL);
    wn_profile_discard_mesh(world, subject);
    wn_release(&world->memory, subject->surface, sizeof(surface));
    subject->surface = NULL;
}

void wn_profile_drop_if_unused(wend_world *world, uint32_t slot)
{
    profile *subject = &world->profiles.items[slot];
    if (slot == DEFAULT_PROFILE || subject->agents > 0 || subject->requests > 0)
        return;
    wn_profile_free(world, subject);
    wn_ids_give_back(&world->profile_ids, ids_at(&world->profile_ids, slot));
}

wend_profile_id wend_profile_add(wend_world *world, uint32_t avoid, float height)
{
    if (!world)
        return 0;
    height = or_default(world, height, DEFAULT_HEIGHT_METRES);
    if (!wn_check_positive(&world->error, height, "height"))
        return 0;
    uint32_t slot = wn_profile_find(world, avoid, height);
    if (slot == NONE) {
        wn_report(&world->error, WEND_ERROR_MEMORY);
        return 0;
    }
    world->profiles.items[slot].requests++;
    return ids_at(&world->profile_ids, slot);
}

wend_status wend_profile_remove(wend_world *world, wend_profile_id id)
{
    if (!world || !wn_check_id(&world->error, &world->profile_ids, id, ID_PROFILE))
        return wend_world_status(world);
    profile *subject = &world->profiles.items[id_slot_of(id)];
    if (subject->requests == 0)
        return wn_fail(&world->error, WEND_ERROR_ID,
                       "the id is stale: the profile was removed as often as it was added");
    subject->requests--;
    wn_profile_drop_if_unused(world, id_slot_of(id));
    return WEND_OK;
}
