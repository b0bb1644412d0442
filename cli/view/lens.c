#include "view/lens.h"

// Radians.
#define FIELD_OF_VIEW 0.6
#define LEAST_PITCH 0.35
#define MOST_PITCH 1.5
#define TURN_PER_PIXEL 0.006

// The share of the frame that a fitted level fills.
#define FILL 0.93

// The centre comes no nearer to the eye than this share of its distance at a time.
#define LEAST_FOCUS 0.1

// In units: how far above the centre a camera that looks straight down stands.
#define OVERHEAD 1000

// The screen's axes in the world, each on the ground plane and upward.
typedef struct bearings {
    double right[3], up[3], ahead[3];
} bearings;

static bearings bearings_of(const lens *lens)
{
    spot yaw = lens->in_3d ? spot_at_angle(lens->yaw) : (spot){1, 0};
    spot pitch = lens->in_3d ? spot_at_angle(lens->pitch) : (spot){0, 1};
    double flip = lens->flipped ? -1 : 1;
    return (bearings){{yaw.x, flip * yaw.y, 0},
                      {-yaw.y * pitch.y, flip * yaw.x * pitch.y, pitch.x},
                      {-yaw.y * pitch.x, flip * yaw.x * pitch.x, -pitch.y}};
}

static double distance_of(const lens *lens)
{
    return area_size(lens->frame).y / lens->zoom / (2 * tan(FIELD_OF_VIEW / 2));
}

void lens_update(lens *lens)
{
    bearings axes = bearings_of(lens);
    double distance = distance_of(lens);
    spot middle = area_centre(lens->frame);
    for (int i = 0; i < 3; i++) {
        lens->rows[2][i] = lens->in_3d ? axes.ahead[i] / distance : 0;
        lens->rows[0][i] = middle.x * lens->rows[2][i] + lens->zoom * axes.right[i];
        lens->rows[1][i] = middle.y * lens->rows[2][i] - lens->zoom * axes.up[i];
    }
    lens->rows[0][3] = middle.x;
    lens->rows[1][3] = middle.y;
    lens->rows[2][3] = 1;
    lens->eye = spot_along(lens->centre, (spot){axes.ahead[0], axes.ahead[1]}, -distance);
    lens->eye_height = lens->height - axes.ahead[2] * distance;
    double step = 1 / lens->zoom;
    lens->right = (perch){{axes.right[0] * step, axes.right[1] * step}, 0};
    lens->down = (perch){{-axes.up[0] * step, -axes.up[1] * step}, -axes.up[2] * step};
}

static area on_screen(const lens *lens, const perch_list *points)
{
    area seen = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (size_t i = 0; i < points->count; i++)
        seen = area_include(seen, projected_pixel(lens_project(lens, points->items[i].at,
                                                               points->items[i].height)));
    return seen;
}

// In perspective each change of zoom also changes the outline, so it takes some rounds.
static void close_in(lens *lens, const perch_list *points, area ground, double height, double span)
{
    spot room = area_size(lens->frame);
    lens->centre = area_centre(ground);
    lens->height = height;
    lens->zoom = room.y / fmax(2 * span, 1e-6);
    for (int round = 0; round < 24; round++) {
        lens_update(lens);
        area seen = on_screen(lens, points);
        lens_drag(lens, area_centre(seen), area_centre(lens->frame));
        spot size = area_size(area_grow(seen, 1e-3));
        lens->zoom *= sqrt(FILL * fmin(room.x / size.x, room.y / size.y));
    }
    lens_update(lens);
}

void lens_fit(lens *lens, area ground, double height, double tall)
{
    perch corners[9] = {{ground.low, height}};
    for (int i = 0; i < 8; i++)
        corners[i + 1] = (perch){area_corner(ground, i % 4), height + (i < 4 ? -tall / 2 : tall)};
    close_in(lens, &(perch_list){corners, 9, 9}, ground, height,
             spot_distance(ground.low, ground.high));
}

void lens_fit_points(lens *lens, const perch_list *points, double height)
{
    area ground = {points->items[0].at, points->items[0].at};
    double tall = 0;
    for (size_t i = 0; i < points->count; i++) {
        ground = area_include(ground, points->items[i].at);
        tall = fmax(tall, 2 * fabs(points->items[i].height - height));
    }
    close_in(lens, points, ground, height, hypot(spot_distance(ground.low, ground.high), tall));
}

void lens_focus(lens *lens, double height)
{
    double share = (lens->eye_height - height) / (lens->eye_height - lens->height);
    if (!lens->in_3d || share < LEAST_FOCUS)
        return;
    lens->centre = spot_mix(lens->eye, lens->centre, share);
    lens->height = height;
    lens->zoom /= share;
    lens_update(lens);
}

perch lens_through(const lens *lens, spot pixel)
{
    spot offset = spot_minus(pixel, area_centre(lens->frame));
    spot at =
        spot_along(spot_along(lens->centre, lens->right.at, offset.x), lens->down.at, offset.y);
    return (perch){at, lens->height + lens->down.height * offset.y};
}

spot lens_ground_at(const lens *lens, spot pixel, double height)
{
    bearings axes = bearings_of(lens);
    spot offset = spot_minus(pixel, area_centre(lens->frame));
    double across = offset.x / lens->zoom, upward = -offset.y / lens->zoom, ray[3];
    double distance = lens->in_3d ? distance_of(lens) : 0;
    for (int i = 0; i < 3; i++)
        ray[i] = axes.right[i] * across + axes.up[i] * upward + axes.ahead[i] * distance;
    if (!lens->in_3d)
        return spot_along(lens->centre, (spot){ray[0], ray[1]}, 1);
    double fall = fmax(-ray[2], distance / 20);
    return spot_along(lens->eye, (spot){ray[0], ray[1]}, (lens->eye_height - height) / fall);
}

void lens_drag(lens *lens, spot from_pixel, spot to_pixel)
{
    spot shift = spot_minus(lens_ground_at(lens, from_pixel, lens->height),
                            lens_ground_at(lens, to_pixel, lens->height));
    lens->centre = spot_along(lens->centre, shift, 1);
    lens_update(lens);
}

void lens_zoom_at(lens *lens, spot pixel, double zoom)
{
    spot before = lens_ground_at(lens, pixel, lens->height);
    lens->zoom = zoom;
    lens_update(lens);
    spot shift = spot_minus(before, lens_ground_at(lens, pixel, lens->height));
    lens->centre = spot_along(lens->centre, shift, 1);
    lens_update(lens);
}

void lens_orbit(lens *lens, spot pixels)
{
    lens->yaw -= pixels.x * TURN_PER_PIXEL;
    lens->pitch = fmin(fmax(lens->pitch + pixels.y * TURN_PER_PIXEL, LEAST_PITCH), MOST_PITCH);
    lens_update(lens);
}

wend_camera lens_camera(const lens *lens, const wend_world *world)
{
    bearings axes = bearings_of(lens);
    spot size = area_size(lens->frame);
    wend_camera camera = WEND_CAMERA_DEFAULTS;
    camera.viewport = spot_as_floats(size);
    camera.look_at = spot_in_world(world, lens->centre, lens->height);
    camera.up = spot_in_world(world, (spot){axes.up[0], axes.up[1]}, axes.up[2]);
    // Swapping y and z mirrors the world, and so does flipping the screen.
    if (lens->flipped != (wend_world_up(world) == WEND_UP_Y))
        camera.flags = WEND_CAMERA_LEFT_HANDED;
    if (lens->in_3d) {
        camera.position = spot_in_world(world, lens->eye, lens->eye_height);
        camera.fov = (float)FIELD_OF_VIEW;
    } else {
        double overhead =
            fmin(lens->height + OVERHEAD * wend_world_unit(world), WEND_MAX_COORDINATE);
        camera.projection = WEND_ORTHOGRAPHIC;
        camera.position = spot_in_world(world, lens->centre, overhead);
        camera.ortho_height = (float)(size.y / lens->zoom);
    }
    return camera;
}
