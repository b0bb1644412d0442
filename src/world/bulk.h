// What a query object keeps for its bulk calls.
#ifndef WEND_WORLD_BULK_H
#define WEND_WORLD_BULK_H

#include "base/error.h"
#include "base/tasks.h"

#include <wend/bulk.h>

// What one thread works with.
typedef struct clerk {
    wend_query *query; // whose memory the two lists are in
    ARRAY(wend_vec) points;
    ARRAY(wend_path_point) details;
    uint32_t failed; // the index at which it gave up, or NONE
} clerk;

typedef struct found_path {
    wend_path path;
    uint32_t clerk, first; // where its points are
} found_path;

typedef struct bulk {
    tasks tasks;
    ARRAY(clerk) clerks;
    ARRAY(found_path) paths;
} bulk;

void wn_bulk_free(bulk *self, memory *memory);

#endif
