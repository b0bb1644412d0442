// Each landmark is the vertex of its region that is furthest from those before it,
// and one search with no goal finds a column of distances for all the regions together.
#include "path/chart.h"

#include "geometry/predicates.h"
#include "path/search.h"

// The longest distance from any one point is at least this share of the longest in its region.
#define FIRST_SHARE 0.5

typedef struct charter {
    planner *planner;
    const mesh *mesh;
    marks all_faces;
    ARRAY(double) distances; // for each vertex, from the present landmarks
    ARRAY(double) nearest;   // from any so far
    index_list regions;      // for each vertex: the triangle that names its region
    index_list chosen;       // for each such triangle: its landmark
} charter;

static double nothing_ahead(const relay *race, vec2 point)
{
    (void)race;
    (void)point;
    return 0;
}

static bool is_current(const relay *race, uint32_t label, double cost)
{
    (void)race;
    (void)label;
    (void)cost;
    return true;
}

static void see_vertices(relay *race, uint32_t face, vec2 left, vec2 right)
{
    const charter *self = race->context;
    const triangulation *net = &self->mesh->net;
    for (uint32_t i = 0; i < 3; i++) {
        uint32_t vertex = net->triangles.items[face].vertex[i], parent;
        double cost = wn_relay_cost_to(race, net->points.items[vertex], left, right, &parent);
        self->distances.items[vertex] = lesser(self->distances.items[vertex], cost);
    }
}

static uint32_t face_of_vertex(const mesh *mesh, uint32_t vertex)
{
    return edge_face(mesh->net.vertex_edges.items[vertex]);
}

static void choose_landmarks(charter *self)
{
    uint32_t *chosen = self->chosen.items;
    memset(chosen, 0xFF, self->chosen.count * sizeof *chosen);
    for (uint32_t vertex = 0; vertex < self->nearest.count; vertex++) {
        uint32_t *best = &chosen[self->regions.items[vertex]];
        if (*best == NONE || self->nearest.items[vertex] > self->nearest.items[*best])
            *best = vertex;
    }
}

// A landmark stands in the middle of a triangle at its vertex. A region of slivers gets none.
static void set_out_from(const charter *self, uint32_t vertex)
{
    const triangulation *net = &self->mesh->net;
    for (uint32_t edge = net->vertex_edges.items[vertex]; edge != NONE;
         edge = edge_turn_left(net, edge)) {
        place start = {.face = edge_face(edge)};
        start.inner = vec2_snap(face_centre(net, start.face), FINE_LATTICE);
        if (wn_face_side(net, start.face, start.inner) > 0) {
            wn_relay_set_out(self->planner, &start, 0, 0, 0);
            return;
        }
    }
}

static bool measure(charter *self)
{
    relay race = {.context = self,
                  .faces = &self->all_faces,
                  .ceiling = ENDLESS,
                  .least_ahead = nothing_ahead,
                  .see = see_vertices,
                  .is_current = is_current};
    choose_landmarks(self);
    if (!wn_relay_begin(self->planner))
        return false;
    for (uint32_t face = 0; face < self->chosen.count; face++) {
        if (self->chosen.items[face] != NONE)
            set_out_from(self, self->chosen.items[face]);
    }
    for (uint32_t vertex = 0; vertex < self->distances.count; vertex++)
        self->distances.items[vertex] = ENDLESS;
    wn_relay_run(self->planner, &race);
    for (uint32_t face = 0; face < self->chosen.count; face++) {
        if (self->chosen.items[face] != NONE)
            self->nearest.items[self->chosen.items[face]] = 0;
    }
    return !self->planner->out_of_memory;
}

static bool begin(charter *self, memory *memory)
{
    const triangulation *net = &self->mesh->net;
    if (!marks_reset(memory, &self->all_faces, net->triangles.count) ||
        !array_resize(memory, &self->distances, net->points.count) ||
        !array_pad(memory, &self->nearest, net->points.count) ||
        !array_resize(memory, &self->regions, net->points.count) ||
        !array_resize(memory, &self->chosen, net->triangles.count) ||
        !wn_mesh_survey(self->mesh, memory))
        return false;
    for (uint32_t face = 0; face < net->triangles.count; face++)
        marks_add(&self->all_faces, face);
    for (uint32_t vertex = 0; vertex < net->points.count; vertex++)
        self->regions.items[vertex] =
            mesh_region(self->mesh, face_of_vertex(self->mesh, vertex), width_needed(0));
    return true;
}

// A vertex that touches another wall has two sides, which may be far apart on foot.
static bool is_whole(const mesh *mesh, uint32_t vertex)
{
    for (uint32_t edge = mesh->net.vertex_edges.items[vertex];
         (edge = edge_turn_left(&mesh->net, edge)) != NONE;) {
        if (mesh_width(mesh, edge) == 0)
            return false;
    }
    return true;
}

bool wn_chart_stations(landmarks *result, memory *memory, const mesh *mesh)
{
    result->stamp = mesh->stamp;
    if (!array_resize(memory, &result->rows, mesh->net.points.count))
        return false;
    for (uint32_t vertex = 0; vertex < mesh->net.points.count; vertex++) {
        bool has_row = is_whole(mesh, vertex);
        result->rows.items[vertex] = has_row ? result->stations.count : NONE;
        if (has_row && !array_push(memory, &result->stations, station_of(mesh, vertex)))
            return false;
    }
    array_trim(memory, &result->stations);
    return wn_landmarks_list(result, memory);
}

static void take_column(charter *self, landmarks *result, uint32_t column)
{
    for (uint32_t vertex = 0; vertex < self->distances.count; vertex++) {
        double distance = self->distances.items[vertex], *nearest = &self->nearest.items[vertex];
        uint32_t row = result->rows.items[vertex];
        if (row != NONE)
            result->distances.items[(size_t)row * result->count + column] =
                (int16_t)lesser(distance / result->step, INT16_MAX);
        *nearest = distance == ENDLESS ? 0 : column == 0 ? distance : lesser(*nearest, distance);
    }
}

bool wn_chart_distances(landmarks *result, memory *memory, const mesh *mesh)
{
    planner finder = {.memory = memory, .is_forgetful = true};
    charter self = {.planner = &finder, .mesh = mesh};
    wn_planner_begin(&finder, mesh, 0);
    size_t count = (size_t)result->stations.count * result->count;
    bool ok =
        array_reserve(memory, &result->distances, count) && begin(&self, memory) && measure(&self);
    result->distances.count = ok ? (uint32_t)count : 0;
    double longest = 0;
    for (uint32_t vertex = 0; ok && vertex < self.distances.count; vertex++) {
        self.nearest.items[vertex] =
            self.distances.items[vertex] == ENDLESS ? 0 : self.distances.items[vertex];
        longest = greater(longest, self.nearest.items[vertex]);
    }
    result->step = greater(longest / FIRST_SHARE / INT16_MAX, SLACK_METRES * mesh->tolerance.unit);
    for (uint32_t column = 0; ok && column < result->count; column++) {
        ok = measure(&self);
        take_column(&self, result, column);
    }
    wn_planner_free(&finder);
    array_free(memory, &self.all_faces.stamps);
    array_free(memory, &self.distances);
    array_free(memory, &self.nearest);
    array_free(memory, &self.regions);
    array_free(memory, &self.chosen);

    return ok;
}
