#include "collide/floors.h"

#include "base/arena.h"
#include "base/error.h"
#include "base/sort.h"
#include "geometry/overlay.h"
#include "geometry/sources.h"

// In touches: pieces this near may close a crack between them.
#define NEIGHBOUR_REACH 4

static uint64_t loose_ends_of(const shape *rim)
{
    return rim ? wn_loose_ends(&rim->edges) : 0;
}

static bool add_to_rim(object *piece, memory *memory, segment edge)
{
    if (!piece->rim)
        piece->rim = wn_allocate_zeroed(memory, sizeof(shape));
    return piece->rim && array_push(memory, &piece->rim->edges, edge);
}

static bool finish_rim(object *piece, memory *memory)
{
    piece->wants_rim = false;
    if (piece->rim)
        array_trim(memory, &piece->rim->edges);
    return !piece->rim || wn_shape_finish(piece->rim, memory);
}

static void drop_rim(object *piece, memory *memory)
{
    wn_object_free_rim(piece, memory);
    piece->wants_rim = true;
}

// Gives a rim to those of the pieces that want one. The others are their neighbours.
static wend_status share_out_edge(store *store, memory *memory, const keyed *pieces, uint32_t count)
{
    object *objects = store->objects.items;
    source_sink sink = sink_for_all(memory);
    source_list outline = {0};
    bool ok = true;
    for (uint32_t i = 0; ok && i < count; i++)
        ok = wn_sink_ground(&sink, &objects[pieces[i].value].shape, pieces[i].value);
    wend_status status =
        ok ? wn_outline(&outline, memory, &sink.sources, &store->tolerance) : WEND_ERROR_MEMORY;
    ok = status == WEND_OK;
    for (uint32_t i = 0; ok && i < outline.count; i++) {
        object *owner = &objects[outline.items[i].role.owner];
        ok = !owner->wants_rim || add_to_rim(owner, memory, outline.items[i].line);
    }
    for (uint32_t i = 0; ok && i < count; i++)
        ok = !objects[pieces[i].value].wants_rim || finish_rim(&objects[pieces[i].value], memory);
    array_free(memory, &sink.sources);
    array_free(memory, &outline);
    return status == WEND_OK ? status_of_allocation(ok) : status;
}

static bool sort_by_height(const store *store, memory *memory, keyed_list *pieces)
{
    for (uint32_t i = 0; i < pieces->count; i++)
        pieces->items[i].key = sort_key(store->objects.items[pieces->items[i].value].shape.top);
    return wn_sort(memory, pieces);
}

wend_status wn_floors_join(store *store, memory *memory)
{
    object *objects = store->objects.items;
    keyed_list pieces = {0};
    bool ok = true;
    for (uint32_t slot = 0; ok && slot < store->objects.count; slot++)
        ok = !store_shows_flat_ground(store, slot) || array_push(memory, &pieces, (keyed){0, slot});
    wend_status status = status_of_allocation(ok && sort_by_height(store, memory, &pieces));
    store->floor_heights.count = store->floor_sizes.count = 0;
    for (uint32_t first = 0, end = 0; status == WEND_OK && first < pieces.count; first = end) {
        double height = objects[pieces.items[first].value].shape.top;
        for (; end < pieces.count; end++) {
            object *piece = &objects[pieces.items[end].value];
            if (!is_level_with(&store->tolerance, height, piece->shape.top))
                break;
            piece->floor = store->floor_heights.count;
            drop_rim(piece, memory);
        }
        ok = array_push(memory, &store->floor_heights, height) &&
             array_push(memory, &store->floor_sizes, end - first);
        status = ok ? share_out_edge(store, memory, pieces.items + first, end - first)
                    : WEND_ERROR_MEMORY;
    }
    array_free(memory, &pieces);
    return status;
}

vacancy wn_floors_vacate(store *store, memory *memory, uint32_t slot)
{
    object *piece = &store->objects.items[slot];
    vacancy left = {true, piece->floor, piece->shape.bounds, loose_ends_of(piece->rim)};
    wn_object_free_rim(piece, memory);
    return left;
}

// Appends the pieces of a floor that may touch a box.
static bool list_pieces(const store *store, memory *scratch, uint32_t floor, box bounds,
                        keyed_list *pieces)
{
    const tolerance *limits = &store->tolerance;
    if (bounds.low.x > bounds.high.x)
        return true;
    double touch = greater(touch_at(limits, bounds.low), touch_at(limits, bounds.high));
    bounds = box_grow(bounds, NEIGHBOUR_REACH * touch);
    tree_walk walk;
    tree_walk_begin(&walk, &store->tree);
    for (uint32_t slot; (slot = wn_tree_next_in_box(&walk, &bounds)) != NONE;) {
        const object *piece = &store->objects.items[slot];
        if (store_holds(store, slot, ID_GROUND) && piece->floor == floor &&
            boxes_meet(piece->shape.bounds, bounds) &&
            !array_push(scratch, pieces, (keyed){slot, slot}))
            return false;
    }
    return true;
}

// Into the order of wn_floors_join, which settles who owns an edge that two pieces share.
static bool sort_out(const store *store, memory *scratch, keyed_list *pieces)
{
    if (!wn_sort(scratch, pieces))
        return false;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < pieces->count; i++) {
        if (kept == 0 || pieces->items[kept - 1].value != pieces->items[i].value)
            pieces->items[kept++] = pieces->items[i];
    }
    pieces->count = kept;
    return sort_by_height(store, scratch, pieces);
}

// Gives new rims to the pieces at a vacancy or in a box. `loose_ends` is left at 0 if they join up
// with the rims that were kept.
static bool renew_rims(store *store, memory *memory, struct memory *scratch, vacancy *left,
                       box bounds)
{
    object *objects = store->objects.items;
    keyed_list renewed = {0}, nearby = {0};
    bool ok = list_pieces(store, scratch, left->floor, left->bounds, &renewed) &&
              list_pieces(store, scratch, left->floor, bounds, &renewed) &&
              sort_out(store, scratch, &renewed);
    box around = box_empty();
    for (uint32_t i = 0; ok && i < renewed.count; i++) {
        object *piece = &objects[renewed.items[i].value];
        left->loose_ends += loose_ends_of(piece->rim);
        drop_rim(piece, memory);
        around = box_join(around, piece->shape.bounds);
    }
    ok =
        ok && list_pieces(store, scratch, left->floor, around, &nearby) &&
        sort_out(store, scratch, &nearby) &&
        (nearby.count == 0 || share_out_edge(store, memory, nearby.items, nearby.count) == WEND_OK);
    store->pieces_rejoined += nearby.count;
    for (uint32_t i = 0; ok && i < renewed.count; i++) {
        left->loose_ends -= loose_ends_of(objects[renewed.items[i].value].rim);
        ok = wn_store_refit(store, memory, renewed.items[i].value);
    }
    return ok;
}

// Rounding may differ when only some pieces are crossed. Then the whole floor is joined again.
static bool rejoin_floor(store *store, memory *memory, vacancy left, box bounds)
{
    arena scratch;
    wn_arena_begin(&scratch, memory);
    bool ok = renew_rims(store, memory, &scratch.memory, &left, bounds) &&
              (left.loose_ends == 0 || renew_rims(store, memory, &scratch.memory, &left,
                                                  box_around((vec2){0, 0}, MAX_REACH)));
    wn_arena_end(&scratch);
    return ok;
}

static void renumber_floors(store *store, uint32_t from, uint32_t step)
{
    for (uint32_t slot = 0; slot < store->objects.count; slot++) {
        object *piece = &store->objects.items[slot];
        piece->floor += piece->floor >= from && !piece->shape.soup ? step : 0;
    }
}

// The floor at a height, made if need be; NONE when memory runs out.
static uint32_t find_floor(store *store, memory *memory, double height, vacancy *left)
{
    uint32_t floor = 0, count = store->floor_heights.count;
    for (; floor < count; floor++) {
        if (is_level_with(&store->tolerance, store->floor_heights.items[floor], height))
            return floor;
        if (store->floor_heights.items[floor] > height)
            break;
    }
    if (!array_resize(memory, &store->floor_heights, count + 1) ||
        !array_resize(memory, &store->floor_sizes, count + 1))
        return NONE;
    for (uint32_t i = count; i > floor; i--) {
        store->floor_heights.items[i] = store->floor_heights.items[i - 1];
        store->floor_sizes.items[i] = store->floor_sizes.items[i - 1];
    }
    store->floor_heights.items[floor] = height;
    store->floor_sizes.items[floor] = 0;
    if (floor < count)
        renumber_floors(store, floor, 1);
    left->floor += left->floor >= floor;
    return floor;
}

static void leave_floor(store *store, uint32_t floor)
{
    if (--store->floor_sizes.items[floor] > 0)
        return;
    uint32_t count = store->floor_sizes.count = --store->floor_heights.count;
    for (uint32_t i = floor; i < count; i++) {
        store->floor_heights.items[i] = store->floor_heights.items[i + 1];
        store->floor_sizes.items[i] = store->floor_sizes.items[i + 1];
    }
    if (floor < count)
        renumber_floors(store, floor + 1, UINT32_MAX);
}

bool wn_floors_rejoin(store *store, memory *memory, vacancy left, uint32_t new_slot)
{
    box bounds = box_empty();
    if (new_slot != NONE) {
        object *piece = &store->objects.items[new_slot];
        uint32_t floor = find_floor(store, memory, piece->shape.top, &left);
        if (floor == NONE)
            return false;
        piece->floor = floor;
        store->floor_sizes.items[floor]++;
        if (left.exists && left.floor == floor)
            bounds = piece->shape.bounds;
        else if (!rejoin_floor(store, memory, (vacancy){false, floor, box_empty(), 0},
                               piece->shape.bounds))
            return false;
    }
    if (!left.exists)
        return true;
    bool ok = rejoin_floor(store, memory, left, bounds);
    leave_floor(store, left.floor);
    return ok;
}
