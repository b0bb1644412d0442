// Stops along the borders of areas, where a path may refract or follow the border. They stand just
// on the cheaper side. Their spacing is a share of the journey, so the error is one too.
#include "path/voyage.h"

// Stops to the journey's length: far from its ends, and next to them.
#define COARSE 40
#define FINE 512

// Between those, the spacing is this share of the distance to the nearest end.
#define GRADE 0.25

#define MAX_FOCI 16

// Of the polygon that stands in for a round border.
#define FEWEST_SIDES 32
#define MOST_SIDES 1024

// In spacings: a dear strip that is narrower gets stops that face each other.
#define THIN 3

// How often the distance to where a wall cuts a border is halved.
#define HALVINGS 8

typedef struct sampler {
    voyage *voyage;
    vec2 foci[MAX_FOCI];
    uint32_t focus_count;
    double scale;
    uint32_t floor; // as mesh_floor_count counts them
    double depth;   // from an edge, to surely inside its area

    segment edge;
    vec2 along;
    double length;
    bool capped; // the last edge ended with a stop
} sampler;

static double spacing_at(const sampler *self, vec2 point)
{
    double near = ENDLESS;
    for (uint32_t i = 0; i < self->focus_count; i++)
        near = lesser(near, vec2_distance_squared(point, self->foci[i]));
    near = sqrt(near);
    return clamp(GRADE * near, self->scale / FINE, greater(self->scale, near) / COARSE);
}

static vec2 beside(const sampler *self, double distance, bool inside)
{
    return vec2_along(vec2_along(self->edge.a, self->along, distance), vec2_right(self->along),
                      inside ? -self->depth : self->voyage->aside);
}

static double height_at(const sampler *self, vec2 point)
{
    return mesh_point_on_floor(self->voyage->planner->mesh, self->floor, point).up;
}

static double rate_at(const sampler *self, vec2 point)
{
    return wn_rate_at(self->voyage, point, height_at(self, point));
}

static bool fits(const sampler *self, vec2 point)
{
    planner *planner = self->voyage->planner;
    wn_locate(planner, (trip_end){.point = {point, height_at(self, point)}}, &planner->probes);
    return planner->probes.count > 0;
}

static bool add_at(const sampler *self, vec2 point, stop like)
{
    voyage *trip = self->voyage;
    if (wn_least_through(trip, point) >= trip->ceiling)
        return true;
    if (!fits(self, point))
        return false;
    like.kind = STOP_BORDER;
    like.ahead = wn_least_ahead(trip, point);
    for (uint32_t i = 0; i < trip->planner->probes.count; i++) {
        like.at = trip->planner->probes.items[i];
        wn_add_stop(trip, like);
    }
    return true;
}

// The cheapest way over a thin strip is straight across, which stops out of step would miss.
static void add_opposite(const sampler *self, vec2 point, const stop *near)
{
    voyage *trip = self->voyage;
    vec2 far = vec2_along(point, near->outward, -THIN * spacing_at(self, point));
    wn_price(trip, (segment){point, far}, height_at(self, point));
    if (trip->stretches.count < 3)
        return;
    const stretch *parts = trip->stretches.items;
    if (parts[2].rate < parts[1].rate)
        add_at(self, vec2_along(point, near->outward, -parts[2].from - trip->aside),
               (stop){.outward = vec2_scale(near->outward, -1),
                      .rate = parts[2].rate,
                      .rate_behind = parts[1].rate});
}

typedef enum footing {
    FOOTING_NO_BORDER, // both sides cost the same
    FOOTING_BLOCKED,
    FOOTING_FREE
} footing;

// The stops at an edge's ends stand out past them, so that a leg can round the corner.
static footing sample(const sampler *self, double distance, bool add)
{
    const voyage *trip = self->voyage;
    double margin = lesser(4 * self->depth, self->length / 2);
    double within = clamp(distance, margin, self->length - margin);
    double outer = rate_at(self, beside(self, within, false));
    double inner = rate_at(self, beside(self, within, true));
    if (outer == inner)
        return FOOTING_NO_BORDER;
    int end = (distance >= self->length) - (distance <= 0);
    vec2 point = beside(self, distance + end * trip->aside, inner < outer);
    stop like = {.rate = lesser(inner, outer), .rate_behind = greater(inner, outer)};
    if (end == 0)
        like.outward = inner < outer ? vec2_left(self->along) : vec2_right(self->along);
    if (!(add ? add_at(self, point, like) : fits(self, point)))
        return FOOTING_BLOCKED;
    if (add && end == 0)
        add_opposite(self, point, &like);
    return FOOTING_FREE;
}

static void add_last_free(const sampler *self, double free, double blocked)
{
    for (int i = 0; i < HALVINGS; i++) {
        double middle = (free + blocked) / 2;
        *(sample(self, middle, false) == FOOTING_FREE ? &free : &blocked) = middle;
    }
    sample(self, free, true);
}

// Of the four corners where two borders cross, all but the dearest get a stop.
static void add_junction(const sampler *self, double distance)
{
    vec2 points[4];
    double rates[4], dearest = 0;
    for (int i = 0; i < 4; i++) {
        points[i] = beside(self, distance + (i < 2 ? -1 : 1) * self->voyage->aside, i % 2);
        rates[i] = rate_at(self, points[i]);
        dearest = greater(dearest, rates[i]);
    }
    if (rates[0] == rates[1] && rates[2] == rates[3])
        return;
    for (int i = 0; i < 4; i++) {
        if (rates[i] < dearest)
            add_at(self, points[i], (stop){.rate = rates[i]});
    }
}

static void add_junctions(const sampler *self, bool inside)
{
    voyage *trip = self->voyage;
    double margin = lesser(4 * self->depth, self->length / 4) * inside;
    segment line = {beside(self, margin, inside), beside(self, self->length - margin, inside)};
    wn_price(trip, line, height_at(self, line.a));
    for (uint32_t i = 1; i < trip->stretches.count; i++)
        add_junction(self, margin + trip->stretches.items[i].from);
}

// Returns whether any of the edge is near enough to matter.
static bool sample_along(sampler *self, bool has_first)
{
    const voyage *trip = self->voyage;
    footing last = FOOTING_NO_BORDER;
    bool matters = false;
    for (double distance = 0, before = 0;;) {
        vec2 point = vec2_along(self->edge.a, self->along, distance);
        double step = spacing_at(self, point);
        // The bound changes by at most twice the distance moved.
        double clear = (wn_least_through(trip, point) - trip->ceiling) / 2;
        footing now = FOOTING_NO_BORDER;
        if (clear < step) {
            now = sample(self, distance, distance > 0 || !has_first);
            matters = true;
        }
        if (now != last && now != FOOTING_NO_BORDER && last != FOOTING_NO_BORDER)
            add_last_free(self, now == FOOTING_FREE ? distance : before,
                          now == FOOTING_FREE ? before : distance);
        last = now;
        before = distance;
        if (distance >= self->length || trip->planner->out_of_memory)
            break;
        distance = lesser(distance + greater(step, clear), self->length);
    }
    self->capped = last == FOOTING_FREE;
    return matters;
}

static bool sample_edge(void *context, segment edge)
{
    sampler *self = context;
    vec2 along = vec2_toward(edge.a, edge.b);
    bool has_first =
        self->capped && vec2_equal(self->edge.b, edge.a) && vec2_dot(self->along, along) >= 0;
    self->edge = edge;
    self->along = along;
    self->length = vec2_distance(edge.a, edge.b);
    if (sample_along(self, has_first)) {
        add_junctions(self, false);
        add_junctions(self, true);
    }
    return !self->voyage->planner->out_of_memory;
}

static void sample_area(sampler *self, const shape *outline, double pad)
{
    const voyage *trip = self->voyage;
    vec2 centre = vec2_mix(outline->bounds.low, outline->bounds.high, 0.5);
    double span = vec2_distance(outline->bounds.low, outline->bounds.high);
    if (wn_least_through(trip, centre) - span > trip->ceiling + 2 * trip->aside)
        return;
    double wanted = clamp(2 * PI * pad * COARSE / self->scale, FEWEST_SIDES, MOST_SIDES);
    uint32_t sides = (uint32_t)(wanted / 4) * 4;
    self->depth = trip->aside + 0.6 * pad * square(PI / sides);
    self->capped = false;
    wn_shape_trace(outline, pad, sides, sample_edge, self);
}

// The ends of the best route so far, and of its links, are where precision counts most.
static void choose_foci(sampler *self)
{
    const voyage *trip = self->voyage;
    vec2 start = trip->stops.items[0].at.point, end = box_nearest(trip->goal_bounds, start);
    double walked = 0;
    for (uint32_t i = 0; i < trip->route.count; i++) {
        const anchor *at = &trip->route.items[i];
        end = at->at.point;
        walked += at->onward.length;
        if (i > 0 && i + 1 < trip->route.count && self->focus_count + 2 < MAX_FOCI)
            self->foci[self->focus_count++] = end;
    }
    self->foci[self->focus_count++] = start;
    self->foci[self->focus_count++] = end;
    if (trip->route.count == 0)
        walked = greater(vec2_distance(start, end), box_girth(trip->goal_bounds) / 2);
    self->scale = greater(walked, FINE * trip->aside);
}

void wn_add_border_stops(voyage *self)
{
    const mesh *mesh = self->planner->mesh;
    const store *areas = self->rules->areas;
    sampler placing = {.voyage = self};
    choose_foci(&placing);
    for (; placing.floor < mesh_floor_count(mesh); placing.floor++) {
        double height = height_at(&placing, (vec2){0, 0});
        if (!mesh->surface && placing.floor > 0 && height == mesh->heights.items[placing.floor - 1])
            continue;
        for (uint32_t slot = 0; slot < areas->objects.count; slot++) {
            double pad;
            if (wn_area_may_lie_on(self, slot, height, &pad))
                sample_area(&placing, &areas->objects.items[slot].shape, pad);
        }
    }
}
