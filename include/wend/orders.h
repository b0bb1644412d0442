/// Orders beyond wend_agent_go_to. docs/orders.md has examples.
///
/// Each replaces the agent's earlier order, is planned in the next step, and works with every
/// mover. A `range` is a straight line between centres, whatever lies between them: on one floor
/// of flat ground, or through the air in a 3D level. The agent's `stop_distance` counts in its
/// place if that is more.
#ifndef WEND_ORDERS_H
#define WEND_ORDERS_H

#include "types.h"

/// The most targets or patrol points that an order may have.
#define WEND_MAX_ORDER_POINTS 65536

/// As wend_agent_go_to, but the agent has arrived once it is within `range` of `target`.
WEND_API wend_status wend_agent_go_near(wend_world *world, wend_agent_id agent, wend_vec target,
                                        float range);

/// Sends an agent to within `range` of whichever target is cheapest to reach, and chooses again
/// when an edit changes that. If it can reach none, it goes as near to one as it can. The targets
/// are copied.
WEND_API wend_status wend_agent_go_to_nearest(wend_world *world, wend_agent_id agent,
                                              const wend_vec *targets, int32_t count, float range);

/// Keeps an agent within `range` of another, its quarry. It is WEND_ARRIVED while it rests in
/// range, and sets off again when the quarry leaves. If the quarry is removed it raises
/// WEND_EVENT_QUARRY_LOST and is idle. The range is at least 1.25 times the two radii together,
/// unless the agent walks through its quarry.
WEND_API wend_status wend_agent_follow(wend_world *world, wend_agent_id agent, wend_agent_id quarry,
                                       float range);

typedef enum wend_patrol_mode {
    WEND_PATROL_LOOP = 0,           ///< After the last point comes the first.
    WEND_PATROL_BACK_AND_FORTH = 1, ///< It turns round at both ends of the list.
    WEND_PATROL_ONCE = 2            ///< It stops at the last point.
} wend_patrol_mode;

/// Sends an agent to each point in turn, starting with the first. At each it raises
/// WEND_EVENT_POINT_REACHED, or WEND_EVENT_POINT_MISSED when it has gone as near as it can. After
/// a whole round of misses it is blocked, until a way opens. The points are copied.
WEND_API wend_status wend_agent_patrol(wend_world *world, wend_agent_id agent,
                                       const wend_vec *points, int32_t count,
                                       wend_patrol_mode mode);

/// The place in its list of the target that wend_agent_go_to_nearest chose, or of the patrol point
/// that the agent heads for. It is -1 for other orders, before a step has chosen, and for a bad id.
WEND_API int32_t wend_agent_target_index(wend_world *world, wend_agent_id agent);

#endif
