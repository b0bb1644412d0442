// The camera: straight down, or orbiting a point in perspective.
#ifndef CLI_VIEW_LENS_H
#define CLI_VIEW_LENS_H

#include "view/spot.h"

// A point of the screen, before the division by `w`. That is 1 as far away as the lens's centre.
typedef struct projected {
    double x, y, w;
    double height; // In the world.
} projected;

typedef struct lens {
    bool in_3d;
    bool flipped; // The second ground axis points down the screen.
    area frame;   // In pixels.
    spot centre;
    double height;     // Of the centre.
    double zoom;       // Pixels to a world unit, at the centre.
    double yaw, pitch; // Used in 3D.

    // lens_update derives these from the above.
    spot eye;
    double eye_height;
    perch right, down; // From one pixel to the next, at the centre.
    double rows[3][4]; // From a point relative to the centre to a projected one.
} lens;

void lens_update(lens *lens);

// Centres on some ground, as near as shows all of it with room `tall` above it and half that below.
void lens_fit(lens *lens, area ground, double height, double tall);

// The same for some points, of which there must be one, turning about the given height.
void lens_fit_points(lens *lens, const perch_list *points, double height);

// Moves the centre along the line of sight to a height, which leaves the picture as it is.
void lens_focus(lens *lens, double height);

// These move the ground with the cursor, or keep it there.
void lens_drag(lens *lens, spot from_pixel, spot to_pixel);
void lens_zoom_at(lens *lens, spot pixel, double zoom);

void lens_orbit(lens *lens, spot pixels);

// The point under a pixel, at a height. Near the horizon and above it, a point far away.
spot lens_ground_at(const lens *lens, spot pixel, double height);

// The point under a pixel that is as far ahead as the centre.
perch lens_through(const lens *lens, spot pixel);

// The same camera for the library, whose pixels count from the frame's corner.
wend_camera lens_camera(const lens *lens, const wend_world *world);

static inline projected lens_project(const lens *lens, spot point, double height)
{
    double x = point.x - lens->centre.x, y = point.y - lens->centre.y, z = height - lens->height;
    const double(*m)[4] = lens->rows;
    return (projected){m[0][0] * x + m[0][1] * y + m[0][2] * z + m[0][3],
                       m[1][0] * x + m[1][1] * y + m[1][2] * z + m[1][3],
                       m[2][0] * x + m[2][1] * y + m[2][2] * z + m[2][3], height};
}

static inline spot projected_pixel(projected point)
{
    double shrink = point.w > 1e-9 ? 1 / point.w : 1e9;
    return (spot){point.x * shrink, point.y * shrink};
}

#endif
