// The search index changes no length, and is dropped by just those edits that could make it wrong.
#include "support/saved.h"
#include "support/site.h"
#include "support/trip.h"
#include "world/world.h"

#include <stdlib.h>

#define TRIPS 24
#define DOOR_LAYER 5

// A disc's routes can tie in the search, and then differ by what it does not count. The index may
// also happen on a shorter one, by as much as the search without it can be off.
#define DISC_PLAY 0.01
#define DISC_EXCESS 0.035

static wend_vec flat_point(stage *s)
{
    return stage_point(s, layout_random_point(&s->plan, &s->rolls), 0);
}

static wend_vec town_point(stage *s)
{
    wend_place place;
    assert_true(wend_random_point(s->query, dice_bits(&s->rolls), NULL, &place));
    return place.position;
}

static wend_vec lattice_point(stage *s)
{
    return VEC(0.5 * dice_int(&s->rolls, 0, 48), 0.5 * dice_int(&s->rolls, 0, 48), 0);
}

static uint32_t sightlines_of(const stage *s)
{
    return s->world->profiles.items[DEFAULT_PROFILE].index->sight.lines.count;
}

static void check_lengths(stage *s, wend_vec (*draw)(stage *))
{
    assert_int_equal(wend_world_prepare(s->world, 0), WEND_OK);
    mesh *searched = &s->world->profiles.items[DEFAULT_PROFILE].mesh;
    const landmarks *index = searched->index;
    assert_non_null(index);
    for (int i = 0; i < TRIPS; i++) {
        wend_vec from = draw(s), to = draw(s);
        wend_path_options options = path_options(0.25 * (i % 3) * s->plan.unit);
        wend_path found[2];
        for (int uses = 0; uses < 2; uses++) {
            searched->index = uses ? index : NULL;
            const wend_path *path = wend_find_path(s->query, from, to, &options);
            assert_non_null(path);
            found[uses] = *path;
        }
        assert_int_equal(found[1].status, found[0].status);
        double share = found[1].length < found[0].length ? DISC_EXCESS : DISC_PLAY;
        double play = options.radius > 0 ? share * found[0].length : 0;
        CHECK_NEAR(s, found[1].length, found[0].length, play + s->tolerance);
    }
}

static void test_lengths_stay_as_obstacles_come_and_go(void **state)
{
    stage *s = *state;
    for (uint64_t seed = seeds_begin(); seed < seeds_end(64); seed++) {
        stage_randomize(s, seed);
        assert_int_equal(wend_index_build(s->world, 0, NULL), WEND_OK);
        check_lengths(s, flat_point);
        wend_id added[3];
        for (int i = 0; i < 3; i++)
            added[i] = stage_add(s, layout_random_obstacle(&s->plan, &s->rolls));
        check_lengths(s, flat_point);
        stage_remove(s, added[1]);
        stage_remove(s, added[0]);
        check_lengths(s, flat_point);
    }
}

// Scattered cells have many corners in line, and gaps of exactly a diameter.
static void test_lengths_stay_among_cells(void **state)
{
    stage *s = *state;
    for (uint64_t seed = seeds_begin(); seed < seeds_end(40); seed++) {
        stage_clear(s, WEND_UP_Z, 1);
        s->rolls = (dice){s->plan.seed = seed};
        uint8_t solid[24 * 24];
        for (size_t i = 0; i < sizeof solid; i++)
            solid[i] = dice_int(&s->rolls, 0, 99) < 5 + 5 * (int)(seed % 6);
        wend_grid_def cells = WEND_GRID_DEFAULTS;
        cells.columns = cells.rows = 24;
        cells.cells = solid;
        assert_true(wend_grid_add(s->world, &cells, NULL) != 0);
        assert_int_equal(wend_index_build(s->world, 0, NULL), WEND_OK);
        assert_true(sightlines_of(s) > 0);
        check_lengths(s, town_point);
        check_lengths(s, lattice_point);
    }
}

static void test_lengths_stay_in_3d_levels(void **state)
{
    static building level;
    stage *s = *state;
    for (uint64_t seed = seeds_begin(); seed < seeds_end(12); seed++) {
        dice rolls = {seed};
        site_draw_town(&level, &rolls);
        site_build(s, &level, &PLAIN_FOOTING, NULL);
        s->rolls = rolls;
        NOTE(s, "level %llu", (unsigned long long)seed);
        assert_int_equal(wend_index_build(s->world, 0, NULL), WEND_OK);
        check_lengths(s, town_point);
        wend_obstacle_add(s->world, wend_box3(town_point(s), VEC(3, 0.5, 2), 1), 1);
        check_lengths(s, town_point);
    }
}

// A long wall with a way round its top, a door in it, and posts to tempt a search.
static wend_id add_hall(stage *s, int door_layer)
{
    stage_add(s, figure_box(10, 0, 11, 4));
    stage_add(s, figure_box(10, 6, 11, 18));
    for (int x = 0; x < 4; x++) {
        for (int y = 0; y < 6; y++)
            stage_add(s, figure_box(2 + 2 * x, 1.2 + 3 * y + 0.3 * x, 2.5 + 2 * x,
                                    2.2 + 3 * y + 0.3 * x));
    }
    return stage_add(s, figure_on_layer(figure_box(10, 4, 11, 6), door_layer));
}

static uint32_t turns_taken(stage *s)
{
    trip_path(s, XY(9.5, 1), XY(12, 1), 0);
    return s->query->planner.turns.count;
}

static void test_index_spares_the_search_work(void **state)
{
    stage *s = *state;
    add_hall(s, 1);
    uint32_t plain = turns_taken(s);
    assert_int_equal(wend_index_build(s->world, 0, NULL), WEND_OK);
    assert_true(3 * turns_taken(s) < 2 * plain);
    stage_add(s, figure_box(15, 15, 16, 16));
    assert_true(3 * turns_taken(s) < 2 * plain);
    assert_int_equal(wend_index_drop(s->world, 0), WEND_OK);
    assert_int_equal(wend_index_bytes(s->world, 0), 0);
}

static void test_doors_on_a_changing_layer_keep_the_index(void **state)
{
    stage *s = *state;
    wend_id door = add_hall(s, DOOR_LAYER);
    wend_index_options options = WEND_INDEX_DEFAULTS;
    options.changing_layers = 1u << DOOR_LAYER;
    assert_int_equal(wend_index_build(s->world, 0, &options), WEND_OK);
    assert_true(trip_path(s, XY(9, 5), XY(12, 5), 0)->length > 27);
    stage_remove(s, door);
    assert_true(wend_index_bytes(s->world, 0) > 0);
    CHECK_NEAR(s, trip_path(s, XY(10, 1), XY(11, 1), 0)->length, 7, 1e-3);
    check_lengths(s, flat_point);
}

static void check_drops(stage *s, bool succeeded, bool drops)
{
    assert_true(succeeded);
    assert_int_equal(wend_index_bytes(s->world, 0) == 0, drops);
    assert_int_equal(wend_index_build(s->world, 0, NULL), WEND_OK);
}

static void test_only_edits_that_may_open_a_way_drop_it(void **state)
{
    stage *s = *state;
    wend_world *world = s->world;
    wend_id door = add_hall(s, 1);
    wend_grid_def cells = WEND_GRID_DEFAULTS;
    cells.columns = cells.rows = 1;
    cells.cells = &(uint8_t){0};
    cells.ground_layer = WEND_NO_GROUND;
    wend_id grid = wend_grid_add(world, &cells, NULL);
    check_drops(s, true, true);
    check_drops(s, wend_grid_set_cell(world, grid, 0, 0, true) == WEND_OK, false);
    check_drops(s, wend_grid_set_cell(world, grid, 0, 0, false) == WEND_OK, true);
    check_drops(s, wend_set_enabled(world, door, false) == WEND_OK, true);
    check_drops(s, wend_set_enabled(world, door, true) == WEND_OK, false);
    check_drops(s, wend_set_pose(world, door, VEC(10.5, 7, 0), 0) == WEND_OK, true);
    check_drops(s, wend_set_shape(world, door, wend_circle(VEC2(15, 5), 1)) == WEND_OK, true);
    check_drops(s, wend_obstacle_remove(world, door) == WEND_OK, true);
    wend_id porch = wend_ground_add(world, wend_box(VEC2(10, -1), VEC2(4, 2), 0), 0);
    check_drops(s, porch != 0, true);
    check_drops(s, wend_ground_remove(world, porch) == WEND_OK, false);

    const wend_vec corners[] = {{0, 0, 1}, {1, 0, 1}, {0, 1, 1}, {0, 2, 1}};
    wend_mesh_def shelf = WEND_MESH_DEFAULTS;
    shelf.vertices = corners;
    shelf.vertex_count = 3;
    shelf.triangle_count = 1;
    wend_id prop = wend_obstacle_add_mesh(world, &shelf, 1);
    check_drops(s, prop != 0, true);
    shelf.vertices = corners + 1;
    check_drops(s, wend_set_mesh(world, prop, &shelf) == WEND_OK, true);
    porch = wend_ground_add(world, wend_box3(VEC(15, 15, 0), VEC(4, 2, 3), 0), 0);
    check_drops(s, porch != 0, true);
    check_drops(s, wend_ground_remove(world, porch) == WEND_OK, true);
}

static void test_index_keeps_to_its_budget(void **state)
{
    stage *s = *state;
    add_hall(s, 1);
    assert_int_equal(wend_world_prepare(s->world, 0), WEND_OK);
    uint64_t before = stage_measure(s).bytes;
    wend_index_options options = WEND_INDEX_DEFAULTS;
    options.max_bytes = 20000;
    assert_int_equal(wend_index_build(s->world, 0, &options), WEND_OK);
    uint64_t bytes = wend_index_bytes(s->world, 0);
    assert_in_range(bytes, 16000, 20000);
    assert_in_range(stage_measure(s).bytes - before, bytes, bytes + 64);
    check_lengths(s, flat_point);

    options.max_bytes = 100;
    assert_int_equal(wend_index_build(s->world, 0, &options), WEND_ERROR_LIMIT);
    assert_non_null(strstr(wend_world_error(s->world), "max_bytes is 100, but the smallest"));
    assert_int_equal(wend_index_bytes(s->world, 0), bytes);
    assert_int_equal(wend_index_build(s->world, 12345, NULL), WEND_ERROR_ID);
    options.size = 0;
    assert_int_equal(wend_index_build(s->world, 0, &options), WEND_ERROR_ARGUMENT);
}

static void test_world_with_no_corner_or_no_ground_has_an_index(void **state)
{
    stage *s = *state;
    assert_int_equal(wend_index_build(s->world, 0, NULL), WEND_OK);
    CHECK_NEAR(s, trip_path(s, XY(1, 1), XY(4, 5), 0)->length, 5, 1e-5);
    stage_clear(s, WEND_UP_Z, 1);
    assert_int_equal(wend_index_build(s->world, 0, NULL), WEND_OK);
    assert_int_equal(wend_find_path(s->query, VEC(1, 1, 0), VEC(2, 2, 0), NULL)->status,
                     WEND_PATH_NONE);
}

static void test_build_survives_each_failed_allocation(void **state)
{
    stage *s = *state;
    stage_add(s, figure_box(10, 0, 11, 18));
    wend_index_options options = WEND_INDEX_DEFAULTS;
    for (int doors = 0; doors < 2; doors++) {
        options.changing_layers = (uint32_t)doors << DOOR_LAYER;
        assert_int_equal(wend_index_drop(s->world, 0), WEND_OK);
        wend_status status = WEND_ERROR_MEMORY;
        for (long spared = 1; status != WEND_OK; spared++) {
            assert_int_equal(wend_index_bytes(s->world, 0), 0);
            s->book.refuse_from = s->book.requests + spared;
            s->book.refuse_to = s->book.refuse_from + 1000000;
            status = wend_index_build(s->world, 0, &options);
            s->book.refuse_from = s->book.refuse_to = 0;
            assert_true(status == WEND_OK || status == WEND_ERROR_MEMORY);
        }
        check_lengths(s, flat_point);
    }
}

static uint64_t walk_on(stage *s)
{
    for (int step = 0; step < 60; step++)
        assert_int_equal(wend_world_step(s->world, 0.05f), WEND_OK);
    return wend_world_hash(s->world);
}

static void test_index_is_saved_with_the_meshes(void **state)
{
    stage *s = *state;
    wend_id door = add_hall(s, 1);
    assert_int_equal(wend_index_build(s->world, 0, NULL), WEND_OK);
    for (int round = 0; round < 2; round++) {
        uint64_t bytes = wend_index_bytes(s->world, 0);
        assert_int_equal(sightlines_of(s) > 0, round == 0);
        wend_agent_def def = trip_agent(s, XY(9.5, 1));
        trip_begin(s, &def, XY(12, 1));
        saved snapshot = saved_take(s->world, NULL);
        uint64_t expected = walk_on(s);
        saved_restore(s->world, snapshot);
        assert_saves_as(s->world, snapshot);
        assert_int_equal(wend_index_bytes(s->world, 0), bytes);
        assert_int_equal(walk_on(s), expected);
        check_lengths(s, flat_point);
        free(snapshot.bytes);
        stage_add(s, figure_box(15, 15 + round, 16, 15.5 + round));
    }
    stage_remove(s, door);
    assert_int_equal(wend_index_bytes(s->world, 0), 0);
}

static void test_forged_index_does_no_harm(void **state)
{
    stage *s = *state;
    add_hall(s, 1);
    assert_int_equal(wend_index_build(s->world, 0, NULL), WEND_OK);
    saved sound = saved_take(s->world, NULL);
    int distances = (int)(saved_section(sound, "indx") - sound.bytes),
        lines = (int)(saved_section(sound, "sght") - sound.bytes);
    for (uint64_t seed = seeds_begin(); seed < seeds_end(400); seed++) {
        int first = (seed % 3 ? lines : distances) + 16,
            last = seed % 3 ? (int)sound.size - 9 : lines - 1;
        s->rolls = (dice){seed};
        uint8_t *byte = &sound.bytes[dice_int(&s->rolls, first, seed % 4 ? last : first + 16)],
                kept = *byte;
        *byte ^= (uint8_t)(1 << dice_int(&s->rolls, 0, 7));
        saved_reseal(sound);
        assert_int_equal(wend_world_load(s->world, sound.bytes, sound.size), WEND_OK);
        *byte = kept;
        assert_int_equal(trip_path(s, XY(9.5, 1), XY(12, 1), 0)->status, WEND_PATH_COMPLETE);
    }
    free(sound.bytes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGE_TEST(test_lengths_stay_as_obstacles_come_and_go),
        STAGE_TEST(test_lengths_stay_among_cells),
        STAGE_TEST(test_lengths_stay_in_3d_levels),
        STAGE_TEST(test_index_spares_the_search_work),
        STAGE_TEST(test_doors_on_a_changing_layer_keep_the_index),
        STAGE_TEST(test_only_edits_that_may_open_a_way_drop_it),
        STAGE_TEST(test_index_keeps_to_its_budget),
        STAGE_TEST(test_world_with_no_corner_or_no_ground_has_an_index),
        STAGE_TEST(test_build_survives_each_failed_allocation),
        STAGE_TEST(test_index_is_saved_with_the_meshes),
        STAGE_TEST(test_forged_index_does_no_harm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
