// Adding and replacing meshes and height fields.
#include "collide/soup_changes.h"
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

static wend_status replace_where_different(wend_world *world, wend_id id, const object *subject,
                                           shape fresh)
{
    change_log differences = {.count = 0};
    if (!subject->off &&
        !wn_soup_changes(subject->shape.soup, fresh.soup, &world->memory, &differences)) {
        wn_shape_free(&fresh, &world->memory);
        return wn_report(&world->error, WEND_ERROR_MEMORY);
    }
    change whole = wn_object_change(subject, id_kind_of(id), true);
    for (uint32_t i = 0; i < differences.count; i++) {
        differences.items[i].layers = whole.layers;
        differences.items[i].flags = whole.flags | CHANGE_OPENS | CHANGE_CLOSES;
        wn_world_changed(world, differences.items[i]);
    }
    if (differences.count > 0 && id_kind_of(id) == ID_OBSTACLE)
        wn_world_drop_indexes(world, id_slot_of(id));
    // The store's tree is edited even if nothing differs.
    world->store_tainted |= world->store.derived && !world->store_claimed;
    wn_object_reshape(world, id, fresh);
    wn_object_settle(world, id);
    return WEND_OK;
}

static wend_status replace(wend_world *world, wend_id id, const object *subject, shape fresh)
{
    if (subject->shape.soup)
        return replace_where_different(world, id, subject, fresh);
    wn_object_lift(world, id);
    wn_object_reshape(world, id, fresh);
    wn_object_put_down(world, id);
    return WEND_OK;
}

wend_status wend_set_mesh(wend_world *world, wend_id id, const wend_mesh_def *def)
{
    const object *subject = wn_world_object(world, id);
    if (subject && id_kind_of(id) == ID_AREA)
        return wn_fail(&world->error, WEND_ERROR_ID, "the id is an area's, which cannot be a mesh");
    shape fresh;
    if (!subject || wn_read_mesh(world, def, &fresh) != WEND_OK)
        return wend_world_status(world);
    return replace(world, id, subject, fresh);
}

wend_status wend_set_height_field(wend_world *world, wend_ground_id ground,
                                  const wend_height_field_def *def)
{
    shape fresh;
    if (!world || !wn_check_id(&world->error, &world->store.ids, ground, ID_GROUND) ||
        wn_read_height_field(world, def, &fresh) != WEND_OK)
        return wend_world_status(world);
    return replace(world, ground, wn_world_object(world, ground), fresh);
}
