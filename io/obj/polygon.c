// Ear clipping, as seen along the face's mean normal. tinyobjloader's own parts a concave
// quadrilateral along its shorter diagonal, which may lie outside it.
#include <string.h>

#include "../input_limits.h"
#include "../vector.h"
#include "obj.h"

typedef struct polygon {
    wend_vec *corners;
    size_t count;
    wnio_vector normal;
} polygon;

static wnio_vector mean_normal(const wend_vec *corners, size_t count)
{
    wnio_vector sum = {0, 0, 0};
    for (size_t i = 2; i < count; i++) {
        wnio_vector part = wnio_normal(corners[0], corners[i - 1], corners[i]);
        sum = (wnio_vector){sum.x + part.x, sum.y + part.y, sum.z + part.z};
    }
    return sum;
}

// Positive if it turns the way that the polygon does.
static double turn(const polygon *face, wend_vec a, wend_vec b, wend_vec c)
{
    return wnio_dot(face->normal, wnio_normal(a, b, c));
}

// A fan covers the polygon exactly when none of its triangles is turned over.
static bool is_fan(const polygon *face)
{
    for (size_t i = 2; i < face->count; i++) {
        if (turn(face, face->corners[0], face->corners[i - 1], face->corners[i]) < 0)
            return false;
    }
    return true;
}

static bool is_same(wend_vec a, wend_vec b)
{
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

// A face with a hole passes the ends of the slit to it twice.
static bool is_ear(const polygon *face, const wend_vec ear[3], size_t *tests)
{
    double size = turn(face, ear[0], ear[1], ear[2]);
    ++*tests;
    for (size_t i = 0; size > 0 && i < face->count; i++, ++*tests) {
        wend_vec p = face->corners[i];
        if (turn(face, ear[2], ear[0], p) >= 0 && turn(face, ear[0], ear[1], p) >= 0 &&
            turn(face, ear[1], ear[2], p) >= 0 && !is_same(p, ear[0]) && !is_same(p, ear[1]) &&
            !is_same(p, ear[2]))
            return false;
    }
    return size >= 0;
}

// Returns the place of the ear's tip. A face that crosses itself may have none, and any will do.
static size_t find_ear(const polygon *face, size_t start, wend_vec ear[3], size_t *tests)
{
    for (size_t tried = 0;; tried++) {
        size_t tip = (start + tried) % face->count;
        for (size_t i = 0; i < 3; i++)
            ear[i] = face->corners[(tip + face->count - 1 + i) % face->count];
        if (tried == face->count || *tests > WNIO_MAX_CROSSING_TESTS || is_ear(face, ear, tests))
            return tip;
    }
}

static bool refuse(const wnio_model *model)
{
    return wnio_fail(
        model->source->report, model->source->file.path,
        "a concave face has over %d corners, or several have thousands: export triangles",
        WNIO_MAX_CONCAVE_CORNERS);
}

static bool clip_ears(wnio_model *model, uint32_t part, polygon *face, size_t *tests)
{
    for (size_t tip = 0; face->count >= 3;) {
        wend_vec ear[3];
        tip = find_ear(face, tip, ear, tests);
        if (*tests > WNIO_MAX_CROSSING_TESTS)
            return refuse(model);
        if (!wnio_model_add_triangle(model, part, ear))
            return false;
        memmove(&face->corners[tip], &face->corners[tip + 1],
                (--face->count - tip) * sizeof *face->corners);
    }
    return true;
}

bool wnio_obj_add_polygon(wnio_model *model, uint32_t part, wend_vec *corners, size_t count,
                          size_t *tests)
{
    polygon face = {corners, count, mean_normal(corners, count)};
    if (!is_fan(&face))
        return count <= WNIO_MAX_CONCAVE_CORNERS ? clip_ears(model, part, &face, tests)
                                                 : refuse(model);
    for (size_t i = 2; i < count; i++) {
        if (!wnio_model_add_triangle(model, part,
                                     (wend_vec[]){corners[0], corners[i - 1], corners[i]}))
            return false;
    }
    return true;
}
