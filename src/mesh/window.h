// The walls that the shapes call for inside a box, the window of a repair.
#ifndef WEND_MESH_WINDOW_H
#define WEND_MESH_WINDOW_H

#include "base/arena.h"
#include "mesh/mesh.h"

// In lattice steps: how far two roundings of one wall may lie apart.
#define WALL_DRIFT 4

// It has walkable ground on its left. Either end may lie outside the window.
typedef struct window_wall {
    uint32_t from, to;
    float up; // of its start, in a 3D level
} window_wall;

typedef struct window {
    box bounds; // on the fine lattice, and off the one that shapes are rounded to
    double height;
    uint32_t floor; // NONE if the store has none at that height
    uint32_t most;  // edges: with more, building the whole mesh is cheaper
    point_list points;
    ARRAY(window_wall) walls;
} window;

// The stages of a repair give WEND_ERROR_SHAPE where rounding defeats them, so that another window
// may do, and WEND_ERROR_LIMIT past `most`. This one fills in the points and the walls.
wend_status wn_window_find_walls(window *view, memory *scratch, const mesh *mesh,
                                 const store *store);

// The part of a segment that lies in a box that it meets, to within rounding.
segment wn_clip_segment(segment line, box bounds);

#endif
