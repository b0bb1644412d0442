// Finds the widest disc that can follow each sightline along the tangent between its two corners.
#include "path/lookouts.h"

#include "geometry/predicates.h"
#include "path/strip.h"

// A line with more triangles beside it than this is given no berth.
#define MOST_FACES 256

typedef struct course {
    segment line;
    double length;
    int sides[2]; // of the corners at its ends
} course;

// With both corners on one side, the disc sweeps a band as wide as itself on the other.
static double diameter_beside(const course *way, vec2 corner, double across)
{
    vec2 nearest = segment_nearest(way->line, corner);
    return across * way->sides[0] < 0 ? vec2_distance_squared(corner, nearest) / fabs(across)
                                      : ENDLESS;
}

// Otherwise the tangent slants more for a wider disc. A corner is met once it lies within that
// slant, as seen from the end that is on its own side; beyond the other end, no sooner than the
// disc can span the two.
static double diameter_aslant(const course *way, vec2 corner, double across)
{
    bool is_with_start = across * way->sides[0] > 0;
    vec2 own = is_with_start ? way->line.a : way->line.b;
    vec2 other = is_with_start ? way->line.b : way->line.a;
    double ahead = vec2_dot(vec2_sub(corner, own), vec2_sub(other, own));
    if (ahead <= 0 || vec2_equal(corner, other))
        return ENDLESS;
    double slanted = way->length * fabs(across) / vec2_distance(corner, own);
    return ahead > square(way->length) ? greater(slanted, vec2_distance(corner, other)) : slanted;
}

// The diameter at which the disc first touches a corner, or less.
static double diameter_meeting(const course *way, vec2 corner)
{
    double across =
        cross_sign(vec2_sub(way->line.b, way->line.a), vec2_sub(corner, way->line.a)) / way->length;
    return way->sides[0] == way->sides[1] ? diameter_beside(way, corner, across)
                                          : diameter_aslant(way, corner, across);
}

// Floods a strip that narrows as corners are found.
static double widest_on(const mesh *mesh, marks *flooded, const course *way, const sightline *line)
{
    const triangulation *net = &mesh->net;
    double widest = way->sides[0] == way->sides[1] ? line->width : lesser(line->width, way->length);
    strip area = strip_around(way->line, widest);
    uint32_t faces[MOST_FACES + 3] = {edge_face(line->edge)}, count = 1;
    marks_add(flooded, faces[0]);
    for (uint32_t i = 0; i < count && widest > 0; i++) {
        if (count > MOST_FACES)
            return 0;
        const triangle *face = &net->triangles.items[faces[i]];
        vec2 corners[3];
        for (uint32_t side = 0; side < 3; side++) {
            vec2 point = net->points.items[face->vertex[side]];
            corners[side] = in_strip_frame(&area, point);
            if (mesh->corners.items[face->vertex[side]] && fabs(corners[side].y) < area.half_size.y)
                widest = lesser(widest, diameter_meeting(way, point));
        }
        area.half_size = (vec2){way->length / 2 + widest + ROUNDING, widest + ROUNDING};
        for (uint32_t side = 0; side < 3; side++) {
            if (face->twin[side] != NONE && !marks_has(flooded, edge_face(face->twin[side])) &&
                meets_strip(area.half_size, corners[side], corners[side_next(side)]) &&
                marks_add(flooded, edge_face(face->twin[side])))
                faces[count++] = edge_face(face->twin[side]);
        }
    }
    return widest;
}

bool wn_find_berths(sightlines *all, memory *memory, const mesh *mesh)
{
    const vec2 *points = mesh->net.points.items;
    marks flooded = {0};
    bool ok = true;
    for (uint32_t index = 0; ok && index < all->perches.count; index++) {
        const perch *own = &all->perches.items[index];
        for (uint32_t i = own->first; ok && i < own->first + own->count; i++) {
            sightline *line = &all->lines.items[i];
            // One that leads no further is seldom used.
            if (line->onward == 0)
                continue;
            segment ends = {points[index / 2], points[line->perch / 2]};
            course way = {
                ends, vec2_distance(ends.a, ends.b), {perch_side(index), perch_side(line->perch)}};
            ok = marks_reset(memory, &flooded, mesh->net.triangles.count);
            if (ok)
                line->berth =
                    (uint16_t)(widest_on(mesh, &flooded, &way, line) / line->width * WHOLE_BERTH);
        }
    }
    array_free(memory, &flooded.stamps);
    return ok;
}
