/// Agents: discs that walk where they are sent. docs/movers.md describes the three movers.
#ifndef WEND_AGENT_H
#define WEND_AGENT_H

#include "area.h"
#include "types.h"

typedef enum wend_mover {
    WEND_MOVER_PATH = 0,   ///< Plans the shortest way and follows it.
    WEND_MOVER_DETOUR = 1, ///< Passes what is in the way by one point to the side.
    WEND_MOVER_STEER = 2   ///< Feels ahead, and is pushed off by the surface normal.
} wend_mover;

typedef enum wend_state {
    WEND_IDLE = 0,
    WEND_MOVING = 1,
    WEND_ARRIVED = 2,
    WEND_BLOCKED = 3 ///< It went as near as it could. It sets off again when a way opens.
} wend_state;

/// The most that `detour_max_tries` may be.
#define WEND_MAX_DETOUR_TRIES 4096

/// The most that `priority` may be.
#define WEND_MAX_PRIORITY 1000

typedef struct wend_agent_def {
    uint32_t size;
    int32_t mover; ///< A wend_mover.
    uint64_t user_data;
    wend_vec position;
    float heading;
    float radius;        ///< WEND_AUTO: 0.5 m. Even at 0 it keeps 0.25 mm from walls.
    float height;        ///< WEND_AUTO: 2 m. It walks under obstacles above this.
    float speed;         ///< WEND_AUTO: 4 m/s.
    float acceleration;  ///< Limits each change of velocity, braking included.
    float turn_rate;     ///< Radians a second. `path` and `detour` slow down while turning.
    float stop_distance; ///< WEND_AUTO: 0.05 m. It has arrived at or within this of its target.
    uint32_t avoid;      ///< The layers whose obstacles block it.

    float steer_look_ahead; ///< WEND_AUTO: 20 m. The feeler's length.
    float steer_force;      ///< The weight of the hit's normal against the heading.
    float steer_turn_rate;  ///< The share of the angle to turn, per second.
    int32_t steer_fallback; ///< When stuck: nonzero hands the trip to `path`, 0 stops as blocked.

    float detour_min_offset; ///< WEND_AUTO: 0.5 m. The least distance to the side.
    float detour_widen;      ///< WEND_AUTO: 0.5 m. What each further try adds.
    int32_t detour_max_tries;
    int32_t detour_fallback;
    uint32_t reserved; ///< Zero.

    uint32_t link_layers; ///< The layers whose links it may use.
    int32_t driven;       ///< Nonzero: a step leaves the moving to the game. See drive.h.

    uint32_t crowd_layers; ///< The layers that it is on, as other agents see it.
    uint32_t crowd_avoid;  ///< It avoids the agents on these layers. 0 walks through everyone.
    int32_t priority;      ///< From -WEND_MAX_PRIORITY up. It gives way to those with more.
    int32_t pinned;        ///< Nonzero: while it rests, it steps aside for no one.
} wend_agent_def;

// clang-format off
#define WEND_AGENT_DEFAULTS {sizeof(wend_agent_def), WEND_MOVER_PATH, 0, {0, 0, 0}, 0, \
                             WEND_AUTO, WEND_AUTO, WEND_AUTO, WEND_UNLIMITED, WEND_UNLIMITED, \
                             WEND_AUTO, WEND_ALL_LAYERS, \
                             WEND_AUTO, 50, 5, 1, \
                             WEND_AUTO, WEND_AUTO, 64, 1, 0, \
                             WEND_ALL_LAYERS, 0, \
                             1, WEND_ALL_LAYERS, 0, 0}
// clang-format on

/// Adds an idle agent. Where it does not fit, it is put at the nearest place where it does, so add
/// the ground first. Agents that overlap come apart in the next steps: see docs/crowds.md.
WEND_API wend_agent_id wend_agent_add(wend_world *world, const wend_agent_def *def);
WEND_API wend_status wend_agent_remove(wend_world *world, wend_agent_id agent);

/// Reads an agent's settings, with its present position and heading, into a `def` that was
/// initialised with WEND_AGENT_DEFAULTS.
WEND_API wend_status wend_agent_get_def(wend_world *world, wend_agent_id agent,
                                        wend_agent_def *def);

/// Changes an agent's settings: all of `def` but the position. It keeps its order. If it no longer
/// fits where it stands, it walks clear.
WEND_API wend_status wend_agent_set_def(wend_world *world, wend_agent_id agent,
                                        const wend_agent_def *def);

/// Replaces what terrains cost for this agent. The list is copied, and a `count` of 0 clears it.
WEND_API wend_status wend_agent_set_costs(wend_world *world, wend_agent_id agent,
                                          const wend_cost *costs, int32_t count);
WEND_API int32_t wend_agent_get_costs(wend_world *world, wend_agent_id agent, wend_cost *costs,
                                      int32_t capacity, size_t stride);

/// Sends an agent to `target`, replacing any earlier order. If the target cannot be reached the
/// agent goes as near as it can and reports WEND_BLOCKED. A target in the air means the floor
/// beneath it. The planning is done in the next step, as far as its budget goes (see step.h), so
/// this is cheap enough to call every frame.
WEND_API wend_status wend_agent_go_to(wend_world *world, wend_agent_id agent, wend_vec target);

/// Drops the agent's order. It stands still at once, and is idle. One that is on a link gets to its
/// far end first.
WEND_API wend_status wend_agent_stop(wend_world *world, wend_agent_id agent);

/// Puts an agent at the nearest place to `position` where it fits. One that is moving or blocked
/// goes on to its target from there; any other is idle. A link that it was on is left.
WEND_API wend_status wend_agent_teleport(wend_world *world, wend_agent_id agent, wend_vec position);

/// These return zero for a bad id, and wend_world_error says so.
WEND_API wend_vec wend_agent_position(wend_world *world, wend_agent_id agent);
WEND_API wend_vec wend_agent_velocity(wend_world *world, wend_agent_id agent);
WEND_API float wend_agent_heading(wend_world *world, wend_agent_id agent);
WEND_API wend_state wend_agent_state(wend_world *world, wend_agent_id agent);

/// The unit normal of the ground under the agent: straight up on flat ground and on a link.
WEND_API wend_vec wend_agent_normal(wend_world *world, wend_agent_id agent);

/// How far the agent has left to walk: along its path or by its detour point, and in a straight
/// line for `steer` and for an order that no step has planned yet. 0 unless it is moving.
WEND_API float wend_agent_remaining(wend_world *world, wend_agent_id agent);

/// Copies the points that the agent means to walk through, starting with its position.
WEND_API int32_t wend_agent_route(wend_world *world, wend_agent_id agent, wend_vec *points,
                                  int32_t capacity, size_t stride);

typedef enum wend_agent_flags {
    WEND_AGENT_PUSHED = 1,    ///< It overlaps an obstacle, and is on its way out.
    WEND_AGENT_FELL_BACK = 2, ///< Its own mover has handed this trip to `path`.
    WEND_AGENT_ON_LINK = 4,   ///< It is crossing a link.
    WEND_AGENT_YIELDING =
        8 ///< It is making way for another, or going back to its place after that.
} wend_agent_flags;

typedef struct wend_agent_info {
    wend_agent_id id;
    uint64_t user_data;
    wend_vec position, velocity;
    wend_vec target; ///< That of its last order.
    float heading;
    float radius;
    float remaining;
    int32_t state;            ///< A wend_state.
    uint32_t flags;           ///< wend_agent_flags.
    double travelled;         ///< All the distance that it has walked.
    wend_vec wanted_velocity; ///< As wend_agent_wanted_velocity.
    int32_t target_index;     ///< As wend_agent_target_index.
    uint32_t plans;           ///< How often it has searched for a way. It wraps round.
    union {
        wend_vec normal;      ///< As wend_agent_normal.
        uint32_t reserved[3]; ///< The earlier name of that.
    };
} wend_agent_info;

/// Reads every agent at once. The order is that of adding, except that a new agent may take the
/// place of a removed one.
WEND_API int32_t wend_agents_read(wend_world *world, wend_agent_info *agents, int32_t capacity,
                                  size_t stride);

/// The longest `dt`, in seconds.
#define WEND_MAX_STEP 3600.0f

/// Moves every agent on by `dt` seconds. Up to 0.05 s, each moves along one straight line that is
/// clear of obstacles; a longer `dt` is cut into short ones. If memory runs out, the agents stay
/// where the last whole short step left them.
WEND_API wend_status wend_world_step(wend_world *world, float dt);

/// Whether no agent is moving or being pushed, and none has an edit of the world to react to.
WEND_API bool wend_world_at_rest(const wend_world *world);

/// A hash of the bits of every agent's position, velocity, heading and state. The same calls give
/// the same hash on every platform, so compare it to find where two simulations part.
WEND_API uint64_t wend_world_hash(const wend_world *world);

/// Later releases may add kinds: ignore those that you do not know.
typedef enum wend_event_kind {
    WEND_EVENT_ARRIVED = 1,
    WEND_EVENT_BLOCKED = 2,
    WEND_EVENT_FELL_BACK = 3, ///< `steer` or `detour` was stuck, and handed the trip to `path`.
    WEND_EVENT_RESUMED = 4,   ///< A blocked agent, or a follower at rest, has set off again.
    WEND_EVENT_LINK_ENTERED = 5,
    WEND_EVENT_LINK_LEFT = 6,
    WEND_EVENT_POINT_REACHED = 7, ///< It is at a point of its patrol.
    WEND_EVENT_POINT_MISSED = 8,  ///< It can get no nearer to a point of its patrol.
    WEND_EVENT_QUARRY_LOST = 9    ///< The agent that it followed was removed.
} wend_event_kind;

typedef struct wend_event {
    wend_agent_id agent;
    uint64_t user_data; ///< The agent's.
    int32_t kind;       ///< A wend_event_kind.
    wend_vec position;  ///< Where the agent was.
    wend_link_id link;  ///< The link that it entered or left, or 0.
    int32_t index;      ///< The patrol's point, or the target that was nearest, or -1.
    uint32_t reserved;  ///< Zero.
} wend_event;

/// Copies the events of the last step, in order. The next step replaces them.
WEND_API int32_t wend_events_read(wend_world *world, wend_event *events, int32_t capacity,
                                  size_t stride);

#endif
