#include "list.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

void *wnio_list_push(wnio_list *list, size_t item_size)
{
    if (list->count == list->capacity) {
        size_t capacity = list->capacity ? 2 * list->capacity : 16;
        if (capacity > SIZE_MAX / 2 / item_size)
            return NULL;
        void *items = realloc(list->items, capacity * item_size);
        if (!items)
            return NULL;
        list->items = items;
        list->capacity = capacity;
    }
    return memset((char *)list->items + list->count++ * item_size, 0, item_size);
}

bool wnio_list_append(wnio_list *list, const char *text)
{
    for (; *text; text++) {
        char *last = wnio_list_push(list, 1);
        if (!last)
            return false;
        *last = *text;
    }
    return true;
}

void wnio_list_free(wnio_list *list)
{
    free(list->items);
    *list = (wnio_list){0};
}

int32_t wnio_list_export(const wnio_list *list, size_t item_size, void *array, int32_t capacity,
                         size_t stride)
{
    size_t room = array && capacity > 0 ? (size_t)capacity : 0;
    for (size_t i = 0; i < wnio_least(room, list->count); i++) {
        memcpy((char *)array + i * stride, (const char *)list->items + i * item_size,
               wnio_least(stride, item_size));
    }
    return (int32_t)list->count;
}

void *wnio_pool_take(wnio_pool *pool, size_t count, size_t item_size)
{
    void **block = wnio_list_push(&pool->blocks, sizeof *block);
    if (!block)
        return NULL;
    *block = calloc(count ? count : 1, item_size);
    return *block;
}

char *wnio_pool_copy(wnio_pool *pool, const char *text)
{
    size_t size = strlen(text) + 1;
    char *copy = wnio_pool_take(pool, size, 1);
    return copy ? memcpy(copy, text, size) : NULL;
}

void wnio_pool_free(wnio_pool *pool)
{
    void **blocks = pool->blocks.items;
    for (size_t i = 0; i < pool->blocks.count; i++)
        free(blocks[i]);
    wnio_list_free(&pool->blocks);
}
