// Warns of a 3D level in which there is nowhere to stand, and says what may be wrong.
#include <math.h>

#include "level.h"
#include "pose.h"
#include "vector.h"

// Solid floors show as much area below as above, and walls as much to one side as to the other.
// This many times more on one side is no accident.
#define LOPSIDED 10

// Areas that would be floors,
typedef struct facing {
    double up;     // as the level is,
    double down;   // if its winding were reversed,
    double across; // if the other axis were up,
    double back;   // and if both were so.
} facing;

static void add_facing(const wend_mesh_def *mesh, wend_up up, double least_cosine, facing *sum)
{
    const wend_vec *points = mesh->vertices;
    const uint32_t *corners = mesh->indices;
    for (int32_t i = 0; i < mesh->triangle_count; i++, corners += 3) {
        wnio_vector normal =
            wnio_normal(points[corners[0]], points[corners[1]], points[corners[2]]);
        double size = sqrt(wnio_dot(normal, normal));
        double rise = up == WEND_UP_Y ? normal.y : normal.z;
        double other = up == WEND_UP_Y ? normal.z : normal.y;
        if (fabs(rise) >= least_cosine * size)
            *(rise > 0 ? &sum->up : &sum->down) += size;
        if (fabs(other) >= least_cosine * size)
            *(other > 0 ? &sum->across : &sum->back) += size;
    }
}

// False if some of the ground is no mesh.
static bool measure_facing(wend_level *level, facing *sum)
{
    wend_bake_options options = WEND_BAKE_DEFAULTS;
    wend_world_get_bake_options(level->world, &options);
    double cosine = 0, sine = 0;
    wnio_cosine_and_sine((double)options.slope / WNIO_RADIANS_PER_DEGREE + 0.01, &cosine, &sine);
    wnio_blueprint *blueprint = &level->blueprint;
    for (size_t i = 0; i < blueprint->ground.count; i++) {
        const wnio_piece *piece = wnio_piece_at(blueprint, WNIO_GROUND, i);
        if (!piece->mesh)
            return false;
        add_facing(piece->mesh, wend_world_up(level->world), cosine, sum);
    }
    return blueprint->ground.count && !blueprint->grid.columns && !blueprint->baked.world;
}

static const char *advice_for(const wend_level *level, facing area)
{
    bool lopsided = area.across > LOPSIDED * area.back && area.across > LOPSIDED * area.up;
    if (area.down > LOPSIDED * area.up && area.down >= area.across)
        return "its faces point down, so reverse their winding";
    if (area.up > 0 && (!lopsided || level->blueprint.has_up))
        return NULL;
    if (area.across == 0)
        return "every face is steeper than the slope";
    return wend_world_up(level->world) == WEND_UP_Y
               ? "if z is up in it, give --up z, or \"up\": \"z\" in a scene"
               : "if y is up in it, give --up y, or \"up\": \"y\" in a scene";
}

static bool is_baked_empty(wend_level *level)
{
    wend_world_info info = WEND_WORLD_INFO_DEFAULTS;
    return level->options.prepare &&
           wend_world_measure(level->world, level->profile, &info) == WEND_OK &&
           info.walkable_area == 0;
}

bool wnio_check_footing(wend_level *level)
{
    const wnio_blueprint *blueprint = &level->blueprint;
    if (!blueprint->has_triangles)
        return true;
    const char *path = blueprint->model_path ? blueprint->model_path : blueprint->path;
    facing area = {0};
    const char *advice = measure_facing(level, &area) ? advice_for(level, area) : NULL;
    if (advice)
        return wnio_warn(&level->report, path, "%s is walkable: %s",
                         area.up > 0 ? "next to nothing" : "nothing", advice);
    return !is_baked_empty(level) ||
           wnio_warn(&level->report, path,
                     "nothing is walkable: each floor is too steep, lacks the headroom of the "
                     "height, or is narrower than the cell size; is the level in metres?");
}
