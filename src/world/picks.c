#include "collide/camera.h"
#include "world/checks.h"
#include "world/world.h"

// Longer than any line between two points of a world.
#define LONGEST_PICK (4 * MAX_REACH)

static vec3 xyz_to_inner(const wend_world *world, xyz v)
{
    return world->up == WEND_UP_Y ? (vec3){{v.x, v.z}, v.y} : (vec3){{v.x, v.y}, v.z};
}

static bool pick_along(wend_world *world, view_ray ray, float max_distance, uint32_t layers,
                       wend_hit *result)
{
    vec3 from = xyz_to_inner(world, ray.origin), direction = xyz_to_inner(world, ray.direction);
    if (!wn_check_reach(&world->error, max_distance, "max_distance") ||
        !wn_check_point(&world->error, to_outer(world, from), "the ray's origin") ||
        !wn_world_store(world, &world->error))
        return false;
    double length = lesser(max_distance, LONGEST_PICK);
    vec3 to = {vec2_along(from.plan, direction.plan, length), from.up + direction.up * length};
    hit found;
    if (!wn_pick(&world->store, from, to, layers, &found))
        return false;
    if (result)
        wn_export_hit(world, &found, &found.point, found.share * length, result);
    return true;
}

static bool read_camera(wend_world *world, const wend_camera *camera, wend_vec2 pixel,
                        view_ray *ray)
{
    if (!world)
        return false;
    error_clear(&world->error);
    return wn_check_options(&world->error, camera, sizeof *camera, "wend_camera") &&
           wn_camera_ray(camera, pixel, ray, &world->error) == WEND_OK;
}

bool wend_pick(wend_world *world, const wend_camera *camera, wend_vec2 pixel, uint32_t layers,
               wend_hit *result)
{
    view_ray ray;
    return read_camera(world, camera, pixel, &ray) &&
           pick_along(world, ray, camera->max_distance, layers, result);
}

bool wend_pick_ray(wend_world *world, wend_vec origin, wend_vec direction, float max_distance,
                   uint32_t layers, wend_hit *result)
{
    if (!world)
        return false;
    error *failure = &world->error;
    error_clear(failure);
    if (!wn_check_point(failure, origin, "the ray's origin") ||
        !wn_check_finite(failure, direction.x, "the ray's direction") ||
        !wn_check_finite(failure, direction.y, "the ray's direction") ||
        !wn_check_finite(failure, direction.z, "the ray's direction"))
        return false;
    if (direction.x == 0 && direction.y == 0 && direction.z == 0) {
        wn_fail(failure, WEND_ERROR_ARGUMENT, "the ray's direction is zero");
        return false;
    }
    view_ray ray = {{origin.x, origin.y, origin.z},
                    wn_xyz_unit((xyz){direction.x, direction.y, direction.z})};
    return pick_along(world, ray, max_distance, layers, result);
}

wend_status wend_camera_ray(wend_world *world, const wend_camera *camera, wend_vec2 pixel,
                            wend_vec *origin, wend_vec *direction)
{
    view_ray ray;
    if (!read_camera(world, camera, pixel, &ray) ||
        !wn_check_given(&world->error, origin, "origin") ||
        !wn_check_given(&world->error, direction, "direction"))
        return wend_world_status(world);
    *origin = to_outer(world, xyz_to_inner(world, ray.origin));
    *direction = to_outer(world, xyz_to_inner(world, ray.direction));
    return WEND_OK;
}
