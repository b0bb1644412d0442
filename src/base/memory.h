// Allocation through the caller's allocator, and growable arrays on top of it.
#ifndef WEND_BASE_MEMORY_H
#define WEND_BASE_MEMORY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

// The index that names nothing.
#define NONE UINT32_MAX

// One account with an allocator. It is not shared between threads, so `bytes` needs no lock.
typedef struct memory {
    void *(*allocate)(void *context, size_t bytes); // NULL for malloc and free
    void (*release)(void *context, void *block, size_t bytes);
    void *context;
    size_t bytes;
} memory;

void *wn_allocate(memory *memory, size_t bytes);
void *wn_allocate_zeroed(memory *memory, size_t bytes);
void wn_release(memory *memory, void *block, size_t bytes);

// A zeroed array is empty and valid. The macros return false when memory runs out, and then leave
// the array as it was. They evaluate `array` more than once.
#define ARRAY(type)                                           \
    struct {                                                  \
        type *items; /* NOLINT(bugprone-macro-parentheses) */ \
        uint32_t count, capacity;                             \
    }

typedef ARRAY(uint32_t) index_list;

// `items` is the address of the array's pointer.
bool wn_array_grow(memory *memory, void *items, uint32_t *capacity, size_t needed, size_t size);
bool wn_array_grow_snugly(memory *memory, void *items, uint32_t *capacity, size_t needed,
                          size_t size);
void wn_array_shrink(memory *memory, void *items, uint32_t *capacity, uint32_t kept, size_t size);

#define array_reserve(memory, array, needed)                      \
    (((array)->items && (size_t)(needed) <= (array)->capacity) || \
     wn_array_grow(memory, &(array)->items, &(array)->capacity, needed, sizeof *(array)->items))

#define array_reserve_more(memory, array, more) \
    array_reserve(memory, array, (size_t)(array)->count + (more))

// For the arrays that make up most of a large world: more copying, but little spare room.
#define array_reserve_more_snugly(memory, array, more)                           \
    (((array)->items && (size_t)(array)->count + (more) <= (array)->capacity) || \
     wn_array_grow_snugly(memory, &(array)->items, &(array)->capacity,           \
                          (size_t)(array)->count + (more), sizeof *(array)->items))

// New items are not initialised.
#define array_resize(memory, array, length) \
    (array_reserve(memory, array, length) && ((array)->count = (uint32_t)(length), true))

// Adds zeroed items until there are at least `length`.
#define array_pad(memory, array, length)                                                           \
    ((array)->count >= (length) || (array_reserve(memory, array, length) &&                        \
                                    (memset((array)->items + (array)->count, 0,                    \
                                            ((length) - (array)->count) * sizeof *(array)->items), \
                                     (array)->count = (length), true)))

#define array_push(memory, array, ...)       \
    (array_reserve_more(memory, array, 1) && \
     ((array)->items[(array)->count] = (__VA_ARGS__), (array)->count++, true))

#define array_extend(memory, array, source, length)                                        \
    ((length) == 0 ||                                                                      \
     (array_reserve_more(memory, array, length) &&                                         \
      (memcpy((array)->items + (array)->count, source, (length) * sizeof *(array)->items), \
       (array)->count += (length), true)))

// For an array whose room has been reserved.
#define array_append(array, ...) ((array)->items[(array)->count] = (__VA_ARGS__), (array)->count++)

#define array_pop(array) ((array)->items[--(array)->count])
#define array_last(array) ((array)->items[(array)->count - 1])

// Gives spare room back, if memory allows.
#define array_trim(memory, array)                                                \
    wn_array_shrink(memory, &(array)->items, &(array)->capacity, (array)->count, \
                    sizeof *(array)->items)

#define array_free(memory, array) ((array)->count = 0, array_trim(memory, array))

// For a function that is compiled anew for each constant that it is given.
#ifdef __GNUC__
#define ALWAYS_INLINE __attribute__((always_inline)) inline
#elif defined(_MSC_VER)
#define ALWAYS_INLINE __forceinline
#else
#define ALWAYS_INLINE inline
#endif

// A hint that something will soon be read.
static ALWAYS_INLINE void prefetch(const void *address)
{
#ifdef __GNUC__
    __builtin_prefetch(address);
#else
    (void)address;
#endif
}

#define CACHE_LINE 64

static ALWAYS_INLINE void prefetch_all(const void *start, size_t bytes)
{
    for (size_t at = 0; at < bytes; at += CACHE_LINE)
        prefetch((const char *)start + at);
    prefetch((const char *)start + bytes - 1);
}

#endif
