#include "base/error.h"
#include "geometry/sources.h"
#include "mesh/stages.h"

bool wn_mesh_is_blocked_by(const mesh *mesh, const store *store, uint32_t slot, double height,
                           double *pad)
{
    const object *obstacle = &store->objects.items[slot];
    if (!store_shows(store, slot, ID_OBSTACLE) ||
        !(obstacle->is_post || layer_in(mesh->avoid, obstacle->layer)) ||
        !wn_shape_in_span(&obstacle->shape, &store->tolerance, height, height + mesh->headroom,
                          pad))
        return false;
    // The tip of a sphere must not round away to nothing.
    if (*pad > 0)
        *pad = greater(*pad, 4 * store->tolerance.lattice);
    return true;
}

static bool gather_floor(const mesh *mesh, const store *store, uint32_t floor, source_sink *sink)
{
    const object *objects = store->objects.items;
    box ground = box_empty();
    bool ok = true;
    for (uint32_t slot = 0; ok && slot < store->objects.count; slot++) {
        if (store_shows(store, slot, ID_GROUND) && objects[slot].floor == floor &&
            objects[slot].rim) {
            ground = box_join(ground, objects[slot].rim->bounds);
            ok = wn_sink_rim(sink, objects[slot].rim, slot);
        }
    }
    for (uint32_t slot = 0; ok && slot < store->objects.count; slot++) {
        double pad;
        if (wn_mesh_is_blocked_by(mesh, store, slot, store->floor_heights.items[floor], &pad) &&
            boxes_meet(ground, wn_shape_outer_bounds(&objects[slot].shape)))
            ok = wn_sink_obstacle(sink, &objects[slot].shape, pad, slot);
    }
    return ok;
}

static wend_status add_floor(mesh *mesh, memory *memory, const store *store, uint32_t floor)
{
    source_sink sink = sink_for_all(memory);
    overlay overlay = {0};
    wend_status status = status_of_allocation(gather_floor(mesh, store, floor, &sink));
    if (status == WEND_OK)
        status =
            wn_overlay_build(&overlay, memory, &sink.sources, &store->tolerance, MAX_CROSSINGS);
    array_free(memory, &sink.sources);
    if (status == WEND_OK)
        status = wn_mesh_add_sheet(mesh, memory, &overlay, store->floor_heights.items[floor]);
    wn_overlay_free(&overlay, memory);
    return status;
}

bool wn_mesh_resize_vertices(mesh *mesh, memory *memory, uint32_t count)
{
    return array_resize(memory, &mesh->net.points, count) &&
           array_resize(memory, &mesh->net.vertex_edges, count) &&
           array_resize(memory, &mesh->corners, count) &&
           array_resize(memory, &mesh->feet, count) &&
           (!mesh->surface || array_resize(memory, &mesh->ups, count));
}

static bool add_all_gates(mesh *mesh, memory *memory)
{
    index_list angles = {0};
    bool ok = array_pad(memory, &mesh->feet, mesh->corners.count) &&
              array_reserve(memory, &angles, (size_t)mesh->net.triangles.count * 3);
    for (uint32_t i = 0; ok && i < 3 * mesh->net.triangles.count; i++) {
        uint32_t edge = edge_make(i / 3, i % 3);
        angles.items[angles.count] = edge;
        angles.count += mesh->corners.items[edge_origin(&mesh->net, edge)];
    }
    ok = ok && wn_mesh_add_gates(mesh, memory, memory, &angles);
    array_free(memory, &angles);
    return ok;
}

void wn_mesh_find_bounds(mesh *mesh, const store *store)
{
    if (mesh->surface) {
        mesh->bounds = wn_tree_bounds(&mesh->tree);
        mesh->lowest = -MAX_REACH;
        mesh->highest = MAX_REACH;
        return;
    }
    bool empty = mesh->tree.nodes.count == 0 || store->floor_heights.count == 0;
    mesh->bounds = empty ? box_empty() : wn_tree_bounds(&mesh->tree);
    mesh->lowest = empty ? 0 : store->floor_heights.items[0];
    mesh->highest = empty ? 0 : array_last(&store->floor_heights);
}

static bool finish(mesh *mesh, memory *memory)
{
    triangulation *net = &mesh->net;
    if (!add_all_gates(mesh, memory))
        return false;
    array_trim(memory, &net->points);
    array_trim(memory, &net->vertex_edges);
    array_trim(memory, &net->triangles);
    array_trim(memory, &mesh->corners);
    array_trim(memory, &mesh->feet);
    array_trim(memory, &mesh->ups);
    for (uint32_t face = 0; face < net->triangles.count; face++)
        wn_mesh_set_widths(mesh, face);
    return wn_mesh_await_survey(mesh, memory) && wn_mesh_survey(mesh, memory) &&
           wn_tree_build(&mesh->tree, memory, net->triangles.count, wn_bounds_of_face, net);
}

wend_status wn_mesh_build(mesh *result, memory *memory, const store *store, uint32_t avoid,
                          double height)
{
    *result = (mesh){
        .tolerance = store->tolerance, .avoid = avoid, .headroom = height, .net.walled = true};
    wend_status status = WEND_OK;
    for (uint32_t floor = 0; status == WEND_OK && floor < store->floor_heights.count; floor++)
        status = add_floor(result, memory, store, floor);
    if (status == WEND_OK)
        status = status_of_allocation(finish(result, memory));
    if (status != WEND_OK)
        wn_mesh_free(result, memory);
    wn_mesh_find_bounds(result, store);
    return status;
}

wend_status wn_mesh_build_on(mesh *result, memory *memory, const surface *floors)
{
    const bake_rules *rules = &floors->rules;
    *result = (mesh){.tolerance = rules->tolerance,
                     .avoid = rules->avoid,
                     .headroom = rules->height,
                     .net.walled = true,
                     .surface = floors};
    wend_status status = wn_mesh_sew(result, memory);
    if (status == WEND_OK)
        status = status_of_allocation(finish(result, memory));
    if (status != WEND_OK)
        wn_mesh_free(result, memory);
    wn_mesh_find_bounds(result, floors->store);
    return status;
}

void wn_mesh_free(mesh *mesh, memory *memory)
{
    wn_triangulation_free(&mesh->net, memory);
    array_free(memory, &mesh->corners);
    array_free(memory, &mesh->feet);
    array_free(memory, &mesh->heights);
    array_free(memory, &mesh->ups);
    array_free(memory, &mesh->marked.stamps);
    array_free(memory, &mesh->marked_vertices.stamps);
    array_free(memory, &mesh->bridges);
    array_free(memory, &mesh->regions);
    array_free(memory, &mesh->islands);
    wn_tree_free(&mesh->tree, memory);
}
