// What a 3D level has beyond a flat one: its triangles, and a walkable surface that follows them.
#ifndef CLI_VIEW_RELIEF_H
#define CLI_VIEW_RELIEF_H

#include "view/facets.h"

typedef struct extent {
    area ground;
    double bottom, top;
} extent;

static inline void extent_include(extent *box, perch point)
{
    *box = (extent){area_include(box->ground, point.at), fmin(box->bottom, point.height),
                    fmax(box->top, point.height)};
}

// Zero is that of a flat level.
typedef struct relief {
    bool exists;
    extent whole;
    double climb, headroom;

    vertex_list triangles;
    size_t meshes_end; // Those that follow stand in for ground that is no mesh.
    bool has_flat_ground;
    size_t indexed;
    LIST(extent) runs; // For rays.
    vertex_list props; // The obstacles that are shapes.

    vertex_list walkable;
    vertex_list walls, mesh; // Lines.
    vertex_list tints;       // Triangles that lie on the walkable surface, the topmost last.
} relief;

// How tall an agent is drawn.
double relief_stature(wend_world *world, wend_agent_id agent);

struct scenery;

// relief.c. These return false if the library failed.
bool relief_read_level(struct scenery *scenery, wend_world *world);
bool relief_read_surface(struct scenery *scenery, wend_world *world);
void relief_free(relief *relief);

// Call it last, when the obstacles and areas have been read.
void relief_finish(struct scenery *scenery, wend_world *world);

// tints.c: colours the walkable surface by height, reach and area.
void relief_tint(struct scenery *scenery, wend_world *world);

// props.c: adds the obstacles that are shapes, up to the cut.
void relief_add_props(const struct scenery *scenery, double cut, vertex_list *triangles);

// section.c: adds the backs of the triangles that the cut passes through, and the lines where it
// does.
void relief_add_section(const relief *relief, double cut, vertex_list *backs, vertex_list *lines);

typedef struct ray {
    perch from, way;
    bool hits_backs;
} ray;

typedef struct ray_hit {
    double along; // In lengths of the ray's `way`.
    perch point, normal;
} ray_hit;

// rays.c
void relief_index(relief *relief);
bool relief_cast(const relief *relief, ray line, ray_hit *hit);

#endif
