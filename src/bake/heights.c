#include "bake/heights.h"

#include "bake/rover.h"

bool wn_highest_ground(const store *store, vec2 point, double low, double high, double *up)
{
    box around = box_around(point, 0);
    bool found = false;
    tree_walk walk;
    tree_walk_begin(&walk, &store->tree);
    for (uint32_t slot; (slot = wn_tree_next_in_box(&walk, &around)) != NONE;) {
        const shape *piece = &store->objects.items[slot].shape;
        double top = piece->top;
        if (!store_holds(store, slot, ID_GROUND) || piece->top < low || piece->bottom > high ||
            !(piece->soup ? wn_soup_top_at(piece->soup, point, low, high, &top) != NULL
                          : wn_shape_winding(piece, 0, point) != 0))
            continue;
        *up = low = top;
        found = true;
    }
    return found;
}

// Whether just one floor lies round a point. `up` gets its height at the nearest node that has it.
static bool has_lone_floor(const surface *self, vec2 point, double *up)
{
    foothold_walk walk = footholds_at(self, point);
    double low = ENDLESS, high = -ENDLESS;
    for (foothold each; next_foothold(&walk, &each);) {
        low = lesser(low, each.up);
        high = greater(high, each.up);
        if (each.floor & FLOOR_TORN)
            return false;
    }
    if (low > high || high - low > same_floor_gap(&self->rules))
        return false;
    uint16_t nearest = *nearest_floors(walk.tile, walk.at);
    *up = nearest != 0 ? plane_height(plane_of(walk.tile, nearest), walk.at) : high;
    return true;
}

double wn_follow(const surface *self, vec3 from, vec2 to)
{
    double up, before;
    if (has_lone_floor(self, to, &up) &&
        fabs(up - from.up) <= same_floor_gap(&self->rules) + vec2_distance(from.plan, to))
        return up;
    rover along = wn_rover_begin(self, from, to);
    while (wn_rover_advance(&along, &before))
        continue;
    return rover_height(&along, 1);
}

// Whether all four nodes round a point have a clean floor at its height. If so, it is put on that.
static bool is_on_open_floor(const surface *self, vec3 *point)
{
    foothold_walk walk = footholds_at(self, point->plan);
    if (!walk.tile)
        return false;
    const uint16_t *floors = floors_at(walk.tile, walk.column);
    size_t right = walk.tile->depth, above = right * TILE_NODES;
    double gap = same_floor_gap(&self->rules), low = ENDLESS, high = -ENDLESS;
    if (right == 1 && floors[0] != 0 && !(floors[0] & FLOOR_LITTERED) &&
        floors[0] == floors[right] && floors[0] == floors[above] &&
        floors[0] == floors[above + right]) {
        high = plane_height(plane_of(walk.tile, floors[0]), walk.at);
        point->up = fabs(high - point->up) <= gap ? high : point->up;
        return point->up == high;
    }
    uint32_t count = 0;
    for (foothold each; next_foothold(&walk, &each);) {
        if (fabs(each.up - point->up) > gap || each.floor & FLOOR_LITTERED)
            continue;
        low = lesser(low, each.up);
        high = greater(high, each.up);
        count++;
    }
    if (count != 4 || high - low > SLACK_METRES * self->rules.tolerance.unit)
        return false;
    point->up = high;
    return true;
}

static bool find_footing(const surface *self, vec3 *point)
{
    double gap = same_floor_gap(&self->rules) + slack_at_height(&self->rules.tolerance, point->up);
    return is_on_open_floor(self, point) ||
           wn_highest_ground(self->store, point->plan, point->up - gap, point->up + gap,
                             &point->up);
}

double wn_stand(const surface *self, vec3 point)
{
    // Across a sharp crease, a node's plane can be further out than a step.
    double reach = lesser(rough_gap(&self->rules), most_rise(&self->rules) + self->rules.cell);
    if (!find_footing(self, &point))
        wn_highest_ground(self->store, point.plan, point.up - reach, point.up + reach, &point.up);
    return point.up;
}

// A node beside a ledge has a floor that may not reach the point, so the triangles are asked.
bool wn_floor_at(const surface *self, vec3 point, double *up)
{
    foothold_walk walk = footholds_at(self, point.plan);
    int best_merit = -1;
    double least = ENDLESS, tried = ENDLESS;
    for (foothold each; next_foothold(&walk, &each);) {
        double gap = same_floor_gap(&self->rules);
        if (fabs(each.up - tried) <= gap / 2 ||
            (best_merit == 3 &&
             (fabs(each.up - *up) <= gap / 2 || fabs(each.up - point.up) > least + gap)))
            continue;
        vec3 floor = {point.plan, tried = each.up};
        int merit = find_footing(self, &floor);
        merit += 2 * stands_on_floor(self, floor.up, point.up);
        if (merit > best_merit || (merit == best_merit && fabs(floor.up - point.up) < least)) {
            best_merit = merit;
            least = fabs(floor.up - point.up);
            *up = floor.up;
        }
    }
    // Under a low ceiling, or in the tip of a nook, no node has the floor.
    return (best_merit < 2 &&
            wn_highest_ground(self->store, point.plan, point.up - self->rules.height,
                              point.up + same_floor_gap(&self->rules), up)) ||
           best_merit >= 0;
}

bool wn_floor_of_rank(const surface *self, vec2 point, uint32_t rank, double *up)
{
    *up = -ENDLESS;
    for (uint32_t i = 0; i <= rank && *up != ENDLESS; i++) {
        double above = *up + same_floor_gap(&self->rules);
        foothold_walk walk = footholds_at(self, point);
        *up = ENDLESS;
        for (foothold each; next_foothold(&walk, &each);)
            *up = each.up > above ? lesser(*up, each.up) : *up;
    }
    return *up != ENDLESS;
}

vec3 wn_floor_normal(const surface *self, vec3 point)
{
    foothold_walk walk = footholds_at(self, point.plan);
    vec2 grade = {0, 0};
    double least = self->rules.height / 2;
    for (foothold each; next_foothold(&walk, &each);) {
        if (fabs(each.up - point.up) < least) {
            least = fabs(each.up - point.up);
            grade = vec2_scale(each.plane->grade, 1 / self->rules.cell);
        }
    }
    double up = 1 / sqrt(1 + vec2_dot(grade, grade));
    return (vec3){vec2_scale(grade, -up), up};
}
