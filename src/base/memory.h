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

// For the macros below. `array` is any ARRAY, and `size` is that of one item.
bool wn_array_reserve(memory *memory, void *array, size_t size, size_t needed);
bool wn_array_reserve_more(memory *memory, void *array, size_t size, size_t more);
bool wn_array_reserve_snugly(memory *memory, void *array, size_t size, size_t more);
bool wn_array_resize(memory *memory, void *array, size_t size, size_t length);
bool wn_array_pad(memory *memory, void *array, size_t size, size_t length);
bool wn_array_extend(memory *memory, void *array, size_t size, const void *source, size_t length);
void wn_array_trim(memory *memory, void *array, size_t size);
void wn_array_free(memory *memory, void *array, size_t size);

#define ITEM_SIZE(array) (sizeof *(array)->items)

// A test that spares a call. A build for size makes the call.
#ifdef __OPTIMIZE_SIZE__
#define SHORTCUT(test) false
#else
#define SHORTCUT(test) (test)
#endif

#define array_has_room(array, needed) \
    SHORTCUT((array)->items && (size_t)(needed) <= (array)->capacity)

#define array_reserve(memory, array, needed) \
    (array_has_room(array, needed) || wn_array_reserve(memory, array, ITEM_SIZE(array), needed))

#define array_reserve_more(memory, array, more)                \
    (array_has_room(array, (size_t)(array)->count + (more)) || \
     wn_array_reserve_more(memory, array, ITEM_SIZE(array), more))

// For the arrays that make up most of a large world: more copying, but little spare room.
#define array_reserve_more_snugly(memory, array, more)         \
    (array_has_room(array, (size_t)(array)->count + (more)) || \
     wn_array_reserve_snugly(memory, array, ITEM_SIZE(array), more))

// New items are not initialised.
#define array_resize(memory, array, length)                                      \
    (array_has_room(array, length) ? ((array)->count = (uint32_t)(length), true) \
                                   : wn_array_resize(memory, array, ITEM_SIZE(array), length))

// Adds zeroed items until there are at least `length`.
#define array_pad(memory, array, length) \
    (SHORTCUT((array)->count >= (length)) || wn_array_pad(memory, array, ITEM_SIZE(array), length))

#define array_push(memory, array, ...)       \
    (array_reserve_more(memory, array, 1) && \
     ((array)->items[(array)->count] = (__VA_ARGS__), (array)->count++, true))

#define array_extend(memory, array, source, length) \
    wn_array_extend(memory, array, ITEM_SIZE(array), source, length)

// For an array whose room has been reserved.
#define array_append(array, ...) ((array)->items[(array)->count] = (__VA_ARGS__), (array)->count++)

#define array_pop(array) ((array)->items[--(array)->count])
#define array_last(array) ((array)->items[(array)->count - 1])

// Gives spare room back, if memory allows.
#define array_trim(memory, array) wn_array_trim(memory, array, ITEM_SIZE(array))

#define array_free(memory, array) wn_array_free(memory, array, ITEM_SIZE(array))

// For a function that is compiled anew for each constant that it is given.
#ifdef __OPTIMIZE_SIZE__
#define ALWAYS_INLINE inline
#elif defined(__GNUC__)
#define ALWAYS_INLINE __attribute__((always_inline)) inline
#elif defined(_MSC_VER)
#define ALWAYS_INLINE __forceinline
#else
#define ALWAYS_INLINE inline
#endif

// A hint that something will soon be read.
static ALWAYS_INLINE void prefetch(const void *address)
{
#if defined(__GNUC__) && !defined(__wasm__)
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
