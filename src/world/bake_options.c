// The rules by which a 3D level is walkable.
#include "world/checks.h"
#include "world/world.h"

// 85 degrees, and the few float steps by which a conversion to radians may miss it.
#define STEEPEST 1.4835302f

bool wn_check_bake_options(error *error, const wend_bake_options *options)
{
    if (!wn_check_options(error, options, sizeof *options, "wend_bake_options") ||
        (options->climb != WEND_AUTO && !wn_check_length(error, options->climb, "climb")) ||
        (options->cell_size != WEND_AUTO &&
         !wn_check_positive(error, options->cell_size, "cell_size")) ||
        !wn_check_length(error, options->slope, "slope"))
        return false;
    if (options->slope > STEEPEST)
        wn_fail(error, WEND_ERROR_ARGUMENT,
                "slope is %g: it is in radians, and at most 1.48353 (85 degrees)",
                (double)options->slope);
    return options->slope <= STEEPEST;
}

void wn_world_change_everywhere(wend_world *world)
{
    wn_world_discard_derived(world);
    wn_world_changed(world, (change){box_around((vec2){0, 0}, MAX_REACH), -MAX_REACH, MAX_REACH, 0,
                                     CHANGE_GROUND | CHANGE_OPENS | CHANGE_CLOSES});
}

wend_status wend_world_set_bake_options(wend_world *world, const wend_bake_options *options)
{
    if (!world || !wn_check_bake_options(&world->error, options))
        return wend_world_status(world);
    if (!bake_options_equal(&world->store.baking, options)) {
        world->store.baking = *options;
        wn_world_change_everywhere(world);
    }
    return WEND_OK;
}

wend_status wend_world_get_bake_options(wend_world *world, wend_bake_options *options)
{
    if (!world || !wn_check_options(&world->error, options, sizeof *options, "wend_bake_options"))
        return wend_world_status(world);
    *options = world->store.baking;
    return WEND_OK;
}
