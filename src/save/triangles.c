// Saves the bake's options, and the triangles of the shapes that are meshes. Their trees and their
// solids are found again on loading, and come out the same.
#include "save/sections.h"

#define TRIANGLE_SIZE 40

static void keep_bake_options(archive *file, wend_world *world)
{
    wend_bake_options *options = &world->store.baking;
    keep_float(file, &options->climb, FLT_MAX);
    keep_float(file, &options->slope, FLT_MAX);
    keep_float(file, &options->cell_size, FLT_MAX);
    if (archive_loads(file))
        require_accepted(file, world, wn_check_bake_options(&world->error, options));
}

static void keep_facet(archive *file, facet *each)
{
    for (int corner = 0; corner < 3; corner++) {
        for (int axis = 0; axis < 3; axis++)
            keep_float(file, &each->corners[corner][axis], WEND_MAX_COORDINATE);
    }
    each->number = pass_index(file, each->number, WEND_MAX_TRIANGLES);
}

static void write_soup(archive *file, soup *given)
{
    wn_pass_count(file, given->given_count, TRIANGLE_SIZE);
    for (uint32_t i = 0; i < given->facets.count; i++)
        keep_facet(file, &given->facets.items[i]);
    for (uint32_t i = 0; i < given->slivers.count; i++)
        keep_facet(file, &given->slivers.items[i]);
}

static void read_soup(archive *file, shape *given)
{
    uint32_t count = wn_pass_count(file, 0, TRIANGLE_SIZE);
    raw_mesh read = {0};
    if (archive_require(file, count > 0 && count <= WEND_MAX_TRIANGLES,
                        "a mesh has no triangles, or too many"))
        archive_got(file, wn_raw_mesh_reserve(&read, file->memory, count));
    for (uint32_t i = 0; archive_ok(file) && i < count; i++) {
        facet each = {0};
        keep_facet(file, &each);
        wn_raw_mesh_append(&read, &each);
    }
    if (archive_ok(file))
        archive_got(file, wn_shape_of_triangles(given, file->memory, &read));
    wn_raw_mesh_free(&read, file->memory);
}

bool wn_has_triangles(const wend_world *world)
{
    const wend_bake_options defaults = WEND_BAKE_DEFAULTS;
    return world->store.soup_count > 0 || !bake_options_equal(&world->store.baking, &defaults);
}

void wn_keep_triangles(archive *file, wend_world *world)
{
    store *all = &world->store;
    keep_bake_options(file, world);
    for (uint32_t slot = 0; archive_ok(file) && slot < all->objects.count; slot++) {
        object *subject = &all->objects.items[slot];
        shape *given = object_as_given(subject);
        if (given->kind != WEND_SHAPE_MESH)
            continue;
        if (!file->reading) {
            write_soup(file, given->soup);
            continue;
        }
        read_soup(file, given);
        subject->floor = NONE;
        wn_load_pose(file, subject);
    }
}
