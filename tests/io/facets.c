#include "facets.h"

typedef struct tally {
    wend_up up;
    wend_id object;
    facets sum;
} tally;

static void count_triangle(void *context, const wend_draw_item *triangle)
{
    tally *self = context;
    if (self->object && triangle->object != self->object)
        return;
    const wend_vec *p = triangle->points;
    wend_vec u = {p[1].x - p[0].x, p[1].y - p[0].y, p[1].z - p[0].z};
    wend_vec v = {p[2].x - p[0].x, p[2].y - p[0].y, p[2].z - p[0].z};
    double area = (self->up == WEND_UP_Y ? u.z * v.x - u.x * v.z : u.x * v.y - u.y * v.x) / 2;
    self->sum.count++;
    if (area > 0)
        self->sum.facing_up += area;
    else
        self->sum.facing_down -= area;
}

facets facets_of(wend_level *level, const char *name)
{
    wend_world *world = wend_level_world(level);
    tally self = {.up = wend_world_up(world), .object = wend_level_find(level, name)};
    assert_true(self.object || !name);
    wend_draw_def def = WEND_DRAW_DEFAULTS;
    def.parts = WEND_DRAW_TRIANGLES;
    def.triangle = count_triangle;
    def.context = &self;
    assert_int_equal(wend_world_draw(world, &def), WEND_OK);
    return self.sum;
}

void assert_floor(wend_level *level, const char *name, int count, double area)
{
    facets found = facets_of(level, name);
    assert_int_equal(found.count, count);
    assert_near(found.facing_up, area, 1e-3);
    assert_near(found.facing_down, 0, 1e-3);
}

void assert_box(wend_level *level, const char *name, wend_vec min, wend_vec max)
{
    wend_vec low, high;
    assert_int_equal(
        wend_bounds(wend_level_world(level), wend_level_find(level, name), &low, &high), WEND_OK);
    assert_point(low, min.x, min.y, min.z);
    assert_point(high, max.x, max.y, max.z);
}

wend_level *load_with(const char *path, const wend_level_options *options)
{
    char error[WEND_IO_ERROR_SIZE];
    wend_level *level = wend_level_load(path, options, error, sizeof error);
    assert_string_equal(error, "");
    assert_non_null(level);
    return level;
}

void assert_warns(wend_level *level, const char *part)
{
    assert_non_null(wend_level_warning(level, 0));
    assert_mentions(wend_level_warning(level, 0), part);
    assert_null(wend_level_warning(level, 1));
}
