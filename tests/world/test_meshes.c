// Adding, editing, measuring and drawing meshes and height fields, and what is refused.
#include "support/model.h"
#include "support/saved.h"
#include "support/witness.h"
#include "world/world.h"

#include <stdlib.h>

static const wend_vec square_corners[] = {{0, 0, 5}, {4, 0, 5}, {4, 4, 5}, {0, 4, 5}};
static const uint16_t square_indices[] = {0, 1, 2, 0, 2, 3};

static wend_mesh_def square_def(void)
{
    wend_mesh_def def = WEND_MESH_DEFAULTS;
    def.vertices = square_corners;
    def.indices = square_indices;
    def.vertex_count = 4;
    def.triangle_count = 2;
    def.index_size = 2;
    return def;
}

static double height_at(stage *s, double x, double y)
{
    wend_hit hit;
    return wend_cast(s->query, VEC(x, y, 99), VEC(x, y, -99), NULL, &hit) ? hit.point.z : -99;
}

static void test_vertices_have_a_stride_and_a_transform(void **state)
{
    stage *s = *state;
    uint8_t packed[1 + 3 * 13];
    for (size_t i = 0; i < 3; i++)
        memcpy(packed + 1 + 13 * i, &square_corners[i], sizeof(wend_vec));
    wend_mesh_def def = square_def();
    def.vertices = packed + 1;
    def.vertex_stride = 13;
    def.vertex_count = 3;
    def.triangle_count = 1;
    def.indices = (const uint32_t[]){0, 1, 2};
    def.index_size = 4;
    def.transform[0] = -2;
    def.transform[12] = 30;
    def.transform[14] = 1;
    wend_id id = wend_ground_add_mesh(s->world, &def, 3);
    wend_vec low, high;
    assert_int_equal(wend_bounds(s->world, id, &low, &high), WEND_OK);
    CHECK_VEC(s, low, 22, 0, 6);
    CHECK_VEC(s, high, 30, 4, 6);
    // The mirror has left its front up.
    CHECK_NEAR(s, soup_of(s, id)->floor_area, 16, 0);
}

static void test_the_measures_have_every_triangle_that_is_on(void **state)
{
    stage *s = *state;
    stage_clear(s, WEND_UP_Y, 1);
    model m = {.count = 0};
    model_floor(&m, 2, 5, 1);
    model_triangle(&m, VEC(0, 0, -7), VEC(0, 0, -7), VEC(12, 0, -7));
    model_as_ground(s, &m, 0);
    wend_set_enabled(s->world, model_as_obstacle(s, &m, 1), false);
    wend_world_info info = stage_measure(s);
    assert_int_equal(info.triangle_count, 9);
    CHECK_VEC(s, info.min, 0, -7, 0);
    CHECK_VEC(s, info.max, 12, 1, 10);
    const size_t sizes[] = {offsetof(wend_world_info, area_count),
                            offsetof(wend_world_info, triangle_count)};
    for (int i = 0; i < 2; i++) {
        info = (wend_world_info){.size = (uint32_t)sizes[i], .triangle_count = -1};
        assert_int_equal(wend_world_measure(s->world, 0, &info), WEND_OK);
        assert_true(info.ground_count == 1 && info.triangle_count == -1);
    }
}

typedef struct canvas {
    int triangles, lines;
    wend_draw_item last;
} canvas;

static void take_triangle(void *context, const wend_draw_item *item)
{
    ((canvas *)context)->triangles++;
    ((canvas *)context)->last = *item;
}

static void take_line(void *context, const wend_draw_item *item)
{
    (void)item;
    ((canvas *)context)->lines++;
}

static void test_triangles_are_drawn_as_they_were_given(void **state)
{
    stage *s = *state;
    for (int up = WEND_UP_Z; up <= WEND_UP_Y; up++) {
        stage_clear(s, (wend_up)up, 1);
        const wend_vec corners[] = {{0, 0, 0}, {1, 2, 3}, {4, 1, 2}};
        wend_mesh_def def = square_def();
        def.vertices = corners;
        def.vertex_count = 3;
        def.triangle_count = 1;
        wend_id id = wend_ground_add_mesh(s->world, &def, 7);
        wend_set_enabled(s->world, wend_obstacle_add_mesh(s->world, &def, 1), false);
        canvas drawn = {0};
        wend_draw_def pen = {
            sizeof pen, WEND_DRAW_TRIANGLES | WEND_DRAW_DISABLED, 0, 0, take_line, take_triangle,
            &drawn};
        assert_int_equal(wend_world_draw(s->world, &pen), WEND_OK);
        assert_true(drawn.triangles == 1 && drawn.lines == 12 && drawn.last.object == id);
        assert_true(drawn.last.layer == 7 && drawn.last.kind == WEND_SHAPE_MESH);
        assert_memory_equal(drawn.last.points, corners, sizeof corners);
    }
}

static void test_a_mesh_can_be_posed_switched_and_replaced(void **state)
{
    stage *s = *state;
    model m = {.count = 0};
    model_box(&m, VEC(0, 0, 0), VEC(8, 2, 2), ALL_FACES);
    wend_id id = model_as_obstacle(s, &m, 1);
    for (int i = 0; i <= 7; i++)
        assert_int_equal(wend_set_pose(s->world, id, VEC(10, 10, 3), (float)(i * PI / 14)),
                         WEND_OK);
    assert_true(height_at(s, 10, 13.9) == 4 && height_at(s, 12, 10) == 0);
    assert_true(soup_of(s, id)->encloses);
    wend_vec at;
    wend_get_pose(s->world, id, &at, NULL);
    CHECK_VEC(s, at, 10, 10, 3);
    wend_set_enabled(s->world, id, false);
    assert_true(height_at(s, 10, 10) == 0 && s->world->store.soup_count == 1);
    wend_mesh_def def = square_def();
    assert_int_equal(wend_set_mesh(s->world, id, &def), WEND_OK);
    wend_set_layer(s->world, id, 9);
    wend_set_enabled(s->world, id, true);
    assert_true(height_at(s, 1, 1) == 5 && stage_measure(s).obstacle_layers == 1u << 9);
    wend_get_pose(s->world, id, &at, NULL);
    CHECK_VEC(s, at, 2, 2, 5);
    wend_set_shape(s->world, id, wend_box3(VEC(1, 1, 1), VEC(2, 2, 2), 0));
    assert_true(height_at(s, 1, 1) == 2 && s->world->store.soup_count == 0);
    wend_set_mesh(s->world, id, &def);
    assert_int_equal(s->world->store.soup_count, 1);
    wend_obstacle_remove(s->world, id);
    assert_int_equal(s->world->store.soup_count, 0);
    CHECK_NEAR(s, stage_measure(s).walkable_area, 400, 1e-6);
}

static void test_ground_turns_into_a_mesh_and_back_among_flat_floors(void **state)
{
    stage *s = *state;
    wend_mesh_def def = square_def();
    wend_id mesh = wend_ground_add_mesh(s->world, &def, 0);
    wend_shape deck = wend_extrude(wend_box(VEC2(30, 0), VEC2(2, 2), 0), -3, -3);
    assert_true(height_at(s, 1, 1) == 5);
    wend_id flat = wend_ground_add(s->world, deck, 0);
    assert_int_equal(wn_world_object(s->world, mesh)->floor, NONE);
    assert_int_equal(wend_set_mesh(s->world, flat, &def), WEND_OK);
    assert_true(height_at(s, 30, 0) == -99 && s->world->store.floor_heights.count == 1);
    assert_int_equal(wend_set_shape(s->world, mesh, deck), WEND_OK);
    assert_true(height_at(s, 30, 0) == -3 && s->world->store.floor_heights.count == 2);
    wend_ground_remove(s->world, flat);
    CHECK_NEAR(s, stage_measure(s).walkable_area, 404, 1e-6);
}

static void test_a_new_height_notes_only_the_cells_round_it(void **state)
{
    stage *s = *state;
    float heights[21 * 21] = {1};
    wend_height_field_def def = {sizeof def, 21, 21, 0, heights, {0, 0}, {1, 1}};
    wend_id id = wend_ground_add_height_field(s->world, &def, 0);
    change_log *log = &s->world->unseen;
    log->count = 0;
    assert_int_equal(wend_set_height_field(s->world, id, &def), WEND_OK);
    assert_int_equal(log->count, 0);
    heights[21 * 4 + 4] = 9;
    heights[21 * 15 + 15] = NAN;
    assert_int_equal(wend_set_height_field(s->world, id, &def), WEND_OK);
    assert_int_equal(log->count, 2);
    for (int i = 0; i < 2; i++) {
        const change *noted = &log->items[i];
        double middle = noted->top == 9 ? 4 : 15;
        box expected = box_around((vec2){middle, middle}, 1);
        assert_true(box_holds_box(noted->bounds, expected) &&
                    box_holds_box(expected, noted->bounds));
        assert_int_equal(noted->flags, CHANGE_GROUND | CHANGE_OPENS | CHANGE_CLOSES);
    }
    assert_true(height_at(s, 4, 4) == 9);
}

static void test_opening_a_solid_notes_all_of_it(void **state)
{
    stage *s = *state;
    model m = {.count = 0};
    model_floor(&m, 10, 2, 0);
    model_box(&m, VEC(3, 3, 1), VEC(7, 7, 4), ALL_FACES);
    wend_id id = model_as_obstacle(s, &m, 6);
    change_log *log = &s->world->unseen;
    log->count = 0;
    m.count--;
    wend_mesh_def def = model_def(&m, WEND_UP_Z);
    assert_int_equal(wend_set_mesh(s->world, id, &def), WEND_OK);
    assert_true(log->count == 1 && log->items[0].layers == 1u << 6);
    assert_true(box_girth(log->items[0].bounds) == 8 && log->items[0].top == 4);
}

static bool is_noted(const change_log *log, const wend_vec *corners)
{
    for (const change *noted = log->items; noted < log->items + log->count; noted++) {
        int held = 0;
        for (const wend_vec *at = corners; at < corners + 3; at++)
            held += box_holds(noted->bounds, (vec2){at->x, at->y}) && at->z >= noted->bottom &&
                    at->z <= noted->top;
        if (held == 3)
            return true;
    }
    return false;
}

static void test_each_triangle_that_moves_is_noted_where_it_was_and_is(void **state)
{
    stage *s = *state;
    for (uint64_t seed = seeds_begin(); seed < seeds_end(30); seed++) {
        stage_clear(s, WEND_UP_Z, 1);
        s->rolls = (dice){s->plan.seed = seed};
        model old = {.count = 0};
        model_floor(&old, 20, 1, 0);
        wend_id id = model_as_ground(s, &old, 0);
        model fresh = old;
        for (int i = 0; i <= (int)(seed % 30); i++)
            fresh.corners[dice_int(&s->rolls, 0, old.count - 1)][0].z += 30;
        s->world->unseen.count = 0;
        wend_mesh_def def = model_def(&fresh, WEND_UP_Z);
        assert_int_equal(wend_set_mesh(s->world, id, &def), WEND_OK);
        const change_log *log = &s->world->unseen;
        for (int i = 0; i < old.count; i++)
            CHECK(s,
                  fresh.corners[i][0].z == 0 ||
                      (is_noted(log, old.corners[i]) && is_noted(log, fresh.corners[i])),
                  "triangle %d", i);
    }
}

static void test_bake_options_are_kept_as_given(void **state)
{
    stage *s = *state;
    const wend_bake_options defaults = WEND_BAKE_DEFAULTS;
    wend_bake_options read = {.size = sizeof read},
                      set = {sizeof set, 0, (float)(85 * PI / 180), 1};
    assert_int_equal(wend_world_get_bake_options(s->world, &read), WEND_OK);
    assert_memory_equal(&read, &defaults, sizeof read);
    uint64_t revision = wend_world_revision(s->world);
    assert_int_equal(wend_world_set_bake_options(s->world, &defaults), WEND_OK);
    assert_int_equal(wend_world_revision(s->world), revision);
    assert_int_equal(wend_world_set_bake_options(s->world, &set), WEND_OK);
    assert_int_not_equal(wend_world_revision(s->world), revision);
    wend_world_get_bake_options(s->world, &read);
    assert_memory_equal(&read, &set, sizeof read);
}

#define CHECK_BAD_OPTIONS(field, value, words)       \
    options = (wend_bake_options)WEND_BAKE_DEFAULTS; \
    options.field = value;                           \
    CHECK_REFUSED(s, wend_world_set_bake_options(s->world, &options), WEND_ERROR_ARGUMENT, words)

static void test_bad_bake_options_are_refused_by_name(void **state)
{
    stage *s = *state;
    wend_bake_options options;
    CHECK_BAD_OPTIONS(size, 0, "defaults");
    CHECK_BAD_OPTIONS(climb, -2, "climb");
    CHECK_BAD_OPTIONS(slope, 45, "radians");
    CHECK_BAD_OPTIONS(slope, NAN, "slope");
    CHECK_BAD_OPTIONS(cell_size, 0, "cell_size");
    CHECK_REFUSED(s, wend_world_get_bake_options(s->world, NULL), WEND_ERROR_ARGUMENT, "null");
    assert_int_equal(wend_world_set_bake_options(NULL, &options), WEND_ERROR_ARGUMENT);
}

#define CHECK_BAD_MESH(field, value, status, words) \
    def = square_def();                             \
    def.field = value;                              \
    CHECK_REFUSED(s, !wend_ground_add_mesh(s->world, &def, 0), status, words)

static void test_bad_meshes_are_refused_by_name(void **state)
{
    stage *s = *state;
    const wend_vec not_numbers[4] = {[2] = {0, NAN, 0}};
    wend_mesh_def def;
    CHECK_BAD_MESH(size, 8, WEND_ERROR_ARGUMENT, "defaults");
    CHECK_BAD_MESH(triangle_count, 0, WEND_ERROR_SHAPE, "triangles");
    CHECK_BAD_MESH(triangle_count, INT32_MAX, WEND_ERROR_LIMIT, "triangles");
    CHECK_BAD_MESH(vertex_count, -1, WEND_ERROR_ARGUMENT, "vertices");
    CHECK_BAD_MESH(vertex_count, 3, WEND_ERROR_ARGUMENT, "triangle 1 has the index 3");
    CHECK_BAD_MESH(vertices, NULL, WEND_ERROR_ARGUMENT, "null");
    CHECK_BAD_MESH(vertices, not_numbers, WEND_ERROR_ARGUMENT, "vertex 2 is nan");
    CHECK_BAD_MESH(vertex_stride, 8, WEND_ERROR_ARGUMENT, "vertex_stride");
    CHECK_BAD_MESH(indices, NULL, WEND_ERROR_ARGUMENT, "need 6 vertices");
    CHECK_BAD_MESH(index_size, 1, WEND_ERROR_ARGUMENT, "index_size");
    CHECK_BAD_MESH(transform[5], INFINITY, WEND_ERROR_ARGUMENT, "transform");
    CHECK_BAD_MESH(transform[3], 7, WEND_ERROR_ARGUMENT, "translation");
    CHECK_BAD_MESH(transform[0], 1e30f, WEND_ERROR_LIMIT, "vertex 1");
    CHECK_BAD_MESH(reserved, 1, WEND_ERROR_ARGUMENT, "reserved");
    def = square_def();
    CHECK_REFUSED(s, !wend_obstacle_add_mesh(s->world, &def, 32), WEND_ERROR_ARGUMENT, "layer");
    CHECK_REFUSED(s, !wend_obstacle_add_mesh(s->world, NULL, 1), WEND_ERROR_ARGUMENT, "null");
    wend_area_def mud = WEND_AREA_DEFAULTS;
    wend_id area = wend_area_add(s->world, wend_circle(VEC2(1, 1), 1), &mud);
    CHECK_REFUSED(s, wend_set_mesh(s->world, area, &def), WEND_ERROR_ID, "area");
    CHECK_REFUSED(s, wend_set_mesh(s->world, 0, &def), WEND_ERROR_ID, "null");
    assert_true(!wend_ground_add_mesh(NULL, &def, 0) && wend_set_mesh(NULL, area, &def));
}

#define CHECK_BAD_FIELD(field, value, status, words) \
    def = good;                                      \
    def.field = value;                               \
    CHECK_REFUSED(s, !wend_ground_add_height_field(s->world, &def, 0), status, words)

static void test_bad_height_fields_are_refused_by_name(void **state)
{
    stage *s = *state;
    const float level[4] = {0}, holes[4] = {NAN}, endless[4] = {[3] = INFINITY}, tall[4] = {2e6f};
    wend_height_field_def def, good = {sizeof def, 2, 2, 0, level, {100, 0}, {1, 1}};
    CHECK_BAD_FIELD(rows, 1, WEND_ERROR_ARGUMENT, "rows");
    CHECK_BAD_FIELD(columns, INT32_MAX, WEND_ERROR_LIMIT, "samples");
    CHECK_BAD_FIELD(heights, NULL, WEND_ERROR_ARGUMENT, "null");
    CHECK_BAD_FIELD(heights, holes, WEND_ERROR_SHAPE, "holes");
    CHECK_BAD_FIELD(heights, endless, WEND_ERROR_ARGUMENT, "sample 3");
    CHECK_BAD_FIELD(heights, tall, WEND_ERROR_LIMIT, "sample 0");
    CHECK_BAD_FIELD(origin.y, NAN, WEND_ERROR_ARGUMENT, "origin");
    CHECK_BAD_FIELD(spacing.y, 0, WEND_ERROR_ARGUMENT, "spacing");
    CHECK_BAD_FIELD(spacing.x, 1e-7f, WEND_ERROR_SHAPE, "spacing");
    CHECK_BAD_FIELD(spacing.x, 1e6f, WEND_ERROR_LIMIT, "limit");
    wend_id post = wend_obstacle_add(s->world, wend_circle(VEC2(1, 1), 1), 1);
    CHECK_REFUSED(s, wend_set_height_field(s->world, post, &good), WEND_ERROR_ID, "wrong kind");
}

enum {
    ACTIONS = 6
};

// One call of a script. Returns whether it succeeded.
static bool act(stage *s, wend_id ids[2], int action, saved snapshot)
{
    model m = {.count = 0};
    model_floor(&m, 6, 1, action);
    model_box(&m, VEC(1, 1, 1), VEC(2, 2, 9), ALL_FACES);
    model_triangle(&m, VEC(0, 0, 0), VEC(1, 1, 1), VEC(2, 2, 2));
    wend_mesh_def mesh = model_def(&m, WEND_UP_Z);
    const float heights[] = {NAN, 1, 2, 3, (float)action, 5};
    wend_height_field_def field = {sizeof field, 3, 2, 0, heights, {0, 0}, {1, 1}};
    if (action == 0)
        return (ids[0] = wend_obstacle_add_mesh(s->world, &mesh, 1));
    if (action == 1)
        return (ids[1] = wend_ground_add_height_field(s->world, &field, 0));
    if (action == 2)
        return !wend_set_mesh(s->world, ids[0], &mesh);
    if (action == 3)
        return !wend_set_height_field(s->world, ids[1], &field);
    if (action == 4)
        return !wend_set_pose(s->world, ids[0], VEC(9, 9, 9), 1);
    return !wend_world_restore(s->world, snapshot.bytes, snapshot.size);
}

static void test_each_allocation_may_fail_and_leave_the_world_as_it_was(void **state)
{
    stage *s = *state;
    wend_id ids[2] = {0};
    for (int action = 0; action < ACTIONS; action++) {
        saved before = saved_take(s->world, NULL);
        long refused = 0;
        for (bool done = false; !done; refused++) {
            s->book.refuse_from = s->book.refuse_to = s->book.requests + refused + 1;
            done = act(s, ids, action, before);
            s->book.refuse_to = 0;
            if (!done) {
                assert_int_equal(wend_world_status(s->world), WEND_ERROR_MEMORY);
                assert_saves_as(s->world, before);
            }
        }
        assert_true(refused > 5);
        free(before.bytes);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGE_TEST(test_vertices_have_a_stride_and_a_transform),
        STAGE_TEST(test_the_measures_have_every_triangle_that_is_on),
        STAGE_TEST(test_triangles_are_drawn_as_they_were_given),
        STAGE_TEST(test_a_mesh_can_be_posed_switched_and_replaced),
        STAGE_TEST(test_ground_turns_into_a_mesh_and_back_among_flat_floors),
        STAGE_TEST(test_a_new_height_notes_only_the_cells_round_it),
        STAGE_TEST(test_opening_a_solid_notes_all_of_it),
        STAGE_TEST(test_each_triangle_that_moves_is_noted_where_it_was_and_is),
        STAGE_TEST(test_bake_options_are_kept_as_given),
        STAGE_TEST(test_bad_bake_options_are_refused_by_name),
        STAGE_TEST(test_bad_meshes_are_refused_by_name),
        STAGE_TEST(test_bad_height_fields_are_refused_by_name),
        STAGE_TEST(test_each_allocation_may_fail_and_leave_the_world_as_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
