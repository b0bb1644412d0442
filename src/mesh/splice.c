// Puts a cavity's filling into the mesh, and restores all that the mesh promises round it. The
// arrays keep no gaps: the last triangles and vertices move into the places that are left over.
#include "geometry/tree_edit.h"
#include "mesh/cavity.h"
#include "mesh/stages.h"

typedef struct splicer {
    cavity *hole;
    memory *scratch, *memory;
    mesh *mesh;
    triangulation *net;
    tree_editor editor;
    index_list vertices, faces; // the places of the new ones, and then those left over
    index_list rim;             // the vertices of the filling
} splicer;

// Lists the places below `total` that are free: those in `freed`, and any past `count`.
static bool list_places(memory *scratch, index_list *places, const index_list *freed,
                        uint32_t count, uint32_t total)
{
    if (!array_reserve(scratch, places, freed->count + (total > count ? total - count : 0)))
        return false;
    for (uint32_t i = 0; i < freed->count; i++) {
        if (freed->items[i] < total)
            array_append(places, freed->items[i]);
    }
    while (count < total)
        array_append(places, count++);
    return true;
}

static void set_vertex(mesh *mesh, uint32_t vertex, added_vertex given, bool foot)
{
    mesh->net.points.items[vertex] = given.point;
    mesh->corners.items[vertex] = given.corner;
    if (mesh->surface)
        mesh->ups.items[vertex] = given.up;
    mesh->feet.items[vertex] = foot;
}

static void link_edge(triangulation *net, uint32_t edge, uint32_t twin)
{
    net->triangles.items[edge_face(edge)].twin[edge_side(edge)] = twin;
    if (twin == NONE)
        net->vertex_edges.items[edge_origin(net, edge)] = edge;
    else
        net->triangles.items[edge_face(twin)].twin[edge_side(twin)] = edge;
}

static void write_filling(const splicer *self)
{
    const cavity *hole = self->hole;
    for (uint32_t i = 0; i < hole->removed.count; i++)
        self->net->vertex_edges.items[hole->removed.items[i]] = NONE;
    for (uint32_t i = 0; i < hole->added.count; i++)
        set_vertex(self->mesh, self->vertices.items[i], hole->added.items[i], false);
    // Backward, because a new edge is only named by its later twin.
    for (uint32_t i = hole->filling.count; i-- > 0;) {
        triangle *fresh = &hole->filling.items[i];
        fresh->sheet = hole->sheet;
        for (uint32_t side = 0; side < 3; side++) {
            uint32_t vertex = fresh->vertex[side], twin = fresh->twin[side];
            if (vertex & FRESH_VERTEX)
                fresh->vertex[side] = self->vertices.items[vertex & ~FRESH_VERTEX];
            if (twin == NONE || !(twin & FRESH_EDGE))
                continue;
            uint32_t other = edge_face(twin & ~FRESH_EDGE);
            fresh->twin[side] = edge_make(self->faces.items[other], edge_side(twin));
            hole->filling.items[other].twin[edge_side(twin)] =
                edge_make(self->faces.items[i], side);
        }
        self->net->triangles.items[self->faces.items[i]] = *fresh;
    }
    for (uint32_t i = 0; i < 3 * hole->filling.count; i++)
        link_edge(self->net, edge_make(self->faces.items[i / 3], i % 3),
                  hole->filling.items[i / 3].twin[i % 3]);
}

static void move_face(splicer *self, uint32_t from, uint32_t to)
{
    triangle *faces = self->net->triangles.items;
    faces[to] = faces[from];
    for (uint32_t side = 0; side < 3; side++)
        link_edge(self->net, edge_make(to, side), faces[to].twin[side]);
    wn_tree_rename(&self->editor, from, to);
}

static void move_vertex(mesh *mesh, uint32_t from, uint32_t to)
{
    triangulation *net = &mesh->net;
    float up = mesh->surface ? mesh->ups.items[from] : 0;
    set_vertex(mesh, to, (added_vertex){net->points.items[from], mesh->corners.items[from], up},
               mesh->feet.items[from]);
    uint32_t edge = net->vertex_edges.items[to] = net->vertex_edges.items[from];
    for (; edge != NONE; edge = edge_turn_left(net, edge))
        net->triangles.items[edge_face(edge)].vertex[edge_side(edge)] = to;
}

static bool replace_cavity(splicer *self)
{
    const cavity *hole = self->hole;
    mesh *mesh = self->mesh;
    triangulation *net = self->net;
    uint32_t old_faces = net->triangles.count, old_vertices = net->points.count;
    uint32_t faces = old_faces - hole->faces.count + hole->filling.count;
    uint32_t vertices = old_vertices - hole->removed.count + hole->added.count;
    // What lies past the new ends stays readable.
    bool ok = list_places(self->scratch, &self->faces, &hole->faces, old_faces, faces) &&
              list_places(self->scratch, &self->vertices, &hole->removed, old_vertices, vertices) &&
              wn_tree_make_room(&self->editor, faces > old_faces ? faces : old_faces) &&
              array_resize(self->memory, &net->triangles, faces) &&
              wn_mesh_resize_vertices(mesh, self->memory, vertices);
    for (uint32_t i = 0; ok && i < hole->faces.count; i++)
        ok = wn_tree_remove(&self->editor, hole->faces.items[i]);
    if (!ok)
        return false;
    write_filling(self);
    for (uint32_t face = faces; face < old_faces; face++) {
        if (!marks_has(&mesh->marked, face))
            move_face(self, face, array_pop(&self->faces));
    }
    for (uint32_t vertex = vertices; vertex < old_vertices; vertex++) {
        if (net->vertex_edges.items[vertex] != NONE)
            move_vertex(mesh, vertex, array_pop(&self->vertices));
    }
    return true;
}

// Leaves each triangle in the list once, and marked.
static bool mark_once(const splicer *self, index_list *faces)
{
    marks *marked = &self->mesh->marked;
    if (!marks_reset(self->memory, marked, self->net->triangles.count))
        return false;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < faces->count; i++) {
        faces->items[kept] = faces->items[i];
        kept += marks_add(marked, faces->items[i]);
    }
    faces->count = kept;
    return true;
}

static bool list_rim(splicer *self)
{
    marks *listed = &self->mesh->marked_vertices;
    if (!marks_reset(self->memory, listed, self->net->points.count) ||
        !array_reserve(self->scratch, &self->rim, (size_t)self->faces.count * 3))
        return false;
    for (uint32_t i = 0; i < 3 * self->faces.count; i++) {
        uint32_t vertex = self->net->triangles.items[self->faces.items[i / 3]].vertex[i % 3];
        self->rim.items[self->rim.count] = vertex;
        self->rim.count += marks_add(listed, vertex);
    }
    return true;
}

static bool flip_seams(splicer *self)
{
    index_list pending = {0};
    if (!mark_once(self, &self->faces) ||
        !array_reserve(self->scratch, &pending, (size_t)self->faces.count * 3))
        return false;
    for (uint32_t i = 0; i < 3 * self->faces.count; i++) {
        uint32_t edge = edge_make(self->faces.items[i / 3], i % 3);
        uint32_t twin = edge_twin(self->net, edge);
        if (twin != NONE && (edge < twin || !marks_has(&self->mesh->marked, edge_face(twin))))
            array_append(&pending, edge);
    }
    return wn_restore_delaunay(self->net, self->scratch, &pending);
}

static bool refile_faces(splicer *self)
{
    uint32_t count = self->net->triangles.count;
    bool ok = wn_tree_make_room(&self->editor, count);
    for (uint32_t i = 0; ok && i < self->faces.count; i++)
        ok = wn_tree_remove(&self->editor, self->faces.items[i]);
    for (uint32_t i = 0; ok && i < self->faces.count; i++)
        ok = wn_tree_insert(&self->editor, self->faces.items[i]);
    return ok && wn_tree_settle(&self->editor, count);
}

bool wn_cavity_splice(cavity *hole, memory *scratch, mesh *mesh, memory *memory)
{
    splicer self = {
        .hole = hole,
        .scratch = scratch,
        .memory = memory,
        .mesh = mesh,
        .net = &mesh->net,
        .editor = {&mesh->tree, memory, scratch, wn_bounds_of_face, &mesh->net, {0}, false}};
    index_list angles = {0};
    mesh->net.journal = &self.faces;
    bool ok = replace_cavity(&self) && list_rim(&self) && flip_seams(&self) &&
              wn_cavity_list_angles(hole, scratch, mesh, &self.rim, &angles) &&
              wn_mesh_add_gates(mesh, memory, scratch, &angles) && mark_once(&self, &self.faces) &&
              refile_faces(&self);
    mesh->net.journal = NULL;
    for (uint32_t i = 0; ok && i < self.faces.count; i++)
        wn_mesh_set_widths(mesh, self.faces.items[i]);
    return ok;
}
