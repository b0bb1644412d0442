// The threads and the planning budget of a step.
#include "world/checks.h"
#include "world/world.h"

#ifdef WEND_NO_THREADS
#define NO_THREAD "this build of wend has no threads of its own: give it a parallel_for"
#else
#define NO_THREAD "the system refused to start one"
#endif

static bool check_struct(wend_world *world, const wend_step_options *options)
{
    return world && wn_check_options(&world->error, options, sizeof *options, "wend_step_options");
}

wend_status wn_set_threads(tasks *pool, memory *memory, error *failure, int32_t threads,
                           wend_parallel_for_fn *host, void *context)
{
    if (!wn_check_range(failure, threads, 1, WEND_MAX_THREADS, "threads"))
        return failure->status;
    wend_status status = wn_tasks_configure(pool, memory, (uint32_t)threads, host, context);
    return status == WEND_ERROR_LIMIT
               ? wn_fail(failure, status, "threads is %d, but " NO_THREAD, (int)threads)
               : wn_report(failure, status);
}

wend_status wend_world_set_step_options(wend_world *world, const wend_step_options *options)
{
    if (!check_struct(world, options) ||
        (options->planning_budget != WEND_AUTO &&
         !wn_check_reach(&world->error, options->planning_budget, "planning_budget")))
        return wend_world_status(world);
    if (options->reserved != 0)
        return wn_fail(&world->error, WEND_ERROR_ARGUMENT, "reserved must be 0");
    stepper *kept = &world->stepper;
    wend_status status =
        wn_set_threads(&kept->tasks, &world->memory, &world->error, options->threads,
                       options->parallel_for, options->parallel_for_context);
    if (status == WEND_OK) {
        kept->has_budget = options->planning_budget != WEND_AUTO;
        kept->budget = options->planning_budget;
    }
    return status;
}

wend_status wend_world_get_step_options(wend_world *world, wend_step_options *options)
{
    if (!check_struct(world, options))
        return wend_world_status(world);
    const stepper *kept = &world->stepper;
    *options = (wend_step_options){.size = options->size,
                                   .threads = (int32_t)tasks_workers(&kept->tasks),
                                   .parallel_for = kept->tasks.host,
                                   .parallel_for_context = kept->tasks.host_context,
                                   .planning_budget = kept->has_budget ? kept->budget : WEND_AUTO};
    return WEND_OK;
}
