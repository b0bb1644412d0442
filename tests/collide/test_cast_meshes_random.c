// Casts and overlaps against random meshes, compared with brute force.
#include "support/model.h"

#include <stdio.h>

#define NEAR 1e-3
#define GOLDEN_STEPS 36

// A probe on its way, in the model's axes.
typedef struct trial {
    wend_vec from, to;
    double radius, low, high; // the heights are above the foot
    const wend_vec *corners;
    double most_share;
    double place[3]; // the share of the way, and a point of the triangle
} trial;

// How far outside the probe that point is. It is convex in all of `place`.
static double gap_at(const trial *t)
{
    const wend_vec *c = t->corners;
    double share = t->place[0], u = t->place[1], v = t->place[2], w = 1 - u - v;
    double x = w * c[0].x + u * c[1].x + v * c[2].x - (1 - share) * t->from.x - share * t->to.x;
    double y = w * c[0].y + u * c[1].y + v * c[2].y - (1 - share) * t->from.y - share * t->to.y;
    double z = w * c[0].z + u * c[1].z + v * c[2].z - (1 - share) * t->from.z - share * t->to.z;
    return greater(sqrt(x * x + y * y) - t->radius, greater(t->low - z, z - t->high));
}

// A golden-section search of one part of `place`, over searches of those after it.
static double least_gap(trial *t, int part) // NOLINT(misc-no-recursion)
{
    if (part == 3)
        return gap_at(t);
    const double golden = 0.6180339887498949;
    double low = 0, high = part == 0 ? t->most_share : part == 1 ? 1 : 1 - t->place[1];
    double kept = t->place[part] = high * golden, least = least_gap(t, part + 1);
    for (int i = 0; i < GOLDEN_STEPS && high > low; i++) {
        bool leftward = kept - low > high - kept;
        double tried = t->place[part] =
            leftward ? high - golden * (high - low) : low + golden * (high - low);
        double gap = least_gap(t, part + 1);
        *((gap < least) == leftward ? &high : &low) = gap < least ? kept : tried;
        kept = gap < least ? tried : kept;
        least = lesser(gap, least);
    }
    return least;
}

static double gap_at_share(trial t, const wend_vec *corners, double share)
{
    t.corners = corners;
    t.place[0] = share;
    return least_gap(&t, 1);
}

static vec3 inner(wend_vec v)
{
    return (vec3){{v.x, v.y}, v.z};
}

static vec3 normal_of(const wend_vec *c)
{
    return vec3_cross(vec3_sub(inner(c[1]), inner(c[0])), vec3_sub(inner(c[2]), inner(c[0])));
}

static bool has_area(const wend_vec *c)
{
    return vec3_dot(normal_of(c), normal_of(c)) > 0;
}

// Whether the probe comes within `reach` of a triangle, up to a share of its way.
static bool comes_within(trial t, const wend_vec *corners, double share, double reach)
{
    if (!has_area(corners))
        return false;
    // The gap shrinks no faster than the probe moves.
    double length = vec_distance(t.from, t.to), at = 0;
    for (int i = 0; i < 12 && at <= share; i++)
        at += greater(gap_at_share(t, corners, at) - reach, 0) / length;
    t.corners = corners;
    t.most_share = share;
    return at <= share && least_gap(&t, 0) < reach;
}

static void scatter(stage *s, model *m, uint64_t seed, int count)
{
    stage_clear(s, seed % 2 ? WEND_UP_Y : WEND_UP_Z, 1);
    s->rolls = (dice){s->plan.seed = seed};
    m->count = 0;
    model_scatter(m, &s->rolls, count);
    model_as_obstacle(s, m, 1);
}

static trial random_trial(stage *s)
{
    dice *rolls = &s->rolls;
    bool whole = dice_chance(rolls, 0.5);
    trial t = {.from = model_random_point(rolls, whole)};
    t.to = model_random_point(rolls, whole);
    int kind = dice_int(rolls, 0, 4);
    if (kind < 2)
        t.to.z = t.from.z + (kind == 0 || whole ? 0 : 1e-5f);
    else if (kind == 2)
        t.to = VEC(t.from.x, t.from.y, t.to.z);
    t.radius = (float)(whole ? dice_int(rolls, 0, 2) : dice_real(rolls, 0.1, 3));
    t.high = t.radius > 0 && dice_chance(rolls, 0.4) ? 0 : dice_int(rolls, 1, 3);
    return t;
}

static wend_cast_options options_of(const trial *t)
{
    return (wend_cast_options){sizeof(wend_cast_options), WEND_ALL_LAYERS, (float)t->radius,
                               (float)t->high, 0};
}

// What must not be entered. A disc without a height is 0.1 mm above its foot.
static trial core_of(trial t)
{
    t.radius = greater(t.radius - NEAR, 0);
    t.low = t.high > 0 ? NEAR : 1e-4;
    t.high = greater(t.high - NEAR, t.low);
    return t;
}

static bool starts_clear(const model *m, trial t)
{
    for (int i = 0; i < m->count; i++) {
        if (gap_at_share(t, m->corners[i], 0) < NEAR)
            return false;
    }
    return vec_distance(t.from, t.to) > 0;
}

// The plane through the hit must part the probe from the triangle.
static void check_parts(stage *s, const trial *t, const wend_vec *corners, const wend_hit *hit)
{
    vec3 normal = inner(model_to_world(s, hit->normal));
    vec3 point = inner(model_to_world(s, hit->point)), foot = inner(model_to_world(s, hit->center));
    CHECK_NEAR(s, vec3_dot(normal, normal), 1, 1e-5);
    double rear = vec3_dot(vec3_sub(foot, point), normal) - t->radius * vec2_length(normal.plan) +
                  lesser(normal.up * t->high, 0);
    CHECK_NEAR(s, rear, 0, NEAR);
    for (int i = 0; i < 3; i++)
        CHECK(s, vec3_dot(vec3_sub(inner(corners[i]), point), normal) < NEAR, "a wrong normal");
}

static void test_a_sweep_stops_where_it_touches_and_enters_nothing_before(void **state)
{
    stage *s = *state;
    model m;
    int hits = 0;
    for (uint64_t seed = seeds_begin(); seed < seeds_end(60); seed++) {
        scatter(s, &m, seed, 12);
        for (int i = 0; i < 10; i++) {
            trial t = random_trial(s);
            NOTE(s, "sweep %d of radius %g and height %g", i, t.radius, t.high);
            if (!starts_clear(&m, t))
                continue;
            wend_cast_options options = options_of(&t);
            wend_hit hit;
            double length = vec_distance(t.from, t.to), clear = 1;
            if (wend_cast(s->query, model_to_world(s, t.from), model_to_world(s, t.to), &options,
                          &hit)) {
                hits++;
                CHECK_NEAR(s, gap_at_share(t, m.corners[hit.triangle], hit.distance / length), 0,
                           NEAR);
                check_parts(s, &t, m.corners[hit.triangle], &hit);
                clear = greater((hit.distance - NEAR) / length, 0);
            }
            for (int k = 0; k < m.count; k++)
                CHECK(s, !comes_within(core_of(t), m.corners[k], clear, 2e-6), "it enters %d", k);
        }
    }
    assert_true(hits > 50 || seeds_begin() > 0);
}

static void test_an_overlap_has_the_nearest_point_between_its_heights(void **state)
{
    stage *s = *state;
    model m;
    for (uint64_t seed = seeds_begin(); seed < seeds_end(40); seed++) {
        scatter(s, &m, seed, 30);
        for (int i = 0; i < 10; i++) {
            trial t = random_trial(s);
            wend_cast_options options = options_of(&t);
            wend_hit hit;
            if (wend_overlap(s->query, model_to_world(s, t.from), &options, &hit, 1, sizeof hit)) {
                CHECK(s, hit.distance <= t.radius + 1e-6, "overlap %d is too far", i);
                t.radius = hit.distance;
                CHECK(s, gap_at_share(t, m.corners[hit.triangle], 0) < NEAR, "%d is too near", i);
            }
            for (int k = 0; k < m.count && t.radius > NEAR; k++)
                CHECK(s,
                      !has_area(m.corners[k]) || gap_at_share(core_of(t), m.corners[k], 0) > 2e-6,
                      "overlap %d misses %d", i, k);
        }
    }
}

// Möller and Trumbore, "Fast, Minimum Storage Ray-Triangle Intersection", 1997.
static double share_of_ray(const wend_vec *c, vec3 from, vec3 delta)
{
    vec3 first = vec3_sub(inner(c[1]), inner(c[0])), second = vec3_sub(inner(c[2]), inner(c[0]));
    vec3 offset = vec3_sub(from, inner(c[0]));
    vec3 p = vec3_cross(delta, second), q = vec3_cross(offset, first);
    double whole = vec3_dot(first, p);
    if (whole == 0 || !has_area(c))
        return ENDLESS;
    double u = vec3_dot(offset, p) / whole, v = vec3_dot(delta, q) / whole;
    double share = vec3_dot(second, q) / whole;
    return u >= 0 && v >= 0 && u + v <= 1 && share >= 0 && share <= 1 ? share : ENDLESS;
}

static void test_a_ray_hits_the_nearest_triangle(void **state)
{
    stage *s = *state;
    model m;
    for (uint64_t seed = seeds_begin(); seed < seeds_end(40); seed++) {
        scatter(s, &m, seed, seed % 3 ? 300 : 10);
        for (int i = 0; i < 200; i++) {
            wend_vec from = model_random_point(&s->rolls, false);
            wend_vec to = model_random_point(&s->rolls, false);
            to = VEC(i % 3 ? to.x : from.x, i % 4 ? to.y : from.y, i % 5 ? to.z : from.z);
            vec3 delta = vec3_sub(inner(to), inner(from));
            double share = ENDLESS, length = vec_distance(from, to);
            for (int k = 0; k < m.count; k++)
                share = lesser(share, share_of_ray(m.corners[k], inner(from), delta));
            if (share * length < NEAR)
                continue;
            wend_hit hit;
            bool found =
                wend_cast(s->query, model_to_world(s, from), model_to_world(s, to), NULL, &hit);
            CHECK(s, found == (share <= 1), "ray %d", i);
            if (!found)
                continue;
            CHECK_NEAR(s, hit.distance, share * length, 1e-5);
            CHECK_NEAR(s, share_of_ray(m.corners[hit.triangle], inner(from), delta), share, 1e-9);
            CHECK(s, vec3_dot(inner(model_to_world(s, hit.normal)), delta) < 0, "ray %d", i);
        }
    }
}

static void test_no_ray_slips_through_an_edge_or_a_corner(void **state)
{
    stage *s = *state;
    for (uint64_t seed = seeds_begin(); seed < seeds_end(30); seed++) {
        stage_clear(s, WEND_UP_Z, 1);
        s->rolls = (dice){s->plan.seed = seed};
        float heights[81], far = seed % 3 ? 0.1f : 123456;
        for (int i = 0; i < LENGTH_OF(heights); i++)
            heights[i] = (float)dice_int(&s->rolls, 0, 64) / 64;
        wend_height_field_def def = {sizeof def, 9, 9, 0, heights, {far, far}, {4, 4}};
        const soup *field = soup_of(s, wend_ground_add_height_field(s->world, &def, 0));
        for (uint32_t i = 0; i < 6 * field->facets.count; i++) {
            const facet *each = &field->facets.items[i / 6];
            vec3 aim = vec3_mix(facet_corner(each, i % 3), facet_corner(each, (i + 1) % 3),
                                i % 6 < 3 ? 0 : 0.5);
            if (!box_holds(box_around((vec2){far + 16, far + 16}, 15), aim.plan))
                continue;
            wend_vec way = model_random_point(&s->rolls, true);
            way = VEC(way.x / 8 - 1, way.y / 8 - 1, way.z + 4);
            CHECK(s,
                  !wend_line_of_sight(
                      s->query, VEC(aim.plan.x + way.x, aim.plan.y + way.y, aim.up + way.z),
                      VEC(aim.plan.x - way.x, aim.plan.y - way.y, aim.up - way.z), NULL),
                  "ray %u", i);
            double height;
            CHECK(s, wn_soup_top_at(field, aim.plan, -1, 2, &height), "point %u", i);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGE_TEST(test_a_sweep_stops_where_it_touches_and_enters_nothing_before),
        STAGE_TEST(test_an_overlap_has_the_nearest_point_between_its_heights),
        STAGE_TEST(test_a_ray_hits_the_nearest_triangle),
        STAGE_TEST(test_no_ray_slips_through_an_edge_or_a_corner),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
