// Keeps the store and the meshes up to date. Each is built when it is first needed, and from then
// on is repaired by each edit.
//
// A repaired mesh answers as a new one does, but not to the last bit. So that a query cannot change
// the course of a simulation, agents use only what was new when they first used it: they *claim*
// it.
#include "mesh/repair.h"
#include "world/checks.h"
#include "world/world.h"

// A batch that notes more than this is better served by new meshes.
#define MOST_DUE 16384

static void drop_sightlines(wend_world *world, profile *subject)
{
    if (subject->index)
        sightlines_free(&subject->index->sight, &world->memory);
}

// The tiles of a 3D level stay. They are the same however they came about, so the edits that are
// due can wait for the next mesh.
static void drop_mesh(wend_world *world, profile *subject)
{
    drop_sightlines(world, subject);
    wn_mesh_free(&subject->mesh, &world->memory);
    subject->built = subject->claimed = subject->tainted = false;
    wn_flag_set(&subject->ready, false);
}

static bool has_tiles(const profile *subject)
{
    return subject->surface && subject->surface->store;
}

void wn_profile_discard_mesh(wend_world *world, profile *subject)
{
    drop_mesh(world, subject);
    if (subject->surface)
        wn_surface_free(subject->surface, &world->memory);
    array_free(&world->memory, &subject->due);
}

void wn_world_discard_derived(wend_world *world)
{
    world->store.derived = world->areas.derived = false;
    world->store.lifted = (vacancy){0};
    world->store.pieces_rejoined = 0;
    world->store_claimed = world->store_tainted = false;
    wn_flag_set(&world->store_ready, false);
    for (uint32_t slot = 0; slot < world->profiles.count; slot++)
        wn_profile_discard_mesh(world, &world->profiles.items[slot]);
}

static bool is_covered_by(const change *noted, const change *earlier)
{
    return box_holds_box(earlier->bounds, noted->bounds) && earlier->bottom == noted->bottom &&
           earlier->top == noted->top && !((earlier->flags ^ noted->flags) & CHANGE_GROUND);
}

void wn_profile_note(wend_world *world, profile *subject, change noted)
{
    if (!subject->built && !has_tiles(subject))
        return;
    drop_sightlines(world, subject);
    change_list *due = &subject->due;
    wn_flag_set(&subject->ready, false);
    subject->tainted |= subject->built && !subject->claimed;
    if (due->count > 0 && is_covered_by(&noted, &array_last(due)))
        array_last(due).flags |= noted.flags;
    else if (due->count == MOST_DUE || !array_push(&world->memory, due, noted))
        wn_profile_discard_mesh(world, subject);
}

void wn_world_changed(wend_world *world, change noted)
{
    world->revision++;
    world->store_tainted |= world->store.derived && !world->store_claimed;
    wn_changes_note(&world->unseen, noted);
    // In a 3D level, ground that goes may have been a wall.
    if (noted.flags & CHANGE_GROUND && (noted.flags & CHANGE_OPENS || world->store.soup_count > 0))
        wn_world_drop_indexes(world, NONE);
    for (uint32_t slot = 0; slot < world->profiles.count; slot++) {
        profile *subject = &world->profiles.items[slot];
        if (change_moves_walls(&noted, subject->avoid))
            wn_profile_note(world, subject, noted);
    }
}

static wend_status bake_tiles(wend_world *world, profile *subject, wall_news *news, error *error)
{
    bake_order order = {&world->store, subject->avoid, subject->height, &subject->due,
                        &world->stepper.tasks};
    wend_status status = wn_surface_bake(subject->surface, &world->memory, &order, news, error);
    subject->due.count = 0;
    return status;
}

// A bake that fails is tried again at the next use, which reports it.
static void repair_floors(wend_world *world, profile *subject)
{
    wall_news news = {.is_complete = true};
    error unheard;
    if (bake_tiles(world, subject, &news, &unheard) == WEND_OK &&
        wn_mesh_repair_floors(&subject->mesh, &world->memory, news, ++world->last_stamp))
        wn_flag_set(&subject->ready, true);
    else
        drop_mesh(world, subject);
    array_free(&world->memory, &news.gone);
    array_free(&world->memory, &news.come);
}

void wn_profile_repair(wend_world *world, profile *subject)
{
    if (subject->due.count == 0 || !subject->built)
        return;
    if (subject->mesh.surface) {
        repair_floors(world, subject);
        return;
    }
    if (!wn_mesh_repair(&subject->mesh, &world->memory, &world->store, &subject->due,
                        ++world->last_stamp)) {
        wn_profile_discard_mesh(world, subject);
        return;
    }
    subject->due.count = 0;
    wn_flag_set(&subject->ready, true);
}

void wn_world_edited(wend_world *world)
{
    if (world->open_batches > 0)
        return;
    world->store.pieces_rejoined = 0;
    for (uint32_t slot = 0; slot < world->profiles.count; slot++)
        wn_profile_repair(world, &world->profiles.items[slot]);
}

// Runs `update` unless another thread has done so first.
static bool refresh(wend_world *world, shared_flag *ready,
                    wend_status (*update)(wend_world *, profile *, struct error *),
                    profile *subject, error *error)
{
    if (wn_flag_get(ready))
        return true;
    wn_gate_enter(&world->gate);
    wend_status status = wn_flag_get(ready) ? WEND_OK : update(world, subject, error);
    wn_flag_set(ready, status == WEND_OK);
    wn_gate_leave(&world->gate);
    return status == WEND_OK;
}

static wend_status update_store(wend_world *world, profile *unused, error *error)
{
    (void)unused;
    wend_status status = wn_store_refresh(&world->store, &world->memory);
    if (status == WEND_OK)
        status = wn_store_refresh(&world->areas, &world->memory);
    world->store.derived = status == WEND_OK;
    return wn_report(error, status);
}

static wend_status build_mesh(wend_world *world, profile *subject, error *error)
{
    mesh *result = &subject->mesh;
    if (world->store.soup_count == 0)
        return wn_report(error, wn_mesh_build(result, &world->memory, &world->store, subject->avoid,
                                              subject->height));
    wend_status status = bake_tiles(world, subject, &(wall_news){0}, error);
    return status == WEND_OK
               ? wn_report(error, wn_mesh_build_on(result, &world->memory, subject->surface))
               : status;
}

static wend_status update_mesh(wend_world *world, profile *subject, error *error)
{
    wn_profile_repair(world, subject);
    if (subject->built)
        return WEND_OK;
    wend_status status = build_mesh(world, subject, error);
    subject->mesh.stamp = ++world->last_stamp;
    subject->mesh.index = subject->index;
    subject->built = status == WEND_OK;
    return status;
}

const store *wn_world_store(wend_world *world, error *error)
{
    return refresh(world, &world->store_ready, update_store, NULL, error) ? &world->store : NULL;
}

const profile *wn_world_profile(wend_world *world, uint32_t slot, error *error)
{
    profile *subject = &world->profiles.items[slot];
    if (!wn_world_store(world, error))
        return NULL;
    return refresh(world, &subject->ready, update_mesh, subject, error) ? subject : NULL;
}

const profile *wn_world_named_profile(wend_world *world, wend_profile_id id, error *error)
{
    if (id != 0 && !wn_check_id(error, &world->profile_ids, id, ID_PROFILE))
        return NULL;
    return wn_world_profile(world, id_slot_of(id), error);
}

const profile *wn_world_agents_profile(wend_world *world, uint32_t slot)
{
    profile *subject = &world->profiles.items[slot];
    if (subject->claimed && wn_flag_get(&subject->ready))
        return subject;
    if (world->store_tainted)
        wn_world_discard_derived(world);
    else if (subject->tainted)
        drop_mesh(world, subject);
    const profile *seen = wn_world_profile(world, slot, &world->error);
    world->store_claimed = world->store.derived;
    subject->claimed = seen != NULL;
    return seen;
}

bool wn_world_ready_bodies(wend_world *world)
{
    for (uint32_t slot = 0; world->store.soup_count > 0 && slot < world->profiles.count; slot++) {
        if (world->profiles.items[slot].agents > 0 && !wn_world_agents_profile(world, slot))
            return false;
    }
    return true;
}

wend_status wend_world_prepare(wend_world *world, wend_profile_id id)
{
    bool done = world &&
                (id == 0 || wn_check_id(&world->error, &world->profile_ids, id, ID_PROFILE)) &&
                wn_world_agents_profile(world, id_slot_of(id));
    return done ? WEND_OK : wend_world_status(world);
}
