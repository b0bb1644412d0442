// Finds points in the mesh, and the walls near them.
#ifndef WEND_PATH_LOCATE_H
#define WEND_PATH_LOCATE_H

#include "path/planner.h"

// Replaces `places` with the places at an end: none where the disc does not fit, and one for each
// side where a point lies on a wall and the end names no side.
void wn_locate(planner *planner, trip_end end, place_list *places);

// The same, but only those within reach of `from`, unless that is NULL.
void wn_locate_in_reach(planner *planner, trip_end end, const place_list *from, place_list *places);

// An end, moved just enough that of two places across a thin wall the one on its side is nearer.
static inline vec3 on_its_side(const planner *planner, trip_end end)
{
    return (vec3){step_aside(planner->mesh, end.point.plan, end.side), end.point.up};
}

// As wn_locate, but an end where the disc does not fit moves to the nearest place where it does.
void wn_locate_or_move(planner *planner, trip_end end, place_list *places);

// Whether a triangle is part of what rounding left between shapes that touch. Nothing stands there.
bool wn_is_in_crack(const mesh *mesh, uint32_t face);

// Whether a triangle lies in the region of one of `places`.
bool wn_in_reach(planner *planner, const place_list *places, uint32_t face);

// Whether the disc fits at a point, within reach of `from` unless that is NULL. It leaves the place
// in `planner->probes`.
bool wn_fits_in_reach(planner *planner, vec3 point, const place_list *from);

// The trip_end that names a place.
trip_end wn_end_of(const planner *planner, const place *place);

// The same, at the height of the real triangle in a 3D level.
trip_end wn_exact_end_of(const planner *planner, const place *place);

// Fills `planner->faces` with the triangles within `reach` of a segment, and some more, that can be
// reached from `face` without crossing a wall; and `planner->walls` with their walls.
void wn_flood(planner *planner, uint32_t face, segment around, double reach);

// Fills `planner->faces` with all that the disc can reach from some places. Returns false, and
// stops, once those are more than `most`.
bool wn_flood_region(planner *planner, const place_list *from, uint32_t most);

// A line on the fine lattice that crosses no wall. It may start and end at vertices.
typedef struct mesh_line {
    segment line;
    uint32_t face; // one that touches its start
    int tie;       // the side of the vertices that lie on it, as in a bend
    int turn;      // the side of the vertex that it starts at, if a route turns round that
} mesh_line;

// Whether a point of `face` lies over or under the floor that is in plain sight of a line.
bool wn_is_on_other_floor(const mesh *mesh, mesh_line way, uint32_t face, vec2 point);

// The same for where a wall that a flood found passes a point.
static inline bool is_wall_of_other_floor(const mesh *mesh, mesh_line way, uint32_t wall,
                                          vec2 point)
{
    return mesh->surface &&
           wn_is_on_other_floor(mesh, way, edge_face(wall),
                                segment_nearest(edge_segment(&mesh->net, wall), point));
}

// The point nearest to `target` where the disc fits, within reach of `from` unless that is NULL.
// Of points that are equally near, it is the one nearest to the first of `from`.
bool wn_nearest_fit(planner *planner, vec3 target, const place_list *from, vec3 *found);

// The same, among the points within `limit` of the target.
bool wn_nearest_fit_within(planner *planner, vec3 target, const place_list *from, double limit,
                           vec3 *found);

#endif
