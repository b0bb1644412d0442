#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

// Keeps every index, and eight times a triangle's index, inside 32 bits.
#define MAX_ITEMS ((size_t)1 << 29)
#define MIN_ITEMS 4
#define SNUG_FROM 1024

void *wn_allocate(memory *memory, size_t bytes)
{
    void *block = memory->allocate ? memory->allocate(memory->context, bytes) : malloc(bytes);
    if (block)
        memory->bytes += bytes;
    return block;
}

void *wn_allocate_zeroed(memory *memory, size_t bytes)
{
    void *block = wn_allocate(memory, bytes);
    if (block)
        memset(block, 0, bytes);
    return block;
}

void wn_release(memory *memory, void *block, size_t bytes)
{
    if (!block)
        return;
    memory->bytes -= bytes;
    if (memory->allocate)
        memory->release(memory->context, block, bytes);
    else
        free(block);
}

// Every ARRAY has this layout. Its pointer has another type, so that is read with memcpy.
typedef ARRAY(char) any_array;

static char *items_of(const void *array)
{
    char *items;
    memcpy(&items, array, sizeof items);
    return items;
}

static uint32_t *count_of(void *array)
{
    return (uint32_t *)((char *)array + offsetof(any_array, count));
}

static uint32_t *capacity_of(void *array)
{
    return (uint32_t *)((char *)array + offsetof(any_array, capacity));
}

static bool move_items(memory *memory, void *array, size_t size, size_t wanted)
{
    char *old = items_of(array), *fresh = NULL;
    uint32_t *capacity = capacity_of(array);
    if (wanted > 0) {
        fresh = wn_allocate(memory, wanted * size);
        if (!fresh)
            return false;
        if (old)
            memcpy(fresh, old, (wanted < *capacity ? wanted : *capacity) * size);
    }
    wn_release(memory, old, *capacity * size);
    memcpy(array, &fresh, sizeof fresh);
    *capacity = (uint32_t)wanted;
    return true;
}

// If it has to grow, it grows by `spare` items or more.
static bool reserve(memory *memory, void *array, size_t size, size_t needed, size_t spare)
{
    size_t capacity = *capacity_of(array), wanted = capacity + spare + MIN_ITEMS;
    if (items_of(array) && needed <= capacity)
        return true;
    if (wanted < needed || (capacity == 0 && needed > 0))
        wanted = needed;
    if (wanted > MAX_ITEMS || wanted > SIZE_MAX / size)
        return false;
    return move_items(memory, array, size, wanted);
}

bool wn_array_reserve(memory *memory, void *array, size_t size, size_t needed)
{
    return reserve(memory, array, size, needed, *capacity_of(array) / 2);
}

bool wn_array_reserve_more(memory *memory, void *array, size_t size, size_t more)
{
    return wn_array_reserve(memory, array, size, *count_of(array) + more);
}

bool wn_array_reserve_snugly(memory *memory, void *array, size_t size, size_t more)
{
    uint32_t capacity = *capacity_of(array);
    return reserve(memory, array, size, *count_of(array) + more,
                   capacity / (capacity < SNUG_FROM ? 2 : 16));
}

bool wn_array_resize(memory *memory, void *array, size_t size, size_t length)
{
    if (!wn_array_reserve(memory, array, size, length))
        return false;
    *count_of(array) = (uint32_t)length;
    return true;
}

bool wn_array_pad(memory *memory, void *array, size_t size, size_t length)
{
    size_t had = *count_of(array);
    if (had >= length)
        return true;
    if (!wn_array_resize(memory, array, size, length))
        return false;
    memset(items_of(array) + had * size, 0, (length - had) * size);
    return true;
}

bool wn_array_extend(memory *memory, void *array, size_t size, const void *source, size_t length)
{
    size_t had = *count_of(array);
    if (length == 0)
        return true;
    if (!wn_array_resize(memory, array, size, had + length))
        return false;
    memcpy(items_of(array) + had * size, source, length * size);
    return true;
}

void wn_array_trim(memory *memory, void *array, size_t size)
{
    if (*count_of(array) < *capacity_of(array))
        (void)move_items(memory, array, size, *count_of(array));
}

void wn_array_free(memory *memory, void *array, size_t size)
{
    *count_of(array) = 0;
    wn_array_trim(memory, array, size);
}
