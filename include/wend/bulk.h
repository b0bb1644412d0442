/// Many paths or casts in one call, shared among threads. See docs/threads.md.
///
/// The answers are the same for any number of threads. If one trip or cast is refused, all are, and
/// the query's error gives its index.
#ifndef WEND_BULK_H
#define WEND_BULK_H

#include "cast.h"
#include "path.h"
#include "step.h"

/// Sets how many threads may work on this query object's bulk calls, the caller's included; it is 1
/// at first. `parallel_for` is your job system, or NULL for the query to start threads of its own,
/// which end with it. With more than 1, the world's allocator is called from all of them. It fails
/// as wend_world_set_step_options does.
WEND_API wend_status wend_query_set_threads(wend_query *query, int32_t threads,
                                            wend_parallel_for_fn *parallel_for, void *context);

/// Does wend_find_path from each `from[i]` to `to[i]`. The paths last until the query's next call
/// of this function. After a failure there are none.
WEND_API wend_status wend_find_paths(wend_query *query, const wend_vec *from, const wend_vec *to,
                                     int32_t count, const wend_path_options *options);

/// One of those paths, or NULL if `index` is out of range.
WEND_API const wend_path *wend_found_path(wend_query *query, int32_t index);

/// As wend_path_points, for one of those paths.
WEND_API int32_t wend_found_path_points(wend_query *query, int32_t index, wend_path_point *points,
                                        int32_t capacity, size_t stride);

/// Does wend_cast from each `from[i]` to `to[i]`. `hits` has room for `count`, `stride` bytes
/// apart. That of a cast which hits nothing is all zeros, so its `object` is 0.
WEND_API wend_status wend_cast_many(wend_query *query, const wend_vec *from, const wend_vec *to,
                                    int32_t count, const wend_cast_options *options, wend_hit *hits,
                                    size_t stride);

#endif
