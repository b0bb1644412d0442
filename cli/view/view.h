// A level as it is shown, in the window and in pictures alike.
#ifndef CLI_VIEW_VIEW_H
#define CLI_VIEW_VIEW_H

#include "batch.h"
#include "options.h"
#include "roster.h"
#include "view/cutaway.h"

// More agents than this are a crowd, which is drawn plainly.
#define MOST_INDIVIDUALS 24

// What is remembered of an agent from one frame to the next.
typedef struct trail {
    wend_agent_id agent;
    perch_list points; // With a gap where it jumped.
    perch position;
    double travelled;
    spot target;
    color crowd_ink;
    bool in_group, selected;
} trail;

static inline bool perch_is_gap(perch point)
{
    return isnan(point.height);
}

typedef struct waypoint {
    spot at;
    double height;
    bool by_link; // A link leads here from the point before.
} waypoint;

// An answer of `wend path`.
typedef struct shown_path {
    size_t first, count; // In the view's `path_points`.
    perch target;
    bool complete;
} shown_path;

typedef struct view {
    wend_level *level;
    wend_world *world;
    lens lens;
    uint32_t overlays; // cli_overlay
    viewpoint seen_by; // Its agent, if it has one, gives the rest.
    scenery scenery;
    cutaway cutaway;

    cli_roster roster;
    LIST(trail) trails;        // In the roster's order.
    LIST(const char *) groups; // The names of those that have been seen.
    size_t selected_count;
    bool tracks_crowds; // Each agent of a crowd has its overlays too.
    bool names_movers;  // Agents are labelled with their mover, not their name.

    LIST(shown_path) paths;
    LIST(waypoint) path_points;
} view;

// Shows the whole level in `frame`, as the options ask. End with view_free, whatever the status.
cli_status view_open(view *view, wend_level *level, const cli_options *options, area frame);
void view_free(view *view);
void view_fit(view *view);

// Reads the agents, and adds to their trails. Call it after each step.
cli_status view_record(view *view);

// Reads what has changed of the level. Call it before painting.
cli_status view_refresh(view *view);

// Moves the cutaway after the agent that the level is seen by, if it follows that.
void view_follow(view *view, double seconds);

void view_add_path(view *view, const cli_answer *answer);

static inline bool view_shows(const view *view, cli_overlay overlay)
{
    return (view->overlays & (uint32_t)overlay) != 0;
}

static inline bool view_has_crowd(const view *view)
{
    return view->roster.count > MOST_INDIVIDUALS;
}

static inline bool view_tracks_all(const view *view)
{
    return !view_has_crowd(view) || view->tracks_crowds;
}

// Whether the agent at this place in the roster has its trail, route and target drawn.
static inline bool view_tracks(const view *view, size_t index)
{
    return view_tracks_all(view) ||
           (view->trails.items[index].selected && view->selected_count <= MOST_INDIVIDUALS);
}

// Whether the agent at this place in the roster is seen faintly where a 3D level hides it.
static inline bool view_sees_through(const view *view, size_t index)
{
    return view->roster.agents[index].id == view->seen_by.agent || view->names_movers ||
           view->trails.items[index].selected;
}

// pick.c: what a 3D level shows at a pixel. False in a flat one.
bool view_pick(const view *view, spot pixel, ray_hit *hit);

// Whether an agent that stands there is in sight. In a flat level it always is.
bool view_sees(const view *view, perch foot);

// Whether a pixel is on an agent of a 3D level, which is taken as at least `least` pixels in
// radius.
bool view_is_on_body(const view *view, const wend_agent_info *agent, spot pixel, double least);

// The four coats of a picture, in order. The first and the third change only with the lens and the
// scenery.
void paint_ground(const view *view, canvas *canvas);
void paint_tracks(const view *view, canvas *canvas);
void paint_solids(const view *view, canvas *canvas);
void paint_agents(const view *view, canvas *canvas);

// In their place, over the image of a 3D level.
void paint_over_relief(const view *view, canvas *canvas, const sight *sight);

// Parts of paint_ground: what lies on the ground, and what may reach past its edge.
void paint_areas(const view *view, canvas *canvas);
void paint_links_and_disabled(const view *view, canvas *canvas);

color color_of_decal(const decal *decal);

// The topmost decal under a pixel, or 0. A link is found by its ends.
wend_id view_decal_at(const view *view, spot pixel);

// The first part of paint_agents: where each is going, which may be inside an obstacle.
void paint_markers(const view *view, canvas *canvas);

// An obstacle's outline, filled, at a height.
void paint_lid(const view *view, canvas *canvas, const solid *solid, double height);

// That of the agent at this place in the roster.
color view_agent_color(const view *view, size_t index);

#endif
