// Whole levels whose floors and ways are known from geometry.
#include "support/venue.h"

static double length_in_space(const venue *place, const wend_path *path)
{
    double length = 0;
    for (int i = 1; i < path->count; i++)
        length += vec_distance(path->points[i - 1], path->points[i]);
    return length / place->base.unit;
}

static void check_level_path(venue *place, const wend_path *path, double height)
{
    for (int i = 0; i < path->count; i++)
        CHECK_NEAR(place->s, venue_read(place, path->points[i]).z, height, place->tolerance);
}

static void test_no_island_is_baked_inside_a_closed_box(void **state)
{
    venue *place = venue_begin(*state);
    building_floor(&place->level, XY(0, 0), XY(20, 20), 0);
    building_box(&place->level, XYZ(8, 8, 0), XYZ(12, 12, 3));
    FOR_FOOTINGS (place, 8) {
        const wend_path *path =
            venue_path(place, XYZ(2, 10, 0), XYZ(9, 10, 0), 0, WEND_PATH_PARTIAL);
        CHECK_AT(place, path_end(path), XYZ(8, 10, 0));
        CHECK_NEAR(place->s, venue_area(place), 400, 96 * place->tolerance); // with the box's top
        assert_int_equal(venue_measure(place).region_count, 2);
    }
}

static void test_overlapping_and_sunken_solids_hide_the_floor_too(void **state)
{
    venue *place = venue_begin(*state);
    building_floor(&place->level, XY(0, 0), XY(12, 12), 0);
    building_box(&place->level, XYZ(2, 2, -1), XYZ(7, 7, 4));
    building_box(&place->level, XYZ(5, 5, 0), XYZ(10, 10, 8));
    FOR_FOOTINGS (place, 8) {
        CHECK_NEAR(place->s, venue_area(place), 144, 120 * place->tolerance);
        assert_int_equal(venue_measure(place).region_count, 3);
    }
}

static void test_stray_triangle_far_below_changes_nothing(void **state)
{
    venue *place = venue_with_ramp(*state);
    building_triangle(&place->level, XYZ(5, 0, -2000), XYZ(15, 0, -2000), XYZ(10, 5, -2000));
    FOR_FOOTINGS (place, 4) {
        CHECK_WAY(place, XYZ(2, 2, 0), XYZ(15, 2, 3), 0.5, 13);
        const wend_path *path =
            venue_path(place, XYZ(15, 2, 3), XYZ(2, 2, 0), 0, WEND_PATH_COMPLETE);
        CHECK_NEAR(place->s, length_in_space(place, path), 7 + hypot(6, 3), 4 * place->tolerance);
    }
}

static void test_path_goes_over_a_ridge_and_not_through_it(void **state)
{
    venue *place = venue_begin(*state);
    building_floor(&place->level, XY(0, 0), XY(20, 20), 0);
    building_ramp(&place->level, XYZ(5, 10, 0), XYZ(10, 10, 2), 20);
    building_ramp(&place->level, XYZ(10, 10, 2), XYZ(15, 10, 0), 20);
    FOR_FOOTINGS (place, 8) {
        const wend_path *path =
            venue_path(place, XYZ(2, 10, 0), XYZ(18, 10, 0), 0.5, WEND_PATH_COMPLETE);
        assert_int_equal(path->count, 5);
        CHECK_WITHIN(place, path->points[2], XYZ(10, 10, 2), 2 * place->tolerance);
        CHECK_NEAR(place->s, venue_path_length(place, path), 16, place->tolerance);
        CHECK_NEAR(place->s, length_in_space(place, path), 16.770, 4 * place->tolerance);
    }
}

static void test_target_on_an_unjoined_floor_does_not_lift_the_path(void **state)
{
    venue *place = venue_begin(*state);
    building_floor(&place->level, XY(0, 0), XY(20, 20), 0);
    building_floor(&place->level, XY(0, 0), XY(20, 20), 4);
    FOR_FOOTINGS (place, 4) {
        const wend_path *path =
            venue_path(place, XYZ(2, 10, 0), XYZ(10, 10, 4), 0.5, WEND_PATH_PARTIAL);
        CHECK_AT(place, path_end(path), XYZ(10, 10, 0));
        check_level_path(place, path, 0);
    }
}

// The shortest way hugs the inner polygon, from a quarter turn up to a quarter turn from the top.
static void check_way_up(venue *place, const spiral *shape, double radius)
{
    double turns = shape->turns - 0.5;
    xyz foot = spiral_point(shape, shape->inner + radius + 0.002, 0.25);
    xyz top = spiral_point(shape, shape->inner + radius + 0.002, 0.25 + turns);
    double straight = turns * shape->sectors * 2 * shape->inner * sin(HALF_TURN / shape->sectors);
    double round = turns * 2 * HALF_TURN * radius;
    for (int way = 0; way < 2; way++) {
        const wend_path *path =
            venue_path(place, way ? top : foot, way ? foot : top, radius, WEND_PATH_COMPLETE);
        CHECK_NEAR(place->s, venue_path_length(place, path), straight + 1.005 * round,
                   0.005 * round + 20 * place->tolerance);
        CHECK_WITHIN(place, path_end(path), way ? foot : top, shape->rise / shape->sectors + 0.01);
    }
}

static double polygon_area(int sides, double radius)
{
    return sides * sin(2 * HALF_TURN / sides) / 2 * radius * radius;
}

static void check_spiral(venue *place, const spiral *shape, bool has_newel)
{
    double width = (shape->outer - shape->inner) * cos(HALF_TURN / shape->sectors);
    double well = polygon_area(shape->sectors, shape->inner);
    double area = shape->turns * (polygon_area(shape->sectors, shape->outer) - well);
    FOR_FOOTINGS (place, 3) {
        check_way_up(place, shape, 0.3);
        check_way_up(place, shape, 0.9);
        xyz foot = spiral_point(shape, shape->inner + width / 2, 0.25);
        xyz top = spiral_point(shape, shape->inner + width / 2, shape->turns - 0.25);
        wend_path_options wide = venue_options(place, width / 2 + 0.05);
        assert_false(wend_is_reachable(place->s->query, venue_point(place, foot),
                                       venue_point(place, top), &wide));
        CHECK_NEAR(place->s, venue_area(place), area + (has_newel ? well : 0), 0.001 * area);
    }
}

static void test_spiral_ramp_round_a_wide_well(void **state)
{
    venue *place = venue_begin(*state);
    spiral shape = {.inner = 3, .outer = 6, .rise = 3, .sectors = 24, .turns = 3};
    building_spiral_ramp(&place->level, &shape);
    check_spiral(place, &shape, false);
}

static void test_spiral_ramp_round_a_thin_newel(void **state)
{
    venue *place = venue_begin(*state);
    spiral shape = {.inner = 0.5, .outer = 3, .rise = 2.6, .sectors = 16, .turns = 4};
    building_spiral_ramp(&place->level, &shape);
    building_column(&place->level, XY(0, 0), shape.inner, shape.sectors, 0, 14);
    place->sag = 0.1; // its triangles are smaller than a cell
    check_spiral(place, &shape, true);
}

static void test_spiral_stairs_round_a_newel_thinner_than_a_cell(void **state)
{
    venue *place = venue_begin(*state);
    spiral shape = {.inner = 0.1, .outer = 2.5, .rise = 3, .sectors = 16, .turns = 3};
    building_spiral_stairs(&place->level, &shape);
    building_column(&place->level, XY(0, 0), shape.inner, shape.sectors, 0, 12);
    place->sag = place->climb;
    check_spiral(place, &shape, true);
}

static void test_bridge_and_the_road_under_it_are_both_walkable(void **state)
{
    venue *place = venue_begin(*state);
    building_floor(&place->level, XY(-2, 0), XY(22, 20), 0);
    building_ramp(&place->level, XYZ(1, 10, 0), XYZ(7, 10, 3), 4);
    building_ramp(&place->level, XYZ(7, 10, 3), XYZ(13, 10, 3), 4);
    building_ramp(&place->level, XYZ(13, 10, 3), XYZ(19, 10, 0), 4);
    FOR_FOOTINGS (place, 8) {
        const wend_path *path =
            venue_path(place, XYZ(10, 1, 0), XYZ(10, 19, 0), 0.5, WEND_PATH_COMPLETE);
        assert_int_equal(path->count, 2);
        CHECK_WAY(place, XYZ(0, 10, 0), XYZ(20, 10, 0), 0.5, 20);
        CHECK_WAY(place, XYZ(0, 10, 0), XYZ(10, 10, 3), 0.5, 10);
        // The headroom under the ramp ends at x = 5.
        path = venue_path(place, XYZ(10, 10, 0), XYZ(4.9, 10, 0), 0, WEND_PATH_PARTIAL);
        CHECK_WITHIN(place, path_end(path), XYZ(5, 10, 0), 3 * place->tolerance);
        CHECK_NEAR(place->s, venue_area(place), 480 + 18 * 4 - 2 * 4 * 4,
                   0.1 + 150 * place->tolerance);
        assert_int_equal(venue_measure(place).region_count, 1);
    }
}

static void test_flat_ground_joins_a_mesh_ramp(void **state)
{
    stage *s = *state;
    venue *place = venue_begin(s);
    building_ramp(&place->level, XYZ(8, 4, 0), XYZ(14, 4, 3), 2);
    place->has_cracks = true;
    FOR_FOOTINGS (place, 8) {
        wend_shape low = venue_extrude(place, venue_box(place, XY(0, 0), XY(8, 8)), -1, 0);
        wend_shape high = venue_box3(place, XYZ(14, 0, 2), XYZ(20, 8, 3));
        assert_true(wend_ground_add(s->world, low, 0) && wend_ground_add(s->world, high, 0));
        CHECK_WAY(place, XYZ(2, 4, 0), XYZ(18, 4, 3), 0.99, 16);
        CHECK_WAY(place, XYZ(5, 1, 0), XYZ(17, 7, 3), 0, 2 * hypot(3, 2) + hypot(6, 2));
        venue_path(place, XYZ(2, 4, 0), XYZ(18, 4, 3), 1.01, WEND_PATH_PARTIAL);
        CHECK_NEAR(s, venue_area(place), 64 + 12 + 48, 70 * place->tolerance);

        assert_int_equal(wend_ground_remove(s->world, place->ground), WEND_OK);
        venue_path(place, XYZ(2, 4, 0), XYZ(18, 4, 3), 0, WEND_PATH_PARTIAL);
    }
}

// A missing sample takes its six triangles with it, which make a hexagon.
static void test_hole_in_a_height_field_is_walked_round(void **state)
{
    stage *s = *state;
    float heights[11][11];
    for (int row = 0; row < 11; row++)
        for (int column = 0; column < 11; column++)
            heights[row][column] = 0.5f * (float)column;
    heights[5][5] = NAN;
    wend_height_field_def field = WEND_HEIGHT_FIELD_DEFAULTS;
    field.columns = field.rows = 11;
    field.heights = &heights[0][0];
    field.spacing = VEC2(2, 2);

    for (int up = WEND_UP_Z; up <= WEND_UP_Y; up++) {
        stage_clear(s, (wend_up)up, 1);
        assert_true(wend_ground_add_height_field(s->world, &field, 0));
        CHECK_NEAR(s, stage_measure(s).walkable_area, 400 - 12, 0.01);
        const wend_path *path = wend_find_path(s->query, stage_point(s, XY(2, 9), 0.5),
                                               stage_point(s, XY(18, 9), 4.5), NULL);
        assert_int_equal(path->status, WEND_PATH_COMPLETE);
        CHECK_NEAR(s, path->length, hypot(6, 1) + 2 + hypot(8, 1), s->tolerance);
        for (int i = 0; i < path->count; i++)
            CHECK_NEAR(s, stage_height(s, path->points[i]), path->points[i].x / 4, s->tolerance);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGE_TEST(test_no_island_is_baked_inside_a_closed_box),
        STAGE_TEST(test_overlapping_and_sunken_solids_hide_the_floor_too),
        STAGE_TEST(test_stray_triangle_far_below_changes_nothing),
        STAGE_TEST(test_path_goes_over_a_ridge_and_not_through_it),
        STAGE_TEST(test_target_on_an_unjoined_floor_does_not_lift_the_path),
        STAGE_TEST(test_spiral_ramp_round_a_wide_well),
        STAGE_TEST(test_spiral_ramp_round_a_thin_newel),
        STAGE_TEST(test_spiral_stairs_round_a_newel_thinner_than_a_cell),
        STAGE_TEST(test_bridge_and_the_road_under_it_are_both_walkable),
        STAGE_TEST(test_flat_ground_joins_a_mesh_ramp),
        STAGE_TEST(test_hole_in_a_height_field_is_walked_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
