// A scene's pieces of ground, obstacles and areas.
#include <math.h>

#include "scene.h"

#define SHAPE_KEYS "box", "circle", "capsule", "polygon", "wall", "sphere"

#define PIECE_KEYS SHAPE_KEYS, "holes", "name", "enabled"

// Every kind of piece knows these, so that one which cannot have them says why.
#define TRIANGLE_KEYS "mesh", "height_field"

static const wnio_keys piece_keys = {.optional = WNIO_LIST(PIECE_KEYS, TRIANGLE_KEYS, "layer")};
static const wnio_keys area_keys = {
    .optional = WNIO_LIST(PIECE_KEYS, TRIANGLE_KEYS, "cost", "terrain", "priority")};

// A shape that is being read, and the heights of the points that a flat one was given.
typedef struct draft {
    wnio_piece *piece;
    wend_shape shape;
    wnio_node holes;
    size_t point_count;
    float lowest, highest;
    bool has_height; // Some point has three numbers.
} draft;

static bool read_flat_point(wnio_node node, draft *d, wend_vec2 *flat)
{
    wend_vec point = {0, 0, 0};
    if (!wnio_read_point(node, &point))
        return false;
    float height = wnio_height(wnio_up_of(node), point);
    if (d->point_count++ == 0)
        d->lowest = d->highest = height;
    d->lowest = fminf(d->lowest, height);
    d->highest = fmaxf(d->highest, height);
    d->has_height |= json_array_size(node.json) == 3;
    *flat = wnio_flatten(wnio_up_of(node), point);
    return true;
}

static bool read_box(wnio_node node, draft *d)
{
    static const wnio_range span = {0, 2e6, false, "a number from 0 to 2000000"};
    const wnio_keys keys = {WNIO_LIST("center", "size"), WNIO_LIST("angle"), NULL};
    wnio_node size_node = wnio_member(&node, "size");
    wend_vec size = {0, 0, 0};
    float angle = 0;
    if (!wnio_check_keys(node, &keys) || !wnio_read_vector(size_node, &span, &size) ||
        !wnio_read_radians(wnio_member(&node, "angle"), &wnio_angle, &angle))
        return false;

    if (json_array_size(size_node.json) == 3) {
        d->shape = wend_box3((wend_vec){0, 0, 0}, size, angle);
        return wnio_read_point(wnio_member(&node, "center"), &d->shape.a);
    }
    wend_vec2 center = {0, 0};
    if (!read_flat_point(wnio_member(&node, "center"), d, &center))
        return false;
    d->shape = wend_box(center, wnio_flatten(wnio_up_of(node), size), angle);
    return true;
}

static bool read_circle(wnio_node node, draft *d)
{
    const wnio_keys keys = {.required = WNIO_LIST("center", "radius")};
    wend_vec2 center = {0, 0};
    float radius = 0;
    if (!wnio_check_keys(node, &keys) ||
        !read_flat_point(wnio_member(&node, "center"), d, &center) ||
        !wnio_read_float(wnio_member(&node, "radius"), &wnio_length, &radius))
        return false;
    d->shape = wend_circle(center, radius);
    return true;
}

static bool read_capsule(wnio_node node, draft *d)
{
    const wnio_keys keys = {.required = WNIO_LIST("from", "to", "radius")};
    wend_vec2 from = {0, 0};
    wend_vec2 to = {0, 0};
    float radius = 0;
    if (!wnio_check_keys(node, &keys) || !read_flat_point(wnio_member(&node, "from"), d, &from) ||
        !read_flat_point(wnio_member(&node, "to"), d, &to) ||
        !wnio_read_float(wnio_member(&node, "radius"), &wnio_length, &radius))
        return false;
    d->shape = wend_capsule(from, to, radius);
    return true;
}

static bool read_sphere(wnio_node node, draft *d)
{
    const wnio_keys keys = {.required = WNIO_LIST("center", "radius")};
    wend_vec center = {0, 0, 0};
    float radius = 0;
    if (!wnio_check_keys(node, &keys) || !wnio_read_point(wnio_member(&node, "center"), &center) ||
        !wnio_read_float(wnio_member(&node, "radius"), &wnio_length, &radius))
        return false;
    d->shape = wend_sphere(center, radius);
    return true;
}

// Appends a list of points to those that the draft has read.
static bool read_points(wnio_node node, size_t least, draft *d, wend_vec2 *points)
{
    if (json_array_size(node.json) < least)
        return wnio_node_expected(node, least == 2 ? "2 or more points" : "3 or more points");
    for (size_t i = 0; i < json_array_size(node.json); i++) {
        if (!read_flat_point(wnio_item(&node, i), d, &points[d->point_count]))
            return false;
    }
    return true;
}

static bool read_wall(wnio_node node, draft *d)
{
    size_t count = json_array_size(node.json);
    wend_vec2 *points = wnio_pool_take(&wnio_blueprint_of(node)->pool, count, sizeof *points);
    if (!points)
        return wnio_node_fail_memory(node);
    d->shape = wend_wall(points, (int32_t)count);
    return read_points(node, 2, d, points);
}

static bool read_polygon(wnio_node node, draft *d)
{
    if (d->holes.json && !json_is_array(d->holes.json))
        return wnio_node_expected(d->holes, "a list of polygons");
    wnio_pool *pool = &wnio_blueprint_of(node)->pool;
    size_t hole_count = json_array_size(d->holes.json);
    size_t count = json_array_size(node.json);
    for (size_t i = 0; i < hole_count; i++)
        count += json_array_size(json_array_get(d->holes.json, i));
    wend_vec2 *points = wnio_pool_take(pool, count, sizeof *points);
    int32_t *hole_sizes = wnio_pool_take(pool, hole_count, sizeof *hole_sizes);
    if (!points || !hole_sizes)
        return wnio_node_fail_memory(node);

    if (!read_points(node, 3, d, points))
        return false;
    for (size_t i = 0; i < hole_count; i++) {
        wnio_node hole = wnio_item(&d->holes, i);
        if (!read_points(hole, 3, d, points))
            return false;
        hole_sizes[i] = (int32_t)json_array_size(hole.json);
    }
    d->shape = wend_polygon_with_holes(points, (int32_t)count, hole_sizes, (int32_t)hole_count);
    return true;
}

static bool read_mesh(wnio_node node, draft *d)
{
    if (d->piece->kind == WNIO_AREA)
        return wnio_node_fail(node, "only ground and obstacles can be meshes");
    return wnio_read_mesh(node, &d->piece->mesh);
}

static bool read_height_field(wnio_node node, draft *d)
{
    if (d->piece->kind != WNIO_GROUND)
        return wnio_node_fail(node, "only ground can be a height field");
    return wnio_read_height_field(node, &d->piece->height_field);
}

// Stores the member that holds the shape in `found`.
static bool read_shape(const wnio_node *piece, draft *d, wnio_node *found)
{
    static const char *const names[] = {SHAPE_KEYS, TRIANGLE_KEYS};
    static bool (*const readers[])(wnio_node, draft *) = {
        read_box,  read_circle, read_capsule, read_polygon,
        read_wall, read_sphere, read_mesh,    read_height_field};
    d->holes = wnio_member(piece, "holes");
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        wnio_node member = wnio_member(piece, names[i]);
        if (!member.json)
            continue;
        if (found->key)
            return wnio_node_fail(*piece, "give one shape, not both \"%s\" and \"%s\"", found->key,
                                  member.key);
        *found = member;
        if (!readers[i](member, d))
            return false;
    }
    if (!found->key)
        return wnio_fail_missing(
            *piece, &piece_keys,
            "a shape (box, circle, capsule, polygon, wall, sphere, mesh or height_field)");
    if (d->holes.json && d->shape.kind != WEND_SHAPE_POLYGON)
        return wnio_node_fail(d->holes, "only a polygon can have holes");
    return true;
}

static bool apply_ground_height(wnio_node shape, draft *d)
{
    if (d->lowest != d->highest)
        return wnio_node_fail(shape, "ground must be level, but its points differ in height");
    if (d->lowest != 0)
        d->shape = wend_extrude(d->shape, d->lowest, d->lowest);
    return true;
}

static bool note_obstacle_height(wnio_node shape, draft *d)
{
    if (d->lowest == 0 && d->highest == 0)
        return true;
    return wnio_node_warn(shape, "the height is ignored, since this shape is as tall as the world; "
                                 "a box with a three-number size, or a sphere, is a solid");
}

static bool apply_area_height(wnio_node shape, draft *d)
{
    (void)shape;
    if (d->has_height)
        d->shape = wend_extrude(d->shape, d->lowest, d->highest);
    return true;
}

static bool read_piece(wnio_node node, wnio_piece like, bool (*use_height)(wnio_node, draft *))
{
    wnio_piece *piece =
        wnio_list_push(wnio_pieces(wnio_blueprint_of(node), like.kind), sizeof *piece);
    if (!piece)
        return wnio_node_fail_memory(node);
    *piece = like;

    draft d = {.piece = piece};
    wnio_node shape = {.document = node.document};
    bool is_area = like.kind == WNIO_AREA;
    bool ok = wnio_check_keys(node, is_area ? &area_keys : &piece_keys) &&
              read_shape(&node, &d, &shape) && use_height(shape, &d) &&
              wnio_node_where(shape, &piece->object.where) &&
              wnio_read_text(wnio_member(&node, "name"), &piece->object.name) &&
              wnio_read_enabled(&node, &piece->off) &&
              (is_area ? wnio_read_area_def(node, piece)
                       : wnio_read_layer(wnio_member(&node, "layer"), &piece->layer));
    piece->shape = d.shape;
    return ok;
}

bool wnio_read_ground(wnio_node node)
{
    return read_piece(node, (wnio_piece){.kind = WNIO_GROUND, .layer = WEND_GROUND_LAYER},
                      apply_ground_height);
}

bool wnio_read_obstacle(wnio_node node)
{
    return read_piece(node, (wnio_piece){.kind = WNIO_OBSTACLE, .layer = WEND_OBSTACLE_LAYER},
                      note_obstacle_height);
}

bool wnio_read_area(wnio_node node)
{
    return read_piece(node, (wnio_piece){.kind = WNIO_AREA, .area = WEND_AREA_DEFAULTS},
                      apply_area_height);
}
