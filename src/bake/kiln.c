#include "bake/kiln.h"

void wn_kiln_fire(kiln *self, tile *result)
{
    static void (*const stages[])(kiln *) = {wn_gather_chips, wn_cull_chips,  wn_slice_chips,
                                             wn_find_nodes,   wn_link_nodes,  wn_find_patches,
                                             wn_find_seams,   wn_trace_walls, wn_keep_floors};
    self->tile = result;
    self->origin = tile_origin(result->place);
    self->slack = SLACK_METRES * self->stock->rules.tolerance.unit;
    for (size_t i = 0; i < sizeof stages / sizeof *stages && self->status == WEND_OK; i++) {
        stages[i](self);
        if (stages[i] == wn_find_nodes && self->nodes.count == 0)
            return;
    }
    array_trim(&self->memory, &result->planes);
    array_trim(&self->memory, &result->walls);
    if (self->status == WEND_OK)
        kiln_got(self, wn_tile_index(result, &self->memory));
}

void wn_kiln_free(kiln *self)
{
    memory *from = &self->memory;
    array_free(from, &self->order);
    array_free(from, &self->facet_order);
    array_free(from, &self->facets);
    array_free(from, &self->chips);
    array_free(from, &self->prisms);
    array_free(from, &self->slices);
    array_free(from, &self->entries);
    array_free(from, &self->strikes);
    array_free(from, &self->nodes);
    array_free(from, &self->planes);
    array_free(from, &self->spans);
    array_free(from, &self->halts);
    array_free(from, &self->pieces);
    array_free(from, &self->stakes);
    array_free(from, &self->pending);
    array_free(from, &self->last_clashes);
    array_free(from, &self->suspects);
    array_free(from, &self->thorns);
    array_free(from, &self->trail);
}
