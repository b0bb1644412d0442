// The profiles' search indexes: the functions of index.h, and the edits that drop an index.
#include "path/chart.h"
#include "path/lookouts.h"
#include "world/checks.h"
#include "world/world.h"

#include <wend/index.h>

void wn_profile_set_index(wend_world *world, profile *subject, landmarks *index)
{
    if (subject->index)
        wn_landmarks_free(subject->index, &world->memory);
    wn_release(&world->memory, subject->index, sizeof *index);
    subject->mesh.index = subject->index = index;
}

void wn_world_drop_indexes(wend_world *world, uint32_t obstacle)
{
    for (uint32_t slot = 0; slot < world->profiles.count; slot++) {
        profile *subject = &world->profiles.items[slot];
        const landmarks *index = subject->index;
        if (index && (obstacle == NONE ||
                      (obstacle < index->obstacles.count && index->obstacles.items[obstacle])))
            wn_profile_set_index(world, subject, NULL);
    }
}

static profile *named_profile(wend_world *world, wend_profile_id id)
{
    return world && (id == 0 || wn_check_id(&world->error, &world->profile_ids, id, ID_PROFILE))
               ? &world->profiles.items[id_slot_of(id)]
               : NULL;
}

static bool list_obstacles(wend_world *world, landmarks *index, uint32_t avoid)
{
    const store *all = &world->store;
    if (!array_resize(&world->memory, &index->obstacles, all->objects.count))
        return false;
    for (uint32_t slot = 0; slot < all->objects.count; slot++)
        index->obstacles.items[slot] =
            store_shows(all, slot, ID_OBSTACLE) && layer_in(avoid, all->objects.items[slot].layer);
    return true;
}

static wend_status fill_index(wend_world *world, landmarks *index, const mesh *source,
                              bool is_searched, uint64_t max_bytes)
{
    if (!list_obstacles(world, index, source->avoid) ||
        !wn_chart_stations(index, &world->memory, source))
        return wn_report(&world->error, WEND_ERROR_MEMORY);
    index->count = MOST_LANDMARKS;
    while (index->count > LANDMARK_BLOCK && landmarks_bytes(index) > max_bytes)
        index->count -= LANDMARK_BLOCK;
    if (landmarks_bytes(index) > max_bytes)
        return wn_fail(&world->error, WEND_ERROR_LIMIT,
                       "max_bytes is %llu, but the smallest index takes %llu",
                       (unsigned long long)max_bytes, (unsigned long long)landmarks_bytes(index));
    bool ok = wn_chart_distances(index, &world->memory, source) &&
              (!is_searched || wn_chart_sightlines(&index->sight, &world->memory, source,
                                                   max_bytes - landmarks_bytes(index)));
    return wn_report(&world->error, status_of_allocation(ok));
}

// It is made from the mesh that agents would use, so that no query can change it.
static wend_status make_index(wend_world *world, uint32_t slot, uint32_t source_slot,
                              uint64_t max_bytes)
{
    const profile *source = wn_world_agents_profile(world, source_slot);
    if (!source)
        return world->error.status;
    landmarks *index = wn_allocate_zeroed(&world->memory, sizeof *index);
    if (!index)
        return wn_report(&world->error, WEND_ERROR_MEMORY);
    wend_status status = fill_index(world, index, &source->mesh, source_slot == slot, max_bytes);
    if (status == WEND_OK) {
        wn_profile_set_index(world, &world->profiles.items[slot], index);
    } else {
        wn_landmarks_free(index, &world->memory);
        wn_release(&world->memory, index, sizeof *index);
    }
    return status;
}

wend_status wend_index_build(wend_world *world, wend_profile_id id,
                             const wend_index_options *options)
{
    const wend_index_options defaults = WEND_INDEX_DEFAULTS;
    options = options ? options : &defaults;
    const profile *subject = named_profile(world, id);
    if (!subject ||
        !wn_check_options(&world->error, options, sizeof *options, "wend_index_options"))
        return wend_world_status(world);
    uint32_t source =
        wn_profile_find(world, subject->avoid & ~options->changing_layers, subject->height);
    if (source == NONE)
        return wn_report(&world->error, WEND_ERROR_MEMORY);
    wend_status status = make_index(world, id_slot_of(id), source, options->max_bytes);
    wn_profile_drop_if_unused(world, source);
    return status;
}

wend_status wend_index_drop(wend_world *world, wend_profile_id id)
{
    profile *subject = named_profile(world, id);
    if (!subject)
        return wend_world_status(world);
    wn_profile_set_index(world, subject, NULL);
    return WEND_OK;
}

uint64_t wend_index_bytes(wend_world *world, wend_profile_id id)
{
    const profile *subject = named_profile(world, id);
    return subject && subject->index ? landmarks_bytes(subject->index) : 0;
}
