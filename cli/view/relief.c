#include "view/scenery.h"

#define DEFAULT_CLIMB_METRES 0.5
#define DEFAULT_HEIGHT_METRES 2.0

// As a share of its height: seen from above, a whole one would seem to touch the ceiling.
#define STATURE 0.8

typedef struct reader {
    scenery *scenery;
    wend_world *world;
    wend_id object;
    int32_t ground_meshes;
    bool is_obstacle;
    LIST(wend_id) obstacle_meshes;
} reader;

// Swapping y and z mirrors the world, so the corners are taken the other way round.
static void read_corners(const wend_world *world, const wend_draw_item *item, perch corners[3])
{
    for (int i = 0; i < 3; i++)
        corners[i] = perch_of(world, item->points[wend_world_up(world) == WEND_UP_Y ? 2 - i : i]);
}

static void take_obstacle_line(void *context, const wend_draw_item *line)
{
    reader *self = context;
    if (line->kind == WEND_SHAPE_MESH &&
        (!self->obstacle_meshes.count || list_last(&self->obstacle_meshes) != line->object))
        list_push(&self->obstacle_meshes, line->object);
}

static void take_triangle(void *context, const wend_draw_item *item)
{
    reader *self = context;
    relief *level = &self->scenery->relief;
    if (item->object != self->object) {
        self->object = item->object;
        self->is_obstacle = false;
        for (size_t i = 0; i < self->obstacle_meshes.count; i++)
            self->is_obstacle |= self->obstacle_meshes.items[i] == item->object;
        self->ground_meshes += !self->is_obstacle;
    }
    perch corners[3];
    read_corners(self->world, item, corners);
    for (int i = 0; i < 3; i++)
        extent_include(&level->whole, corners[i]);
    facets_add_lit(&level->triangles, corners,
                   self->is_obstacle ? color_of_layer(item->layer) : COLOR_LEVEL);
}

static bool read_triangles(reader *self)
{
    wend_draw_def def = {sizeof def, WEND_DRAW_OBSTACLES, self->scenery->bare_profile,
                         0,          take_obstacle_line,  take_triangle,
                         self};
    bool read = wend_world_draw(self->world, &def) == WEND_OK;
    def.parts = WEND_DRAW_TRIANGLES;
    read = read && wend_world_draw(self->world, &def) == WEND_OK;
    list_free(&self->obstacle_meshes);
    return read;
}

bool relief_read_level(scenery *scenery, wend_world *world)
{
    relief *level = &scenery->relief;
    wend_world_info info = WEND_WORLD_INFO_DEFAULTS;
    if (wend_world_measure(world, scenery->bare_profile, &info) != WEND_OK)
        return false;
    level->exists = info.triangle_count > 0;
    if (!level->exists)
        return true;
    perch low = perch_of(world, info.min);
    level->triangles.count = 0;
    level->whole = (extent){{low.at, low.at}, low.height, low.height};
    extent_include(&level->whole, perch_of(world, info.max));
    reader self = {.scenery = scenery, .world = world};
    bool read = read_triangles(&self);
    level->meshes_end = level->triangles.count;
    level->has_flat_ground = info.ground_count > self.ground_meshes;
    return read;
}

static void take_floor(void *context, const wend_draw_item *item)
{
    reader *self = context;
    perch corners[3];
    read_corners(self->world, item, corners);
    bool faces_up = spot_side(corners[0].at, corners[1].at, corners[2].at) > 0;
    for (int i = 0; i < 3; i++)
        facets_add_vertex(&self->scenery->relief.walkable, corners[faces_up ? i : 2 - i],
                          COLOR_LEVEL);
}

static void take_edge(void *context, const wend_draw_item *line)
{
    reader *self = context;
    relief *level = &self->scenery->relief;
    bool is_wall = line->part == WEND_DRAW_WALLS;
    for (int i = 0; i < 2; i++)
        facets_add_vertex(is_wall ? &level->walls : &level->mesh,
                          perch_of(self->world, line->points[i]),
                          is_wall ? COLOR_WALKABLE_EDGE : COLOR_WALKABLE_MESH);
}

static double headroom_of(wend_world *world, wend_agent_id agent, float height)
{
    wend_agent_def def = WEND_AGENT_DEFAULTS;
    def.height = height;
    if (agent)
        wend_agent_get_def(world, agent, &def);
    return def.height == WEND_AUTO ? DEFAULT_HEIGHT_METRES * wend_world_unit(world) : def.height;
}

double relief_stature(wend_world *world, wend_agent_id agent)
{
    return STATURE * headroom_of(world, agent, WEND_AUTO);
}

static double climb_of(wend_world *world)
{
    wend_bake_options bake = WEND_BAKE_DEFAULTS;
    wend_world_get_bake_options(world, &bake);
    return bake.climb == WEND_AUTO ? DEFAULT_CLIMB_METRES * wend_world_unit(world) : bake.climb;
}

bool relief_read_surface(scenery *scenery, wend_world *world)
{
    relief *level = &scenery->relief;
    viewpoint seen_by = scenery->seen_by;
    level->walkable.count = level->walls.count = level->mesh.count = 0;
    level->climb = climb_of(world);
    level->headroom = headroom_of(world, seen_by.agent, seen_by.height);
    reader self = {.scenery = scenery, .world = world};
    uint32_t parts =
        WEND_DRAW_WALKABLE | WEND_DRAW_WALLS | (seen_by.wants_mesh ? WEND_DRAW_MESH : 0);
    wend_draw_def def = {sizeof def, parts, seen_by.profile, seen_by.agent, take_edge,
                         take_floor, &self};
    if (wend_world_draw(world, &def) != WEND_OK)
        return false;
    scenery->lowest = level->walkable.count ? INFINITY : level->whole.bottom;
    scenery->highest = level->walkable.count ? -INFINITY : level->whole.top;
    for (size_t i = 0; i < level->walkable.count; i++) {
        scenery->lowest = fmin(scenery->lowest, level->walkable.items[i].height);
        scenery->highest = fmax(scenery->highest, level->walkable.items[i].height);
    }
    return true;
}

static bool lies_on_mesh(const relief *level, const perch corners[3])
{
    double reach = level->climb + level->headroom / 20;
    for (int i = 0; i < 3; i++) {
        ray down = {perch_mix(corners[i], facets_middle(corners), 0.05), {{0, 0}, -1}, false};
        down.from.height += reach;
        ray_hit hit;
        if (!relief_cast(level, down, &hit) || hit.along > 2 * reach)
            return false;
    }
    return true;
}

// The library gives no triangles for ground that is no mesh, so the walkable surface stands in.
static void add_flat_ground(relief *level)
{
    for (size_t i = 0; i < level->walkable.count; i += 3) {
        perch corners[3];
        facets_read(&level->walkable, i, corners);
        if (!lies_on_mesh(level, corners))
            facets_add_lit(&level->triangles, corners, COLOR_LEVEL);
    }
    relief_index(level);
}

void relief_finish(scenery *scenery, wend_world *world)
{
    relief *level = &scenery->relief;
    level->triangles.count = level->meshes_end;
    level->props.count = 0;
    relief_index(level);
    if (level->has_flat_ground)
        add_flat_ground(level);
    relief_add_props(scenery, INFINITY, &level->props);
    for (size_t i = 0; i < level->props.count; i++)
        level->whole.top = fmax(level->whole.top, level->props.items[i].height);
    relief_tint(scenery, world);
}

void relief_free(relief *relief)
{
    list_free(&relief->triangles);
    list_free(&relief->runs);
    list_free(&relief->props);
    list_free(&relief->walkable);
    list_free(&relief->walls);
    list_free(&relief->mesh);
    list_free(&relief->tints);
}
