// What one profile can walk on in a 3D level: its floors' heights, and their exact outline.
//
// Floors are looked for at the nodes of a grid, and walls where they cut the grid's lines. Each
// tile depends on the shapes near it alone, so a surface is the same however it came about.
#ifndef WEND_BAKE_SURFACE_H
#define WEND_BAKE_SURFACE_H

#include "base/error.h"
#include "base/tasks.h"
#include "collide/changes.h"
#include "collide/store.h"

#define TILE_CELLS 32
// The nodes on a tile's border belong to both tiles.
#define TILE_NODES (TILE_CELLS + 1)
#define MOST_TILES (1 << 18)

// In cells: how far from a shape it can change the outline.
#define SWAY_CELLS 3

typedef struct bake_rules {
    tolerance tolerance;
    uint32_t avoid;
    double height, climb;
    double grade; // the most rise of a floor for each unit of run
    double cell;
    vec2 origin; // of node (0, 0)
} bake_rules;

typedef struct plane {
    double up;  // at the tile's first node
    vec2 grade; // for each cell
} plane;

// A floor at a node: one more than the index of its plane, and these. 0 is no floor.
enum {
    FLOOR_PLANE = 0x1FFF,
    FLOOR_TORN = 0x2000,     // in a cell beside it, a wall parts it from another floor
    FLOOR_LITTERED = 0x4000, // something low lies on it
    FLOOR_BLOCKED = 0x8000   // an obstacle stands on it
};

// A patch is a part of a tile's floors that does not lie over itself. A border has it on its left.
typedef struct border {
    vec3 from, to;
    uint32_t patch;
    union {
        uint32_t owner; // of a wall: the object's slot
        uint32_t other; // of a seam: the patch on its right
        uint32_t chain; // of a port: which of the floors that cross that side, in both tiles
    };
} border;

typedef ARRAY(border) border_list;

typedef struct patch_pair {
    uint32_t one, other;
} patch_pair;

typedef struct tile_place {
    int64_t x, y;
} tile_place;

typedef struct tile {
    tile_place place;
    uint32_t depth;         // the most floors at one node
    ARRAY(uint16_t) floors; // `depth` for each node, row by row and the lowest first
    ARRAY(plane) planes;
    uint32_t patch_count;
    border_list walls, seams;
    border_list ports;         // on the tile's sides. Each runs toward greater x or y
    uint32_t side_ends[4];     // among the ports: the sides at low y, high y, low x and high x
    ARRAY(patch_pair) clashes; // patches that lie over each other
    tree tree;                 // over the walls
} tile;

typedef ARRAY(tile) tile_list;

typedef struct surface {
    const store *store; // NULL unless the world is a 3D level, and has been baked
    bake_rules rules;
    tile_list tiles;      // in reading order
    index_list directory; // of the tiles, by open addressing
    uint32_t depth;
    tree tree; // over the tiles
    uint64_t tiles_baked;
} surface;

// The walls that a bake has changed.
typedef struct wall_news {
    border_list gone, come;
    bool is_complete; // if not, the lists mean nothing
} wall_news;

typedef struct bake_order {
    const store *store;
    uint32_t avoid;
    double height;
    const change_list *changes;
    tasks *pool;
} bake_order;

// Bakes the tiles that the changes meet, or all of them if the surface is empty. It is left empty
// on failure. `news` is filled in for as long as it is complete.
wend_status wn_surface_bake(surface *self, memory *memory, const bake_order *order, wall_news *news,
                            error *error);
void wn_surface_free(surface *self, memory *memory);

bake_rules wn_bake_rules(const store *store, uint32_t avoid, double height);

// tiles.c, down to wn_surface_find_tile.
void wn_tile_free(tile *subject, memory *memory);
void wn_tiles_free(tile_list *tiles, memory *memory);

// These derive the trees, the directory and the depth.
bool wn_tile_index(tile *subject, memory *memory);
bool wn_surface_index(surface *self, memory *memory);

// `fresh` is in reading order, and keeps only what it must still free.
bool wn_surface_take_tiles(surface *self, memory *memory, tile_list *fresh, wall_news *news);

// The index of a tile, or NONE.
uint32_t wn_surface_find_tile(const surface *self, tile_place place);

static inline int64_t round_down(double value)
{
    int64_t whole = (int64_t)value;
    return whole - (value < (double)whole);
}

static inline int64_t tile_of_node(int64_t node)
{
    return (node - (int64_t)((uint64_t)node % TILE_CELLS)) / TILE_CELLS;
}

// Grid coordinates count cells from node (0, 0).
static inline vec2 to_grid(const bake_rules *rules, vec2 point)
{
    return vec2_scale(vec2_sub(point, rules->origin), 1 / rules->cell);
}

static inline vec2 from_grid(const bake_rules *rules, vec2 point)
{
    return vec2_along(rules->origin, point, rules->cell);
}

static inline vec2 tile_origin(tile_place place)
{
    return (vec2){(double)(place.x * TILE_CELLS), (double)(place.y * TILE_CELLS)};
}

// Heights at one place that differ by no more than this are of one floor.
static inline double same_floor_gap(const bake_rules *rules)
{
    return greater(rules->climb, LEAST_STEP_METRES * rules->tolerance.unit);
}

// The same for rough heights, which may be a step out. Floors are at least `height` apart.
static inline double rough_gap(const bake_rules *rules)
{
    return greater(rules->height / 2, rules->climb + rules->height / 20);
}

// The most that a floor rises from one node to the next: a slope, and one step. So no one climbs a
// wall by its mouldings.
static inline double most_rise(const bake_rules *rules)
{
    return rules->climb + rules->grade * rules->cell;
}

static inline segment border_line(const border *line)
{
    return (segment){line->from.plan, line->to.plan};
}

// The height of a border where it is nearest to a point.
static inline double border_height_at(const border *line, vec2 point)
{
    vec2 along = vec2_sub(line->to.plan, line->from.plan);
    double whole = vec2_dot(along, along);
    double share = whole > 0 ? vec2_dot(vec2_sub(point, line->from.plan), along) / whole : 0;
    return line->from.up + (line->to.up - line->from.up) * clamp(share, 0, 1);
}

#endif
