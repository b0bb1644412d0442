// A mesh's tree, and the solids that it encloses.
#include "geometry/inside.h"
#include "support/model.h"

typedef struct harvest {
    const facet *first;
    bool seen[MODEL_TRIANGLES];
    uint32_t last;
    uint32_t *ranks; // by facet: its place in a visit of them all, from 1
    uint32_t count;
} harvest;

static bool reap(void *context, const facet *facets, uint32_t count)
{
    harvest *self = context;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t *rank = &self->ranks[facets + i - self->first];
        *rank = *rank ? *rank : ++self->count;
        assert_true(*rank > self->last);
        self->last = *rank;
        self->seen[facets[i].number] = true;
    }
    return true;
}

static bool is_in_region(const facet *each, wend_vec low, float size)
{
    const float from[] = {low.x, low.y, low.z};
    for (int axis = 0; axis < 3; axis++) {
        float a = each->corners[0][axis], b = each->corners[1][axis], c = each->corners[2][axis];
        if (fmaxf(a, fmaxf(b, c)) < from[axis] || fminf(a, fminf(b, c)) > from[axis] + size)
            return false;
    }
    return true;
}

static const soup *scatter(stage *s, model *m, uint64_t seed)
{
    stage_clear(s, seed % 2 ? WEND_UP_Y : WEND_UP_Z, 1);
    s->rolls = (dice){s->plan.seed = seed};
    m->count = 0;
    model_scatter(m, &s->rolls, dice_int(&s->rolls, 1, seed % 3 ? 20 : 900));
    if (seed % 5 == 0)
        model_triangle(m, VEC(0, 0, -1e6), VEC(1, 0, -1e6), VEC(0, 1, -1e6));
    return soup_of(s, model_as_ground(s, m, 0));
}

static void test_a_visit_has_each_facet_in_the_box_once_and_in_order(void **state)
{
    stage *s = *state;
    model m;
    for (uint64_t seed = seeds_begin(); seed < seeds_end(60); seed++) {
        const soup *made = scatter(s, &m, seed);
        assert_int_equal(made->facets.count + made->slivers.count, m.count);
        uint32_t ranks[MODEL_TRIANGLES] = {0};
        for (int i = 0; i < 30; i++) {
            wend_vec low = model_random_point(&s->rolls, true);
            float size = (float)dice_int(&s->rolls, 0, 5);
            box region = {{low.x, low.y}, {low.x + size, low.y + size}};
            harvest got = {.first = made->facets.items, .ranks = ranks};
            wn_soup_visit(made, i == 0 ? box_endless() : region, i == 0 ? -ENDLESS : low.z,
                          i == 0 ? ENDLESS : low.z + size, reap, &got);
            for (const facet *each = got.first; each < got.first + made->facets.count; each++)
                CHECK(s, got.seen[each->number] || (i > 0 && !is_in_region(each, low, size)),
                      "triangle %u was missed", each->number);
        }
    }
}

// NaN if the triangle does not face up over the point.
static double height_over(const wend_vec corners[3], xy point)
{
    double whole = 0, sum = 0;
    for (int i = 0; i < 3; i++) {
        wend_vec b = corners[(i + 1) % 3], c = corners[(i + 2) % 3];
        double weight = xy_cross(xy_sub(XY(b.x, b.y), point), xy_sub(XY(c.x, c.y), point));
        if (weight < 0)
            return NAN;
        whole += weight;
        sum += weight * corners[i].z;
    }
    return whole > 0 ? sum / whole : NAN;
}

static void test_the_top_is_the_highest_triangle_that_faces_up(void **state)
{
    stage *s = *state;
    model m;
    for (uint64_t seed = seeds_begin(); seed < seeds_end(60); seed++) {
        const soup *made = scatter(s, &m, seed);
        for (int i = 0; i < 100; i++) {
            wend_vec at = model_random_point(&s->rolls, i % 2);
            double high = at.z + 0.0123, low = high - 8, expected = -1e9, height = -1e9;
            for (int k = 0; k < m.count; k++) {
                double there = height_over(m.corners[k], XY(at.x, at.y));
                expected = there >= low && there <= high ? fmax(expected, there) : expected;
            }
            wn_soup_top_at(made, (vec2){at.x, at.y}, low, high, &height);
            CHECK_NEAR(s, height, expected, 1e-6);
        }
    }
}

static void test_a_thousand_copies_of_a_triangle_make_a_shallow_tree(void **state)
{
    stage *s = *state;
    model m = {.count = 0};
    while (m.count < 1000)
        model_triangle(&m, VEC(0, 0, 1), VEC(2, 0, 1), VEC(0, 2, 1));
    const soup *made = soup_of(s, model_as_ground(s, &m, 0));
    assert_true(made->nodes.count < 200);
    CHECK_NEAR(s, made->floor_area, 2000, 0);
}

// Those from `first` on must have this base, and those before it none.
static const soup *check_bases(stage *s, const model *m, int first, float base)
{
    const soup *made = soup_of(s, model_as_ground(s, m, 0));
    for (const facet *each = made->facets.items; each < made->facets.items + made->facets.count;
         each++)
        CHECK(s, each->base == ((int)each->number < first ? INFINITY : base),
              "triangle %u has the base %g", each->number, (double)each->base);
    return made;
}

static bool holds(const soup *made, double x, double y, double z)
{
    return wn_soup_holds(made, (vec3){{x, y}, z}, 1e-5);
}

static void test_a_box_is_closed_until_it_lacks_a_face(void **state)
{
    const int faces[] = {
        ALL_FACES, ALL_FACES - FACE_BOTTOM, ALL_FACES - FACE_TOP, ALL_FACES - FACE_WEST, FACE_SIDES,
        FACE_TOP};
    for (int i = 0; i < LENGTH_OF(faces); i++) {
        model m = {.count = 0};
        model_box(&m, VEC(-0.0, 0, 2), VEC(4, 4, 5), faces[i]);
        m.corners[0][0].x = 0;
        const soup *made = check_bases(*state, &m, 0, i == 0 ? -INFINITY : i == 1 ? 2 : INFINITY);
        // The first is under the diagonal of the top.
        assert_true(holds(made, 2, 2, 3) == (i < 2) && holds(made, 1, 3, 2) == (i < 2));
        assert_false(holds(made, 2, 2, 1) || holds(made, 2, 2, 5) || holds(made, 5, 2, 3));
    }
}

static void test_a_crate_that_shares_its_edges_with_a_floor_is_a_solid(void **state)
{
    stage *s = *state;
    for (int i = 0; i < 4; i++) {
        bool has_bottom = i % 2;
        double size = i < 2 ? 1 : 2;
        model m = {.count = 0};
        model_floor(&m, 5, 1, 3);
        model_box(&m, VEC(1, 1, 3), VEC(1 + size, 1 + size, 6), ALL_FACES - !has_bottom);
        const soup *made = i == 1 ? soup_of(s, model_as_ground(s, &m, 0))
                                  : check_bases(s, &m, 50, has_bottom ? -INFINITY : 3);
        assert_true(holds(made, 1.3, 1.6, 3));
        assert_false(holds(made, 1.3, 1.6, 0) || holds(made, 4.3, 1.6, 0));
    }
}

static void test_two_crates_without_bottoms_may_share_a_face(void **state)
{
    model m = {.count = 0};
    model_box(&m, VEC(0, 0, 1), VEC(1, 1, 2), ALL_FACES - FACE_BOTTOM);
    model_box(&m, VEC(1, 0, 1), VEC(2, 1, 2), ALL_FACES - FACE_BOTTOM);
    const soup *made = soup_of(*state, model_as_ground(*state, &m, 0));
    assert_true(holds(made, 0.5, 0.25, 1) && holds(made, 1.5, 0.25, 1));
}

static void test_a_room_is_no_solid_and_hides_none(void **state)
{
    model m = {.count = 0};
    model_box(&m, VEC(0, 0, 0), VEC(9, 9, 9), ALL_FACES - FACE_BOTTOM);
    model_flip(&m, 0);
    check_bases(*state, &m, 0, INFINITY);
    model_floor(&m, 1, 9, 0);
    model_box(&m, VEC(1, 1, 2), VEC(2, 2, 3), ALL_FACES);
    const soup *made = check_bases(*state, &m, 0, -INFINITY);
    assert_true(holds(made, 1.5, 1.5, 2.5));
    assert_false(holds(made, 1.5, 1.5, 1) || holds(made, 5, 5, 5));
}

static void test_a_triangle_without_an_area_can_close_a_solid(void **state)
{
    wend_vec a = VEC(0, 0, 0), b = VEC(2, 0, 0), c = VEC(0, 2, 0), apex = VEC(0, 0, 2);
    wend_vec halfway = VEC(0, 0, 1);
    model m = {.count = 0};
    model_triangle(&m, a, c, b);
    model_triangle(&m, b, c, apex);
    model_triangle(&m, a, apex, c);
    model_quad(&m, b, apex, halfway, a);
    model_triangle(&m, a, a, b);
    check_bases(*state, &m, 0, INFINITY);
    model_triangle(&m, a, halfway, apex);
    assert_int_equal(check_bases(*state, &m, 0, -INFINITY)->facets.count, 5);
}

static void test_terrain_is_a_solid_only_if_it_rises_from_a_level_rim(void **state)
{
    stage *s = *state;
    float heights[9] = {0, 0, 0, 0, 4, 0, 0, 0, 0};
    wend_height_field_def def = {sizeof def, 3, 3, 0, heights, {0, 0}, {1, 1}};
    assert_true(holds(soup_of(s, wend_ground_add_height_field(s->world, &def, 0)), 1, 1, 1));
    heights[0] = 1;
    assert_false(holds(soup_of(s, wend_ground_add_height_field(s->world, &def, 0)), 1, 1, 1));
}

static bool is_in_box(wend_vec low, wend_vec point)
{
    return point.x > low.x && point.x < low.x + 6 && point.y > low.y && point.y < low.y + 6 &&
           point.z > low.z && point.z < low.z + 6;
}

static void test_points_are_inside_just_where_random_boxes_are(void **state)
{
    stage *s = *state;
    for (uint64_t seed = seeds_begin(); seed < seeds_end(60); seed++) {
        stage_clear(s, seed % 2 ? WEND_UP_Y : WEND_UP_Z, 1);
        s->rolls = (dice){s->plan.seed = seed};
        model m = {.count = 0};
        wend_vec lows[8];
        for (int i = 0; i < LENGTH_OF(lows); i++) {
            wend_vec low = lows[i] = model_random_point(&s->rolls, true);
            model_box(&m, low, VEC(low.x + 6, low.y + 6, low.z + 6), ALL_FACES - i % 2);
        }
        model_scatter(&m, &s->rolls, 100);
        const soup *made = soup_of(s, model_as_ground(s, &m, 0));
        for (int i = 0; i < 300; i++) {
            wend_vec at = model_random_point(&s->rolls, true);
            at = VEC(at.x + 0.5, at.y + 0.5, at.z + 0.5);
            bool expected = false;
            for (int k = 0; k < LENGTH_OF(lows); k++)
                expected |= is_in_box(lows[k], at);
            CHECK(s, holds(made, at.x, at.y, at.z) == expected, "point %d", i);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGE_TEST(test_a_visit_has_each_facet_in_the_box_once_and_in_order),
        STAGE_TEST(test_the_top_is_the_highest_triangle_that_faces_up),
        STAGE_TEST(test_a_thousand_copies_of_a_triangle_make_a_shallow_tree),
        STAGE_TEST(test_a_box_is_closed_until_it_lacks_a_face),
        STAGE_TEST(test_a_crate_that_shares_its_edges_with_a_floor_is_a_solid),
        STAGE_TEST(test_two_crates_without_bottoms_may_share_a_face),
        STAGE_TEST(test_a_room_is_no_solid_and_hides_none),
        STAGE_TEST(test_a_triangle_without_an_area_can_close_a_solid),
        STAGE_TEST(test_terrain_is_a_solid_only_if_it_rises_from_a_level_rim),
        STAGE_TEST(test_points_are_inside_just_where_random_boxes_are),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
