// A run that is restored from a snapshot goes on with the same bits as one that never stopped.
#include "support/saved.h"
#include "support/throng.h"
#include "support/workshop.h"
#include "world/world.h"

#include <stdlib.h>

#define DT 0.05f

static throng steady, restored;

static void begin(throng *t, uint64_t seed, int count, float budget)
{
    wend_step_options options = WEND_STEP_DEFAULTS;
    options.planning_budget = budget;
    throng_begin(t, seed, count, options);
    throng_stir(t);
}

// What throng_meddle leaves out.
static void meddle_more(throng *t, int step)
{
    wend_agent_id *one = &t->agents[dice_int(&t->rolls, 0, t->count - 1)];
    wend_agent_def def = WEND_AGENT_DEFAULTS;
    wend_agent_get_def(t->world, *one, &def);
    if (step % 7 == 1) {
        wend_agent_remove(t->world, *one);
        def.position = throng_spot(t);
        def.driven = step % 2;
        def.acceleration = 20;
        *one = wend_agent_add(t->world, &def);
        wend_agent_go_to(t->world, *one, throng_spot(t));
    } else if (step % 7 == 3) {
        wend_agent_set_costs(t->world, *one, &(wend_cost){0, 0.5f}, 1);
    } else if (step % 14 == 5) {
        wend_obstacle_add(t->world, wend_circle(VEC2(def.position.x, def.position.y), 2), 1);
    } else if (step % 14 == 12) {
        wend_ground_add(t->world, wend_circle(VEC2(100, step), 5), 0);
    }
}

static uint64_t play(throng *t, int step, bool restores)
{
    throng_meddle(t, step);
    meddle_more(t, step);
    if (restores) {
        saved now = saved_take(t->world, NULL);
        saved_restore(t->world, now);
        assert_saves_as(t->world, now);
        free(now.bytes);
    }
    assert_int_equal(wend_world_step(t->world, DT), WEND_OK);
    return throng_hash(t);
}

static void assert_alike(wend_world *a, wend_world *b)
{
    saved first = saved_take(a, NULL);
    assert_saves_as(b, first);
    free(first.bytes);
}

static void test_a_run_that_is_restored_before_each_step_keeps_its_course(void **state)
{
    (void)state;
    int backlogs = 0, trunks = 0;
    for (uint64_t seed = seeds_begin(); seed < seeds_end(2); seed++) {
        begin(&steady, seed, 80, seed % 2 ? 600 : 6000);
        begin(&restored, seed, 80, seed % 2 ? 600 : 6000);
        for (int step = 0; step < 90; step++) {
            assert_int_equal(play(&restored, step, true), play(&steady, step, false));
            assert_alike(steady.world, restored.world);
            backlogs += wend_world_backlog(steady.world) > 0;
            trunks += steady.world->stepper.trunks.count > 0;
        }
        throng_end(&steady);
        throng_end(&restored);
    }
    assert_true(backlogs > 0 && trunks > 0);
}

static void test_a_rollback_plays_the_same_steps_again(void **state)
{
    (void)state;
    begin(&steady, 7, 50, 3000);
    for (int first = 0; first < 60; first += 15) {
        saved start = saved_take(steady.world, NULL);
        uint64_t hashes[15], before = throng_hash(&steady);
        restored = steady;
        for (int i = 0; i < 15; i++)
            hashes[i] = play(&steady, first + i, false);
        steady.rolls = restored.rolls;
        memcpy(steady.agents, restored.agents, sizeof steady.agents);
        saved_restore(steady.world, start);
        assert_int_equal(throng_hash(&steady), before);
        for (int i = 0; i < 15; i++)
            assert_int_equal(play(&steady, first + i, false), hashes[i]);
        free(start.bytes);
    }
    throng_end(&steady);
}

// A wall of pinned agents with walkers behind it, who get barred until one of the wall leaves.
static void line_up(throng *t)
{
    throng_begin(t, 3, 0, (wend_step_options)WEND_STEP_DEFAULTS);
    wend_obstacle_add(t->world, wend_box(VEC2(50, 24), VEC2(2, 48), 0), 1);
    wend_obstacle_add(t->world, wend_box(VEC2(50, 76), VEC2(2, 48), 0), 1);
    for (; t->count < 24; t->count++) {
        int i = t->count, row = i / 4;
        wend_agent_def def = WEND_AGENT_DEFAULTS;
        def.pinned = i < 4;
        def.position = VEC(50 - 1.2 * row, 48.5 + i % 4, 0);
        t->agents[i] = wend_agent_add(t->world, &def);
        if (!def.pinned)
            wend_agent_go_to(t->world, t->agents[i], VEC(56, 50, 0));
    }
}

static void test_a_jam_and_its_sleepers_are_restored(void **state)
{
    (void)state;
    line_up(&steady);
    line_up(&restored);
    bool barred = false;
    for (int step = 0; step < 400; step++) {
        saved now = saved_take(restored.world, NULL);
        saved_restore(restored.world, now);
        free(now.bytes);
        for (int i = 1; step == 250 && i < 3; i++) {
            wend_agent_remove(steady.world, steady.agents[i]);
            wend_agent_remove(restored.world, restored.agents[i]);
        }
        wend_world_step(steady.world, DT);
        wend_world_step(restored.world, DT);
        assert_int_equal(throng_hash(&restored), throng_hash(&steady));
        barred |= steady.world->crowding.barred;
    }
    assert_true(barred);
    assert_alike(steady.world, restored.world);
    throng_end(&steady);
    throng_end(&restored);
}

#define assert_same_items(a, b)              \
    (assert_int_equal((a).count, (b).count), \
     assert_true((a).count == 0 ||           \
                 memcmp((a).items, (b).items, (a).count * sizeof *(a).items) == 0))

static void assert_same_boxes(const tree *a, const tree *b)
{
    uint32_t stack[2 * TREE_STACK] = {0, 0};
    for (uint32_t depth = a->nodes.count > 0 ? 2 : 0; depth > 0;) {
        depth -= 2;
        const tree_node *one = &a->nodes.items[stack[depth]];
        const tree_node *other = &b->nodes.items[stack[depth + 1]];
        assert_memory_equal(one, other, offsetof(tree_node, children));
        for (uint32_t lane = 0; lane < TREE_WIDTH; lane++) {
            if (one->children[lane] & TREE_ITEM) {
                assert_int_equal(one->children[lane], other->children[lane]);
                continue;
            }
            stack[depth++] = one->children[lane];
            stack[depth++] = other->children[lane];
        }
    }
}

// The file leaves out what these compare.
static void assert_same_insides(const wend_world *a, const wend_world *b)
{
    const mesh *one = &a->profiles.items[0].mesh, *other = &b->profiles.items[0].mesh;
    assert_same_items(one->net.triangles, other->net.triangles);
    assert_same_items(one->net.vertex_edges, other->net.vertex_edges);
    assert_same_items(a->store.floor_sizes, b->store.floor_sizes);
    assert_same_boxes(&one->tree, &other->tree);
    assert_same_boxes(&a->store.tree, &b->store.tree);
}

static void test_a_repaired_world_is_restored_as_it_is_and_repairs_alike(void **state)
{
    stage *s = *state;
    void *second = NULL;
    stage_setup(&second);
    static workshop shop, twin;
    for (uint64_t seed = seeds_begin(); seed < seeds_end(25); seed++) {
        workshop_begin(&shop, s, seed);
        workshop_begin(&twin, second, seed);
        for (int edit = 0; edit < 20; edit++) {
            NOTE(s, "edit %d", edit);
            wend_world_prepare(s->world, 0);
            wend_world_prepare(twin.s->world, 0);
            assert_int_equal(workshop_edit(&shop), workshop_edit(&twin));
            saved now = saved_take(s->world, NULL);
            assert_saves_as(twin.s->world, now);
            CHECK(s, wend_world_restore(twin.s->world, now.bytes, now.size) == WEND_OK, "%s",
                  wend_world_error(twin.s->world));
            if (s->world->profiles.items[0].built)
                assert_same_insides(s->world, twin.s->world);
            free(now.bytes);
        }
    }
    assert_int_equal(stage_teardown(&second), 0);
}

static void test_a_restore_that_runs_out_of_memory_changes_nothing(void **state)
{
    (void)state;
    begin(&steady, 5, 12, 100);
    for (int step = 0; step < 27; step++)
        play(&steady, step, false);
    throng_meddle(&steady, 27);
    saved earlier = saved_take(steady.world, NULL);
    play(&steady, 28, false);
    saved later = saved_take(steady.world, NULL);
    long allowed = 0;
    for (;; allowed++) {
        steady.book.refuse_from = steady.book.refuse_to = steady.book.requests + allowed + 1;
        wend_status status = wend_world_restore(steady.world, earlier.bytes, earlier.size);
        if (status == WEND_OK)
            break;
        assert_int_equal(status, WEND_ERROR_MEMORY);
        assert_saves_as(steady.world, later);
    }
    steady.book.refuse_to = 0;
    assert_true(allowed > 50);
    assert_saves_as(steady.world, earlier);
    free(earlier.bytes);
    free(later.bytes);
    throng_end(&steady);
}

static void run_in_order(void *context, wend_job_fn *job, void *data, int32_t count)
{
    (void)context;
    for (int32_t i = 0; i < count; i++)
        job(data, i);
}

static float length_of_path(stage *s, wend_vec from, wend_vec to)
{
    const wend_path *found = wend_find_path(s->query, from, to, NULL);
    assert_non_null(found);
    return found->status == WEND_PATH_COMPLETE ? (float)found->length : -1;
}

static void test_queries_and_threads_outlast_a_restore(void **state)
{
    stage *s = *state;
    wend_step_options options = WEND_STEP_DEFAULTS;
    options.threads = 3;
    options.parallel_for = run_in_order;
    wend_world_set_step_options(s->world, &options);
    wend_world_prepare(s->world, 0);
    wend_obstacle_add(s->world, wend_box(VEC2(10, 10), VEC2(2, 30), 0), 1);
    saved parted = saved_take(s->world, NULL);
    wend_link_def link = WEND_LINK_DEFAULTS;
    link.from = VEC(8, 10, 0);
    link.to = VEC(12, 10, 0);
    wend_link_add(s->world, &link);
    saved linked = saved_take(s->world, NULL);
    for (int round = 0; round < 4; round++) {
        uint64_t revision = wend_world_revision(s->world);
        saved_restore(s->world, round % 2 ? linked : parted);
        assert_true(wend_world_revision(s->world) > revision);
        assert_int_equal(length_of_path(s, VEC(2, 10, 0), VEC(18, 10, 0)) > 0, round % 2);
    }
    wend_world_get_step_options(s->world, &options);
    assert_int_equal(options.threads, 3);
    free(parted.bytes);
    free(linked.bytes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_run_that_is_restored_before_each_step_keeps_its_course),
        cmocka_unit_test(test_a_rollback_plays_the_same_steps_again),
        cmocka_unit_test(test_a_jam_and_its_sleepers_are_restored),
        STAGE_TEST(test_a_repaired_world_is_restored_as_it_is_and_repairs_alike),
        cmocka_unit_test(test_a_restore_that_runs_out_of_memory_changes_nothing),
        STAGE_TEST(test_queries_and_threads_outlast_a_restore),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
