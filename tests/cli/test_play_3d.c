// The real window on a 3D level.
#include <stdlib.h>
#include <unistd.h>

#include "desktop.h"
#include "storeys.h"
#include "view/palette.h"

#define HERO ", 'agents': [{'position': [25,3,0], 'speed': 40}]"

// From above, the middle of the deck, and a pixel of the open ground.
#define DECK 782, 364
#define OPEN 1100, 250

// In the first 3D view, a pixel of the deck.
#define DECK_IN_3D 782, 250

static double coordinate(const char *event, const char *key, size_t axis)
{
    return json_number_value(item_at(await_event(event), key, axis));
}

// The height of the floor that a click sends the agent to, once it is there.
static double walk_to(int x, int y)
{
    mouse_click(x, y);
    return coordinate("arrived", "position", 2);
}

static void test_click_goes_to_the_floor_that_is_shown(void **state)
{
    (void)state;
    write_json("a.json", CLOSED_STOREYS HERO "}");
    window_open("a.json --view top --cut none");
    assert_near(walk_to(DECK), 4, 0.01);
    for (int i = 0; i < 6; i++)
        key_press(XK_Page_Down);
    assert_near(walk_to(DECK), 0, 0.01);
    for (int i = 0; i < 6; i++)
        key_press(XK_Page_Up);
    assert_near(walk_to(DECK), 4, 0.01);
}

static void await_body_at(int x, int y)
{
    for (int waited = 0; look_for(color_mix(COLOR_PATH, COLOR_BLACK, 0.25), x, y, 2).count < 25;)
        wait_a_moment(&waited);
}

static void test_agent_stands_where_the_click_was_after_zoom_orbit_and_pan(void **state)
{
    (void)state;
    write_json("a.json", STOREYS HERO "}");
    window_open("a.json --show=");
    assert_near(walk_to(DECK_IN_3D), 4, 0.01);
    await_body_at(DECK_IN_3D);
    mouse_drag(Button4, DECK_IN_3D, DECK_IN_3D);
    mouse_drag(Button3, 700, 300, 760, 320);
    mouse_drag(Button2, DECK_IN_3D, 742, 300);
    assert_near(walk_to(800, 300), 4, 0.01);
    await_body_at(800, 300);
}

static void test_cut_follows_the_agent_under_a_floor(void **state)
{
    (void)state;
    write_json("a.json",
               STOREYS ", 'agents': [{'position': [25,10,0], 'speed': 40, 'target': [15,10,0]}]}");
    window_open("a.json --view top --show=");
    for (int waited = 0; look_for(COLOR_PATH, DECK, 20).count < 100;)
        wait_a_moment(&waited);
    assert_near(walk_to(850, 400), 0, 0.01);
    key_press(XK_x);
    assert_near(walk_to(DECK), 4, 0.01);
}

// The roof is the larger region, and has no way down.
static void test_added_agent_starts_in_the_room_and_not_on_its_roof(void **state)
{
    (void)state;
    write_text("room.obj",
               "v 0 0 0\nv 0 0 10\nv 10 0 10\nv 10 0 0\nv 0 5 0\nv 0 5 10\nv 10 5 10\nv 10 5 0\n"
               "v -5 6 -5\nv -5 6 15\nv 15 6 15\nv 15 6 -5\n"
               "f 1 2 3 4\nf 1 5 6 2\nf 2 6 7 3\nf 3 7 8 4\nf 4 8 5 1\nf 9 10 11 12\n");
    window_open("room.obj --view top");
    mouse_click(DECK);
    assert_near(coordinate("arrived", "position", 1), 0, 0.01);
}

static void test_box_is_placed_on_the_floor_that_is_clicked_and_can_be_erased(void **state)
{
    (void)state;
    write_json("a.json", STOREYS HERO "}");
    window_open("a.json --view top --cut none -o saved.json");
    key_press(XK_b);
    mouse_click(DECK);
    mouse_click(OPEN);
    key_press(XK_e);
    mouse_click(OPEN);
    key_press_with_control(XK_s);
    for (int waited = 0; access("saved.json", R_OK) != 0;)
        wait_a_moment(&waited);
    json_t *saved = json_load_file("saved.json", 0, NULL);
    assert_int_equal(count_at(saved, "obstacles"), 1);
    json_t *box = json_object_get(item_at(saved, "obstacles", 0), "box");
    assert_near(json_number_value(item_at(box, "center", 2)) -
                    json_number_value(item_at(box, "size", 2)) / 2,
                4, 0.02);
    json_decref(saved);
}

static void test_box_selects_only_the_agents_in_sight(void **state)
{
    (void)state;
    write_json("a.json", STOREYS ", 'agents': [{'position': [25,3,0], 'speed': 40}, {'position': "
                                 "[25,6,0], 'speed': 40}, {'position': [15,10,0]}]}");
    window_open("a.json --view top");
    key_press(XK_a);
    mouse_drag(Button1, 300, 150, 1260, 700);
    assert_near(number_at(await_event("selected"), "count"), 2, 0);
    assert_near(walk_to(DECK), 4, 0.01);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(test_click_goes_to_the_floor_that_is_shown, window_close),
        cmocka_unit_test_teardown(test_agent_stands_where_the_click_was_after_zoom_orbit_and_pan,
                                  window_close),
        cmocka_unit_test_teardown(test_cut_follows_the_agent_under_a_floor, window_close),
        cmocka_unit_test_teardown(test_added_agent_starts_in_the_room_and_not_on_its_roof,
                                  window_close),
        cmocka_unit_test_teardown(test_box_is_placed_on_the_floor_that_is_clicked_and_can_be_erased,
                                  window_close),
        cmocka_unit_test_teardown(test_box_selects_only_the_agents_in_sight, window_close),
    };
    return cmocka_run_group_tests(tests, desktop_start, desktop_stop);
}
