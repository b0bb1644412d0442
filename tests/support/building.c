#include "building.h"

#include <stdio.h>
#include <stdlib.h>

#define BOARD_THICKNESS 0.05
#define BEVEL_HEIGHT 0.04
#define BEVEL_DEPTH 0.02

void building_triangle(building *level, xyz a, xyz b, xyz c)
{
    if (level->count == BUILDING_MOST_TRIANGLES) {
        fputs("the building is full\n", stderr);
        abort();
    }
    xyz *corners = level->triangles[level->count++];
    corners[0] = a;
    corners[1] = b;
    corners[2] = c;
}

void building_quad(building *level, xyz a, xyz b, xyz c, xyz d)
{
    building_triangle(level, a, b, c);
    building_triangle(level, a, c, d);
}

void building_floor(building *level, xy low, xy high, double height)
{
    building_quad(level, xy_at(low, height), XYZ(high.x, low.y, height), xy_at(high, height),
                  XYZ(low.x, high.y, height));
}

void building_wall(building *level, xy from, xy to, double bottom, double top)
{
    building_quad(level, xy_at(from, bottom), xy_at(to, bottom), xy_at(to, top), xy_at(from, top));
}

// A closed solid under four corners, which go anticlockwise.
static void add_block(building *level, const xyz top[4], double bottom)
{
    xyz under[4];
    for (int i = 0; i < 4; i++)
        under[i] = xy_at(xyz_plan(top[i]), bottom);
    building_quad(level, top[0], top[1], top[2], top[3]);
    building_quad(level, under[3], under[2], under[1], under[0]);
    for (int i = 0; i < 4; i++)
        building_quad(level, under[i], under[(i + 1) % 4], top[(i + 1) % 4], top[i]);
}

void building_box(building *level, xyz low, xyz high)
{
    xyz top[] = {{low.x, low.y, high.z}, {high.x, low.y, high.z}, high, {low.x, high.y, high.z}};
    add_block(level, top, low.z);
}

static xy polygon_corner(xy center, double radius, int sides, int index)
{
    return xy_along(center, xy_heading(2 * HALF_TURN * (index % sides) / sides), radius);
}

void building_column(building *level, xy center, double radius, int sides, double bottom,
                     double top)
{
    for (int i = 0; i < sides; i++) {
        xy a = polygon_corner(center, radius, sides, i);
        xy b = polygon_corner(center, radius, sides, i + 1);
        building_wall(level, a, b, bottom, top);
        building_triangle(level, xy_at(center, top), xy_at(a, top), xy_at(b, top));
        building_triangle(level, xy_at(center, bottom), xy_at(b, bottom), xy_at(a, bottom));
    }
}

// The corners of a band that reaches `left` to each side of the line between two points.
static void band_corners(xyz from, xyz to, xy left, xyz corners[4])
{
    corners[0] = xy_at(xy_sub(xyz_plan(from), left), from.z);
    corners[1] = xy_at(xy_sub(xyz_plan(to), left), to.z);
    corners[2] = xy_at(xy_add(xyz_plan(to), left), to.z);
    corners[3] = xy_at(xy_add(xyz_plan(from), left), from.z);
}

static void add_band(building *level, xyz from, xyz to, xy left)
{
    xyz corners[4];
    band_corners(from, to, left, corners);
    building_quad(level, corners[0], corners[1], corners[2], corners[3]);
}

static void add_solid_band(building *level, xyz from, xyz to, xy left, double bottom)
{
    xyz corners[4];
    band_corners(from, to, left, corners);
    add_block(level, corners, bottom);
}

static xy half_across(xyz from, xyz to, double width)
{
    return xy_scale(xy_left(xy_toward(xyz_plan(from), xyz_plan(to))), width / 2);
}

void building_ramp(building *level, xyz from, xyz to, double width)
{
    add_band(level, from, to, half_across(from, to, width));
}

void building_wedge(building *level, xyz from, xyz to, double width)
{
    add_solid_band(level, from, to, half_across(from, to, width), from.z);
}

void building_stairs(building *level, xyz from, xyz to, double width, int steps, stair_kind kind)
{
    xy left = half_across(from, to, width);
    xy ahead = xy_toward(xyz_plan(from), xyz_plan(to));
    xyz foot = from;
    for (int i = 1; i <= steps; i++) {
        double share = (double)i / steps;
        xyz back =
            xy_at(xy_mix(xyz_plan(from), xyz_plan(to), share), from.z + (to.z - from.z) * share);
        xyz nose = xy_at(xyz_plan(foot), back.z);
        if (kind == STAIRS_SOLID || kind == STAIRS_OPEN) {
            add_solid_band(level, nose, back, left,
                           kind == STAIRS_SOLID ? from.z : back.z - BOARD_THICKNESS);
        } else if (kind == STAIRS_SKIN) {
            add_band(level, foot, nose, left);
            add_band(level, nose, back, left);
        } else {
            xyz below = XYZ(nose.x, nose.y, nose.z - BEVEL_HEIGHT);
            xyz behind = xy_at(xy_along(xyz_plan(nose), ahead, BEVEL_DEPTH), nose.z);
            add_band(level, foot, below, left);
            add_band(level, below, behind, left);
            add_band(level, behind, back, left);
        }
        foot = back;
    }
}

xyz spiral_point(const spiral *shape, double radius, double turns)
{
    xy plan = xy_along(xyz_plan(shape->center), xy_heading(2 * HALF_TURN * turns), radius);
    return xy_at(plan, shape->center.z + shape->rise * turns);
}

// The corner at the start of one sector, at the height of the start of another.
static xyz spiral_corner(const spiral *shape, double radius, int sector, int level)
{
    return xy_at(polygon_corner(xyz_plan(shape->center), radius, shape->sectors, sector),
                 shape->center.z + shape->rise * level / shape->sectors);
}

static void add_sector(building *level, const spiral *shape, int from, int from_level, int to,
                       int to_level)
{
    building_quad(level, spiral_corner(shape, shape->inner, from, from_level),
                  spiral_corner(shape, shape->outer, from, from_level),
                  spiral_corner(shape, shape->outer, to, to_level),
                  spiral_corner(shape, shape->inner, to, to_level));
}

void building_spiral_ramp(building *level, const spiral *shape)
{
    for (int i = 0; i < shape->sectors * shape->turns; i++)
        add_sector(level, shape, i, i, i + 1, i + 1);
}

void building_spiral_stairs(building *level, const spiral *shape)
{
    for (int i = 0; i < shape->sectors * shape->turns; i++) {
        add_sector(level, shape, i, i, i, i + 1);
        add_sector(level, shape, i, i + 1, i + 1, i + 1);
    }
}

static void add_masonry(building *level, xyz low, xyz high)
{
    if (low.y >= high.y || low.z >= high.z)
        return;
    if (low.x < high.x)
        building_box(level, low, high);
    else
        building_wall(level, xyz_plan(low), xyz_plan(high), low.z, high.z);
}

void building_arch(building *level, xyz low, xyz high, double from_y, double to_y, double lintel)
{
    add_masonry(level, low, XYZ(high.x, from_y, high.z));
    add_masonry(level, XYZ(low.x, to_y, low.z), high);
    add_masonry(level, XYZ(low.x, from_y, lintel), XYZ(high.x, to_y, high.z));
}

static xyz turned(xyz point, double angle)
{
    xy ahead = xy_heading(angle);
    return xy_at(xy_along(xy_scale(ahead, point.x), xy_left(ahead), point.y), point.z);
}

static xyz moved(xyz point, double angle, xyz offset)
{
    point = turned(point, angle);
    return XYZ(point.x + offset.x, point.y + offset.y, point.z + offset.z);
}

void building_move(building *level, int first, double angle, xyz offset)
{
    for (int i = first; i < level->count; i++)
        for (int k = 0; k < 3; k++)
            level->triangles[i][k] = moved(level->triangles[i][k], angle, offset);
}

wend_vec footing_to_world(const footing *base, xyz point)
{
    point = moved(point, base->angle, base->offset);
    float x = (float)(point.x * base->unit), y = (float)(point.y * base->unit);
    float height = (float)(point.z * base->unit);
    return base->up == WEND_UP_Y ? (wend_vec){x, height, y} : (wend_vec){x, y, height};
}

static xyz with_z_up(const footing *base, wend_vec point)
{
    double x = (double)point.x, y = (double)point.y, z = (double)point.z;
    return base->up == WEND_UP_Y ? XYZ(x, z, y) : XYZ(x, y, z);
}

xyz footing_from_world(const footing *base, wend_vec point)
{
    xyz at = with_z_up(base, point);
    return turned(XYZ(at.x / base->unit - base->offset.x, at.y / base->unit - base->offset.y,
                      at.z / base->unit - base->offset.z),
                  -base->angle);
}

xyz footing_direction_from_world(const footing *base, wend_vec direction)
{
    return turned(with_z_up(base, direction), -base->angle);
}

wend_mesh_def building_mesh(const building *level, const footing *base)
{
    static wend_vec vertices[BUILDING_MOST_TRIANGLES][3];
    // Swapping y and z is a mirroring, which would turn each triangle's back to the front.
    bool mirrored = base->up == WEND_UP_Y;
    for (int i = 0; i < level->count; i++)
        for (int k = 0; k < 3; k++)
            vertices[i][mirrored ? 2 - k : k] = footing_to_world(base, level->triangles[i][k]);

    wend_mesh_def def = WEND_MESH_DEFAULTS;
    def.vertices = vertices;
    def.vertex_count = 3 * level->count;
    def.triangle_count = level->count;
    return def;
}
