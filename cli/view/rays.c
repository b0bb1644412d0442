// Rays against a 3D level as it is shown. The library's picks would also stop at the backs of
// triangles, which are not drawn, and their hits do not tell a back from a front.
#include "view/relief.h"

// A mesh's triangles come mostly in order of place, so a box round each run of them does for a
// tree.
#define RUN_VERTICES ((size_t)3 * 64)

// Shares of a triangle. Rounding must open no crack between two of them.
#define OVERLAP 1e-9

static perch cross(perch a, perch b)
{
    return (perch){{a.at.y * b.height - a.height * b.at.y, a.height * b.at.x - a.at.x * b.height},
                   a.at.x * b.at.y - a.at.y * b.at.x};
}

static double dot(perch a, perch b)
{
    return spot_dot(a.at, b.at) + a.height * b.height;
}

void relief_index(relief *relief)
{
    relief->runs.count = 0;
    relief->indexed = relief->triangles.count;
    for (size_t i = 0; i < relief->triangles.count; i++) {
        perch corner = vertex_perch(relief->triangles.items[i]);
        if (i % RUN_VERTICES == 0)
            list_push(&relief->runs,
                      (extent){{corner.at, corner.at}, corner.height, corner.height});
        extent_include(&list_last(&relief->runs), corner);
    }
}

static bool meets(const ray *line, extent box, double most)
{
    const double from[] = {line->from.at.x, line->from.at.y, line->from.height},
                 way[] = {line->way.at.x, line->way.at.y, line->way.height},
                 low[] = {box.ground.low.x, box.ground.low.y, box.bottom},
                 high[] = {box.ground.high.x, box.ground.high.y, box.top};
    double least = 0;
    for (int i = 0; i < 3; i++) {
        if (way[i] == 0 && (from[i] < low[i] || from[i] > high[i]))
            return false;
        if (way[i] == 0)
            continue;
        least = fmax(least, ((way[i] > 0 ? low : high)[i] - from[i]) / way[i]);
        most = fmin(most, ((way[i] > 0 ? high : low)[i] - from[i]) / way[i]);
    }
    return least <= most;
}

// Möller and Trumbore, "Fast, Minimum Storage Ray/Triangle Intersection", 1997.
static void cast_at(const ray *line, const vertex *corners, ray_hit *nearest)
{
    perch first = vertex_perch(corners[0]), offset = perch_minus(line->from, first);
    perch a = perch_minus(vertex_perch(corners[1]), first),
          b = perch_minus(vertex_perch(corners[2]), first);
    perch normal = cross(a, b), turn = cross(offset, line->way);
    double facing = -dot(normal, line->way);
    if (facing == 0 || (facing < 0 && !line->hits_backs))
        return;
    double u = dot(b, turn) / facing, v = -dot(a, turn) / facing,
           along = dot(offset, normal) / facing;
    if (u < -OVERLAP || v < -OVERLAP || u + v > 1 + OVERLAP || along < 0 || along >= nearest->along)
        return;
    *nearest = (ray_hit){along, perch_along(line->from, line->way, along),
                         perch_along((perch){{0, 0}, 0}, normal, 1 / sqrt(dot(normal, normal)))};
}

bool relief_cast(const relief *relief, ray line, ray_hit *hit)
{
    *hit = (ray_hit){.along = INFINITY};
    for (size_t i = 0; i < relief->props.count; i += 3)
        cast_at(&line, relief->props.items + i, hit);
    for (size_t run = 0; run < relief->runs.count; run++) {
        if (!meets(&line, relief->runs.items[run], hit->along))
            continue;
        for (size_t i = run * RUN_VERTICES; i < (run + 1) * RUN_VERTICES && i < relief->indexed;
             i += 3)
            cast_at(&line, relief->triangles.items + i, hit);
    }
    return isfinite(hit->along);
}
