// Finds room for a formation. It grows from its centre outward, and each place is in sight of the
// centre or of an earlier place close by, so that none lies behind a wall.
#include "agent/formation.h"

#include "agent/trip.h"
#include "base/error.h"
#include "base/hash.h"
#include "geometry/trig.h"

// Places are apart if they are this share of the sum of their radii apart. Members that stand
// shoulder to shoulder overlap by a hair.
#define APART 0.99

// A displaced member stands this many times that sum from its neighbour, in one of these
// directions.
#define BESIDE 1.3
#define DIRECTIONS 12

// In cells, which are as wide as the largest member: how far a place looks for one that it sees.
#define SIGHT_CELLS 4

typedef struct taken_place {
    vec2 point;
    double radius;
    double full_for; // no member of this radius or more fits beside it
    uint32_t next;   // in its bucket
} taken_place;

typedef struct site {
    surroundings around;
    vec3 centre;
    double least_radius, cell;
    ARRAY(taken_place) taken;
    index_list buckets; // a hash table of cells
    index_list open;    // the taken places that may have room beside them
    wend_status status;
} site;

static double radius_of(const site *self, const member *one)
{
    return body_of(&one->agent->def, self->around.store).radius;
}

static uint32_t *bucket_near(const site *self, vec2 point, int across, int along)
{
    uint64_t x = (uint64_t)((int64_t)floor(point.x / self->cell) + across);
    uint64_t y = (uint64_t)((int64_t)floor(point.y / self->cell) + along);
    return &self->buckets.items[hash_add(hash_mix(x), y) % self->buckets.count];
}

static bool is_free(const site *self, vec2 point, double radius)
{
    for (int cell = 0; cell < 9; cell++) {
        uint32_t i = *bucket_near(self, point, cell % 3 - 1, cell / 3 - 1);
        for (; i != NONE; i = self->taken.items[i].next) {
            const taken_place *other = &self->taken.items[i];
            if (vec2_distance(other->point, point) < APART * (radius + other->radius))
                return false;
        }
    }
    return true;
}

static vec3 on_floor(const site *self, const member *one, vec2 point)
{
    return agent_walk(one->agent, self->centre, point);
}

// As the smallest member sees it, since a larger one may not fit where another stands.
static bool sees(const site *self, const member *one, vec2 from, vec2 to)
{
    probe body = body_of(&one->agent->def, self->around.store);
    body.radius = self->least_radius;
    return body_is_clear(one->agent, &body, on_floor(self, one, from), to);
}

static bool is_attached(const site *self, const member *one, vec2 point)
{
    if (sees(self, one, self->centre.plan, point))
        return true;
    const int side = 2 * SIGHT_CELLS + 1;
    for (int cell = 0; cell < side * side; cell++) {
        uint32_t i =
            *bucket_near(self, point, cell % side - SIGHT_CELLS, cell / side - SIGHT_CELLS);
        for (; i != NONE; i = self->taken.items[i].next) {
            vec2 other = self->taken.items[i].point;
            if (vec2_distance(other, point) <= SIGHT_CELLS * self->cell &&
                sees(self, one, other, point))
                return true;
        }
    }
    return false;
}

// Moves a point to the nearest where the member fits. Returns whether that is on the same floor,
// and free.
static bool find_room(site *self, const member *one, vec2 *point)
{
    vec3 room = on_floor(self, one, *point);
    self->around.mesh = one->mesh;
    wend_status status = wn_agent_find_room(one->agent, &self->around, &room);
    if (status != WEND_OK && status != WEND_ERROR_NO_ROOM)
        self->status = status;
    *point = room.plan;
    return status == WEND_OK &&
           agent_keeps_floor(one->agent, &self->around.store->tolerance, self->centre, room) &&
           is_free(self, *point, radius_of(self, one));
}

static void take(site *self, member *one, vec2 point)
{
    uint32_t *bucket = bucket_near(self, point, 0, 0), index = self->taken.count;
    array_append(&self->taken, (taken_place){point, radius_of(self, one), ENDLESS, *bucket});
    array_append(&self->open, index);
    *bucket = index;
    one->place = on_floor(self, one, point);
}

// Its own place, or one that a wall has pushed aside by no more than `leeway`.
static bool take_own_place(site *self, member *one, double leeway)
{
    vec2 wanted = vec2_add(self->centre.plan, one->offset), point = wanted;
    if (leeway == 0 && !wn_body_fits(one->agent, self->around.store, on_floor(self, one, wanted)))
        return false;
    if (!find_room(self, one, &point) || vec2_distance(point, wanted) > leeway ||
        !is_attached(self, one, point))
        return false;
    take(self, one, point);
    return true;
}

// Tries the directions nearest to that of `wanted` first.
static bool take_place_beside(site *self, member *one, const taken_place *other, vec2 wanted)
{
    double radius = radius_of(self, one), reach = BESIDE * (radius + other->radius);
    double first = wn_angle_of(vec2_sub(wanted, other->point));
    for (int i = 0; i < DIRECTIONS; i++) {
        int turns = i % 2 ? (i + 1) / 2 : -i / 2;
        vec2 way = wn_direction_of(first + 2 * PI * turns / DIRECTIONS);
        vec2 point = vec2_along(other->point, way, reach);
        if (is_free(self, point, radius) && find_room(self, one, &point) &&
            sees(self, one, other->point, point)) {
            take(self, one, point);
            return true;
        }
    }
    return false;
}

// Its index in `open`, or NONE.
static uint32_t nearest_open(const site *self, vec2 wanted, double radius)
{
    uint32_t nearest = NONE;
    double least = ENDLESS;
    for (uint32_t i = 0; i < self->open.count; i++) {
        const taken_place *other = &self->taken.items[self->open.items[i]];
        double gap = vec2_distance_squared(other->point, wanted);
        if (gap < least && radius < other->full_for) {
            least = gap;
            nearest = i;
        }
    }
    return nearest;
}

// One for which there is no room at all is left to settle round the centre.
static void take_other_place(site *self, member *one)
{
    vec2 wanted = vec2_add(self->centre.plan, one->offset), point = self->centre.plan;
    double radius = radius_of(self, one);
    for (uint32_t i; self->status == WEND_OK && (i = nearest_open(self, wanted, radius)) != NONE;) {
        taken_place *other = &self->taken.items[self->open.items[i]];
        if (take_place_beside(self, one, other, wanted))
            return;
        other->full_for = radius;
        if (radius <= self->least_radius) {
            self->open.items[i] = array_last(&self->open);
            self->open.count--;
        }
    }
    if (find_room(self, one, &point) && is_attached(self, one, point))
        take(self, one, point);
}

// A target where no one fits means the nearest place that the scout can get to.
static wend_status find_centre(site *self, const member *scout, vec3 target)
{
    self->around.mesh = scout->mesh;
    self->centre = target;
    wend_status status = wn_agent_find_room(scout->agent, &self->around, &self->centre);
    if (status != WEND_OK || vec2_equal(self->centre.plan, target.plan))
        return status == WEND_ERROR_NO_ROOM ? WEND_OK : status;
    agent copy = *scout->agent;
    copy.position = agent_footing(scout->agent);
    copy.on_link = false;
    copy.order = ERRAND_POINT;
    copy.target = target;
    copy.range = 0;
    status = wn_way_search(&copy, &self->around);
    const path_point_list *points = &self->around.planner->path.points;
    if (status == WEND_OK && points->count > 0)
        self->centre = (vec3){array_last(points).point, array_last(points).height};
    return status == WEND_ERROR_NO_ROOM ? WEND_OK : status;
}

// Returns the most central of the smallest members.
static const member *measure(site *self, const member_list *members, const keyed_list *outward)
{
    const member *scout = &members->items[outward->items[0].value];
    for (uint32_t i = 0; i < outward->count; i++) {
        const member *one = &members->items[outward->items[i].value];
        scout = radius_of(self, one) < radius_of(self, scout) ? one : scout;
        self->cell = greater(self->cell, 2 * radius_of(self, one));
    }
    self->least_radius = radius_of(self, scout);
    return scout;
}

// Those whose own places are good come first, so that no displaced member takes one.
static void place_all(site *self, member_list *members, keyed_list *waiting)
{
    for (uint32_t i = 0; i < members->count; i++)
        members->items[i].place = self->centre;
    for (int pass = 0; pass < 2; pass++) {
        uint32_t kept = 0;
        for (uint32_t i = 0; i < waiting->count && self->status == WEND_OK; i++) {
            member *one = &members->items[waiting->items[i].value];
            if (!take_own_place(self, one, pass * 2 * radius_of(self, one)))
                waiting->items[kept++] = waiting->items[i];
        }
        waiting->count = kept;
    }
    for (uint32_t i = 0; i < waiting->count && self->status == WEND_OK; i++)
        take_other_place(self, &members->items[waiting->items[i].value]);
}

static bool reserve(site *self, const member_list *members, keyed_list *outward)
{
    memory *from = self->around.memory;
    uint32_t count = members->count;
    if (!array_resize(from, outward, count) || !array_reserve(from, &self->taken, count) ||
        !array_reserve(from, &self->open, count) ||
        !array_resize(from, &self->buckets, 2 * (size_t)count))
        return false;
    for (uint32_t i = 0; i < self->buckets.count; i++)
        self->buckets.items[i] = NONE;
    for (uint32_t i = 0; i < count; i++)
        outward->items[i] = (keyed){sort_key(vec2_length(members->items[i].offset)), i};
    return wn_sort(from, outward);
}

wend_status wn_formation_place(member_list *members, const surroundings *around, vec3 target)
{
    site self = {.around = *around};
    keyed_list outward = {0};
    self.status = reserve(&self, members, &outward)
                      ? find_centre(&self, measure(&self, members, &outward), target)
                      : WEND_ERROR_MEMORY;
    if (self.status == WEND_OK)
        place_all(&self, members, &outward);
    array_free(around->memory, &outward);
    array_free(around->memory, &self.taken);
    array_free(around->memory, &self.open);
    array_free(around->memory, &self.buckets);
    return self.status;
}
