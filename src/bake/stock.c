#include "bake/stock.h"

#include "geometry/overlay.h"
#include "geometry/sources.h"

static bool take_open_faces(stock *self, memory *memory, const overlay *cut, uint32_t slot)
{
    double height = self->store->objects.items[slot].shape.top;
    for (uint32_t face = 0; face < cut->net.triangles.count; face++) {
        flat_facet flat = {.owner = slot};
        for (uint32_t i = 0; i < 3; i++)
            flat.corners[i] = (vec3){face_corner(&cut->net, face, i), height};
        if (overlay_is_open(cut, face) && !array_push(memory, &self->flats, flat))
            return false;
    }
    return true;
}

static wend_status cut_up(stock *self, memory *memory, uint32_t slot)
{
    source_sink sink = sink_for_all(memory);
    overlay cut = {0};
    wend_status status =
        status_of_allocation(wn_sink_ground(&sink, &self->store->objects.items[slot].shape, slot));
    if (status == WEND_OK)
        status =
            wn_overlay_build(&cut, memory, &sink.sources, &self->rules.tolerance, MAX_CROSSINGS);
    if (status == WEND_OK)
        status = status_of_allocation(take_open_faces(self, memory, &cut, slot));
    array_free(memory, &sink.sources);
    wn_overlay_free(&cut, memory);
    return status;
}

static box bounds_of_flat(const void *flats, uint32_t index)
{
    const vec3 *corners = ((const flat_facet *)flats)[index].corners;
    return box_include(box_of_segment((segment){corners[0].plan, corners[1].plan}),
                       corners[2].plan);
}

wend_status wn_stock_prepare(stock *self, memory *memory, box region)
{
    for (uint32_t slot = 0; slot < self->store->objects.count; slot++) {
        const shape *piece = &self->store->objects.items[slot].shape;
        if (!store_shows(self->store, slot, ID_GROUND) || piece->soup ||
            !boxes_meet(piece->bounds, region))
            continue;
        wend_status status = cut_up(self, memory, slot);
        if (status != WEND_OK)
            return status;
    }
    return status_of_allocation(
        wn_tree_build(&self->tree, memory, self->flats.count, bounds_of_flat, self->flats.items));
}

void wn_stock_free(stock *self, memory *memory)
{
    array_free(memory, &self->flats);
    wn_tree_free(&self->tree, memory);
}

box wn_tile_surroundings(const bake_rules *rules, tile_place first, tile_place last)
{
    vec2 low = tile_origin(first), high = tile_origin((tile_place){last.x + 1, last.y + 1});
    return box_grow((box){from_grid(rules, low), from_grid(rules, high)}, 1.5 * rules->cell);
}
