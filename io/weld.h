// Points that are equal, kept once.
#ifndef WNIO_WELD_H
#define WNIO_WELD_H

#include <wend/types.h>

#include "list.h"

// Zero is an empty one.
typedef struct wnio_welder {
    wnio_list points; // wend_vec, in the order in which they first came.
    uint32_t *slots;  // A hash table of their places, from 1.
    size_t slot_count;
} wnio_welder;

// Stores a finite point's place in `points`. False when memory runs out.
bool wnio_weld(wnio_welder *welder, wend_vec point, uint32_t *index);
void wnio_welder_free(wnio_welder *welder);

#endif
