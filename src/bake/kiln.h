// The scratch memory for baking one tile, and the stages of that, in order.
//
// The ground plane is in grid coordinates here, and heights are the world's. Whatever is found on a
// line of the grid is worked out from the whole grid's coordinates, never the tile's, so that two
// tiles agree on their border to the bit.
#ifndef WEND_BAKE_KILN_H
#define WEND_BAKE_KILN_H

#include "bake/stock.h"
#include "base/sort.h"
#include "geometry/triangulation.h"

#define COLUMN_COUNT (TILE_NODES * TILE_NODES)

// A line has a stretch after each node, and one before the first.
#define LINE_STRETCHES (TILE_NODES + 1)

// In lattice steps: the smallest cell.
#define LEAST_CELL_STEPS 1024

#define HAIRLINE 0.004 // cells
#define CRACK_SINE 0.35

typedef enum chip_role {
    CHIP_FLOOR,
    CHIP_GROUND,   // too steep, or facing down. It can be stepped over
    CHIP_OBSTACLE, // this and the next cannot
    CHIP_CURTAIN   // upright, from `low` to `high` between its first two corners
} chip_role;

// Which lines a chip is sliced by, and whether its corners are filed.
enum {
    USE_ROWS = 1,
    USE_COLUMNS = 2,
    USE_CORNERS = 4
};

typedef struct listed_facet {
    const facet *facet;
} listed_facet;

// A triangle near the tile.
typedef struct chip {
    vec3 corners[3];
    vec2 grade; // zero if it is upright
    double low, high;
    float base;     // as in a facet
    uint32_t owner; // the object's slot
    uint32_t seen;  // by the piece with one less than this for its index
    uint16_t plane; // as in FLOOR_PLANE, once it has one
    uint8_t role;
    int8_t facing; // 1 up, -1 down
    uint8_t uses;
} chip;

// The inside of an obstacle that is no mesh.
typedef struct prism {
    const shape *outline;
    double pad, bottom, top;
} prism;

// Where a chip cuts a line of the grid.
typedef struct slice {
    double from, to, from_up, to_up;
    uint32_t chip;
    uint8_t role;
    uint8_t opposite[2]; // for each end, the chip's corner that faces the side that it is on
} slice;

#define WHOLE_STRETCH 32768

// A slice on one stretch of its line, or a chip with a corner in one cell.
typedef struct entry {
    float low, high;
    uint32_t item, next;
    uint32_t cover;  // a bit for each 32nd of the stretch whose middle it gives ground to
    uint16_t length; // of that ground, in parts of WHOLE_STRETCH
    uint8_t role;
    bool is_at_node; // it passes through the column at the stretch's start
} entry;

// A wall's crossing of a line of the grid.
typedef struct halt {
    vec3 point;
    vec2 along;     // the wall's direction, either way; zero if it is not known
    uint32_t chip;  // that makes the wall
    uint32_t piece; // whose wall starts here, or NONE
    bool is_ledge;
} halt;

// Marks a way as the index of a halt, not of a node.
#define HALT 0x80000000u

// The ways from a node are toward +x, +y, -x and -y. The corners of a cell count anticlockwise from
// its low one, so way k leads from corner k to the next.
typedef struct node {
    double up;
    uint32_t chip;
    uint32_t ways[4];   // NONE out of the tile
    uint32_t pieces[4]; // of the cell that it is that corner of, or NONE
    uint16_t marks;     // the flags beside FLOOR_PLANE
} node;

// The part of a cell that some linked nodes share.
typedef struct piece {
    uint32_t nodes[4]; // by corner, or NONE
    uint32_t patch;
    uint16_t column; // of the cell's low corner
    uint8_t first, last;
    bool is_whole, is_traced;
} piece;

// A chip that a column passes through.
typedef struct strike {
    double up;
    uint32_t chip;
} strike;

// A slice as a walk sees it: by the share of the way to the next node.
typedef struct span {
    double from, to, from_up, to_up, grade;
    const slice *cut;
} span;

// A patch's claim on a column.
typedef struct stake {
    double up;
    uint32_t patch, next;
} stake;

typedef struct trail_point {
    vec3 at;
    uint32_t owner;
} trail_point;

typedef struct kiln {
    const stock *stock;
    memory memory;
    wend_status status; // once it is not WEND_OK, nothing more is baked
    tile *tile;
    vec2 origin;  // the tile's
    double slack; // of heights

    keyed_list order, facet_order;
    ARRAY(listed_facet) facets;
    ARRAY(chip) chips;
    ARRAY(prism) prisms;
    bool has_obstacle_mesh;

    ARRAY(slice) slices;
    ARRAY(entry) entries;
    uint32_t stretches[2][TILE_NODES][LINE_STRETCHES]; // lines along x, then lines along y
    uint64_t floor_ends[2][TILE_NODES], floor_starts[2][TILE_NODES]; // a bit for each stretch
    uint32_t cell_corners[COLUMN_COUNT];

    ARRAY(strike) strikes;
    ARRAY(node) nodes;
    uint32_t first_nodes[COLUMN_COUNT + 1];
    index_list planes; // of the tile, by open addressing

    ARRAY(span) spans;
    uint32_t floor_spans; // which come first
    ARRAY(halt) halts;

    ARRAY(piece) pieces;
    ARRAY(stake) stakes;
    uint32_t first_stakes[COLUMN_COUNT];
    bool is_contested[COLUMN_COUNT]; // pieces of different floors may be round it
    uint64_t seamed_lines[2];        // a bit for each that parts two patches
    index_list pending, last_clashes;

    index_list suspects; // chips
    point_list thorns;
    ARRAY(trail_point) trail;
} kiln;

// kiln.c. `result` has its place alone, and is left with a depth of 0 if it has no floor.
void wn_kiln_fire(kiln *self, tile *result);
void wn_kiln_free(kiln *self);

void wn_gather_chips(kiln *self); // chips.c
void wn_cull_chips(kiln *self);   // cull.c
void wn_slice_chips(kiln *self);  // slices.c
void wn_find_nodes(kiln *self);   // nodes.c
void wn_link_nodes(kiln *self);   // ways.c
void wn_find_patches(kiln *self); // patches.c
void wn_find_seams(kiln *self);   // seams.c
void wn_trace_walls(kiln *self);  // walls.c
void wn_keep_floors(kiln *self);  // planes.c

// corners.c: appends the corners that a piece's wall has between its ends to `trail`. For a whole
// piece, that is a ring round whatever stands inside it.
void wn_add_corners(kiln *self, uint32_t index, const halt *from, const halt *to);

static inline bool kiln_got(kiln *self, bool allocated)
{
    if (!allocated)
        self->status = WEND_ERROR_MEMORY;
    return allocated;
}

#define kiln_push(self, array, ...) kiln_got(self, array_push(&(self)->memory, array, __VA_ARGS__))

static inline vec2 column_point(const kiln *self, uint32_t column)
{
    uint32_t row = column / TILE_NODES;
    return vec2_add(self->origin, (vec2){column % TILE_NODES, row});
}

static inline uint32_t corner_column(uint32_t cell, uint32_t corner)
{
    return cell + (corner == 1 || corner == 2 ? 1u : 0u) + (corner >= 2 ? TILE_NODES : 0u);
}

static inline vec2 way_direction(uint32_t way)
{
    return (vec2){(way == 0) - (way == 2), (way == 1) - (way == 3)};
}

// The first entries of the stretches before and after a column, along x (0) or y (1).
static inline const uint32_t *stretches_at(const kiln *self, uint32_t axis, uint32_t column)
{
    uint32_t x = column % TILE_NODES, y = column / TILE_NODES;
    return axis == 0 ? &self->stretches[0][y][x] : &self->stretches[1][x][y];
}

static inline box chip_bounds(const chip *each)
{
    const vec3 *corners = each->corners;
    return box_include(box_of_segment((segment){corners[0].plan, corners[1].plan}),
                       corners[2].plan);
}

// The side of its chip that a slice starts (0) or ends (1) on.
static inline vec2 slice_side(const kiln *self, const slice *cut, bool at_end)
{
    const vec3 *corners = self->chips.items[cut->chip].corners;
    uint32_t opposite = cut->opposite[at_end];
    return vec2_sub(corners[side_next(opposite)].plan, corners[side_previous(opposite)].plan);
}

// A gap in the ground is a crack, which is stepped over, if it is tiny or its sides are about
// parallel. Any other is the corner of a drop.
static inline bool is_crack(vec2 side, vec2 other_side, double width)
{
    return width < HAIRLINE ||
           square(vec2_cross(side, other_side)) <=
               square(CRACK_SINE) * vec2_dot(side, side) * vec2_dot(other_side, other_side);
}

static inline bool prism_holds(const kiln *self, const prism *solid, vec2 point)
{
    point = from_grid(&self->stock->rules, point);
    return box_holds(wn_shape_outer_bounds(solid->outline), point) &&
           wn_shape_winding(solid->outline, solid->pad, point) != 0;
}

static inline double chip_height_at(const chip *each, vec2 point)
{
    return each->corners[0].up + vec2_dot(each->grade, vec2_sub(point, each->corners[0].plan));
}

// Something is in a walker's way if it is higher above the floor than the first of these, and lower
// than the second.
static inline double band_bottom(const kiln *self, uint32_t role)
{
    return (role >= CHIP_OBSTACLE ? 0 : self->stock->rules.climb) + self->slack;
}

static inline double band_top(const kiln *self)
{
    return self->stock->rules.height - self->slack;
}

// In cells: how near a wall may come to a node, so that rounding keeps them apart.
static inline double node_margin(const kiln *self)
{
    return 3 * self->stock->rules.tolerance.lattice / self->stock->rules.cell;
}

// In cells: a point this near to a wall's line is on it.
static inline double wall_play(const kiln *self)
{
    const bake_rules *rules = &self->stock->rules;
    return touch_at(&rules->tolerance, from_grid(rules, self->origin)) / 2 / rules->cell;
}

static inline vec3 kiln_to_world(const kiln *self, vec3 point)
{
    const bake_rules *rules = &self->stock->rules;
    return (vec3){vec2_snap(from_grid(rules, point.plan), rules->tolerance.lattice), point.up};
}

#endif
