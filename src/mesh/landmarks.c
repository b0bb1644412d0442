#include "mesh/landmarks.h"

#include "base/hash.h"
#include "mesh/window.h"

// A row that is further than this from its slot is left out, so no file can make loading slow.
#define MOST_PROBES 256

static uint32_t first_slot(const landmarks *self, vec2 point)
{
    return (uint32_t)hash_add_number(hash_add_number(0, point.x), point.y) &
           (self->directory.count - 1);
}

bool wn_landmarks_list(landmarks *self, memory *memory)
{
    size_t slots = 2;
    while (slots <= self->stations.count + (size_t)self->stations.count / 2)
        slots *= 2;
    if (!array_resize(memory, &self->directory, slots))
        return false;
    memset(self->directory.items, 0xFF, slots * sizeof *self->directory.items);
    for (uint32_t row = 0; row < self->stations.count; row++) {
        uint32_t at = first_slot(self, self->stations.items[row].at.plan);
        for (int probes = 1; probes < MOST_PROBES && self->directory.items[at] != NONE; probes++)
            at = (at + 1) & (self->directory.count - 1);
        if (self->directory.items[at] == NONE)
            self->directory.items[at] = row;
    }
    return true;
}

void wn_landmarks_free(landmarks *self, memory *memory)
{
    array_free(memory, &self->stations);
    array_free(memory, &self->distances);
    array_free(memory, &self->rows);
    array_free(memory, &self->directory);
    array_free(memory, &self->obstacles);
    sightlines_free(&self->sight, memory);
}

// A repair may have moved the end of a wall along it.
static bool are_one(const mesh *mesh, const station *one, const station *other)
{
    if (!vec2_equal(one->at.plan, other->at.plan) ||
        (mesh->surface ? !are_one_floor(mesh->surface, one->at.up, other->at.up)
                       : one->at.up != other->at.up))
        return false;
    vec2 a = vec2_sub(one->wall_end, one->at.plan), b = vec2_sub(other->wall_end, one->at.plan);
    return vec2_dot(a, b) > 0 &&
           square(vec2_cross(a, b)) <= square(WALL_DRIFT * mesh->tolerance.lattice) *
                                           greater(vec2_dot(a, a), vec2_dot(b, b));
}

uint32_t wn_landmarks_find(const landmarks *self, const mesh *mesh, uint32_t vertex)
{
    station own = station_of(mesh, vertex);
    uint32_t row = vertex < self->rows.count ? self->rows.items[vertex] : NONE;
    if (row != NONE && are_one(mesh, &self->stations.items[row], &own))
        return row;
    for (uint32_t slot = first_slot(self, own.at.plan);;
         slot = (slot + 1) & (self->directory.count - 1)) {
        row = self->directory.items[slot];
        if (row == NONE || are_one(mesh, &self->stations.items[row], &own))
            return row;
    }
}
