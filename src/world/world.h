// The world and the query object, as the public functions share them.
#ifndef WEND_WORLD_WORLD_H
#define WEND_WORLD_WORLD_H

#include "base/error.h"
#include "base/gate.h"
#include "collide/changes.h"
#include "mesh/landmarks.h"
#include "path/journey.h"
#include "world/bulk.h"
#include "world/crowding.h"
#include "world/step.h"

#include <wend/wend.h>

#define DEFAULT_HEIGHT_METRES 2.0f

// In lattice steps: a smaller shape could round away to nothing.
#define LEAST_SHAPE_SIZE 4

// The slot of the default profile, which is never removed.
#define DEFAULT_PROFILE 0

typedef struct profile {
    uint32_t avoid;
    float height;
    uint32_t agents, requests; // who holds it: agents, and calls of wend_profile_add
    shared_flag ready;         // `mesh` is up to date
    bool built;                // it is, but for `due`
    bool claimed;              // by agents: see upkeep.c
    bool tainted;              // it was repaired before it was claimed
    surface *surface;          // empty unless the world is a 3D level. Agents keep this address
    mesh mesh;
    change_list due;
    landmarks *index; // or NULL
} profile;

struct wend_world {
    memory memory;
    error error;
    wend_up up;

    // Whoever needs what is not ready makes it so, inside `gate`.
    store store;
    store areas; // ready whenever `store` is
    link_set links;
    uint64_t revision;
    uint32_t open_batches;
    change_log unseen;   // the edits since the last step, which empties it
    uint64_t last_stamp; // of any mesh
    shared_flag store_ready, gate;
    bool store_claimed, store_tainted; // as in a profile
    id_pool profile_ids;
    ARRAY(profile) profiles;

    id_pool agent_ids;
    ARRAY(agent) agents;
    ARRAY(agent_event) events;
    double time;
    stepper stepper;
    crowding crowding;
    planner planner;
    hit_list hits;
};

struct wend_query {
    wend_world *world;
    memory memory;
    error error;

    hit_list hits;
    keyed_list order;

    planner planner;
    ARRAY(trip_end) targets;
    ARRAY(wend_vec) points;
    index_list details; // for each of `points`, its place in the planner's path
    wend_path path;

    bulk bulk;
};

static inline vec3 to_inner(const wend_world *world, wend_vec v)
{
    return world->up == WEND_UP_Y ? (vec3){{v.x, v.z}, v.y} : (vec3){{v.x, v.y}, v.z};
}

static inline float to_float(double value)
{
    return (float)clamp(value, -WEND_UNLIMITED, WEND_UNLIMITED) + 0.0f; // -0 becomes 0
}

// For what is known to lie within MAX_REACH.
static inline wend_vec near_to_outer(const wend_world *world, vec3 v)
{
    float a = (float)v.plan.x + 0.0f, b = (float)v.plan.y + 0.0f, up = (float)v.up + 0.0f;
    return world->up == WEND_UP_Y ? (wend_vec){a, up, b} : (wend_vec){a, b, up};
}

static inline wend_vec to_outer(const wend_world *world, vec3 v)
{
    return near_to_outer(world, (vec3){{to_float(v.plan.x), to_float(v.plan.y)}, to_float(v.up)});
}

static inline double world_unit(const wend_world *world)
{
    return world->store.tolerance.unit;
}

// A setting, or its default in metres if it is WEND_AUTO.
static inline float or_default(const wend_world *world, float value, float metres)
{
    return value == WEND_AUTO ? (float)(metres * world_unit(world)) : value;
}

// world.c: frees all but the struct itself.
void wn_world_empty(wend_world *world);

// succession.c: a successor starts with nothing, not even a profile. Once filled it is either
// emptied, or takes the world's place, which cannot fail.
void wn_world_begin_successor(const wend_world *world, wend_world *fresh);
void wn_world_succeed(wend_world *world, wend_world *fresh);

// upkeep.c

void wn_world_changed(wend_world *world, change noted);

// Ends each edit that has noted changes to the ground or the obstacles. It cannot fail.
void wn_world_edited(wend_world *world);

// These bring what they return up to date, and may be called from many threads at once. On failure
// they return NULL, and say why in `error`.
const store *wn_world_store(wend_world *world, error *error);
const profile *wn_world_profile(wend_world *world, uint32_t slot, error *error);
const profile *wn_world_named_profile(wend_world *world, wend_profile_id id, error *error);

// The same, for whatever moves agents: what it returns does not depend on earlier queries.
const profile *wn_world_agents_profile(wend_world *world, uint32_t slot);

// In a 3D level, bodies meet their profile's surface. This brings those up to date.
bool wn_world_ready_bodies(wend_world *world);

// A change that one mesh alone is to see, and the repair that must follow it.
void wn_profile_note(wend_world *world, profile *subject, change noted);
void wn_profile_repair(wend_world *world, profile *subject);

// What these discard is built anew when it is next needed.
void wn_world_discard_derived(wend_world *world);
void wn_profile_discard_mesh(wend_world *world, profile *subject);

// step_options.c: configures a pool as the user asks, or says why not.
wend_status wn_set_threads(tasks *pool, memory *memory, error *failure, int32_t threads,
                           wend_parallel_for_fn *host, void *context);

// profiles.c

// The slot of such a profile, made if need be; NONE when memory runs out. A new one has no holder
// yet: count one, or drop it.
uint32_t wn_profile_find(wend_world *world, uint32_t avoid, float height);
void wn_profile_drop_if_unused(wend_world *world, uint32_t slot);
void wn_profile_free(wend_world *world, profile *subject);

// indexes.c

// Frees the index that the profile has, and takes over the other, which may be NULL.
void wn_profile_set_index(wend_world *world, profile *subject, landmarks *index);

// Drops those that hold the obstacle in a slot, or all of them for NONE.
void wn_world_drop_indexes(wend_world *world, uint32_t obstacle);

// objects.c

// Each says why in the world's error if it fails. A new object has `like`'s layer and `area`.
wend_id wn_object_add(wend_world *world, const wend_shape *given, id_kind kind, object like);
wend_status wn_object_remove(wend_world *world, wend_id id, id_kind kind);

// Adds an object whose shape is made. It takes over the shape, even if it fails.
wend_id wn_object_adopt(wend_world *world, id_kind kind, object added);

// The piece of ground, obstacle or area that an id names. For any other it returns NULL, and says
// why.
object *wn_world_object(wend_world *world, wend_id id);

// A change to an object's shape, layer or switch goes between these two.
void wn_object_lift(wend_world *world, wend_id id);
void wn_object_put_down(wend_world *world, wend_id id);

// Puts it down for a caller that has noted the changes itself.
void wn_object_settle(wend_world *world, wend_id id);

// Gives an object that is lifted another shape, which it takes over, and no pose.
void wn_object_reshape(wend_world *world, wend_id id, shape fresh);

// What the coming or the going of an object changes.
change wn_object_change(const object *subject, id_kind kind, bool comes);

// Notes a change at both ends of a link.
void wn_link_changed(wend_world *world, const shortcut *link);

// links.c: as wn_world_object.
shortcut *wn_world_link(wend_world *world, wend_link_id link);

bool wn_check_link_def(wend_world *world, const wend_link_def *def);
void wn_link_define(const wend_world *world, shortcut *link, const wend_link_def *def);

// areas.c

bool wn_check_area_def(wend_world *world, const wend_area_def *def);

// Checks the overrides of a query or an agent.
bool wn_check_costs(error *error, const wend_cost *costs, int32_t count);

// agents.c

// Says why in the world's error if it fails. With a `profile_slot` of NONE there is no mesh.
bool wn_world_surroundings(wend_world *world, uint32_t profile_slot, surroundings *around);

// The agent that an id names. For any other id it returns NULL, and says why.
agent *wn_world_agent(wend_world *world, wend_agent_id id);

// The same for a caller that may change it: the next step will look at it.
agent *wn_world_wake_agent(wend_world *world, wend_agent_id id);

// agent_def.c

bool wn_check_agent_def(wend_world *world, const wend_agent_def *def);

// Checks `given`, and fills in its defaults. Fields that it is too old to have stay as in `def`.
bool wn_read_agent_def(wend_world *world, const wend_agent_def *given, wend_agent_def *def);

// shapes.c: these check a shape, and build its inner form.
wend_status wn_read_shape(wend_world *world, const wend_shape *given, id_kind use, shape *result);
wend_status wn_read_grid(wend_world *world, const wend_grid_def *def, shape *solid, shape *ground);
bool wn_check_shape_reach(error *error, box bounds);

// The direction of an angle. No float is exactly a quarter turn, but the nearest ones mean it.
vec2 wn_turn_of(float angle);

// triangles.c: the same for meshes.
wend_status wn_read_mesh(wend_world *world, const wend_mesh_def *def, shape *result);
wend_status wn_read_height_field(wend_world *world, const wend_height_field_def *def,
                                 shape *result);

// bake_options.c

static inline bool bake_options_equal(const wend_bake_options *a, const wend_bake_options *b)
{
    return a->climb == b->climb && a->slope == b->slope && a->cell_size == b->cell_size;
}

bool wn_check_bake_options(error *error, const wend_bake_options *options);

// For a change of the rules by which the ground is walkable.
void wn_world_change_everywhere(wend_world *world);

// draw_triangles.c
void wn_draw_triangles(const wend_world *world, const wend_draw_def *def);

// results.c

wend_location wn_location_of(vec2 side);
vec2 wn_side_of_location(wend_location location);
void wn_export_hit(const wend_world *world, const hit *found, const vec3 *centre, double distance,
                   wend_hit *result);

// A caller's array.
typedef struct results {
    void *items;
    int32_t capacity;
    size_t stride;
} results;

bool wn_check_results(error *error, results array, size_t size);

// Writes nothing past the capacity.
void wn_put_result(results array, uint32_t index, const void *item, size_t size);

#endif
