// Several agents in a level with floors over each other.
#include "support/visit.h"

#define FILE_COUNT 3

static xyz lattice_point(xyz first, int index)
{
    int row = index / FILE_COUNT;
    return XYZ(first.x + 1.5 * (index % FILE_COUNT), first.y + 1.5 * row, first.z);
}

static void test_agents_on_different_floors_ignore_each_other(void **state)
{
    venue *place = venue_with_stairs(*state);
    FOR_FOOTINGS (place, 3) {
        visit *party = visit_begin(place);
        visit_walk(party, XYZ(15, 6, 0), XYZ(15, 18, 0));
        visit_walk(party, XYZ(15, 6, 3), XYZ(15, 18, 3));
        visit_stand(party, XYZ(18, 12, 0));
        visit_walk(party, XYZ(18, 18, 3), XYZ(18, 12, 3));
        for (int i = 0; i < 2; i++) {
            wend_agent_def def = trip_def(place->s, party->now[i].id);
            def.heading += (float)(HALF_TURN / 2);
            def.steer_look_ahead = venue_length(place, 1);
            CHECK_OK(place->s, wend_agent_set_def(place->s->world, party->now[i].id, &def));
        }
        visit_finish(party, 30);
        for (int i = 0; i < 2; i++) {
            CHECK_RESTS(party, i, WEND_ARRIVED, XYZ(15, 18, 3 * i));
            CHECK_NEAR(place->s, party->now[i].travelled / place->base.unit, 12, 0.06);
        }
        CHECK_NEAR(place->s, party->now[2].travelled, 0, 0);
        CHECK_RESTS(party, 3, WEND_ARRIVED, XYZ(18, 12, 3));
    }
}

static void test_neighbours_are_those_on_the_same_floor(void **state)
{
    venue *place = venue_with_ramp(*state);
    FOR_FOOTINGS (place, 4) {
        visit *party = visit_begin(place);
        for (int floor = 0; floor < 2; floor++)
            visit_stand(party, XYZ(15, 10, 3 * floor));
        for (int floor = 0; floor < 2; floor++) {
            wend_neighbour found;
            assert_int_equal(wend_agents_near(place->s->query,
                                              venue_point(place, XYZ(14, 10, 3 * floor)),
                                              venue_length(place, 5), ~0u, &found, 1, sizeof found),
                             1);
            assert_int_equal(found.id, party->now[floor].id);
        }
    }
}

static void test_two_agents_pass_each_other_on_the_stairs(void **state)
{
    venue *place = venue_with_stairs(*state);
    FOR_FOOTINGS (place, 4) {
        visit *party = visit_begin(place);
        visit_walk(party, XYZ(2, 2, 0), XYZ(12, 2, 3));
        visit_walk(party, XYZ(12, 2, 3), XYZ(2, 2, 0));
        visit_finish(party, 30);
        CHECK_RESTS(party, 0, WEND_ARRIVED, XYZ(12, 2, 3));
        CHECK_RESTS(party, 1, WEND_ARRIVED, XYZ(2, 2, 0));
    }
}

static void test_idler_gives_way_on_narrow_stairs_without_falling_off(void **state)
{
    venue *place = venue_begin(*state);
    building_floor(&place->level, XY(-2, -4), XY(16, 4), 0);
    building_stairs(&place->level, XYZ(4, 0, 0), XYZ(10, 0, 3), 1.4, 15, STAIRS_SOLID);
    building_floor(&place->level, XY(10, -4), XY(16, 4), 3);
    FOR_FOOTINGS (place, 4) {
        visit *party = visit_begin(place);
        visit_walk(party, XYZ(0, 0, 0), XYZ(14, 0, 3));
        visit_stand(party, XYZ(7, 0, 1.6));
        visit_finish(party, 40);
        CHECK_RESTS(party, 0, WEND_ARRIVED, XYZ(14, 0, 3));
    }
}

// Those downstairs go to the places over their heads, and those upstairs to the ones under them.
static uint64_t swap_floors(venue *place, int count)
{
    visit *party = visit_begin(place);
    xyz targets[VISIT_MOST];
    for (int i = 0; i < count; i++) {
        xyz from = lattice_point(XYZ(12, 6, 3 * (i % 2)), i / 2);
        targets[i] = XYZ(from.x, from.y, 3 - from.z);
        visit_walk(party, from, targets[i]);
    }
    uint64_t hash = 0;
    while (!wend_world_at_rest(place->s->world) && party->seconds < 90) {
        visit_step(party);
        hash = hash * 31 + wend_world_hash(place->s->world);
    }
    for (int i = 0; i < count; i++) {
        CHECK_WITHIN(place, party->now[i].position, targets[i], 1.5);
        assert_int_equal(party->now[i].state, WEND_ARRIVED);
    }
    return hash;
}

static void test_crowds_cross_on_the_stairs(void **state)
{
    venue *place = venue_with_stairs(*state);
    FOR_FOOTINGS (place, 2)
        swap_floors(place, 12);
}

static void test_threads_do_not_change_a_crowd_on_a_ramp(void **state)
{
    stage *s = *state;
    venue *place = venue_with_ramp(s);
    venue_open(place, footing_of_seed(1));
    uint64_t alone = swap_floors(place, 48);

    venue_open(place, footing_of_seed(1));
    wend_step_options options = WEND_STEP_DEFAULTS;
    options.threads = 3;
    if (wend_world_set_step_options(s->world, &options) == WEND_ERROR_LIMIT)
        skip();
    assert_int_equal(swap_floors(place, 48), alone);
}

static void send_group(visit *party, xyz target, wend_arrangement arrangement)
{
    stage *s = party->place->s;
    wend_group_options options = WEND_GROUP_DEFAULTS;
    options.arrangement = (int32_t)arrangement;
    CHECK_OK(s, wend_group_go_to(s->world, &party->now[0].id, party->count, sizeof *party->now,
                                 venue_point(party->place, target), &options));
    visit_finish(party, 60);
}

static void check_gathered(visit *party, xyz target, double range)
{
    for (int i = 0; i < party->count; i++) {
        CHECK_WITHIN(party->place, party->now[i].position, target, range);
        assert_int_equal(party->now[i].state, WEND_ARRIVED);
    }
}

static void test_group_from_both_floors_gathers_on_one(void **state)
{
    venue *place = venue_with_stairs(*state);
    FOR_FOOTINGS (place, 4) {
        visit *party = visit_begin(place);
        for (int i = 0; i < 12; i++)
            visit_stand(party, lattice_point(XYZ(12, 8, 3 * (i % 2)), i / 2));
        xyz target = XYZ(15, 14, seed_ % 2 ? 0 : 3);
        send_group(party, target, WEND_GROUP_GATHER);
        check_gathered(party, target, 2.9);
    }
}

static void test_formation_keeps_its_shape_upstairs(void **state)
{
    venue *place = venue_with_stairs(*state);
    FOR_FOOTINGS (place, 4) {
        visit *party = visit_begin(place);
        for (int i = 0; i < 9; i++)
            visit_stand(party, lattice_point(XYZ(13.5, 8.5, 0), i));
        send_group(party, XYZ(15, 14, 3), WEND_GROUP_FORMATION);
        for (int i = 0; i < 9; i++) {
            double miss = INFINITY;
            for (int k = 0; k < 9; k++) {
                wend_vec spot = venue_point(place, lattice_point(XYZ(13.5, 12.5, 3), i));
                miss = fmin(miss, vec_distance(party->now[k].position, spot) / place->base.unit);
            }
            CHECK_NEAR(place->s, miss, 0, 0.1);
        }
    }
}

static void test_formation_at_a_ledge_stays_on_the_floor_of_its_target(void **state)
{
    venue *place = venue_with_stairs(*state);
    FOR_FOOTINGS (place, 4) {
        visit *party = visit_begin(place);
        for (int i = 0; i < 9; i++)
            visit_stand(party, lattice_point(XYZ(1, 8.5, 0), i));
        send_group(party, XYZ(10.6, 14, 3), WEND_GROUP_FORMATION);
        for (int i = 0; i < 9; i++)
            CHECK_NEAR(place->s, visit_position(party, i).z, 3, place->tolerance);
        check_gathered(party, XYZ(10.6, 14, 3), 6); // the farthest place, and three widths
    }
}

static void test_follower_goes_after_its_quarry_from_floor_to_floor(void **state)
{
    stage *s = *state;
    venue *place = venue_with_stairs(s);
    FOR_FOOTINGS (place, 2) {
        visit *party = visit_begin(place);
        visit_stand(party, XYZ(15, 10, 0));
        visit_stand(party, XYZ(15, 10, 3));
        CHECK_OK(s, wend_agent_follow(s->world, party->now[0].id, party->now[1].id,
                                      venue_length(place, 2)));
        visit_finish(party, 90);
        CHECK_WITHIN(place, party->now[0].position, XYZ(15, 10, 3), 2);
        visit_send(party, 1, XYZ(15, 10, 0));
        visit_finish(party, 90);
        CHECK_RESTS(party, 1, WEND_ARRIVED, XYZ(15, 10, 0));
        CHECK_WITHIN(place, party->now[0].position, XYZ(15, 10, 0), 2);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        MOVER_TESTS(test_agents_on_different_floors_ignore_each_other),
        STAGE_TEST(test_neighbours_are_those_on_the_same_floor),
        MOVER_TESTS(test_two_agents_pass_each_other_on_the_stairs),
        STAGE_TEST(test_idler_gives_way_on_narrow_stairs_without_falling_off),
        MOVER_TESTS(test_crowds_cross_on_the_stairs),
        STAGE_TEST(test_threads_do_not_change_a_crowd_on_a_ramp),
        STAGE_TEST(test_group_from_both_floors_gathers_on_one),
        STAGE_TEST(test_formation_keeps_its_shape_upstairs),
        STAGE_TEST(test_formation_at_a_ledge_stays_on_the_floor_of_its_target),
        MOVER_TESTS(test_follower_goes_after_its_quarry_from_floor_to_floor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
