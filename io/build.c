// From a blueprint to a world.
#include <math.h>
#include <stdlib.h>

#include "baked.h"
#include "level.h"

bool wnio_add_piece(wend_level *level, wnio_piece *piece)
{
    return wnio_stage_add(&level->stage, piece) &&
           wnio_enrol(level, &piece->object, piece->object.id);
}

bool wnio_add_agent(wend_level *level, wnio_agent *agent)
{
    if (level->options.mover != WEND_MOVER_FROM_FILE)
        agent->def.mover = level->options.mover;
    wnio_settle(&agent->def.height, level->blueprint.gait.height);
    if (!wnio_enrol(level, &agent->object, wend_agent_add(level->world, &agent->def)))
        return false;
    return !agent->costs.count ||
           wend_agent_set_costs(level->world, agent->object.id, agent->costs.items,
                                agent->costs.count) == WEND_OK ||
           wnio_fail_world(&level->report, agent->object.where, level->world);
}

static bool add_grid(wend_level *level)
{
    wnio_blueprint *blueprint = &level->blueprint;
    if (!blueprint->cells)
        return true;
    wend_grid_def grid = blueprint->grid;
    grid.cells = blueprint->cells;
    level->grid_cells = wend_grid_add(level->world, &grid, NULL);
    if (!level->grid_cells)
        return wnio_fail_world(&level->report, blueprint->grid_path, level->world);
    free(blueprint->cells);
    blueprint->cells = NULL;
    return true;
}

static bool add_pieces(wend_level *level)
{
    static const wnio_kind kinds[] = {WNIO_GROUND, WNIO_OBSTACLE, WNIO_AREA, WNIO_LINK};
    for (size_t k = 0; k < WNIO_KIND_COUNT; k++) {
        for (size_t i = 0; i < wnio_pieces(&level->blueprint, kinds[k])->count; i++) {
            wnio_piece *piece = wnio_piece_at(&level->blueprint, kinds[k], i);
            if (!piece->scripted && !wnio_add_piece(level, piece))
                return false;
        }
    }
    return true;
}

static bool may_be_3d(const wnio_blueprint *blueprint)
{
    return blueprint->has_triangles || blueprint->baked.world;
}

static bool start_threads(wend_level *level)
{
    wend_step_options options = WEND_STEP_DEFAULTS;
    wend_world_get_step_options(level->world, &options);
    options.threads = level->options.threads;
    return options.threads == 1 || !may_be_3d(&level->blueprint) ||
           wend_world_set_step_options(level->world, &options) == WEND_OK ||
           wnio_warn(&level->report, level->blueprint.path, "one thread is used: %s",
                     wend_world_error(level->world));
}

// A `.wend` file's mesh is kept unless some option differs from its own.
static bool set_bake_options(wend_level *level)
{
    wend_bake_options options = WEND_BAKE_DEFAULTS;
    wend_world_get_bake_options(level->world, &options);
    wnio_gait gait = level->blueprint.gait;
    wnio_settle(&gait.climb, options.climb);
    wnio_settle(&gait.slope, options.slope);
    wnio_settle(&gait.cell_size, options.cell_size);
    if (gait.climb == options.climb && gait.slope == options.slope &&
        gait.cell_size == options.cell_size)
        return true;
    options.climb = gait.climb;
    options.slope = gait.slope;
    options.cell_size = gait.cell_size;
    if (wend_world_set_bake_options(level->world, &options) != WEND_OK)
        return wnio_fail_world(&level->report, level->blueprint.path, level->world);
    return may_be_3d(&level->blueprint) ||
           wnio_warn(&level->report, level->blueprint.path,
                     "climb, slope and cell size are ignored, since the level has no triangles");
}

static bool add_profile(wend_level *level)
{
    float height = level->blueprint.gait.height;
    if (height == WEND_AUTO)
        return true;
    level->profile = wend_profile_add(level->world, WEND_ALL_LAYERS, height);
    return level->profile || wnio_fail_world(&level->report, level->blueprint.path, level->world);
}

static bool configure(wend_level *level)
{
    const wnio_blueprint *blueprint = &level->blueprint;
    return start_threads(level) && set_bake_options(level) && add_profile(level) &&
           (blueprint->model_up == WEND_UP_FROM_FILE || blueprint->model_path ||
            wnio_warn(&level->report, blueprint->path,
                      "--up is ignored, since the level is no OBJ or glTF file"));
}

static bool prepare(wend_level *level)
{
    return !level->options.prepare || wend_world_prepare(level->world, level->profile) == WEND_OK ||
           wnio_fail_world(&level->report, level->blueprint.path, level->world);
}

static bool add_agents(wend_level *level)
{
    wnio_agent *agents = level->blueprint.agents.items;
    for (size_t i = 0; i < level->blueprint.agents.count; i++) {
        if (!agents[i].scripted && !wnio_add_agent(level, &agents[i]))
            return false;
    }
    // An agent may follow one that comes after it.
    for (size_t i = 0; i < level->blueprint.agents.count; i++) {
        const wnio_object *who = &agents[i].object;
        if (!agents[i].scripted && !wnio_give_order(level, who->id, &agents[i].order, who->where))
            return false;
    }
    return true;
}

static bool check_camera(wend_level *level)
{
    const wnio_blueprint *blueprint = &level->blueprint;
    wend_vec origin;
    wend_vec direction;
    return !blueprint->camera_where ||
           wend_camera_ray(level->world, &blueprint->camera, (wend_vec2){0, 0}, &origin,
                           &direction) == WEND_OK ||
           wnio_fail_world(&level->report, blueprint->camera_where, level->world);
}

static bool check_ground(wend_level *level)
{
    return level->blueprint.ground.count || level->blueprint.grid.columns ||
           wnio_warn(&level->report, level->blueprint.path, "the level has no ground");
}

struct timespec wnio_now(void)
{
    struct timespec now = {0};
    (void)timespec_get(&now, TIME_UTC);
    return now;
}

// C17 has no steady clock, and this one can be set back.
double wnio_micros_since(struct timespec start)
{
    struct timespec end = wnio_now();
    return fmax(0, difftime(end.tv_sec, start.tv_sec) * 1e6 +
                       (double)(end.tv_nsec - start.tv_nsec) / 1e3);
}

static bool timed(wend_level *level, bool (*stage)(wend_level *))
{
    struct timespec start = wnio_now();
    bool ok = stage(level);
    level->build_micros += wnio_micros_since(start);
    return ok;
}

bool wnio_build(wend_level *level)
{
    wend_world *baked = level->blueprint.baked.world;
    level->world = baked ? baked : wend_world_create(&level->blueprint.world);
    if (!level->world)
        return wnio_fail_memory(&level->report, level->blueprint.path);
    level->stage = (wnio_stage){.world = level->world, .report = &level->report};
    return (baked ? wnio_adopt_baked(level) : check_ground(level)) && check_camera(level) &&
           timed(level, configure) && timed(level, add_grid) && timed(level, add_pieces) &&
           wnio_rehearse(level) && timed(level, prepare) && wnio_check_footing(level) &&
           add_agents(level);
}
