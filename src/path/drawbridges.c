// Opens the bridges that a search needs.
#include "path/turns.h"

// Shuts the sides of a triangle that lead along its chain, and out of a range of depths.
static void shut_chain(const searcher *self, uint32_t face, uint32_t other)
{
    const island *islands = self->planner->mesh->islands.items;
    int64_t depth = islands[face].depth, onward = (int64_t)islands[other].depth - depth;
    uint32_t shut = 0;
    for (uint32_t side = 0; side < 3; side++) {
        uint32_t beside =
            self->faces[face].width[side] > 0 ? edge_face(self->faces[face].twin[side]) : face;
        int64_t step = (int64_t)islands[beside].depth - depth;
        shut |= (uint32_t)((step != 0) & ((step > 0 ? onward : -onward) <= 0)) << side;
    }
    self->opened[face] ^= (uint8_t)(shut & ~(uint32_t)self->bridges[face]);
}

// The way through an island may not leave its chain before the one triangle or after the other.
static void fence_island(const searcher *self, uint32_t one, uint32_t other)
{
    shut_chain(self, one, other);
    if (other != one)
        shut_chain(self, other, one);
}

void wn_toggle_bridges(const searcher *self, uint32_t from, uint32_t to)
{
    const mesh *mesh = self->planner->mesh;
    const island *islands = mesh->islands.items;
    if (!self->planner->surveyed)
        return;
    while (islands[from].bridge != islands[to].bridge) {
        bool from_is_deeper = mesh_island_depth(mesh, islands[from].bridge) >
                              mesh_island_depth(mesh, islands[to].bridge);
        uint32_t *deeper = from_is_deeper ? &from : &to;
        uint32_t out = islands[*deeper].bridge, in = edge_twin(&mesh->net, out);
        uint32_t crossed = from_is_deeper ? out : in;
        fence_island(self, *deeper, edge_face(out));
        self->opened[edge_face(crossed)] ^= (uint8_t)(1u << edge_side(crossed));
        *deeper = edge_face(in);
    }
    fence_island(self, from, to);
}
