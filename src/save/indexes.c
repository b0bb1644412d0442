// Saves the profiles' search indexes. Wrong distances can make paths longer, and do no other harm.
#include "save/sections.h"

static void keep_stations(archive *file, landmarks *index)
{
    keep_count(file, &index->stations, PLACE_SIZE + POINT_SIZE + (size_t)2 * index->count);
    for (uint32_t i = 0; i < index->stations.count; i++) {
        keep_place(file, &index->stations.items[i].at);
        keep_point(file, &index->stations.items[i].wall_end);
    }
    keep_count(file, &index->rows, 4);
    for (uint32_t i = 0; i < index->rows.count; i++)
        index->rows.items[i] =
            pass_index(file, index->rows.items[i] + 1, index->stations.count + 1) - 1;
}

static void keep_distances(archive *file, landmarks *index)
{
    uint64_t count = (uint64_t)index->stations.count * index->count;
    if (!archive_require(file, count <= INT32_MAX, "an index is too large"))
        return;
    archive_make(file, &index->distances, (uint32_t)count);
    int16_t *steps = index->distances.items;
    for (uint32_t i = 0; i < index->distances.count; i += 2) {
        uint64_t pair = pass_bits(file, (uint64_t)steps[i + 1] << 16 | (uint64_t)steps[i], 4);
        steps[i] = (int16_t)(pair & INT16_MAX);
        steps[i + 1] = (int16_t)(pair >> 16 & INT16_MAX);
    }
}

static void keep_index(archive *file, landmarks *index, const profile *owner)
{
    index->count = LANDMARK_BLOCK * pass_choice(file, index->count / LANDMARK_BLOCK,
                                                MOST_LANDMARKS / LANDMARK_BLOCK);
    keep_double(file, &index->step, VAST);
    archive_require(file, index->count > 0 && index->step > 0, "an index has no landmarks");
    keep_stations(file, index);
    keep_distances(file, index);
    keep_count(file, &index->obstacles, 1);
    for (uint32_t i = 0; i < index->obstacles.count; i++)
        keep_flag(file, &index->obstacles.items[i]);
    if (pass_flag(file, owner->built && index->stamp == owner->mesh.stamp) &&
        archive_require(file, owner->built && index->rows.count == owner->mesh.net.points.count,
                        "an index is of another mesh"))
        index->stamp = owner->mesh.stamp;
    if (archive_loads(file))
        archive_got(file, wn_landmarks_list(index, file->memory));
}

void wn_keep_indexes(archive *file, wend_world *world)
{
    for (uint32_t slot = 0; archive_ok(file) && slot < world->profiles.count; slot++) {
        profile *subject = &world->profiles.items[slot];
        if (!ids_at(&world->profile_ids, slot))
            continue;
        subject->mesh.index = subject->index =
            wn_pass_optional(file, subject->index, sizeof(landmarks));
        if (subject->index)
            keep_index(file, subject->index, subject);
    }
}

bool wn_has_indexes(const wend_world *world)
{
    for (uint32_t slot = 0; slot < world->profiles.count; slot++) {
        if (world->profiles.items[slot].index)
            return true;
    }
    return false;
}
