// The colours of a 3D level's walkable surface.
#include "view/view.h"

#define DISC_SIDES 12
#define OUT_OF_REACH_OPACITY 0.3

// The floors are as far apart in colour as they are in height, over at least this many headrooms.
#define LEAST_COLOR_RANGE 3

static color color_at_height(const scenery *all, double height)
{
    double range = fmax(all->highest - all->lowest, LEAST_COLOR_RANGE * all->relief.headroom);
    double share = fmin(fmax(2 * (height - all->lowest) / range, 0), 2);
    color ink = share < 1 ? color_mix(COLOR_LOW_FLOOR, COLOR_MIDDLE_FLOOR, share)
                          : color_mix(COLOR_MIDDLE_FLOOR, COLOR_HIGH_FLOOR, share - 1);
    return color_faded(ink, all->seen_by.wants_reach ? OUT_OF_REACH_OPACITY : 1);
}

static void add_plain(scenery *all, perch point)
{
    facets_add_vertex(&all->relief.tints, point, color_at_height(all, point.height));
}

static bool is_in_reach(wend_world *world, wend_query *query, wend_vec from, const perch corners[3],
                        const wend_path_options *options)
{
    wend_place room;
    return wend_nearest_point(query, perch_in_world(world, facets_middle(corners)), options,
                              &room) &&
           wend_is_reachable(query, from, room.position, options);
}

// Paints out what is within the radius of a wall, and of its first end.
static void add_margin(scenery *all, perch from, perch to)
{
    double radius = all->seen_by.radius;
    spot along = spot_toward(from.at, to.at), left = {-along.y, along.x};
    perch inner_from = {spot_along(from.at, left, radius), from.height},
          inner_to = {spot_along(to.at, left, radius), to.height};
    const perch band[] = {from, to, inner_to, from, inner_to, inner_from};
    for (int i = 0; i < 6; i++)
        add_plain(all, band[i]);
    for (int i = 0; i < DISC_SIDES; i++) {
        add_plain(all, from);
        for (int k = i; k <= i + 1; k++) {
            spot spoke = spot_at_angle(FULL_TURN * k / DISC_SIDES);
            add_plain(all, (perch){spot_along(from.at, spoke, radius), from.height});
        }
    }
}

static void add_reach(scenery *all, wend_world *world, wend_query *query)
{
    relief *level = &all->relief;
    wend_agent_def def = WEND_AGENT_DEFAULTS;
    wend_agent_get_def(world, all->seen_by.agent, &def);
    wend_path_options options = WEND_PATH_DEFAULTS;
    options.radius = def.radius;
    options.link_layers = 0;
    options.profile = wend_profile_add(world, def.avoid, def.height);
    for (size_t i = 0; i < level->walkable.count; i += 3) {
        perch corners[3];
        facets_read(&level->walkable, i, corners);
        bool reached = is_in_reach(world, query, def.position, corners, &options);
        for (int k = 0; k < 3 && reached; k++)
            facets_add_vertex(&level->tints, corners[k], COLOR_FLOOR_IN_REACH);
    }
    wend_profile_remove(world, options.profile);
    for (size_t i = 0; i < level->walls.count && def.radius > 0; i += 2)
        add_margin(all, vertex_perch(level->walls.items[i]),
                   vertex_perch(level->walls.items[i + 1]));
}

// On each floor between two heights.
static void add_patch(relief *level, footprint over, double bottom, double top, color ink)
{
    double slack = level->climb / 2;
    for (size_t i = 0; i < level->walkable.count; i += 3) {
        perch corners[3];
        facets_read(&level->walkable, i, corners);
        double a = corners[0].height, b = corners[1].height, c = corners[2].height;
        if (fmax(fmax(a, b), c) >= bottom - slack && fmin(fmin(a, b), c) <= top + slack)
            facets_add_over(&level->tints, corners, over, ink);
    }
}

static void add_areas(scenery *all, wend_world *world)
{
    for (size_t i = 0; i < all->decals.count; i++) {
        const decal *flat = &all->decals.items[i];
        wend_vec low, high;
        if (flat->is_link || flat->off || wend_bounds(world, flat->id, &low, &high) != WEND_OK)
            continue;
        add_patch(
            &all->relief,
            (footprint){&all->decal_shapes, flat->first_loop, flat->end_loop, flat->bounds},
            height_of(world, low), height_of(world, high),
            color_faded(color_of_decal(flat), fmin(0.72 + 0.08 * fabs(log2(flat->cost)), 0.9)));
    }
}

static void add_harmless_solids(scenery *all)
{
    for (size_t i = 0; i < all->solids.count; i++) {
        const solid *flat = &all->solids.items[i];
        if (!(all->seen_by.avoid >> flat->layer & 1))
            add_patch(&all->relief, solid_footprint(all, flat), flat->bottom - all->relief.headroom,
                      flat->top, color_faded(flat->fill, 0.8));
    }
}

void relief_tint(scenery *scenery, wend_world *world)
{
    relief *level = &scenery->relief;
    level->tints.count = 0;
    for (size_t i = 0; i < level->walkable.count; i++)
        add_plain(scenery, vertex_perch(level->walkable.items[i]));
    wend_query *query = scenery->seen_by.wants_reach ? wend_query_create(world) : NULL;
    if (query)
        add_reach(scenery, world, query);
    wend_query_destroy(query);
    add_areas(scenery, world);
    add_harmless_solids(scenery);
}
