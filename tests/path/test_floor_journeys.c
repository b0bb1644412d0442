// Areas, links, ranges and lists of targets, where floors lie over each other.
#include "support/story.h"
#include "support/venue.h"

static wend_area_id add_area(venue *place, wend_shape shape, double cost)
{
    wend_area_def def = WEND_AREA_DEFAULTS;
    def.cost = (float)cost;
    wend_area_id area = wend_area_add(place->s->world, shape, &def);
    CHECK(place->s, area, "the area was refused: %s", wend_world_error(place->s->world));
    return area;
}

static wend_link_id add_link(venue *place, xyz from, xyz to, bool both_ways)
{
    wend_link_def def = WEND_LINK_DEFAULTS;
    def.from = venue_point(place, from);
    def.to = venue_point(place, to);
    def.both_ways = both_ways;
    return story_add_link(place->s, def);
}

static void check_cost(venue *place, xyz from, xyz to, double radius, double cost)
{
    const wend_path *path = venue_path(place, from, to, radius, WEND_PATH_COMPLETE);
    CHECK_AT(place, path_end(path), to);
    CHECK_NEAR(place->s, path->cost / place->base.unit, cost, 10 * place->tolerance);
}

static void test_area_costs_only_on_its_own_floor(void **state)
{
    venue *place = venue_with_ramp(*state);
    FOR_FOOTINGS (place, 6) {
        for (int floor = 0; floor < 2; floor++) {
            double own = 3 * floor, other = 3 - own;
            wend_shape mud = venue_box3(place, XYZ(13, 10, own - 0.5), XYZ(17, 14, own + 0.5));
            wend_area_id area = add_area(place, mud, 3);
            check_cost(place, XYZ(15, 6, own), XYZ(15, 18, own), 0, 4 + 2 * hypot(4, 2));
            check_cost(place, XYZ(15, 6, other), XYZ(15, 18, other), 0, 12);
            check_cost(place, XYZ(15, 11.5, own), XYZ(15, 12.5, own), 0.5, 3);
            check_cost(place, XYZ(15, 11.5, other), XYZ(15, 12.5, other), 0.5, 1);
            CHECK_OK(place->s, wend_area_remove(place->s->world, area));
        }
    }
}

static void test_area_as_tall_as_the_world_costs_on_every_floor(void **state)
{
    venue *place = venue_with_ramp(*state);
    FOR_FOOTINGS (place, 4) {
        add_area(place, venue_box(place, XY(13, 10), XY(17, 14)), 1.1);
        check_cost(place, XYZ(15, 6, 0), XYZ(15, 18, 0), 0.5, 12.4);
        check_cost(place, XYZ(15, 6, 3), XYZ(15, 18, 3), 0.5, 12.4);
    }
}

static void test_area_on_a_ramp_costs_by_the_ground_plane(void **state)
{
    venue *place = venue_with_ramp(*state);
    FOR_FOOTINGS (place, 6) {
        add_area(place, venue_box(place, XY(6, -1), XY(8, 5)), 3);
        check_cost(place, XYZ(2, 2, 0), XYZ(15, 2, 3), 0.5, 17);
        check_cost(place, XYZ(15, 2, 3), XYZ(2, 2, 0), 0.5, 17);
    }
}

static void test_area_ends_where_a_ramp_rises_out_of_it(void **state)
{
    venue *place = venue_with_ramp(*state);
    FOR_FOOTINGS (place, 6) {
        add_area(place, venue_box3(place, XYZ(-1, -1, -1), XYZ(21, 21, 1.5)), 2);
        check_cost(place, XYZ(2, 2, 0), XYZ(15, 2, 3), 0.5, 2 * 5 + 8);
        check_cost(place, XYZ(15, 2, 3), XYZ(2, 2, 0), 0.5, 2 * 5 + 8);
    }
}

static void test_dear_ramp_is_left_for_a_cheap_one(void **state)
{
    venue *place = venue_with_ramp(*state);
    building_wall(&place->level, XY(4, 4), XY(10, 4), 0, 4);
    building_wedge(&place->level, XYZ(4, 10, 0), XYZ(10, 10, 3), 4);
    building_wall(&place->level, XY(4, 8), XY(10, 8), 0, 4);
    FOR_FOOTINGS (place, 6) {
        add_area(place, venue_box(place, XY(5, -1), XY(9, 5)), 10);
        check_cost(place, XYZ(1, 2, 0), XYZ(13, 2, 3), 0, 6 + 2 * hypot(3, 6));
    }
}

static void test_bridge_is_taken_over_a_swamp(void **state)
{
    venue *place = venue_begin(*state);
    building_floor(&place->level, XY(-2, 0), XY(22, 12), 0);
    building_ramp(&place->level, XYZ(1, 8, 0), XYZ(7, 8, 3), 4);
    building_ramp(&place->level, XYZ(7, 8, 3), XYZ(13, 8, 3), 4);
    building_ramp(&place->level, XYZ(13, 8, 3), XYZ(19, 8, 0), 4);
    building_wall(&place->level, XY(1, 6), XY(7, 6), 0, 4);
    building_wall(&place->level, XY(13, 6), XY(19, 6), 0, 4);
    FOR_FOOTINGS (place, 6) {
        add_area(place, venue_box3(place, XYZ(8, -1, -1), XYZ(12, 13, 1)), 10);
        check_cost(place, XYZ(0, 3, 0), XYZ(20, 3, 0), 0, 18 + 2 * hypot(1, 3));
        check_cost(place, XYZ(7.5, 8, 0), XYZ(10, 8, 0), 0, 20.5);
    }
}

static void test_ladder_joins_two_floors_at_one_place(void **state)
{
    venue *place = venue_with_stairs(*state);
    FOR_FOOTINGS (place, 6) {
        wend_link_id ladder = add_link(place, XYZ(15, 15, 0), XYZ(15, 15, 3), false);
        check_cost(place, XYZ(15, 10, 0), XYZ(15, 18, 3), 0.5, 5 + 3 + 3);
        wend_path_point points[4];
        assert_int_equal(wend_path_points(place->s->query, points, 4, sizeof *points), 4);
        assert_int_equal(points[1].link, ladder);
        CHECK_AT(place, points[1].position, XYZ(15, 15, 0));
        CHECK_AT(place, points[2].position, XYZ(15, 15, 3));

        check_cost(place, XYZ(15, 10, 0), XYZ(15, 18, 0), 0.5, 8);
        const wend_path *down =
            venue_path(place, XYZ(15, 18, 3), XYZ(15, 10, 0), 0.5, WEND_PATH_COMPLETE);
        assert_true(venue_path_length(place, down) > 25);
    }
}

static void test_links_lead_on_to_a_floor_with_no_stairs(void **state)
{
    stage *s = *state;
    venue *place = venue_with_ramp(s);
    building_floor(&place->level, XY(10, 0), XY(20, 20), 6);
    FOR_FOOTINGS (place, 6) {
        wend_link_id lift = add_link(place, XYZ(8, 2, 2), XYZ(11, 2, 6), true);
        check_cost(place, XYZ(2, 2, 0), XYZ(15, 2, 6), 0.5, 6 + 5 + 4);
        check_cost(place, XYZ(15, 2, 6), XYZ(15, 2, 3), 0.5, 4 + 5 + 7);
        CHECK_OK(s, wend_set_enabled(s->world, lift, false));
        const wend_path *path =
            venue_path(place, XYZ(2, 2, 0), XYZ(15, 2, 6), 0.5, WEND_PATH_PARTIAL);
        CHECK_AT(place, path_end(path), XYZ(15, 2, 3));
    }
}

static void test_link_at_a_ledge_attaches_to_its_own_floor(void **state)
{
    venue *place = venue_with_ramp(*state);
    FOR_FOOTINGS (place, 6) {
        add_link(place, XYZ(10, 15, 3), XYZ(6, 15, 0), false);
        check_cost(place, XYZ(15, 15, 3), XYZ(2, 15, 0), 0.5, 4.5 + 5 + 4);
    }
}

static const wend_path *find_in_range(venue *place, xyz from, xyz to, double range)
{
    wend_path_options options = venue_options(place, 0.5);
    options.range = venue_length(place, range);
    return venue_path_with(place, from, to, &options, WEND_PATH_COMPLETE);
}

static void test_range_is_reached_on_the_floor_of_the_target(void **state)
{
    venue *place = venue_with_ramp(*state);
    FOR_FOOTINGS (place, 6) {
        CHECK_AT(place, path_end(find_in_range(place, XYZ(2, 2, 0), XYZ(16, 2, 3), 2)),
                 XYZ(14, 2, 3));
        xyz end =
            venue_read(place, path_end(find_in_range(place, XYZ(16, 9, 0), XYZ(16, 9, 3), 2)));
        CHECK_NEAR(place->s, end.z, 3, place->tolerance);
        CHECK_NEAR(place->s, xy_distance(xyz_plan(end), XY(16, 9)), 2, 2 * place->tolerance);
    }
}

static void test_range_is_reached_on_a_ramp(void **state)
{
    venue *place = venue_with_ramp(*state);
    FOR_FOOTINGS (place, 6) {
        CHECK_AT(place, path_end(find_in_range(place, XYZ(1, 2, 0), XYZ(9, 2, 2.5), hypot(3, 1.5))),
                 XYZ(6, 2, 1));
        CHECK_AT(place, path_end(find_in_range(place, XYZ(15, 2, 3), XYZ(3, 2, 0), 6.5)),
                 XYZ(9, 2, 2.5));
    }
}

static void check_choice(venue *place, xyz from, const xyz targets[3], int expected)
{
    wend_vec points[3];
    for (int i = 0; i < 3; i++)
        points[i] = venue_point(place, targets[i]);
    wend_path_options options = venue_options(place, 0.5);
    const wend_path *path =
        wend_find_path_to_nearest(place->s->query, venue_point(place, from), points, 3, &options);
    assert_int_equal(path->status, WEND_PATH_COMPLETE);
    assert_int_equal(path->target, expected);
    CHECK_AT(place, path_end(path), targets[expected]);
}

static void test_nearest_target_is_the_nearest_on_foot(void **state)
{
    static const xyz targets[] = {{15, 18, 3}, {15, 10, 0}, {12, 2, 3}};
    venue *place = venue_with_stairs(*state);
    FOR_FOOTINGS (place, 6) {
        check_choice(place, XYZ(15, 18, 0), targets, 1);
        check_choice(place, XYZ(12, 2, 0), targets, 1);
        check_choice(place, XYZ(15, 11, 3), targets, 0);
        check_choice(place, XYZ(2, 2, 0), targets, 2);
        add_link(place, XYZ(16, 18, 0), XYZ(16, 18, 3), true);
        check_choice(place, XYZ(15, 18, 0), targets, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGE_TEST(test_area_costs_only_on_its_own_floor),
        STAGE_TEST(test_area_as_tall_as_the_world_costs_on_every_floor),
        STAGE_TEST(test_area_on_a_ramp_costs_by_the_ground_plane),
        STAGE_TEST(test_area_ends_where_a_ramp_rises_out_of_it),
        STAGE_TEST(test_dear_ramp_is_left_for_a_cheap_one),
        STAGE_TEST(test_bridge_is_taken_over_a_swamp),
        STAGE_TEST(test_ladder_joins_two_floors_at_one_place),
        STAGE_TEST(test_links_lead_on_to_a_floor_with_no_stairs),
        STAGE_TEST(test_link_at_a_ledge_attaches_to_its_own_floor),
        STAGE_TEST(test_range_is_reached_on_the_floor_of_the_target),
        STAGE_TEST(test_range_is_reached_on_a_ramp),
        STAGE_TEST(test_nearest_target_is_the_nearest_on_foot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
