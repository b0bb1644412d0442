#include "path/locate.h"
#include "path/strip.h"

static bool spread_from(planner *planner, const strip *area, uint32_t face)
{
    if (!array_reserve_more(planner->memory, &planner->faces, 3) ||
        !array_reserve_more(planner->memory, &planner->walls, 3))
        return false;
    const triangulation *net = &planner->mesh->net;
    vec2 corners[3];
    for (uint32_t i = 0; i < 3; i++)
        corners[i] = in_strip_frame(area, face_corner(net, face, i));
    for (uint32_t side = 0; side < 3; side++) {
        uint32_t edge = edge_make(face, side), twin = edge_twin(net, edge);
        if (!meets_strip(area->half_size, corners[side], corners[side_next(side)]))
            continue;
        if (twin == NONE)
            array_append(&planner->walls, edge);
        else if (marks_add(&planner->flooded, edge_face(twin)))
            array_append(&planner->faces, edge_face(twin));
    }
    return true;
}

void wn_flood(planner *planner, uint32_t face, segment around, double reach)
{
    strip area = strip_around(around, reach);
    planner->faces.count = planner->walls.count = 0;
    bool ok = marks_reset(planner->memory, &planner->flooded, planner->mesh->net.triangles.count) &&
              marks_add(&planner->flooded, face) &&
              array_push(planner->memory, &planner->faces, face);
    for (uint32_t i = 0; ok && i < planner->faces.count; i++)
        ok = spread_from(planner, &area, planner->faces.items[i]);
    planner->work += (uint64_t)WORK_OF_FACE * planner->faces.count;
    planner_got(planner, ok);
}

bool wn_flood_region(planner *planner, const place_list *from, uint32_t most)
{
    const mesh *mesh = planner->mesh;
    index_list *faces = &planner->faces;
    faces->count = 0;
    if (!planner_got(planner,
                     marks_reset(planner->memory, &planner->flooded, mesh->net.triangles.count) &&
                         array_reserve(planner->memory, faces, (size_t)most + from->count + 3)))
        return false;
    for (uint32_t i = 0; i < from->count; i++) {
        if (marks_add(&planner->flooded, from->items[i].face))
            array_append(faces, from->items[i].face);
    }
    for (uint32_t i = 0; i < faces->count && faces->count <= most; i++) {
        const triangle *face = &mesh->net.triangles.items[faces->items[i]];
        for (uint32_t side = 0; side < 3; side++) {
            if (face->width[side] >= planner->width &&
                marks_add(&planner->flooded, edge_face(face->twin[side])))
                array_append(faces, edge_face(face->twin[side]));
        }
    }
    planner->work += faces->count;
    return faces->count <= most;
}
