// Where a journey may end: at a target, on the circle of its range, or as near as can be.
#include "geometry/trig.h"
#include "path/voyage.h"

// The goals round a target. Each stop also tries the one straight ahead, so few are needed.
#define RIM_GOALS 32
#define FEW_RIM_GOALS 8
#define MANY_TARGETS 256

// On uneven floors a goal is moved this often, to this share of the range. The path is cut to the
// exact range afterward, by halving this often.
#define FITTINGS 4
#define FITTED_SHARE 0.995
#define HALVINGS 24

static double range_with_slack(const voyage *self, uint32_t target)
{
    return self->range +
           slack_at(&self->planner->mesh->tolerance, self->targets[target].point.plan);
}

bool wn_is_in_range(const voyage *self, uint32_t target, vec3 point)
{
    return vec3_distance(point, self->targets[target].point) <= range_with_slack(self, target);
}

// The square of the radius that the range has on a floor.
static double room_at(const voyage *self, uint32_t target, double height)
{
    return square(self->range) - square(height - self->targets[target].point.up);
}

// Moves a point toward the target or away, over the floor that leads there from `from`, until it is
// just in range. Returns whether it is.
static bool fit_to_range(const voyage *self, uint32_t target, vec3 from, vec3 *point)
{
    const mesh *mesh = self->planner->mesh;
    vec3 centre = self->targets[target].point;
    *point = mesh_walk(mesh, from, point->plan);
    for (int i = 0; i < FITTINGS && !vec2_equal(point->plan, centre.plan); i++) {
        double share = FITTED_SHARE * self->range / vec3_distance(*point, centre);
        *point = mesh_walk(mesh, *point, vec2_mix(centre.plan, point->plan, lesser(share, 2)));
    }
    return wn_is_in_range(self, target, *point);
}

bool wn_edge_of_range(const voyage *self, uint32_t target, vec3 from, vec3 *found)
{
    vec2 centre = self->targets[target].point.plan;
    const mesh *mesh = self->planner->mesh;
    vec2 outward = vec2_toward(centre, from.plan);
    if (mesh->surface) {
        found->plan = vec2_along(centre, outward, self->range);
        return fit_to_range(self, target, from, found);
    }
    double room = room_at(self, target, from.up);
    *found = (vec3){vec2_along(centre, outward, sqrt(greater(room, 0))), from.up};
    return room >= 0;
}

// Returns whether the end can be reached.
static bool try_goal(voyage *self, trip_end end, uint32_t target)
{
    place_list *places = &self->planner->goals;
    bool found = false;
    wn_locate(self->planner, end, places);
    for (uint32_t i = 0; i < places->count; i++) {
        uint32_t region = wn_reached_region(self, &places->items[i]);
        found |= region != NONE;
        if (region != NONE)
            wn_add_stop(self, (stop){.at = places->items[i],
                                     .region = region,
                                     .owner = target,
                                     .kind = STOP_GOAL});
    }
    return found;
}

// The circle that a target's range draws on one floor.
typedef struct rim {
    voyage *voyage;
    uint32_t target;
    vec2 centre;
    double radius, height;
} rim;

static void try_on_rim(const rim *circle, vec2 point)
{
    try_goal(circle->voyage, (trip_end){.point = {point, circle->height}}, circle->target);
}

// The ends of the arcs where the disc fits: beside a wall, or round the corner that it starts at.
static void cross_rim_with(const rim *circle, uint32_t wall)
{
    const planner *planner = circle->voyage->planner;
    segment ends = edge_segment(&planner->mesh->net, wall);
    vec2 along = vec2_toward(ends.a, ends.b), offset = vec2_sub(circle->centre, ends.a);
    vec2 beside = vec2_along(ends.a, vec2_left(along), planner->radius);
    double room = square(circle->radius) - square(vec2_cross(along, offset) - planner->radius);
    for (int side = -1; room >= 0 && side <= 1; side += 2) {
        double distance = vec2_dot(along, offset) + side * sqrt(room);
        if (distance >= 0 && distance <= vec2_distance(ends.a, ends.b))
            try_on_rim(circle, vec2_along(beside, along, distance));
    }

    double apart = vec2_length(offset);
    if (apart == 0 || !planner->mesh->corners.items[edge_origin(&planner->mesh->net, wall)])
        return;
    double ahead = (square(apart) + square(planner->radius) - square(circle->radius)) / (2 * apart);
    room = square(planner->radius) - square(ahead);
    for (int side = -1; room > 0 && side <= 1; side += 2) {
        vec2 spoke = vec2_rotate((vec2){ahead, side * sqrt(room)}, vec2_unit(offset));
        try_on_rim(circle, vec2_add(ends.a, spoke));
    }
}

static int rim_goal_count(const voyage *self)
{
    return self->target_count > MANY_TARGETS ? FEW_RIM_GOALS : RIM_GOALS;
}

double wn_rim_error(const voyage *self)
{
    return self->range * PI / rim_goal_count(self);
}

static void add_rim_goals(voyage *self, uint32_t target, double height)
{
    const mesh *mesh = self->planner->mesh;
    rim circle = {self, target, self->targets[target].point.plan,
                  sqrt(room_at(self, target, height)), height};
    int count = rim_goal_count(self);
    for (int i = 0; i < count; i++)
        try_on_rim(&circle,
                   vec2_along(circle.centre, wn_direction_of(2 * PI * i / count), circle.radius));

    box around = box_around(circle.centre, circle.radius + self->planner->radius);
    tree_walk walk;
    tree_walk_begin(&walk, &mesh->tree);
    for (uint32_t face; (face = wn_tree_next_in_box(&walk, &around)) != NONE;) {
        for (uint32_t side = 0; side < 3 && mesh_sheet_height(mesh, face) == height; side++) {
            if (edge_twin(&mesh->net, edge_make(face, side)) == NONE)
                cross_rim_with(&circle, edge_make(face, side));
        }
    }
}

// In a 3D level, on each floor over or under the target.
static void add_uneven_goals(voyage *self, uint32_t target)
{
    const mesh *mesh = self->planner->mesh;
    int count = rim_goal_count(self);
    for (uint32_t floor = 0; floor < mesh_floor_count(mesh); floor++) {
        vec3 centre = mesh_point_on_floor(mesh, floor, self->targets[target].point.plan);
        double room = room_at(self, target, centre.up);
        double radius = lesser(sqrt(greater(room, 0)), box_girth(mesh->bounds));
        for (int i = 0; room > 0 && i < count; i++) {
            vec3 point = {vec2_along(centre.plan, wn_direction_of(2 * PI * i / count), radius), 0};
            if (fit_to_range(self, target, centre, &point))
                try_goal(self, (trip_end){.point = point}, target);
        }
    }
}

// The nearest reachable point alone decides whether a target can be reached.
static bool add_goals_of(voyage *self, uint32_t target, bool any)
{
    planner *planner = self->planner;
    trip_end nearest = {0};
    bool found =
        try_goal(self, self->targets[target], target) ||
        (self->range > 0 &&
         wn_nearest_fit_within(planner, on_its_side(planner, self->targets[target]),
                               &planner->starts, range_with_slack(self, target), &nearest.point) &&
         try_goal(self, nearest, target));
    if (!found || any || self->range == 0 || self->range > 4 * MAX_REACH)
        return found;
    if (planner->mesh->surface)
        add_uneven_goals(self, target);
    for (uint32_t i = 0; i < planner->mesh->heights.count; i++) {
        const double *height = &planner->mesh->heights.items[i];
        if ((i == 0 || height[-1] != *height) && room_at(self, target, *height) > 0)
            add_rim_goals(self, target, *height);
    }
    return true;
}

bool wn_add_goals(voyage *self, bool any)
{
    bool found = false;
    self->goal_bounds = box_empty();
    for (uint32_t i = 0; i < self->target_count && !(any && found); i++) {
        if (self->planner->out_of_memory || !add_goals_of(self, i, any))
            continue;
        found = true;
        self->goal_bounds = box_include(self->goal_bounds, self->targets[i].point.plan);
    }
    self->given = self->stops.count;
    return found;
}

uint32_t wn_aim_at_nearest(voyage *self)
{
    planner *planner = self->planner;
    double least = ENDLESS;
    uint32_t chosen = 0;
    for (uint32_t i = 0; i < self->target_count; i++) {
        vec3 target = on_its_side(planner, self->targets[i]), found;
        if (wn_nearest_fit_within(planner, target, &planner->starts, least, &found) &&
            vec3_distance(found, target) < least) {
            least = vec3_distance(found, target);
            self->nearest = (trip_end){.point = found};
            chosen = i;
        }
    }
    self->targets = &self->nearest;
    self->target_count = 1;
    self->range = 0;
    return chosen;
}

// As enters_range, over uneven floors.
static bool climbs_into_range(const voyage *self, uint32_t target, vec3 from, path_point *to)
{
    const mesh *mesh = self->planner->mesh;
    vec3 outside = from, inside = from;
    while (!wn_is_in_range(self, target, inside)) {
        if (vec2_equal(inside.plan, to->point))
            return false;
        outside = inside;
        double gap = vec2_distance(outside.plan, self->targets[target].point.plan) - self->range;
        double step = greater(gap, mesh->surface->rules.cell),
               left = vec2_distance(outside.plan, to->point);
        inside =
            mesh_walk(mesh, outside,
                      step < left ? vec2_mix(outside.plan, to->point, step / left) : to->point);
    }
    for (int i = 0; i < HALVINGS; i++) {
        vec3 middle = mesh_walk(mesh, outside, vec2_mix(outside.plan, inside.plan, 0.5));
        *(vec3_distance(middle, self->targets[target].point) <= self->range ? &inside : &outside) =
            middle;
    }
    to->point = inside.plan;
    to->height = inside.up;
    return true;
}

// Moves `to` back to where the line from the point before it enters the range, if it does.
static bool enters_range(const voyage *self, uint32_t target, path_point *to)
{
    if (self->planner->mesh->surface)
        return climbs_into_range(self, target, place_of_point(to - 1), to);
    vec2 from = to[-1].point;
    vec2 heading = vec2_toward(from, to->point);
    vec2 offset = vec2_sub(self->targets[target].point.plan, from);
    double room = room_at(self, target, to->height) - square(vec2_cross(heading, offset));
    if (room < 0)
        return false;
    double entry = vec2_dot(heading, offset) - sqrt(room);
    if (entry <= 0 || entry >= vec2_distance(from, to->point) - self->touch)
        return false;
    to->point = vec2_along(from, heading, entry);
    return true;
}

void wn_cut_at_range(voyage *self, uint32_t target)
{
    path_point_list *points = &self->planner->path.points;
    for (uint32_t i = 0; i < points->count; i++) {
        path_point *at = &points->items[i];
        if ((i > 0 && !at[-1].link && enters_range(self, target, at)) ||
            wn_is_in_range(self, target, (vec3){at->point, at->height})) {
            at->flags = WEND_POINT_END | (at->flags & WEND_POINT_START);
            at->link = 0;
            points->count = i + 1;
        }
    }
}
