// Completes a mesh that was read from a file, and checks in linear time all that keeps searches and
// repairs in bounds and finite. Whether it is the right mesh for the shapes is not checked.
#include "geometry/predicates.h"
#include "mesh/stages.h"

// Regions are joined by size, so no climb is longer than the bits of a count.
#define DEEPEST_REGION 32

static bool is_edge(const triangulation *net, uint32_t edge)
{
    return edge_face(edge) < net->triangles.count && edge_side(edge) < 3;
}

static bool is_on_lattice(double coordinate)
{
    double steps = coordinate / FINE_LATTICE;
    return steps == (double)(int64_t)steps;
}

static const char *check_points(triangulation *net)
{
    for (uint32_t vertex = 0; vertex < net->points.count; vertex++) {
        vec2 point = net->points.items[vertex];
        if (!is_on_lattice(point.x) || !is_on_lattice(point.y))
            return "a vertex is off the lattice";
        net->vertex_edges.items[vertex] = NONE;
    }
    return NULL;
}

static const char *link_edge(triangulation *net, uint32_t edge)
{
    uint32_t origin = edge_origin(net, edge), twin = edge_twin(net, edge);
    const triangle *faces = net->triangles.items;
    if (origin >= net->points.count)
        return "a triangle names no vertex";
    if (twin != NONE) {
        bool match = is_edge(net, twin) && edge_twin(net, twin) == edge &&
                     edge_end(net, twin) == origin &&
                     faces[edge_face(twin)].sheet == faces[edge_face(edge)].sheet;
        return match ? NULL : "twins do not match";
    }
    if (net->vertex_edges.items[origin] != NONE)
        return "a vertex starts two walls";
    net->vertex_edges.items[origin] = edge;
    return NULL;
}

static const char *link_faces(mesh *mesh)
{
    triangulation *net = &mesh->net;
    for (uint32_t face = 0; face < net->triangles.count; face++) {
        if (!mesh->surface && net->triangles.items[face].sheet >= mesh->heights.count)
            return "a triangle is on no sheet";
        for (uint32_t side = 0; side < 3; side++) {
            const char *fault = link_edge(net, edge_make(face, side));
            if (fault)
                return fault;
            net->triangles.items[face].tag[side] = NONE;
        }
    }
    return NULL;
}

// With matching twins, a turn that starts at a wall ends at one. An edge that no such turn passes
// would be part of an endless one.
static const char *check_fans(const triangulation *net)
{
    uint32_t edges = 0;
    for (uint32_t vertex = 0; vertex < net->points.count; vertex++) {
        uint32_t edge = net->vertex_edges.items[vertex];
        if (edge == NONE)
            return "a vertex is on no wall";
        for (; edge != NONE; edge = edge_turn_left(net, edge))
            edges++;
    }
    return edges == 3 * net->triangles.count ? NULL : "triangles close round a vertex";
}

static bool is_a_floor(const store *store, double height)
{
    uint32_t low = 0, high = store->floor_heights.count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (store->floor_heights.items[middle] == height)
            return true;
        if (store->floor_heights.items[middle] < height)
            low = middle + 1;
        else
            high = middle;
    }
    return false;
}

static const char *measure_faces(mesh *mesh, const store *store)
{
    const triangulation *net = &mesh->net;
    for (uint32_t face = 0; face < net->triangles.count; face++) {
        if (side_of(face_corner(net, face, 0), face_corner(net, face, 1),
                    face_corner(net, face, 2)) <= 0)
            return "a triangle is not anticlockwise";
        if (!mesh->surface && !is_a_floor(store, mesh_sheet_height(mesh, face)))
            return "a triangle is on no floor";
        wn_mesh_set_widths(mesh, face);
    }
    return NULL;
}

static bool has_root_region(const mesh *mesh, uint32_t face)
{
    for (int depth = 0; depth < DEEPEST_REGION && face < mesh->regions.count; depth++) {
        if (mesh->regions.items[face].width == 0)
            return true;
        face = mesh->regions.items[face].parent;
    }
    return false;
}

static bool leads_toward_root(const mesh *mesh, island own)
{
    if (own.bridge == NONE)
        return true;
    uint32_t twin = is_edge(&mesh->net, own.bridge) ? edge_twin(&mesh->net, own.bridge) : NONE;
    return twin != NONE &&
           (mesh->islands.items[edge_face(twin)].bridge == NONE ||
            is_edge(&mesh->net, mesh->islands.items[edge_face(twin)].bridge)) &&
           mesh_island_depth(mesh, mesh->islands.items[edge_face(twin)].bridge) <
               mesh_island_depth(mesh, own.bridge);
}

static const char *check_survey(const mesh *mesh)
{
    if (!wn_flag_get(&mesh->surveyed))
        return mesh->repaired ? NULL : "a new mesh has no survey";
    for (uint32_t face = 0; face < mesh->net.triangles.count; face++) {
        if (!has_root_region(mesh, face))
            return "a region has no root";
        if (!leads_toward_root(mesh, mesh->islands.items[face]))
            return "an island has no root";
    }
    return NULL;
}

const char *wn_mesh_adopt(mesh *mesh, const store *store)
{
    if (mesh->surface && mesh->heights.count > 0)
        return "a 3D level has sheets";
    const char *fault = check_points(&mesh->net);
    fault = fault ? fault : link_faces(mesh);
    fault = fault ? fault : check_fans(&mesh->net);
    fault = fault ? fault : measure_faces(mesh, store);
    return fault ? fault : check_survey(mesh);
}
