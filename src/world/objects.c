// Adding and removing ground and obstacles.
#include "world/checks.h"
#include "world/world.h"

#define REJOININGS 8

static store *store_for(wend_world *world, id_kind kind)
{
    return kind == ID_AREA ? &world->areas : &world->store;
}

change wn_object_change(const object *subject, id_kind kind, bool comes)
{
    change noted = {wn_shape_outer_bounds(&subject->shape), subject->shape.bottom,
                    subject->shape.top, 0, CHANGE_COSTS};
    if (kind == ID_GROUND) {
        noted.flags = CHANGE_GROUND | (comes ? CHANGE_OPENS : CHANGE_CLOSES);
    } else if (kind == ID_OBSTACLE) {
        noted.flags = comes ? CHANGE_CLOSES : CHANGE_OPENS;
        noted.layers = 1u << subject->layer;
    }
    return noted;
}

void wn_link_changed(wend_world *world, const shortcut *link)
{
    for (int i = 0; i < 2; i++) {
        vec3 end = link->ends[i];
        wn_world_changed(world, (change){box_around(end.plan, 0), end.up, end.up,
                                         1u << link->def.layer, CHANGE_LINKS});
    }
}

static bool reserve_objects(wend_world *world, id_kind kind, uint32_t count)
{
    bool reserved = wn_store_reserve(store_for(world, kind), &world->memory, count);
    return wn_report(&world->error, status_of_allocation(reserved)) == WEND_OK;
}

static void note_object(wend_world *world, wend_id id, bool comes)
{
    const object *subject = &store_for(world, id_kind_of(id))->objects.items[id_slot_of(id)];
    if (!subject->off)
        wn_world_changed(world, wn_object_change(subject, id_kind_of(id), comes));
}

void wn_object_lift(wend_world *world, wend_id id)
{
    note_object(world, id, false);
    if (id_kind_of(id) == ID_OBSTACLE)
        wn_world_drop_indexes(world, id_slot_of(id));
    wn_store_lift(store_for(world, id_kind_of(id)), &world->memory, id_slot_of(id));
}

void wn_object_put_down(wend_world *world, wend_id id)
{
    if (ids_contain(&store_for(world, id_kind_of(id))->ids, id))
        note_object(world, id, true);
    wn_object_settle(world, id);
}

void wn_object_settle(wend_world *world, wend_id id)
{
    store *all = store_for(world, id_kind_of(id));
    world->revision++;
    // A batch may join the same ground over and over, until joining all of it once is cheaper.
    if (all->pieces_rejoined > (uint64_t)REJOININGS * all->objects.count ||
        !wn_store_put_down(all, &world->memory, id_slot_of(id)))
        wn_world_discard_derived(world);
    wn_world_edited(world);
}

// With the first mesh that comes and the last that goes, the rules change for flat ground too.
static void count_soups(wend_world *world, bool goes, bool comes)
{
    uint32_t before = world->store.soup_count;
    world->store.soup_count = before + comes - goes;
    if ((before == 0) != (world->store.soup_count == 0))
        wn_world_change_everywhere(world);
}

void wn_object_reshape(wend_world *world, wend_id id, shape fresh)
{
    object *subject = &store_for(world, id_kind_of(id))->objects.items[id_slot_of(id)];
    count_soups(world, subject->shape.soup, fresh.soup);
    wn_object_free_shapes(subject, &world->memory);
    subject->shape = fresh;
    subject->floor = fresh.soup ? NONE : 0;
}

static wend_id insert(wend_world *world, id_kind kind, const object *added)
{
    wend_id id = wn_store_add(store_for(world, kind), kind, added);
    count_soups(world, false, added->shape.soup);
    wn_object_put_down(world, id);
    return id;
}

wend_id wn_object_adopt(wend_world *world, id_kind kind, object added)
{
    if (reserve_objects(world, kind, 1))
        return insert(world, kind, &added);
    wn_shape_free(&added.shape, &world->memory);
    return 0;
}

wend_id wn_object_add(wend_world *world, const wend_shape *given, id_kind kind, object like)
{
    if (wn_read_shape(world, given, kind, &like.shape) != WEND_OK)
        return 0;
    return wn_object_adopt(world, kind, like);
}

static wend_id add_object(wend_world *world, const wend_shape *given, int32_t layer, id_kind kind)
{
    if (!world || !wn_check_layer(&world->error, layer, "layer"))
        return 0;
    return wn_object_add(world, given, kind, (object){.layer = (uint32_t)layer});
}

wend_status wn_object_remove(wend_world *world, wend_id id, id_kind kind)
{
    if (!world || !wn_check_id(&world->error, &store_for(world, kind)->ids, id, kind))
        return wend_world_status(world);
    wn_object_lift(world, id);
    wn_object_reshape(world, id, (shape){0});
    wn_store_remove(store_for(world, kind), &world->memory, id);
    wn_object_put_down(world, id);
    return WEND_OK;
}

wend_ground_id wend_ground_add(wend_world *world, wend_shape shape, int32_t layer)
{
    return add_object(world, &shape, layer, ID_GROUND);
}

wend_status wend_ground_remove(wend_world *world, wend_ground_id ground)
{
    return wn_object_remove(world, ground, ID_GROUND);
}

wend_obstacle_id wend_obstacle_add(wend_world *world, wend_shape shape, int32_t layer)
{
    return add_object(world, &shape, layer, ID_OBSTACLE);
}

wend_status wend_obstacle_remove(wend_world *world, wend_obstacle_id obstacle)
{
    return wn_object_remove(world, obstacle, ID_OBSTACLE);
}

wend_obstacle_id wend_grid_add(wend_world *world, const wend_grid_def *def, wend_ground_id *ground)
{
    if (ground)
        *ground = 0;
    shape solid, rectangle;
    if (!world || !wn_check_options(&world->error, def, sizeof *def, "wend_grid_def") ||
        !wn_check_layer(&world->error, def->solid_layer, "solid_layer") ||
        !wn_check_range(&world->error, def->ground_layer, WEND_NO_GROUND, WEND_LAYER_COUNT - 1,
                        "ground_layer") ||
        wn_read_grid(world, def, &solid, &rectangle) != WEND_OK)
        return 0;

    bool reserved = reserve_objects(world, ID_OBSTACLE, 2);
    if (reserved && def->ground_layer != WEND_NO_GROUND) {
        wend_id id = insert(world, ID_GROUND,
                            &(object){.shape = rectangle, .layer = (uint32_t)def->ground_layer});
        if (ground)
            *ground = id;
    } else {
        wn_shape_free(&rectangle, &world->memory);
    }
    if (!reserved) {
        wn_shape_free(&solid, &world->memory);
        return 0;
    }
    return insert(world, ID_OBSTACLE,
                  &(object){.shape = solid, .layer = (uint32_t)def->solid_layer});
}

uint64_t wend_world_revision(const wend_world *world)
{
    return world ? world->revision : NO_REVISION;
}

bool wend_exists(const wend_world *world, wend_id id)
{
    return world && (ids_contain(&world->store.ids, id) || ids_contain(&world->agent_ids, id) ||
                     ids_contain(&world->profile_ids, id) || ids_contain(&world->areas.ids, id) ||
                     ids_contain(&world->links.ids, id));
}

object *wn_world_object(wend_world *world, wend_id id)
{
    id_kind kind = id_kind_of(id);
    kind = kind == ID_GROUND || kind == ID_AREA ? kind : ID_OBSTACLE;
    return world && wn_check_id(&world->error, &store_for(world, kind)->ids, id, kind)
               ? &store_for(world, kind)->objects.items[id_slot_of(id)]
               : NULL;
}

static uint64_t *find_user_data(wend_world *world, wend_id id)
{
    if (id_kind_of(id) == ID_AGENT) {
        agent *found = wn_world_agent(world, id);
        return found ? &found->def.user_data : NULL;
    }
    if (id_kind_of(id) == ID_LINK) {
        shortcut *found = wn_world_link(world, id);
        return found ? &found->user_data : NULL;
    }
    object *found = wn_world_object(world, id);
    return found ? &found->user_data : NULL;
}

wend_status wend_set_user_data(wend_world *world, wend_id id, uint64_t user_data)
{
    uint64_t *stored = find_user_data(world, id);
    if (!stored)
        return wend_world_status(world);
    *stored = user_data;
    return WEND_OK;
}

uint64_t wend_user_data(wend_world *world, wend_id id)
{
    const uint64_t *stored = find_user_data(world, id);
    return stored ? *stored : 0;
}

wend_status wend_bounds(wend_world *world, wend_id id, wend_vec *min, wend_vec *max)
{
    const object *found = wn_world_object(world, id);
    if (!found || !wn_check_given(&world->error, min, "min") ||
        !wn_check_given(&world->error, max, "max"))
        return wend_world_status(world);
    *min = to_outer(world, (vec3){found->shape.bounds.low, found->shape.bottom});
    *max = to_outer(world, (vec3){found->shape.bounds.high, found->shape.top});
    return WEND_OK;
}
