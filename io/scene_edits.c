// The edits are applied to the scene's own text, so that what wend does not read survives too.
#include "scene_edits.h"

#include <stdlib.h>

#include "numeral.h"
#include "pose.h"
#include "scene.h"
#include "shape_json.h"

// The loader reads every number as a double, which would round another tool's 64-bit ids.
static json_t *original_scene(const wnio_blueprint *blueprint)
{
    if (!blueprint->scene_text)
        return json_pack("{sisn}", "wend", WNIO_SCENE_VERSION, "level");
    json_t *scene = json_loads(blueprint->scene_text, 0, NULL);
    return scene ? scene : json_loads(blueprint->scene_text, JSON_DECODE_INT_AS_REAL, NULL);
}

static bool rewrite_shape(json_t *obstacle, const wnio_piece *piece, wend_up up)
{
    wend_vec2 *points = calloc((size_t)piece->shape.point_count + 1, sizeof *points);
    json_t *members = json_object();
    bool ok = points && members;
    if (ok) {
        wend_shape shape = wnio_edited_shape(piece, up, points);
        // An angle of 0 is not written, so it would not replace the old one.
        json_object_del(json_object_get(obstacle, "box"), "angle");
        ok =
            wnio_put_shape(members, &shape) && json_object_update_recursive(obstacle, members) == 0;
    }
    json_decref(members);
    free(points);
    return ok;
}

static bool edit_obstacle(json_t *obstacle, const wnio_piece *piece,
                          const wnio_blueprint *blueprint)
{
    wend_up up = (wend_up)blueprint->world.up;
    return piece->spin != 0 ? rewrite_shape(obstacle, piece, up)
                            : wnio_shift_json(obstacle, piece->shift, up);
}

// From the last to the first, so that a removal changes no index that is still to come.
static bool edit_written(json_t *obstacles, const wnio_blueprint *blueprint)
{
    const wnio_piece *pieces = blueprint->obstacles.items;
    for (size_t i = json_array_size(obstacles); i-- > 0;) {
        const wnio_piece *piece = &pieces[blueprint->base_obstacle_count + i];
        if (piece->deleted)
            json_array_remove(obstacles, i);
        else if (!edit_obstacle(json_array_get(obstacles, i), piece, blueprint))
            return false;
    }
    return true;
}

static bool put_layer(json_t *obstacle, int32_t layer, const wnio_blueprint *blueprint)
{
    const char *name = blueprint->layer_names[layer];
    if (!name && layer == WEND_OBSTACLE_LAYER)
        return true;
    return json_object_set_new(obstacle, "layer", name ? json_string(name) : json_integer(layer)) ==
           0;
}

static bool append_obstacle(json_t *scene, const wnio_piece *piece, const wnio_blueprint *blueprint)
{
    if (!json_is_array(json_object_get(scene, "obstacles")) &&
        json_object_set_new(scene, "obstacles", json_array()) != 0)
        return false;
    json_t *obstacle = json_object();
    return json_array_append_new(json_object_get(scene, "obstacles"), obstacle) == 0 &&
           put_layer(obstacle, piece->layer, blueprint) &&
           wnio_put_shape(obstacle, &piece->shape) && edit_obstacle(obstacle, piece, blueprint);
}

static bool put_option(json_t *scene, const char *key, const char *value)
{
    return !value || !json_object_get(scene, "level") ||
           json_object_set_new(scene, key, json_string(value)) == 0;
}

static bool put_setting(json_t *scene, const char *key, float value, double scale)
{
    return value == WEND_AUTO ||
           json_object_set_new(scene, key, json_real(wnio_shortest_for(value, scale))) == 0;
}

static bool put_options(json_t *scene, const wend_level *level)
{
    const wend_level_options *options = &level->options;
    bool has_up = options->up != WEND_UP_FROM_FILE && level->blueprint.model_path;
    const char *up = options->up == WEND_UP_Y ? "y" : "z";
    return put_option(scene, "solid", options->solid) &&
           put_option(scene, "level_name", options->level) &&
           put_option(scene, "skip", options->skip) &&
           put_option(scene, "up", has_up ? up : NULL) &&
           put_setting(scene, "height", options->height, 1) &&
           put_setting(scene, "climb", options->climb, 1) &&
           put_setting(scene, "slope", options->slope, WNIO_RADIANS_PER_DEGREE) &&
           put_setting(scene, "cell_size", options->cell_size, 1);
}

json_t *wnio_edited_scene(const wend_level *level)
{
    json_t *scene = original_scene(&level->blueprint);
    bool ok = scene && put_options(scene, level) &&
              edit_written(json_object_get(scene, "obstacles"), &level->blueprint);
    const wnio_addition *additions = level->additions.items;
    for (size_t i = 0; ok && i < level->additions.count; i++)
        ok = append_obstacle(scene, &additions[i].piece, &level->blueprint);
    if (ok)
        return scene;
    json_decref(scene);
    return NULL;
}
