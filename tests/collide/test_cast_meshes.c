// Casts, picks and overlaps against meshes, where geometry gives the answer.
#include "support/model.h"

static wend_hit last;

static bool cast(stage *s, wend_vec from, wend_vec to, double radius, double height)
{
    wend_cast_options options = {sizeof options, WEND_ALL_LAYERS, (float)radius, (float)height, 0};
    bool found = wend_cast(s->query, from, to, &options, &last);
    assert_true(found != wend_line_of_sight(s->query, from, to, &options));
    return found;
}

static void check_hit(stage *s, bool found, double distance, wend_vec normal)
{
    assert_true(found);
    CHECK_NEAR(s, last.distance, distance, 1e-4);
    CHECK_VEC(s, last.normal, normal.x, normal.y, normal.z);
}

// A floor of many tiles, with a crate on [8,12] x [8,12] x [0,3].
static wend_id add_yard(stage *s, int faces)
{
    stage_clear(s, WEND_UP_Z, 1);
    model m = {.count = 0};
    model_floor(&m, 10, 2, 0);
    model_box(&m, VEC(8, 8, 0), VEC(12, 12, 3), faces);
    return model_as_ground(s, &m, 0);
}

static void test_a_ray_hits_a_slab_or_the_floor_under_it(void **state)
{
    stage *s = *state;
    for (int up = WEND_UP_Z; up <= WEND_UP_Y; up++) {
        stage_clear(s, (wend_up)up, 1);
        model floor = {.count = 0}, slab = {.count = 0};
        model_floor(&floor, 1, 20, 0);
        model_box(&slab, VEC(8, 0, 2.5), VEC(12, 20, 3), ALL_FACES);
        wend_id ground = model_as_ground(s, &floor, 0), obstacle = model_as_obstacle(s, &slab, 8);
        wend_vec from = model_to_world(s, VEC(10, 10, 20)), down = model_to_world(s, VEC(0, 0, -1));
        wend_vec rising = model_to_world(s, VEC(0, 0, 1));
        check_hit(s, wend_pick_ray(s->world, from, down, 100, WEND_ALL_LAYERS, &last), 17, rising);
        assert_true(last.object == obstacle && last.layer == 8 && last.flags == 0);
        assert_true(stage_height(s, last.point) == 3 && last.triangle / 2 == 1);
        check_hit(s, wend_pick_ray(s->world, from, down, WEND_UNLIMITED, 1, &last), 20, rising);
        assert_true(last.object == ground && last.flags == WEND_HIT_GROUND);
        wend_vec below = model_to_world(s, VEC(10, 10, -1));
        assert_int_equal(wend_cast_all(s->query, from, below, NULL, &last, 1, sizeof last), 2);
        check_hit(s, cast(s, below, from, 0, 0), 1, down);
    }
}

static void test_a_ray_from_a_surface_hits_it_only_going_in(void **state)
{
    stage *s = *state;
    add_yard(s, ALL_FACES);
    assert_false(cast(s, VEC(3, 3, 0), VEC(4, 5, 2), 0, 0));
    assert_false(cast(s, VEC(3, 3, -1e-6), VEC(4, 5, 2), 0, 0));
    assert_false(cast(s, VEC(1, 1, 1e-6), VEC(30, 5, -1e-6), 0, 0));
    check_hit(s, cast(s, VEC(3, 3, -1e-6), VEC(19, 5, -0.01), 0, 0), 0, VEC(0, 0, 1));
    check_hit(s, cast(s, VEC(2, 10, 0), VEC(18, 10, 0), 0, 0), 6, VEC(-1, 0, 0));
    // Down from the crate's top edge, and into the corner at its foot.
    check_hit(s, cast(s, VEC(8, 10, 3), VEC(0, 10, -3), 0, 0), 5, VEC(0, 0, 1));
    assert_true(cast(s, VEC(8, 10, 0), VEC(9, 10, -1), 0, 0) && last.distance == 0);
    check_hit(s, cast(s, VEC(8, 10, 0), VEC(12, 10, 1), 0, 0), 0, VEC(-1, 0, 0));
    assert_false(cast(s, VEC(3, 3, 0), VEC(3, 3, 0), 0, 0));
}

static void test_a_ray_leaves_a_floor_that_has_two_sides(void **state)
{
    stage *s = *state;
    model m = {.count = 0};
    model_floor(&m, 1, 20, 5);
    model_flip(&m, 0);
    model_floor(&m, 1, 20, 5);
    model_as_ground(s, &m, 0);
    assert_false(cast(s, VEC(3, 4, 5), VEC(3, 4, 9), 0, 0));
    check_hit(s, cast(s, VEC(3, 4, 2), VEC(3, 4, 9), 0, 0), 3, VEC(0, 0, -1));
}

static void test_a_solid_that_holds_the_start_is_hit_only_on_request(void **state)
{
    stage *s = *state;
    for (int i = 0; i < 4; i++) {
        add_yard(s, ALL_FACES - i % 2);
        wend_cast_options options = {sizeof options, WEND_ALL_LAYERS, i < 2 ? 0 : 0.5f, 0,
                                     WEND_CAST_INSIDE};
        wend_vec inside = VEC(10, 10, 1);
        assert_false(cast(s, inside, VEC(18, 10, 1), options.radius, 0));
        assert_true(cast(s, inside, VEC(20, 10, -1), options.radius, 0));
        CHECK_VEC(s, last.center, 15, 10, 0);
        check_hit(s, wend_cast(s->query, inside, VEC(18, 10, 1), &options, &last), 0,
                  VEC(-1, 0, 0));
        assert_int_equal(last.flags, WEND_HIT_GROUND | WEND_HIT_INSIDE);
        assert_false(wend_cast(s->query, VEC(10, 10, 3), VEC(10, 10, 9), &options, NULL));
        assert_false(wend_cast(s->query, VEC(8, 10, 1), VEC(2, 10, 1), &options, NULL));
    }
    add_yard(s, FACE_SIDES);
    check_hit(s, cast(s, VEC(10, 10, 1), VEC(18, 10, 1), 0, 0), 2, VEC(-1, 0, 0));
}

static void test_a_disc_slides_on_a_floor_and_along_a_wall(void **state)
{
    stage *s = *state;
    add_yard(s, ALL_FACES);
    for (int height = 0; height <= 2; height += 2) {
        assert_false(cast(s, VEC(1, 1, 0), VEC(25, 3, 0), 0.5, height));
        assert_false(cast(s, VEC(1, 7.5, 0), VEC(19, 7.5, 0), 0.5, height));
        assert_false(cast(s, VEC(1, 10, 3), VEC(19, 10, 3), 0.5, height));
        assert_false(cast(s, VEC(3, 3, 0), VEC(3, 3, 5), 0.5, height));
        check_hit(s, cast(s, VEC(2, 10, 0), VEC(18, 10, 0), 0.5, height), 5.5, VEC(-1, 0, 0));
        check_hit(s, cast(s, VEC(2, 7.7, 0), VEC(18, 7.7, 0), 0.5, height), 5.6,
                  VEC(-0.8, -0.6, 0));
        check_hit(s, cast(s, VEC(7.5, 10, 0), VEC(9, 10, 0), 0.5, height), 0, VEC(-1, 0, 0));
        check_hit(s, cast(s, VEC(3, 3, 0), VEC(3, 3, -1), 0.5, height), 0, VEC(0, 0, 1));
        check_hit(s, cast(s, VEC(7.7, 10, 9), VEC(7.7, 10, 0), 0.5, height), 6, VEC(0, 0, 1));
    }
}

static void test_a_cylinder_that_starts_sunk_in_hits_only_going_deeper(void **state)
{
    stage *s = *state;
    add_yard(s, ALL_FACES);
    assert_false(cast(s, VEC(1, 1, -0.1), VEC(19, 3, -0.1), 0.5, 2));
    assert_false(cast(s, VEC(7.6, 9, -0.1), VEC(7.6, 19, -0.1), 0.5, 2));
    assert_false(cast(s, VEC(7.6, 9, 0), VEC(2, 9, 0), 0.5, 2));
    check_hit(s, cast(s, VEC(7.6, 9, 0), VEC(7.7, 19, 0), 0.5, 2), 0, VEC(-1, 0, 0));
    check_hit(s, cast(s, VEC(2, 10, -0.1), VEC(18, 10, -0.1), 0.5, 2), 5.5, VEC(-1, 0, 0));
}

static void test_a_cylinder_meets_a_ramp_with_its_rim_and_fits_under_a_lintel(void **state)
{
    stage *s = *state;
    stage_clear(s, WEND_UP_Z, 1);
    model m = {.count = 0};
    model_box(&m, VEC(4, 0, 2), VEC(5, 20, 3), ALL_FACES);
    for (int i = 0; i < 2; i++)
        model_quad(&m, VEC(10 + 4 * i, 0, 3 * i), VEC(14 + 4 * i, 0, 3 + 3 * i),
                   VEC(14 + 4 * i, 20, 3 + 3 * i), VEC(10 + 4 * i, 20, 3 * i));
    model_as_ground(s, &m, 0);
    check_hit(s, cast(s, VEC(2, 9, 0), VEC(18, 9, 0), 0.5, 2), 7.5, VEC(-0.6, 0, 0.8));
    check_hit(s, cast(s, VEC(2, 9, 0), VEC(18, 9, 0), 0.5, 2.01), 1.5, VEC(-1, 0, 0));
    check_hit(s, cast(s, VEC(2, 9, 0), VEC(18, 9, 0), 0, 2.01), 2, VEC(-1, 0, 0));
    check_hit(s, cast(s, VEC(13.5, 9, 9), VEC(13.5, 9, 0), 0.5, 2), 6, VEC(-0.6, 0, 0.8));
    check_hit(s, cast(s, VEC(4.5, 9, -1), VEC(4.5, 9, 5), 0.2, 2), 1, VEC(0, 0, -1));
}

static int overlap(stage *s, wend_vec at, float radius, float height)
{
    wend_cast_options options = {sizeof options, WEND_ALL_LAYERS, radius, height, 0};
    return wend_overlap(s->query, at, &options, &last, 1, sizeof last);
}

static void test_an_overlap_gives_the_level_way_out(void **state)
{
    stage *s = *state;
    add_yard(s, ALL_FACES);
    for (int i = 0; i < 2; i++) {
        float height = (float)(2 * i);
        assert_int_equal(overlap(s, VEC(7.5, 10, 0), 0.5f, height), 0);
        assert_int_equal(overlap(s, VEC(10, 10, 3), 0.5f, height), 0);
        check_hit(s, overlap(s, VEC(7.7, 10, 0), 0.5f, height), 0.3, VEC(-1, 0, 0));
        assert_int_equal(last.flags, WEND_HIT_GROUND);
        check_hit(s, overlap(s, VEC(10, 11, 2), 0.5f, height), -1, VEC(0, 1, 0));
        assert_int_equal(last.flags, WEND_HIT_GROUND | WEND_HIT_INSIDE);
    }
    assert_int_equal(overlap(s, VEC(3, 3, 0), 0, 0), 0);
    check_hit(s, overlap(s, VEC(9, 10, 1), 0, 0), -1, VEC(-1, 0, 0));
    CHECK_VEC(s, last.point, 8, 10, 1);
}

static void test_a_height_field_has_its_holes_and_its_numbers(void **state)
{
    stage *s = *state;
    stage_clear(s, WEND_UP_Y, 1);
    const float heights[] = {0, 2, 4, 0, 2, 4, NAN, 2, 4};
    wend_height_field_def def = {sizeof def, 3, 3, 0, heights, {10, 20}, {2, 4}};
    assert_true(wend_ground_add_height_field(s->world, &def, 0));
    check_hit(s, cast(s, VEC(13, 9, 27), VEC(13, -9, 27), 0, 0), 6, VEC(-sqrt(0.5), sqrt(0.5), 0));
    assert_int_equal(last.triangle, 7);
    assert_true(cast(s, VEC(11.5, 9, 25), VEC(11.5, -9, 25), 0, 0) && last.triangle == 4);
    assert_false(cast(s, VEC(10.5, 9, 27), VEC(10.5, -9, 27), 0, 0));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGE_TEST(test_a_ray_hits_a_slab_or_the_floor_under_it),
        STAGE_TEST(test_a_ray_from_a_surface_hits_it_only_going_in),
        STAGE_TEST(test_a_ray_leaves_a_floor_that_has_two_sides),
        STAGE_TEST(test_a_solid_that_holds_the_start_is_hit_only_on_request),
        STAGE_TEST(test_a_disc_slides_on_a_floor_and_along_a_wall),
        STAGE_TEST(test_a_cylinder_that_starts_sunk_in_hits_only_going_deeper),
        STAGE_TEST(test_a_cylinder_meets_a_ramp_with_its_rim_and_fits_under_a_lintel),
        STAGE_TEST(test_an_overlap_gives_the_level_way_out),
        STAGE_TEST(test_a_height_field_has_its_holes_and_its_numbers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
