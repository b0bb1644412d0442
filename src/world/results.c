// Hands results to the caller.
#include "world/checks.h"
#include "world/world.h"

// A location holds a direction in its low 32 bits, each half biased so that it is never 0.
#define SIDE_SCALE 16000.0
#define SIDE_BIAS 32768.0

wend_location wn_location_of(vec2 side)
{
    side = vec2_unit(side);
    if (vec2_equal(side, (vec2){0, 0}))
        return 0;
    return (uint32_t)(side.x * SIDE_SCALE + SIDE_BIAS + 0.5) << 16 |
           (uint32_t)(side.y * SIDE_SCALE + SIDE_BIAS + 0.5);
}

vec2 wn_side_of_location(wend_location location)
{
    if ((uint32_t)location == 0)
        return (vec2){0, 0};
    return vec2_unit((vec2){(double)(location >> 16 & 0xFFFF) - SIDE_BIAS,
                            (double)(location & 0xFFFF) - SIDE_BIAS});
}

void wn_export_hit(const wend_world *world, const hit *found, const vec3 *centre, double distance,
                   wend_hit *result)
{
    const object *met = &world->store.objects.items[found->slot];
    memset(result, 0, sizeof *result);
    result->object = ids_at(&world->store.ids, found->slot);
    result->user_data = met->user_data;
    result->location = wn_location_of(found->normal.plan);
    result->point = near_to_outer(world, found->point);
    result->normal = near_to_outer(world, found->normal);
    result->center = near_to_outer(world, *centre);
    result->distance = (float)distance + 0.0f;
    result->layer = (int32_t)met->layer;
    result->flags = found->flags % (1u << HIT_FLAG_BITS);
    result->triangle = found->flags >> HIT_FLAG_BITS;
}

bool wn_check_results(error *error, results array, size_t size)
{
    if (!wn_check_range(error, array.capacity, 0, INT32_MAX, "capacity"))
        return false;
    if (array.capacity == 0)
        return true;
    if (array.stride < size) {
        wn_fail(error, WEND_ERROR_ARGUMENT, "stride is %lu, less than one result's %lu bytes",
                (unsigned long)array.stride, (unsigned long)size);
        return false;
    }
    return wn_check_given(error, array.items, "the array for the results");
}

void wn_put_result(results array, uint32_t index, const void *item, size_t size)
{
    if (index < (uint32_t)array.capacity)
        memcpy((char *)array.items + index * array.stride, item, size);
}
