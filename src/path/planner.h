// The planner: its scratch memory, and the questions that it answers about one mesh and one disc.
#ifndef WEND_PATH_PLANNER_H
#define WEND_PATH_PLANNER_H

#include "base/marks.h"
#include "base/sort.h"
#include "mesh/mesh.h"
#include "path/reach.h"

#include <wend/path.h>

// A point where the disc fits, on one side of any wall that passes through it.
typedef struct place {
    vec2 point;
    vec2 inner; // on the fine lattice and strictly inside `face`: the search's stand-in for `point`
    uint32_t face;
    double clearance; // to the nearest wall, or the radius if that is less
    double up;
} place;

typedef ARRAY(place) place_list;

// One end of a trip. `side` points to the side of a thin wall that it is on, or is zero.
typedef struct trip_end {
    vec3 point;
    vec2 side;
} trip_end;

// A point of the taut path for a point: the start, a corner that it turns round, or the goal.
typedef struct bend {
    vec2 point;
    uint32_t face; // one that touches it
    // 1 if the corner is on the path's left, -1 on its right. Vertices that lie exactly on the leg
    // that leads here are on that side too, which is all that it means for the goal.
    int side;
    float berth; // a disc that is narrower is known to touch no other corner on that leg
} bend;

typedef struct path_point {
    vec2 point;
    vec2 side;      // as in trip_end
    uint32_t flags; // wend_point_flags
    double height;
    wend_link_id link; // that leads from here to the next point, or 0
} path_point;

typedef ARRAY(path_point) path_point_list;

typedef struct path {
    wend_path_status status;
    path_point_list points;
    double height; // at the start
    double length, cost;
    uint32_t target;
} path;

// What counts as a planner's work, in proportion to the time that each takes.
enum {
    WORK_OF_FACE = 2,    // a triangle that is flooded or looked through
    WORK_OF_TURN = 10,   // a corner that a search comes to, or a cone that it puts off
    WORK_OF_PRICE = 16,  // pricing a segment
    WORK_OF_CAST = 32,   // looking whether a shared path is in sight
    WORK_PER_UNIT = 32,  // of the planning budget
    FLOODED_PER_UNIT = 6 // what a survey would have saved of that, as a `reach` counts it
};

typedef struct planner {
    memory *memory;
    bool out_of_memory; // once set, answers mean nothing until the next wn_planner_begin

    const mesh *mesh;
    double radius;
    float width; // what the disc needs of an edge

    bool surveyed;     // the mesh's regions and bridges may be read; if not, `reach` stands in
    bool is_told;      // its owner sets `surveyed`, so its own history makes no difference
    bool is_forgetful; // or it does without after every repair, to the same end
    reach reach;

    // The planning budget is counted in this, so it must not depend on what the planner has kept
    // from earlier questions.
    uint64_t work;

    place_list starts, goals, probes;
    marks flooded;
    index_list faces;
    index_list walls;

    // search.c
    ARRAY(struct turn) turns;
    ARRAY(struct cone) cones;
    ARRAY(struct later_cone) later;
    ARRAY(struct corner_record) records;
    uint32_t first_turn; // the number that those have for the start
    keyed_list open;
    ARRAY(uint8_t) opened; // for each triangle, a bit for a side that is a bridge on the way
    ARRAY(bend) bends;

    // band.c
    ARRAY(struct peg) pegs;
    ARRAY(struct leg) legs;
    ARRAY(struct doorway) doorways;
    ARRAY(struct contact) band;
    index_list waiting;

    // nearest.c and random.c
    marks tried;
    index_list untried, neighbours;
    keyed_list ranked;
    ARRAY(double) areas;

    struct voyage *voyage; // for journeys; made when first needed

    path_point_list draft;
    path path; // the last one found
} planner;

// Chooses the mesh and the disc for the questions that follow.
void wn_planner_begin(planner *planner, const mesh *mesh, double radius);
void wn_planner_free(planner *planner);
void wn_voyage_free(struct voyage *self, memory *from);

// Whether the disc can walk from one triangle to another.
bool wn_faces_joined(planner *planner, uint32_t from, uint32_t to);

// Leaves the shortest path in `planner->path`. For areas and links, see journey.h. In a 3D level
// only its ends have their heights, until one of the functions of lay.c has run.
wend_status wn_plan_path(planner *planner, trip_end from, trip_end to);

// lay.c: the first gives each point its rough height. The second gives it the exact one, and adds
// points where the floor bends.
void wn_find_path_heights(planner *planner);
bool wn_drape_path(planner *planner);

static inline vec3 place_of_point(const path_point *at)
{
    return (vec3){at->point, at->height};
}

static inline vec3 place_position(const place *at)
{
    return (vec3){at->point, at->up};
}

// Leaves the shortest polyline between two places of one region in `planner->draft`.
bool wn_draft_path(planner *planner, const place *start, const place *goal);

// The answers to these mean nothing if `out_of_memory` is set afterward.
bool wn_plan_reaches(planner *planner, trip_end from, trip_end to);
bool wn_plan_nearest(planner *planner, vec3 point, trip_end *found);

// Draws a place anywhere, or else in reach of `planner->starts` and within `range` of the first.
bool wn_plan_random(planner *planner, uint64_t seed, bool anywhere, double range, trip_end *found);

// Notes the outcome of an allocation, and passes it on.
static inline bool planner_got(planner *planner, bool allocated)
{
    planner->out_of_memory |= !allocated;
    return allocated;
}

#define planner_push(planner, array, ...) \
    planner_got(planner, array_push((planner)->memory, array, __VA_ARGS__))

#endif
