#include "facets.h"

#define GROUND(shape) "{'wend': 1, 'ground': [{" shape "}]}"
#define VERTICES "'vertices': [[0,0], [1,0], [0,1]]"

static void test_meshes_and_height_fields_lie_where_they_are_written(void **state)
{
    (void)state;
    wend_level *level = load_file(SAMPLE("hill.json"));
    assert_null(wend_level_warning(level, 0));
    assert_floor(level, "ramp", 2, 32);
    assert_box(level, "ramp", (wend_vec){0, 0, 0}, (wend_vec){8, 4, 2});
    assert_box(level, "sail", (wend_vec){-4, 0, 0}, (wend_vec){-4, 2, 4});
    assert_floor(level, "field", 4, 32);
    wend_level_destroy(level);

    level = load_text("{'wend': 1, 'up': 'y', 'ground': [{'name': 'a', 'height_field': "
                      "{'heights': [[0,1,1], [0,1,1]], 'origin': [5,6], 'spacing': [2,3]}}]}");
    assert_box(level, "a", (wend_vec){5, 0, 6}, (wend_vec){9, 1, 9});
    wend_level_destroy(level);
}

static void test_a_move_on_the_ground_plane_keeps_a_meshs_height(void **state)
{
    (void)state;
    wend_level *level = load_file(SAMPLE("hill.json"));
    play(level, 1);
    assert_box(level, "sail", (wend_vec){-2, 2, 0}, (wend_vec){-2, 4, 4});
    wend_level_destroy(level);
}

static void test_saving_keeps_meshes_and_the_keys_of_a_3d_level(void **state)
{
    (void)state;
    wend_level *level = load_file(SAMPLE("hill.json"));
    assert_true(wend_level_add_obstacle(level, wend_circle((wend_vec2){4, 4}, 1), 1));
    save(level, "a.json");
    wend_level_destroy(level);
    assert_file_mentions("a.json", "'climb': 0.4,\n  'slope': 40,\n  'cell_size': 0.25");

    level = load_file("a.json");
    assert_near(wend_level_height(level), 1.8, 1e-6);
    assert_int_equal(facets_of(level, NULL).count, 7);
    wend_level_destroy(level);
}

static void test_the_editor_removes_a_mesh_but_does_not_move_it(void **state)
{
    (void)state;
    wend_level *level = load_text(FIELD ", 'obstacles': [{'name': 'a', 'mesh': {" VERTICES
                                        ", 'triangles': [[0,1,2]]}}]}");
    wend_obstacle_id mesh = wend_level_find(level, "a");
    assert_false(wend_level_move_obstacle(level, mesh, (wend_vec2){1, 1}));
    assert_mentions(wend_level_error(level), "it is a mesh");
    assert_int_equal(wend_level_remove_obstacle(level, mesh), WEND_OK);
    wend_level_destroy(level);
}

static void test_a_flat_level_warns_of_climb(void **state)
{
    (void)state;
    wend_level *level = load_text(FIELD ", 'climb': 1}");
    assert_warns(level, "no triangles");
    wend_level_destroy(level);
}

static void test_bad_meshes_are_refused_by_place(void **state)
{
    (void)state;
    static const refusal cases[] = {
        {GROUND("'mesh': {" VERTICES "}"), "ground[0].mesh", "missing \"triangles\""},
        {GROUND("'mesh': {" VERTICES ", 'triangles': [0,1,2]}"), "triangles[0]", "three places"},
        {GROUND("'mesh': {" VERTICES ", 'triangles': [[1,2,3]]}"), "triangles[0][2]",
         "no vertex 3"},
        {GROUND("'mesh': {'vertices': [0,0,0], 'triangles': []}"), "vertices[0]", "[x, y, z]"},
        {GROUND("'height_field': {'heights': [1,2]}"), "heights", "2 or more rows"},
        {GROUND("'height_field': {'heights': [[1,2], [1]]}"), "heights[1]", "expected 2 heights"},
        {GROUND("'height_field': {'heights': [[1,2], [1,2]], 'spacing': 0}"), "spacing", "above 0"},
        {FIELD ", 'obstacles': [{'height_field': {}}]}", "obstacles[0]", "only ground"},
        {FIELD ", 'areas': [{'mesh': {}}]}", "areas[0].mesh", "only ground and obstacles"},
        {FIELD ", 'slope': 90}", "slope", "0 to 85"},
        {"{'wend': 1, 'level': 'a', 'skip': [1]}", "skip[0]", "a name"},
    };
    assert_all_refused(cases, COUNT_OF(cases));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_meshes_and_height_fields_lie_where_they_are_written),
        cmocka_unit_test(test_a_move_on_the_ground_plane_keeps_a_meshs_height),
        cmocka_unit_test(test_saving_keeps_meshes_and_the_keys_of_a_3d_level),
        cmocka_unit_test(test_the_editor_removes_a_mesh_but_does_not_move_it),
        cmocka_unit_test(test_a_flat_level_warns_of_climb),
        cmocka_unit_test(test_bad_meshes_are_refused_by_place),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
