// A set of indices that is emptied in constant time.
#ifndef WEND_BASE_MARKS_H
#define WEND_BASE_MARKS_H

#include "base/memory.h"

#include <string.h>

typedef struct marks {
    index_list stamps;
    uint32_t now;
} marks;

// Empties the set, and makes room for indices below `count`.
static inline bool marks_reset(memory *memory, marks *marks, uint32_t count)
{
    if (count >= marks->stamps.count || marks->now == UINT32_MAX) {
        // With room to spare, so that a mesh that grows by edits is not cleared each time.
        if (!array_reserve(memory, &marks->stamps, (size_t)count + 1))
            return false;
        marks->stamps.count = marks->stamps.capacity;
        memset(marks->stamps.items, 0, marks->stamps.count * sizeof(uint32_t));
        marks->now = 0;
    }
    marks->now++;
    return true;
}

static inline bool marks_has(const marks *marks, uint32_t index)
{
    return marks->stamps.items[index] == marks->now;
}

// Returns whether the index is new.
static inline bool marks_add(marks *marks, uint32_t index)
{
    bool is_new = !marks_has(marks, index);
    marks->stamps.items[index] = marks->now;
    return is_new;
}

#endif
