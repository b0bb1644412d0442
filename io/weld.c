#include "weld.h"

#include <stdlib.h>
#include <string.h>

static size_t hash(wend_vec point)
{
    // Adding 0 turns -0 into 0.
    float numbers[] = {point.x + 0.0F, point.y + 0.0F, point.z + 0.0F};
    uint32_t words[3];
    memcpy(words, numbers, sizeof words);
    uint64_t mixed = 0;
    for (int i = 0; i < 3; i++) {
        mixed = (mixed ^ words[i]) * 0x9E3779B97F4A7C15U;
        mixed ^= mixed >> 32;
    }
    return (size_t)mixed;
}

// The point's own slot, or the empty one that it would take.
static uint32_t *find_slot(const wnio_welder *welder, wend_vec point)
{
    const wend_vec *points = welder->points.items;
    for (size_t at = hash(point);; at++) {
        uint32_t *slot = &welder->slots[at & (welder->slot_count - 1)];
        if (!*slot)
            return slot;
        wend_vec there = points[*slot - 1];
        if (there.x == point.x && there.y == point.y && there.z == point.z)
            return slot;
    }
}

static bool grow(wnio_welder *welder)
{
    size_t count = welder->slot_count ? 2 * welder->slot_count : 64;
    uint32_t *slots = calloc(count, sizeof *slots);
    if (!slots)
        return false;
    free(welder->slots);
    welder->slots = slots;
    welder->slot_count = count;
    const wend_vec *points = welder->points.items;
    for (size_t i = 0; i < welder->points.count; i++)
        *find_slot(welder, points[i]) = (uint32_t)i + 1;
    return true;
}

bool wnio_weld(wnio_welder *welder, wend_vec point, uint32_t *index)
{
    if (2 * welder->points.count >= welder->slot_count && !grow(welder))
        return false;
    uint32_t *slot = find_slot(welder, point);
    if (!*slot) {
        wend_vec *last = wnio_list_push(&welder->points, sizeof *last);
        if (!last)
            return false;
        *last = point;
        *slot = (uint32_t)welder->points.count;
    }
    *index = *slot - 1;
    return true;
}

void wnio_welder_free(wnio_welder *welder)
{
    wnio_list_free(&welder->points);
    free(welder->slots);
    *welder = (wnio_welder){0};
}
