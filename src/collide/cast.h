// Casts and overlaps against all the objects of a store, in 3D.
#ifndef WEND_COLLIDE_CAST_H
#define WEND_COLLIDE_CAST_H

#include "collide/store.h"

#include <wend/cast.h>

typedef enum cast_purpose {
    CAST_PLAIN,
    CAST_PICK, // sees the ground from below too
    CAST_BODY  // meets the edge of the ground whatever its layer, and no mesh
} cast_purpose;

// An upright cylinder, and what it can meet. A point is one with no radius and no height.
typedef struct probe {
    const store *store;
    double radius, height;
    uint32_t layers;
    cast_purpose purpose;
    bool hit_inside;
} probe;

typedef struct hit {
    double share; // of the way from start to end; for an overlap, the signed distance
    vec3 point, normal;
    uint32_t slot;
    uint32_t flags; // wend_hit_flags, and above them the number of a mesh's triangle
} hit;

#define HIT_FLAG_BITS 8

_Static_assert(WEND_MAX_TRIANGLES <= 1 << (32 - HIT_FLAG_BITS), "a triangle's number fits");

typedef ARRAY(hit) hit_list;

bool wn_cast_nearest(const probe *probe, vec3 from, vec3 to, hit *nearest);
bool wn_cast_is_clear(const probe *probe, vec3 from, vec3 to);

// These replace the list, with one hit an object and in no special order. They return false when
// memory runs out.
bool wn_cast_all(const probe *probe, vec3 from, vec3 to, memory *memory, hit_list *hits);
bool wn_overlap_all(const probe *probe, vec3 at, memory *memory, hit_list *hits);

bool wn_overlaps_any(const probe *probe, vec3 at);

// As wend_pick_ray.
bool wn_pick(const store *store, vec3 from, vec3 to, uint32_t layers, hit *nearest);

static inline bool probe_meets_mesh(const probe *probe, const object *mesh)
{
    return probe->purpose != CAST_BODY && layer_in(probe->layers, mesh->layer);
}

// Whether the probe meets the edge of this piece of ground, when its foot is at `height`.
static inline bool probe_meets_rim(const probe *probe, const object *ground, double height)
{
    return ground->rim && (probe->purpose == CAST_BODY || layer_in(probe->layers, ground->layer)) &&
           is_level_with(&probe->store->tolerance, height, ground->shape.top);
}

#endif
