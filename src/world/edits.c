// Changing what is already in a world: the functions of edit.h.
#include "world/checks.h"
#include "world/world.h"

static bool moves_nothing(const pose *old, vec3 position, float angle)
{
    return vec2_equal(old->position.plan, position.plan) && old->position.up == position.up &&
           old->angle == angle;
}

static pose pose_of(const object *subject)
{
    return subject->moved ? subject->moved->pose : (pose){wn_shape_centre(&subject->shape), 0};
}

static wend_status move_grid(wend_world *world, wend_id id, object *grid, pose wanted)
{
    if (wanted.angle != 0)
        return wn_fail(&world->error, WEND_ERROR_ARGUMENT, "a grid cannot turn");
    cells moved = *grid->shape.cells;
    vec2 half = {moved.columns * moved.size.x / 2, moved.rows * moved.size.y / 2};
    moved.origin = vec2_sub(wanted.position.plan, half);
    if (!wn_check_shape_reach(&world->error, wn_cells_bounds(&moved)))
        return world->error.status;
    wn_object_lift(world, id);
    *grid->shape.cells = moved;
    grid->shape.bounds = wn_cells_bounds(&moved);
    wn_object_put_down(world, id);
    return WEND_OK;
}

static wend_status move_outline(wend_world *world, wend_id id, object *subject, pose wanted)
{
    const shape *given = object_as_given(subject);
    shape placed;
    if (!wn_shape_place(&placed, &world->memory, given, wanted.position, wn_turn_of(wanted.angle)))
        return wn_report(&world->error, WEND_ERROR_MEMORY);
    if (!wn_check_shape_reach(&world->error, placed.bounds)) {
        wn_shape_free(&placed, &world->memory);
        return world->error.status;
    }
    movement *moved = subject->moved ? subject->moved : wn_allocate(&world->memory, sizeof *moved);
    if (!moved) {
        wn_shape_free(&placed, &world->memory);
        return wn_report(&world->error, WEND_ERROR_MEMORY);
    }
    wn_object_lift(world, id);
    if (subject->moved)
        wn_shape_free(&subject->shape, &world->memory);
    else
        moved->given = subject->shape;
    moved->pose = wanted;
    subject->moved = moved;
    subject->shape = placed;
    wn_object_put_down(world, id);
    return WEND_OK;
}

wend_status wend_set_pose(wend_world *world, wend_id id, wend_vec position, float angle)
{
    object *subject = wn_world_object(world, id);
    if (!subject || !wn_check_point(&world->error, position, "the position") ||
        !wn_check_finite(&world->error, angle, "the angle"))
        return wend_world_status(world);
    pose old = pose_of(subject), wanted = {to_inner(world, position), angle};
    if (!shape_has_height(&subject->shape))
        wanted.position.up = old.position.up;
    if (moves_nothing(&old, wanted.position, angle))
        return WEND_OK;
    return subject->shape.cells ? move_grid(world, id, subject, wanted)
                                : move_outline(world, id, subject, wanted);
}

wend_status wend_get_pose(wend_world *world, wend_id id, wend_vec *position, float *angle)
{
    const object *subject = wn_world_object(world, id);
    if (!subject)
        return wend_world_status(world);
    pose present = pose_of(subject);
    if (position)
        *position = to_outer(world, present.position);
    if (angle)
        *angle = present.angle;
    return WEND_OK;
}

wend_status wend_set_shape(wend_world *world, wend_id id, wend_shape shape)
{
    object *subject = wn_world_object(world, id);
    struct shape fresh;
    if (!subject || wn_read_shape(world, &shape, id_kind_of(id), &fresh) != WEND_OK)
        return wend_world_status(world);
    wn_object_lift(world, id);
    wn_object_reshape(world, id, fresh);
    wn_object_put_down(world, id);
    return WEND_OK;
}

wend_status wend_set_layer(wend_world *world, wend_id id, int32_t layer)
{
    object *subject = wn_world_object(world, id);
    if (!subject || !wn_check_layer(&world->error, layer, "layer"))
        return wend_world_status(world);
    if (id_kind_of(id) == ID_AREA)
        return wn_fail(&world->error, WEND_ERROR_ID, "the id is an area's, which has no layer");
    if (subject->layer == (uint32_t)layer)
        return WEND_OK;
    if (id_kind_of(id) == ID_GROUND) {
        // No mesh depends on the ground's layer.
        subject->layer = (uint32_t)layer;
        world->revision++;
        return WEND_OK;
    }
    wn_object_lift(world, id);
    subject->layer = (uint32_t)layer;
    wn_object_put_down(world, id);
    return WEND_OK;
}

static bool *find_switch(wend_world *world, wend_id id)
{
    if (id_kind_of(id) == ID_LINK) {
        shortcut *link = wn_world_link(world, id);
        return link ? &link->off : NULL;
    }
    object *subject = wn_world_object(world, id);
    return subject ? &subject->off : NULL;
}

wend_status wend_set_enabled(wend_world *world, wend_id id, bool enabled)
{
    bool *off = find_switch(world, id);
    if (!off)
        return wend_world_status(world);
    if (*off != enabled)
        return WEND_OK;
    if (id_kind_of(id) == ID_LINK) {
        *off = !enabled;
        wn_link_changed(world, wn_world_link(world, id));
        return WEND_OK;
    }
    wn_object_lift(world, id);
    *off = !enabled;
    wn_object_put_down(world, id);
    return WEND_OK;
}

bool wend_is_enabled(wend_world *world, wend_id id)
{
    const bool *off = find_switch(world, id);
    return off && !*off;
}

wend_status wend_batch_begin(wend_world *world)
{
    if (!world)
        return wend_world_status(world);
    world->open_batches++;
    return WEND_OK;
}

wend_status wend_batch_end(wend_world *world)
{
    if (!world)
        return wend_world_status(world);
    if (world->open_batches == 0)
        return wn_fail(&world->error, WEND_ERROR_ARGUMENT, "no batch has been begun");
    world->open_batches--;
    wn_world_edited(world);
    return WEND_OK;
}
