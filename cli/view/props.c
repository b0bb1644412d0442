// The obstacles of a 3D level that are shapes and not meshes, as triangles.
#include "view/scenery.h"

#define BALL_SIDES 24

static void add_quad(vertex_list *triangles, const perch corners[4], color ink)
{
    facets_add_lit(triangles, corners, ink);
    facets_add_lit(triangles, (perch[]){corners[0], corners[2], corners[3]}, ink);
}

static void add_side(vertex_list *triangles, const solid *prop, spot from, spot to, double top)
{
    add_quad(triangles, (perch[]){{from, prop->bottom}, {to, prop->bottom}, {to, top}, {from, top}},
             prop->fill);
}

static void add_lid(const scenery *all, vertex_list *triangles, const solid *prop, double top)
{
    // One triangle that is large enough to be cut down to the whole footprint.
    area box = area_grow(prop->bounds, area_size(prop->bounds).x / 100);
    spot size = area_size(box);
    const perch sheet[] = {{box.low, top},
                           {{box.low.x + 2 * size.x, box.low.y}, top},
                           {{box.low.x, box.low.y + 2 * size.y}, top}};
    facets_add_over(triangles, sheet, solid_footprint(all, prop), prop->fill);
}

static void add_prism(const scenery *all, vertex_list *triangles, const solid *prop, double top)
{
    for (size_t k = prop->first_loop; k < prop->end_loop; k++) {
        const loop *rim = &all->shapes.loops.items[k];
        const spot *points = all->shapes.points.items + rim->first;
        for (size_t i = 1; i < rim->count; i++) {
            add_side(triangles, prop, points[i - 1], points[i], top);
            if (prop->kind == WEND_SHAPE_WALL)
                add_side(triangles, prop, points[i], points[i - 1], top);
        }
    }
    if (prop->kind != WEND_SHAPE_WALL)
        add_lid(all, triangles, prop, top);
}

static perch on_ball(const solid *ball, int row, int column, double top)
{
    double radius = (ball->top - ball->bottom) / 2;
    spot rise = spot_at_angle(FULL_TURN * row / BALL_SIDES);
    return (perch){spot_along(area_centre(ball->bounds),
                              spot_at_angle(FULL_TURN * column / BALL_SIDES), radius * rise.y),
                   fmin(ball->bottom + radius * (1 - rise.x), top)};
}

static void add_ball(vertex_list *triangles, const solid *ball, double top)
{
    for (int row = 0; row < BALL_SIDES / 2; row++) {
        for (int i = 0; i < BALL_SIDES; i++)
            add_quad(triangles,
                     (perch[]){on_ball(ball, row, i, top), on_ball(ball, row, i + 1, top),
                               on_ball(ball, row + 1, i + 1, top), on_ball(ball, row + 1, i, top)},
                     ball->fill);
    }
}

void relief_add_props(const scenery *scenery, double cut, vertex_list *triangles)
{
    size_t first = triangles->count;
    for (size_t i = 0; i < scenery->solids.count; i++) {
        const solid *prop = &scenery->solids.items[i];
        // Just under the cut, which would take the lid away.
        double top = fmin(prop->top, cut - scenery->relief.headroom / 100);
        if (!solid_stands(scenery, prop) || top <= prop->bottom || prop->kind == WEND_SHAPE_MESH)
            continue;
        if (prop->kind == WEND_SHAPE_SPHERE)
            add_ball(triangles, prop, top);
        else
            add_prism(scenery, triangles, prop, top);
    }
    // No one walks on an obstacle, so it takes no tint.
    for (size_t i = first; i < triangles->count; i++)
        triangles->items[i].ink[3] = 0;
}
