// Growable arrays, and a pool of blocks that are freed together.
#ifndef WNIO_LIST_H
#define WNIO_LIST_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

static inline size_t wnio_least(size_t a, size_t b)
{
    return a < b ? a : b;
}

// Zero is an empty list.
typedef struct wnio_list {
    void *items;
    size_t count, capacity;
} wnio_list;

// Appends a zeroed item, or returns NULL when memory runs out. Earlier items may move.
void *wnio_list_push(wnio_list *list, size_t item_size);
void wnio_list_free(wnio_list *list);

// Appends text, without its zero byte, to a list of chars. False when memory runs out.
bool wnio_list_append(wnio_list *list, const char *text);

// Copies the items to a user's array, as wend/types.h has it, and returns how many there are.
int32_t wnio_list_export(const wnio_list *list, size_t item_size, void *array, int32_t capacity,
                         size_t stride);

// Zero is an empty pool.
typedef struct wnio_pool {
    wnio_list blocks; // void *
} wnio_pool;

// These return NULL when memory runs out. Blocks are zeroed.
void *wnio_pool_take(wnio_pool *pool, size_t count, size_t item_size);
char *wnio_pool_copy(wnio_pool *pool, const char *text);
void wnio_pool_free(wnio_pool *pool);

#endif
