// Triangulates each sheet of a baked surface, and sews the sheets together along their seams. The
// seams then vanish, so the result is one Delaunay triangulation that may lie over itself.
#include "bake/sheets.h"
#include "geometry/dissolve.h"
#include "mesh/tailor.h"

static void take_face(tailor *self, const overlay *sheet, uint32_t face)
{
    const uint32_t *renumbered = self->renumbered.items;
    triangle copy = {.vertex = {NONE, NONE, NONE}, .tag = {NONE, NONE, NONE}};
    const border *lines[3] = {NULL, NULL, NULL};
    for (uint32_t side = 0; side < 3; side++) {
        uint32_t edge = edge_make(face, side), twin = edge_twin(&sheet->net, edge);
        copy.twin[side] = NONE;
        if (wn_overlay_joins(sheet, edge)) {
            copy.twin[side] = edge_make(renumbered[edge_face(twin)], edge_side(twin));
        } else {
            edge_role role = sheet->arranged.edges.items[edge_tag(&sheet->net, edge) / 2].role;
            const border *line = &self->outlines.items[role.owner];
            copy.tag[side] = role.wall ? NONE : line->other;
            lines[side] = line;
        }
    }
    for (uint32_t side = 0; side < 3; side++) {
        vec2 point = face_corner(&sheet->net, face, side);
        const border *line = lines[side] ? lines[side] : lines[side_previous(side)];
        array_append(&self->corners, (vec3){point, line ? border_height_at(line, point) : 0});
    }
    array_append(&self->cloth.triangles, copy);
}

// Where rounding has left two floors of a sheet overlapping, neither is walkable.
static bool take_faces(tailor *self, overlay *sheet)
{
    uint32_t count = sheet->net.triangles.count, next = self->cloth.triangles.count;
    if (!array_resize(self->memory, &self->renumbered, count) ||
        !array_reserve_more(self->memory, &self->cloth.triangles, count) ||
        !array_reserve_more(self->memory, &self->corners, (size_t)3 * count))
        return false;
    for (uint32_t face = 0; face < count; face++) {
        sheet->covers.items[face].solid = sheet->covers.items[face].ground > 1;
        self->renumbered.items[face] = next;
        next += overlay_is_open(sheet, face);
    }
    for (uint32_t face = 0; face < count; face++) {
        if (overlay_is_open(sheet, face))
            take_face(self, sheet, face);
    }
    return true;
}

// Only a forged file has an outline that does not close.
static bool is_enclosed(const overlay *sheet)
{
    for (uint32_t i = 0; i < 3 * sheet->net.triangles.count; i++) {
        uint32_t edge = edge_make(i / 3, i % 3), twin = edge_twin(&sheet->net, edge);
        int32_t beyond = twin == NONE ? 0 : sheet->covers.items[edge_face(twin)].ground;
        if (edge_tag(&sheet->net, edge) == NONE && beyond != sheet->covers.items[i / 3].ground)
            return false;
    }
    return true;
}

static wend_status add_sheet(tailor *self, uint32_t first, uint32_t end)
{
    if (!array_resize(self->memory, &self->sources, end - first))
        return WEND_ERROR_MEMORY;
    for (uint32_t i = first; i < end; i++) {
        const border *line = &self->outlines.items[i];
        self->sources.items[i - first] =
            (source_edge){{line->from.plan, line->to.plan}, {{1, 0}, i, line->other == NONE}};
    }
    overlay sheet;
    wend_status status = wn_overlay_build(&sheet, self->memory, &self->sources,
                                          &self->mesh->tolerance, MAX_CROSSINGS);
    if (status == WEND_OK)
        status = is_enclosed(&sheet) ? status_of_allocation(take_faces(self, &sheet))
                                     : WEND_ERROR_INTERNAL;
    wn_overlay_free(&sheet, self->memory);
    return status;
}

static bool add_vertex(tailor *self, uint32_t first)
{
    triangulation *net = &self->cloth;
    vec3 corner = self->corners.items[corner_of(first)];
    uint32_t edge = first;
    do {
        net->triangles.items[edge_face(edge)].vertex[edge_side(edge)] = net->points.count;
        edge = edge_turn_left(net, edge);
    } while (edge != NONE && edge != first);
    return array_push(self->memory, &net->points, corner.plan) &&
           array_push(self->memory, &net->vertex_edges, first) &&
           array_push(self->memory, &self->mesh->ups, (float)corner.up);
}

// Those on walls, or the others.
static bool add_vertices(tailor *self, bool on_walls)
{
    const triangulation *net = &self->cloth;
    for (uint32_t i = 0; i < 3 * net->triangles.count; i++) {
        uint32_t edge = edge_make(i / 3, i % 3);
        if (edge_origin(net, edge) == NONE && (!on_walls || edge_twin(net, edge) == NONE) &&
            !add_vertex(self, edge))
            return false;
    }
    return true;
}

static wend_status remove_seams(tailor *self)
{
    triangulation *net = &self->cloth;
    if (!wn_sew_hems(self) || !add_vertices(self, true))
        return WEND_ERROR_MEMORY;
    uint32_t kept = net->points.count;
    index_list *pending = &self->renumbered;
    if (!add_vertices(self, false) ||
        !array_resize(self->memory, pending, (size_t)3 * self->hems.count))
        return WEND_ERROR_MEMORY;
    for (uint32_t i = 0; i < pending->count; i++)
        pending->items[i] = edge_make(edge_face(self->hems.items[i / 3].value), i % 3);
    wend_status status = status_of_allocation(wn_restore_delaunay(net, self->memory, pending));
    for (uint32_t vertex = kept; status == WEND_OK && vertex < net->points.count; vertex++)
        status = wn_dissolve_vertex(net, self->memory, pending, vertex);
    net->points.count = net->vertex_edges.count = self->mesh->ups.count = kept;
    return status;
}

// Leaves out the triangles that have gone.
static bool hand_over(tailor *self)
{
    const triangulation *cloth = &self->cloth;
    triangulation *net = &self->mesh->net;
    if (!array_resize(self->memory, &self->renumbered, cloth->triangles.count) ||
        !array_reserve(self->memory, &net->triangles, cloth->triangles.count) ||
        !array_extend(self->memory, &net->points, cloth->points.items, cloth->points.count) ||
        !array_resize(self->memory, &net->vertex_edges, cloth->points.count))
        return false;
    for (uint32_t face = 0; face < cloth->triangles.count; face++) {
        if (cloth->triangles.items[face].vertex[0] != NONE)
            self->renumbered.items[face] =
                array_append(&net->triangles, cloth->triangles.items[face]);
    }
    for (uint32_t i = 0; i < 3 * net->triangles.count; i++) {
        triangle *each = &net->triangles.items[i / 3];
        uint32_t *twin = &each->twin[i % 3];
        if (*twin == NONE)
            net->vertex_edges.items[each->vertex[i % 3]] = edge_make(i / 3, i % 3);
        else
            *twin = edge_make(self->renumbered.items[edge_face(*twin)], edge_side(*twin));
    }
    return wn_mesh_find_corners(self->mesh, self->memory);
}

wend_status wn_mesh_sew(mesh *mesh, memory *memory)
{
    tailor self = {.mesh = mesh, .memory = memory};
    wend_status status =
        status_of_allocation(wn_surface_sheets(mesh->surface, memory, &self.outlines));
    const border *lines = self.outlines.items;
    for (uint32_t first = 0, end = 0; status == WEND_OK && end < self.outlines.count; first = end) {
        while (end < self.outlines.count && lines[end].patch == lines[first].patch)
            end++;
        status = add_sheet(&self, first, end);
    }
    if (status == WEND_OK)
        status = remove_seams(&self);
    if (status == WEND_OK)
        status = status_of_allocation(hand_over(&self));
    array_free(memory, &self.outlines);
    array_free(memory, &self.sources);
    array_free(memory, &self.renumbered);
    array_free(memory, &self.corners);
    array_free(memory, &self.hems);
    wn_triangulation_free(&self.cloth, memory);
    return status;
}
