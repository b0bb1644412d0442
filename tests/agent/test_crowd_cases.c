// Small meetings that other tools get wrong.
#include "support/flock.h"

static void check_all_home(const flock *all)
{
    for (int i = 0; i < all->count; i++)
        flock_check_home(all, i);
}

static int add_pinned(flock *all, xy position)
{
    wend_agent_def def = flock_agent(all->s, position);
    def.pinned = true;
    return flock_add(all, &def);
}

static void make_corridor(stage *s, double width)
{
    stage_clear(s, WEND_UP_Z, 1);
    stage_add(s, figure_as_ground(figure_box(0, 0, 20, width)));
}

// Open for y in 9.4..10.6 and 16..20.
static void make_two_doors(stage *s)
{
    stage_add(s, WALL({10, 0}, {10, 9.4}));
    stage_add(s, WALL({10, 10.6}, {10, 16}));
}

static uint64_t meet_head_on(stage *s)
{
    stage_rebuild(s);
    flock *all = flock_begin(s);
    flock_walk(all, XY(2, 10), XY(18, 10));
    flock_walk(all, XY(18, 10), XY(2, 10));
    flock_finish(all, 6);
    check_all_home(all);
    assert_int_equal(all->reversals, 0);
    return wend_world_hash(s->world);
}

static void test_two_agents_exactly_head_on_pass(void **state)
{
    stage *s = *state;
    assert_int_equal(meet_head_on(s), meet_head_on(s));
}

static void test_agents_swerve_early_and_hardly_slow_down(void **state)
{
    flock *all = flock_begin(*state);
    flock_walk(all, XY(2, 10), XY(18, 10));
    flock_walk(all, XY(18, 10), XY(2, 10));
    flock_step(all);
    while (all->seconds < 3.5) {
        wend_vec before = all->now[0].velocity;
        flock_step(all);
        assert_true(all->now[0].velocity.x > 3.3f);
        assert_true(vec_distance(before, all->now[0].velocity) < 0.8);
    }
}

static void test_agents_of_two_sizes_see_each_other(void **state)
{
    stage *s = *state;
    flock *all = flock_begin(s);
    for (int i = 0; i < 2; i++) {
        wend_agent_def def = flock_agent(s, XY(2 + 16 * i, 10));
        def.radius = i ? 0.9f : 0.4f;
        flock_send(all, flock_add(all, &def), XY(18 - 16 * i, 10));
    }
    flock_finish(all, 8);
    check_all_home(all);
}

static void test_agents_do_not_push_each_other_into_a_wall(void **state)
{
    stage *s = *state;
    stage_add(s, WALL({10, 0}, {10, 9}));
    stage_add(s, WALL({10, 11}, {10, 20}));
    flock *all = flock_begin(s);
    for (int column = 0; column < 4; column++) {
        for (int row = 0; row < 5; row++)
            flock_walk(all, XY(2 + 1.5 * column, 7 + 1.5 * row), XY(12 + 2 * column, 4 + 3 * row));
    }
    flock_finish(all, 40);
    check_all_home(all);
}

static void test_group_sent_to_one_point_settles_round_it(void **state)
{
    stage *s = *state;
    flock *all = flock_begin(s);
    for (int column = 0; column < 5; column++) {
        for (int row = 0; row < 6; row++)
            flock_walk(all, XY(1 + 1.2 * column, 7 + 1.2 * row), XY(15, 10));
    }
    flock_finish(all, 15);
    for (int i = 0; i < all->count; i++) {
        assert_int_equal(all->now[i].state, WEND_ARRIVED);
        CHECK_NEAR(s, xy_distance(flock_position(all, i), XY(15, 10)), 0, 4);
    }
    assert_int_equal(all->events[WEND_EVENT_ARRIVED], all->count);
}

static void test_group_sent_into_a_corner_or_a_closet_comes_to_rest(void **state)
{
    stage *s = *state;
    stage_add(s, WALL({16, 11}, {16, 12}, {19, 12}, {19, 8}, {16, 8}, {16, 9.4}));
    for (int round = 0; round < 6; round++) {
        stage_rebuild(s);
        flock *all = flock_begin(s);
        for (int i = 0; i < 30; i++)
            flock_walk(all, XY(1 + 1.2 * (i % 5), 7 + 0.24 * (i - i % 5) + 0.01 * round),
                       round ? XY(17.5, 10) : XY(19.5, 19.5));
        flock_finish(all, 90);
        assert_int_equal(all->events[WEND_EVENT_ARRIVED], all->count);
        assert_int_equal(all->events[WEND_EVENT_BLOCKED], 0);
    }
}

static void test_idle_agent_in_a_door_gives_way(void **state)
{
    stage *s = *state;
    make_two_doors(s);
    flock *all = flock_begin(s);
    int idler = flock_stand(all, XY(10, 10)), walker = flock_walk(all, XY(5, 10), XY(15, 10));
    flock_finish(all, 30);
    flock_check_home(all, walker);
    assert_int_equal(all->now[idler].state, WEND_IDLE);
}

static void test_pinned_agent_in_a_door_is_routed_round(void **state)
{
    stage *s = *state;
    make_two_doors(s);
    flock *all = flock_begin(s);
    int guard = add_pinned(all, XY(10, 10)), walker = flock_walk(all, XY(5, 10), XY(15, 10));
    wend_world_info before = stage_measure(s);
    uint64_t revision = wend_world_revision(s->world);
    flock_finish(all, 30);
    flock_check_home(all, walker);
    CHECK_VEC(s, all->now[guard].position, 10, 10, 0);

    // The search left no trace of the guard.
    assert_int_equal(wend_world_revision(s->world), revision);
    assert_int_equal(stage_measure(s).obstacle_count, before.obstacle_count);
    CHECK_NEAR(s, trip_path(s, XY(5, 10), XY(15, 10), 0.5)->length, 10, s->tolerance);
}

// A search that runs out of memory is given up, and made again later.
static void test_way_round_a_pinned_agent_survives_any_failed_allocation(void **state)
{
    stage *s = *state;
    make_two_doors(s);
    bool reached = true;
    for (long first = 1; reached; first += 7) {
        stage_rebuild(s);
        flock *all = flock_begin(s);
        add_pinned(all, XY(10, 10));
        int walker = flock_walk(all, XY(8, 10), XY(12, 10));
        flock_step(all);
        s->book.refuse_from = s->book.refuse_to = s->book.requests + first;
        for (int step = 0; step < 60; step++)
            (void)wend_world_step(s->world, (float)all->dt);
        reached = s->book.requests >= s->book.refuse_from;
        s->book.refuse_to = 0;
        flock_finish(all, 15);
        flock_check_home(all, walker);
        assert_int_equal(stage_measure(s).obstacle_count, 2);
    }
}

static void test_row_of_pinned_agents_is_routed_round(void **state)
{
    flock *all = flock_begin(*state);
    for (int i = 0; i < 11; i++)
        add_pinned(all, XY(10 - 0.1 * (i - 5) * (i - 5), 2 + 1.3 * i));
    int walker = flock_walk(all, XY(3, 8.5), XY(17, 8.5));
    flock_finish(all, 20);
    flock_check_home(all, walker);
}

static void test_idle_agent_in_a_corridor_lets_a_walker_by(void **state)
{
    make_corridor(*state, 2.4);
    flock *all = flock_begin(*state);
    int idler = flock_stand(all, XY(10, 1.2)), walker = flock_walk(all, XY(2, 1.2), XY(18, 1.2));
    flock_finish(all, 10);
    flock_check_home(all, walker);
    assert_true(all->now[idler].travelled < 3);
}

static void test_pinned_agent_blocks_a_corridor_until_it_is_freed(void **state)
{
    stage *s = *state;
    for (int way = 0; way < 3; way++) {
        make_corridor(s, 2.4);
        flock *all = flock_begin(s);
        int walker = flock_walk(all, XY(2, 1.2), XY(18, 1.2)), guard = add_pinned(all, XY(10, 1.2));
        flock_finish(all, 10);
        assert_int_equal(all->now[walker].state, WEND_BLOCKED);
        CHECK_NEAR(s, all->now[walker].position.x, 9.2, 0.3);
        assert_true(all->now[guard].travelled == 0);

        wend_agent_id id = all->now[guard].id;
        all->defs[guard].pinned = false;
        if (way == 0)
            assert_int_equal(wend_agent_set_def(s->world, id, &all->defs[guard]), WEND_OK);
        else if (way == 1)
            flock_send(all, guard, XY(19.4, 0.5));
        else
            all->count -= wend_agent_remove(s->world, id) == WEND_OK;
        flock_finish(all, 10);
        flock_check_home(all, walker);
        assert_int_equal(all->events[WEND_EVENT_RESUMED], 1);
    }
}

static void test_walker_that_cannot_get_past_idlers_is_blocked(void **state)
{
    stage *s = *state;
    make_corridor(s, 1.2);
    flock *all = flock_begin(s);
    for (int i = 0; i < 4; i++)
        flock_stand(all, XY(12 + 1.5 * i, 0.6));
    int walker = flock_walk(all, XY(2, 0.6), XY(19.5, 0.6));
    flock_finish(all, 60);
    assert_int_equal(all->now[walker].state, WEND_BLOCKED);
    CHECK_NEAR(s, all->now[walker].position.x, 15.5, 0.3);
}

static void test_arrived_agent_makes_way_and_goes_back_without_a_word(void **state)
{
    stage *s = *state;
    make_corridor(s, 2.4);
    flock *all = flock_begin(s);
    int keeper = flock_walk(all, XY(9, 1.2), XY(10, 1.2));
    flock_finish(all, 2);
    flock_walk(all, XY(2, 1.2), XY(18, 1.2));
    bool yielded = false;
    while (!wend_world_at_rest(s->world) && all->seconds < 15) {
        flock_step(all);
        assert_int_equal(all->now[keeper].state, WEND_ARRIVED);
        yielded |= (all->now[keeper].flags & WEND_AGENT_YIELDING) != 0;
    }
    assert_true(yielded);
    flock_walk(all, XY(8, 1.2), XY(11.2, 1.2));
    wend_vec last = all->now[keeper].position;
    while (!wend_world_at_rest(s->world) && all->seconds < 25) {
        last = all->now[keeper].position;
        flock_step(all);
    }
    assert_true(vec_distance(last, all->now[keeper].position) == 0);
    check_all_home(all);
    assert_int_equal(all->events[WEND_EVENT_ARRIVED], 3);
}

static void make_lane(stage *s)
{
    stage_add(s, figure_box(6, 0, 14, 9.3));
    stage_add(s, figure_box(6, 10.7, 14, 20));
}

static void test_two_groups_sort_out_a_lane_that_is_one_wide(void **state)
{
    stage *s = *state;
    make_lane(s);
    flock *all = flock_begin(s);
    for (int i = 0; i < 4; i++) {
        flock_walk(all, XY(5 - 1.3 * i, 10), XY(18, 4 + 4 * i));
        flock_walk(all, XY(15 + 1.3 * i, 10), XY(2, 4 + 4 * i));
    }
    flock_finish(all, 45);
    check_all_home(all);
}

static void test_lower_priority_backs_out_of_a_lane(void **state)
{
    stage *s = *state;
    make_lane(s);
    for (int noble = 0; noble < 2; noble++) {
        stage_rebuild(s);
        flock *all = flock_begin(s);
        for (int i = 0; i < 2; i++) {
            wend_agent_def def = flock_agent(s, XY(4 + 12 * i, 10));
            def.priority = i == noble ? 3 : -2;
            flock_send(all, flock_add(all, &def), XY(18 - 16 * i, 10));
        }
        flock_finish(all, 20);
        check_all_home(all);
        assert_true(all->now[noble].travelled < 15 && all->now[!noble].travelled > 19);
    }
}

static void test_agents_on_the_very_same_point_come_apart(void **state)
{
    stage *s = *state;
    const int counts[] = {2, 3, 40};
    for (int round = 0; round < 2 * LENGTH_OF(counts); round++) {
        stage_rebuild(s);
        flock *all = flock_begin(s);
        for (int i = 0; i < counts[round / 2]; i++)
            flock_stand(all, round % 2 ? XY(0.5, 0.5) : XY(10, 10));
        while (!wend_world_at_rest(s->world) && (all->seconds += all->dt) < 15)
            assert_int_equal(wend_world_step(s->world, (float)all->dt), WEND_OK);
        assert_true(wend_world_at_rest(s->world));
        flock_step(all);
        for (int i = 0; i < all->count; i++) {
            for (int j = 0; j < i; j++)
                CHECK(s, vec_distance(all->now[i].position, all->now[j].position) > 0.99,
                      "%d and %d overlap in round %d", j, i, round);
        }
    }
}

static void test_masks_say_who_avoids_whom(void **state)
{
    stage *s = *state;
    for (int shy = 0; shy < 2; shy++) {
        stage_rebuild(s);
        flock *all = flock_begin(s);
        wend_agent_def ghost = flock_agent(s, XY(2, 10)), other = flock_agent(s, XY(18, 10));
        ghost.crowd_layers = 4;
        ghost.crowd_avoid = 4;
        other.crowd_avoid = shy ? 5 : 1;
        flock_send(all, flock_add(all, &ghost), XY(18, 10));
        flock_send(all, flock_add(all, &other), XY(2, 10));
        double least = 16;
        while (!wend_world_at_rest(s->world) && all->seconds < 8) {
            flock_step(all);
            least = fmin(least, vec_distance(all->now[0].position, all->now[1].position));
            assert_true(all->now[0].position.y == 10);
        }
        check_all_home(all);
        assert_true(shy ? least > 0.95 : least < 0.2);
    }
}

static void test_agents_on_different_floors_ignore_each_other(void **state)
{
    stage *s = *state;
    wend_shape balcony = wend_box(VEC2(10, 10), VEC2(20, 20), 0);
    balcony.bottom = balcony.top = 3;
    assert_true(wend_ground_add(s->world, balcony, 0));
    flock *all = flock_begin(s);
    wend_agent_def above = flock_agent(s, XY(10, 10));
    above.position.z = 3;
    flock_add(all, &above);
    flock_walk(all, XY(2, 10), XY(18, 10));
    flock_finish(all, 4.1);
    assert_true(all->now[0].travelled == 0);
}

static void test_follower_does_not_shove_its_quarry(void **state)
{
    stage *s = *state;
    flock *all = flock_begin(s);
    int quarry = flock_stand(all, XY(15, 10)), dog = flock_stand(all, XY(2, 10));
    assert_int_equal(wend_agent_follow(s->world, all->now[dog].id, all->now[quarry].id, 0),
                     WEND_OK);
    flock_finish(all, 10);
    assert_int_equal(all->now[dog].state, WEND_ARRIVED);
    assert_true(all->now[quarry].travelled < 0.3);
}

static void test_driven_agents_are_told_to_pass_each_other(void **state)
{
    stage *s = *state;
    wend_agent_id ids[2];
    for (int i = 0; i < 2; i++) {
        wend_agent_def def = flock_agent(s, XY(2 + 16 * i, 10));
        def.driven = true;
        ids[i] = trip_begin(s, &def, XY(18 - 16 * i, 10));
    }
    for (int step = 0; step < 360; step++) {
        assert_int_equal(wend_world_step(s->world, (float)FRAME), WEND_OK);
        for (int i = 0; i < 2; i++) {
            xy wanted = stage_flat(s, wend_agent_wanted_velocity(s->world, ids[i]));
            xy next = xy_along(trip_position(s, ids[i]), wanted, FRAME);
            assert_int_equal(wend_agent_set_position(s->world, ids[i], stage_point(s, next, 0)),
                             WEND_OK);
        }
        assert_true(xy_distance(trip_position(s, ids[0]), trip_position(s, ids[1])) > 0.999);
    }
    for (int i = 0; i < 2; i++)
        assert_int_equal(wend_agent_state(s->world, ids[i]), WEND_ARRIVED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        MOVER_TESTS(test_two_agents_exactly_head_on_pass),
        STAGE_TEST(test_agents_swerve_early_and_hardly_slow_down),
        MOVER_TESTS(test_agents_of_two_sizes_see_each_other),
        MOVER_TESTS(test_agents_do_not_push_each_other_into_a_wall),
        STAGE_TEST(test_group_sent_to_one_point_settles_round_it),
        STAGE_TEST(test_group_sent_into_a_corner_or_a_closet_comes_to_rest),
        MOVER_TESTS(test_idle_agent_in_a_door_gives_way),
        MOVER_TESTS(test_pinned_agent_in_a_door_is_routed_round),
        STAGE_TEST(test_way_round_a_pinned_agent_survives_any_failed_allocation),
        MOVER_TESTS(test_row_of_pinned_agents_is_routed_round),
        MOVER_TESTS(test_idle_agent_in_a_corridor_lets_a_walker_by),
        STAGE_TEST(test_pinned_agent_blocks_a_corridor_until_it_is_freed),
        STAGE_TEST(test_walker_that_cannot_get_past_idlers_is_blocked),
        MOVER_TESTS(test_arrived_agent_makes_way_and_goes_back_without_a_word),
        MOVER_TESTS(test_two_groups_sort_out_a_lane_that_is_one_wide),
        STAGE_TEST(test_lower_priority_backs_out_of_a_lane),
        STAGE_TEST(test_agents_on_the_very_same_point_come_apart),
        STAGE_TEST(test_masks_say_who_avoids_whom),
        STAGE_TEST(test_agents_on_different_floors_ignore_each_other),
        STAGE_TEST(test_follower_does_not_shove_its_quarry),
        STAGE_TEST(test_driven_agents_are_told_to_pass_each_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
