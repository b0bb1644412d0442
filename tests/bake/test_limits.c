// Each limit of the bake, from just inside and just outside.
#include "support/venue.h"

#define WEST XYZ(1, 3, 0)
#define EAST XYZ(7, 3, 0)

static venue *begin_room(stage *s)
{
    venue *place = venue_begin(s);
    building_floor(&place->level, XY(0, 0), XY(8, 6), 0);
    return place;
}

static void check_stops_at(venue *place, xyz from, xyz to, double radius, xyz end)
{
    const wend_path *path = venue_path(place, from, to, radius, WEND_PATH_PARTIAL);
    CHECK_WITHIN(place, path_end(path), end, 2 * place->tolerance);
}

static void test_low_arch_lets_only_the_short_through(void **state)
{
    for (int thick = 0; thick < 2; thick++) {
        venue *place = begin_room(*state);
        building_arch(&place->level, XYZ(4, 0, 0), XYZ(4 + thick, 6, 5), 2, 4, 1.5);
        place->height = 1.49;
        FOR_FOOTINGS (place, 8) {
            CHECK_WAY(place, WEST, EAST, 0.5, 6);
            place->profile = wend_profile_add(place->s->world, ~0u, venue_length(place, 1.51));
            check_stops_at(place, WEST, EAST, 0.5, XYZ(3.5, 3, 0));
        }
    }
}

static void test_step_is_taken_only_up_to_the_climb(void **state)
{
    static const double climbs[] = {0.1, 0.5, 0.9};
    for (int i = 0; i < 2 * LENGTH_OF(climbs); i++) {
        venue *place = begin_room(*state);
        place->sag = place->climb = climbs[i / 2];
        xyz top = XYZ(7, 3, place->climb + (i % 2 ? 0.01 : -0.01));
        building_box(&place->level, XYZ(4, 0, 0), XYZ(8, 6, top.z));
        FOR_FOOTINGS (place, 6) {
            if (i % 2) {
                check_stops_at(place, WEST, top, 0.5, XYZ(3.5, 3, 0));
                check_stops_at(place, top, WEST, 0.5, XYZ(4.5, 3, top.z));
            } else {
                CHECK_WAY(place, WEST, top, 0.5, 6);
                CHECK_WAY(place, top, WEST, 0.5, 6);
            }
        }
    }
}

static void test_sill_is_stepped_over_only_up_to_the_climb(void **state)
{
    for (int high = 0; high < 2; high++) {
        venue *place = begin_room(*state);
        building_wall(&place->level, XY(4, 0), XY(4, 6), 0, high ? 0.51 : 0.49);
        FOR_FOOTINGS (place, 6) {
            if (high)
                check_stops_at(place, WEST, EAST, 0.5, XYZ(3.5, 3, 0));
            else
                CHECK_WAY(place, WEST, EAST, 0.5, 6);
        }
    }
}

static void test_ramp_is_a_floor_only_up_to_the_slope(void **state)
{
    static const double slopes[] = {20, 45, 60};
    for (int i = 0; i < 2 * LENGTH_OF(slopes); i++) {
        venue *place = venue_begin(*state);
        place->slope = slopes[i / 2] * HALF_TURN / 180;
        xyz top = XYZ(7, 3, 3 * tan(place->slope + (i % 2 ? 0.005 : -0.005)));
        building_floor(&place->level, XY(0, 0), XY(2, 6), 0);
        building_ramp(&place->level, XYZ(2, 3, 0), XYZ(5, 3, top.z), 6);
        building_floor(&place->level, XY(5, 0), XY(8, 6), top.z);
        FOR_FOOTINGS (place, 6) {
            if (i % 2)
                check_stops_at(place, WEST, top, 0.5, XYZ(1.5, 3, 0));
            else
                CHECK_WAY(place, WEST, top, 0.5, 6);
            CHECK_NEAR(place->s, venue_area(place), i % 2 ? 30 : 48, 40 * place->tolerance);
        }
    }
}

static void check_door(stage *s, double thickness)
{
    venue *place = begin_room(s);
    building_arch(&place->level, XYZ(4, 0, 0), XYZ(4 + thickness, 6, 3), 2.5, 3.5, 2.2);
    FOR_FOOTINGS (place, 40) {
        CHECK_WAY(place, WEST, EAST, 0.5 - 2 * place->tolerance, 6);
        venue_path(place, WEST, EAST, 0.5 + 2 * place->tolerance, WEND_PATH_PARTIAL);
    }
}

static void test_door_in_a_wall_of_no_thickness_keeps_its_width(void **state)
{
    check_door(*state, 0);
}

static void test_door_in_a_wall_thinner_than_a_cell_keeps_its_width(void **state)
{
    check_door(*state, 0.08);
}

static void test_door_in_a_thick_wall_keeps_its_width(void **state)
{
    check_door(*state, 0.7);
}

static void test_catwalk_keeps_its_width(void **state)
{
    venue *place = venue_begin(*state);
    building_floor(&place->level, XY(0, 0), XY(3, 6), 0);
    building_floor(&place->level, XY(3, 2.5), XY(5, 3.5), 0);
    building_floor(&place->level, XY(5, 0), XY(8, 6), 0);
    FOR_FOOTINGS (place, 40) {
        CHECK_WAY(place, WEST, EAST, 0.5 - 2 * place->tolerance, 6);
        venue_path(place, WEST, EAST, 0.5 + 2 * place->tolerance, WEND_PATH_PARTIAL);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGE_TEST(test_low_arch_lets_only_the_short_through),
        STAGE_TEST(test_step_is_taken_only_up_to_the_climb),
        STAGE_TEST(test_sill_is_stepped_over_only_up_to_the_climb),
        STAGE_TEST(test_ramp_is_a_floor_only_up_to_the_slope),
        STAGE_TEST(test_door_in_a_wall_of_no_thickness_keeps_its_width),
        STAGE_TEST(test_door_in_a_wall_thinner_than_a_cell_keeps_its_width),
        STAGE_TEST(test_door_in_a_thick_wall_keeps_its_width),
        STAGE_TEST(test_catwalk_keeps_its_width),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
