// The functions of bulk.h. Each thread asks through a query object of its own.
#include "world/checks.h"
#include "world/world.h"

// Each task is worth waking a thread for.
#define PATHS_PER_TASK 8
#define CASTS_PER_TASK 256

// So many paths make up for surveying a mesh that has been repaired.
#define PATHS_FOR_SURVEY 64

typedef struct workload {
    bulk *bulk;
    const wend_vec *from, *to;
    uint32_t count, per_task;
    bool (*answer)(const struct workload *self, uint32_t index, uint32_t worker);
    const void *options;
    results hits;
} workload;

void wn_bulk_free(bulk *self, memory *memory)
{
    for (uint32_t i = 0; i < self->clerks.count; i++) {
        clerk *each = &self->clerks.items[i];
        array_free(&each->query->memory, &each->points);
        array_free(&each->query->memory, &each->details);
        wend_query_destroy(each->query);
    }
    array_free(memory, &self->clerks);
    array_free(memory, &self->paths);
    wn_tasks_free(&self->tasks, memory);
}

wend_status wend_query_set_threads(wend_query *query, int32_t threads,
                                   wend_parallel_for_fn *parallel_for, void *context)
{
    if (!query)
        return WEND_ERROR_ARGUMENT;
    error_clear(&query->error);
    return wn_set_threads(&query->bulk.tasks, &query->memory, &query->error, threads, parallel_for,
                          context);
}

// Puts the index before the message.
static wend_status fail_at(error *failure, error cause, uint32_t index)
{
    return wn_fail(failure, cause.status, "at index %lu: %s", (unsigned long)index, cause.message);
}

static bool check_ends(wend_query *query, const wend_vec *from, const wend_vec *to, int32_t count)
{
    error *failure = &query->error;
    error_clear(failure);
    if (!wn_check_range(failure, count, 0, INT32_MAX, "count") ||
        (count > 0 &&
         (!wn_check_given(failure, from, "from") || !wn_check_given(failure, to, "to"))))
        return false;
    for (uint32_t i = 0; i < (uint32_t)count; i++) {
        if (!wn_check_point(failure, from[i], "the start") ||
            !wn_check_point(failure, to[i], "the end")) {
            fail_at(failure, *failure, i);
            return false;
        }
    }
    return true;
}

static bool hire_clerks(wend_query *query)
{
    bulk *self = &query->bulk;
    while (self->clerks.count < tasks_workers(&self->tasks)) {
        wend_query *own = array_reserve_more(&query->memory, &self->clerks, 1)
                              ? wend_query_create(query->world)
                              : NULL;
        if (!own)
            return wn_report(&query->error, WEND_ERROR_MEMORY) == WEND_OK;
        array_append(&self->clerks, (clerk){.query = own});
    }
    return true;
}

static void run_task(void *context, uint32_t task, uint32_t worker)
{
    const workload *self = context;
    clerk *own = &self->bulk->clerks.items[worker];
    uint32_t first = task * self->per_task;
    for (uint32_t i = first; own->failed == NONE && i < self->count && i - first < self->per_task;
         i++) {
        if (!self->answer(self, i, worker))
            own->failed = i;
    }
}

static wend_status share_out(wend_query *query, workload *wanted)
{
    bulk *self = &query->bulk;
    for (uint32_t i = 0; i < self->clerks.count; i++)
        self->clerks.items[i].failed = NONE;
    wn_tasks_run(&self->tasks, (wanted->count + wanted->per_task - 1) / wanted->per_task, run_task,
                 wanted);
    for (uint32_t i = 0; i < self->clerks.count; i++) {
        const clerk *each = &self->clerks.items[i];
        if (each->failed != NONE)
            return fail_at(&query->error, each->query->error, each->failed);
    }
    return WEND_OK;
}

static bool find_path(const workload *self, uint32_t index, uint32_t worker)
{
    clerk *own = &self->bulk->clerks.items[worker];
    memory *memory = &own->query->memory;
    const wend_path *found =
        wend_find_path(own->query, self->from[index], self->to[index], self->options);
    if (!found)
        return false;
    uint32_t first = own->points.count, count = (uint32_t)found->count;
    self->bulk->paths.items[index] = (found_path){*found, worker, first};
    if (count == 0)
        return true;
    if (!array_extend(memory, &own->points, found->points, count) ||
        !array_resize(memory, &own->details, own->points.count))
        return wn_report(&own->query->error, WEND_ERROR_MEMORY) == WEND_OK;
    wend_path_points(own->query, &own->details.items[first], found->count, sizeof(wend_path_point));
    return true;
}

// Left to themselves, planners survey a repaired mesh when their own history calls for it.
static bool brief_clerks(wend_query *query, const mesh *mesh, uint32_t count)
{
    bool surveyed = !mesh->repaired || count >= PATHS_FOR_SURVEY;
    for (uint32_t i = 0; i < query->bulk.clerks.count; i++) {
        clerk *each = &query->bulk.clerks.items[i];
        each->points.count = each->details.count = 0;
        each->query->planner.is_told = true;
        each->query->planner.surveyed = surveyed;
    }
    return !surveyed || wn_mesh_survey(mesh, &query->memory);
}

wend_status wend_find_paths(wend_query *query, const wend_vec *from, const wend_vec *to,
                            int32_t count, const wend_path_options *options)
{
    if (!query)
        return WEND_ERROR_ARGUMENT;
    bulk *self = &query->bulk;
    self->paths.count = 0;
    wend_path_options checked;
    if (!check_ends(query, from, to, count) ||
        !wn_read_path_options(&query->error, options, &checked))
        return query->error.status;
    const profile *walker = wn_world_named_profile(query->world, checked.profile, &query->error);
    if (!walker || !hire_clerks(query))
        return query->error.status;
    workload wanted = {self, from, to, (uint32_t)count, PATHS_PER_TASK, find_path, &checked, {0}};
    if (!brief_clerks(query, &walker->mesh, wanted.count) ||
        !array_reserve(&query->memory, &self->paths, wanted.count))
        return wn_report(&query->error, WEND_ERROR_MEMORY);
    if (share_out(query, &wanted) != WEND_OK)
        return query->error.status;
    self->paths.count = wanted.count;
    for (uint32_t i = 0; i < wanted.count; i++) {
        found_path *each = &self->paths.items[i];
        each->path.points = each->path.count > 0
                                ? &self->clerks.items[each->clerk].points.items[each->first]
                                : NULL;
    }
    return WEND_OK;
}

static const found_path *path_at(wend_query *query, int32_t index)
{
    if (!query)
        return NULL;
    error_clear(&query->error);
    if (index >= 0 && (uint32_t)index < query->bulk.paths.count)
        return &query->bulk.paths.items[index];
    wn_fail(&query->error, WEND_ERROR_ARGUMENT, "index is %d, but %lu paths were found", (int)index,
            (unsigned long)query->bulk.paths.count);
    return NULL;
}

const wend_path *wend_found_path(wend_query *query, int32_t index)
{
    const found_path *found = path_at(query, index);
    return found ? &found->path : NULL;
}

int32_t wend_found_path_points(wend_query *query, int32_t index, wend_path_point *points,
                               int32_t capacity, size_t stride)
{
    results array = {points, capacity, stride};
    const found_path *found = path_at(query, index);
    if (!found || !wn_check_results(&query->error, array, sizeof *points))
        return 0;
    const clerk *holder = &query->bulk.clerks.items[found->clerk];
    for (uint32_t i = 0; i < (uint32_t)found->path.count; i++)
        wn_put_result(array, i, &holder->details.items[found->first + i], sizeof *points);
    return found->path.count;
}

static bool cast(const workload *self, uint32_t index, uint32_t worker)
{
    wend_query *query = self->bulk->clerks.items[worker].query;
    wend_hit found = {0};
    wend_cast(query, self->from[index], self->to[index], self->options, &found);
    wn_put_result(self->hits, index, &found, sizeof found);
    return query->error.status == WEND_OK;
}

wend_status wend_cast_many(wend_query *query, const wend_vec *from, const wend_vec *to,
                           int32_t count, const wend_cast_options *options, wend_hit *hits,
                           size_t stride)
{
    if (!query)
        return WEND_ERROR_ARGUMENT;
    workload wanted = {&query->bulk,   from, to,      (uint32_t)count,
                       CASTS_PER_TASK, cast, options, {hits, count, stride}};
    if (!check_ends(query, from, to, count) ||
        !wn_check_results(&query->error, wanted.hits, sizeof *hits) ||
        !wn_check_cast_options(&query->error, options) ||
        !wn_world_store(query->world, &query->error) || !hire_clerks(query))
        return query->error.status;
    return share_out(query, &wanted);
}
