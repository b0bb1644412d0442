#include "world/world.h"

wend_query *wend_query_create(wend_world *world)
{
    if (!world)
        return NULL;
    memory account = {world->memory.allocate, world->memory.release, world->memory.context, 0};
    wend_query *query = wn_allocate_zeroed(&account, sizeof *query);
    if (query) {
        query->world = world;
        query->memory = account;
        query->planner.memory = &query->memory;
    }
    return query;
}

void wend_query_destroy(wend_query *query)
{
    if (!query)
        return;
    memory account = query->memory;
    wn_bulk_free(&query->bulk, &account);
    wn_planner_free(&query->planner);
    array_free(&account, &query->hits);
    array_free(&account, &query->order);
    array_free(&account, &query->targets);
    array_free(&account, &query->points);
    array_free(&account, &query->details);
    wn_release(&account, query, sizeof *query);
}

wend_status wend_query_status(const wend_query *query)
{
    return query ? query->error.status : WEND_ERROR_ARGUMENT;
}

const char *wend_query_error(const wend_query *query)
{
    return query ? query->error.message : "the query is NULL";
}
