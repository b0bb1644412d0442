// A scene's top level.
#include "scene.h"

static const wnio_keys scene_keys = {WNIO_LIST("wend"),
                                     WNIO_LIST("up", "unit", "seconds", "layers", "level", "solid",
                                               "level_name", "skip", "height", "climb", "slope",
                                               "cell_size", "ground", "obstacles", "areas", "links",
                                               "agents", "camera", "script"),
                                     NULL};

static bool read_version(const wnio_node *root)
{
    wnio_node version = wnio_member(root, "wend");
    if (!version.json)
        return wnio_node_fail(*root,
                              "this JSON is no scene: a scene is an object with \"wend\": 1");
    if (json_number_value(version.json) > WNIO_SCENE_VERSION) {
        return wnio_node_fail(version, "the scene is of version %g, and this wend reads only %d",
                              json_number_value(version.json), WNIO_SCENE_VERSION);
    }
    return json_number_value(version.json) == WNIO_SCENE_VERSION ||
           wnio_node_expected(version, "the number 1");
}

// A scene and its level share one world, so they must agree on what both state.
static bool read_space(const wnio_node *root)
{
    static const wnio_range units = {0.001, 10000, false, "a number from 0.001 to 10000"};
    wnio_blueprint *blueprint = wnio_blueprint_of(*root);
    wend_world_def before = blueprint->world;
    wnio_node up = wnio_member(root, "up");
    wnio_node unit = wnio_member(root, "unit");
    if (!wnio_read_choice(up, WNIO_LIST("z", "y"), &blueprint->world.up) ||
        !wnio_read_float(unit, &units, &blueprint->world.unit))
        return false;

    bool other_up = blueprint->has_up && blueprint->world.up != before.up;
    if (other_up || (blueprint->has_unit && blueprint->world.unit != before.unit))
        return wnio_node_fail(other_up ? up : unit, "differs from the scene that uses this level");
    blueprint->has_up |= up.json != NULL;
    blueprint->has_unit |= unit.json != NULL;
    return true;
}

static bool read_gait(const wnio_node *root)
{
    static const wnio_range slopes = {0, 85, false, "degrees from 0 to 85"};
    wnio_gait own = {WEND_AUTO, WEND_AUTO, WEND_AUTO, WEND_AUTO};
    if (!wnio_read_float(wnio_member(root, "height"), &wnio_above_zero, &own.height) ||
        !wnio_read_float(wnio_member(root, "climb"), &wnio_length, &own.climb) ||
        !wnio_read_radians(wnio_member(root, "slope"), &slopes, &own.slope) ||
        !wnio_read_float(wnio_member(root, "cell_size"), &wnio_above_zero, &own.cell_size))
        return false;
    wnio_gait *gait = &wnio_blueprint_of(*root)->gait;
    wnio_settle(&gait->height, own.height);
    wnio_settle(&gait->climb, own.climb);
    wnio_settle(&gait->slope, own.slope);
    wnio_settle(&gait->cell_size, own.cell_size);
    return true;
}

static bool append_name(wnio_node node, wnio_list *names)
{
    if (!json_is_string(node.json))
        return wnio_node_expected(node, "a name in quotes");
    return (wnio_list_append(names, json_string_value(node.json)) &&
            wnio_list_append(names, ",")) ||
           wnio_node_fail_memory(node);
}

// A list of names, or text with commas as on the command line.
static bool read_names(wnio_node node, const char **text)
{
    if (!json_is_array(node.json))
        return wnio_read_text(node, text);
    wnio_list names = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < json_array_size(node.json); i++)
        ok = append_name(wnio_item(&node, i), &names);
    if (ok && wnio_list_push(&names, 1))
        *text = wnio_pool_copy(&wnio_blueprint_of(node)->pool, names.items);
    wnio_list_free(&names);
    return ok && (*text || wnio_node_fail_memory(node));
}

static bool read_level(wnio_node node)
{
    const wnio_node *root = node.parent;
    const wnio_source *source = node.document->source;
    if (!node.json) {
        return wnio_check_companion(root, "solid", WNIO_LIST("level")) &&
               wnio_check_companion(root, "level_name", WNIO_LIST("level")) &&
               wnio_check_companion(root, "skip", WNIO_LIST("level")) &&
               (!source->skip ||
                wnio_node_warn(*root, "--skip is ignored: the scene has no \"level\"")) &&
               ((!source->solid && !source->level) ||
                wnio_node_warn(*root,
                               "--solid and --level are ignored: the scene has no \"level\""));
    }
    const char *reference = NULL, *where = NULL, *solid = NULL, *name = NULL, *skip = NULL;
    return wnio_read_text(node, &reference) && wnio_node_where(node, &where) &&
           wnio_read_text(wnio_member(root, "solid"), &solid) &&
           wnio_read_text(wnio_member(root, "level_name"), &name) &&
           read_names(wnio_member(root, "skip"), &skip) &&
           wnio_read_referenced_level(source, reference, where, solid, name, skip);
}

static bool read_layer_name(const wnio_node *layers, const char *name, json_t *value)
{
    static const wnio_range range = {0, WEND_LAYER_COUNT - 1, true, "a whole number from 0 to 31"};
    wnio_blueprint *blueprint = wnio_blueprint_of(*layers);
    wnio_node node = wnio_member(layers, name);
    node.json = value; // So that null is refused, and not passed over.
    int32_t layer = 0;
    if (!wnio_read_int(node, &range, &layer))
        return false;
    int32_t known = wnio_blueprint_layer(blueprint, name);
    if (known >= 0 && known != layer)
        return wnio_node_fail(node, "this name already means layer %d", (int)known);

    if (!blueprint->layer_names[layer])
        blueprint->layer_names[layer] = wnio_pool_copy(&blueprint->pool, name);
    return (blueprint->layer_names[layer] &&
            wnio_dictionary_put(&blueprint->layers, name, (size_t)layer)) ||
           wnio_node_fail_memory(node);
}

static bool read_layer_names(wnio_node node)
{
    if (node.json && !json_is_object(node.json))
        return wnio_node_expected(node, "an object such as {\"water\": 9}");
    for (void *at = json_object_iter(node.json); at; at = json_object_iter_next(node.json, at)) {
        if (!read_layer_name(&node, json_object_iter_key(at), json_object_iter_value(at)))
            return false;
    }
    return true;
}

static bool read_place(const wnio_node *root)
{
    wnio_node level = wnio_member(root, "level");
    wnio_node ground = wnio_member(root, "ground");
    if (!level.json && !ground.json)
        return wnio_fail_missing(*root, &scene_keys, "\"level\" or \"ground\"");
    return read_space(root) && read_gait(root) && read_level(level) &&
           read_layer_names(wnio_member(root, "layers")) &&
           wnio_read_each(ground, wnio_read_ground) &&
           wnio_read_each(wnio_member(root, "obstacles"), wnio_read_obstacle) &&
           wnio_read_each(wnio_member(root, "areas"), wnio_read_area) &&
           wnio_read_each(wnio_member(root, "links"), wnio_read_link);
}

// Orders come after all the agents, since they name them.
static bool read_orders(const wnio_cast *cast, wnio_node agents)
{
    for (size_t i = 0, index = 0; i < json_array_size(agents.json); i++) {
        if (!wnio_read_first_order(cast, wnio_item(&agents, i), index))
            return false;
        index += 1 + wnio_agent_at(cast->blueprint, index)->copies;
    }
    return true;
}

static bool read_action(const wnio_node *root)
{
    wnio_node agents = wnio_member(root, "agents");
    wnio_cast cast = {.blueprint = wnio_blueprint_of(*root)};
    bool ok = wnio_read_double(wnio_member(root, "seconds"), &wnio_not_negative,
                               &cast.blueprint->seconds) &&
              wnio_read_each(agents, wnio_read_agent) && wnio_cast_gather(&cast, *root) &&
              read_orders(&cast, agents) && wnio_read_camera(wnio_member(root, "camera")) &&
              wnio_read_script(&cast, wnio_member(root, "script")) && wnio_check_terrains(*root);
    wnio_cast_free(&cast);
    return ok;
}

static bool skip_action(const wnio_node *root)
{
    for (const char *const *key = WNIO_LIST("seconds", "agents", "camera", "script"); *key; key++) {
        wnio_node member = wnio_member(root, *key);
        if (member.json && !wnio_node_warn(member, "ignored, since this scene is used as a level"))
            return false;
    }
    return true;
}

bool wnio_read_scene(const wnio_node *root)
{
    return read_version(root) && wnio_check_keys(*root, &scene_keys) && read_place(root) &&
           (root->document->source->parent ? skip_action(root) : read_action(root));
}
