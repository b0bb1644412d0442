// The walkable surface: a constrained Delaunay triangulation that serves every radius.
//
// It holds walkable triangles alone. An edge with no twin is a wall, and every vertex starts
// exactly one wall, so where walls meet at a point each side has a vertex of its own. Sheets may
// lie over each other.
//
// Every narrowest place between two walls is an edge (see gates.c). So a disc can pass through a
// chain of triangles exactly if each edge that it crosses is as wide as the disc.
#ifndef WEND_MESH_MESH_H
#define WEND_MESH_MESH_H

#include "bake/heights.h"
#include "base/gate.h"
#include "base/marks.h"
#include "collide/store.h"
#include "geometry/triangulation.h"

#include <float.h>

#define ASIDE_TOUCHES 8

// A bridge is an edge that is the only way between its two sides, such as the mouth of a dead end.
// Bridges part the triangles into islands, and join those into trees. A path crosses only the
// bridges between the islands of its two ends.
//
// Most islands are one triangle. A chain of those, each the largest child of the one before, counts
// as one island, and the edges along it as no bridges. So a corridor is passed in one step.
typedef struct island {
    uint32_t bridge; // the edge that leaves it toward the root of its tree; NONE at the root
    uint32_t depth;  // the bridges from the triangle to that root, with those along chains
} island;

// One step of the union-find forest that is left by joining triangles, widest edges first.
typedef struct region_link {
    uint32_t parent;
    float width; // the widest disc for which the two are one region; 0 at a root
} region_link;

// A triangle's `width` is, for each edge, the diameter of the widest disc that may cross. It is 0
// for a wall and where walls touch.
typedef struct mesh {
    tolerance tolerance;
    uint32_t avoid;
    double headroom;
    triangulation net;      // `vertex_edges` holds the wall that each vertex starts
    ARRAY(bool) corners;    // for each vertex: whether it juts into the walkable area
    ARRAY(bool) feet;       // for each vertex: whether it is only there to end a gate
    ARRAY(double) heights;  // for each sheet
    const surface *surface; // in a 3D level, which has no sheets; else NULL
    ARRAY(float) ups;       // there, for each vertex: its height, roughly
    tree tree;              // over the triangles
    box bounds;
    double lowest, highest; // of the floors
    uint64_t stamp;         // no other mesh of the world, nor this one before an edit, has had it

    const struct landmarks *index; // its profile's, or NULL

    bool repaired;
    marks marked, marked_vertices; // scratch for repairs

    // For each triangle. A repair outdates these until the next survey.
    ARRAY(region_link) regions;
    ARRAY(island) islands;
    ARRAY(uint8_t) bridges; // a bit for each side that is one
    shared_flag surveyed, survey_gate;
} mesh;

// Builds the mesh for a walker of `height` that avoids some layers, from a refreshed store. It
// leaves `result` empty on failure.
wend_status wn_mesh_build(mesh *result, memory *memory, const store *store, uint32_t avoid,
                          double height);

// The same in a 3D level. The surface must outlast the mesh, and stay as it is.
wend_status wn_mesh_build_on(mesh *result, memory *memory, const surface *floors);
void wn_mesh_free(mesh *mesh, memory *memory);

// Brings the regions and the bridges up to date, in time that grows with the whole mesh. Many
// threads may call it at once. Returns false when memory runs out.
bool wn_mesh_survey(const mesh *mesh, memory *scratch);

// Whether an object is an obstacle in the way on the floor at `height`, and if so its pad there.
bool wn_mesh_is_blocked_by(const mesh *mesh, const store *store, uint32_t slot, double height,
                           double *pad);

// The first broken invariant, or NULL. It is slow, and meant for tests.
const char *wn_mesh_validate(const mesh *mesh);

// The width that an edge needs to let a disc through.
static inline float width_needed(double radius)
{
    return (float)greater(2 * radius, FLT_MIN);
}

static inline float mesh_width(const mesh *mesh, uint32_t edge)
{
    return mesh->net.triangles.items[edge_face(edge)].width[edge_side(edge)];
}

static inline bool mesh_is_sliver(const mesh *mesh, uint32_t face)
{
    double longest = edge_length(&mesh->net, face_longest_edge(&mesh->net, face));
    double touch = touch_at(&mesh->tolerance, face_centre(&mesh->net, face));
    return 2 * face_area(&mesh->net, face) < touch * longest;
}

static inline double mesh_sheet_height(const mesh *mesh, uint32_t face)
{
    return mesh->heights.items[mesh->net.triangles.items[face].sheet];
}

// A point on a ledge is over two floors. This moves it toward one, further than the outline can be
// from the triangles.
static inline vec2 step_aside(const mesh *mesh, vec2 point, vec2 side)
{
    return vec2_along(point, vec2_unit(side), ASIDE_TOUCHES * touch_at(&mesh->tolerance, point));
}

double wn_mesh_follow(const mesh *mesh, uint32_t face, vec2 point);

// A point in or beside a triangle, on that triangle's floor.
static inline vec3 mesh_point(const mesh *mesh, uint32_t face, vec2 point)
{
    return (vec3){point, mesh->surface ? wn_mesh_follow(mesh, face, point)
                                       : mesh_sheet_height(mesh, face)};
}

static inline vec3 mesh_walk(const mesh *mesh, vec3 from, vec2 to)
{
    return walk_to(mesh->surface, from, to);
}

// Floors are counted upward in a 3D level, and by sheet in any other.
static inline uint32_t mesh_floor_count(const mesh *mesh)
{
    return mesh->surface ? mesh->surface->depth : mesh->heights.count;
}

// A point on one of those. Where there is no such floor, it is far above all of them.
static inline vec3 mesh_point_on_floor(const mesh *mesh, uint32_t floor, vec2 point)
{
    double up;
    if (!mesh->surface)
        return (vec3){point, mesh->heights.items[floor]};
    return (vec3){point, wn_floor_of_rank(mesh->surface, point, floor, &up) ? up : 4 * MAX_REACH};
}

// The depth at which the island that a bridge leaves begins.
static inline uint32_t mesh_island_depth(const mesh *mesh, uint32_t bridge)
{
    return bridge == NONE ? 0 : mesh->islands.items[edge_face(bridge)].depth;
}

// Two triangles have the same region exactly if a disc that needs `width` can pass between them.
static inline uint32_t mesh_region(const mesh *mesh, uint32_t face, float width)
{
    while (mesh->regions.items[face].width >= width)
        face = mesh->regions.items[face].parent;
    return face;
}

#endif
