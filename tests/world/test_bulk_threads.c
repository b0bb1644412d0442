// Bulk calls give the answers of single ones, on any number of threads.
#include "support/trip.h"

#include <string.h>

#define COUNT 600
#define TRIPS 70
#define MOST_POINTS 256

static wend_vec from[COUNT], to[COUNT];

static void draw_ends(stage *s)
{
    for (int i = 0; i < COUNT; i++) {
        from[i] = stage_point(s, layout_random_point(&s->plan, &s->rolls), 0);
        to[i] = stage_point(s, layout_random_point(&s->plan, &s->rolls), 0);
    }
}

static void run_backward(void *context, wend_job_fn *job, void *data, int32_t count)
{
    ++*(int *)context;
    while (count-- > 0)
        job(data, count);
}

// Without threads of its own, the library still takes a job system.
static wend_query *threaded_query(stage *s, int *calls)
{
    wend_query *query = wend_query_create(s->world);
    if (s->plan.seed % 2 || wend_query_set_threads(query, 3, NULL, NULL) != WEND_OK)
        assert_int_equal(wend_query_set_threads(query, 4, run_backward, calls), WEND_OK);
    return query;
}

static void check_same_path(wend_query *one, wend_query *other, int index)
{
    const wend_path *own = wend_found_path(one, index), *expected = wend_found_path(other, index);
    assert_int_equal(own->count, expected->count);
    if (own->count > 0)
        assert_memory_equal(own->points, expected->points, (size_t)own->count * sizeof(wend_vec));
}

static void check_as_single(stage *s, wend_query *query, int index,
                            const wend_path_options *options)
{
    const wend_path *own = wend_found_path(query, index);
    const wend_path *single = wend_find_path(s->query, from[index], to[index], options);
    assert_int_equal(own->status, single->status);
    CHECK_NEAR(s, own->length, single->length, s->tolerance);
    wend_path_point details[MOST_POINTS];
    assert_int_equal(wend_found_path_points(query, index, details, MOST_POINTS, sizeof *details),
                     own->count);
    for (int i = 0; i < own->count && i < MOST_POINTS; i++) {
        CHECK_NEAR(s, vec_distance(details[i].position, own->points[i]), 0, 0);
        assert_int_equal((details[i].flags & WEND_POINT_END) != 0, i + 1 == own->count);
    }
}

static void test_paths_are_those_of_single_calls(void **state)
{
    stage *s = *state;
    int calls = 0;
    for (uint64_t seed = seeds_begin(); seed < seeds_end(8); seed++) {
        stage_randomize(s, seed);
        wend_query *query = threaded_query(s, &calls);
        for (int round = 0; round < 3; round++) {
            draw_ends(s);
            int count = round == 1 ? TRIPS / 2 : TRIPS;
            wend_path_options options = path_options(0.2 * round * s->plan.unit);
            assert_int_equal(wend_find_paths(query, from, to, count, &options), WEND_OK);
            assert_int_equal(wend_find_paths(s->query, from, to, count, &options), WEND_OK);
            for (int i = 0; i < count; i++) {
                check_same_path(query, s->query, i);
                check_as_single(s, query, i, &options);
            }
            stage_add(s, layout_random_obstacle(&s->plan, &s->rolls));
        }
        wend_query_destroy(query);
        assert_true(seed % 2 == 0 || calls > 0);
    }
}

static void test_hits_are_those_of_single_casts(void **state)
{
    static struct {
        wend_hit hit;
        uint64_t own;
    } found[COUNT];
    stage *s = *state;
    int calls = 0;
    for (uint64_t seed = seeds_begin(); seed < seeds_end(4); seed++) {
        stage_randomize(s, seed);
        draw_ends(s);
        wend_query *query = threaded_query(s, &calls);
        wend_cast_options options = WEND_CAST_DEFAULTS;
        options.radius = seed % 4 < 2 ? 0 : (float)(0.3 * s->plan.unit);
        memset(found, 0xFF, sizeof found);
        assert_int_equal(
            wend_cast_many(query, from, to, COUNT, &options, &found[0].hit, sizeof *found),
            WEND_OK);
        for (int i = 0; i < COUNT; i++) {
            wend_hit single = {0};
            wend_cast(s->query, from[i], to[i], &options, &single);
            assert_int_equal(found[i].hit.object, single.object);
            CHECK_NEAR(s, found[i].hit.distance, single.distance, 0);
            assert_true(found[i].own == UINT64_MAX);
        }
        wend_query_destroy(query);
    }
}

static void check_refused(stage *s, wend_status status, const char *cause)
{
    assert_int_equal(status, WEND_ERROR_ARGUMENT);
    CHECK(s, strstr(wend_query_error(s->query), cause), "%s", wend_query_error(s->query));
}

static void test_bad_input_is_refused_by_its_index(void **state)
{
    stage *s = *state;
    wend_hit hits[8];
    draw_ends(s);
    assert_int_equal(wend_find_paths(s->query, NULL, NULL, 0, NULL), WEND_OK);
    assert_int_equal(wend_cast_many(s->query, NULL, NULL, 0, NULL, NULL, 0), WEND_OK);
    assert_int_equal(wend_find_paths(s->query, from, to, 8, NULL), WEND_OK);
    assert_null(wend_found_path(s->query, 8));
    check_refused(s, wend_query_status(s->query), "index is 8");
    check_refused(s, wend_find_paths(s->query, from, to, -1, NULL), "count");
    assert_null(wend_found_path(s->query, 0));
    check_refused(s, wend_find_paths(s->query, from, NULL, 8, NULL), "to");
    check_refused(s, wend_find_paths(s->query, from, to, 8, &(wend_path_options){0}),
                  "wend_path_options");
    check_refused(s, wend_cast_many(s->query, from, to, 8, NULL, hits, 4), "stride");
    check_refused(s, wend_query_set_threads(s->query, 0, NULL, NULL), "threads");
    to[5].x = from[6].x = NAN;
    check_refused(s, wend_find_paths(s->query, from, to, 8, NULL), "at index 5: the end");
    check_refused(s, wend_cast_many(s->query, from, to, 8, NULL, hits, sizeof *hits), "at index 5");
    assert_int_equal(wend_find_paths(NULL, from, to, 1, NULL), WEND_ERROR_ARGUMENT);
}

static void test_paths_survive_each_failed_allocation_and_then_make_none(void **state)
{
    stage *s = *state;
    stage_add(s, figure_box(5, 0, 6, 15));
    draw_ends(s);
    wend_status status = WEND_ERROR_MEMORY;
    for (long spared = 1; status != WEND_OK; spared++) {
        wend_query *query = wend_query_create(s->world);
        s->book.refuse_from = s->book.requests + spared;
        s->book.refuse_to = s->book.refuse_from + 1000000;
        status = wend_find_paths(query, from, to, 20, NULL);
        s->book.refuse_from = s->book.refuse_to = 0;
        assert_true(status == WEND_OK ||
                    (status == WEND_ERROR_MEMORY && !wend_found_path(query, 0)));
        assert_int_equal(wend_find_paths(query, from, to, 20, NULL), WEND_OK);
        long requests = s->book.requests;
        assert_int_equal(wend_find_paths(query, from, to, 20, NULL), WEND_OK);
        assert_int_equal(s->book.requests, requests);
        wend_query_destroy(query);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGE_TEST(test_paths_are_those_of_single_calls),
        STAGE_TEST(test_hits_are_those_of_single_casts),
        STAGE_TEST(test_bad_input_is_refused_by_its_index),
        STAGE_TEST(test_paths_survive_each_failed_allocation_and_then_make_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
