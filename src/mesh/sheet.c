// Lifts the walkable triangles out of an overlay, and gives each side of a wall its own vertices.
#include "base/error.h"
#include "base/sort.h"
#include "geometry/predicates.h"
#include "mesh/stages.h"

// Along a curve, so that neighbours on the ground are neighbours in memory.
static bool list_open_faces(const overlay *overlay, memory *memory, keyed_list *faces)
{
    const triangulation *net = &overlay->net;
    box frame = {net->points.items[net->points.count - 4],
                 net->points.items[net->points.count - 2]};
    for (uint32_t face = 0; face < net->triangles.count; face++) {
        if (overlay_is_open(overlay, face) &&
            !array_push(memory, faces,
                        (keyed){wn_morton_code(frame, face_centre(net, face)), face}))
            return false;
    }
    bool sorted = wn_sort(memory, faces);
    array_trim(memory, faces);
    return sorted;
}

static triangle copy_links(const overlay *overlay, uint32_t face, const uint32_t *renumbered)
{
    triangle copy = {.vertex = {NONE, NONE, NONE}, .tag = {NONE, NONE, NONE}};
    for (uint32_t side = 0; side < 3; side++) {
        uint32_t edge = edge_make(face, side), twin = edge_twin(&overlay->net, edge);
        copy.twin[side] = wn_overlay_joins(overlay, edge)
                              ? edge_make(renumbered[edge_face(twin)], edge_side(twin))
                              : NONE;
    }
    return copy;
}

static void add_wall_vertex(triangulation *net, uint32_t wall, vec2 point)
{
    for (uint32_t edge = wall; edge != NONE; edge = edge_turn_left(net, edge))
        net->triangles.items[edge_face(edge)].vertex[edge_side(edge)] = net->points.count;
    array_append(&net->points, point);
    array_append(&net->vertex_edges, wall);
}

static wend_status add_vertices(triangulation *net, memory *memory, const overlay *overlay,
                                const keyed_list *faces)
{
    uint32_t first = net->triangles.count - faces->count, walls = 0;
    for (uint32_t face = first; face < net->triangles.count; face++) {
        const uint32_t *twin = net->triangles.items[face].twin;
        walls += (uint32_t)((twin[0] == NONE) + (twin[1] == NONE) + (twin[2] == NONE));
    }
    if (!array_reserve_more(memory, &net->points, walls) ||
        !array_reserve_more(memory, &net->vertex_edges, walls))
        return WEND_ERROR_MEMORY;
    for (uint32_t i = 0; i < faces->count; i++) {
        for (uint32_t side = 0; side < 3; side++) {
            uint32_t edge = edge_make(first + i, side);
            if (edge_twin(net, edge) == NONE)
                add_wall_vertex(net, edge, face_corner(&overlay->net, faces->items[i].value, side));
        }
    }
    for (uint32_t face = first; face < net->triangles.count; face++) {
        const uint32_t *vertex = net->triangles.items[face].vertex;
        if (vertex[0] == NONE || vertex[1] == NONE || vertex[2] == NONE)
            return WEND_ERROR_INTERNAL;
    }
    return WEND_OK;
}

// Whether the triangles at the start of a wall span more than a half turn.
static bool starts_at_corner(const triangulation *net, uint32_t wall)
{
    segment line = edge_segment(net, wall);
    for (uint32_t edge = wall; edge != NONE; edge = edge_turn_left(net, edge)) {
        if (side_of(line.a, line.b, net->points.items[edge_apex(net, edge)]) < 0)
            return true;
    }
    return false;
}

bool wn_mesh_find_corners(mesh *mesh, memory *memory)
{
    const index_list *walls = &mesh->net.vertex_edges;
    if (!array_reserve(memory, &mesh->corners, walls->count))
        return false;
    while (mesh->corners.count < walls->count)
        array_append(&mesh->corners,
                     starts_at_corner(&mesh->net, walls->items[mesh->corners.count]));
    return true;
}

wend_status wn_mesh_add_sheet(mesh *mesh, memory *memory, const overlay *overlay, double height)
{
    triangulation *net = &mesh->net;
    keyed_list faces = {0};
    index_list renumbered = {0};
    wend_status status = WEND_ERROR_MEMORY;
    if (list_open_faces(overlay, memory, &faces) &&
        array_resize(memory, &renumbered, overlay->net.triangles.count) &&
        array_reserve_more(memory, &net->triangles, faces.count) &&
        array_push(memory, &mesh->heights, height)) {
        for (uint32_t i = 0; i < faces.count; i++)
            renumbered.items[faces.items[i].value] = net->triangles.count + i;
        for (uint32_t i = 0; i < faces.count; i++) {
            triangle copy = copy_links(overlay, faces.items[i].value, renumbered.items);
            copy.sheet = mesh->heights.count - 1;
            array_append(&net->triangles, copy);
        }
        status = add_vertices(net, memory, overlay, &faces);
    }
    array_free(memory, &faces);
    array_free(memory, &renumbered);
    return status == WEND_OK ? status_of_allocation(wn_mesh_find_corners(mesh, memory)) : status;
}
