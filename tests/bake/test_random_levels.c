// Random 3D levels against brute force over their triangles.
#include "bake/barriers.h"
#include "bake/contact.h"
#include "mesh/measure.h"
#include "mesh/valid_mesh.h"
#include "support/site.h"

#include <math.h>
#include <stdio.h>

#define HEIGHT 2.0
#define CELL 0.25

static building level;

typedef struct trial {
    stage *stage;
    unsigned long long seed;
    footing base;
    double climb;
    wend_path_options walker;
} trial;

static trial begin_trial(stage *s, uint64_t seed, bool is_yard)
{
    dice rolls = {seed};
    trial self = {s, seed, PLAIN_FOOTING, dice_real(&rolls, 0.2, 0.7), WEND_PATH_DEFAULTS};
    self.base.up = dice_chance(&rolls, 0.5) ? WEND_UP_Y : WEND_UP_Z;
    self.base.angle = dice_chance(&rolls, 0.5) ? dice_real(&rolls, 0, 7) : 0;
    self.base.offset.x = dice_chance(&rolls, 0.2) ? -300 : 0;
    self.walker.radius = (float)dice_real(&rolls, 0.2, 0.6);
    if (is_yard)
        site_draw_yard(&level, &rolls, self.climb);
    else
        site_draw_town(&level, &rolls);
    wend_bake_options options = WEND_BAKE_DEFAULTS;
    options.climb = (float)self.climb;
    site_build(s, &level, &self.base, &options);
    s->rolls = rolls;
    NOTE(s, "level %llu", self.seed);
    return self;
}

static xyz local(const trial *self, wend_vec point)
{
    return footing_from_world(&self->base, point);
}

static double yard_clearance(const trial *self, xy point)
{
    double to_edge = fmin(fmin(point.x, point.y), SITE_SIZE - fmax(point.x, point.y));
    return fmin(to_edge, site_clearance(&level, point, self->climb + 1e-3, HEIGHT - 1e-3));
}

// Whether the point is under the lid of a block. The floor is the first two triangles.
static bool may_be_in_a_block(xy point)
{
    return site_is_crossed(&level, xy_at(point, 0.1), xy_at(point, 4));
}

static void test_disc_fits_where_the_triangles_leave_room(void **state)
{
    for (uint64_t seed = seeds_begin(); seed < seeds_end(25); seed++) {
        trial self = begin_trial(*state, seed, true);
        stage *s = self.stage;
        double radius = self.walker.radius;
        for (int i = 0; i < 150; i++) {
            xy point = {dice_real(&s->rolls, 0, SITE_SIZE), 0};
            point.y = dice_real(&s->rolls, 0, SITE_SIZE);
            wend_place found;
            assert_true(wend_nearest_point(s->query, footing_to_world(&self.base, xy_at(point, 0)),
                                           &self.walker, &found));
            xyz at = local(&self, found.position);
            double room = yard_clearance(&self, xyz_plan(at));
            CHECK(s, at.z > 0.1 || room >= radius - 2e-3, "a disc of %g has %g at (%g, %g)", radius,
                  room, at.x, at.y);
            bool is_roomy = yard_clearance(&self, point) > radius + 1.5 * CELL;
            CHECK(s,
                  !is_roomy || may_be_in_a_block(point) ||
                      hypot(at.x - point.x, at.y - point.y) < 1e-3,
                  "a disc of %g does not fit at (%g, %g)", radius, point.x, point.y);
        }
    }
}

// Seams that were not sewn would add to the walls, and sheets that overlap would lose area. Where
// the tip of a nook strays from its cell, a little of both is allowed.
static void test_mesh_has_the_outline_that_was_baked(void **state)
{
    for (uint64_t seed = seeds_begin(); seed < seeds_end(60); seed++) {
        stage *s = begin_trial(*state, seed, false).stage;
        const mesh *built = valid_mesh(s);
        double area = 0, length = 0;
        box everywhere = box_endless();
        wall_walk walk;
        wall_walk_begin(&walk, built->surface);
        for (const border *wall; (wall = next_wall_in_box(&walk, &everywhere));) {
            area += vec2_cross(wall->from.plan, wall->to.plan) / 2;
            length += vec2_distance(wall->from.plan, wall->to.plan);
        }
        for (uint32_t i = 0; i < built->net.points.count; i++)
            length -= edge_length(&built->net, built->net.vertex_edges.items[i]);
        CHECK_NEAR(s, wn_mesh_area(built), area, 4 * CELL * CELL);
        CHECK(s, length > -2 * CELL, "the mesh has %g more of walls", -length);
    }
}

static bool draw_trip(trial *self, wend_vec *from, wend_vec *to)
{
    wend_place start, goal;
    stage *s = self->stage;
    if (!wend_random_point(s->query, dice_bits(&s->rolls), &self->walker, &start))
        return false;
    assert_true(wend_random_reachable_point(s->query, dice_bits(&s->rolls), start.position,
                                            WEND_UNLIMITED, &self->walker, &goal));
    *from = start.position;
    *to = goal.position;
    xyz a = local(self, *from), b = local(self, *to);
    NOTE(s, "level %llu, radius %g, (%g, %g, %g) to (%g, %g, %g)", self->seed,
         (double)self->walker.radius, a.x, a.y, a.z, b.x, b.y, b.z);
    return true;
}

// A crack may lie right under the feet, but not under all of a cell round them.
static void check_feet(const trial *self, xyz at, double play)
{
    bool stands = false;
    for (int i = 0; i < 9 && !stands; i++) {
        xy point = XY(at.x + CELL * ((i + 1) % 3 - 1), at.y + CELL * ((i / 3 + 1) % 3 - 1));
        double reach = play + (i > 0) * self->climb;
        stands = site_is_crossed(&level, xy_at(point, at.z + reach), xy_at(point, at.z - reach));
    }
    CHECK(self->stage, stands, "there is no floor at (%g, %g, %g)", at.x, at.y, at.z);
}

static void check_stride(const trial *self, xyz from, xyz to)
{
    xyz middle = XYZ((from.x + to.x) / 2, (from.y + to.y) / 2, (from.z + to.z) / 2);
    check_feet(self, to, 1e-3);
    check_feet(self, middle, self->climb + CELL);
    double chest = 1.25;
    CHECK(self->stage,
          !site_is_crossed(&level, xy_at(xyz_plan(from), from.z + chest),
                           xy_at(xyz_plan(to), to.z + chest)),
          "(%g, %g, %g) to (%g, %g, %g) passes through the level", from.x, from.y, from.z, to.x,
          to.y, to.z);
}

static void test_paths_keep_to_the_floors(void **state)
{
    for (uint64_t seed = seeds_begin(); seed < seeds_end(40); seed++) {
        trial self = begin_trial(*state, seed, false);
        stage *s = self.stage;
        wend_vec from, to;
        for (int trips = 0; trips < 12 && draw_trip(&self, &from, &to); trips++) {
            const wend_path *found = wend_find_path(s->query, from, to, &self.walker);
            CHECK(s, found && found->status == WEND_PATH_COMPLETE, "no path: %s",
                  wend_query_error(s->query));
            CHECK_NEAR(s, vec_distance(found->points[0], from), 0, 1e-3);
            CHECK_NEAR(s, vec_distance(found->points[found->count - 1], to), 0, 1e-3);
            for (int i = 1; i < found->count; i++)
                check_stride(&self, local(&self, found->points[i - 1]),
                             local(&self, found->points[i]));
        }
    }
}

static void walk(const trial *self, wend_mover mover, wend_vec from, wend_vec to)
{
    wend_world *world = self->stage->world;
    wend_agent_def def = WEND_AGENT_DEFAULTS;
    def.position = from;
    def.radius = self->walker.radius;
    def.mover = (int32_t)mover;
    wend_agent_id hero = wend_agent_add(world, &def);
    assert_int_equal(wend_agent_go_to(world, hero, to), WEND_OK);
    for (int step = 0; step < 4000 && !wend_world_at_rest(world); step++) {
        xyz before = local(self, wend_agent_position(world, hero));
        assert_int_equal(wend_world_step(world, 0.04f), WEND_OK);
        check_stride(self, before, local(self, wend_agent_position(world, hero)));
        const agent *inside = &world->agents.items[id_slot_of(hero)];
        CHECK(self->stage, wn_surface_holds(inside->surface, inside->position),
              "mover %d leaves the outline after (%g, %g, %g)", (int)mover, before.x, before.y,
              before.z);
    }
    xyz end = local(self, wend_agent_position(world, hero));
    CHECK(self->stage,
          wend_agent_state(world, hero) == WEND_ARRIVED &&
              vec_distance(wend_agent_position(world, hero), to) < self->climb + 0.1,
          "mover %d ends in state %d at (%g, %g, %g)", (int)mover,
          (int)wend_agent_state(world, hero), end.x, end.y, end.z);
    wend_agent_remove(world, hero);
}

static void test_each_mover_arrives_on_its_feet(void **state)
{
    for (uint64_t seed = seeds_begin(); seed < seeds_end(20); seed++) {
        trial self = begin_trial(*state, seed, false);
        wend_vec from, to;
        for (int mover = 0; mover < 3 && draw_trip(&self, &from, &to); mover++)
            walk(&self, (wend_mover)mover, from, to);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGE_TEST(test_disc_fits_where_the_triangles_leave_room),
        STAGE_TEST(test_mesh_has_the_outline_that_was_baked),
        STAGE_TEST(test_paths_keep_to_the_floors),
        STAGE_TEST(test_each_mover_arrives_on_its_feet),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
