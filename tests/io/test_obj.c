#include <stdio.h>

#include "facets.h"

#define SQUARE "v 0 0 0\nv 0 0 2\nv 2 0 2\nv 2 0 0\n"

// The corners of a cube on SQUARE, and its faces as seen from outside.
#define CUBE SQUARE "v 0 2 0\nv 0 2 2\nv 2 2 2\nv 2 2 0\n"
#define TOP "f 5 6 7 8\n"
#define SIDES "f 1 2 6 5\nf 2 3 7 6\nf 3 4 8 7\nf 4 1 5 8\n"
#define BOTTOM "f 4 3 2 1\n"

static void test_objects_and_groups_become_named_ground(void **state)
{
    (void)state;
    wend_level *level = load_file(SAMPLE("porch.obj"));
    assert_string_equal(wend_level_format(level), "obj");
    assert_int_equal(wend_world_up(wend_level_world(level)), WEND_UP_Y);
    assert_null(wend_level_warning(level, 0));
    assert_floor(level, "yard", 2, 100);
    assert_floor(level, "ramp", 2, 24);
    assert_floor(level, "porch", 4, 36);
    assert_box(level, "roof", (wend_vec){0, 1.7F, 0}, (wend_vec){2, 1.7F, 10});
    assert_int_equal(measure(level).triangle_count, 23);
    wend_level_destroy(level);
}

static void test_every_spelling_gives_the_same_square(void **state)
{
    (void)state;
    static const char *const texts[] = {
        SQUARE "f 1 2 3 4",
        SQUARE "f -4 -3 -2 -1\nv 9 9 9\n",
        SQUARE "f 1/7 2//7 3/7/7 4/ \n",
        SQUARE "f 1 2 \\\n3\\  \n 4\n",
        SQUARE "f 1 2 3 4 # a floor\n# C:\\levels\\\n",
        SQUARE "usemtl C:\\stone\\\nf 1 2 3\nusemtl b\ns 1\nl 1 2\np 1\nf 1 3 4\n",
        ("f 1 2 3 4\n" SQUARE),
        "\xEF\xBB\xBF# a\r\n\r\nv 0 0 0\r\nv 0 0 2\r\nv 2 0 2\r\nv 2 0 0\r\nf 1 2 \\\r\n3 4\r\n",
        " V\t0 0 -0\rv .0 0. +2 1\rv 2e0 0 20E-1 1 0 0\rv 2 1e-400 0 255 0 0 255\rF\t1\t2\t3\t4\r",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        wend_level *level = load_text(texts[i]);
        assert_floor(level, NULL, 2, 4);
        assert_int_equal(measure(level).ground_count, 1);
        assert_point(measure(level).max, 2, 0, 2);
        assert_null(wend_level_warning(level, 0));
        wend_level_destroy(level);
    }
}

static void assert_covered_from_each_corner(const char *vertices, const int *ring, int count,
                                            double area)
{
    for (int first = 0; first < count; first++) {
        char text[512];
        int used = snprintf(text, sizeof text, "%sf", vertices);
        for (int i = 0; i < count; i++)
            used += snprintf(text + used, 8, " %d", ring[(first + i) % count]);
        wend_level *level = load_text(text);
        assert_int_equal(measure(level).triangle_count, count - 2);
        assert_near(facets_of(level, NULL).facing_up, area, 1e-6);
        assert_near(facets_of(level, NULL).facing_down, 0, 0);
        wend_level_destroy(level);
    }
}

static void test_a_concave_face_is_covered_exactly(void **state)
{
    (void)state;
    // A dart whose shorter diagonal lies outside it.
    assert_covered_from_each_corner("v 0 0 -1\nv 2 0 0\nv 0 0 1\nv 9 0 0\n", (int[]){1, 2, 3, 4}, 4,
                                    7);
    // A U, with a corner in the middle of a side.
    assert_covered_from_each_corner(
        "v 0 0 0\nv 0 0 3\nv 1 0 3\nv 1 0 1\nv 2 0 1\nv 2 0 3\nv 3 0 3\nv 3 0 0\nv 1 0 0\n",
        (int[]){1, 2, 3, 4, 5, 6, 7, 8, 9}, 9, 7);
    // A square with a hole, and a slit to it.
    assert_covered_from_each_corner(SQUARE "v -1 0 -1\nv -1 0 3\nv 3 0 3\nv 3 0 -1\n",
                                    (int[]){5, 6, 7, 8, 5, 1, 4, 3, 2, 1}, 10, 12);
}

static void test_a_group_that_comes_back_is_one_piece(void **state)
{
    (void)state;
    wend_level *level = load_text(
        SQUARE "g left wing\nf 1 2 3\ng\nf 1 1 2\ng left  wing\nf 1 3 4\no b#2 \nf 1 2 3");
    assert_floor(level, "left wing", 2, 4);
    assert_floor(level, "b#2", 1, 2);
    assert_int_equal(measure(level).ground_count, 3);
    assert_int_equal(measure(level).triangle_count, 4);
    wend_level_destroy(level);
}

static void test_a_solid_in_several_groups_is_one_piece(void **state)
{
    (void)state;
    wend_level *level = load_text(CUBE "g top\n" TOP "g sides\n" SIDES "g bottom\n" BOTTOM);
    assert_int_equal(facets_of(level, "top").count, 12);
    wend_level_destroy(level);

    level = load_text(CUBE "v -5 0 1\ng floor\nf 1 9 2\ng top\n" TOP "g sides\n" SIDES);
    assert_int_equal(facets_of(level, "top").count, 10);
    assert_floor(level, "floor", 1, 5);
    wend_level_destroy(level);
}

static void test_a_room_and_solids_that_touch_keep_their_names(void **state)
{
    (void)state;
    wend_level *level = load_text(CUBE "g floor\nf 1 2 3 4\ng ceiling\nf 8 7 6 5\n"
                                       "g walls\nf 5 6 2 1\nf 6 7 3 2\nf 7 8 4 3\nf 8 5 1 4\n");
    assert_int_equal(measure(level).ground_count, 3);
    wend_level_destroy(level);

    level = load_text(CUBE "o a\n" TOP SIDES BOTTOM "o b\n" TOP SIDES BOTTOM);
    assert_int_equal(facets_of(level, "b").count, 12);
    wend_level_destroy(level);
}

static void test_what_is_ignored_gets_one_warning(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {SQUARE "f 1 2 3\nf 1 2\nf 3\n", "line 6: this \"f\""},
        {SQUARE "f 1 2 3\nsurf 0 1 0 1 1 2 3 4\nend\n", "as polygons"},
        {SQUARE "f 1 \\\n2 3\nface 1 2 3\nface 1 2 3\n", "line 7: this \"face\""},
        {SQUARE, "no ground"},
        {"# empty\n", "no ground"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        wend_level *level = load_text(cases[i][0]);
        assert_warns(level, cases[i][1]);
        wend_level_destroy(level);
    }
}

static void test_bad_files_are_refused_by_line(void **state)
{
    (void)state;
    static const refusal cases[] = {
        {"v 0 0 0\nv 1,5 0 0\n", "bad: line 2", "decimals with a point"},
        {"v 0 nan 0\n", "line 1", "y must be a finite number"},
        {"v 0 0 2e6\n", "line 1", "within 1000000"},
        {"# a\n\nv 0 0", "line 3", "z is missing"},
        {SQUARE "f 0 1 2\n", "line 5", "from 1, not \"0\""},
        {SQUARE "f 1 2 3.5\n", "line 5", "not \"3.5\""},
        {SQUARE "f 1 2 -5\n", "line 5", "past the first vertex"},
        {SQUARE "f 1 2 3\nf 1 2 5\nf 1 2 3\n", "line 6", "vertex 5, but the file has only 4"},
        {SQUARE "f 1 2 4294967299\n", "line 5", "has only 4"},
    };
    assert_all_refused(cases, COUNT_OF(cases));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_objects_and_groups_become_named_ground),
        cmocka_unit_test(test_every_spelling_gives_the_same_square),
        cmocka_unit_test(test_a_concave_face_is_covered_exactly),
        cmocka_unit_test(test_a_group_that_comes_back_is_one_piece),
        cmocka_unit_test(test_a_solid_in_several_groups_is_one_piece),
        cmocka_unit_test(test_a_room_and_solids_that_touch_keep_their_names),
        cmocka_unit_test(test_what_is_ignored_gets_one_warning),
        cmocka_unit_test(test_bad_files_are_refused_by_line),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
