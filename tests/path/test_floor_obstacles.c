// Obstacles that come and go in a 3D level.
#include "support/story.h"
#include "support/venue.h"

enum {
    OPEN = 0,
    DOWN = 1,
    UP = 2
};

// Checks on which floors the way along x = 15 from y = 6 to 18 is no longer straight.
static void check_blocked(venue *place, int expected)
{
    for (int floor = 0; floor < 2; floor++) {
        wend_path_options options = venue_options(place, 0.5);
        const wend_path *path =
            wend_find_path(place->s->query, venue_point(place, XYZ(15, 6, 3 * floor)),
                           venue_point(place, XYZ(15, 18, 3 * floor)), &options);
        assert_non_null(path);
        bool blocked = path->status != WEND_PATH_COMPLETE || venue_path_length(place, path) > 12.02;
        CHECK(place->s, blocked == (expected >> floor & 1), "floor %d is %s", floor,
              blocked ? "blocked" : "open");
    }
}

static void check_obstacle(venue *place, wend_obstacle_id obstacle, int floors)
{
    stage *s = place->s;
    check_blocked(place, floors);
    CHECK_OK(s, wend_set_enabled(s->world, obstacle, false));
    check_blocked(place, OPEN);
    CHECK_OK(s, wend_set_enabled(s->world, obstacle, true));
    check_blocked(place, floors);
    CHECK_OK(s, wend_obstacle_remove(s->world, obstacle));
    check_blocked(place, OPEN);
}

typedef struct range {
    double bottom, top;
    int floors;
} range;

static const range ranges[] = {
    {0, 1, DOWN}, {0, 0.1, DOWN}, {0, 3, DOWN},   {1.9, 2.9, DOWN},    {2.1, 2.9, OPEN},
    {3, 4, UP},   {2.5, 3.1, UP}, {5.1, 9, OPEN}, {1, 3.5, DOWN | UP}, {-2, 0, OPEN}};

static void check_ranges(stage *s, wend_obstacle_id (*add)(venue *, range))
{
    venue *place = venue_with_ramp(s);
    FOR_FOOTINGS (place, 3) {
        check_blocked(place, OPEN);
        for (int i = 0; i < LENGTH_OF(ranges); i++) {
            NOTE(s, "from %g up to %g", ranges[i].bottom, ranges[i].top);
            check_obstacle(place, add(place, ranges[i]), ranges[i].floors);
        }
        CHECK_NEAR(s, venue_area(place), 600, 0.1);
    }
}

static wend_obstacle_id add_flat(venue *place, wend_shape shape, range heights)
{
    return venue_obstruct(place, venue_extrude(place, shape, heights.bottom, heights.top));
}

static wend_obstacle_id add_box(venue *place, range heights)
{
    return add_flat(place, venue_box(place, XY(14, 11), XY(16, 13)), heights);
}

static wend_obstacle_id add_box3(venue *place, range heights)
{
    return venue_obstruct(place,
                          venue_box3(place, XYZ(14, 11, heights.bottom), XYZ(16, 13, heights.top)));
}

static wend_obstacle_id add_circle(venue *place, range heights)
{
    return add_flat(place, wend_circle(venue_flat(place, XY(15, 12)), venue_length(place, 0.05)),
                    heights);
}

static wend_obstacle_id add_wall(venue *place, range heights)
{
    wend_vec2 ends[] = {venue_flat(place, XY(14, 12)), venue_flat(place, XY(16, 12))};
    return add_flat(place, wend_wall(ends, 2), heights);
}

static wend_obstacle_id add_mesh(venue *place, range heights)
{
    static building crate;
    crate.count = 0;
    building_box(&crate, XYZ(14, 11, heights.bottom), XYZ(16, 13, heights.top));
    wend_mesh_def mesh = building_mesh(&crate, &place->base);
    return wend_obstacle_add_mesh(place->s->world, &mesh, WEND_OBSTACLE_LAYER);
}

static void test_box_blocks_the_floors_that_it_touches(void **state)
{
    check_ranges(*state, add_box);
}

static void test_solid_box_blocks_the_floors_that_it_touches(void **state)
{
    check_ranges(*state, add_box3);
}

static void test_thin_circle_blocks_the_floors_that_it_touches(void **state)
{
    check_ranges(*state, add_circle);
}

static void test_wall_blocks_the_floors_that_it_touches(void **state)
{
    check_ranges(*state, add_wall);
}

static void test_mesh_blocks_the_floors_that_it_touches(void **state)
{
    check_ranges(*state, add_mesh);
}

static wend_obstacle_id add_sphere(venue *place, double height, double radius)
{
    wend_vec center = venue_point(place, XYZ(15, 12, height));
    return venue_obstruct(place, wend_sphere(center, venue_length(place, radius)));
}

static void test_sphere_blocks_the_floors_that_it_touches(void **state)
{
    venue *place = venue_with_ramp(*state);
    FOR_FOOTINGS (place, 4) {
        check_obstacle(place, add_sphere(place, 1, 1), DOWN);
        check_obstacle(place, add_sphere(place, 2.5, 0.4), OPEN);
        check_obstacle(place, add_sphere(place, 2.5, 1), DOWN | UP);
        check_obstacle(place, add_sphere(place, 4, 1), UP);
    }
}

static void test_sphere_blocks_its_widest_part_within_the_height(void **state)
{
    venue *place = venue_with_ramp(*state);
    FOR_FOOTINGS (place, 4) {
        add_sphere(place, 9, 5); // 2 m above the deck its section has radius 3
        const wend_path *path =
            venue_path(place, XYZ(15, 6, 3), XYZ(15, 10, 3), 0, WEND_PATH_PARTIAL);
        xyz end = venue_read(place, path_end(path));
        CHECK_NEAR(place->s, xy_distance(xyz_plan(end), XY(15, 12)), 3.025,
                   0.025 + place->tolerance);
    }
}

static void test_shapes_as_tall_as_the_world_block_every_floor(void **state)
{
    stage *s = *state;
    venue *place = venue_with_ramp(s);
    FOR_FOOTINGS (place, 4) {
        check_obstacle(place, venue_obstruct(place, venue_box(place, XY(14, 11), XY(16, 13))),
                       DOWN | UP);
        wend_vec2 center = venue_flat(place, XY(15, 12));
        wend_grid_def def = WEND_GRID_DEFAULTS;
        def.columns = def.rows = 3;
        def.cells = (const uint8_t[9]){0};
        def.cell_size = VEC2(place->base.unit, place->base.unit);
        def.origin = VEC2(center.x - 1.5f * def.cell_size.x, center.y - 1.5f * def.cell_size.y);
        def.ground_layer = WEND_NO_GROUND;
        wend_obstacle_id grid = wend_grid_add(s->world, &def, NULL);
        check_blocked(place, OPEN);
        CHECK_OK(s, wend_grid_set_cell(s->world, grid, 1, 1, true));
        check_obstacle(place, grid, DOWN | UP);
    }
}

static void test_obstacle_keeps_its_exact_outline(void **state)
{
    wend_obstacle_id (*adders[])(venue *, range) = {add_box, add_box3, add_mesh};
    venue *place = venue_with_ramp(*state);
    FOR_FOOTINGS (place, 12) {
        adders[seed_ / 4 % 3](place, (range){3, 4, UP});
        CHECK_WAY(place, XYZ(15, 6, 3), XYZ(15, 18, 3), 0, 2 + 2 * hypot(5, 1));
        const wend_path *path =
            venue_path(place, XYZ(15, 6, 3), XYZ(15, 11.5, 3), 0.5, WEND_PATH_PARTIAL);
        CHECK_AT(place, path_end(path), XYZ(15, 10.5, 3));
    }
}

static void test_obstacle_blocks_only_those_who_avoid_its_layer(void **state)
{
    stage *s = *state;
    venue *place = venue_with_ramp(s);
    FOR_FOOTINGS (place, 2) {
        wend_obstacle_id box = add_box(place, ranges[0]), mesh = add_mesh(place, (range){3, 4, UP});
        place->profile = wend_profile_add(s->world, ~(1u << 8), WEND_AUTO);
        check_blocked(place, DOWN | UP);
        CHECK_OK(s, wend_set_layer(s->world, mesh, 8));
        check_blocked(place, DOWN);
        CHECK_OK(s, wend_set_layer(s->world, box, 8));
        check_blocked(place, OPEN);
        place->profile = 0;
        check_blocked(place, DOWN | UP);

        place->profile = wend_profile_add(s->world, 0, WEND_AUTO);
        const wend_path *path =
            venue_path(place, XYZ(9, 8, 0), XYZ(9, 3.9, 0), 0.5, WEND_PATH_PARTIAL);
        CHECK_AT(place, path_end(path), XYZ(9, 4.5, 0));
    }
}

static void test_lifted_obstacle_frees_one_floor_and_blocks_the_next(void **state)
{
    stage *s = *state;
    venue *place = venue_with_ramp(s);
    FOR_FOOTINGS (place, 4) {
        wend_obstacle_id crate = (seed_ < 2 ? add_box3 : add_mesh)(place, ranges[0]);
        check_blocked(place, DOWN);
        CHECK_OK(s, wend_set_pose(s->world, crate, venue_point(place, XYZ(15, 12, 3.5)), 0.3f));
        check_blocked(place, UP);
        CHECK_OK(s, wend_set_pose(s->world, crate, venue_point(place, XYZ(5, 12, 3.5)), 0));
        check_blocked(place, OPEN);
    }
}

static void test_door_on_the_stairs_parts_the_floors(void **state)
{
    stage *s = *state;
    venue *place = venue_with_stairs(s);
    FOR_FOOTINGS (place, 8) {
        CHECK_WAY(place, XYZ(2, 2, 0), XYZ(15, 2, 3), 0.5, 13);
        wend_obstacle_id door =
            venue_obstruct(place, venue_box3(place, XYZ(7.05, 0, 1.6), XYZ(7.1, 4, 3.6)));
        const wend_path *path =
            venue_path(place, XYZ(15, 2, 3), XYZ(2, 2, 0), 0.4, WEND_PATH_PARTIAL);
        CHECK_AT(place, path_end(path), XYZ(7.5, 2, 1.8));
        assert_int_equal(venue_measure(place).region_count, 2);
        CHECK_OK(s, wend_set_enabled(s->world, door, false));
        CHECK_WAY(place, XYZ(2, 2, 0), XYZ(15, 2, 3), 0.5, 13);
    }
}

static void test_beam_over_a_ramp_blocks_from_where_the_head_meets_it(void **state)
{
    venue *place = venue_with_ramp(*state);
    FOR_FOOTINGS (place, 8) {
        venue_obstruct(place, venue_box3(place, XYZ(2, -1, 3.5), XYZ(9, 5, 3.8)));
        const wend_path *path =
            venue_path(place, XYZ(2, 2, 0), XYZ(7.4, 2, 1.7), 0, WEND_PATH_PARTIAL);
        CHECK_WITHIN(place, path_end(path), XYZ(7, 2, 1.5), 3 * place->tolerance);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGE_TEST(test_box_blocks_the_floors_that_it_touches),
        STAGE_TEST(test_solid_box_blocks_the_floors_that_it_touches),
        STAGE_TEST(test_thin_circle_blocks_the_floors_that_it_touches),
        STAGE_TEST(test_wall_blocks_the_floors_that_it_touches),
        STAGE_TEST(test_mesh_blocks_the_floors_that_it_touches),
        STAGE_TEST(test_sphere_blocks_the_floors_that_it_touches),
        STAGE_TEST(test_sphere_blocks_its_widest_part_within_the_height),
        STAGE_TEST(test_shapes_as_tall_as_the_world_block_every_floor),
        STAGE_TEST(test_obstacle_keeps_its_exact_outline),
        STAGE_TEST(test_obstacle_blocks_only_those_who_avoid_its_layer),
        STAGE_TEST(test_lifted_obstacle_frees_one_floor_and_blocks_the_next),
        STAGE_TEST(test_door_on_the_stairs_parts_the_floors),
        STAGE_TEST(test_beam_over_a_ramp_blocks_from_where_the_head_meets_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
