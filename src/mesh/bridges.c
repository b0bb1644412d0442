// Finds the bridges by depth-first search (Tarjan, "A Note on Finding the Bridges of a Graph",
// 1974).
#include "mesh/stages.h"

typedef struct visit {
    uint32_t face;
    uint32_t way_back; // the edge by which it was entered; NONE for the first of a tree
    uint32_t earliest; // the first visit that one further edge can reach, from here or below
    uint32_t next_side;
    uint32_t size;   // the visits from here on that are below it, and itself
    uint32_t heir;   // its child with the greatest size
    bool is_on_loop; // its island has more triangles
} visit;

typedef struct explorer {
    mesh *mesh;
    ARRAY(visit) visits; // in the order in which they began
    index_list visit_of; // for each triangle
} explorer;

static uint32_t begin_visit(explorer *self, uint32_t face, uint32_t way_back)
{
    uint32_t number = self->visits.count;
    self->visit_of.items[face] = number;
    return array_append(&self->visits, (visit){face, way_back, number, 0, 0, NONE, false});
}

static void reach_back(visit *from, uint32_t earliest)
{
    from->earliest = earliest < from->earliest ? earliest : from->earliest;
}

static void leave_visit(const explorer *self, visit *at, visit *parent)
{
    uint32_t number = self->visit_of.items[at->face];
    at->size = self->visits.count - number;
    if (at->earliest < number)
        at->is_on_loop = parent->is_on_loop = true;
    if (parent->heir == NONE || at->size > self->visits.items[parent->heir].size)
        parent->heir = number;
    reach_back(parent, at->earliest);
}

static void explore_from(explorer *self, uint32_t root)
{
    const triangulation *net = &self->mesh->net;
    visit *visits = self->visits.items;
    for (visit *at = &visits[begin_visit(self, root, NONE)];;) {
        if (at->next_side == 3) {
            if (at->way_back == NONE)
                return;
            visit *parent = &visits[self->visit_of.items[edge_face(edge_twin(net, at->way_back))]];
            leave_visit(self, at, parent);
            at = parent;
            continue;
        }
        uint32_t edge = edge_make(at->face, at->next_side++), twin = edge_twin(net, edge);
        if (edge == at->way_back || mesh_width(self->mesh, edge) == 0)
            continue;
        if (self->visit_of.items[edge_face(twin)] == NONE)
            at = &visits[begin_visit(self, edge_face(twin), twin)];
        else
            reach_back(at, self->visit_of.items[edge_face(twin)]);
    }
}

static void name_islands(const explorer *self)
{
    uint8_t *bridges = self->mesh->bridges.items;
    island *islands = self->mesh->islands.items;
    for (uint32_t i = 0; i < self->visits.count; i++) {
        const visit *at = &self->visits.items[i];
        bridges[at->face] = 0;
        if (at->way_back == NONE) {
            islands[at->face] = (island){NONE, 0};
            continue;
        }
        uint32_t way_in = edge_twin(&self->mesh->net, at->way_back);
        islands[at->face] = islands[edge_face(way_in)];
        islands[at->face].depth += at->earliest == i;
        const visit *parent = &self->visits.items[self->visit_of.items[edge_face(way_in)]];
        bool is_chained = parent->heir == i && !parent->is_on_loop && !at->is_on_loop;
        if (at->earliest == i && !is_chained) {
            islands[at->face].bridge = at->way_back;
            bridges[at->face] |= (uint8_t)(1u << edge_side(at->way_back));
            bridges[edge_face(way_in)] |= (uint8_t)(1u << edge_side(way_in));
        }
    }
}

bool wn_mesh_find_bridges(mesh *mesh, memory *scratch)
{
    uint32_t count = mesh->net.triangles.count;
    explorer self = {.mesh = mesh};
    bool ok =
        array_reserve(scratch, &self.visits, count) && array_resize(scratch, &self.visit_of, count);
    for (uint32_t face = 0; ok && face < count; face++)
        self.visit_of.items[face] = NONE;
    for (uint32_t face = 0; ok && face < count; face++) {
        if (self.visit_of.items[face] == NONE)
            explore_from(&self, face);
    }
    if (ok)
        name_islands(&self);
    array_free(scratch, &self.visits);
    array_free(scratch, &self.visit_of);
    return ok;
}
