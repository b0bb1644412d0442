// The ground and the obstacles of a world, and the tree over them.
#ifndef WEND_COLLIDE_STORE_H
#define WEND_COLLIDE_STORE_H

#include "base/ids.h"
#include "geometry/shape.h"

#include <wend/area.h>
#include <wend/triangles.h>

typedef struct pose {
    vec3 position;
    float angle;
} pose;

// Each pose starts again from the shape as it was given, so that rounding does not add up.
typedef struct movement {
    shape given;
    pose pose;
} movement;

typedef struct object {
    uint64_t user_data;
    uint32_t layer;
    uint32_t floor;  // ground: its place in `floor_heights`, or NONE for a mesh
    shape shape;     // a piece of ground has its height as both `bottom` and `top`
    shape *rim;      // ground: its share of the edge of its floor, with the ground on the left
    movement *moved; // NULL until it is moved, and for a grid

    bool off;       // it is in no tree, and nothing may see it
    bool is_post;   // an agent that stands in for an obstacle, on every layer, during one search
    bool wants_rim; // only while ground is being joined
    wend_area_def area;
} object;

static inline shape *object_as_given(object *subject)
{
    return subject->moved ? &subject->moved->given : &subject->shape;
}

// The place that a piece of ground has left.
typedef struct vacancy {
    bool exists;
    uint32_t floor;
    box bounds;
    uint64_t loose_ends; // a hash of the points where the rims round it now break off
} vacancy;

typedef struct store {
    tolerance tolerance;
    wend_bake_options baking; // as given
    uint32_t soup_count; // the objects that are meshes, on or off: with any, the world is baked
    id_pool ids;
    ARRAY(object) objects; // by slot

    // wn_store_refresh derives the rest, and the rims. From then on, edits keep them up to date.
    bool derived;
    tree tree;
    ARRAY(double) floor_heights; // rising
    index_list floor_sizes;      // in pieces
    vacancy lifted;
    uint64_t pieces_rejoined; // counts the work that edits of the ground take
} store;

static inline bool store_holds(const store *store, uint32_t slot, id_kind kind)
{
    return id_kind_of(store->ids.slots.items[slot].id) == kind;
}

static inline bool store_shows(const store *store, uint32_t slot, id_kind kind)
{
    return store_holds(store, slot, kind) && !store->objects.items[slot].off;
}

// Whether it is a piece of ground that is part of a floor, which no mesh is.
static inline bool store_shows_flat_ground(const store *store, uint32_t slot)
{
    return store_shows(store, slot, ID_GROUND) && !store->objects.items[slot].shape.soup;
}

static inline bool layer_in(uint32_t mask, uint32_t layer)
{
    return mask >> layer & 1;
}

// Whether something at a height is on a floor, rather than in the air above it or under it.
static inline bool store_stands_on(const store *store, uint32_t floor, double up, double headroom)
{
    double above = up - store->floor_heights.items[floor];
    return above >= -CLIMB_METRES * store->tolerance.unit && above <= headroom;
}

// Makes sure that `more` objects can be added.
bool wn_store_reserve(store *store, memory *memory, uint32_t more);

// An edit is a lift, unless the object is new; a change to it; and then a put-down, even if it was
// removed. If that returns false, the edit stands but nothing is derived any more.
void wn_store_lift(store *store, memory *memory, uint32_t slot);
bool wn_store_put_down(store *store, memory *memory, uint32_t slot);

// Takes over the shape.
wend_id wn_store_add(store *store, id_kind kind, const object *added);
void wn_store_remove(store *store, memory *memory, wend_id id);

// A tree_bounds_fn, whose context is the store.
box wn_bounds_of_object(const void *context, uint32_t slot);

// Moves an object to where it now belongs in the tree.
bool wn_store_refit(store *store, memory *memory, uint32_t slot);

void wn_object_free_rim(object *piece, memory *memory);
void wn_object_free_shapes(object *subject, memory *memory);

// Must come before anything reads a store that is not `derived`. After a failure it can be tried
// again.
wend_status wn_store_refresh(store *store, memory *memory);

// The floor over or under a point that is nearest to it in height, or NONE. A floor that the point
// stands on comes first.
uint32_t wn_store_floor_at(const store *store, vec3 point, double headroom);

void wn_store_free(store *store, memory *memory);

#endif
