#include <stdlib.h>
#include <string.h>

#include "facets.h"

static void export_to(wend_level *level, const char *path)
{
    if (wend_level_export_obj(level, wend_level_profile(level), path) != WEND_OK)
        fail_msg("%s", wend_level_error(level));
}

static int count_lines(const char *path, const char *start)
{
    char *text = read_text(path);
    int count = 0;
    for (const char *at = text; (at = strstr(at, start)); at++)
        count++;
    free(text);
    return count;
}

static void test_the_export_is_welded_and_faces_up_on_either_axis(void **state)
{
    (void)state;
    static const char *const scenes[] = {FIELD "}", FIELD ", 'up': 'y'}"};
    for (int32_t up = WEND_UP_Z; up <= WEND_UP_Y; up++) {
        wend_level *level = load_text(scenes[up]);
        export_to(level, "out.obj");
        wend_level_destroy(level);
        assert_int_equal(count_lines("out.obj", "\nv "), 4);

        wend_level_options options = WEND_LEVEL_DEFAULTS;
        options.up = up;
        level = load_with("out.obj", &options);
        assert_floor(level, "walkable", 2, 400);
        wend_level_destroy(level);
    }
}

static void test_the_export_of_a_3d_level_has_its_floors_at_their_heights(void **state)
{
    (void)state;
    wend_level *level = load_text("{'wend': 1, 'level': '" SAMPLE("porch.obj") "', 'height': 1.5}");
    export_to(level, "out.obj");
    wend_level_destroy(level);

    level = load_file("out.obj");
    // The top of the crate takes the place of the yard under it.
    assert_near(facets_of(level, NULL).facing_up, 100 + 24 + 36, 1);
    assert_near(facets_of(level, NULL).facing_down, 0, 0);
    assert_point(measure(level).max, 22, 3, 10);
    wend_level_destroy(level);
}

static void test_only_an_earlier_export_is_replaced(void **state)
{
    (void)state;
    write_text("mine.obj", "v 1 2 3\n");
    wend_level *level = load_text(FIELD "}");
    assert_int_equal(wend_level_export_obj(level, 0, "mine.obj"), WEND_ERROR_ARGUMENT);
    assert_mentions(wend_level_error(level), "not an earlier export");
    assert_file_is("mine.obj", "v 1 2 3\n");
    assert_int_equal(wend_level_export_obj(level, 0, "no/a.obj"), WEND_ERROR_ARGUMENT);

    export_to(level, "out.obj");
    assert_int_equal(wend_level_export_obj(level, 12345, "out.obj"), WEND_ERROR_ID);
    assert_int_equal(count_lines("out.obj", "\nf "), 2);
    wend_level_destroy(level);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_export_is_welded_and_faces_up_on_either_axis),
        cmocka_unit_test(test_the_export_of_a_3d_level_has_its_floors_at_their_heights),
        cmocka_unit_test(test_only_an_earlier_export_is_replaced),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
