// One agent in a level with floors over each other.
#include "support/visit.h"

static const xyz downstairs = {15, 10, 0}, upstairs = {15, 10, 3};

static void check_there_and_back(visit *party, xyz there, xyz back)
{
    visit_send(party, 0, there);
    visit_finish(party, 90);
    CHECK_RESTS(party, 0, WEND_ARRIVED, there);
    visit_send(party, 0, back);
    visit_finish(party, 90);
    CHECK_RESTS(party, 0, WEND_ARRIVED, back);
}

static void check_round_trip(venue *place, xyz from, xyz to, double radius)
{
    FOR_FOOTINGS (place, 4) {
        visit *party = visit_begin(place);
        wend_agent_def def = visit_agent(party, from);
        def.radius = venue_length(place, radius);
        visit_add(party, &def);
        check_there_and_back(party, to, from);
    }
}

static void test_agent_takes_the_stairs_to_the_place_over_its_head(void **state)
{
    check_round_trip(venue_with_stairs(*state), downstairs, upstairs, 0.5);
}

static void test_agent_takes_the_ramp_to_the_place_over_its_head(void **state)
{
    check_round_trip(venue_with_ramp(*state), downstairs, upstairs, 0.5);
}

static void test_agent_thinner_than_a_cell_keeps_to_its_side_of_a_rail(void **state)
{
    venue *place = venue_with_ramp(*state);
    building_wall(&place->level, XY(4, 4), XY(10, 4), 0, 4);
    check_round_trip(place, downstairs, upstairs, 0.02);
}

static void test_agent_climbs_spiral_stairs(void **state)
{
    venue *place = venue_begin(*state);
    spiral shape = {.inner = 0.6, .outer = 3, .rise = 3, .sectors = 16, .turns = 2};
    building_spiral_stairs(&place->level, &shape);
    building_column(&place->level, XY(0, 0), shape.inner, shape.sectors, 0, 9);
    xyz foot = spiral_point(&shape, 2, 1.5 / 16), top = spiral_point(&shape, 2, 30.5 / 16);
    foot.z = 2 * shape.rise / 16;
    top.z = 31 * shape.rise / 16;
    check_round_trip(place, foot, top, 0.4);
}

static void test_agent_has_the_normal_of_each_face_of_a_hill(void **state)
{
    venue *place = venue_begin(*state);
    static const xyz foot[] = {{-4, -4, 0}, {4, -4, 0}, {4, 4, 0}, {-4, 4, 0}};
    building_floor(&place->level, XY(-7, -7), XY(7, 7), 0);
    for (int i = 0; i < 4; i++)
        building_triangle(&place->level, foot[i], foot[(i + 1) % 4], XYZ(0, 0, 2));
    check_round_trip(place, XYZ(-6, -1, 0), XYZ(6, 2, 0), 0.5);
}

static void test_agent_goes_straight_up_a_ramp_by_its_own_mover(void **state)
{
    venue *place = venue_with_ramp(*state);
    FOR_FOOTINGS (place, 4) {
        visit *party = visit_begin(place);
        visit_walk(party, XYZ(1, 2, 0), XYZ(15, 2, 3));
        visit_finish(party, 14.0 / 4 + 0.2);
        CHECK_RESTS(party, 0, WEND_ARRIVED, XYZ(15, 2, 3));
        assert_int_equal(party->events[WEND_EVENT_FELL_BACK], 0);
    }
}

static void test_long_steps_and_inertia_take_no_one_off_a_ledge(void **state)
{
    venue *place = venue_with_stairs(*state);
    FOR_FOOTINGS (place, 4) {
        visit *party = visit_begin(place);
        party->dt = seed_ % 2 ? 0.7 : 0.05;
        wend_agent_def def = visit_agent(party, downstairs);
        def.acceleration = venue_length(place, 3);
        visit_add(party, &def);
        check_there_and_back(party, upstairs, downstairs);
    }
}

static void test_agent_waits_under_a_floor_that_it_cannot_reach(void **state)
{
    venue *place = venue_with_stairs(*state);
    building_floor(&place->level, XY(10, 0), XY(20, 20), 6);
    FOR_FOOTINGS (place, 2) {
        visit *party = visit_begin(place);
        visit_walk(party, downstairs, XYZ(15, 10, 6));
        visit_finish(party, 90);
        CHECK_RESTS(party, 0, WEND_BLOCKED, upstairs);
    }
}

static void test_only_a_short_agent_passes_a_low_arch(void **state)
{
    venue *place = venue_begin(*state);
    building_floor(&place->level, XY(0, 0), XY(12, 6), 0);
    building_arch(&place->level, XYZ(6, 0, 0), XYZ(7, 6, 5), 0, 6, 1.5);
    place->height = 1.4;
    FOR_FOOTINGS (place, 3) {
        visit *party = visit_begin(place);
        wend_agent_def def = visit_agent(party, XYZ(1, 2, 0));
        def.height = venue_length(place, place->height);
        visit_send(party, visit_add(party, &def), XYZ(11, 2, 0));
        visit_walk(party, XYZ(1, 4, 0), XYZ(8, 4, 0));
        visit_finish(party, 90);
        CHECK_RESTS(party, 0, WEND_ARRIVED, XYZ(11, 2, 0));
        CHECK_RESTS(party, 1, WEND_BLOCKED, XYZ(5.5, 4, 0));
    }
}

static void test_agent_is_put_on_the_floor_where_it_fits(void **state)
{
    static const xyz cases[][2] = {{{15, 6, 1.5}, {15, 6, 0}},     {{15, 8, 4}, {15, 8, 3}},
                                   {{15, 10, 20}, {15, 10, 3}},    {{7, 2, 2.5}, {7, 2, 1.5}},
                                   {{10.1, 14, 3}, {10.5, 14, 3}}, {{9, 3.8, 0}, {9, 4.5, 0}}};
    stage *s = *state;
    venue *place = venue_with_ramp(s);
    FOR_FOOTINGS (place, 4) {
        visit *party = visit_begin(place);
        for (int i = 0; i < LENGTH_OF(cases); i++) {
            wend_agent_id agent = party->now[visit_stand(party, cases[i][0])].id;
            CHECK_WITHIN(place, party->now[i].position, cases[i][1], place->tolerance);
            CHECK_OK(s, wend_agent_teleport(s->world, agent, venue_point(place, XYZ(2, 18, 0))));
            CHECK_OK(s, wend_agent_teleport(s->world, agent, venue_point(place, cases[i][0])));
            CHECK_WITHIN(place, wend_agent_position(s->world, agent), cases[i][1],
                         place->tolerance);
        }
    }
}

static void test_obstacle_pushes_out_only_those_on_its_floor(void **state)
{
    venue *place = venue_with_ramp(*state);
    FOR_FOOTINGS (place, 4) {
        visit *party = visit_begin(place);
        visit_stand(party, downstairs);
        visit_stand(party, upstairs);
        visit_stand(party, XYZ(7, 2, 1.5));
        visit_step(party);
        venue_obstruct(place, venue_box3(place, XYZ(14.5, 8, 3), XYZ(18, 12, 4)));
        venue_obstruct(place, venue_box3(place, XYZ(6.5, -1, 1), XYZ(9, 5, 3)));
        visit_finish(party, 1);
        CHECK_AT(place, party->now[0].position, downstairs);
        CHECK_RESTS(party, 1, WEND_IDLE, XYZ(14, 10, 3));
        CHECK_RESTS(party, 2, WEND_IDLE, XYZ(6, 2, 1));
    }
}

static void test_obstacle_at_a_ledge_pushes_no_one_over_it(void **state)
{
    venue *place = venue_with_ramp(*state);
    FOR_FOOTINGS (place, 4) {
        visit *party = visit_begin(place);
        visit_stand(party, XYZ(10.6, 12, 3));
        visit_step(party);
        venue_obstruct(place, venue_box3(place, XYZ(10, 6, 3), XYZ(14, 18, 4)));
        visit_finish(party, 2);
        CHECK_NEAR(place->s, visit_position(party, 0).x, 14.5, 2 * place->tolerance);
        CHECK_NEAR(place->s, visit_position(party, 0).z, 3, place->tolerance);
    }
}

static void test_blocked_agent_sets_off_when_the_door_upstairs_opens(void **state)
{
    stage *s = *state;
    venue *place = venue_with_stairs(s);
    FOR_FOOTINGS (place, 3) {
        wend_obstacle_id door =
            venue_obstruct(place, venue_box3(place, XYZ(9, 8, 3), XYZ(21, 9, 5)));
        visit *party = visit_begin(place);
        visit_walk(party, XYZ(2, 2, 0), upstairs);
        visit_finish(party, 90);
        CHECK_RESTS(party, 0, WEND_BLOCKED, XYZ(15, 7.5, 3));
        CHECK_OK(s, wend_set_enabled(s->world, door, false));
        visit_finish(party, 10);
        CHECK_RESTS(party, 0, WEND_ARRIVED, upstairs);
        assert_int_equal(party->events[WEND_EVENT_RESUMED], 1);
    }
}

static void test_route_is_cut_only_by_an_obstacle_on_its_floor(void **state)
{
    venue *place = venue_with_ramp(*state);
    FOR_FOOTINGS (place, 4) {
        bool is_upstairs = seed_ % 2;
        visit *party = visit_begin(place);
        visit_walk(party, XYZ(2, 2, 0), XYZ(18, 2, 3));
        visit_run(party, 0.5);
        double bottom = is_upstairs ? 3 : 0;
        venue_obstruct(place, venue_box3(place, XYZ(14, -1, bottom), XYZ(15, 4, bottom + 1)));
        visit_finish(party, 90);
        CHECK_RESTS(party, 0, WEND_ARRIVED, XYZ(18, 2, 3));
        double travelled = party->now[0].travelled / place->base.unit;
        CHECK(place->s, is_upstairs ? travelled > 17 : travelled < 16.01, "it walked %g",
              travelled);
    }
}

static void test_agent_climbs_a_ladder_and_walks_on_upstairs(void **state)
{
    venue *place = venue_with_stairs(*state);
    FOR_FOOTINGS (place, 4) {
        wend_link_def ladder = WEND_LINK_DEFAULTS;
        ladder.from = venue_point(place, XYZ(15, 15, 0));
        ladder.to = venue_point(place, XYZ(15, 15, 3));
        story_add_link(place->s, ladder);
        visit *party = visit_begin(place);
        visit_stand(party, downstairs);
        check_there_and_back(party, upstairs, downstairs);
        assert_int_equal(party->events[WEND_EVENT_LINK_LEFT], 2);
        CHECK_NEAR(place->s, party->now[0].travelled / place->base.unit, 26, 0.2);
    }
}

static void test_patrol_visits_each_floor_in_turn(void **state)
{
    stage *s = *state;
    venue *place = venue_with_stairs(s);
    FOR_FOOTINGS (place, 2) {
        const xyz stops[] = {upstairs, downstairs, {7, 2, 1.6}};
        wend_vec points[LENGTH_OF(stops)];
        for (int i = 0; i < LENGTH_OF(stops); i++)
            points[i] = venue_point(place, stops[i]);
        visit *party = visit_begin(place);
        wend_agent_id agent = party->now[visit_stand(party, XYZ(15, 11, 0))].id;
        CHECK_OK(s,
                 wend_agent_patrol(s->world, agent, points, LENGTH_OF(points), WEND_PATROL_LOOP));
        for (int i = 0; i < 4; i++) {
            while (party->events[WEND_EVENT_POINT_REACHED] == i && party->seconds < 200)
                visit_step(party);
            CHECK_WITHIN(place, party->now[0].position, stops[i % LENGTH_OF(stops)], 0.25);
        }
        assert_int_equal(party->events[WEND_EVENT_POINT_MISSED], 0);
    }
}

static void test_agent_goes_upstairs_to_get_in_range(void **state)
{
    stage *s = *state;
    venue *place = venue_with_stairs(s);
    FOR_FOOTINGS (place, 2) {
        visit *party = visit_begin(place);
        wend_agent_id agent = party->now[visit_stand(party, downstairs)].id;
        CHECK_OK(s, wend_agent_go_near(s->world, agent, venue_point(place, upstairs),
                                       venue_length(place, 2.5)));
        visit_finish(party, 90);
        assert_int_equal(party->now[0].state, WEND_ARRIVED);
        CHECK_NEAR(s, visit_position(party, 0).z, 3, place->tolerance);
        CHECK_WITHIN(place, party->now[0].position, upstairs, 2.5);
    }
}

// The game has its own idea of the height, as a physics engine would.
static void test_driven_agent_is_led_up_the_stairs(void **state)
{
    stage *s = *state;
    venue *place = venue_with_stairs(s);
    FOR_FOOTINGS (place, 3) {
        visit *party = visit_begin(place);
        wend_agent_def def = visit_agent(party, downstairs);
        def.driven = true;
        visit_send(party, visit_add(party, &def), upstairs);
        wend_agent_id agent = party->now[0].id;
        do {
            visit_step(party);
            xyz at = visit_position(party, 0);
            xyz wanted = footing_direction_from_world(&place->base, party->now[0].wanted_velocity);
            xy next = xy_along(xyz_plan(at), xyz_plan(wanted), party->dt / place->base.unit);
            CHECK_OK(s, wend_agent_set_position(s->world, agent,
                                                venue_point(place, xy_at(next, at.z + 0.1))));
            venue_check_stance(place, venue_read(place, wend_agent_position(s->world, agent)),
                               s->mover == WEND_MOVER_STEER ? 0 : 0.5);
        } while (!wend_world_at_rest(s->world) && party->seconds < 90);
        CHECK_RESTS(party, 0, WEND_ARRIVED, upstairs);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        MOVER_TESTS(test_agent_takes_the_stairs_to_the_place_over_its_head),
        MOVER_TESTS(test_agent_takes_the_ramp_to_the_place_over_its_head),
        MOVER_TESTS(test_agent_thinner_than_a_cell_keeps_to_its_side_of_a_rail),
        MOVER_TESTS(test_agent_climbs_spiral_stairs),
        MOVER_TESTS(test_agent_has_the_normal_of_each_face_of_a_hill),
        MOVER_TESTS(test_agent_goes_straight_up_a_ramp_by_its_own_mover),
        MOVER_TESTS(test_long_steps_and_inertia_take_no_one_off_a_ledge),
        MOVER_TESTS(test_agent_waits_under_a_floor_that_it_cannot_reach),
        MOVER_TESTS(test_only_a_short_agent_passes_a_low_arch),
        STAGE_TEST(test_agent_is_put_on_the_floor_where_it_fits),
        MOVER_TESTS(test_obstacle_pushes_out_only_those_on_its_floor),
        STAGE_TEST(test_obstacle_at_a_ledge_pushes_no_one_over_it),
        MOVER_TESTS(test_blocked_agent_sets_off_when_the_door_upstairs_opens),
        MOVER_TESTS(test_route_is_cut_only_by_an_obstacle_on_its_floor),
        STAGE_TEST(test_agent_climbs_a_ladder_and_walks_on_upstairs),
        MOVER_TESTS(test_patrol_visits_each_floor_in_turn),
        MOVER_TESTS(test_agent_goes_upstairs_to_get_in_range),
        MOVER_TESTS(test_driven_agent_is_led_up_the_stairs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
