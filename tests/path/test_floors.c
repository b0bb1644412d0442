// Paths and places in a level with floors over each other.
#include "support/venue.h"

static const xyz downstairs = {15, 10, 0}, upstairs = {15, 10, 3};

// With a rail, the stairs can only be entered at their foot.
static venue *with_rail(venue *place)
{
    building_wall(&place->level, XY(4, 4), XY(10, 4), 0, 4);
    return place;
}

static void check_every_radius(venue *place)
{
    static const double radii[] = {0.01, 0.2, 0.5, 1, 1.99};
    FOR_FOOTINGS (place, 6) {
        for (int i = 0; i < LENGTH_OF(radii); i++) {
            double r = radii[i];
            xyz under = XYZ(15, 4 + r, 0), over = XYZ(15, 4 - r, 3);
            CHECK_WAY(place, under, over, r, 22 + HALF_TURN * r);
            CHECK_WAY(place, over, under, r, 22 + HALF_TURN * r);
        }
        const wend_path *path = venue_path(place, downstairs, upstairs, 2.01, WEND_PATH_PARTIAL);
        CHECK_AT(place, path_end(path), downstairs);
    }
}

static void test_one_mesh_takes_every_radius_up_the_stairs(void **state)
{
    check_every_radius(with_rail(venue_with_stairs(*state)));
}

static void test_one_mesh_takes_every_radius_up_the_ramp(void **state)
{
    venue *place = with_rail(venue_with_ramp(*state));
    place->sag = 0.051;
    check_every_radius(place);
}

static void test_wide_disc_takes_the_wide_stairs(void **state)
{
    venue *place = with_rail(venue_with_stairs(*state));
    building_stairs(&place->level, XYZ(4, 12, 0), XYZ(10, 12, 3), 1, 15, STAIRS_SOLID);
    building_wall(&place->level, XY(4, 11.5), XY(10, 11.5), 0, 4);
    building_wall(&place->level, XY(4, 12.5), XY(10, 12.5), 0, 4);
    FOR_FOOTINGS (place, 8) {
        CHECK_WAY(place, XYZ(2, 12, 0), XYZ(12, 12, 3), 0.49, 10);
        const wend_path *path =
            venue_path(place, XYZ(2, 12, 0), XYZ(12, 12, 3), 0.51, WEND_PATH_COMPLETE);
        assert_true(venue_path_length(place, path) > 6 + 2 * hypot(2, 8));
    }
}

static void test_walls_of_other_floors_take_no_room(void **state)
{
    venue *place = venue_with_stairs(*state);
    building_wall(&place->level, XY(10, 12), XY(20, 12), 0, 3);
    building_wall(&place->level, XY(10, 16), XY(20, 16), 3, 6);
    FOR_FOOTINGS (place, 6) {
        CHECK_WAY(place, XYZ(15, 6, 3), XYZ(15, 14, 3), 1.9, 8);
        CHECK_WAY(place, XYZ(15, 14, 0), XYZ(15, 18, 0), 1.9, 4);
        CHECK_WAY(place, XYZ(5, 8, 0), XYZ(15, 8, 0), 1.9, 10);
    }
}

static void test_paths_between_any_places_keep_to_the_floors(void **state)
{
    venue *place = with_rail(venue_with_stairs(*state));
    building_box(&place->level, XYZ(13, 8, 0), XYZ(15, 12, 6));
    building_wall(&place->level, XY(10, 14), XY(17, 14), 3, 4);
    building_ramp(&place->level, XYZ(2, 18, 0), XYZ(10, 18, 3), 4);
    building_wall(&place->level, XY(2, 16), XY(10, 16), 0, 4);
    dice *rolls = &place->s->rolls;
    FOR_FOOTINGS (place, 6) {
        for (int i = 0; i < 20; i++) {
            double radius = dice_real(rolls, 0, 1.4);
            wend_path_options options = venue_options(place, radius);
            xyz ends[2];
            for (int k = 0; k < 2; k++) {
                wend_place found;
                assert_true(wend_random_reachable_point(place->s->query, dice_bits(rolls),
                                                        venue_point(place, XYZ(2, 10, 0)),
                                                        WEND_UNLIMITED, &options, &found));
                ends[k] = venue_read(place, found.position);
            }
            double there = venue_path(place, ends[0], ends[1], radius, WEND_PATH_COMPLETE)->length;
            double back = venue_path(place, ends[1], ends[0], radius, WEND_PATH_COMPLETE)->length;
            CHECK_NEAR(place->s, (there - back) / place->base.unit, 0, 0.02);
        }
    }
}

static void test_path_marks_where_the_slope_changes(void **state)
{
    venue *place = venue_with_ramp(*state);
    FOR_FOOTINGS (place, 8) {
        venue_path(place, XYZ(1, 2, 0), XYZ(15, 2, 3), 0.5, WEND_PATH_COMPLETE);
        wend_path_point points[4];
        assert_int_equal(wend_path_points(place->s->query, points, 4, sizeof *points), 4);
        CHECK_WITHIN(place, points[1].position, XYZ(4, 2, 0), 2 * place->tolerance);
        CHECK_WITHIN(place, points[2].position, XYZ(10, 2, 3), 2 * place->tolerance);
        assert_int_equal(points[1].flags, WEND_POINT_SLOPE);
        assert_int_equal(points[2].flags, WEND_POINT_SLOPE);
    }
}

static void test_point_near_a_floor_is_on_it(void **state)
{
    venue *place = venue_with_ramp(*state);
    FOR_FOOTINGS (place, 4) {
        const wend_path *path =
            venue_path(place, XYZ(15, 10, 1.9), XYZ(15, 10, 2.6), 0.5, WEND_PATH_COMPLETE);
        CHECK_AT(place, path->points[0], downstairs);
        CHECK_AT(place, path_end(path), upstairs);
        path = venue_path(place, XYZ(7, 2, 3.4), XYZ(9, 2, 2.1), 0.5, WEND_PATH_COMPLETE);
        CHECK_AT(place, path->points[0], XYZ(7, 2, 1.5));
        CHECK_AT(place, path_end(path), XYZ(9, 2, 2.5));
        path = venue_path(place, downstairs, XYZ(15, 10, 9), 0.5, WEND_PATH_PARTIAL);
        CHECK_AT(place, path_end(path), upstairs);
    }
}

static void check_nearest(venue *place, xyz point, double radius, xyz expected)
{
    wend_path_options options = venue_options(place, radius);
    wend_place found;
    NOTE(place->s, "near (%g, %g, %g)", point.x, point.y, point.z);
    assert_true(wend_nearest_point(place->s->query, venue_point(place, point), &options, &found));
    CHECK_WITHIN(place, found.position, expected, place->tolerance);
}

static void test_nearest_point_is_on_the_nearest_floor(void **state)
{
    venue *place = venue_with_ramp(*state);
    building_box(&place->level, XYZ(2, 10, 0), XYZ(8, 16, 5));
    FOR_FOOTINGS (place, 8) {
        check_nearest(place, XYZ(15, 10, -5), 0.5, downstairs);
        check_nearest(place, XYZ(15, 10, 1), 0.5, downstairs);
        check_nearest(place, XYZ(15, 10, 8), 0.5, upstairs);
        check_nearest(place, XYZ(25, 10, 3), 0.5, XYZ(19.5, 10, 3));
        check_nearest(place, XYZ(25, 10, 0), 0.5, XYZ(19.5, 10, 0));
        check_nearest(place, XYZ(9.8, 8, 3), 0.5, XYZ(10.5, 8, 3));
        check_nearest(place, XYZ(8, 3.9, 2), 0.5, XYZ(8, 3.5, 2));
        check_nearest(place, XYZ(9, 3.5, 0), 0.5, XYZ(9, 4.5, 0));
        check_nearest(place, XYZ(4, 13, 0), 0.5, XYZ(1.5, 13, 0));
        check_nearest(place, XYZ(4, 13, 4.9), 0.5, XYZ(4, 13, 5));
    }
}

static void test_nearest_point_is_always_a_place_to_stand(void **state)
{
    venue *place = with_rail(venue_with_stairs(*state));
    building_box(&place->level, XYZ(8, 8, 0), XYZ(14, 14, 6));
    dice *rolls = &place->s->rolls;
    FOR_FOOTINGS (place, 6) {
        for (int i = 0; i < 200; i++) {
            double radius = dice_real(rolls, 0, 1);
            xy plan = XY(dice_real(rolls, 2, 16), 0);
            plan.y = dice_real(rolls, -1, 16);
            xyz point = xy_at(plan, dice_real(rolls, -1, 7));
            NOTE(place->s, "near (%g, %g, %g), radius %g", point.x, point.y, point.z, radius);
            wend_path_options options = venue_options(place, radius);
            wend_place found;
            assert_true(
                wend_nearest_point(place->s->query, venue_point(place, point), &options, &found));
            xyz at = venue_read(place, found.position);
            venue_check_stance(place, at, radius);
            assert_false(fmax(fabs(at.x - 11), fabs(at.y - 11)) < 2.99 && at.z < 5.99);
        }
    }
}

static void test_random_points_cover_every_floor_by_its_area(void **state)
{
    venue *place = venue_with_ramp(*state);
    building_box(&place->level, XYZ(2, 10, 0), XYZ(8, 16, 5));
    FOR_FOOTINGS (place, 4) {
        wend_path_options options = venue_options(place, 0);
        int on_ramp = 0, on_deck = 0, on_box = 0;
        for (uint64_t seed = 0; seed < 1200; seed++) {
            wend_place found;
            assert_true(wend_random_point(place->s->query, seed, &options, &found));
            xyz at = venue_read(place, found.position);
            venue_check_stance(place, at, 0);
            assert_false(fmax(fabs(at.x - 5), fabs(at.y - 13)) < 2.99 && at.z < 4.99);
            on_ramp += at.z > 0.01 && at.z < 2.99;
            on_deck += fabs(at.z - 3) < 0.01;
            on_box += at.z > 4.99;
        }
        // Two for each square metre, within four standard deviations.
        CHECK_NEAR(place->s, on_ramp, 48, 28);
        CHECK_NEAR(place->s, on_deck, 400, 66);
        CHECK_NEAR(place->s, on_box, 72, 33);
    }
}

static void test_random_reachable_points_are_on_the_joined_floors_alone(void **state)
{
    venue *place = venue_with_stairs(*state);
    building_floor(&place->level, XY(10, 0), XY(20, 20), 6);
    FOR_FOOTINGS (place, 4) {
        wend_path_options options = venue_options(place, 0.5);
        int on_deck = 0;
        for (uint64_t seed = 0; seed < 200; seed++) {
            wend_place found;
            assert_true(wend_random_reachable_point(place->s->query, seed,
                                                    venue_point(place, downstairs),
                                                    venue_length(place, 3), &options, &found));
            xyz at = venue_read(place, found.position);
            venue_check_stance(place, at, 0.5);
            assert_true(at.z < 3.01 && xy_distance(xyz_plan(at), XY(15, 10)) < 3.01);
            on_deck += at.z > 1;
        }
        CHECK_NEAR(place->s, on_deck, 100, 28);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGE_TEST(test_one_mesh_takes_every_radius_up_the_stairs),
        STAGE_TEST(test_one_mesh_takes_every_radius_up_the_ramp),
        STAGE_TEST(test_wide_disc_takes_the_wide_stairs),
        STAGE_TEST(test_walls_of_other_floors_take_no_room),
        STAGE_TEST(test_paths_between_any_places_keep_to_the_floors),
        STAGE_TEST(test_path_marks_where_the_slope_changes),
        STAGE_TEST(test_point_near_a_floor_is_on_it),
        STAGE_TEST(test_nearest_point_is_on_the_nearest_floor),
        STAGE_TEST(test_nearest_point_is_always_a_place_to_stand),
        STAGE_TEST(test_random_points_cover_every_floor_by_its_area),
        STAGE_TEST(test_random_reachable_points_are_on_the_joined_floors_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
