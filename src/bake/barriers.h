// Finds the walls of a surface that are near a place, tile by tile.
#ifndef WEND_BAKE_BARRIERS_H
#define WEND_BAKE_BARRIERS_H

#include "bake/surface.h"

typedef struct wall_walk {
    const surface *surface;
    const border *walls; // of the present tile
    tree_walk tiles, within;
} wall_walk;

static inline void wall_walk_begin(wall_walk *walk, const surface *self)
{
    walk->surface = self;
    walk->walls = NULL;
    tree_walk_begin(&walk->tiles, &self->tree);
}

static inline bool wall_walk_enter(wall_walk *walk, uint32_t index)
{
    if (index == NONE)
        return false;
    walk->walls = walk->surface->tiles.items[index].walls.items;
    tree_walk_begin(&walk->within, &walk->surface->tiles.items[index].tree);
    return true;
}

// These two return NULL after the last. As a tree does, they yield some walls that are further off.
static inline const border *next_wall_in_box(wall_walk *walk, const box *region)
{
    do {
        uint32_t index = walk->walls ? wn_tree_next_in_box(&walk->within, region) : NONE;
        if (index != NONE)
            return &walk->walls[index];
    } while (wall_walk_enter(walk, wn_tree_next_in_box(&walk->tiles, region)));
    return NULL;
}

static inline const border *next_wall_in_beam(wall_walk *walk, const beam *swept)
{
    do {
        uint32_t index = walk->walls ? wn_tree_next_in_beam(&walk->within, swept) : NONE;
        if (index != NONE)
            return &walk->walls[index];
    } while (wall_walk_enter(walk, wn_tree_next_in_beam(&walk->tiles, swept)));
    return NULL;
}

#endif
