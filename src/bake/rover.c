#include "bake/rover.h"

#include "bake/heights.h"

// After this many cells with no floor, a rover goes straight to its end, however far that is.
#define MOST_LOST 16

// Each of the four nodes round a point has at most two floors near a height.
#define MOST_NEAR 8

#define FIXED_ONE 65536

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
        wn_highest_ground(self->store,
                          from_grid(&self->rules, vec2_add(tile_origin(holder->place), at)),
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
