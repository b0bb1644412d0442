// How large the window of a repair is, and when building the mesh anew is cheaper.
#ifndef WEND_MESH_FRAMING_H
#define WEND_MESH_FRAMING_H

#include "mesh/cavity.h"

// In touches: the first window's margin round a change. Each further try multiplies it.
#define FIRST_MARGIN 16
#define MARGIN_GROWTH 6

// Repairing n edges takes about as long as building n * n / REPAIR_GAIN triangles, and any repair
// as long as building LEAST_REPAIR.
#define REPAIR_GAIN 64
#define LEAST_REPAIR 8

// Below this, either way is quick.
#define SMALL_MESH 1024

static inline double first_margin(const tolerance *limits, box changed)
{
    return FIRST_MARGIN * greater(touch_at(limits, changed.low), touch_at(limits, changed.high));
}

// Unequal margins keep the window's corners off diagonals.
static inline box frame_round(box changed, double margin, double lattice)
{
    const vec2 below = {margin, margin * 1.1875}, above = {margin * 1.3125, margin * 1.0625};
    box bounds = {vec2_snap(vec2_sub(changed.low, below), lattice),
                  vec2_snap(vec2_add(changed.high, above), lattice)};
    return box_grow(bounds, lattice * 11 / 32);
}

// Past this, differences of coordinates are not exact.
static inline bool is_within_reach(const window *view)
{
    return box_holds_box(box_around((vec2){0, 0}, MAX_REACH), view->bounds);
}

// Credit is counted in triangles: building the mesh is cheaper once repairs have cost this much.
static inline double first_credit(const mesh *mesh)
{
    return mesh->net.triangles.count + SMALL_MESH;
}

static inline uint32_t edges_for_credit(double credit)
{
    return (uint32_t)sqrt(REPAIR_GAIN * credit);
}

static inline double cost_of_repair(const window *view, const cavity *hole)
{
    return LEAST_REPAIR + square(view->walls.count + hole->faces.count / 2.0) / REPAIR_GAIN;
}

#endif
