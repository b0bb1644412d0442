// The parts of the scene reader. docs/scene.md describes the format.
#ifndef WNIO_SCENE_H
#define WNIO_SCENE_H

#include "cast.h"
#include "keys.h"

#define WNIO_SCENE_VERSION 1

static inline wnio_blueprint *wnio_blueprint_of(wnio_node node)
{
    return node.document->source->blueprint;
}

static inline wend_up wnio_up_of(wnio_node node)
{
    return (wend_up)wnio_blueprint_of(node)->world.up;
}

// scene_value.c. Each passes over an absent node, and leaves its result as it was.

// Two or three numbers in world axes. Two lie in the ground plane, and the third is then 0.
bool wnio_read_vector(wnio_node node, const wnio_range *range, wend_vec *vector);
bool wnio_read_point(wnio_node node, wend_vec *point);
bool wnio_read_pair(wnio_node node, const wnio_range *range, wend_vec2 *pair);
bool wnio_read_layer(wnio_node node, int32_t *layer);
bool wnio_read_layer_mask(wnio_node node, uint32_t *mask);

// Reads the key "enabled" of a piece.
bool wnio_read_enabled(const wnio_node *piece, bool *off);

// Warns of the member `key` unless the object has one of `owners`, which end with NULL.
bool wnio_check_companion(const wnio_node *object, const char *key, const char *const *owners);

// scene_shape.c, scene_link.c and scene_agent.c. Each appends an item, or a block of agents, to
// the blueprint.
bool wnio_read_ground(wnio_node node);
bool wnio_read_obstacle(wnio_node node);
bool wnio_read_area(wnio_node node);
bool wnio_read_link(wnio_node node);
bool wnio_read_agent(wnio_node node);

// scene_mesh.c. The blueprint keeps the result.
bool wnio_read_mesh(wnio_node node, const wend_mesh_def **result);
bool wnio_read_height_field(wnio_node node, const wend_height_field_def **result);

// scene_group.c

// Turns the blueprint's last agent into a block of them, unless the node is absent.
bool wnio_read_block(wnio_node node);
bool wnio_read_party(const wnio_cast *cast, wnio_node node, wnio_party *party);
bool wnio_read_formation(wnio_node node, wend_group_options *options);

// scene_terrain.c

// Reads what an area has beside its shape and its name.
bool wnio_read_area_def(wnio_node node, wnio_piece *area);
bool wnio_read_costs(wnio_node node, wnio_costs *costs);

// Warns of each name under "costs" that no area has, not even one of the script.
bool wnio_check_terrains(wnio_node root);

// scene_order.c

#define WNIO_ORDER_KEYS "target", "targets", "patrol", "follow"

// `member` has one of those keys, or is a click. `agent` is the index of whoever gets the order.
bool wnio_read_order(const wnio_cast *cast, wnio_node member, size_t agent, wnio_order *order);

// Reads the order in an agent's own object, if it has one, and gives it to the rest of its block.
bool wnio_read_first_order(const wnio_cast *cast, wnio_node node, size_t agent);

// scene_change.c: the events that change the level. `node` is the member that names the action.
bool wnio_read_addition(wnio_cast *cast, wnio_node node, wnio_event *event);
bool wnio_read_removal(wnio_cast *cast, wnio_node node, wnio_event *event);
bool wnio_read_switch(wnio_cast *cast, wnio_node node, wnio_event *event);
bool wnio_read_move(wnio_cast *cast, wnio_node node, wnio_event *event);
bool wnio_read_cells(wnio_cast *cast, wnio_node node, wnio_event *event);

// scene_camera.c and scene_script.c. Each passes over an absent node.
bool wnio_read_camera(wnio_node node);
bool wnio_read_script(wnio_cast *cast, wnio_node node);

extern const wnio_keys wnio_event_keys;

#endif
