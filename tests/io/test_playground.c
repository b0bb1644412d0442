// The scenes that `wend play` opens with.
#include <glob.h>

#include "levels.h"

static void test_each_scene_is_one_region_with_a_hero_and_no_warning(void **state)
{
    (void)state;
    glob_t scenes;
    assert_int_equal(glob(WEND_PLAYGROUND "/*.json", 0, NULL, &scenes), 0);
    for (size_t i = 0; i < scenes.gl_pathc; i++) {
        wend_level *level = load_file(scenes.gl_pathv[i]);
        assert_null(wend_level_warning(level, 0));
        assert_string_equal(wend_level_name(level, wend_level_agent(level, 0)), "hero");
        assert_int_equal(measure(level).region_count, 1);
        wend_level_destroy(level);
    }
    globfree(&scenes);
}

static void test_each_door_of_the_gaps_is_the_way_for_some_radius(void **state)
{
    (void)state;
    static const struct {
        float width, y;
    } doors[] = {{0.6f, 3.5f}, {1.1f, 8.5f}, {1.6f, 14}, {2.4f, 20.2f}, {3.5f, 27.25f}};
    wend_level *level = load_file(WEND_PLAYGROUND "/5-gaps.json");
    wend_query *query = wend_query_create(wend_level_world(level));
    for (size_t i = 0; i < COUNT_OF(doors); i++) {
        wend_path_options options = WEND_PATH_DEFAULTS;
        options.radius = doors[i].width / 2 - 0.01f;
        const wend_path *path =
            wend_find_path(query, (wend_vec){16, 3.5f, 0}, (wend_vec){32, 3.5f, 0}, &options);
        assert_int_equal(path->status, WEND_PATH_COMPLETE);
        float furthest = 0;
        for (int32_t at = 0; at < path->count; at++)
            furthest = path->points[at].y > furthest ? path->points[at].y : furthest;
        assert_near(furthest, doors[i].y, 0.1);
    }
    wend_query_destroy(query);
    wend_level_destroy(level);
}

static void test_each_mover_walks_from_the_yard_to_the_roof_of_the_building(void **state)
{
    (void)state;
    for (int32_t mover = WEND_MOVER_PATH; mover <= WEND_MOVER_STEER; mover++) {
        wend_level *level = load_file(WEND_PLAYGROUND "/10-building.json");
        wend_world *world = wend_level_world(level);
        wend_agent_id hero = wend_level_agent(level, 0);
        wend_agent_def def = WEND_AGENT_DEFAULTS;
        wend_agent_get_def(world, hero, &def);
        def.mover = mover;
        wend_agent_set_def(world, hero, &def);
        wend_agent_go_to(world, hero, (wend_vec){12, 17, 6});
        for (int step = 0; step < 60 * 60; step++)
            wend_world_step(world, 1.0f / 60);
        wend_vec end = wend_agent_position(world, hero);
        assert_near(end.x, 12, 0.1);
        assert_near(end.y, 17, 0.1);
        assert_near(end.z, 6, 0.01);
        wend_level_destroy(level);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_each_scene_is_one_region_with_a_hero_and_no_warning),
        cmocka_unit_test(test_each_door_of_the_gaps_is_the_way_for_some_radius),
        cmocka_unit_test(test_each_mover_walks_from_the_yard_to_the_roof_of_the_building),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
