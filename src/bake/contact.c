// Walls are found on the ground plane, and one that is met there counts only if the floor leads to
// it. The floor is followed rightly up to the first wall that counts, and what lies beyond that
// does not matter.
#include "bake/contact.h"

#include "bake/barriers.h"
#include "collide/sweep.h"
#include "geometry/predicates.h"

// The heights along a cast are found at these many places, as they are needed.
#define WAYPOSTS 16

// Within this share of the walker's height, its own floor cannot rise or fall as far as another.
#define NEAR_SHARE 0.33

typedef struct walker {
    const surface *surface;
    vec3 from;
    sweep motion;
    uint32_t post_count, known;
    double posts[WAYPOSTS];
} walker;

// Whether a wall could be on the floor of one who starts this far from it.
static bool may_lead_to(const surface *self, double up, const border *wall, double run)
{
    const bake_rules *rules = &self->rules;
    double most =
        rules->height / 2 + rules->climb + run * (rules->grade + rules->climb / rules->cell);
    return lesser(wall->from.up, wall->to.up) <= up + most &&
           greater(wall->from.up, wall->to.up) >= up - most;
}

// The floor is followed to just short of the wall, since another may begin on its very line.
static bool leads_to(const surface *self, vec3 from, const border *wall, vec2 point)
{
    double up = border_height_at(wall, point), run = vec2_distance(from.plan, point);
    if (run <= NEAR_SHARE * self->rules.height && are_one_floor(self, from.up, up))
        return true;
    double spared = lesser(run, self->rules.cell / 2);
    return are_one_floor(
        self, walk_to(self, from, vec2_along(point, vec2_toward(point, from.plan), spared)).up, up);
}

static vec3 waypost(const walker *self, uint32_t index)
{
    return (vec3){vec2_along(self->from.plan, self->motion.delta, (double)index / self->post_count),
                  self->posts[index]};
}

static vec3 centre_at(walker *self, double share)
{
    uint32_t index = (uint32_t)lesser(share * self->post_count, self->post_count - 1);
    for (; self->known <= index; self->known++) {
        self->posts[self->known] = 0;
        self->posts[self->known] = wn_follow(self->surface, waypost(self, self->known - 1),
                                             waypost(self, self->known).plan);
    }
    vec2 point = vec2_along(self->from.plan, self->motion.delta, share);
    return (vec3){point, wn_follow(self->surface, waypost(self, index), point)};
}

static bool meets_wall(walker *self, const border *wall, double run, hit *found)
{
    const tolerance *limits = &self->surface->rules.tolerance;
    segment line = border_line(wall);
    vec2 along = vec2_sub(line.b, line.a);
    double side = vec2_cross(along, vec2_sub(self->from.plan, line.a));
    if (!may_lead_to(self->surface, self->from.up, wall, run) ||
        (side < 0 && square(side) > square(touch_at(limits, line.a)) * vec2_dot(along, along)))
        return false;
    shape lone = {.edges = {&line, 1, 1}, .bounds = box_of_segment(line)};
    sweep_hit swept;
    if (!wn_sweep_shape(&lone, 0, limits, &self->motion, &swept))
        return false;
    vec3 centre = centre_at(self, swept.share);
    if (!leads_to(self->surface, centre, wall, swept.point))
        return false;
    bool is_ground = store_holds(self->surface->store, wall->owner, ID_GROUND);
    *found = (hit){swept.share,
                   {swept.point, centre.up},
                   {swept.normal, 0},
                   wall->owner,
                   is_ground ? WEND_HIT_GROUND | WEND_HIT_EDGE : 0};
    return true;
}

// With `any`, the wall need not be the first.
static bool cast(const surface *self, vec3 from, vec2 to, double radius, bool any, hit *first)
{
    walker disc = {self, from, {from.plan, vec2_sub(to, from.plan), radius, 1}, 1, 1, {from.up}};
    double length = vec2_length(disc.motion.delta);
    disc.post_count = (uint32_t)lesser(1 + length / (8 * self->rules.cell), WAYPOSTS);
    beam swept = {from.plan, disc.motion.delta, radius, 1};
    bool found = false;
    wall_walk walk;
    wall_walk_begin(&walk, self);
    for (const border *wall; !(found && any) && (wall = next_wall_in_beam(&walk, &swept));) {
        if (meets_wall(&disc, wall, length + radius, first)) {
            swept.limit = disc.motion.limit = first->share;
            found = true;
        }
    }
    return found;
}

bool wn_surface_cast(const surface *self, vec3 from, vec2 to, double radius, hit *first)
{
    return cast(self, from, to, radius, false, first);
}

bool wn_surface_is_clear(const surface *self, vec3 from, vec2 to, double radius)
{
    hit unused;
    return !cast(self, from, to, radius, true, &unused);
}

bool wn_surface_overlaps(const surface *self, vec3 centre, double radius)
{
    double reach = core_radius(&self->rules.tolerance, centre.plan, radius);
    box around = box_around(centre.plan, reach);
    wall_walk walk;
    wall_walk_begin(&walk, self);
    for (const border *wall; (wall = next_wall_in_box(&walk, &around));) {
        vec2 nearest = segment_nearest(border_line(wall), centre.plan);
        if (vec2_distance_squared(nearest, centre.plan) <= square(reach) &&
            may_lead_to(self, centre.up, wall, reach) && leads_to(self, centre, wall, nearest))
            return true;
    }
    return false;
}

static bool crosses_a_wall(const surface *self, vec3 from, vec2 to)
{
    segment line = {from.plan, to};
    box around = box_of_segment(line);
    wall_walk walk;
    wall_walk_begin(&walk, self);
    for (const border *wall; (wall = next_wall_in_box(&walk, &around));) {
        if (segments_cross(line, border_line(wall)) &&
            are_one_floor(self, from.up, border_height_at(wall, from.plan)))
            return true;
    }
    return false;
}

bool wn_surface_holds(const surface *self, vec3 point)
{
    foothold_walk walk = footholds_at(self, point.plan);
    for (foothold each; next_foothold(&walk, &each);) {
        uint32_t row = walk.column / TILE_NODES + each.corner / 2u;
        vec2 node = {walk.column % TILE_NODES + each.corner % 2u, row};
        node = from_grid(&self->rules, vec2_add(tile_origin(walk.tile->place), node));
        if (!(each.floor & FLOOR_BLOCKED) &&
            fabs(each.up - point.up) <= same_floor_gap(&self->rules) &&
            !crosses_a_wall(self, point, node))
            return true;
    }
    return false;
}
