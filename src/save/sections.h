// The sections of a saved world. docs/saving.md describes their bytes.
//
// Each wn_keep_ function both writes and reads its section. A reader gets a world that holds only
// the sections before its own, and leaves it fit to be freed even if it fails.
//
// What is written for the user's own sections may never change. A field is added by raising the
// format's version, and is read only from files that have it. After any change to a derived
// section, or to what its contents mean, raise its revision here, and keep reading the older ones.
#ifndef WEND_SAVE_SECTIONS_H
#define WEND_SAVE_SECTIONS_H

#include "base/archive.h"
#include "world/world.h"

#define TREES_REVISION 2
#define MESHES_REVISION 2
#define WALKS_REVISION 1
#define INDEXES_REVISION 1
#define SIGHTLINES_REVISION 1

// World units. No point of a sound world is further out along an axis.
#define FARTHEST (2 * MAX_REACH)

// No length, time or speed is larger, and the product of three still fits a float.
#define VAST 1e12

// The bytes that the smallest of each takes.
#define POINT_SIZE 16
#define PLACE_SIZE 24

static inline void keep_vec2(archive *file, vec2 *v, double most)
{
    double *axes = (double *)v;
    keep_double(file, axes, most);
    keep_double(file, axes + 1, most);
}

static inline void keep_point(archive *file, vec2 *point)
{
    keep_vec2(file, point, FARTHEST);
}

static inline void keep_place(archive *file, vec3 *point)
{
    keep_point(file, &point->plan);
    keep_double(file, &point->up, FARTHEST);
}

// Passes on the verdict of one of the checks that the public functions use.
static inline bool require_accepted(archive *file, const wend_world *world, bool accepted)
{
    return archive_require(file, accepted, world->error.message);
}

// level.c
void wn_keep_settings(archive *file, wend_world *world);
void wn_keep_shapes(archive *file, wend_world *world);
void wn_keep_areas(archive *file, wend_world *world);
void wn_keep_links(archive *file, wend_world *world);
void wn_keep_profiles(archive *file, wend_world *world);

// shapes.c
void wn_keep_edges(archive *file, segment_list *edges);
void wn_keep_placed_shape(archive *file, object *subject, id_kind use, const tolerance *limits);

// Puts an object that was read where its pose says, if it has one.
void wn_load_pose(archive *file, object *subject);

// triangles.c: a mesh that wn_keep_shapes has read has only its kind until this follows.
void wn_keep_triangles(archive *file, wend_world *world);

// Whether the world needs that section.
bool wn_has_triangles(const wend_world *world);

// trees.c
void wn_keep_trees(archive *file, wend_world *world);

// box_tree.c: a reader insists on just those items below `count` whose box is not empty.
void wn_keep_tree(archive *file, tree *tree, uint32_t count, tree_bounds_fn *bounds_of,
                  const void *context);

// meshes.c
void wn_keep_meshes(archive *file, wend_world *world);

// surfaces.c: a part of that section, in a 3D level.
void wn_keep_surface(archive *file, wend_world *world, const profile *owner);

// indexes.c
void wn_keep_indexes(archive *file, wend_world *world);
bool wn_has_indexes(const wend_world *world);

// sightlines.c
void wn_keep_sightlines(archive *file, wend_world *world);

// agents.c: agents that are read are about to plan, unless wn_keep_walks follows.
void wn_keep_agents(archive *file, wend_world *world);

// walks.c
void wn_keep_walks(archive *file, wend_world *world);

// manners.c
void wn_keep_manners(archive *file, manners *own);

#endif
