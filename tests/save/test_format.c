// What a saved world keeps, and what is refused. With WEND_WRITE_SAMPLE=FILE in the environment, it
// writes a sample of the present format. Keep one for each version.
#include "base/checksum.h"
#include "save/envelope.h"
#include "support/saved.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// The slots that make_sample leaves things in.
#define ID(kind, slot) ((wend_id)(kind) << 60 | (wend_id)1 << 28 | (slot))
#define FIELD ID(1, 0)
#define GRID ID(2, 1)
#define CRATE ID(2, 2)
#define DOOR ID(2, 3)
#define GONE ID(2, 6)
#define MUD ID(5, 0)
#define LADDER ID(6, 0)
#define CLIMBER ID(3, 0)
#define GUARD ID(3, 1)
#define DOG ID(3, 2)
#define WADERS ID(4, 1)

static void add_level(wend_world *world)
{
    wend_ground_add(world, wend_box(VEC2(10, 10), VEC2(20, 20), 0), 0);
    wend_grid_def grid = WEND_GRID_DEFAULTS;
    grid.columns = grid.rows = 2;
    grid.cells = (const uint8_t[]){1, 0, 0, 0};
    grid.ground_layer = WEND_NO_GROUND;
    wend_grid_add(world, &grid, NULL);
    wend_obstacle_add(world, wend_box(VEC2(5, 5), VEC2(2, 2), 0), 9);
    wend_obstacle_add(world, wend_circle(VEC2(10, 4), 1), 1);
    wend_ground_add(world, wend_extrude(wend_box(VEC2(24, 10), VEC2(4, 4), 0), 6, 6), 0);
    wend_obstacle_add(world, wend_wall((wend_vec2[]){{2, 18}, {6, 18}}, 2), 1);
    wend_obstacle_remove(world, wend_obstacle_add(world, wend_sphere(VEC(1, 1, 1), 1), 1));
    wend_set_enabled(world, DOOR, false);
    wend_set_user_data(world, CRATE, 0x0123456789ABCDEFu);
    wend_area_def mud = {sizeof mud, 3, 77, 2};
    wend_area_add(world, wend_box(VEC2(15, 16), VEC2(4, 4), 0), &mud);
    wend_link_def ladder = WEND_LINK_DEFAULTS;
    ladder.from = VEC(18, 0, 10);
    ladder.to = VEC(24, 6, 10);
    ladder.cost = 5;
    wend_link_add(world, &ladder);
    wend_profile_add(world, 1u << 1, 3);
}

static wend_world *make_sample(void)
{
    wend_world_def def = WEND_WORLD_DEFAULTS;
    def.up = WEND_UP_Y;
    def.unit = 2;
    wend_world *world = wend_world_create(&def);
    add_level(world);
    for (int i = 0; i < 3; i++) {
        wend_agent_def walker = WEND_AGENT_DEFAULTS;
        walker.position = VEC(3 + 3 * i, 0, 10);
        walker.radius = 0.5f;
        walker.mover = i;
        walker.user_data = 100u + (uint64_t)i;
        wend_agent_add(world, &walker);
    }
    wend_agent_set_costs(world, CLIMBER, &(wend_cost){77, 0.5f}, 1);
    wend_agent_go_to(world, CLIMBER, VEC(25, 6, 11));
    wend_agent_patrol(world, GUARD, (wend_vec[]){{6, 0, 15}, {10, 0, 15}}, 2, WEND_PATROL_ONCE);
    wend_agent_follow(world, DOG, GUARD, 2);
    wend_world_step(world, 0.25f);
    wend_set_pose(world, CRATE, VEC(14, 0, 4), 0.5f);
    return world;
}

static void check_sample_level(wend_world *world)
{
    assert_int_equal(wend_world_up(world), WEND_UP_Y);
    assert_true(wend_world_unit(world) == 2);
    assert_true(wend_exists(world, FIELD) && !wend_exists(world, GONE));
    assert_true(wend_grid_is_solid(world, GRID, 0, 0) && !wend_grid_is_solid(world, GRID, 1, 0));
    assert_true(wend_exists(world, DOOR) && !wend_is_enabled(world, DOOR));
    assert_int_equal(wend_user_data(world, CRATE), 0x0123456789ABCDEFu);
    wend_vec at;
    float angle;
    assert_int_equal(wend_get_pose(world, CRATE, &at, &angle), WEND_OK);
    assert_true(at.x == 14 && at.z == 4 && angle == 0.5f);
    wend_area_def mud = WEND_AREA_DEFAULTS;
    wend_area_get_def(world, MUD, &mud);
    assert_true(mud.cost == 3 && mud.terrain == 77 && mud.priority == 2);
    wend_link_def ladder = WEND_LINK_DEFAULTS;
    wend_link_get_def(world, LADDER, &ladder);
    assert_true(ladder.cost == 5 && ladder.to.y == 6 && ladder.both_ways);

    // Two floors, less a cell, and less the crate for those who avoid its layer.
    wend_world_info info = WEND_WORLD_INFO_DEFAULTS;
    assert_int_equal(wend_world_measure(world, 0, &info), WEND_OK);
    assert_float_equal(info.walkable_area, 411, 1e-3);
    assert_int_equal(wend_world_measure(world, WADERS, &info), WEND_OK);
    assert_float_equal(info.walkable_area, 415, 1e-3);

    // The slot of what is gone is used again, under a new id.
    assert_int_equal(wend_obstacle_add(world, wend_circle(VEC2(19, 1), 0.5f), 1), GONE + (1 << 28));
}

static void check_sample_agents(wend_world *world)
{
    wend_agent_def def = WEND_AGENT_DEFAULTS;
    assert_int_equal(wend_agent_get_def(world, DOG, &def), WEND_OK);
    assert_true(def.mover == WEND_MOVER_STEER && def.user_data == 102 && def.speed == 8);
    wend_cost own;
    assert_int_equal(wend_agent_get_costs(world, CLIMBER, &own, 1, sizeof own), 1);
    assert_true(own.terrain == 77 && own.cost == 0.5f);
    assert_int_equal(wend_agent_state(world, CLIMBER), WEND_MOVING);
    assert_true(wend_agent_position(world, CLIMBER).x > 3.5f);
    for (int i = 0; i < 300; i++)
        assert_int_equal(wend_world_step(world, 0.05f), WEND_OK);
    assert_true(vec_distance(wend_agent_position(world, CLIMBER), VEC(25, 6, 11)) < 0.2);
    assert_true(vec_distance(wend_agent_position(world, GUARD), VEC(10, 0, 15)) < 0.2);
    assert_true(vec_distance(wend_agent_position(world, DOG), VEC(10, 0, 15)) < 2.3);
}

static saved take_sample(const wend_save_options *options)
{
    wend_world *world = make_sample();
    saved result = saved_take(world, options);
    wend_world_destroy(world);
    return result;
}

static saved read_sample(const char *path)
{
    saved result = {malloc(1 << 16), 0};
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    result.size = fread(result.bytes, 1, 1 << 16, file);
    assert_int_equal(fclose(file), 0);
    return result;
}

static void check_loads_whole(stage *s, saved sample)
{
    CHECK(s, wend_world_load(s->world, sample.bytes, sample.size) == WEND_OK, "%s",
          wend_world_error(s->world));
    check_sample_level(s->world);
    check_sample_agents(s->world);
}

static void test_the_sample_of_version_1_opens_whole(void **state)
{
    stage *s = *state;
    saved sample = read_sample(WEND_SAMPLES "/version-1.wend");
    check_loads_whole(s, sample);
    CHECK(s, wend_world_restore(s->world, sample.bytes, sample.size) == WEND_OK, "%s",
          wend_world_error(s->world));
    check_sample_agents(s->world);
    free(sample.bytes);
}

// It holds a box of 4 by 6 in the middle of a square of 20, with an index that has no sightlines.
static void test_the_sample_with_an_index_keeps_it(void **state)
{
    stage *s = *state;
    saved sample = read_sample(WEND_SAMPLES "/indexed-1.wend");
    assert_int_equal(wend_world_restore(s->world, sample.bytes, sample.size), WEND_OK);
    const wend_path *path = wend_find_path(s->query, VEC(4, 10, 0), VEC(16, 10, 0), NULL);
    CHECK_NEAR(s, path->length, 5 + 4 + 5, 1e-5);
    assert_true(wend_index_bytes(s->world, 0) > 0);
    free(sample.bytes);
}

static void test_a_level_has_the_bytes_that_it_had_on_the_machine_of_the_sample(void **state)
{
    (void)state;
    saved sample = read_sample(WEND_SAMPLES "/version-1.wend"), fresh = take_sample(NULL);
    size_t level_size = (size_t)(saved_section(sample, "AGNT") - sample.bytes) - HEADER_SIZE;
    assert_memory_equal(sample.bytes + HEADER_SIZE, fresh.bytes + HEADER_SIZE, level_size);
    free(sample.bytes);
    free(fresh.bytes);
}

static void check_refused(stage *s, saved bad, size_t size, wend_status status, const char *word)
{
    CHECK(s, wend_world_load(s->world, bad.bytes, size) == status, "%s",
          wend_world_error(s->world));
    CHECK(s, strstr(wend_world_error(s->world), word), "%s", wend_world_error(s->world));
}

static void test_each_cut_and_each_flipped_byte_is_refused(void **state)
{
    stage *s = *state;
    saved sample = take_sample(NULL), before = saved_take(s->world, NULL);
    check_refused(s, sample, 0, WEND_ERROR_FORMAT, "no saved world");
    for (size_t at = 0; at < sample.size; at++) {
        check_refused(s, sample, at + (at == 0), WEND_ERROR_FORMAT, "cut off");
        sample.bytes[at] ^= (uint8_t)(1u << at % 8);
        check_refused(s, sample, sample.size, WEND_ERROR_FORMAT, "damaged");
        sample.bytes[at] ^= (uint8_t)(1u << at % 8);
    }
    assert_saves_as(s->world, before);
    free(sample.bytes);
    free(before.bytes);
}

static void test_a_newer_version_or_section_is_refused(void **state)
{
    stage *s = *state;
    for (int i = 0; i < 3; i++) {
        saved sample = take_sample(NULL);
        uint8_t *places[] = {sample.bytes + 8, saved_section(sample, "SHAP") + TAG_SIZE,
                             saved_section(sample, "AGNT")};
        ++*places[i];
        saved_reseal(sample);
        check_refused(s, sample, sample.size, WEND_ERROR_VERSION, "newer wend");
        free(sample.bytes);
    }
}

static void test_derived_sections_that_cannot_be_used_are_made_again(void **state)
{
    stage *s = *state;
    const char *tags[] = {"tree", "mesh", "walk"};
    for (int i = 0; i < 6; i++) {
        saved sample = take_sample(NULL);
        bool is_unsound = i % 2;
        saved_section(sample, tags[i / 2])[is_unsound ? SECTION_HEADER_SIZE : TAG_SIZE] += 2;
        saved_reseal(sample);
        assert_int_equal(wend_world_restore(s->world, sample.bytes, sample.size),
                         is_unsound ? WEND_ERROR_FORMAT : WEND_ERROR_VERSION);
        check_loads_whole(s, sample);
        free(sample.bytes);
    }
}

static void test_options_leave_out_agents_or_meshes_and_add_an_attachment(void **state)
{
    stage *s = *state;
    wend_save_options options = {sizeof options, 1, 0, 0, "hello", 5};
    saved small = take_sample(&options);
    assert_int_equal(wend_world_restore(s->world, small.bytes, small.size), WEND_ERROR_ARGUMENT);
    check_loads_whole(s, small);
    size_t size;
    assert_memory_equal(wend_saved_attachment(small.bytes, small.size, &size), "hello", 5);
    assert_int_equal(size, 5);

    saved empty = take_sample(&(wend_save_options){.size = sizeof options, .meshes = 1});
    saved_restore(s->world, empty);
    assert_false(wend_exists(s->world, CLIMBER));
    check_sample_level(s->world);
    assert_null(wend_saved_attachment(empty.bytes, empty.size, &size));
    assert_int_equal(size, 0);
    free(small.bytes);
    free(empty.bytes);
}

static void test_a_short_buffer_is_not_overrun(void **state)
{
    stage *s = *state;
    size_t size = wend_world_save(s->world, NULL, NULL, 0);
    for (size_t capacity = 1; capacity < size; capacity++) {
        void *buffer = malloc(capacity);
        assert_int_equal(wend_world_save(s->world, NULL, buffer, capacity), size);
        free(buffer);
    }
}

static void test_bad_calls_are_refused(void **state)
{
    stage *s = *state;
    saved good = saved_take(s->world, NULL);
    assert_int_equal(wend_world_save(NULL, NULL, NULL, 0), 0);
    assert_int_equal(wend_world_save(s->world, NULL, NULL, 9), 0);
    assert_int_equal(wend_world_save(s->world, &(wend_save_options){0}, NULL, 0), 0);
    wend_save_options options = {sizeof options, 1, 1, 0, NULL, 5};
    assert_int_equal(wend_world_save(s->world, &options, NULL, 0), 0);
    assert_int_equal(wend_world_load(NULL, good.bytes, good.size), WEND_ERROR_ARGUMENT);
    assert_int_equal(wend_world_load(s->world, NULL, good.size), WEND_ERROR_ARGUMENT);
    wend_batch_begin(s->world);
    assert_int_equal(wend_world_save(s->world, NULL, NULL, 0), 0);
    check_refused(s, good, good.size, WEND_ERROR_ARGUMENT, "batch");
    free(good.bytes);
}

static void test_altered_bytes_with_a_right_checksum_do_no_harm(void **state)
{
    stage *s = *state;
    saved sample = take_sample(NULL);
    int loaded = 0;
    for (uint64_t seed = seeds_begin(); seed < seeds_end(1500); seed++) {
        dice rolls = {seed};
        uint8_t *place = sample.bytes + dice_int(&rolls, HEADER_SIZE, (int)sample.size - 9);
        uint8_t kept = *place;
        *place = (uint8_t)(dice_chance(&rolls, 0.5) ? kept ^ 1u : dice_bits(&rolls));
        saved_reseal(sample);
        if (wend_world_restore(s->world, sample.bytes, sample.size) == WEND_OK) {
            loaded++;
            wend_obstacle_remove(s->world, CRATE);
            wend_world_step(s->world, 0.05f);
        }
        *place = kept;
    }
    assert_true(loaded > 0);
    free(sample.bytes);
}

// The sums are those of the xxHash library.
static void test_the_checksum_is_xxh64(void **state)
{
    (void)state;
    const char *text = "Nobody inspects the spammish repetition";
    assert_int_equal(wn_checksum((const uint8_t *)"", 0), 0xEF46DB3751D8E999u);
    assert_int_equal(wn_checksum((const uint8_t *)text, strlen(text)), 0xFBCEA83C8A378BF1u);
}

int main(void)
{
    const char *path = getenv("WEND_WRITE_SAMPLE");
    if (path)
        return saved_write(take_sample(NULL), path) ? 0 : 1;
    const struct CMUnitTest tests[] = {
        STAGE_TEST(test_the_sample_of_version_1_opens_whole),
        STAGE_TEST(test_the_sample_with_an_index_keeps_it),
        cmocka_unit_test(test_a_level_has_the_bytes_that_it_had_on_the_machine_of_the_sample),
        STAGE_TEST(test_each_cut_and_each_flipped_byte_is_refused),
        STAGE_TEST(test_a_newer_version_or_section_is_refused),
        STAGE_TEST(test_derived_sections_that_cannot_be_used_are_made_again),
        STAGE_TEST(test_options_leave_out_agents_or_meshes_and_add_an_attachment),
        STAGE_TEST(test_a_short_buffer_is_not_overrun),
        STAGE_TEST(test_bad_calls_are_refused),
        STAGE_TEST(test_altered_bytes_with_a_right_checksum_do_no_harm),
        cmocka_unit_test(test_the_checksum_is_xxh64),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
