// The tasks are cut into shares. A worker begins with its own, which keeps the same data in the
// same core's cache from one stage to the next, and then helps with the others.
#include "base/tasks.h"

#include "base/gate.h"

typedef struct share {
    shared_flag next;
    uint32_t end;
    char apart[CACHE_LINE];
} share;

typedef struct shared_work {
    share *shares;
    uint32_t share_count;
    task_fn *run;
    void *context;
} shared_work;

wend_status wn_tasks_configure(tasks *pool, memory *memory, uint32_t workers,
                               wend_parallel_for_fn *host, void *host_context)
{
    if (workers == tasks_workers(pool) && host == pool->host) {
        pool->host_context = host_context;
        return WEND_OK;
    }
    tasks fresh = {.workers = workers, .host = host, .host_context = host_context};
    wend_status status = WEND_OK;
    if (workers > 1 && !array_resize(memory, &fresh.shares, workers))
        status = WEND_ERROR_MEMORY;
    else if (workers > 1 && !host)
        status = wn_crew_start(&fresh.crew, memory, workers - 1);
    wn_tasks_free(status == WEND_OK ? pool : &fresh, memory);
    if (status == WEND_OK)
        *pool = fresh;
    return status;
}

void wn_tasks_free(tasks *pool, memory *memory)
{
    wn_crew_stop(pool->crew, memory);
    array_free(memory, &pool->shares);
    *pool = (tasks){0};
}

static void work_through(void *data, int32_t worker)
{
    const shared_work *all = data;
    for (uint32_t i = 0; i < all->share_count; i++) {
        share *part = &all->shares[((uint32_t)worker + i) % all->share_count];
        for (uint32_t task; (task = (uint32_t)wn_counter_take(&part->next)) < part->end;)
            all->run(all->context, task, (uint32_t)worker);
    }
}

void wn_tasks_run(tasks *pool, uint32_t count, task_fn *run, void *context)
{
    uint32_t parts = count < pool->workers ? count : pool->workers;
    if (parts < 2) {
        for (uint32_t task = 0; task < count; task++)
            run(context, task, 0);
        return;
    }
    for (uint32_t i = 0; i < parts; i++) {
        pool->shares.items[i].next = (long)((uint64_t)count * i / parts);
        pool->shares.items[i].end = (uint32_t)((uint64_t)count * (i + 1) / parts);
    }
    shared_work all = {pool->shares.items, parts, run, context};
    if (pool->host)
        pool->host(pool->host_context, work_through, &all, (int32_t)parts);
    else
        wn_crew_run(pool->crew, work_through, &all, parts - 1);
}
