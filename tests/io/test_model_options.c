// What the options and a scene's keys do to an OBJ or glTF level.
#include <math.h>

#include "facets.h"

#define ON_PORCH "{'wend': 1, 'level': '" SAMPLE("porch.obj") "'"
#define FLAT_IN_Z "v 0 0 0\nv 9 0 0\nv 9 9 0\nv 0 9 0\nf 1 2 3 4\n"

static wend_level *load_skipping(const char *path, const char *skip)
{
    wend_level_options options = WEND_LEVEL_DEFAULTS;
    options.skip = skip;
    return load_with(path, &options);
}

static void assert_gait(wend_level *level, double height, double climb, double degrees)
{
    wend_bake_options options = WEND_BAKE_DEFAULTS;
    assert_int_equal(wend_world_get_bake_options(wend_level_world(level), &options), WEND_OK);
    assert_near(wend_level_height(level), height, 1e-6);
    assert_near(options.climb, climb, 1e-6);
    assert_near(options.slope, degrees * M_PI / 180, 1e-6);
}

static void test_skip_leaves_out_a_part_and_all_that_is_in_it(void **state)
{
    (void)state;
    static const struct {
        const char *path, *skip;
        int triangles;
    } cases[] = {{SAMPLE("porch.obj"), "ROOF", 21},  {SAMPLE("porch.obj"), "house, porch", 14},
                 {SAMPLE("porch.obj"), "sides", 13}, {SAMPLE("porch.obj"), "crate sides,", 13},
                 {SAMPLE("porch.obj"), "", 23},      {SAMPLE("steps.glb"), "low,high", 2}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        wend_level *level = load_skipping(cases[i].path, cases[i].skip);
        assert_int_equal(measure(level).triangle_count, cases[i].triangles);
        assert_null(wend_level_warning(level, 0));
        wend_level_destroy(level);
    }
    wend_level *level = load_skipping(SAMPLE("steps.glb"), "stairs,low");
    assert_warns(level, "no ground");
    wend_level_destroy(level);
}

static void test_a_name_that_skips_nothing_gets_the_nearest(void **state)
{
    (void)state;
    wend_level *level = load_skipping(SAMPLE("steps.gltf"), "low,midle");
    assert_warns(level, "no \"midle\" to skip; the nearest name is \"middle\"");
    wend_level_destroy(level);
    level = load_skipping(SAMPLE("yard.map"), "low");
    assert_warns(level, "--skip is ignored");
    wend_level_destroy(level);
}

static void test_a_level_with_nothing_walkable_says_why(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {FLAT_IN_Z, "--up z"},
        {FLAT_IN_Z "v 0 0 1\nv 1 0 0\nf 1 5 6\n", "next to nothing is walkable: if z is up"},
        {"v 0 0 0\nv 9 0 0\nv 9 0 9\nf 1 2 3\n", "winding"},
        {"v 0 0 0\nv 0 9 0\nv 0 0 9\nf 1 2 3\n", "steeper"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        wend_level *level = load_text(cases[i][0]);
        assert_warns(level, cases[i][1]);
        wend_level_destroy(level);
    }
    wend_level_options options = WEND_LEVEL_DEFAULTS;
    options.prepare = 1;
    write_text("low.obj", "v 0 0 0\nv 0 0 9\nv 9 0 0\nf 1 2 3\n"
                          "v -1 1 -1\nv -1 1 12\nv 12 1 -1\nf 6 5 4\n");
    wend_level *level = load_with("low.obj", &options);
    assert_warns(level, "headroom");
    wend_level_destroy(level);
}

static void test_up_is_the_options_then_the_scenes_then_y(void **state)
{
    (void)state;
    write_text("z.obj", FLAT_IN_Z);
    wend_level *level = load_text("{'wend': 1, 'up': 'z', 'level': 'z.obj'}");
    assert_floor(level, NULL, 2, 81);
    wend_level_destroy(level);

    level = load_text(ON_PORCH ", 'obstacles': [{'name': 'a', 'sphere': {'center': [1,8], "
                               "'radius': 1}}]}");
    assert_box(level, "a", (wend_vec){0, -1, 7}, (wend_vec){2, 1, 9});
    wend_level_destroy(level);

    wend_level_options options = WEND_LEVEL_DEFAULTS;
    options.up = WEND_UP_Z;
    write_json("y.json", "{'wend': 1, 'up': 'y', 'level': 'z.obj'}");
    level = load_with("y.json", &options);
    assert_floor(level, NULL, 2, 81);
    assert_null(wend_level_warning(level, 0));
    wend_level_destroy(level);
}

static void test_options_outrank_a_scene_which_outranks_its_level(void **state)
{
    (void)state;
    write_json("inner.json", ON_PORCH ", 'height': 1, 'climb': 0.1, 'slope': 10, 'skip': 'yard'}");
    write_json("outer.json", "{'wend': 1, 'level': 'inner.json', 'height': 1.2, 'climb': 0.2, "
                             "'skip': ['roof', 'crate'], "
                             "'agents': [{'position': [5,1]}, {'position': [8,1], 'height': 3}]}");
    wend_level_options options = WEND_LEVEL_DEFAULTS;
    options.height = 1.5F;
    wend_level *level = load_with("outer.json", &options);
    assert_gait(level, 1.5, 0.2, 10);
    assert_floor(level, NULL, 8, 160);
    assert_near(agent_def(level, 0).height, 1.5, 0);
    assert_near(agent_def(level, 1).height, 3, 0);
    wend_level_destroy(level);
}

static void test_options_from_before_3d_levels_still_load(void **state)
{
    (void)state;
    wend_level_options options = {.size = offsetof(wend_level_options, skip), .up = 99};
    wend_level *level = load_with(SAMPLE("porch.obj"), &options);
    assert_true(wend_level_height(level) == WEND_AUTO);
    assert_int_equal(wend_level_profile(level), 0);
    wend_level_destroy(level);
}

static void test_a_saved_scene_records_the_options(void **state)
{
    (void)state;
    write_text("z.obj", FLAT_IN_Z "g sky\nf 3 2 1\n");
    wend_level_options options = WEND_LEVEL_DEFAULTS;
    options.up = WEND_UP_Z;
    options.skip = "sky";
    options.height = 1.8F;
    options.climb = 0.3F;
    options.slope = (float)(M_PI / 6);
    options.cell_size = 0.2F;
    wend_level *level = load_with("z.obj", &options);
    save(level, "saved.json");
    assert_file_is("saved.json", "{\n  'wend': 1,\n  'level': 'z.obj',\n  'skip': 'sky',\n"
                                 "  'up': 'z',\n  'height': 1.8,\n  'climb': 0.3,\n"
                                 "  'slope': 30,\n  'cell_size': 0.2\n}\n");
    wend_level_destroy(level);
}

static void test_a_baked_level_keeps_its_names_and_settings(void **state)
{
    (void)state;
    wend_level *level = load_text(ON_PORCH ", 'height': 1.5, 'climb': 0.2, 'slope': 30}");
    assert_int_equal(wend_level_bake(level, "a.wend"), WEND_OK);
    wend_level_destroy(level);

    level = load_file("a.wend");
    assert_gait(level, 1.5, 0.2, 30);
    assert_floor(level, "porch", 4, 36);
    wend_level_destroy(level);

    level = load_text("{'wend': 1, 'level': 'a.wend', 'height': 1, 'slope': 20}");
    assert_gait(level, 1, 0.2, 20);
    wend_level_destroy(level);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_skip_leaves_out_a_part_and_all_that_is_in_it),
        cmocka_unit_test(test_a_name_that_skips_nothing_gets_the_nearest),
        cmocka_unit_test(test_a_level_with_nothing_walkable_says_why),
        cmocka_unit_test(test_up_is_the_options_then_the_scenes_then_y),
        cmocka_unit_test(test_options_outrank_a_scene_which_outranks_its_level),
        cmocka_unit_test(test_options_from_before_3d_levels_still_load),
        cmocka_unit_test(test_a_saved_scene_records_the_options),
        cmocka_unit_test(test_a_baked_level_keeps_its_names_and_settings),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
