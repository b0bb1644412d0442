// A point on a thin wall, or where obstacles touch, has two sides. A location says which.
#include "support/trip.h"

static wend_location end_location(stage *s)
{
    wend_path_point points[16];
    int32_t count = wend_path_points(s->query, points, LENGTH_OF(points), sizeof *points);
    assert_in_range(count, 1, LENGTH_OF(points));
    return points[count - 1].location;
}

// Checks that `point` at `location` is joined to `near` and not to `far`, as a start and as an end.
static void check_side(stage *s, xy point, wend_location location, xy near, xy far)
{
    wend_path_options options = {.size = sizeof options, .from_location = location};
    assert_int_equal(trip_path_with(s, point, near, &options)->status, WEND_PATH_COMPLETE);
    assert_int_equal(trip_path_with(s, point, far, &options)->status, WEND_PATH_PARTIAL);
    assert_false(
        wend_is_reachable(s->query, stage_point(s, point, 0), stage_point(s, far, 0), &options));
    options = (wend_path_options){.size = sizeof options, .to_location = location};
    assert_int_equal(trip_path_with(s, near, point, &options)->status, WEND_PATH_COMPLETE);
    assert_int_equal(trip_path_with(s, far, point, &options)->status, WEND_PATH_PARTIAL);
}

static void check_partial_ends(stage *s, xy one, xy other)
{
    for (int i = 0; i < 2; i++) {
        xy near = i ? one : other;
        xy far = i ? other : one;
        xy end = stage_flat(s, path_end(trip_path(s, near, far, 0)));
        check_side(s, end, end_location(s), near, far);
    }
}

static void test_end_of_a_path_stays_on_its_side_of_a_wall(void **state)
{
    stage_add(*state, WALL({10, 0}, {10, 20}));
    check_partial_ends(*state, XY(5, 10), XY(15, 10));
}

static void test_end_rounded_to_floats_stays_on_its_side_of_a_slanted_wall(void **state)
{
    stage_add(*state, WALL({7, 0}, {13.5, 20}));
    for (int y = 3; y < 18; y++)
        check_partial_ends(*state, XY(3, y), XY(17, 20 - y));
}

static void test_end_of_a_path_stays_on_its_side_of_a_shared_corner(void **state)
{
    stage_add(*state, figure_box(10, 0, 20, 10));
    stage_add(*state, figure_box(0, 10, 10, 20));
    check_partial_ends(*state, XY(5, 5), XY(15, 15));
}

static void test_hit_names_the_side_that_was_hit_even_after_edits(void **state)
{
    stage *s = *state;
    stage_add(s, WALL({10, 0}, {10, 20}));
    for (int side = -1; side <= 1; side += 2) {
        xy near = {10 + 5 * side, 10};
        xy far = {10 - 5 * side, 10};
        wend_hit hit;
        assert_true(
            wend_cast(s->query, stage_point(s, near, 0), stage_point(s, far, 0), NULL, &hit));
        check_side(s, XY(10, 10), hit.location, near, far);
        stage_add(s, figure_circle(XY(10 + side, 12), 1.5));
        check_side(s, XY(10, 10), hit.location, near, far);
    }
}

static void test_location_decides_the_way_round_an_open_wall(void **state)
{
    stage *s = *state;
    stage_add(s, WALL({10, 0}, {10, 14}));
    wend_hit hit;
    assert_true(wend_cast(s->query, VEC(7, 10, 0), VEC(13, 10, 0), NULL, &hit));
    wend_path_options options = {.size = sizeof options, .from_location = hit.location};
    CHECK_NEAR(s, trip_path_with(s, XY(10, 10), XY(13, 10), &options)->length, 4 + 5, 1e-3);
    options.radius = 0.5f;
    CHECK_VEC(s, trip_path_with(s, XY(10, 10), XY(13, 10), &options)->points[0], 9.5, 10, 0);

    for (int side = -1; side <= 1; side += 2) {
        assert_true(wend_cast(s->query, VEC(10 + side, 10, 0), VEC(10 - side, 10, 0), NULL, &hit));
        options.from_location = options.to_location = hit.location;
        const wend_path *path = trip_path_with(s, XY(10, 10), XY(10 - 3 * side, 10), &options);
        CHECK_VEC(s, path->points[0], 10 + 0.5 * side, 10, 0);
        path = trip_path_with(s, XY(10 - 3 * side, 10), XY(10, 10), &options);
        CHECK_VEC(s, path->points[path->count - 1], 10 + 0.5 * side, 10, 0);
    }
}

static void test_no_location_means_either_side(void **state)
{
    stage *s = *state;
    stage_add(s, WALL({10, 0}, {10, 20}));
    for (int x = 5; x <= 15; x += 10) {
        assert_int_equal(trip_path(s, XY(x, 10), XY(10, 10), 0)->status, WEND_PATH_COMPLETE);
        assert_int_equal(trip_path(s, XY(10, 10), XY(x, 10), 0)->status, WEND_PATH_COMPLETE);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGE_TEST(test_end_of_a_path_stays_on_its_side_of_a_wall),
        STAGE_TEST(test_end_rounded_to_floats_stays_on_its_side_of_a_slanted_wall),
        STAGE_TEST(test_end_of_a_path_stays_on_its_side_of_a_shared_corner),
        STAGE_TEST(test_hit_names_the_side_that_was_hit_even_after_edits),
        STAGE_TEST(test_location_decides_the_way_round_an_open_wall),
        STAGE_TEST(test_no_location_means_either_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
