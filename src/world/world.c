// Making, measuring and freeing a world.
#include "world/world.h"

#include "mesh/measure.h"
#include "world/checks.h"

#define TEXT(value) #value
#define VERSION_TEXT(major, minor, patch) TEXT(major) "." TEXT(minor) "." TEXT(patch)

#define LEAST_UNIT 0.001f
#define MOST_UNIT 10000.0f

const char *wend_version(void)
{
    return VERSION_TEXT(WEND_VERSION_MAJOR, WEND_VERSION_MINOR, WEND_VERSION_PATCH);
}

const char *wend_world_def_error(const wend_world_def *def)
{
    if (!def)
        return NULL;
    if (def->size != sizeof *def)
        return "the size in wend_world_def is wrong: start from WEND_WORLD_DEFAULTS";
    if (def->up != WEND_UP_Z && def->up != WEND_UP_Y)
        return "up is neither WEND_UP_Z nor WEND_UP_Y";
    if (!(def->unit >= LEAST_UNIT && def->unit <= MOST_UNIT))
        return "unit is not a number from 0.001 to 10000";
    if (!def->allocate != !def->release)
        return "allocate and release must be given together";
    return NULL;
}

wend_world *wend_world_create(const wend_world_def *def)
{
    const wend_world_def defaults = WEND_WORLD_DEFAULTS;
    if (wend_world_def_error(def))
        return NULL;
    def = def ? def : &defaults;
    memory account = {def->allocate, def->release, def->allocator_context, 0};
    wend_world *world = wn_allocate_zeroed(&account, sizeof *world);
    if (!world)
        return NULL;
    world->memory = account;
    world->up = (wend_up)def->up;
    world->store.tolerance = world->areas.tolerance = tolerance_for_unit(def->unit);
    world->store.baking = (wend_bake_options)WEND_BAKE_DEFAULTS;
    world->revision = NO_REVISION + 1;
    world->planner.memory = &world->memory;
    world->planner.is_forgetful = true; // a snapshot does not hold its history
    float height = or_default(world, WEND_AUTO, DEFAULT_HEIGHT_METRES);
    if (wn_profile_find(world, WEND_ALL_LAYERS, height) == NONE) {
        wend_world_destroy(world);
        return NULL;
    }
    return world;
}

void wn_world_empty(wend_world *world)
{
    memory *account = &world->memory;
    for (uint32_t slot = 0; slot < world->agents.count; slot++)
        wn_agent_free(&world->agents.items[slot], account);
    for (uint32_t slot = 0; slot < world->profiles.count; slot++)
        wn_profile_free(world, &world->profiles.items[slot]);
    wn_store_free(&world->store, account);
    wn_store_free(&world->areas, account);
    array_free(account, &world->links.ids.slots);
    array_free(account, &world->links.links);
    wn_crowding_free(&world->crowding, account);
    wn_stepper_free(&world->stepper, account);
    wn_planner_free(&world->planner);
    array_free(account, &world->profile_ids.slots);
    array_free(account, &world->profiles);
    array_free(account, &world->agent_ids.slots);
    array_free(account, &world->agents);
    array_free(account, &world->events);
    array_free(account, &world->hits);
}

void wend_world_destroy(wend_world *world)
{
    if (!world)
        return;
    wn_world_empty(world);
    memory account = world->memory;
    wn_release(&account, world, sizeof *world);
}

wend_status wend_world_status(const wend_world *world)
{
    return world ? world->error.status : WEND_ERROR_ARGUMENT;
}

const char *wend_world_error(const wend_world *world)
{
    return world ? world->error.message : "the world is NULL";
}

wend_up wend_world_up(const wend_world *world)
{
    return world ? world->up : WEND_UP_Z;
}

float wend_world_unit(const wend_world *world)
{
    return world ? (float)world_unit(world) : 0;
}

wend_vec wend_world_point(const wend_world *world, wend_vec2 point, float height)
{
    return wend_world_up(world) == WEND_UP_Y ? (wend_vec){point.x, height, point.y}
                                             : (wend_vec){point.x, point.y, height};
}

static void measure_ground(const wend_world *world, wend_world_info *info)
{
    const store *all = &world->store;
    box bounds = box_empty();
    double lowest = ENDLESS, highest = -ENDLESS;
    for (uint32_t slot = 0; slot < all->objects.count; slot++) {
        const object *piece = &all->objects.items[slot];
        if (!store_shows(all, slot, ID_GROUND))
            continue;
        const shape *form = &piece->shape;
        info->ground_count++;
        info->ground_layers |= 1u << piece->layer;
        bounds = box_join(bounds, form->bounds);
        lowest = lesser(lowest, form->soup ? form->bottom : all->floor_heights.items[piece->floor]);
        highest = greater(highest, form->soup ? form->top : all->floor_heights.items[piece->floor]);
    }
    if (info->ground_count > 0) {
        info->min = to_outer(world, (vec3){bounds.low, lowest});
        info->max = to_outer(world, (vec3){bounds.high, highest});
    }
}

static void count_objects(const wend_world *world, wend_world_info *info)
{
    const store *all = &world->store;
    for (uint32_t slot = 0; slot < all->objects.count; slot++) {
        const object *item = &all->objects.items[slot];
        if (item->shape.soup && !item->off)
            info->triangle_count += item->shape.soup->given_count;
        if (store_shows(all, slot, ID_OBSTACLE)) {
            info->obstacle_count++;
            info->obstacle_layers |= 1u << item->layer;
        }
    }
    for (uint32_t slot = 0; slot < world->areas.objects.count; slot++)
        info->area_count += store_shows(&world->areas, slot, ID_AREA);
    for (uint32_t slot = 0; slot < world->links.links.count; slot++)
        info->link_count += ids_at(&world->links.ids, slot) && !world->links.links.items[slot].off;
}

// The struct has grown twice.
static bool check_info(error *failure, const wend_world_info *info)
{
    return (info && info->size == offsetof(wend_world_info, triangle_count)) ||
           wn_check_grown_options(failure, info, offsetof(wend_world_info, area_count),
                                  sizeof *info, "wend_world_info");
}

wend_status wend_world_measure(wend_world *world, wend_profile_id profile_id, wend_world_info *info)
{
    if (!world || !check_info(&world->error, info))
        return wend_world_status(world);
    const profile *seen = wn_world_named_profile(world, profile_id, &world->error);
    if (!seen)
        return world->error.status;
    uint32_t regions;
    if (!wn_mesh_count_regions(&seen->mesh, &world->memory, &regions))
        return wn_report(&world->error, WEND_ERROR_MEMORY);
    wend_world_info whole = {.size = info->size,
                             .agent_count = (int32_t)ids_count(&world->agent_ids),
                             .region_count = (int32_t)regions,
                             .mesh_vertex_count = (int32_t)seen->mesh.net.points.count,
                             .mesh_triangle_count = (int32_t)seen->mesh.net.triangles.count,
                             .walkable_area = wn_mesh_area(&seen->mesh),
                             .bytes = world->memory.bytes};
    measure_ground(world, &whole);
    count_objects(world, &whole);
    memcpy(info, &whole, info->size);
    return WEND_OK;
}
