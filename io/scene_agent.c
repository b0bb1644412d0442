// A scene's agents. What a scene leaves out keeps libwend's default, which `unit` scales.
#include "scene.h"

static const wnio_keys agent_keys = {
    WNIO_LIST("position"),
    WNIO_LIST("name", "heading", "radius", "height", "speed", "acceleration", "turn_rate",
              "stop_distance", "mover", "avoid", "link_layers", "costs", "steer", "detour",
              WNIO_ORDER_KEYS, "range", "patrol_mode", "priority", "pinned", "crowd_layers",
              "crowd_avoid", "group", "block"),
    NULL};

// The ranges are libwend's own, so that an agent which is spawned later is refused now.
static bool read_setting(const wnio_node *object, const char *key, const wnio_range *range,
                         float *value)
{
    return wnio_read_float(wnio_member(object, key), range, value);
}

static bool read_steer(wnio_node node, wend_agent_def *def)
{
    const wnio_keys keys = {.optional = WNIO_LIST("look_ahead", "force", "turn_rate", "fallback")};
    return !node.json ||
           (wnio_check_keys(node, &keys) &&
            read_setting(&node, "look_ahead", &wnio_length, &def->steer_look_ahead) &&
            read_setting(&node, "force", &wnio_length, &def->steer_force) &&
            read_setting(&node, "turn_rate", &wnio_above_zero, &def->steer_turn_rate) &&
            wnio_read_flag(wnio_member(&node, "fallback"), &def->steer_fallback));
}

static bool read_detour(wnio_node node, wend_agent_def *def)
{
    static const wnio_range tries = {1, WEND_MAX_DETOUR_TRIES, true,
                                     "a whole number from 1 to 4096"};
    const wnio_keys keys = {.optional = WNIO_LIST("min_offset", "widen", "max_tries", "fallback")};
    return !node.json ||
           (wnio_check_keys(node, &keys) &&
            read_setting(&node, "min_offset", &wnio_length, &def->detour_min_offset) &&
            read_setting(&node, "widen", &wnio_length, &def->detour_widen) &&
            wnio_read_int(wnio_member(&node, "max_tries"), &tries, &def->detour_max_tries) &&
            wnio_read_flag(wnio_member(&node, "fallback"), &def->detour_fallback));
}

static bool read_body(const wnio_node *node, wend_agent_def *def)
{
    return wnio_read_point(wnio_member(node, "position"), &def->position) &&
           wnio_read_radians(wnio_member(node, "heading"), &wnio_angle, &def->heading) &&
           read_setting(node, "radius", &wnio_length, &def->radius) &&
           read_setting(node, "height", &wnio_above_zero, &def->height) &&
           wnio_read_layer_mask(wnio_member(node, "avoid"), &def->avoid) &&
           wnio_read_layer_mask(wnio_member(node, "link_layers"), &def->link_layers);
}

static bool read_motion(const wnio_node *node, wend_agent_def *def)
{
    // In the order of wend_mover.
    static const char *const movers[] = {"path", "detour", "steer", NULL};
    return read_setting(node, "speed", &wnio_length, &def->speed) &&
           read_setting(node, "acceleration", &wnio_positive, &def->acceleration) &&
           wnio_read_radians(wnio_member(node, "turn_rate"), &wnio_positive, &def->turn_rate) &&
           read_setting(node, "stop_distance", &wnio_length, &def->stop_distance) &&
           wnio_read_choice(wnio_member(node, "mover"), movers, &def->mover) &&
           read_steer(wnio_member(node, "steer"), def) &&
           read_detour(wnio_member(node, "detour"), def);
}

static bool read_manners(const wnio_node *node, wend_agent_def *def)
{
    static const wnio_range ranks = {-WEND_MAX_PRIORITY, WEND_MAX_PRIORITY, true,
                                     "a whole number from -1000 to 1000"};
    return wnio_read_int(wnio_member(node, "priority"), &ranks, &def->priority) &&
           wnio_read_flag(wnio_member(node, "pinned"), &def->pinned) &&
           wnio_read_layer_mask(wnio_member(node, "crowd_layers"), &def->crowd_layers) &&
           wnio_read_layer_mask(wnio_member(node, "crowd_avoid"), &def->crowd_avoid);
}

bool wnio_read_agent(wnio_node node)
{
    wnio_agent *agent = wnio_list_push(&wnio_blueprint_of(node)->agents, sizeof *agent);
    if (!agent)
        return wnio_node_fail_memory(node);
    *agent = (wnio_agent){.def = WEND_AGENT_DEFAULTS};
    return wnio_check_keys(node, &agent_keys) && wnio_node_where(node, &agent->object.where) &&
           wnio_read_text(wnio_member(&node, "name"), &agent->object.name) &&
           read_body(&node, &agent->def) && read_motion(&node, &agent->def) &&
           read_manners(&node, &agent->def) &&
           wnio_read_costs(wnio_member(&node, "costs"), &agent->costs) &&
           wnio_read_text(wnio_member(&node, "group"), &agent->group) &&
           wnio_read_block(wnio_member(&node, "block"));
}
