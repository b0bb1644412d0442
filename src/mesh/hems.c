// Joins the sheets' triangles across the seams.
#include "geometry/predicates.h"
#include "mesh/tailor.h"

static bool list_hems(tailor *self)
{
    self->hems.count = 0;
    for (uint32_t i = 0; i < 3 * self->cloth.triangles.count; i++) {
        uint32_t edge = edge_make(i / 3, i % 3), seam = edge_tag(&self->cloth, edge);
        if (seam != NONE && !array_push(self->memory, &self->hems, (keyed){seam, edge}))
            return false;
    }
    return wn_sort(self->memory, &self->hems);
}

// Its first part keeps the edge's number.
static bool split_hem(tailor *self, uint32_t edge, vec3 point)
{
    if (!array_reserve_more(self->memory, &self->cloth.triangles, 1) ||
        !array_reserve_more(self->memory, &self->corners, 3))
        return false;
    triangle *faces = self->cloth.triangles.items, *old = &faces[edge_face(edge)];
    uint32_t next = edge_next(edge), side = edge_side(next), twin = old->twin[side];
    uint32_t face =
        array_append(&self->cloth.triangles,
                     (triangle){.vertex = {NONE, NONE, NONE},
                                .twin = {NONE, twin, next},
                                .tag = {old->tag[edge_side(edge)], old->tag[side], NONE}});
    array_append(&self->corners, point);
    array_append(&self->corners, self->corners.items[corner_of(next)]);
    array_append(&self->corners, self->corners.items[corner_of(edge_previous(edge))]);
    self->corners.items[corner_of(next)] = point;
    old->twin[side] = edge_make(face, 2);
    old->tag[side] = NONE;
    if (twin != NONE)
        faces[edge_face(twin)].twin[edge_side(twin)] = edge_make(face, 1);
    return true;
}

// Splits a hem at the end of another that lies inside it, if one does.
static bool split_at_ends(tailor *self, keyed own, keyed other, bool *changed)
{
    const vec3 *corners = self->corners.items;
    if (edge_tag(&self->cloth, own.value) != own.key ||
        edge_tag(&self->cloth, other.value) != other.key)
        return true;
    segment line = {corners[corner_of(own.value)].plan,
                    corners[corner_of(edge_next(own.value))].plan};
    const vec3 ends[] = {corners[corner_of(other.value)],
                         corners[corner_of(edge_next(other.value))]};
    for (int i = 0; i < 2; i++) {
        if (side_of(line.a, line.b, ends[i].plan) == 0 &&
            vec2_dot(vec2_sub(line.a, ends[i].plan), vec2_sub(line.b, ends[i].plan)) < 0) {
            *changed = true;
            return split_hem(self, own.value, ends[i]);
        }
    }
    return true;
}

// A wall that strays across a seam cuts it in one sheet alone. The other gets the same cuts, so
// that all the rest can be sewn.
static bool even_out_hems(tailor *self)
{
    for (bool changed = true; changed;) {
        changed = false;
        if (!list_hems(self))
            return false;
        const keyed *hems = self->hems.items;
        for (uint32_t i = 0; i < self->hems.count; i++) {
            for (uint32_t k = i + 1; k < self->hems.count && hems[k].key == hems[i].key; k++) {
                if (!split_at_ends(self, hems[i], hems[k], &changed) ||
                    !split_at_ends(self, hems[k], hems[i], &changed))
                    return false;
            }
        }
    }
    return true;
}

static bool starts_where_ends(const tailor *self, uint32_t edge, uint32_t other)
{
    return vec2_equal(self->corners.items[corner_of(edge)].plan,
                      self->corners.items[corner_of(edge_next(other))].plan);
}

bool wn_sew_hems(tailor *self)
{
    if (!even_out_hems(self))
        return false;
    const keyed *hems = self->hems.items;
    triangle *faces = self->cloth.triangles.items;
    for (uint32_t i = 0; i < self->hems.count; i++) {
        faces[edge_face(hems[i].value)].tag[edge_side(hems[i].value)] = NONE;
        for (uint32_t k = i + 1; k < self->hems.count && hems[k].key == hems[i].key; k++) {
            uint32_t edge = hems[i].value, twin = hems[k].value;
            if (starts_where_ends(self, edge, twin) && starts_where_ends(self, twin, edge)) {
                faces[edge_face(edge)].twin[edge_side(edge)] = twin;
                faces[edge_face(twin)].twin[edge_side(twin)] = edge;
            }
        }
    }
    return true;
}
