#include "bake/heights.h"

// After this many cells with no floor, a rover goes straight to its end, however far that is.
#define MOST_LOST 16

// Each of the four nodes round a point has at most two floors near a height.
#define MOST_NEAR 8

#define FIXED_ONE 65536

static inline const tile *tile_at(const surface *self, const tile *hint, vec2 at, vec2 *within)
{
    if (hint) {
        *within = vec2_sub(at, tile_origin(hint->place));
        if (lesser(within->x, within->y) >= 0 && greater(within->x, within->y) < TILE_CELLS)
            return hint;
    }
    tile_place place = {tile_of_node(round_down(at.x)), tile_of_node(round_down(at.y))};
    uint32_t index = wn_surface_find_tile(self, place);
    *within = vec2_sub(at, tile_origin(place));
    *within = (vec2){lesser(within->x, TILE_CELLS - 1e-9), lesser(within->y, TILE_CELLS - 1e-9)};
    return index == NONE ? NULL : &self->tiles.items[index];
}

static inline foothold_walk walk_in(const tile *holder, vec2 at)
{
    return (foothold_walk){holder, at, (uint32_t)at.y * TILE_NODES + (uint32_t)at.x, 0, 0};
}

foothold_walk wn_footholds_at(const surface *self, vec2 point)
{
    vec2 within;
    const tile *holder = tile_at(self, NULL, to_grid(&self->rules, point), &within);
    return walk_in(holder, within);
}

static inline const uint16_t *floors_at(const tile *holder, uint32_t column)
{
    return &holder->floors.items[(size_t)column * holder->depth];
}

static inline const plane *plane_of(const tile *holder, uint16_t floor)
{
    return &holder->planes.items[(floor & FLOOR_PLANE) - 1];
}

static inline double plane_height(const plane *floor, vec2 at)
{
    return floor->up + vec2_dot(floor->grade, at);
}

static inline bool next_foothold(foothold_walk *walk, foothold *found)
{
    for (; walk->tile && walk->corner < 4; walk->corner++, walk->rank = 0) {
        uint32_t column = walk->column + walk->corner % 2 + walk->corner / 2 * TILE_NODES;
        uint16_t floor =
            walk->rank < walk->tile->depth ? floors_at(walk->tile, column)[walk->rank++] : 0;
        if (floor != 0) {
            const plane *own = plane_of(walk->tile, floor);
            *found = (foothold){plane_height(own, walk->at), own, floor, (uint8_t)walk->corner};
            return true;
        }
    }
    return false;
}

bool wn_next_foothold(foothold_walk *walk, foothold *found)
{
    return next_foothold(walk, found);
}

static inline const uint16_t *nearest_floors(const tile *holder, vec2 at)
{
    return floors_at(holder, (uint32_t)(at.y + 0.5) * TILE_NODES + (uint32_t)(at.x + 0.5));
}

// The highest ground over a point between two heights.
static bool find_ground(const store *store, vec2 point, double low, double high, double *up)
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

// The plane of the floor near a height, or NULL. The nearest node decides, unless it may be beyond
// a wall. Then the real triangles do.
static const plane *plane_near(const surface *self, const tile *holder, vec2 at, double up)
{
    if (!holder)
        return NULL;
    const uint16_t *floors = nearest_floors(holder, at);
    double gap = same_floor_gap(&self->rules);
    for (uint32_t i = holder->depth; i-- > 0;) {
        if (floors[i] != 0 && !(floors[i] & FLOOR_TORN) &&
            fabs(plane_height(plane_of(holder, floors[i]), at) - up) <= gap)
            return plane_of(holder, floors[i]);
    }
    const double reach =
        greater(rough_gap(&self->rules), lesser(most_rise(&self->rules), self->rules.height));
    foothold near[MOST_NEAR];
    uint32_t count = 0;
    bool is_torn = false;
    foothold_walk walk = walk_in(holder, at);
    while (count < MOST_NEAR && next_foothold(&walk, &near[count])) {
        if (fabs(near[count].up - up) >= reach)
            continue;
        is_torn |=
            (near[count].floor | near[0].floor) & FLOOR_TORN && near[count].plane != near[0].plane;
        count++;
    }
    if (is_torn)
        find_ground(self->store, from_grid(&self->rules, vec2_add(tile_origin(holder->place), at)),
                    up - reach, up + reach, &up);
    const foothold *best = NULL;
    for (uint32_t i = 0; i < count; i++)
        best = best && fabs(best->up - up) <= fabs(near[i].up - up) ? best : &near[i];
    return best ? best->plane : NULL;
}

static void take_plane(rover *self, const plane *floor, vec2 within)
{
    double up = floor ? plane_height(floor, within) : rover_height(self, self->share);
    self->plane = floor;
    self->lost = floor ? 0 : self->lost + 1;
    self->rise = floor ? vec2_dot(floor->grade, self->way) : 0;
    self->base = up - self->rise * self->share;
}

rover wn_rover_begin(const surface *self, vec3 from, vec2 to)
{
    rover result = {.surface = self, .start = to_grid(&self->rules, from.plan), .base = from.up};
    result.way = vec2_sub(to_grid(&self->rules, to), result.start);
    result.stride = 1 / greater(fabs(result.way.x) + fabs(result.way.y), 1);
    vec2 within;
    result.tile = tile_at(self, NULL, result.start, &within);
    take_plane(&result, plane_near(self, result.tile, within, from.up), within);
    return result;
}

static inline bool has_plane(const tile *holder, uint32_t column, uint32_t number)
{
    const uint16_t *floors = floors_at(holder, column);
    for (uint32_t i = 0; i < holder->depth; i++) {
        if ((floors[i] & (FLOOR_PLANE | FLOOR_TORN)) == number)
            return true;
    }
    return false;
}

// The share at which the line leaves the present tile.
static double share_at_exit(const rover *self, vec2 start)
{
    double x = self->way.x == 0 ? 1 : ((self->way.x > 0) * TILE_CELLS - start.x) / self->way.x;
    double y = self->way.y == 0 ? 1 : ((self->way.y > 0) * TILE_CELLS - start.y) / self->way.y;
    return lesser(lesser(x, y), 1);
}

// Goes on within the tile for as long as the plane does.
static void keep_to_plane(rover *self, vec2 start)
{
    const tile *holder = self->tile;
    uint32_t number = (uint32_t)(self->plane - holder->planes.items) + 1;
    double stride = 1 / greater(greater(fabs(self->way.x), fabs(self->way.y)), 1);
    int most = (int)((share_at_exit(self, start) - self->share) / stride - 1e-6), strides = 0;
    if (most <= 0)
        return;

    // In fixed point, with a half added so that a shift gives the nearest node.
    vec2 at = vec2_along(start, self->way, self->share);
    int32_t x = (int32_t)((at.x + 0.5) * FIXED_ONE), y = (int32_t)((at.y + 0.5) * FIXED_ONE);
    int32_t across = (int32_t)(self->way.x * stride * FIXED_ONE),
            along = (int32_t)(self->way.y * stride * FIXED_ONE);
    for (; strides < most; strides++) {
        x += across;
        y += along;
        if (!has_plane(holder, (uint32_t)y / FIXED_ONE * TILE_NODES + (uint32_t)x / FIXED_ONE,
                       number))
            break;
    }
    self->share += strides * stride;
}

bool wn_rover_advance(rover *self, double *before)
{
    double unseen = SLACK_METRES * self->surface->rules.tolerance.unit;
    while (self->share < 1) {
        if (self->plane && self->stride < 1)
            keep_to_plane(self, vec2_sub(self->start, tile_origin(self->tile->place)));
        *before = self->share;
        self->share = self->lost > MOST_LOST ? 1 : lesser(self->share + self->stride, 1);
        vec2 within, at = vec2_along(self->start, self->way, self->share);
        double up = rover_height(self, self->share), rise = self->rise;
        self->tile = tile_at(self->surface, self->tile, at, &within);
        take_plane(self, plane_near(self->surface, self->tile, within, up), within);
        if (fabs(rover_height(self, self->share) - up) + fabs(self->rise - rise) > unseen)
            return true;
    }
    return false;
}

// Whether just one floor lies round a point. `up` gets its height at the nearest node that has it.
static bool has_lone_floor(const surface *self, vec2 point, double *up)
{
    foothold_walk walk = wn_footholds_at(self, point);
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
    foothold_walk walk = wn_footholds_at(self, point->plan);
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
           find_ground(self->store, point->plan, point->up - gap, point->up + gap, &point->up);
}

double wn_stand(const surface *self, vec3 point)
{
    // Across a sharp crease, a node's plane can be further out than a step.
    double reach = lesser(rough_gap(&self->rules), most_rise(&self->rules) + self->rules.cell);
    if (!find_footing(self, &point))
        find_ground(self->store, point.plan, point.up - reach, point.up + reach, &point.up);
    return point.up;
}

// A node beside a ledge has a floor that may not reach the point, so the triangles are asked.
bool wn_floor_at(const surface *self, vec3 point, double *up)
{
    foothold_walk walk = wn_footholds_at(self, point.plan);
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
    return (best_merit < 2 && find_ground(self->store, point.plan, point.up - self->rules.height,
                                          point.up + same_floor_gap(&self->rules), up)) ||
           best_merit >= 0;
}

bool wn_floor_of_rank(const surface *self, vec2 point, uint32_t rank, double *up)
{
    *up = -ENDLESS;
    for (uint32_t i = 0; i <= rank && *up != ENDLESS; i++) {
        double above = *up + same_floor_gap(&self->rules);
        foothold_walk walk = wn_footholds_at(self, point);
        *up = ENDLESS;
        for (foothold each; next_foothold(&walk, &each);)
            *up = each.up > above ? lesser(*up, each.up) : *up;
    }
    return *up != ENDLESS;
}

vec3 wn_floor_normal(const surface *self, vec3 point)
{
    foothold_walk walk = wn_footholds_at(self, point.plan);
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
