// Saves the indexes' sightlines. Wrong ones can give wrong paths, and do no other harm.
#include "save/sections.h"

// The bytes of each.
#define PERCH_SIZE 10
#define LINE_SIZE 24

static void keep_prospect(archive *file, prospect *value)
{
    keep_u64(file, value);
    *value &= NO_PROSPECT;
}

static void keep_perches(archive *file, sightlines *all, const mesh *source)
{
    keep_count(file, &all->perches, PERCH_SIZE);
    archive_require(file, all->perches.count == 2 * (uint64_t)source->net.points.count,
                    "they are of another mesh");
    uint64_t total = 0;
    for (uint32_t i = 0; i < all->perches.count; i++) {
        perch *own = &all->perches.items[i];
        keep_prospect(file, &own->view);
        keep_flag(file, &own->is_listed);
        own->count = pass_choice(file, own->count, MOST_SIGHTLINES);
        own->first = (uint32_t)total;
        total += own->count;
    }
    keep_count(file, &all->lines, LINE_SIZE);
    archive_make(file, &all->prospects, all->lines.count);
    archive_require(file, total == all->lines.count, "some are missing");
}

// A look round the corner must start in the triangle that the line runs on into.
static bool arrives_as_it_says(const triangulation *net, vec2 from, const sightline *line)
{
    if (edge_side(line->edge) == 3 || edge_face(line->edge) >= net->triangles.count)
        return false;
    int side = perch_side(line->perch);
    uint32_t corner = side > 0 ? edge_origin(net, line->edge) : edge_end(net, line->edge);
    uint32_t other = side > 0 ? edge_end(net, line->edge) : edge_origin(net, line->edge);
    const vec2 *points = net->points.items;
    return corner == line->perch / 2 && side * side_of(from, points[corner], points[other]) < 0 &&
           side * side_of(from, points[corner], points[edge_apex(net, line->edge)]) >= 0;
}

static void keep_line(archive *file, const sightlines *all, sightline *line)
{
    line->perch = pass_index(file, line->perch, all->perches.count);
    keep_u32(file, &line->edge);
    keep_float(file, &line->width, FLT_MAX);
    uint64_t both = pass_bits(file, (uint32_t)line->onward << 16 | line->berth, 4);
    line->berth = (uint16_t)both;
    line->onward = (uint16_t)(both >> 16);
    archive_require(file, line->onward <= all->perches.items[line->perch].count,
                    "one leads to lines that are not there");
}

static void keep_lines(archive *file, sightlines *all, const triangulation *net)
{
    for (uint32_t index = 0; archive_ok(file) && index < all->perches.count; index++) {
        const perch *own = &all->perches.items[index];
        for (uint32_t i = own->first; i < own->first + own->count; i++) {
            keep_line(file, all, &all->lines.items[i]);
            keep_prospect(file, &all->prospects.items[i]);
            if (archive_loads(file))
                archive_require(
                    file,
                    arrives_as_it_says(net, net->points.items[index / 2], &all->lines.items[i]),
                    "one does not end at its corner");
        }
    }
}

void wn_keep_sightlines(archive *file, wend_world *world)
{
    for (uint32_t slot = 0; archive_ok(file) && slot < world->profiles.count; slot++) {
        const profile *subject = &world->profiles.items[slot];
        landmarks *index = subject->index;
        if (!index || !pass_flag(file, index->sight.perches.count > 0) ||
            !archive_require(file, subject->built && index->stamp == subject->mesh.stamp,
                             "they are of another mesh"))
            continue;
        keep_perches(file, &index->sight, &subject->mesh);
        keep_lines(file, &index->sight, &subject->mesh.net);
    }
}
