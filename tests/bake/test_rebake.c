// A 3D level is the same however it came about: by edits, on threads, or from a file.
#include "base/hash.h"
#include "mesh/measure.h"
#include "mesh/valid_mesh.h"
#include "support/saved.h"
#include "support/site.h"

#include <stdio.h>
#include <stdlib.h>

#define CELL 0.25

static building level;

static uint64_t fingerprint(stage *s)
{
    const mesh *built = valid_mesh(s);
    uint64_t hash = 0;
    for (uint32_t i = 0; i < 3 * built->net.triangles.count; i++) {
        vec3 at = mesh_point(built, i / 3, face_corner(&built->net, i / 3, i % 3));
        hash = hash_add_number(hash_add_number(hash_add_number(hash, at.plan.x), at.plan.y), at.up);
    }
    return hash;
}

static uint64_t fresh_fingerprint(stage *s)
{
    wn_world_discard_derived(s->world);
    return fingerprint(s);
}

static uint64_t tiles_baked(stage *s)
{
    return valid_mesh(s)->surface->tiles_baked;
}

static wend_ground_id build_town(stage *s, uint64_t seed)
{
    dice rolls = {seed};
    site_draw_town(&level, &rolls);
    wend_ground_id ground = site_build(s, &level, &PLAIN_FOOTING, NULL);
    s->rolls = rolls;
    NOTE(s, "level %llu", (unsigned long long)seed);
    return ground;
}

static wend_vec draw_point(stage *s)
{
    double x = dice_real(&s->rolls, 0, SITE_SIZE), y = dice_real(&s->rolls, 0, SITE_SIZE);
    return VEC(x, y, dice_real(&s->rolls, 0, 4));
}

static wend_id add_something(stage *s)
{
    wend_vec at = draw_point(s);
    float size = (float)dice_real(&s->rolls, 0.1, 2);
    switch (dice_int(&s->rolls, 0, 3)) {
    case 0:
        return wend_obstacle_add(s->world, wend_box3(at, VEC(size, 1, 1), size), 1);
    case 1:
        return wend_obstacle_add(s->world, wend_sphere(at, size), 1);
    case 2:
        return wend_obstacle_add(s->world, wend_circle(VEC2(at.x, at.y), size), 1);
    default:
        return wend_ground_add(s->world, wend_box3(at, VEC(3, size, 1), size), 0);
    }
}

static void edit(stage *s, wend_ground_id ground, wend_id *added)
{
    int kind = dice_int(&s->rolls, 0, 3);
    if (kind == 0) {
        level.triangles[dice_int(&s->rolls, 0, level.count - 1)][0].z += 0.7;
        wend_mesh_def def = building_mesh(&level, &PLAIN_FOOTING);
        assert_int_equal(wend_set_mesh(s->world, ground, &def), WEND_OK);
    } else if (kind == 1 && *added) {
        assert_int_equal(wend_set_pose(s->world, *added, draw_point(s), 1), WEND_OK);
    } else if (kind == 2 && *added) {
        assert_int_equal(wend_set_enabled(s->world, *added, !wend_is_enabled(s->world, *added)),
                         WEND_OK);
    } else {
        *added = add_something(s);
    }
}

#define TRIPS 12
#define EDITS 12

typedef struct answers {
    uint64_t tiles;
    double area, outline;
    wend_vec starts[TRIPS];
    int32_t statuses[TRIPS];
    double lengths[TRIPS];
} answers;

static uint64_t hash_tiles(const surface *floors)
{
    uint64_t hash = 0;
    for (const tile *each = floors->tiles.items; each < floors->tiles.items + floors->tiles.count;
         each++) {
        for (uint32_t i = 0; i < each->floors.count; i++)
            hash = hash_add(hash, each->floors.items[i]);
        for (uint32_t i = 0; i < each->walls.count; i++) {
            vec3 at = each->walls.items[i].from;
            hash = hash_add_number(hash_add_number(hash_add_number(hash, at.plan.x), at.plan.y),
                                   at.up);
        }
    }
    return hash;
}

// The trips of a point have one right length, and those of a disc one right status.
static answers ask(stage *s, dice rolls)
{
    const mesh *built = valid_mesh(s);
    answers found = {.tiles = hash_tiles(built->surface), .area = wn_mesh_area(built)};
    for (uint32_t i = 0; i < built->net.points.count; i++)
        found.outline += edge_length(&built->net, built->net.vertex_edges.items[i]);
    s->rolls = rolls;
    for (int i = 0; i < TRIPS; i++) {
        wend_path_options walker = WEND_PATH_DEFAULTS;
        walker.radius = i % 2 ? 0.3f : 0;
        wend_vec from = draw_point(s), to = draw_point(s);
        const wend_path *way = wend_find_path(s->query, from, to, &walker);
        assert_non_null(way);
        found.statuses[i] = way->status;
        found.starts[i] = way->count > 0 ? way->points[0] : from;
        found.lengths[i] = i % 2 == 0 && way->status == WEND_PATH_COMPLETE ? way->length : 0;
    }
    return found;
}

static void compare_with_a_new_level(stage *s)
{
    dice rolls = s->rolls;
    answers edited = ask(s, rolls);
    wn_world_discard_derived(s->world);
    answers fresh = ask(s, rolls);
    CHECK(s, edited.tiles == fresh.tiles, "the tiles differ");
    CHECK_NEAR(s, edited.area, fresh.area, CELL * CELL);
    CHECK_NEAR(s, edited.outline, fresh.outline, 2 * CELL);
    for (int trip = 0; trip < TRIPS; trip++) {
        // Where a start in the air lands on uneven ground depends on the triangles.
        wend_vec one = edited.starts[trip], other = fresh.starts[trip];
        if (fabsf(one.x - other.x) + fabsf(one.y - other.y) + fabsf(one.z - other.z) > 1e-4f)
            continue;
        CHECK(s, edited.statuses[trip] == fresh.statuses[trip], "trip %d differs", trip);
        CHECK_NEAR(s, edited.lengths[trip], fresh.lengths[trip], 1e-3);
    }
}

// Returns how many of the edits kept the mesh.
static int edit_and_compare(stage *s, uint64_t seed)
{
    wend_ground_id ground = build_town(s, seed);
    wend_id added = 0;
    int repairs = 0;
    valid_mesh(s);
    for (int i = 0; i < EDITS; i++) {
        edit(s, ground, &added);
        repairs += s->world->profiles.items[DEFAULT_PROFILE].built;
        if (valid_mesh(s)->repaired && i % 4 == 3)
            compare_with_a_new_level(s);
    }
    return repairs;
}

static void test_edited_level_answers_as_a_new_one(void **state)
{
    int edits = 0, repairs = 0;
    for (uint64_t seed = seeds_begin(); seed < seeds_end(16); seed++, edits += EDITS)
        repairs += edit_and_compare(*state, seed);
    assert_true(edits == EDITS || 3 * repairs > 2 * edits);
}

// In the first a sliver lies along a ledge, and in the others a partial path ends on a low one.
static void test_points_on_ledges_keep_to_their_floor(void **state)
{
    const uint64_t seeds[] = {351, 822, 1329, 1527, 2077};
    for (size_t i = 0; i < sizeof seeds / sizeof *seeds; i++)
        edit_and_compare(*state, seeds[i]);
}

static void test_repair_survives_each_failed_allocation(void **state)
{
    stage *s = *state;
    level.count = 0;
    building_floor(&level, XY(1, 1), XY(7, 7), 0);
    building_floor(&level, XY(1, 1), XY(7, 7), 3);
    site_build(s, &level, &PLAIN_FOOTING, NULL);
    wend_id post = wend_obstacle_add(s->world, wend_box(VEC2(4, 4), VEC2(1, 1), 0), 1);
    bool is_repaired = false;
    for (long spared = 1; !is_repaired; spared++) {
        assert_int_equal(wend_set_enabled(s->world, post, true), WEND_OK);
        CHECK_NEAR(s, wn_mesh_area(valid_mesh(s)), 70, 1e-3);
        s->book.refuse_from = s->book.requests + spared;
        s->book.refuse_to = s->book.refuse_from + 1000000;
        wend_status status = wend_set_enabled(s->world, post, false);
        s->book.refuse_from = s->book.refuse_to = 0;
        is_repaired = status == WEND_OK && s->world->profiles.items[DEFAULT_PROFILE].built;
        CHECK_NEAR(s, wn_mesh_area(valid_mesh(s)), status == WEND_OK ? 72 : 70, 1e-3);
    }
}

static void test_edit_bakes_only_its_neighbourhood(void **state)
{
    stage *s = *state;
    level.count = 0;
    building_floor(&level, XY(0, 0), XY(64, 64), 0);
    int first = level.count;
    building_box(&level, XYZ(27, 27, 0), XYZ(28, 28, 1));
    wend_ground_id ground = site_build(s, &level, &PLAIN_FOOTING, NULL);
    uint64_t whole = tiles_baked(s);
    assert_in_range(whole, 64, 100);

    building_move(&level, first, 0, XYZ(1, 0, 0));
    wend_mesh_def def = building_mesh(&level, &PLAIN_FOOTING);
    assert_int_equal(wend_set_mesh(s->world, ground, &def), WEND_OK);
    assert_int_equal(tiles_baked(s), whole + 1);

    wend_batch_begin(s->world);
    wend_obstacle_add(s->world, wend_circle(VEC2(4, 4), 1), 1);
    wend_obstacle_add(s->world, wend_circle(VEC2(5, 4), 1), 1);
    wend_batch_end(s->world);
    assert_true(valid_mesh(s)->repaired);
    assert_int_equal(tiles_baked(s), whole + 2);
}

static void test_threads_bake_the_same(void **state)
{
    stage *s = *state;
    build_town(s, 1);
    uint64_t alone = fingerprint(s);
    wend_step_options options = WEND_STEP_DEFAULTS;
    options.threads = 3;
    if (wend_world_set_step_options(s->world, &options) != WEND_OK)
        skip();
    assert_int_equal(fresh_fingerprint(s), alone);
}

static void test_bake_survives_each_failed_allocation(void **state)
{
    stage *s = *state;
    level.count = 0;
    building_floor(&level, XY(1, 1), XY(7, 7), 0);
    building_ramp(&level, XYZ(2, 2, 0), XYZ(6, 2, 3), 1);
    site_build(s, &level, &PLAIN_FOOTING, NULL);
    wend_ground_add(s->world, wend_box(VEC2(4, 7), VEC2(2, 1), 0), 0);
    wend_obstacle_add(s->world, wend_circle(VEC2(4, 5), 0.5f), 1);
    uint64_t expected = fingerprint(s);
    wend_status status = WEND_ERROR_MEMORY;
    for (long spared = 1; status != WEND_OK; spared++) {
        wn_world_discard_derived(s->world);
        s->book.refuse_from = s->book.requests + spared;
        s->book.refuse_to = s->book.refuse_from + 1000000;
        status = wend_world_prepare(s->world, 0);
        s->book.refuse_from = s->book.refuse_to = 0;
        assert_true(status == WEND_OK || status == WEND_ERROR_MEMORY);
    }
    assert_int_equal(fingerprint(s), expected);
}

static void test_floors_past_the_limit_are_refused_by_name(void **state)
{
    stage *s = *state;
    level.count = 0;
    building_floor(&level, XY(-9e5, -9e5), XY(9e5, 9e5), 0);
    wend_bake_options options = WEND_BAKE_DEFAULTS;
    options.cell_size = 0.25f;
    site_build(s, &level, &PLAIN_FOOTING, &options);
    assert_int_equal(wend_world_prepare(s->world, 0), WEND_ERROR_LIMIT);
    assert_non_null(strstr(wend_world_error(s->world), "raise cell_size"));
}

static void add_walkers(stage *s)
{
    wend_path_options walker = WEND_PATH_DEFAULTS;
    walker.radius = 0.3f;
    for (int i = 0; i < 9; i++) {
        wend_place from, to;
        assert_true(wend_random_point(s->query, dice_bits(&s->rolls), &walker, &from));
        assert_true(wend_random_point(s->query, dice_bits(&s->rolls), &walker, &to));
        wend_agent_def def = WEND_AGENT_DEFAULTS;
        def.position = from.position;
        def.radius = walker.radius;
        def.mover = i % 3;
        wend_agent_go_to(s->world, wend_agent_add(s->world, &def), to.position);
    }
}

static uint64_t play_on(stage *s, dice rolls, int steps)
{
    s->rolls = rolls;
    for (int step = 0; step < steps; step++) {
        assert_int_equal(wend_world_step(s->world, 0.04f), WEND_OK);
        if (step % 16 == 15)
            add_something(s);
    }
    return wend_world_hash(s->world);
}

static uint64_t play_town(stage *s, uint64_t seed, bool asks)
{
    build_town(s, seed);
    for (int i = 0; i < 6; i++) {
        if (asks)
            wend_find_path(s->query, VEC(1, 1, 0), VEC(8, 8, 0), NULL);
        add_something(s);
    }
    assert_int_equal(wend_world_prepare(s->world, 0), WEND_OK);
    add_walkers(s);
    for (int step = 0; step < 40; step++) {
        for (int i = 0; step % 4 == 0 && i < 3; i++) {
            add_something(s);
            if (asks)
                wend_find_path(s->query, VEC(1, 1, 0), VEC(8, 8, 0), NULL);
        }
        assert_int_equal(wend_world_step(s->world, 0.04f), WEND_OK);
    }
    return wend_world_hash(s->world) ^ fingerprint(s);
}

static void test_queries_do_not_change_a_run(void **state)
{
    stage *s = *state;
    for (uint64_t seed = seeds_begin(); seed < seeds_end(4); seed++) {
        uint64_t expected = play_town(s, seed, false);
        CHECK(s, play_town(s, seed, true) == expected, "the runs differ");
    }
}

// After 16 steps, the agents have yet to see an edit.
static void test_restored_level_goes_on_with_the_same_bits(void **state)
{
    stage *s = *state;
    for (uint64_t seed = seeds_begin(); seed < seeds_end(6); seed++) {
        build_town(s, seed);
        add_walkers(s);
        play_on(s, s->rolls, 16 + (int)(seed % 2));
        saved snapshot = saved_take(s->world, NULL);
        dice rolls = s->rolls;
        uint64_t expected = play_on(s, rolls, 40);
        saved_restore(s->world, snapshot);
        assert_saves_as(s->world, snapshot);
        CHECK(s, play_on(s, rolls, 40) == expected, "the runs differ");
        free(snapshot.bytes);
    }
}

static void test_loading_bakes_nothing(void **state)
{
    stage *s = *state;
    build_town(s, 2);
    uint64_t expected = fingerprint(s);
    saved baked = saved_take(s->world, NULL);
    saved_restore(s->world, baked);
    assert_int_equal(tiles_baked(s), 0);
    assert_int_equal(fingerprint(s), expected);
    free(baked.bytes);
}

// With a right checksum, a wrong byte is either harmless or makes the mesh be left out.
static void test_forged_tiles_do_no_harm(void **state)
{
    stage *s = *state;
    build_town(s, 3);
    fingerprint(s);
    saved sound = saved_take(s->world, NULL);
    size_t first = (size_t)(saved_section(sound, "mesh") - sound.bytes) + 16;
    size_t end = (size_t)(saved_section(sound, "walk") - sound.bytes);
    for (uint64_t seed = seeds_begin(); seed < seeds_end(150); seed++) {
        s->rolls = (dice){seed};
        uint8_t *byte = &sound.bytes[dice_int(&s->rolls, (int)first, (int)end - 1)], kept = *byte;
        *byte ^= (uint8_t)(1 << dice_int(&s->rolls, 0, 7));
        saved_reseal(sound);
        assert_int_equal(wend_world_load(s->world, sound.bytes, sound.size), WEND_OK);
        *byte = kept;
        wend_find_path(s->query, draw_point(s), VEC(8, 8, 0), NULL);
        wend_obstacle_add(s->world, wend_circle(VEC2(4, 4), 1), 1);
        wend_find_path(s->query, draw_point(s), VEC(8, 8, 0), NULL);
    }
    free(sound.bytes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGE_TEST(test_edited_level_answers_as_a_new_one),
        STAGE_TEST(test_points_on_ledges_keep_to_their_floor),
        STAGE_TEST(test_repair_survives_each_failed_allocation),
        STAGE_TEST(test_queries_do_not_change_a_run),
        STAGE_TEST(test_edit_bakes_only_its_neighbourhood),
        STAGE_TEST(test_threads_bake_the_same),
        STAGE_TEST(test_bake_survives_each_failed_allocation),
        STAGE_TEST(test_floors_past_the_limit_are_refused_by_name),
        STAGE_TEST(test_restored_level_goes_on_with_the_same_bits),
        STAGE_TEST(test_loading_bakes_nothing),
        STAGE_TEST(test_forged_tiles_do_no_harm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
