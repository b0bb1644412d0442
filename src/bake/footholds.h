// Reads the floors that a surface's tiles hold round a point.
#ifndef WEND_BAKE_FOOTHOLDS_H
#define WEND_BAKE_FOOTHOLDS_H

#include "bake/surface.h"

// A floor at one of the four nodes round a point.
typedef struct foothold {
    double up; // of its plane, at the point
    const plane *plane;
    uint16_t floor; // as in a tile
    uint8_t corner; // 1 for the greater x, and 2 for the greater y
} foothold;

// The floors round one point, in turn.
typedef struct foothold_walk {
    const tile *tile; // or NULL
    vec2 at;          // in cells from the tile's first node
    uint32_t column, corner, rank;
} foothold_walk;

// The tile that holds a point of the grid, or NULL. `hint` is tried first.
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

static inline foothold_walk footholds_at(const surface *self, vec2 point)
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

static inline const uint16_t *nearest_floors(const tile *holder, vec2 at)
{
    return floors_at(holder, (uint32_t)(at.y + 0.5) * TILE_NODES + (uint32_t)(at.x + 0.5));
}

#endif
