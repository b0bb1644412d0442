// Brings a mesh up to date with its store, by repairing each place that has changed.
#include "mesh/repair.h"

#include "base/arena.h"
#include "base/error.h"
#include "mesh/framing.h"
#include "mesh/stages.h"

#define MOST_TRIES 9

typedef struct repairer {
    mesh *mesh;
    memory *memory;
    const store *store;
    const change_list *changes;
    change_list due; // on the present sheet
    double credit;
    bool changed;
} repairer;

// Takes in each change that the window meets, since the shapes there no longer match the mesh.
static box frame_window(repairer *self, change *changed, double margin)
{
    for (;;) {
        box bounds = frame_round(changed->bounds, margin, self->mesh->tolerance.lattice);
        uint32_t kept = 0;
        for (uint32_t i = 0; i < self->due.count; i++) {
            if (boxes_meet(box_grow(bounds, margin), self->due.items[i].bounds)) {
                changed->bounds = box_join(changed->bounds, self->due.items[i].bounds);
                changed->flags |= self->due.items[i].flags;
            } else {
                self->due.items[kept++] = self->due.items[i];
            }
        }
        if (kept == self->due.count)
            return bounds;
        self->due.count = kept;
    }
}

static wend_status repair_window(repairer *self, memory *scratch, window *view, cavity hole)
{
    mesh *mesh = self->mesh;
    wend_status status = wn_window_find_walls(view, scratch, mesh, self->store);
    if (status == WEND_OK)
        status = marks_reset(self->memory, &mesh->marked, mesh->net.triangles.count)
                     ? wn_cavity_open(&hole, scratch, mesh, view)
                     : WEND_ERROR_MEMORY;
    self->credit -= cost_of_repair(view, &hole);
    if (status != WEND_OK || hole.faces.count + hole.outline.count == 0)
        return status;
    status = wn_cavity_fill(&hole, scratch, mesh->tolerance.lattice);
    if (status != WEND_OK)
        return status;
    self->changed = true;
    return status_of_allocation(wn_cavity_splice(&hole, scratch, mesh, self->memory));
}

static bool repair_place(repairer *self, change changed, uint32_t sheet, uint32_t floor)
{
    double margin = first_margin(&self->mesh->tolerance, changed.bounds);
    wend_status status = WEND_ERROR_SHAPE;
    for (int tries = 0; status == WEND_ERROR_SHAPE && tries < MOST_TRIES && self->credit > 0;
         tries++) {
        window view = {.bounds = frame_window(self, &changed, margin),
                       .height = self->mesh->heights.items[sheet],
                       .floor = floor,
                       .most = edges_for_credit(self->credit)};
        if (!is_within_reach(&view))
            return false;
        arena scratch;
        wn_arena_begin(&scratch, self->memory);
        cavity hole = {
            .sheet = sheet, .bounds = view.bounds, .opens = changed.flags & CHANGE_OPENS};
        status = repair_window(self, &scratch.memory, &view, hole);
        wn_arena_end(&scratch);
        margin *= MARGIN_GROWTH;
    }
    return status == WEND_OK;
}

static uint32_t place_of_height(const double *heights, uint32_t count, double height)
{
    for (uint32_t i = 0; i < count; i++) {
        if (heights[i] == height)
            return i;
    }
    return NONE;
}

static uint32_t floor_of_sheet(const repairer *self, uint32_t sheet)
{
    return place_of_height(self->store->floor_heights.items, self->store->floor_heights.count,
                           self->mesh->heights.items[sheet]);
}

static bool repair_sheet(repairer *self, uint32_t sheet)
{
    double height = self->mesh->heights.items[sheet];
    double slack = 2 * slack_at_height(&self->mesh->tolerance, height);
    for (uint32_t i = self->changes->count; i-- > 0;) {
        const change *noted = &self->changes->items[i];
        double headroom = noted->flags & CHANGE_GROUND ? 0 : self->mesh->headroom;
        if (noted->top >= height - slack && noted->bottom <= height + headroom + slack)
            array_append(&self->due, *noted);
    }
    while (self->due.count > 0) {
        if (!repair_place(self, array_pop(&self->due), sheet, floor_of_sheet(self, sheet)))
            return false;
    }
    return true;
}

// A sheet whose floor has gone is empty, and serves the next new floor.
static bool add_new_floors(repairer *self)
{
    mesh *mesh = self->mesh;
    for (uint32_t floor = 0; floor < self->store->floor_heights.count; floor++) {
        double height = self->store->floor_heights.items[floor];
        if (place_of_height(mesh->heights.items, mesh->heights.count, height) != NONE)
            continue;
        uint32_t sheet = 0;
        while (sheet < mesh->heights.count && floor_of_sheet(self, sheet) != NONE)
            sheet++;
        if (!array_pad(self->memory, &mesh->heights, sheet + 1))
            return false;
        mesh->heights.items[sheet] = height;
        if (!repair_sheet(self, sheet))
            return false;
    }
    return true;
}

bool wn_mesh_repair(mesh *mesh, memory *memory, const store *store, const change_list *changes,
                    uint64_t stamp)
{
    repairer self = {mesh, memory, store, changes, {0}, first_credit(mesh), false};
    bool ok = array_reserve(memory, &self.due, changes->count), moves_ground = false;
    for (uint32_t sheet = 0; ok && sheet < mesh->heights.count; sheet++)
        ok = repair_sheet(&self, sheet);
    for (uint32_t i = 0; i < changes->count; i++)
        moves_ground |= (changes->items[i].flags & CHANGE_GROUND) != 0;
    ok = ok && (!moves_ground || add_new_floors(&self));
    array_free(memory, &self.due);
    if (!ok || !self.changed)
        return ok;
    wn_mesh_find_bounds(mesh, store);
    mesh->repaired = true;
    mesh->stamp = stamp;
    return wn_mesh_await_survey(mesh, memory);
}
