// What a bake draws on: the store's shapes, and its flat ground as triangles.
#ifndef WEND_BAKE_STOCK_H
#define WEND_BAKE_STOCK_H

#include "bake/surface.h"

typedef struct flat_facet {
    vec3 corners[3];
    uint32_t owner;
} flat_facet;

typedef struct stock {
    const store *store;
    bake_rules rules;
    ARRAY(flat_facet) flats;
    tree tree; // over those
} stock;

// Cuts the flat ground that meets `region` into triangles. Free the stock whatever the status.
wend_status wn_stock_prepare(stock *self, memory *memory, box region);
void wn_stock_free(stock *self, memory *memory);

// In the world's coordinates: all that a tile depends on.
box wn_tile_surroundings(const bake_rules *rules, tile_place first, tile_place last);

// Whether a triangle, in the world's coordinates, is a floor.
static inline bool is_gentle(const bake_rules *rules, vec3 a, vec3 b, vec3 c)
{
    vec2 ab = vec2_sub(b.plan, a.plan), ac = vec2_sub(c.plan, a.plan);
    vec2 tilt = vec2_sub(vec2_scale(ab, c.up - a.up), vec2_scale(ac, b.up - a.up));
    double area = vec2_cross(ab, ac);
    return area > 0 && vec2_dot(tilt, tilt) <= square(rules->grade * area);
}

// due.c: lists the tiles that the changes meet, if they have or may get a floor, in reading order.
// Each has its place alone.
wend_status wn_list_due_tiles(tile_list *due, memory *memory, const stock *from, const surface *old,
                              const change_list *changes);

static inline bool tile_comes_before(tile_place a, tile_place b)
{
    return a.y != b.y ? a.y < b.y : a.x < b.x;
}

#endif
