// Triangle meshes for the tests, with z up and no vertex shared, as a flat-shaded export has them.
#ifndef TESTS_SUPPORT_MODEL_H
#define TESTS_SUPPORT_MODEL_H

#include "geometry/soup.h"
#include "stage.h"

#define MODEL_TRIANGLES 1024

typedef struct model {
    wend_vec corners[MODEL_TRIANGLES][3];
    int count;
} model;

/// The faces of a box, as bits. Its triangles come in this order, two a face.
enum {
    FACE_BOTTOM = 1,
    FACE_TOP = 2,
    FACE_SIDES = 60,
    FACE_WEST = 4,
    ALL_FACES = 63
};

void model_triangle(model *m, wend_vec a, wend_vec b, wend_vec c);
void model_quad(model *m, wend_vec a, wend_vec b, wend_vec c, wend_vec d);
/// With the fronts outward.
void model_box(model *m, wend_vec low, wend_vec high, int faces);
/// `cells` by `cells` squares that face up, from the origin on.
void model_floor(model *m, int cells, double cell_size, double height);
/// Turns the triangles from `first` on to face the other way.
void model_flip(model *m, int first);

/// Adds triangles in and round [0,20]^3. Some are level, upright, twice there or without an area,
/// and many have whole coordinates.
void model_scatter(model *m, dice *rolls, int count);
wend_vec model_random_point(dice *rolls, bool whole);

/// For a world whose up is y, the transform swaps y and z.
wend_mesh_def model_def(const model *m, wend_up up);
wend_id model_as_ground(stage *s, const model *m, int layer);
wend_id model_as_obstacle(stage *s, const model *m, int layer);

/// Between a model's axes and the world's, either way.
wend_vec model_to_world(const stage *s, wend_vec point);

const soup *soup_of(const stage *s, wend_id id);

#endif
