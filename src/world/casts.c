#include "world/checks.h"
#include "world/world.h"

#define KNOWN_FLAGS WEND_CAST_INSIDE

typedef struct request {
    probe probe;
    vec3 from, to;
} request;

bool wn_check_cast_options(error *failure, const wend_cast_options *options)
{
    return !options || (wn_check_options(failure, options, sizeof *options, "wend_cast_options") &&
                        wn_check_length(failure, options->radius, "radius") &&
                        wn_check_length(failure, options->height, "height") &&
                        wn_check_range(failure, (int32_t)options->flags, 0, KNOWN_FLAGS, "flags"));
}

static inline bool read_request(wend_query *query, wend_vec from, wend_vec to,
                                const wend_cast_options *options, request *result)
{
    static const wend_cast_options defaults = WEND_CAST_DEFAULTS;
    if (!query)
        return false;
    error *failure = &query->error;
    error_clear(failure);
    if (!wn_check_cast_options(failure, options) || !wn_check_point(failure, from, "the start") ||
        !wn_check_point(failure, to, "the end"))
        return false;
    options = options ? options : &defaults;
    *result = (request){{wn_world_store(query->world, failure), options->radius, options->height,
                         options->layers, CAST_PLAIN, options->flags & WEND_CAST_INSIDE},
                        to_inner(query->world, from),
                        to_inner(query->world, to)};
    return result->probe.store != NULL;
}

static void export_cast(const wend_world *world, const request *asked, const hit *found,
                        wend_hit *result)
{
    vec3 centre = vec3_mix(asked->from, asked->to, found->share);
    bool is_ray = asked->probe.radius == 0 && asked->probe.height == 0;
    wn_export_hit(world, found, is_ray ? &found->point : &centre,
                  found->share * vec3_distance(asked->from, asked->to), result);
}

bool wend_cast(wend_query *query, wend_vec from, wend_vec to, const wend_cast_options *options,
               wend_hit *result)
{
    request asked;
    hit found;
    if (!read_request(query, from, to, options, &asked) ||
        !wn_cast_nearest(&asked.probe, asked.from, asked.to, &found))
        return false;
    if (result)
        export_cast(query->world, &asked, &found, result);
    return true;
}

bool wend_line_of_sight(wend_query *query, wend_vec from, wend_vec to,
                        const wend_cast_options *options)
{
    request asked;
    return read_request(query, from, to, options, &asked) &&
           wn_cast_is_clear(&asked.probe, asked.from, asked.to);
}

static bool sort_hits(wend_query *query)
{
    if (!array_resize(&query->memory, &query->order, query->hits.count))
        return false;
    for (uint32_t i = 0; i < query->hits.count; i++)
        query->order.items[i] = (keyed){sort_key(query->hits.items[i].share + 0.0), i};
    return wn_sort(&query->memory, &query->order);
}

static int32_t find_all(wend_query *query, wend_vec from, wend_vec to,
                        const wend_cast_options *options, bool overlap, results array)
{
    request asked;
    if (!read_request(query, from, to, options, &asked) ||
        !wn_check_results(&query->error, array, sizeof(wend_hit)))
        return 0;
    bool ok = overlap
                  ? wn_overlap_all(&asked.probe, asked.from, &query->memory, &query->hits)
                  : wn_cast_all(&asked.probe, asked.from, asked.to, &query->memory, &query->hits);
    if (wn_report(&query->error, status_of_allocation(ok && sort_hits(query))) != WEND_OK)
        return 0;
    for (uint32_t i = 0; i < query->order.count; i++) {
        const hit *found = &query->hits.items[query->order.items[i].value];
        wend_hit result;
        if (overlap)
            wn_export_hit(query->world, found, &asked.from, found->share, &result);
        else
            export_cast(query->world, &asked, found, &result);
        wn_put_result(array, i, &result, sizeof result);
    }
    return (int32_t)query->order.count;
}

int32_t wend_cast_all(wend_query *query, wend_vec from, wend_vec to,
                      const wend_cast_options *options, wend_hit *hits, int32_t capacity,
                      size_t stride)
{
    return find_all(query, from, to, options, false, (results){hits, capacity, stride});
}

int32_t wend_overlap(wend_query *query, wend_vec center, const wend_cast_options *options,
                     wend_hit *hits, int32_t capacity, size_t stride)
{
    return find_all(query, center, center, options, true, (results){hits, capacity, stride});
}
