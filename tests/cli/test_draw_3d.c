// --draw, of 3D levels. Drivers round differently, so colours are compared loosely.
#include <stdlib.h>
#include <string.h>

#include <cairo.h>
#include <gif_lib.h>

#include "invoke.h"
#include "storeys.h"
#include "view/palette.h"

// In such a picture the level is 20 pixels to a unit, centred on (15, 10).
#define FROM_ABOVE " --json --view top --show path --size 800x430 --draw "

#define HERO_IN_THE_OPEN "{'position': [25,3,0], 'radius': 1}"
#define UNDER_THE_DECK "{'position': [15,10,0], 'radius': 1}"

static color color_at(cairo_surface_t *image, ptrdiff_t column, ptrdiff_t row)
{
    uint32_t pixel;
    memcpy(&pixel,
           cairo_image_surface_get_data(image) + row * cairo_image_surface_get_stride(image) +
               4 * column,
           sizeof pixel);
    return pixel << 8 | 255;
}

static color color_in(const char *path, double x, double y)
{
    cairo_surface_t *image = cairo_image_surface_create_from_png(path);
    assert_int_equal(cairo_surface_status(image), CAIRO_STATUS_SUCCESS);
    color found =
        color_at(image, (ptrdiff_t)(400 + 20 * (x - 15)), (ptrdiff_t)(215 - 20 * (y - 10)));
    cairo_surface_destroy(image);
    return found;
}

static bool is_like(color a, color b)
{
    for (int shift = 8; shift < 32; shift += 8) {
        if (abs((int)(a >> shift & 255) - (int)(b >> shift & 255)) > 8)
            return false;
    }
    return true;
}

static bool are_alike(const char *path, double x, double y, double other_x, double other_y)
{
    return is_like(color_in(path, x, y), color_in(path, other_x, other_y));
}

static int count_in(const char *path, color wanted)
{
    cairo_surface_t *image = cairo_image_surface_create_from_png(path);
    int count = 0;
    for (int row = 0; row < cairo_image_surface_get_height(image); row++) {
        for (int column = 0; column < cairo_image_surface_get_width(image); column++)
            count += is_like(color_at(image, column, row), wanted);
    }
    cairo_surface_destroy(image);
    return count;
}

static void test_only_what_is_walkable_is_tinted_and_each_floor_differently(void **state)
{
    (void)state;
    write_json("a.json", STOREYS "}");
    wend_json("info a.json --slope 10" FROM_ABOVE "a.png");
    assert_true(is_like(color_in("a.png", -3, 10), COLOR_BACKDROP));
    color ground = color_in("a.png", 25, 10), ramp = color_in("a.png", 6, 10);
    assert_true((ground >> 8 & 255) > (ground >> 24) + 40);
    assert_true((ramp >> 8 & 255) < (ramp >> 24));
    assert_false(are_alike("a.png", 25, 10, 15, 10));
}

static void test_cut_shows_the_floor_below(void **state)
{
    (void)state;
    write_json("a.json", STOREYS "}");
    wend_json("info a.json --cut 3" FROM_ABOVE "a.png");
    assert_true(are_alike("a.png", 25, 10, 15, 10));
    assert_fails("info a.json --cut high --draw a.png", 2, "--cut takes");
    assert_fails("info a.json --cut 3", 2, "go with --draw");
}

static void test_back_of_a_ceiling_hides_nothing(void **state)
{
    (void)state;
    write_json("a.json", CLOSED_STOREYS ", 'agents': [" HERO_IN_THE_OPEN "]}");
    wend_json("info a.json --cut none" FROM_ABOVE "a.png");
    assert_int_equal(color_in("a.png", 25, 3.7), COLOR_PATH);
}

static void test_floor_hides_an_agent_but_the_first_shows_through(void **state)
{
    (void)state;
    write_json("a.json", STOREYS ", 'agents': [" HERO_IN_THE_OPEN "," UNDER_THE_DECK "]}");
    wend_json("info a.json" FROM_ABOVE "a.png");
    assert_true(are_alike("a.png", 15, 10.7, 18, 13));

    write_json("a.json", STOREYS ", 'agents': [" UNDER_THE_DECK "]}");
    wend_json("info a.json --cut none" FROM_ABOVE "a.png");
    assert_false(are_alike("a.png", 15, 10.7, 18, 13));
    assert_false(is_like(color_in("a.png", 15, 10.7), COLOR_PATH));
}

static void test_cut_follows_the_first_agent(void **state)
{
    (void)state;
    write_json("a.json", STOREYS ", 'agents': [" UNDER_THE_DECK "]}");
    wend_json("info a.json" FROM_ABOVE "a.png");
    assert_int_equal(color_in("a.png", 15, 10.7), COLOR_PATH);
}

static void test_path_is_faint_where_it_passes_under_a_floor(void **state)
{
    (void)state;
    write_json("a.json", STOREYS "}");
    wend_json("path a.json --from 15,1,0 --to 15,19,0" FROM_ABOVE "a.png");
    assert_int_equal(color_in("a.png", 15, 3), COLOR_PATH);
    assert_false(is_like(color_in("a.png", 15, 10), COLOR_PATH));
    assert_false(are_alike("a.png", 15, 10, 18, 13));
}

static void test_areas_obstacles_and_links_show_on_their_own_floors(void **state)
{
    (void)state;
    write_json("a.json",
               STOREYS ", 'areas': [{'cost': 4, 'circle': {'center': [20,10,0], 'radius': 4}}],"
                       "'obstacles': [{'layer': 2, 'box': {'center': [20,6,1], 'size': [4,1,2]}}],"
                       "'links': [{'from': [13,13,0], 'to': [13,18,0]}]}");
    wend_json("info a.json" FROM_ABOVE "a.png");
    color mud = color_in("a.png", 22, 12);
    assert_true((mud >> 24) > (mud >> 8 & 255) + 20);
    assert_true(is_like(color_in("a.png", 21, 6), color_of_layer(2)));
    assert_false(are_alike("a.png", 13, 18, 25, 18));
    assert_true(are_alike("a.png", 18, 12, 12, 7));
    assert_true(are_alike("a.png", 19, 6, 12, 7));
    assert_true(are_alike("a.png", 13, 13, 12, 7));
}

static void test_reach_leaves_out_a_floor_that_the_radius_cannot_get_to(void **state)
{
    (void)state;
    write_json("a.json", STOREYS "}");
    wend_json("path a.json --from 25,5,0 --to 26,5,0 --radius 1" FROM_ABOVE "a.png --show reach");
    assert_true(are_alike("a.png", 25, 15, 15, 10));
    assert_false(are_alike("a.png", 25, 15, 29.5, 15));
    wend_json("path a.json --from 25,5,0 --to 26,5,0 --radius 2.2" FROM_ABOVE "a.png --show reach");
    assert_false(are_alike("a.png", 25, 15, 15, 10));
}

// With y up the same floors need the other winding.
static void test_picture_is_in_perspective_with_either_axis_up(void **state)
{
    (void)state;
    write_json("z.json",
               "{'wend': 1, 'ground': [" QUAD("[0,0,0]", "[30,0,0]", "[30,20,0]", "[0,20,0]") "]}");
    write_text("y.obj", "v 0 0 0\nv 30 0 0\nv 30 0 -20\nv 0 0 -20\nf 1 2 3 4\n");
    wend_json("info z.json --json --size 320x200 --draw z.png");
    wend_json("info y.obj --json --size 320x200 --draw y.png");
    wend_json("info y.obj --json --size 320x200 --view top --draw top.png");
    int empty = count_in("z.png", COLOR_BACKDROP);
    assert_in_range(empty, 320 * 200 / 4, 320 * 200 * 3 / 4);
    assert_near(count_in("y.png", COLOR_BACKDROP), empty, 200);
    assert_true(count_in("top.png", COLOR_BACKDROP) < empty - 2000);
}

static void test_run_can_be_an_svg_or_a_gif_and_is_not_changed(void **state)
{
    (void)state;
    write_json("a.json", STOREYS ", 'agents': [{'name': 'climber', 'position': [25,10,0], 'speed': "
                                 "20, 'target': [15,10,4]}]}");
    char *plain = strdup(text_at(wend_json("run a.json --json"), "hash"));
    assert_string_equal(
        text_at(wend_json("run a.json --json --show reach,names --size 320x200 --draw a.svg"),
                "hash"),
        plain);
    free(plain);
    char *svg = read_text("a.svg");
    assert_mentions(svg, "<image");
    assert_mentions(svg, ">climber</text>");
    free(svg);

    wend_json("run a.json --json --size 160x100 --draw a.gif");
    int error = 0;
    GifFileType *movie = DGifOpenFileName("a.gif", &error);
    assert_true(movie && DGifSlurp(movie) == GIF_OK && movie->ImageCount > 20);
    DGifCloseFile(movie, &error);
}

static void test_level_with_nothing_walkable_can_be_drawn(void **state)
{
    (void)state;
    write_text("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    assert_int_equal(wend("info a.obj --show mesh,reach --size 64x64 --draw a.png")->status, 0);
    write_text("a.obj", "v 1 1 1\nf 1 1 1\n");
    assert_int_equal(wend("path a.obj --from 0,0 --to 1,1 --size 64x64 --draw a.png")->status, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_only_what_is_walkable_is_tinted_and_each_floor_differently),
        cmocka_unit_test(test_cut_shows_the_floor_below),
        cmocka_unit_test(test_back_of_a_ceiling_hides_nothing),
        cmocka_unit_test(test_floor_hides_an_agent_but_the_first_shows_through),
        cmocka_unit_test(test_cut_follows_the_first_agent),
        cmocka_unit_test(test_path_is_faint_where_it_passes_under_a_floor),
        cmocka_unit_test(test_areas_obstacles_and_links_show_on_their_own_floors),
        cmocka_unit_test(test_reach_leaves_out_a_floor_that_the_radius_cannot_get_to),
        cmocka_unit_test(test_picture_is_in_perspective_with_either_axis_up),
        cmocka_unit_test(test_run_can_be_an_svg_or_a_gif_and_is_not_changed),
        cmocka_unit_test(test_level_with_nothing_walkable_can_be_drawn),
    };
    return cmocka_run_group_tests(tests, scratch_enter, invoke_leave);
}
