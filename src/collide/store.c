#include "collide/store.h"

#include "base/arena.h"
#include "base/error.h"
#include "collide/floors.h"
#include "geometry/tree_edit.h"

bool wn_store_reserve(store *store, memory *memory, uint32_t more)
{
    return wn_ids_reserve(&store->ids, memory, more) &&
           array_reserve_more(memory, &store->objects, more);
}

wend_id wn_store_add(store *store, id_kind kind, const object *added)
{
    wend_id id = wn_ids_take(&store->ids, kind);
    store->objects.count = store->ids.slots.count;
    store->objects.items[id_slot_of(id)] = *added;
    return id;
}

void wn_object_free_rim(object *piece, memory *memory)
{
    if (piece->rim)
        wn_shape_free(piece->rim, memory);
    wn_release(memory, piece->rim, sizeof(shape));
    piece->rim = NULL;
}

void wn_object_free_shapes(object *subject, memory *memory)
{
    wn_shape_free(&subject->shape, memory);
    wn_object_free_rim(subject, memory);
    if (subject->moved)
        wn_shape_free(&subject->moved->given, memory);
    wn_release(memory, subject->moved, sizeof(movement));
    subject->moved = NULL;
}

void wn_store_remove(store *store, memory *memory, wend_id id)
{
    wn_object_free_shapes(&store->objects.items[id_slot_of(id)], memory);
    wn_ids_give_back(&store->ids, id);
}

box wn_bounds_of_object(const void *context, uint32_t slot)
{
    const store *objects = context;
    if (store_holds(objects, slot, ID_FREE) || objects->objects.items[slot].off)
        return box_empty();
    const object *item = &objects->objects.items[slot];
    return item->rim ? box_join(item->shape.bounds, item->rim->bounds)
                     : wn_shape_outer_bounds(&item->shape);
}

// The tree closes up first, or a moving object would drag its leaf along.
bool wn_store_refit(store *store, memory *memory, uint32_t slot)
{
    arena scratch;
    wn_arena_begin(&scratch, memory);
    tree_editor editor = {&store->tree, memory, &scratch.memory, wn_bounds_of_object, store,
                          {0},          false};
    object *subject = &store->objects.items[slot];
    uint32_t count = store->objects.count;
    bool off = subject->off;
    subject->off = true;
    bool ok = wn_tree_make_room(&editor, count) && wn_tree_remove(&editor, slot) &&
              wn_tree_settle(&editor, count);
    subject->off = off;
    ok = ok && wn_tree_make_room(&editor, count) && wn_tree_insert(&editor, slot) &&
         wn_tree_settle(&editor, count);
    wn_arena_end(&scratch);
    return ok;
}

void wn_store_lift(store *store, memory *memory, uint32_t slot)
{
    if (store_shows_flat_ground(store, slot))
        store->lifted = wn_floors_vacate(store, memory, slot);
}

bool wn_store_put_down(store *store, memory *memory, uint32_t slot)
{
    vacancy left = store->lifted;
    store->lifted = (vacancy){0};
    if (!store->derived)
        return true;
    uint32_t new_ground = store_shows_flat_ground(store, slot) ? slot : NONE;
    store->derived =
        wn_store_refit(store, memory, slot) && wn_floors_rejoin(store, memory, left, new_ground);
    return store->derived;
}

wend_status wn_store_refresh(store *store, memory *memory)
{
    wend_status status = wn_floors_join(store, memory);
    store->derived = status == WEND_OK && wn_tree_build(&store->tree, memory, store->objects.count,
                                                        wn_bounds_of_object, store);
    return status == WEND_OK ? status_of_allocation(store->derived) : status;
}

uint32_t wn_store_floor_at(const store *store, vec3 point, double headroom)
{
    double near = store->tolerance.lattice;
    double best_gap = ENDLESS;
    box around = box_around(point.plan, near);
    uint32_t best = NONE;
    bool best_stands = false;
    tree_walk walk;
    tree_walk_begin(&walk, &store->tree);
    for (uint32_t slot; (slot = wn_tree_next_in_box(&walk, &around)) != NONE;) {
        const object *piece = &store->objects.items[slot];
        if (!store_shows_flat_ground(store, slot))
            continue;
        double above = point.up - piece->shape.top;
        bool stands = store_stands_on(store, piece->floor, point.up, headroom);
        bool better = stands == best_stands ? fabs(above) < best_gap : stands;
        if (better && wn_shape_nearest(&piece->shape, 0, point.plan, near).distance <= near) {
            best = piece->floor;
            best_gap = fabs(above);
            best_stands = stands;
        }
    }
    return best;
}

void wn_store_free(store *store, memory *memory)
{
    for (uint32_t slot = 0; slot < store->objects.count; slot++)
        wn_object_free_shapes(&store->objects.items[slot], memory);
    array_free(memory, &store->objects);
    array_free(memory, &store->ids.slots);
    array_free(memory, &store->floor_heights);
    array_free(memory, &store->floor_sizes);
    wn_tree_free(&store->tree, memory);
}
