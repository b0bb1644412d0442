// Random 3D levels on a stage, and brute force over their triangles.
#ifndef TESTS_SUPPORT_SITE_H
#define TESTS_SUPPORT_SITE_H

#include "building.h"
#include "stage.h"

#define SITE_SIZE 16.0

/// Ground with stairs, ramps, spirals, slabs, posts and loose triangles, some of them on round
/// numbers so that they touch and coincide.
void site_draw_town(building *level, dice *rolls);

/// One level floor at height 0, with clutter on it that has no floor within `climb` of that.
void site_draw_yard(building *level, dice *rolls, double climb);

/// Starts the stage again with the level as its only ground.
wend_ground_id site_build(stage *s, const building *level, const footing *base,
                          const wend_bake_options *options);

/// Whether a segment passes through a triangle.
bool site_is_crossed(const building *level, xyz from, xyz to);

/// The distance on the ground plane to whatever lies between two heights.
double site_clearance(const building *level, xy point, double low, double high);

#endif
