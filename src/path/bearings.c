#include "path/bearings.h"

#include "geometry/predicates.h"

// A goal's bearings are taken from this many vertices, which are sought in this many triangles.
#define SIGHTINGS 8
#define SIGHTED_FACES 24

// What a bound gives up for the rounding of its two distances, and for that of walls.
#define ROUNDING_STEPS 2

static inline int16_t more_steps(int16_t one, int16_t other)
{
    return (int16_t)(one > other ? one : other);
}

static inline int16_t fewer_steps(int16_t one, int16_t other)
{
    return (int16_t)(one < other ? one : other);
}

static ALWAYS_INLINE void narrow_some(bearings *restrict self, const int16_t *restrict row,
                                      int16_t steps, uint32_t count)
{
    int16_t room = (int16_t)(INT16_MAX - steps);
    for (uint32_t i = 0; i < count; i++) {
        int16_t least = (int16_t)(row[i] - steps),
                most = (int16_t)(fewer_steps(row[i], room) + steps);
        self->least[i] = more_steps(least, self->least[i]);
        self->most[i] = fewer_steps(most, self->most[i]);
    }
}

static ALWAYS_INLINE int16_t steps_by_some(const bearings *self, const int16_t *row, uint32_t count)
{
    int16_t best = 0;
    for (uint32_t i = 0; i < count; i++) {
        int16_t behind = (int16_t)(self->least[i] - row[i]),
                beyond = (int16_t)(row[i] - self->most[i]);
        best = more_steps(best, more_steps(behind, beyond));
    }
    return best;
}

#define WIDE_CODE "path/bearings_loops.h"
#include "base/twice.h"

// NULL for a vertex that the index does not know.
static inline const int16_t *row_of_vertex(const bearings *self, uint32_t vertex)
{
    const landmarks *index = self->index;
    uint32_t row = index->stamp == self->mesh->stamp ? index->rows.items[vertex]
                                                     : wn_landmarks_find(index, self->mesh, vertex);
    return row == NONE ? NULL : &index->distances.items[(size_t)row * index->count];
}

double wn_least_from_corner(const bearings *self, uint32_t vertex)
{
    const int16_t *row = row_of_vertex(self, vertex);
    return row ? (WIDE_CALL(steps_to_goal, self, row) - ROUNDING_STEPS) * self->index->step : 0;
}

static inline bool take_bearing(bearings *self, uint32_t vertex, double distance)
{
    const int16_t *row = row_of_vertex(self, vertex);
    if (row)
        WIDE_CALL(narrow_ranges, self, row,
                  (int16_t)lesser(distance / self->index->step + 1, INT16_MAX));
    return row != NULL;
}

// An edge on the way out from the goal, with the lengths of some ways to its ends.
typedef struct threshold {
    uint32_t edge;    // in the triangle beyond
    vec2 left, right; // what the goal sees through it
    double to_origin, to_end;
} threshold;

bool wn_take_bearings(bearings *self, const landmarks *index, const mesh *mesh, const place *goal)
{
    self->index = index;
    self->mesh = mesh;
    for (uint32_t i = 0; i < MOST_LANDMARKS; i++) {
        self->least[i] = 0;
        self->most[i] = INT16_MAX;
    }
    const triangulation *net = &mesh->net;
    threshold queue[2 * SIGHTED_FACES + 3];
    uint32_t count = 0, sightings = 0;
    for (uint32_t side = 0; side < 3; side++) {
        uint32_t edge = edge_make(goal->face, side);
        segment ends = edge_segment(net, edge);
        vec2 right = vec2_sub(ends.a, goal->inner), left = vec2_sub(ends.b, goal->inner);
        sightings += take_bearing(self, edge_origin(net, edge), vec2_length(right));
        if (mesh_width(mesh, edge) > 0)
            queue[count++] = (threshold){edge_twin(net, edge), left, right, vec2_length(left),
                                         vec2_length(right)};
    }
    for (uint32_t i = 0; i < count && i < SIGHTED_FACES && sightings < SIGHTINGS; i++) {
        const threshold *in = &queue[i];
        segment ends = edge_segment(net, in->edge);
        uint32_t vertex = edge_apex(net, in->edge), right = edge_next(in->edge),
                 left = edge_previous(in->edge);
        vec2 point = net->points.items[vertex], apex = vec2_sub(point, goal->inner);
        bool is_left = cross_sign(in->left, apex) >= 0, is_right = cross_sign(in->right, apex) <= 0;
        double distance = !is_left && !is_right
                              ? vec2_length(apex)
                              : lesser(in->to_origin + vec2_distance(ends.a, point),
                                       in->to_end + vec2_distance(ends.b, point));
        sightings += take_bearing(self, vertex, distance);
        if (!is_right && mesh_width(mesh, right) > 0)
            queue[count++] = (threshold){edge_twin(net, right), is_left ? in->left : apex,
                                         in->right, distance, in->to_end};
        if (!is_left && mesh_width(mesh, left) > 0)
            queue[count++] = (threshold){edge_twin(net, left), in->left,
                                         is_right ? in->right : apex, in->to_origin, distance};
    }
    return sightings > 0;
}
