// Saved meshes and bake options. With WEND_WRITE_SAMPLE=FILE in the environment, it writes a
// sample.
#include "save/envelope.h"
#include "support/model.h"
#include "support/saved.h"
#include "support/witness.h"

#include <stdio.h>
#include <stdlib.h>

// The slots that take_sample leaves things in.
#define ID(kind, slot) ((wend_id)(kind) << 60 | (wend_id)1 << 28 | (slot))
#define TERRAIN ID(1, 0)
#define CRATE ID(2, 1)

#define BAKE_OPTIONS_SIZE 12

static saved take_sample(void)
{
    wend_world_def def = WEND_WORLD_DEFAULTS;
    def.up = WEND_UP_Y;
    wend_world *world = wend_world_create(&def);
    const float heights[] = {0, 1, 2, 0, 1, NAN};
    wend_height_field_def field = {sizeof field, 3, 2, 0, heights, {0, 0}, {10, 10}};
    wend_ground_add_height_field(world, &field, 0);
    model m = {.count = 0};
    model_box(&m, VEC(0, 0, 0), VEC(4, 2, 2), ALL_FACES);
    model_triangle(&m, VEC(0, 0, 0), VEC(1, 1, 1), VEC(2, 2, 2));
    wend_mesh_def crate = model_def(&m, WEND_UP_Y);
    wend_set_pose(world, wend_obstacle_add_mesh(world, &crate, 8), VEC(5, 2, 5), 1.57079637f);
    wend_world_set_bake_options(
        world, &(wend_bake_options){sizeof(wend_bake_options), 0.25f, 0.5f, WEND_AUTO});
    saved result = saved_take(world, &(wend_save_options){.size = sizeof(wend_save_options)});
    wend_world_destroy(world);
    return result;
}

static void test_the_sample_with_triangles_opens_and_is_written_the_same(void **state)
{
    stage *s = *state;
    saved sample = {malloc(1 << 12), 0}, fresh = take_sample();
    FILE *file = fopen(WEND_SAMPLES "/triangles-1.wend", "rb");
    assert_non_null(file);
    sample.size = fread(sample.bytes, 1, 1 << 12, file);
    assert_int_equal(fclose(file), 0);
    assert_int_equal(wend_world_load(s->world, sample.bytes, sample.size), WEND_OK);

    wend_bake_options options = WEND_BAKE_DEFAULTS;
    wend_world_get_bake_options(s->world, &options);
    assert_true(options.climb == 0.25f && options.slope == 0.5f && options.cell_size == WEND_AUTO);
    assert_int_equal(stage_measure(s).triangle_count, 15);
    wend_hit hits[2];
    assert_int_equal(
        wend_cast_all(s->query, VEC(5, 9, 6.5), VEC(5, -9, 6.5), NULL, hits, 2, sizeof *hits), 2);
    assert_true(hits[0].object == CRATE && hits[0].layer == 8 && hits[0].point.y == 3);
    assert_true(hits[1].object == TERRAIN && hits[1].triangle == 1 && hits[1].point.y == 0.5f);
    // The triangles may come in another order.
    assert_int_equal(fresh.size, sample.size);
    size_t before = (size_t)(saved_section(sample, "TRIS") - sample.bytes);
    assert_memory_equal(fresh.bytes, sample.bytes,
                        before + SECTION_HEADER_SIZE + BAKE_OPTIONS_SIZE);
    free(sample.bytes);
    free(fresh.bytes);
}

static void check_same_soup(const soup *a, const soup *b)
{
    assert_true(a->facets.count == b->facets.count && a->nodes.count == b->nodes.count);
    assert_true(a->given_count == b->given_count && a->floor_area == b->floor_area);
    if (a->facets.count == 0)
        return;
    assert_memory_equal(a->facets.items, b->facets.items, a->facets.count * sizeof(facet));
    assert_memory_equal(a->nodes.items, b->nodes.items, a->nodes.count * sizeof(soup_node));
}

static void add_random_meshes(stage *s, wend_id ids[3])
{
    for (int i = 0; i < 2; i++) {
        model m = {.count = 0};
        model_scatter(&m, &s->rolls, dice_int(&s->rolls, 1, 80));
        model_box(&m, VEC(1, 1, 1), VEC(3, 3, 3), ALL_FACES - i);
        ids[i] = i ? model_as_obstacle(s, &m, 3) : model_as_ground(s, &m, 0);
    }
    float heights[25];
    bool has_level_rim = dice_chance(&s->rolls, 0.5);
    for (int i = 0; i < LENGTH_OF(heights); i++) {
        bool on_rim = i < 5 || i >= 20 || i % 5 == 0 || i % 5 == 4;
        heights[i] = on_rim && has_level_rim ? 0 : (float)dice_real(&s->rolls, 0, 2);
    }
    wend_height_field_def field = {sizeof field, 5, 5, 0, heights, {0, 0}, {3, 3}};
    ids[2] = wend_ground_add_height_field(s->world, &field, 0);
    wend_set_pose(s->world, ids[dice_int(&s->rolls, 0, 2)], VEC(3, 4, 5), 1);
    wend_set_enabled(s->world, ids[1], dice_chance(&s->rolls, 0.5));
}

static void test_a_restored_mesh_is_the_same_to_the_bit(void **state)
{
    stage *s = *state, copy = {.world = wend_world_create(NULL)};
    for (uint64_t seed = seeds_begin(); seed < seeds_end(20); seed++) {
        stage_randomize(s, seed);
        wend_id ids[3];
        add_random_meshes(s, ids);
        wend_line_of_sight(s->query, VEC(0, 0, 0), VEC(1, 1, 1), NULL);
        saved snapshot = saved_take(s->world, NULL);
        saved_restore(copy.world, snapshot);
        assert_saves_as(copy.world, snapshot);
        for (int i = 0; i < 3; i++)
            check_same_soup(soup_of(s, ids[i]), soup_of(&copy, ids[i]));
        free(snapshot.bytes);
    }
    wend_world_destroy(copy.world);
}

static void test_bake_options_alone_are_saved_and_a_flat_world_has_the_defaults(void **state)
{
    stage *s = *state;
    saved flat = saved_take(s->world, NULL);
    wend_bake_options options = WEND_BAKE_DEFAULTS;
    options.climb = 1;
    wend_world_set_bake_options(s->world, &options);
    saved steep = saved_take(s->world, NULL);
    saved_restore(s->world, flat);
    assert_saves_as(s->world, flat);
    wend_world_get_bake_options(s->world, &options);
    assert_true(options.climb == WEND_AUTO);
    saved_restore(s->world, steep);
    wend_world_get_bake_options(s->world, &options);
    assert_true(options.climb == 1);
    free(flat.bytes);
    free(steep.bytes);
}

static void test_unsound_triangles_are_refused(void **state)
{
    stage *s = *state;
    const size_t count = SECTION_HEADER_SIZE + BAKE_OPTIONS_SIZE;
    const struct {
        size_t at;
        uint32_t value;
        const char *words;
    } faults[] = {
        {0, 0x73697274, "missing"},          {SECTION_HEADER_SIZE + 4, 0x42340000, "slope"},
        {count, 0, "no triangles"},          {count, 1u << 20, "a count"},
        {count + 4, 0x7FC00000, "a number"}, {count + 40, UINT32_MAX, "an index"}};
    for (int i = 0; i < LENGTH_OF(faults); i++) {
        saved sample = take_sample();
        write_32(saved_section(sample, "TRIS") + faults[i].at, faults[i].value);
        saved_reseal(sample);
        CHECK_REFUSED(s, wend_world_load(s->world, sample.bytes, sample.size), WEND_ERROR_FORMAT,
                      faults[i].words);
        free(sample.bytes);
    }
}

static void test_altered_bytes_with_a_right_checksum_do_no_harm(void **state)
{
    stage *s = *state;
    saved sample = take_sample();
    for (size_t at = HEADER_SIZE; at < sample.size - CHECKSUM_SIZE; at++) {
        uint8_t kept = sample.bytes[at];
        sample.bytes[at] = (uint8_t)dice_bits(&s->rolls);
        saved_reseal(sample);
        if (wend_world_load(s->world, sample.bytes, sample.size) == WEND_OK) {
            wend_cast_options body = {sizeof body, WEND_ALL_LAYERS, 1, 2, 0};
            wend_cast(s->query, VEC(5, 9, 6), VEC(6, -9, 5), &body, NULL);
            wend_obstacle_remove(s->world, CRATE);
        }
        sample.bytes[at] = kept;
    }
    free(sample.bytes);
}

int main(void)
{
    const char *path = getenv("WEND_WRITE_SAMPLE");
    if (path)
        return saved_write(take_sample(), path) ? 0 : 1;
    const struct CMUnitTest tests[] = {
        STAGE_TEST(test_the_sample_with_triangles_opens_and_is_written_the_same),
        STAGE_TEST(test_a_restored_mesh_is_the_same_to_the_bit),
        STAGE_TEST(test_bake_options_alone_are_saved_and_a_flat_world_has_the_defaults),
        STAGE_TEST(test_unsound_triangles_are_refused),
        STAGE_TEST(test_altered_bytes_with_a_right_checksum_do_no_harm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
