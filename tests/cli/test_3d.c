// The commands on a 3D level.
#include <stdlib.h>

#include "invoke.h"

#define UNDER_THE_ROOF "path a --from 9,0,2 --to 0.5,0,2 --json"

static int copy_level(void **state)
{
    int failed = scratch_enter(state);
    char *text = read_text(SAMPLE("porch.obj"));
    write_text("a", text);
    free(text);
    return failed;
}

static const char *status_of(const char *arguments)
{
    return text_at(wend_json(arguments), "status");
}

static void test_info_gives_the_triangles_and_their_bounds(void **state)
{
    (void)state;
    json_t *info = wend_json("info a --json --threads 2");
    assert_near(number_at(info, "triangles"), 23, 0);
    assert_json_point(item_at(info, "bounds", 0), 0, -1, 0);
    assert_json_point(item_at(info, "bounds", 1), 22, 3, 10);
    assert_mentions(wend("info a --skip crate")->out, "triangles      11\n");
}

static void test_a_ray_names_the_group_that_it_hits(void **state)
{
    (void)state;
    json_t *hit = item_at(wend_json("ray a --from 17,9,8 --to 17,-9,8 --json"), "hits", 0);
    assert_string_equal(text_at(hit, "name"), "porch");
}

static void test_height_slope_and_climb_decide_what_is_reached(void **state)
{
    (void)state;
    assert_string_equal(status_of(UNDER_THE_ROOF), "partial");
    assert_string_equal(status_of(UNDER_THE_ROOF " --height 1.5"), "complete");
    assert_string_equal(status_of(UNDER_THE_ROOF " --height 1.5 --avoid 1"), "complete");
    assert_string_equal(status_of("path a --from 9,0,2 --to 20,1.5,2 --json"), "complete");
    assert_string_equal(status_of("path a --from 9,0,2 --to 20,1.5,2 --slope 10 --json"),
                        "partial");
    assert_string_equal(status_of("path a --from 9,0,5 --to 5,3,5 --json"), "partial");
    assert_string_equal(
        status_of("path a --from 9,0,5 --to 5,3,5 --climb 3.2 --height 4 --cell-size 0.2 --json"),
        "complete");
}

static void test_a_height_bakes_only_its_own_mesh(void **state)
{
    (void)state;
    double usual = number_at(wend_json("info a --json"), "bytes");
    assert_near(number_at(wend_json("info a --height 2.01 --json"), "bytes"), usual, usual / 5);
}

static void test_a_baked_level_keeps_its_height(void **state)
{
    (void)state;
    assert_int_equal(wend("bake a --height 1.5 -o a.wend")->status, 0);
    assert_string_equal(status_of("path a.wend --from 9,0,2 --to 0.5,0,2 --json"), "complete");
}

static void test_info_exports_the_walkable_surface(void **state)
{
    (void)state;
    assert_int_equal(wend("info a --export out.obj")->status, 0);
    assert_true(number_at(wend_json("info out.obj --json"), "triangles") > 0);
    assert_fails("info a --export a", 1, "choose another name");
}

static void test_bad_values_are_misuse(void **state)
{
    (void)state;
    assert_fails("info a --height 0", 2, "above 0");
    assert_fails("ray a --climb -1", 2, "--climb takes");
    assert_fails("run a --slope 90", 2, "0 to 85");
    assert_fails("bake a --cell-size nan", 2, "--cell-size takes");
    assert_fails("path a --up x", 2, "y or z");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_info_gives_the_triangles_and_their_bounds),
        cmocka_unit_test(test_a_ray_names_the_group_that_it_hits),
        cmocka_unit_test(test_height_slope_and_climb_decide_what_is_reached),
        cmocka_unit_test(test_a_height_bakes_only_its_own_mesh),
        cmocka_unit_test(test_a_baked_level_keeps_its_height),
        cmocka_unit_test(test_info_exports_the_walkable_surface),
        cmocka_unit_test(test_bad_values_are_misuse),
    };
    return cmocka_run_group_tests(tests, copy_level, invoke_leave);
}
