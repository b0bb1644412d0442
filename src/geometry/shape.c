#include "geometry/shape.h"

#include "base/hash.h"
#include "geometry/trig.h"

#define OUTER_SIDES 24
#define INNER_SIDES 128

static box bounds_of_shape_edge(const void *edges, uint32_t index)
{
    return box_of_segment(((const segment *)edges)[index]);
}

bool wn_shape_finish(shape *shape, memory *memory)
{
    box bounds = shape->cells ? wn_cells_bounds(shape->cells) : box_empty();
    for (uint32_t i = 0; i < shape->edges.count; i++)
        bounds = box_join(bounds, box_of_segment(shape->edges.items[i]));
    shape->bounds = box_grow(bounds, shape->pad);
    return shape->edges.count <= FEW_EDGES ||
           wn_tree_build(&shape->tree, memory, shape->edges.count, bounds_of_shape_edge,
                         shape->edges.items);
}

void wn_shape_free(shape *shape, memory *memory)
{
    array_free(memory, &shape->edges);
    wn_tree_free(&shape->tree, memory);
    if (shape->cells)
        array_free(memory, &shape->cells->bits);
    wn_release(memory, shape->cells, sizeof(cells));
    shape->cells = NULL;
    if (shape->soup)
        wn_soup_free(shape->soup, memory);
    shape->soup = NULL;
}

bool wn_shape_of_triangles(shape *made, memory *memory, raw_mesh *given)
{
    soup *built = wn_soup_build(memory, given);
    *made = (shape){.soup = built, .kind = WEND_SHAPE_MESH};
    if (!built)
        return false;
    made->bounds = (box){{built->low[0], built->low[1]}, {built->high[0], built->high[1]}};
    made->bottom = built->low[2];
    made->top = built->high[2];
    return true;
}

static bool place_soup(shape *placed, memory *memory, const shape *given, vec3 position, vec2 turn)
{
    vec3 centre = wn_shape_centre(given);
    raw_mesh moved = {0};
    *placed = (shape){0};
    bool ok = wn_raw_mesh_of_soup(&moved, memory, given->soup);
    for (uint32_t i = 0; ok && i < moved.points.count; i++) {
        float *at = moved.points.items[i].at;
        vec3 offset = vec3_sub((vec3){{at[0], at[1]}, at[2]}, centre);
        moved.points.items[i] = raw_point_at((vec3){
            vec2_add(position.plan, vec2_rotate(offset.plan, turn)), position.up + offset.up});
    }
    ok = ok && wn_shape_of_triangles(placed, memory, &moved);
    wn_raw_mesh_free(&moved, memory);
    return ok;
}

static uint64_t hash_of_point(vec2 point)
{
    return hash_add_number(hash_add_number(0, point.x), point.y);
}

uint64_t wn_loose_ends(const segment_list *edges)
{
    uint64_t sum = 0;
    for (uint32_t i = 0; i < edges->count; i++)
        sum += hash_of_point(edges->items[i].b) - hash_of_point(edges->items[i].a);
    return sum;
}

vec3 wn_shape_centre(const shape *shape)
{
    return (vec3){vec2_mix(shape->bounds.low, shape->bounds.high, 0.5),
                  shape_has_height(shape) ? (shape->bottom + shape->top) / 2 : 0};
}

bool wn_shape_place(shape *placed, memory *memory, const shape *given, vec3 position, vec2 turn)
{
    if (given->soup)
        return place_soup(placed, memory, given, position, turn);
    vec3 centre = wn_shape_centre(given);
    double rise = position.up - centre.up;
    *placed = (shape){.pad = given->pad,
                      .bottom = given->bottom + rise,
                      .top = given->top + rise,
                      .kind = given->kind,
                      .filled = given->filled};
    if (!array_reserve(memory, &placed->edges, given->edges.count))
        return false;
    for (uint32_t i = 0; i < given->edges.count; i++) {
        segment edge = given->edges.items[i];
        edge.a = vec2_add(position.plan, vec2_rotate(vec2_sub(edge.a, centre.plan), turn));
        edge.b = vec2_add(position.plan, vec2_rotate(vec2_sub(edge.b, centre.plan), turn));
        array_append(&placed->edges, edge);
    }
    if (wn_shape_finish(placed, memory))
        return true;
    wn_shape_free(placed, memory);
    return false;
}

bool wn_shape_visit(const shape *shape, const beam *beam, edge_visitor *visit, void *context)
{
    if (shape->cells)
        return wn_cells_visit(shape->cells, beam, visit, context);
    if (shape->edges.count <= FEW_EDGES)
        return visit_all_edges(shape, visit, context);
    tree_walk walk;
    tree_walk_begin(&walk, &shape->tree);
    for (uint32_t i; (i = wn_tree_next_in_beam(&walk, beam)) != NONE;) {
        if (!visit(context, shape->edges.items[i]))
            return false;
    }
    return true;
}

bool wn_shape_in_span(const shape *shape, const tolerance *tolerance, double low, double high,
                      double *pad)
{
    double slack = slack_at_height(tolerance, low),
           margin = high - low > 2 * slack ? slack : -slack;
    if (shape->top <= low + margin || shape->bottom >= high - margin)
        return false;
    *pad = shape->pad;
    if (shape_is_ball(shape)) {
        double middle = (shape->bottom + shape->top) / 2;
        *pad = sqrt(greater(square(shape->pad) - square(middle - clamp(middle, low, high)), 0));
    }
    return !shape_is_ball(shape) || *pad > 0;
}

// Half a ring round each end, anticlockwise.
static bool trace_round(segment core, double pad, uint32_t sides, edge_visitor *visit,
                        void *context)
{
    vec2 axis = vec2_equal(core.a, core.b) ? (vec2){1, 0} : vec2_toward(core.a, core.b);
    vec2 half_step = wn_direction_of(PI / sides);
    vec2 step = vec2_rotate(half_step, half_step);
    vec2 spoke = vec2_scale(vec2_rotate(vec2_right(axis), half_step), pad / half_step.x);
    vec2 first = vec2_add(core.b, spoke), from = first;
    for (uint32_t i = 1; i < sides; i++) {
        spoke = vec2_rotate(spoke, step);
        vec2 to = vec2_add(i < sides / 2 ? core.b : core.a, spoke);
        if (!visit(context, (segment){from, to}))
            return false;
        from = to;
    }
    return visit(context, (segment){from, first});
}

bool wn_shape_trace(const shape *shape, double pad, uint32_t sides, edge_visitor *visit,
                    void *context)
{
    if (shape->cells)
        return wn_cells_trace(shape->cells, box_endless(), visit, context);
    if (pad > 0)
        return trace_round(shape->edges.items[0], pad, sides, visit, context);
    return visit_all_edges(shape, visit, context);
}

static bool append_edge(void *context, segment edge)
{
    array_append((segment_list *)context, edge);
    return true;
}

bool wn_shape_inscribe(shape *shape, memory *memory)
{
    if (!array_reserve(memory, &shape->edges, INNER_SIDES))
        return false;
    double pad = shape->pad * wn_direction_of(PI / INNER_SIDES).x;
    shape->edges.count = 0;
    shape->pad = 0;
    shape->filled = true;
    return trace_round(shape->edges.items[0], pad, INNER_SIDES, append_edge, &shape->edges);
}

bool wn_shape_trace_in(const shape *shape, double pad, box region, edge_visitor *visit,
                       void *context)
{
    if (shape->cells)
        return wn_cells_trace(shape->cells, region, visit, context);
    if (shape->edges.count <= FEW_EDGES || box_holds_box(region, shape->bounds))
        return wn_shape_trace(shape, pad, OUTER_SIDES, visit, context);
    tree_walk walk;
    tree_walk_begin(&walk, &shape->tree);
    for (uint32_t i; (i = wn_tree_next_in_box(&walk, &region)) != NONE;) {
        if (!visit(context, shape->edges.items[i]))
            return false;
    }
    return true;
}

box wn_shape_outer_bounds(const shape *shape)
{
    return box_grow(shape->bounds, shape->pad / 100);
}

typedef struct winding_count {
    vec2 point;
    int winding;
} winding_count;

static bool count_winding(void *context, segment edge)
{
    winding_count *count = context;
    bool rises = edge.b.y > count->point.y;
    if ((edge.a.y > count->point.y) != rises) {
        double side = vec2_cross(vec2_sub(edge.b, edge.a), vec2_sub(count->point, edge.a));
        count->winding += rises ? side > 0 : -(side < 0);
    }
    return true;
}

int wn_shape_winding(const shape *shape, double pad, vec2 point)
{
    winding_count count = {point, 0};
    beam rightward = {point, {shape->bounds.high.x - point.x, 0}, 0, 1};
    if (pad > 0)
        trace_round(shape->edges.items[0], pad, OUTER_SIDES, count_winding, &count);
    else if (shape->cells)
        count.winding = box_holds(shape->bounds, point) && wn_cells_contain(shape->cells, point);
    else if (shape->filled && box_holds(shape->bounds, point))
        wn_shape_visit(shape, &rightward, count_winding, &count);
    return count.winding;
}

nearest_edge wn_edge_nearest(segment edge, double pad, vec2 point)
{
    vec2 nearest = segment_nearest(edge, point);
    double distance = vec2_distance(nearest, point);
    vec2 normal = vec2_toward(nearest, point);
    if (distance <= ROUNDING) {
        bool has_length = !vec2_equal(edge.a, edge.b);
        normal = has_length ? vec2_right(vec2_toward(edge.a, edge.b)) : (vec2){1, 0};
    }
    return (nearest_edge){distance - pad, vec2_along(nearest, normal, pad), normal};
}

typedef struct nearest_search {
    vec2 point;
    double distance_squared;
    segment edge;
    bool found;
} nearest_search;

static bool keep_nearest(void *context, segment edge)
{
    nearest_search *search = context;
    double distance_squared = segment_distance_squared(edge, search->point);
    if (distance_squared <= search->distance_squared)
        *search = (nearest_search){search->point, distance_squared, edge, true};
    return true;
}

nearest_edge wn_shape_nearest(const shape *shape, double pad, vec2 point, double reach)
{
    nearest_search search = {.point = point, .distance_squared = square(reach + pad)};
    beam around = {point, {0, 0}, reach + pad, 0};
    if (box_holds(box_grow(shape->bounds, reach), point))
        wn_shape_visit(shape, &around, keep_nearest, &search);

    nearest_edge result = {.distance = ENDLESS};
    if (search.found)
        result = wn_edge_nearest(search.edge, pad, point);
    if (result.distance > ROUNDING && wn_shape_winding(shape, 0, point) != 0) {
        result.distance = -result.distance;
        result.normal = vec2_scale(result.normal, -1);
    }
    return result;
}

nearest_edge wn_shape_contact(const shape *shape, double pad, vec2 point, double reach)
{
    nearest_edge nearest = wn_shape_nearest(shape, pad, point, reach);
    reach = greater(reach, vec2_distance(shape->bounds.low, shape->bounds.high) / 1024);
    while (nearest.distance == -ENDLESS) {
        reach *= 2;
        nearest = wn_shape_nearest(shape, pad, point, reach);
    }
    return nearest;
}
