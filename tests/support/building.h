// Generated 3D levels. They are drawn in metres with z up, and placed in a world by a `footing`.
#ifndef TESTS_SUPPORT_BUILDING_H
#define TESTS_SUPPORT_BUILDING_H

#include "wend/wend.h"
#include "xy.h"

#define BUILDING_MOST_TRIANGLES 8192

typedef struct xyz {
    double x, y, z;
} xyz;

#define XYZ(x, y, z) ((xyz){(x), (y), (z)})

static inline xy xyz_plan(xyz point)
{
    return XY(point.x, point.y);
}

static inline xyz xy_at(xy point, double height)
{
    return XYZ(point.x, point.y, height);
}

/// Too large for the stack. All zeros is an empty one, and going past the limit aborts.
typedef struct building {
    int count;
    xyz triangles[BUILDING_MOST_TRIANGLES][3]; ///< Anticlockwise, seen from the front.
} building;

void building_triangle(building *level, xyz a, xyz b, xyz c);
void building_quad(building *level, xyz a, xyz b, xyz c, xyz d);

/// A level rectangle with no thickness, facing up.
void building_floor(building *level, xy low, xy high, double height);
/// An upright rectangle with no thickness, facing to the right.
void building_wall(building *level, xy from, xy to, double bottom, double top);
/// A closed box.
void building_box(building *level, xyz low, xyz high);
/// A closed, regular prism, with a corner toward +x.
void building_column(building *level, xy center, double radius, int sides, double bottom,
                     double top);

/// Ramps and stairs run between the middles of their two ends. This one has no thickness.
void building_ramp(building *level, xyz from, xyz to, double width);
/// A closed ramp, solid down to the height of `from`.
void building_wedge(building *level, xyz from, xyz to, double width);

typedef enum stair_kind {
    STAIRS_SOLID,   ///< A closed box for each step, down to the foot of the stairs.
    STAIRS_SKIN,    ///< Risers and treads, with no sides.
    STAIRS_OPEN,    ///< Boards 5 cm thick, and no risers.
    STAIRS_BEVELLED ///< A skin with 4 cm cut off each nose, too steeply to stand on.
} stair_kind;

/// The first riser is at `from`. The last tread ends at `to`, and is level with it.
void building_stairs(building *level, xyz from, xyz to, double width, int steps, stair_kind kind);

/// It starts toward +x from its centre, and rises anticlockwise.
typedef struct spiral {
    xyz center; ///< At the foot.
    double inner, outer;
    double rise; ///< In one turn.
    int sectors; ///< In one turn. Their corners lie on the two circles.
    int turns;
} spiral;

/// Neither has a thickness or a newel. Each sector of the stairs is a riser and then a tread.
void building_spiral_ramp(building *level, const spiral *shape);
void building_spiral_stairs(building *level, const spiral *shape);
/// A point of the smooth spiral that those follow.
xyz spiral_point(const spiral *shape, double radius, double turns);

/// A box with a way through it along x, between two values of y and up to the height `lintel`. If
/// the box has no thickness in x, its parts are single walls.
void building_arch(building *level, xyz low, xyz high, double from_y, double to_y, double lintel);

/// Turns the triangles from `first` on about the origin, and then moves them.
void building_move(building *level, int first, double angle, xyz offset);

/// Where a building stands: turned about its origin, moved by `offset` metres, and then scaled.
typedef struct footing {
    wend_up up;
    double unit;
    double angle;
    xyz offset;
} footing;

#define PLAIN_FOOTING ((footing){WEND_UP_Z, 1, 0, {0, 0, 0}})

wend_vec footing_to_world(const footing *base, xyz point);
xyz footing_from_world(const footing *base, wend_vec point);
/// Turns a direction back, and keeps its length.
xyz footing_direction_from_world(const footing *base, wend_vec direction);

/// The triangles as wend takes them. The vertices last until the next call.
wend_mesh_def building_mesh(const building *level, const footing *base);

#endif
