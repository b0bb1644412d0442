// The children that a walk down a tree has yet to visit, on a stack with the nearest on top.
#ifndef WEND_GEOMETRY_NEAREST_FIRST_H
#define WEND_GEOMETRY_NEAREST_FIRST_H

#include "base/memory.h"
#include "base/octet.h"

// The child is in the low half. Above it are the bits of its distance, which is not negative, with
// its lane for the last three. So no order depends on how the nodes are numbered.
typedef uint64_t pending;

static inline pending pending_of(uint32_t child, float distance, uint32_t lane)
{
    uint32_t bits;
    memcpy(&bits, &distance, sizeof bits);
    return (uint64_t)((bits & ~(OCTET - 1u)) | lane) << 32 | child;
}

// Whatever is within a distance is no more than this.
static inline pending pending_limit(float distance)
{
    return pending_of(NONE, distance, OCTET - 1);
}

static inline uint32_t pending_child(pending one)
{
    return (uint32_t)one;
}

static inline bool pending_is_at_start(pending one)
{
    return one <= pending_limit(0);
}

// Its child is NONE if none is within the limit.
static inline pending take_pending(const pending *bottom, pending **top, pending limit)
{
    while (*top > bottom) {
        pending next = *--*top;
        if (next <= limit)
            return next;
    }
    return NONE;
}

// Returns the nearest of the children that a mask names, and pushes the others.
static inline pending choose_child(pending **top, const uint32_t *children, const float *distances,
                                   uint32_t met)
{
    uint32_t lane = take_lane(&met);

    pending nearest = pending_of(children[lane], distances[lane], lane), *first = *top;
    while (met != 0) {
        lane = take_lane(&met);
        pending own = pending_of(children[lane], distances[lane], lane);
        pending further = own > nearest ? own : nearest;
        nearest = own > nearest ? nearest : own;
        for (pending *at = first; at < *top; at++) {
            pending other = *at;
            *at = other > further ? other : further;
            further = other > further ? further : other;
        }
        *(*top)++ = further;
    }
    return nearest;
}

#endif
