// What is finer than the bake's cells: straight walls, cracks, noses and posts.
#include "support/venue.h"

typedef struct survey {
    const venue *place;
    const xy *corners;
    int count;
    double length;
} survey;

static void check_on_outline(void *context, const wend_draw_item *line)
{
    survey *room = context;
    xy from = xyz_plan(venue_read(room->place, line->points[0]));
    xy to = xyz_plan(venue_read(room->place, line->points[1]));
    double miss = INFINITY;
    for (int i = 0; i < room->count; i++) {
        xy a = room->corners[i], b = room->corners[(i + 1) % room->count];
        miss = fmin(miss, fmax(xy_to_segment(from, a, b), xy_to_segment(to, a, b)));
    }
    CHECK(room->place->s, miss <= room->place->tolerance,
          "the wall from (%g, %g) to (%g, %g) is out by %g", from.x, from.y, to.x, to.y, miss);
    room->length += xy_distance(from, to);
}

static const xy ell[] = {{0, 0}, {12, 0}, {12, 5}, {5, 5}, {5, 9}, {0, 9}};

static void check_ell(venue *place)
{
    FOR_FOOTINGS (place, 40) {
        survey room = {place, ell, LENGTH_OF(ell), 0};
        wend_draw_def def = WEND_DRAW_DEFAULTS;
        def.parts = WEND_DRAW_WALLS;
        def.line = check_on_outline;
        def.context = &room;
        assert_int_equal(wend_world_draw(place->s->world, &def), WEND_OK);
        CHECK_NEAR(place->s, room.length, 42, 12 * place->tolerance);
        CHECK_NEAR(place->s, venue_area(place), 80, 42 * place->tolerance);
        CHECK_WAY(place, XYZ(11, 4, 0), XYZ(4, 8, 0), 0, hypot(6, 1) + hypot(1, 3));
    }
}

static venue *begin_ell(stage *s)
{
    venue *place = venue_begin(s);
    building_floor(&place->level, XY(0, 0), XY(12, 5), 0);
    building_floor(&place->level, XY(0, 5), XY(5, 9), 0);
    return place;
}

static void test_ledges_come_out_straight(void **state)
{
    check_ell(begin_ell(*state));
}

static void test_walls_come_out_straight(void **state)
{
    venue *place = begin_ell(*state);
    for (int i = 0; i < LENGTH_OF(ell); i++)
        building_wall(&place->level, ell[(i + 1) % LENGTH_OF(ell)], ell[i], 0, 3);
    check_ell(place);
}

static venue *begin_planks(stage *s, double crack)
{
    venue *place = venue_begin(s);
    for (int i = 0; i < 16; i++)
        building_box(&place->level, XYZ(0.5 * i, 0, -0.05), XYZ(0.5 * (i + 1) - crack, 3, 0));
    place->has_cracks = true;
    return place;
}

static void test_cracks_between_planks_are_stepped_over(void **state)
{
    static const double cracks[] = {0.001, 0.03, 0.12};
    for (int i = 0; i < LENGTH_OF(cracks); i++) {
        venue *place = begin_planks(*state, cracks[i]);
        FOR_FOOTINGS (place, 16) {
            CHECK_WAY(place, XYZ(1.2, 1.5, 0), XYZ(6.7, 1.5, 0), 1, 5.5);
            assert_int_equal(venue_measure(place).region_count, 1);
        }
    }
}

static void test_gap_wider_than_a_cell_is_not_stepped_over(void **state)
{
    venue *place = venue_begin(*state);
    building_floor(&place->level, XY(0, 0), XY(4, 4), 0);
    building_floor(&place->level, XY(4.4, 0), XY(8, 4), 0);
    FOR_FOOTINGS (place, 16) {
        const wend_path *path = venue_path(place, XYZ(1, 2, 0), XYZ(7, 2, 0), 0, WEND_PATH_PARTIAL);
        CHECK_AT(place, path_end(path), XYZ(4, 2, 0));
    }
}

static void check_stairs(stage *s, stair_kind kind, double run, int steps)
{
    venue *place = venue_begin(s);
    xyz foot = XYZ(1, 0, 0), top = XYZ(4 + run, 0, 3);
    building_floor(&place->level, XY(-1, -3), XY(3, 3), 0);
    building_stairs(&place->level, XYZ(3, 0, 0), XYZ(3 + run, 0, 3), 1.5, steps, kind);
    building_floor(&place->level, XY(3 + run, -3), XY(6 + run, 3), 3);
    place->sag = place->climb;
    place->has_cracks = kind == STAIRS_BEVELLED;
    FOR_FOOTINGS (place, 16) {
        // A bevel is no floor, so the sides have notches of its size.
        CHECK_WAY(place, foot, top, kind == STAIRS_BEVELLED ? 0.7 : 0.74, 3 + run);
        CHECK_WAY(place, top, foot, 0.3, 3 + run);
        venue_path(place, foot, top, 0.76, WEND_PATH_PARTIAL);
    }
}

static void test_solid_stairs_keep_their_width(void **state)
{
    check_stairs(*state, STAIRS_SOLID, 4.5, 15);
}

static void test_stairs_with_no_sides_keep_their_width(void **state)
{
    check_stairs(*state, STAIRS_SKIN, 4.5, 15);
}

static void test_stairs_with_open_treads_keep_their_width(void **state)
{
    check_stairs(*state, STAIRS_OPEN, 4.5, 15);
}

static void test_bevelled_stairs_keep_their_width(void **state)
{
    check_stairs(*state, STAIRS_BEVELLED, 4.5, 15);
}

static void test_stairs_may_be_steeper_than_the_slope(void **state)
{
    check_stairs(*state, STAIRS_SOLID, 2.4, 8);
}

static void test_treads_may_be_narrower_than_a_cell(void **state)
{
    check_stairs(*state, STAIRS_SKIN, 3, 20);
}

static void test_post_thinner_than_a_cell_is_walked_round(void **state)
{
    venue *place = venue_begin(*state);
    building_floor(&place->level, XY(0, 0), XY(8, 3), 0);
    building_box(&place->level, XYZ(3.98, 1.48, 0), XYZ(4.02, 1.52, 3));
    FOR_FOOTINGS (place, 40) {
        const wend_path *path =
            venue_path(place, XYZ(1, 1.5, 0), XYZ(7, 1.5, 0), 0.73, WEND_PATH_COMPLETE);
        assert_true(venue_path_length(place, path) > 2 * hypot(3, 0.75) - 0.01);
        venue_path(place, XYZ(1, 1.5, 0), XYZ(7, 1.5, 0), 0.75, WEND_PATH_PARTIAL);
    }
}

static void test_railing_of_thin_posts_stops_a_disc(void **state)
{
    venue *place = venue_begin(*state);
    building_floor(&place->level, XY(0, 0), XY(8, 3), 0);
    for (int i = 1; i < 10; i++)
        building_column(&place->level, XY(4, 0.3 * i), 0.02, 4, 0, 1);
    FOR_FOOTINGS (place, 16)
        venue_path(place, XYZ(1, 1.5, 0), XYZ(7, 1.5, 0), 0.15, WEND_PATH_PARTIAL);
}

static void test_repeated_and_degenerate_triangles_change_nothing(void **state)
{
    venue *place = begin_ell(*state);
    building_floor(&place->level, XY(0, 0), XY(12, 5), 0);
    building_floor(&place->level, XY(1, 1), XY(4, 8), 0);
    building_triangle(&place->level, XYZ(2, 2, 1), XYZ(2, 2, 1), XYZ(2, 2, 1));
    building_triangle(&place->level, XYZ(1, 3, 0), XYZ(9, 3, 0), XYZ(5, 3, 0));
    check_ell(place);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGE_TEST(test_ledges_come_out_straight),
        STAGE_TEST(test_walls_come_out_straight),
        STAGE_TEST(test_cracks_between_planks_are_stepped_over),
        STAGE_TEST(test_gap_wider_than_a_cell_is_not_stepped_over),
        STAGE_TEST(test_solid_stairs_keep_their_width),
        STAGE_TEST(test_stairs_with_no_sides_keep_their_width),
        STAGE_TEST(test_stairs_with_open_treads_keep_their_width),
        STAGE_TEST(test_bevelled_stairs_keep_their_width),
        STAGE_TEST(test_stairs_may_be_steeper_than_the_slope),
        STAGE_TEST(test_treads_may_be_narrower_than_a_cell),
        STAGE_TEST(test_post_thinner_than_a_cell_is_walked_round),
        STAGE_TEST(test_railing_of_thin_posts_stops_a_disc),
        STAGE_TEST(test_repeated_and_degenerate_triangles_change_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
