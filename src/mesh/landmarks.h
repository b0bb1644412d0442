// The search index: each vertex's distance from some landmarks. By the triangle inequality those
// bound the distance between any two vertices from below (Goldberg and Harrelson, "Computing the
// Shortest Path: A* Search Meets Graph Theory", 2005).
//
// The distances are a point's, so they stay bounds for a disc, and when obstacles are added.
// Corners are known by their places, so the index outlasts the mesh that it was made from.
#ifndef WEND_MESH_LANDMARKS_H
#define WEND_MESH_LANDMARKS_H

#include "mesh/sightlines.h"

// Their number is a multiple of the first. More than the second gain nothing that can be measured.
#define LANDMARK_BLOCK 8
#define MOST_LANDMARKS 64

// A vertex. Several at one place are told apart by the walls that they start.
typedef struct station {
    vec3 at;
    vec2 wall_end;
} station;

typedef struct landmarks {
    uint32_t count;
    double step;              // the length that distances count; each is rounded down
    ARRAY(station) stations;  // one for each row
    ARRAY(int16_t) distances; // `count` in each row. A column has one landmark in each region
    index_list rows;          // for each vertex of the mesh that it was made from, or NONE
    uint64_t stamp;           // of a mesh for which all of those are right
    index_list directory;     // of the rows, by open addressing
    ARRAY(bool) obstacles;    // by slot: whether that mesh had it
    sightlines sight;         // of that mesh, for as long as it is unchanged
} landmarks;

// Derives the directory from the stations.
bool wn_landmarks_list(landmarks *self, memory *memory);
void wn_landmarks_free(landmarks *self, memory *memory);

// The row of a vertex of any mesh, or NONE.
uint32_t wn_landmarks_find(const landmarks *self, const mesh *mesh, uint32_t vertex);

static inline station station_of(const mesh *mesh, uint32_t vertex)
{
    uint32_t wall = mesh->net.vertex_edges.items[vertex];
    segment line = edge_segment(&mesh->net, wall);
    double up = mesh->surface ? mesh->ups.items[vertex] : mesh_sheet_height(mesh, edge_face(wall));
    return (station){{line.a, up}, line.b};
}

// Once it has its distances.
static inline uint64_t landmarks_bytes(const landmarks *self)
{
    return sizeof *self +
           (uint64_t)self->stations.count * (sizeof(station) + self->count * sizeof(int16_t)) +
           ((uint64_t)self->rows.count + self->directory.count) * sizeof(uint32_t) +
           self->obstacles.count + sightlines_bytes(&self->sight);
}

#endif
