// What stands still in a level, in the form in which it is drawn.
#ifndef CLI_VIEW_SCENERY_H
#define CLI_VIEW_SCENERY_H

#include <wend/io.h>

#include "view/relief.h"

typedef struct solid {
    wend_obstacle_id id;
    int32_t layer, kind;
    color fill;
    double bottom, top; // As shown: one with no top is low enough to see over, and water is flat.
    area bounds;
    size_t first_loop, end_loop;
} solid;

// What is painted flat on the ground: an area, a link, or anything that is switched off.
typedef struct decal {
    wend_id id;
    int32_t kind;
    bool is_link, off;
    double cost;
    area bounds;
    spot label;
    double height;
    size_t first_loop, end_loop; // A link has none.
    wend_link_def link;
} decal;

// Whose eyes the level is seen with.
typedef struct viewpoint {
    wend_agent_id agent; // Or 0, for `profile`.
    wend_profile_id profile;
    uint32_t avoid;
    float radius, height;
    bool wants_mesh, wants_reach;
} viewpoint;

typedef struct scenery {
    uint64_t edition; // Rises whenever anything here changes.
    uint64_t revision;
    viewpoint seen_by;

    // Avoids nothing, so its walls are the edge of the ground. A 3D level is spared another bake,
    // and has its own profile here.
    wend_profile_id bare_profile;
    outline ground;
    area bounds;
    double lowest, highest; // Of the floors.
    double wall_height;
    bool has_grid;

    LIST(solid) solids;
    outline shapes;

    LIST(decal) decals; // In the order in which to paint them.
    outline decal_shapes;

    stick_list mesh;
    outline walls, reach;

    relief relief; // If it exists, it takes the place of `ground`, `mesh`, `walls` and `reach`.
} scenery;

// Reads what has changed since the last call. False if the library failed.
bool scenery_update(scenery *scenery, wend_level *level, viewpoint seen_by);
void scenery_free(scenery *scenery);

static inline bool solid_stands(const scenery *scenery, const solid *solid)
{
    return solid->top > solid->bottom && (scenery->seen_by.avoid >> solid->layer & 1);
}

static inline footprint solid_footprint(const scenery *scenery, const solid *solid)
{
    return (footprint){&scenery->shapes, solid->first_loop, solid->end_loop, solid->bounds};
}

#endif
