// The way between two places, and its price.
#include "geometry/predicates.h"
#include "path/voyage.h"

// The edge by which a line leaves a triangle on its way to its end, or NONE.
static uint32_t way_out(const triangulation *net, uint32_t face, segment line)
{
    bool left[3];
    for (uint32_t i = 0; i < 3; i++)
        left[i] = side_of(line.a, line.b, face_corner(net, face, i)) > 0;
    for (uint32_t side = 0; side < 3; side++) {
        if (left[side] || !left[side_next(side)])
            continue;
        segment ends = edge_segment(net, edge_make(face, side));
        return side_of(ends.a, ends.b, line.b) < 0 ? edge_make(face, side) : NONE;
    }
    return NONE;
}

bool wn_is_straight(planner *planner, const place *from, const place *to)
{
    const mesh *mesh = planner->mesh;
    for (uint32_t face = from->face; face != to->face;) {
        uint32_t edge = way_out(&mesh->net, face, (segment){from->inner, to->inner});
        if (edge == NONE || mesh_width(mesh, edge) < planner->width)
            return false;
        face = edge_face(edge_twin(&mesh->net, edge));
    }
    if (planner->radius == 0)
        return true;
    segment line = {from->point, to->point};
    double least = lesser(from->clearance, to->clearance) - 2 * mesh->tolerance.lattice;
    wn_flood(planner, from->face, line, least);
    for (uint32_t i = 0; i < planner->walls.count; i++) {
        segment wall = edge_segment(&mesh->net, planner->walls.items[i]);
        if (segments_gap_squared(wall, line) >= square(least))
            continue;
        mesh_line way = {{from->inner, to->inner}, from->face, -1, 0};
        if (!is_wall_of_other_floor(mesh, way, planner->walls.items[i],
                                    segment_nearest_to(wall, line)))
            return false;
    }
    return true;
}

static bool draft_leg(planner *planner, const place *from, const place *to)
{
    if (!wn_is_straight(planner, from, to))
        return wn_faces_joined(planner, from->face, to->face) && wn_draft_path(planner, from, to);
    planner->draft.count = 0;
    return planner_push(planner, &planner->draft, (path_point){.point = from->point}) &&
           planner_push(planner, &planner->draft, (path_point){.point = to->point});
}

fare wn_find_leg(voyage *self, const place *from, const place *to)
{
    const path_point_list *draft = &self->planner->draft;
    if (self->planner->out_of_memory || !draft_leg(self->planner, from, to))
        return (fare){.cost = ENDLESS};
    fare found = {.straight = draft->count == 2,
                  .first = draft->items[1].point,
                  .last = draft->items[draft->count - 2].point};
    vec3 start = place_position(from);
    for (uint32_t i = 1; i < draft->count; i++) {
        segment line = {draft->items[i - 1].point, draft->items[i].point};
        found.length += vec2_distance(line.a, line.b);
        if (self->weighted)
            start = mesh_walk(self->planner->mesh, start, line.a);
        found.cost += wn_price(self, line, start.up);
    }
    return found;
}

double wn_price_route(voyage *self)
{
    double cost = 0;
    for (uint32_t i = 0; i + 1 < self->route.count; i++) {
        anchor *at = &self->route.items[i];
        if (at->link)
            at->onward.cost = self->rules->links->links.items[id_slot_of(at->link)].cost;
        else
            at->onward = wn_find_leg(self, &at->at, &at[1].at);
        cost += at->onward.cost;
    }
    return cost;
}
