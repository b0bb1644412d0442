// The heights of a mesh in a 3D level. It keeps them at its vertices alone, and the floor is
// followed from there.
#include "mesh/relief.h"

#include "bake/drape.h"

// In cells: a larger triangle could hide a bump between the lines that are tried, and a smaller one
// is not cut.
#define LARGEST_SIDE 32
#define SMALLEST_SIDE 1.5

// Each two cuts at least halve the longest side.
#define MOST_CUTS 96

// The sine of the least angle at which a step leaves a wall.
#define LEAST_SLANT 0.125

// In a thin triangle, the way to the centre hardly leads off its wall.
static vec2 step_inward(const mesh *mesh, uint32_t face, vec2 centre, vec2 point)
{
    vec2 way = vec2_sub(centre, point);
    for (uint32_t side = 0; side < 3; side++) {
        if (edge_twin(&mesh->net, edge_make(face, side)) != NONE)
            continue;
        segment wall = edge_segment(&mesh->net, edge_make(face, side));
        vec2 along = vec2_sub(wall.b, wall.a);
        if (square(vec2_cross(along, way)) <
            square(LEAST_SLANT) * vec2_dot(along, along) * vec2_dot(way, way))
            way = vec2_along(vec2_unit(way), vec2_left(vec2_unit(along)), 2 * LEAST_SLANT);
    }
    return step_aside(mesh, point, way);
}

double wn_mesh_follow(const mesh *mesh, uint32_t face, vec2 point)
{
    const vec2 *points = mesh->net.points.items;
    const uint32_t *vertices = mesh->net.triangles.items[face].vertex;
    uint32_t nearest = vertices[0];
    for (int i = 1; i < 3; i++) {
        if (vec2_distance_squared(points[vertices[i]], point) <
            vec2_distance_squared(points[nearest], point))
            nearest = vertices[i];
    }
    vec2 centre = face_centre(&mesh->net, face);
    vec3 start = {step_inward(mesh, face, centre, points[nearest]), mesh->ups.items[nearest]};
    return wn_follow(mesh->surface, start, step_inward(mesh, face, centre, point));
}

typedef struct shard {
    vec3 corners[3];
} shard;

static bool note_bend(void *context, double share, vec3 point)
{
    (void)share;
    (void)point;
    *(bool *)context = false;
    return false;
}

static bool lies_on_floor(const surface *floors, vec3 from, vec3 to)
{
    bool is_straight = true;
    double up = wn_drape(floors, from, to.plan, note_bend, &is_straight);
    return is_straight && fabs(up - to.up) <= DRAPE_METRES * floors->rules.tolerance.unit;
}

static bool is_flat(const surface *floors, const vec3 corners[3])
{
    for (int i = 0; i < 3; i++) {
        vec3 next = corners[(i + 1) % 3];
        if (!lies_on_floor(floors, corners[i], vec3_mix(next, corners[(i + 2) % 3], 0.5)) ||
            !lies_on_floor(floors, corners[i], next))
            return false;
    }
    return true;
}

// Turns it so that its longest side comes first, and returns that side's length.
static double lead_with_longest(shard *part)
{
    const shard given = *part;
    double longest = 0;
    for (int i = 0; i < 3; i++) {
        double length = vec2_distance(given.corners[i].plan, given.corners[(i + 1) % 3].plan);
        for (int k = 0; length > longest && k < 3; k++)
            part->corners[k] = given.corners[(i + k) % 3];
        longest = greater(longest, length);
    }
    return longest;
}

void wn_mesh_visit_relief(const mesh *mesh, uint32_t face, relief_visitor *visit, void *context)
{
    const surface *floors = mesh->surface;
    shard waiting[MOST_CUTS];
    for (uint32_t i = 0; i < 3; i++)
        waiting[0].corners[i] = mesh_point(mesh, face, face_corner(&mesh->net, face, i));
    for (int count = 1; count > 0;) {
        shard part = waiting[--count];
        double cells = floors ? lead_with_longest(&part) / floors->rules.cell : 0;
        if (cells <= SMALLEST_SIDE || count + 2 > MOST_CUTS ||
            (cells <= LARGEST_SIDE && is_flat(floors, part.corners))) {
            visit(context, part.corners);
            continue;
        }
        const vec3 *corners = part.corners;
        vec3 middle = mesh_point(mesh, face, vec2_mix(corners[0].plan, corners[1].plan, 0.5));
        waiting[count++] = (shard){{corners[0], middle, corners[2]}};
        waiting[count++] = (shard){{middle, corners[1], corners[2]}};
    }
}
