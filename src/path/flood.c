#include "path/locate.h"
#include "path/strip.h"

#define FIRST_FLOOD_ROOM 64

// The strip, and what a flood over it writes to.
typedef struct flooder {
    const triangulation *net;
    strip area;
    marks flooded;
    doorway *doorways;
    uint32_t *walls;
    uint32_t doorway_count, wall_count;
} flooder;

// `from` and `to` are the sides of the strip that the ends of the edge are beyond.
static inline void spread_over(flooder *self, uint32_t edge, uint32_t from, uint32_t to)
{
    if (from & to)
        return;
    if (from != 0 && to != 0) {
        segment ends = edge_segment(self->net, edge);
        if (!meets_strip(self->area.half_size, in_strip_frame(&self->area, ends.a),
                         in_strip_frame(&self->area, ends.b)))
            return;
    }
    uint32_t twin = edge_twin(self->net, edge);
    if (twin == NONE)
        self->walls[self->wall_count++] = edge;
    else if (marks_add(&self->flooded, edge_face(twin)))
        self->doorways[self->doorway_count++] = (doorway){twin, to, from};
}

static bool make_flood_room(planner *planner, size_t count)
{
    return planner_got(planner, array_reserve(planner->memory, &planner->doorways, count) &&
                                    array_reserve(planner->memory, &planner->faces, count) &&
                                    array_reserve(planner->memory, &planner->walls, count));
}

void wn_flood(planner *planner, uint32_t face, segment around, double reach)
{
    const triangulation *net = &planner->mesh->net;
    planner->faces.count = planner->walls.count = 0;
    if (!planner_got(planner,
                     marks_reset(planner->memory, &planner->flooded, net->triangles.count)) ||
        !make_flood_room(planner, FIRST_FLOOD_ROOM))
        return;
    flooder self = {net,
                    strip_around(around, reach),
                    planner->flooded,
                    planner->doorways.items,
                    planner->walls.items,
                    1,
                    0};
    doorway in = {edge_make(face, 0), sides_of_strip(&self.area, face_corner(net, face, 0)),
                  sides_of_strip(&self.area, face_corner(net, face, 1))};
    self.doorways[0] = in;
    marks_add(&self.flooded, face);
    spread_over(&self, in.edge, in.from, in.to);
    uint32_t done = 0;
    for (size_t room = FIRST_FLOOD_ROOM; done < self.doorway_count; done++) {
        // Each triangle adds at most two to the lists together.
        if (2 * (size_t)done + 4 > room) {
            if (!make_flood_room(planner, room *= 2))
                return;
            self.doorways = planner->doorways.items;
            self.walls = planner->walls.items;
        }
        in = self.doorways[done];
        planner->faces.items[done] = edge_face(in.edge);
        uint32_t apex = sides_of_strip(&self.area, net->points.items[edge_apex(net, in.edge)]);
        spread_over(&self, edge_next(in.edge), in.to, apex);
        spread_over(&self, edge_previous(in.edge), apex, in.from);
    }
    planner->faces.count = done;
    planner->walls.count = self.wall_count;
    planner->work += (uint64_t)WORK_OF_FACE * done;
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
