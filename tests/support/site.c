#include "site.h"

#include <math.h>

#define TURN 6.283185307179586

static double draw_length(dice *rolls, bool round, double low, double high)
{
    double length = dice_real(rolls, low, high);
    return round ? ceil(2 * length) / 2 : length;
}

static void scatter(building *level, dice *rolls, int first, bool round, double height)
{
    double angle = round ? dice_int(rolls, 0, 7) * TURN / 8 : dice_real(rolls, 0, TURN);
    double x = draw_length(rolls, round, 1, SITE_SIZE - 1);
    building_move(level, first, angle, XYZ(x, draw_length(rolls, round, 1, SITE_SIZE - 1), height));
}

static xyz draw_corner(dice *rolls, double size)
{
    double x = dice_real(rolls, -size, size), y = dice_real(rolls, -size, size);
    return XYZ(x, y, dice_real(rolls, -0.5, 3));
}

// Returns the triangle's corners.
static xyz *draw_shard(building *level, dice *rolls)
{
    double size = dice_chance(rolls, 0.3) ? 0.15 : 1.5;
    xyz a = draw_corner(rolls, size), b = draw_corner(rolls, size);
    building_triangle(level, a, b, dice_chance(rolls, 0.1) ? a : draw_corner(rolls, size));
    return level->triangles[level->count - 1];
}

static void draw_block(building *level, dice *rolls, bool round, double least_height)
{
    double length = draw_length(rolls, round, 0.02, 4), width = draw_length(rolls, round, 0.02, 2);
    double height = draw_length(rolls, round, least_height, 3);
    int kind = dice_int(rolls, 0, 3);
    if (kind == 0)
        building_wall(level, XY(0, 0), XY(length, 0), 0, height);
    else if (kind == 1)
        building_column(level, XY(0, 0), width / 4, dice_int(rolls, 3, 12), 0, height);
    else
        building_box(level, XYZ(0, 0, 0), XYZ(length, width, height));
}

static void draw_way_up(building *level, dice *rolls, bool round)
{
    double run = draw_length(rolls, round, 3, 6), width = draw_length(rolls, round, 1, 3);
    xyz top = XYZ(run, 0, draw_length(rolls, round, 1, 3));
    int kind = dice_int(rolls, 0, 3);
    if (kind == 0)
        building_ramp(level, XYZ(0, 0, 0), top, width);
    else if (kind == 1)
        building_wedge(level, XYZ(0, 0, 0), top, width);
    else
        building_stairs(level, XYZ(0, 0, 0), top, width, dice_int(rolls, 5, 14),
                        (stair_kind)dice_int(rolls, STAIRS_SOLID, STAIRS_BEVELLED));
    double depth = draw_length(rolls, round, 1, 6);
    building_box(level, XYZ(run, -depth, top.z - 0.2), XYZ(run + width + 1, depth, top.z));
}

static void draw_spiral(building *level, dice *rolls)
{
    spiral shape = {.inner = dice_real(rolls, 0.02, 1.5), .turns = 2};
    shape.outer = shape.inner + dice_real(rolls, 1.5, 3);
    shape.rise = dice_real(rolls, 2.4, 3.5);
    shape.sectors = dice_int(rolls, 8, 20);
    if (dice_chance(rolls, 0.5))
        building_spiral_ramp(level, &shape);
    else
        building_spiral_stairs(level, &shape);
}

static void draw_hills(building *level, dice *rolls)
{
    enum {
        CELLS = 8
    };
    double heights[CELLS + 1][CELLS + 1], most = dice_real(rolls, 0, 1.5), side = SITE_SIZE / CELLS;
    for (int i = 0; i < (CELLS + 1) * (CELLS + 1); i++)
        heights[i / (CELLS + 1)][i % (CELLS + 1)] = dice_real(rolls, -most, most);
    for (int i = 0; i < CELLS * CELLS; i++) {
        int x = i % CELLS, y = i / CELLS;
        building_quad(level, XYZ(x * side, y * side, heights[y][x]),
                      XYZ((x + 1) * side, y * side, heights[y][x + 1]),
                      XYZ((x + 1) * side, (y + 1) * side, heights[y + 1][x + 1]),
                      XYZ(x * side, (y + 1) * side, heights[y + 1][x]));
    }
}

void site_draw_town(building *level, dice *rolls)
{
    level->count = 0;
    if (dice_chance(rolls, 0.3))
        draw_hills(level, rolls);
    else
        building_floor(level, XY(0, 0), XY(SITE_SIZE, SITE_SIZE), 0);
    bool round = dice_chance(rolls, 0.4);
    for (int left = dice_int(rolls, 1, 14); left > 0; left--) {
        int first = level->count, kind = dice_int(rolls, 0, 9);
        if (kind == 0)
            draw_spiral(level, rolls);
        else if (kind < 4)
            draw_way_up(level, rolls, round);
        else if (kind < 8)
            draw_block(level, rolls, round, 0.1);
        else
            draw_shard(level, rolls);
        scatter(level, rolls, first, round, dice_chance(rolls, 0.25) ? 2.5 : 0);
    }
}

static double upward(const xyz corners[3])
{
    return (corners[1].x - corners[0].x) * (corners[2].y - corners[0].y) -
           (corners[1].y - corners[0].y) * (corners[2].x - corners[0].x);
}

void site_draw_yard(building *level, dice *rolls, double climb)
{
    level->count = 0;
    building_floor(level, XY(0, 0), XY(SITE_SIZE, SITE_SIZE), 0);
    bool round = dice_chance(rolls, 0.4);
    for (int left = dice_int(rolls, 1, 40); left > 0; left--) {
        int first = level->count;
        if (dice_chance(rolls, 0.5)) {
            draw_block(level, rolls, round, climb + 0.3);
        } else {
            xyz *corners = draw_shard(level, rolls), kept = corners[0];
            if (upward(corners) > 0) {
                corners[0] = corners[1];
                corners[1] = kept;
            }
        }
        scatter(level, rolls, first, round, 0);
    }
}

wend_ground_id site_build(stage *s, const building *level, const footing *base,
                          const wend_bake_options *options)
{
    stage_clear(s, base->up, base->unit);
    wend_mesh_def def = building_mesh(level, base);
    wend_ground_id ground = wend_ground_add_mesh(s->world, &def, WEND_GROUND_LAYER);
    CHECK(s, ground && (!options || wend_world_set_bake_options(s->world, options) == WEND_OK),
          "%s", wend_world_error(s->world));
    return ground;
}

static double volume(xyz a, xyz b, xyz c, xyz d)
{
    xyz u = XYZ(b.x - a.x, b.y - a.y, b.z - a.z), v = XYZ(c.x - a.x, c.y - a.y, c.z - a.z);
    return (u.y * v.z - u.z * v.y) * (d.x - a.x) + (u.z * v.x - u.x * v.z) * (d.y - a.y) +
           (u.x * v.y - u.y * v.x) * (d.z - a.z);
}

bool site_is_crossed(const building *level, xyz from, xyz to)
{
    for (int i = 0; i < level->count; i++) {
        const xyz *t = level->triangles[i];
        if (volume(t[0], t[1], t[2], from) * volume(t[0], t[1], t[2], to) >= -1e-12)
            continue;
        double a = volume(from, to, t[0], t[1]), b = volume(from, to, t[1], t[2]);
        double c = volume(from, to, t[2], t[0]);
        if (fmin(fmin(a, b), c) >= 0 || fmax(fmax(a, b), c) <= 0)
            return true;
    }
    return false;
}

// Keeps what lies above a height (1) or below it (-1). Returns the number of corners.
static int clip(const xyz *corners, int count, double height, double side, xyz *kept)
{
    int length = 0;
    for (int i = 0; i < count; i++) {
        xyz a = corners[i], b = corners[(i + 1) % count];
        bool a_stays = side * (a.z - height) > 0, b_stays = side * (b.z - height) > 0;
        if (a_stays)
            kept[length++] = a;
        if (a_stays != b_stays) {
            double share = (height - a.z) / (b.z - a.z);
            kept[length++] = XYZ(a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share, height);
        }
    }
    return length;
}

static double distance_to_polygon(const xyz *corners, int count, xy point)
{
    double least = INFINITY;
    bool inside = false;
    for (int i = 0; i < count; i++) {
        xyz a = corners[i], b = corners[(i + 1) % count];
        double dx = b.x - a.x, dy = b.y - a.y, whole = dx * dx + dy * dy;
        double share = whole > 0 ? ((point.x - a.x) * dx + (point.y - a.y) * dy) / whole : 0;
        share = fmin(fmax(share, 0), 1);
        least = fmin(least, hypot(a.x + dx * share - point.x, a.y + dy * share - point.y));
        if ((a.y > point.y) != (b.y > point.y))
            inside ^= a.x + dx * (point.y - a.y) / dy > point.x;
    }
    return inside ? 0 : least;
}

double site_clearance(const building *level, xy point, double low, double high)
{
    double least = INFINITY;
    for (int i = 0; i < level->count; i++) {
        const xyz *t = level->triangles[i];
        bool has_area = false;
        for (int axis = 0; axis < 3; axis++) {
            xyz off = XYZ(t[0].x + (axis == 0), t[0].y + (axis == 1), t[0].z + (axis == 2));
            has_area |= fabs(volume(t[0], t[1], t[2], off)) > 1e-12;
        }
        xyz above[6], between[8];
        int count = clip(above, clip(t, 3, low, 1, above), high, -1, between);
        if (has_area)
            least = fmin(least, distance_to_polygon(between, count, point));
    }
    return least;
}
