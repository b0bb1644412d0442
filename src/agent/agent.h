// An agent, and what the stages of a step share.
#ifndef WEND_AGENT_AGENT_H
#define WEND_AGENT_AGENT_H

#include "agent/extras.h"
#include "agent/group.h"
#include "agent/manners.h"
#include "collide/cast.h"
#include "collide/changes.h"
#include "geometry/trig.h"
#include "path/journey.h"

#include <wend/agent.h>

// No world has this revision.
#define NO_REVISION 0

// What `steer` last felt.
typedef struct feeler {
    pair from, to;
    pair point, normal; // the normal is zero if it hit nothing
} feeler;

// A way round that `detour` tried.
typedef struct tried_way {
    vec2 from, via, to;
    double shown_until;
    bool left;
} tried_way;

// What an agent has to look into, after an edit or after it was moved.
typedef enum doubt {
    DOUBT_FIT = 1,     // it may overlap something
    DOUBT_CUT = 2,     // its route may be cut
    DOUBT_CHEAPER = 4, // there may be a clearly cheaper route
    DOUBT_NEARER = 8   // it cannot reach its target, but may now get nearer
} doubt;

// Keeps a world that never stops changing from making an agent search all the time, or dither.
typedef struct temper {
    double searched_until; // each search that an edit causes books some time
    double turned_at;      // when an edit last sent it another way
    float hold;            // for this long after that, none may
    uint8_t turns;         // how many such turns came close together
    bool holding;          // it has refused one
} temper;

typedef struct agent {
    vec3 position;
    uint64_t revision; // of the world, when the agent was put where it fits
    wend_state state;
    errand_kind order; // all but ERRAND_POINT have `extras`
    uint8_t doubts;
    bool pushed;
    bool trapped; // it overlaps something, and there is no room for it anywhere
    bool on_link;
    bool left_link; // between steps, and no event has said so yet
    bool target_on_floor;
    bool fell_back;
    bool needs_plan;

    wend_agent_def def; // as given, with WEND_AUTO filled in; its position and heading go stale
    uint32_t profile;   // a slot
    uint32_t plans;
    extras *extras;         // NULL until it needs them
    const surface *surface; // its profile's: read it with agent_surface

    vec2 velocity, wanted_velocity;
    vec2 reported; // how far the game has moved it since a step last looked
    double heading, travelled;

    vec3 target; // as ordered
    float range;
    membership group;

    point_list route; // what lies ahead starts at `next`
    uint32_t next;
    uint32_t stop;      // the point where walking ends: at a link, or the last
    double beyond_next; // the route's length from `next` on, without its links
    bool on_line;       // it has only moved straight toward `next`, which it saw clear
    bool partial;       // the route ends short of the target
    bool weighted;      // areas have shaped the route, so a straighter way may be dearer
    bool second_try;    // `path` has stalled once already
    bool strayed;       // it needs a plan only because others have put it off the route
    float next_up;      // in a 3D level, the rough height of `next`

    // What is left of the route costs at most `rate` times its length, plus `surcharge`. For
    // `steer` and `detour`, the way to the chosen target costs at most `travelled` plus it.
    double rate, surcharge;
    double best_distance, stalled_for; // the least remaining distance, and the time since then
    temper temper;

    vec3 refuge;       // where it is being pushed to
    double nudged_for; // the seconds of this step that it has spent on getting clear

    manners manners;
    bubble bubble;

    feeler feeler;
    ARRAY(tried_way) tried;
} agent;

typedef struct agent_event {
    wend_event_kind kind;
    int32_t index;
    wend_id id;
    wend_link_id link;
    uint64_t user_data;
    vec3 position;
} agent_event;

// The most events of one agent in wn_agent_plan, which is one of each kind, and in its move, where
// only a patrol raises more than one.
#define MOST_PLAN_EVENTS WEND_EVENT_QUARRY_LOST
#define MOST_SETTLE_EVENTS 2

// What one stage raised for one agent. The step fills in the ids.
typedef struct raised_events {
    uint32_t count;
    agent_event items[MOST_PLAN_EVENTS];
} raised_events;

typedef ARRAY(trip_end) target_list;

// What an agent can see of the world.
typedef struct surroundings {
    const store *store, *areas;
    const link_set *links;
    double least_cost; // of any area, or 1
    const mesh *mesh;  // that of its profile
    planner *planner;
    hit_list *hits;       // scratch
    target_list *targets; // scratch
    memory *memory;
    uint64_t revision;
    double time, dt;
    const vec3 *quarry; // where the agent that it follows is; NULL if that is gone
} surroundings;

// Where a mover wants to go in this step, and the heading that it wants to end with.
typedef struct motion {
    vec2 shift;
    double heading; // may be ALONG_SHIFT; read it with motion_heading
} motion;

// Working out the angle is put off, since other agents mostly change the shift.
#define ALONG_SHIFT ENDLESS

static inline double motion_heading(motion wanted)
{
    return wanted.heading == ALONG_SHIFT ? wn_angle_of(wanted.shift)
                                         : wn_wrap_angle(wanted.heading);
}

// NULL unless the world is a 3D level.
static inline const surface *agent_surface(const agent *agent)
{
    return agent->surface->store ? agent->surface : NULL;
}

// Where the agent's floor leads to, straight on from a point of it.
static inline vec3 agent_walk(const agent *agent, vec3 from, vec2 to)
{
    return walk_to(agent_surface(agent), from, to);
}

// Whether walking straight from one place leads to the floor of another, walls aside.
static inline bool agent_keeps_floor(const agent *agent, const tolerance *tolerance, vec3 from,
                                     vec3 to)
{
    const surface *floors = agent_surface(agent);
    return floors ? are_one_floor(floors, walk_to(floors, from, to.plan).up, to.up)
                  : is_level_with(tolerance, from.up, to.up);
}

static inline wend_mover agent_mover(const agent *agent)
{
    return agent->fell_back || agent->manners.returning ? WEND_MOVER_PATH
                                                        : (wend_mover)agent->def.mover;
}

// Its speed when it is not keeping to a formation's pace.
static inline float agent_own_speed(const agent *agent)
{
    return agent->group.pace > 0 ? agent->group.own_speed : agent->def.speed;
}

// Where it stands, or will when it is off its link.
static inline vec3 agent_footing(const agent *agent)
{
    return agent->on_link ? agent->extras->passage.to : agent->position;
}

static inline int32_t agent_target_index(const agent *agent)
{
    bool listed = agent->order == ERRAND_NEAREST || agent->order == ERRAND_PATROL;
    return listed ? agent->extras->errand.index : -1;
}

// The link still ahead that leads to a point of the route, or NULL.
static inline const hop *agent_hop_to(const agent *agent, uint32_t point)
{
    if (point <= agent->stop)
        return NULL;
    const extras *more = agent->extras;
    for (uint32_t i = more->next_hop; i < more->hops.count && more->hops.items[i].at < point; i++) {
        if (more->hops.items[i].at + 1 == point)
            return &more->hops.items[i];
    }
    return NULL;
}

static inline bool agent_is_busy(const agent *agent)
{
    return agent->state == WEND_MOVING || agent->pushed || agent->doubts || agent->left_link ||
           agent->manners.placed || agent->manners.stirred || agent->manners.yielding;
}

// As users see it.
static inline wend_state agent_shown_state(const agent *agent)
{
    return agent->manners.returning ? WEND_ARRIVED : agent->state;
}

// orders.c. Orders take effect in the next wn_agent_plan.

bool wn_agent_reserve_extras(agent *agent, memory *memory);
void wn_agent_go_near(agent *agent, vec3 target, float range, double unit);

// For these, the agent has its extras, and in them any points.
void wn_agent_go_to_nearest(agent *agent, float range);
void wn_agent_patrol(agent *agent, wend_patrol_mode mode);
void wn_agent_pursue(agent *agent, wend_id quarry, vec3 seen_at, float range);

void wn_agent_stop(agent *agent);
void wn_agent_put(agent *agent, vec3 position);

// Starts the trip afresh, with the agent's own mover.
void wn_agent_restart(agent *agent);

// Call this when the rules that the agent plans by have changed.
void wn_agent_rethink(agent *agent);

void wn_agent_free(agent *agent, memory *memory);

// room.c: finds where an agent would stand, if it were put at `position`.
wend_status wn_agent_find_room(const agent *agent, const surroundings *around, vec3 *position);

// The floor that a point means to the agent. Where there is none, `up` stays as it is.
bool wn_agent_find_floor(const agent *agent, const store *store, vec3 point, double *up);

// group.c. A `pace` of 0 gives the agent its own speed back.
void wn_agent_set_pace(agent *agent, float pace);
void wn_agent_leave_group(agent *agent);

// driven.c: the game has moved the agent.
void wn_agent_report(agent *agent, vec3 position, double unit);

// crossing.c: the game has taken the agent across.
void wn_agent_finish_link(agent *agent);

// The stages of a step, in order. Only wn_agent_plan allocates, and only it can fail. Each writes
// to its own agent alone. wn_agent_notice needs no mesh.
void wn_agent_notice(agent *agent, const surroundings *around, const change_log *edits);
bool wn_agent_must_plan(const agent *agent, const vec3 *quarry, double unit);
wend_status wn_agent_plan(agent *agent, const surroundings *around, raised_events *events);
motion wn_agent_want(agent *agent, const store *store, double dt);
void wn_agent_move(agent *agent, const store *store, motion wanted, double dt);
void wn_agent_settle(agent *agent, const store *store, double dt, raised_events *events);

// A driven agent settles first, by what the game has reported.
void wn_agent_take_report(agent *agent, const store *store, double dt, raised_events *events);

double wn_agent_remaining(const agent *agent);

#endif
