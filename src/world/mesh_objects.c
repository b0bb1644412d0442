// Adding and replacing meshes and height fields.
#include "world/checks.h"
#include "world/world.h"

static wend_id add_mesh(wend_world *world, const wend_mesh_def *def, int32_t layer, id_kind kind)
{
    object added = {.layer = (uint32_t)layer, .floor = NONE};
    if (!world || !wn_check_layer(&world->error, layer, "layer") ||
        wn_read_mesh(world, def, &added.shape) != WEND_OK)
        return 0;
    return wn_object_adopt(world, kind, added);
}

wend_ground_id wend_ground_add_mesh(wend_world *world, const wend_mesh_def *def, int32_t layer)
{
    return add_mesh(world, def, layer, ID_GROUND);
}

wend_obstacle_id wend_obstacle_add_mesh(wend_world *world, const wend_mesh_def *def, int32_t layer)
{
    return add_mesh(world, def, layer, ID_OBSTACLE);
}

wend_ground_id wend_ground_add_height_field(wend_world *world, const wend_height_field_def *def,
                                            int32_t layer)
{
    object added = {.layer = (uint32_t)layer, .floor = NONE};
    if (!world || !wn_check_layer(&world->error, layer, "layer") ||
        wn_read_height_field(world, def, &added.shape) != WEND_OK)
        return 0;
    return wn_object_adopt(world, ID_GROUND, added);
}
