/// How a step shares out its work: among threads, and over frames. See docs/threads.md.
#ifndef WEND_STEP_H
#define WEND_STEP_H

#include "types.h"

/// The most that `threads` may be.
#define WEND_MAX_THREADS 256

/// One of the jobs that a step hands to your job system.
typedef void wend_job_fn(void *data, int32_t index);

/// Calls `job(data, index)` once for each index from 0 to `count - 1`, and returns when all those
/// calls have. They may run on any threads and in any order, even one after the other: no job waits
/// for another to start. `count` is from 2 to `threads`.
typedef void wend_parallel_for_fn(void *context, wend_job_fn *job, void *data, int32_t count);

typedef struct wend_step_options {
    uint32_t size;
    /// How many threads may work on a step at once, the caller's included. The result is the same
    /// for any number. With more than 1, the world's allocator is called from all of them. They
    /// bake 3D levels too.
    int32_t threads;
    /// Your job system, or NULL for wend to start `threads - 1` of its own.
    wend_parallel_for_fn *parallel_for;
    void *parallel_for_context;
    /// How much searching one step may do; agents that are left over wait for a later one. It is
    /// counted in work, never by a clock, and 1 is roughly a microsecond of one desktop core.
    /// WEND_AUTO: 2,000, and 1 more for each agent. WEND_UNLIMITED: no agent ever waits.
    float planning_budget;
    uint32_t reserved; ///< Zero.
} wend_step_options;

// clang-format off
#define WEND_STEP_DEFAULTS {sizeof(wend_step_options), 1, NULL, NULL, WEND_AUTO, 0}
// clang-format on

/// Sets how the steps from now on work. Fails with WEND_ERROR_LIMIT if the system refuses a thread,
/// or if wend was built without threads and is asked for its own; the earlier options then stay.
WEND_API wend_status wend_world_set_step_options(wend_world *world,
                                                 const wend_step_options *options);

/// Reads them into `options`, which was initialised with WEND_STEP_DEFAULTS.
WEND_API wend_status wend_world_get_step_options(wend_world *world, wend_step_options *options);

/// How many agents the last step left waiting for their turn to plan.
WEND_API int32_t wend_world_backlog(const wend_world *world);

#endif
