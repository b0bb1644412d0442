// Saves what the user has made of a world, but for the agents.
#include "save/sections.h"

void wn_keep_settings(archive *file, wend_world *world)
{
    wend_world_def def = WEND_WORLD_DEFAULTS;
    def.up = pass_choice(file, world->up, WEND_UP_Y);
    def.unit = (float)world_unit(world);
    keep_float(file, &def.unit, FLT_MAX);
    const char *fault = wend_world_def_error(&def);
    if (file->reading && archive_require(file, !fault, fault)) {
        world->up = (wend_up)def.up;
        world->store.tolerance = world->areas.tolerance = tolerance_for_unit(def.unit);
    }
}

static void keep_area_def(archive *file, wend_world *world, wend_area_def *def)
{
    def->size = sizeof *def;
    keep_float(file, &def->cost, FLT_MAX);
    keep_u32(file, &def->terrain);
    keep_i32(file, &def->priority);
    if (archive_loads(file))
        require_accepted(file, world, wn_check_area_def(world, def));
}

static void keep_store(archive *file, wend_world *world, store *all, uint32_t kinds)
{
    wn_keep_ids(file, &all->ids, kinds);
    archive_make(file, &all->objects, all->ids.slots.count);
    for (uint32_t slot = 0; archive_ok(file) && slot < all->objects.count; slot++) {
        object *subject = &all->objects.items[slot];
        id_kind kind = id_kind_of(ids_at(&all->ids, slot));
        if (kind == ID_FREE)
            continue;
        keep_u64(file, &subject->user_data);
        keep_flag(file, &subject->off);
        if (kind == ID_AREA)
            keep_area_def(file, world, &subject->area);
        else
            subject->layer = pass_choice(file, subject->layer, WEND_LAYER_COUNT - 1);
        wn_keep_placed_shape(file, subject, kind, &all->tolerance);
        if (file->reading)
            all->soup_count += object_as_given(subject)->kind == WEND_SHAPE_MESH;
    }
}

void wn_keep_shapes(archive *file, wend_world *world)
{
    keep_store(file, world, &world->store, 1u << ID_GROUND | 1u << ID_OBSTACLE);
}

void wn_keep_areas(archive *file, wend_world *world)
{
    keep_store(file, world, &world->areas, 1u << ID_AREA);
}

static void keep_outer_point(archive *file, wend_vec *point)
{
    keep_float(file, &point->x, WEND_MAX_COORDINATE);
    keep_float(file, &point->y, WEND_MAX_COORDINATE);
    keep_float(file, &point->z, WEND_MAX_COORDINATE);
}

static void keep_link(archive *file, wend_world *world, shortcut *link)
{
    wend_link_def def = link->def;
    def.size = sizeof def;
    keep_u64(file, &link->user_data);
    keep_flag(file, &link->off);
    keep_outer_point(file, &def.from);
    keep_outer_point(file, &def.to);
    keep_float(file, &def.cost, FLT_MAX);
    keep_float(file, &def.max_radius, ENDLESS);
    keep_i32(file, &def.layer);
    keep_i32(file, &def.both_ways);
    keep_i32(file, &def.crossing);
    if (archive_loads(file) && require_accepted(file, world, wn_check_link_def(world, &def)))
        wn_link_define(world, link, &def);
}

void wn_keep_links(archive *file, wend_world *world)
{
    link_set *all = &world->links;
    wn_keep_ids(file, &all->ids, 1u << ID_LINK);
    archive_make(file, &all->links, all->ids.slots.count);
    for (uint32_t slot = 0; archive_ok(file) && slot < all->links.count; slot++) {
        if (ids_at(&all->ids, slot))
            keep_link(file, world, &all->links.items[slot]);
    }
}

void wn_keep_profiles(archive *file, wend_world *world)
{
    id_pool *ids = &world->profile_ids;
    wn_keep_ids(file, ids, 1u << ID_PROFILE);
    archive_require(file, ids->slots.count > 0 && ids_at(ids, DEFAULT_PROFILE),
                    "there is no default profile");
    archive_make(file, &world->profiles, ids->slots.count);
    for (uint32_t slot = 0; archive_ok(file) && slot < world->profiles.count; slot++) {
        profile *subject = &world->profiles.items[slot];
        if (!ids_at(ids, slot))
            continue;
        keep_u32(file, &subject->avoid);
        keep_float(file, &subject->height, WEND_MAX_COORDINATE);
        // Far enough below 2^32 that the count cannot wrap round.
        subject->requests = pass_index(file, subject->requests, INT32_MAX);
        archive_require(file, subject->height > 0, "a profile has no height");
        if (file->reading) {
            subject->surface = wn_allocate_zeroed(file->memory, sizeof(surface));
            archive_got(file, subject->surface != NULL);
        }
    }
}
