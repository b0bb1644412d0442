// Saves the profiles' meshes as they are, since a repaired one is not a new one to the last bit.
#include "mesh/stages.h"
#include "save/sections.h"

// The bytes of each.
#define VERTEX_SIZE (POINT_SIZE + 1)
#define TRIANGLE_SIZE 28

enum {
    IS_CORNER = 1,
    IS_FOOT = 2
};

static void keep_vertices(archive *file, mesh *subject)
{
    point_list *points = &subject->net.points;
    keep_count(file, points, VERTEX_SIZE);
    archive_make(file, &subject->net.vertex_edges, points->count);
    archive_make(file, &subject->corners, points->count);
    archive_make(file, &subject->feet, points->count);
    for (uint32_t i = 0; archive_ok(file) && i < points->count; i++) {
        bool *corner = &subject->corners.items[i], *foot = &subject->feet.items[i];
        keep_point(file, &points->items[i]);
        uint8_t roles = pass_choice(file, (*corner ? IS_CORNER : 0u) | (*foot ? IS_FOOT : 0u),
                                    IS_CORNER | IS_FOOT);
        *corner = roles & IS_CORNER;
        *foot = roles & IS_FOOT;
    }
    if (subject->surface)
        archive_make(file, &subject->ups, points->count);
    for (uint32_t i = 0; i < subject->ups.count; i++)
        keep_float(file, &subject->ups.items[i], FARTHEST);
}

// wn_mesh_adopt checks these.
static void keep_triangles(archive *file, triangulation *net)
{
    keep_count(file, &net->triangles, TRIANGLE_SIZE);
    for (uint32_t face = 0; face < net->triangles.count; face++) {
        triangle *each = &net->triangles.items[face];
        for (int side = 0; side < 3; side++) {
            keep_u32(file, &each->vertex[side]);
            keep_u32(file, &each->twin[side]);
        }
        keep_u32(file, &each->sheet);
    }
}

static void keep_survey(archive *file, mesh *subject)
{
    if (archive_loads(file))
        archive_got(file, wn_mesh_await_survey(subject, file->memory));
    if (!pass_flag(file, wn_flag_get(&subject->surveyed)))
        return;
    for (uint32_t face = 0; face < subject->net.triangles.count; face++) {
        keep_u32(file, &subject->regions.items[face].parent);
        keep_float(file, &subject->regions.items[face].width, FLT_MAX);
        keep_u32(file, &subject->islands.items[face].bridge);
        keep_u32(file, &subject->islands.items[face].depth);
        keep_u8(file, &subject->bridges.items[face]);
    }
    wn_flag_set(&subject->surveyed, true);
}

static void keep_mesh(archive *file, mesh *subject, const store *shapes)
{
    triangulation *net = &subject->net;
    keep_flag(file, &subject->repaired);
    keep_count(file, &subject->heights, sizeof(double));
    for (uint32_t i = 0; i < subject->heights.count; i++)
        keep_double(file, &subject->heights.items[i], FARTHEST);
    keep_vertices(file, subject);
    keep_triangles(file, net);
    keep_survey(file, subject);
    if (archive_loads(file)) {
        const char *fault = wn_mesh_adopt(subject, shapes);
        archive_require(file, !fault, fault);
    }
    wn_keep_tree(file, &subject->tree, net->triangles.count, wn_bounds_of_face, net);
    if (archive_loads(file))
        wn_mesh_find_bounds(subject, shapes);
    keep_double(file, &subject->lowest, FARTHEST);
    keep_double(file, &subject->highest, FARTHEST);
    archive_require(file, subject->lowest <= subject->highest, "a mesh is upside down");
}

// It decides when agents begin to use the mesh's survey.
static void keep_debt(archive *file, wend_world *world, uint32_t slot)
{
    const planning *plans = &world->stepper.planning;
    loss owed = {world->profiles.items[slot].mesh.stamp, 0};
    if (slot < plans->debts.count && plans->debts.items[slot].kept.stamp == owed.stamp)
        owed = plans->debts.items[slot].kept;
    keep_u64(file, &owed.work);
    if (archive_loads(file))
        plans->debts.items[slot].kept = owed;
}

// A mesh that is read gets a new stamp, so no planner takes it for one that it knows.
static void begin_mesh(wend_world *world, profile *subject)
{
    subject->mesh = (mesh){.tolerance = world->store.tolerance,
                           .avoid = subject->avoid,
                           .headroom = subject->height,
                           .net.walled = true,
                           .surface = world->store.soup_count > 0 ? subject->surface : NULL,
                           .stamp = ++world->last_stamp};
    wn_flag_set(&subject->ready, true);
}

void wn_keep_meshes(archive *file, wend_world *world)
{
    archive_make(file, &world->stepper.planning.debts, world->profiles.count);
    for (uint32_t slot = 0; archive_ok(file) && slot < world->profiles.count; slot++) {
        profile *subject = &world->profiles.items[slot];
        if (!ids_at(&world->profile_ids, slot))
            continue;
        keep_flag(file, &subject->built);
        if (!subject->built || !archive_require(file, world->store.derived, "it has no floors"))
            continue;
        if (file->reading)
            begin_mesh(world, subject);
        keep_flag(file, &subject->claimed);
        keep_flag(file, &subject->tainted);
        archive_require(file, !subject->claimed || (world->store_claimed && !world->store_tainted),
                        "agents use a mesh without its floors");
        keep_debt(file, world, slot);
        if (subject->mesh.surface)
            wn_keep_surface(file, world, subject);
        keep_mesh(file, &subject->mesh, &world->store);
    }
}
