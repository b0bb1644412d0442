// Goes through a script while its level loads, in a spare world.
#include <stdlib.h>

#include "level.h"

// Each piece is added alone, and libwend says whether it is sound.
static bool check_addition(wnio_stage *stage, wnio_piece copy)
{
    wnio_event removal = {.where = copy.object.where, .action = WNIO_REMOVE};
    return wnio_stage_add(stage, &copy) && wnio_stage_play(stage, &copy, &removal);
}

static bool check_additions(wnio_blueprint *blueprint, wnio_stage *stage)
{
    const wnio_event *events = blueprint->script.items;
    for (size_t i = 0; i < blueprint->script.count; i++) {
        if (events[i].action == WNIO_ADD &&
            !check_addition(stage, *wnio_piece_at(blueprint, events[i].kind, events[i].subject)))
            return false;
    }
    return true;
}

static bool lay_grid_ground(const wnio_blueprint *blueprint, wnio_stage *stage)
{
    const wend_grid_def *grid = &blueprint->grid;
    wend_vec2 size = {(float)grid->columns * grid->cell_size.x,
                      (float)grid->rows * grid->cell_size.y};
    wend_vec2 center = {grid->origin.x + size.x / 2, grid->origin.y + size.y / 2};
    wnio_piece rectangle = {.object.where = blueprint->grid_path,
                            .kind = WNIO_GROUND,
                            .shape = wend_box(center, size, 0)};
    return !grid->columns || wnio_stage_add(stage, &rectangle);
}

// `ground` is room for a copy of each piece.
static bool lay_ground(wnio_blueprint *blueprint, wnio_stage *stage, wnio_piece *ground)
{
    for (size_t i = 0; i < blueprint->ground.count; i++) {
        ground[i] = *wnio_piece_at(blueprint, WNIO_GROUND, i);
        if (!ground[i].scripted && !wnio_stage_add(stage, &ground[i]))
            return false;
    }
    return lay_grid_ground(blueprint, stage);
}

// A baked level's ground cannot be laid apart, so it is told by its layers.
static bool pick_baked(const wend_level *level, wend_vec2 pixel, wend_hit *hit)
{
    const wnio_blueprint *blueprint = &level->blueprint;
    wend_world *baked = blueprint->baked.world;
    wend_world_info info = WEND_WORLD_INFO_DEFAULTS;
    return baked && wend_world_measure(baked, level->profile, &info) == WEND_OK &&
           wend_pick(baked, &blueprint->camera, pixel, info.ground_layers, hit);
}

static bool aim(const wend_level *level, wnio_stage *stage, wnio_event *click)
{
    wend_hit hit;
    if (wend_pick(stage->world, &level->blueprint.camera, click->pixel, WEND_ALL_LAYERS, &hit) ||
        pick_baked(level, click->pixel, &hit)) {
        click->action = WNIO_ORDER;
        click->order.target = hit.point;
        return true;
    }
    click->action = WNIO_NOTHING;
    return wnio_stage_check(stage, click->where, wend_world_status(stage->world)) &&
           wnio_warn(stage->report, click->where, "this click misses the ground, and is ignored");
}

// The number of events up to the last click on the ground.
static size_t count_to_last_click(const wnio_list *script)
{
    size_t count = script->count;
    while (count && ((const wnio_event *)script->items)[count - 1].action != WNIO_CLICK_GROUND)
        count--;
    return count;
}

// The stage gets the ground alone, so a click passes even through an obstacle on the ground's
// layer.
static bool aim_clicks(wend_level *level, wnio_stage *stage)
{
    wnio_blueprint *blueprint = &level->blueprint;
    size_t count = count_to_last_click(&blueprint->script);
    if (!count)
        return true;
    wnio_piece *ground = calloc(blueprint->ground.count + 1, sizeof *ground);
    if (!ground)
        return wnio_fail_memory(stage->report, blueprint->path);
    bool ok = lay_ground(blueprint, stage, ground);
    for (size_t i = 0; ok && i < count; i++) {
        wnio_event *event = (wnio_event *)blueprint->script.items + i;
        ok = wnio_stage_advance(stage, event->time);
        if (ok && event->action == WNIO_CLICK_GROUND)
            ok = aim(level, stage, event);
        else if (ok && wnio_changes_piece(event) && event->kind == WNIO_GROUND)
            ok = wnio_stage_play(stage, &ground[event->subject], event);
    }
    free(ground);
    return ok;
}

bool wnio_rehearse(wend_level *level)
{
    wnio_blueprint *blueprint = &level->blueprint;
    if (!blueprint->script.count)
        return true;
    wnio_stage stage = {.world = wend_world_create(&blueprint->world), .report = &level->report};
    if (!stage.world)
        return wnio_fail_memory(&level->report, blueprint->path);
    bool ok = check_additions(blueprint, &stage) && aim_clicks(level, &stage);
    wnio_stage_free(&stage);
    wend_world_destroy(stage.world);
    return ok;
}
