// Finds where one can walk across a line of the grid from a patch into another, or out of the tile.
#include "bake/kiln.h"

// Follows one chain of linked nodes along a line.
typedef struct tracker {
    kiln *kiln;
    uint32_t axis, chain;
    vec3 since;
    uint32_t left, right; // the patches since then; NONE outside the tile
} tracker;

static void end_run(tracker *self, vec3 at)
{
    kiln *all = self->kiln;
    if (self->left != self->right) {
        border run = {
            kiln_to_world(all, self->since), kiln_to_world(all, at), self->left, {self->right}};
        bool is_port = self->left == NONE || self->right == NONE;
        if (is_port) {
            run.patch = self->left == NONE ? self->right : self->left;
            run.chain = self->chain;
        }
        border_list *list = is_port ? &all->tile->ports : &all->tile->seams;
        kiln_push(all, list, run);
    }
    self->since = at;
}

static uint32_t patch_of(const kiln *self, const node *at, uint32_t corner)
{
    return at->pieces[corner % 4] == NONE ? NONE : self->pieces.items[at->pieces[corner % 4]].patch;
}

// The half of a stretch that lies before or after a node starts at `from`.
static inline void pass(tracker *self, const node *at, bool is_after, vec3 from)
{
    uint32_t left = patch_of(self->kiln, at, self->axis + !is_after);
    uint32_t right = patch_of(self->kiln, at, self->axis + 2 + is_after);
    if (left != self->left || right != self->right) {
        end_run(self, from);
        self->left = left;
        self->right = right;
    }
}

static void follow_chain(tracker *self, const node *at, vec2 point)
{
    const kiln *all = self->kiln;
    vec2 step = way_direction(self->axis);
    uint32_t way = at->ways[self->axis + 2];
    self->left = self->right = NONE;
    if (way != NONE)
        pass(self, at, false, all->halts.items[way & ~HALT].point);
    for (;;) {
        pass(self, at, true, (vec3){point, at->up});
        way = at->ways[self->axis];
        if (way & HALT)
            break;
        const node *next = &all->nodes.items[way];
        pass(self, next, false, (vec3){vec2_along(point, step, 0.5), (at->up + next->up) / 2});
        at = next;
        point = vec2_add(point, step);
    }
    if (way != NONE)
        end_run(self, all->halts.items[way & ~HALT].point);
}

static void follow_line(kiln *self, uint32_t axis, uint32_t line)
{
    tracker along = {.kiln = self, .axis = axis};
    for (uint32_t place = 0; place < TILE_NODES; place++) {
        uint32_t column = axis == 0 ? line * TILE_NODES + place : place * TILE_NODES + line;
        for (uint32_t i = self->first_nodes[column]; i < self->first_nodes[column + 1]; i++) {
            const node *each = &self->nodes.items[i];
            if (each->ways[axis + 2] & HALT && !(each->marks & FLOOR_BLOCKED)) {
                follow_chain(&along, each, column_point(self, column));
                along.chain++;
            }
        }
    }
}

void wn_find_seams(kiln *self)
{
    for (uint32_t side = 0; side < 4; side++) {
        follow_line(self, side / 2, side % 2 * TILE_CELLS);
        self->tile->side_ends[side] = self->tile->ports.count;
    }
    for (uint32_t axis = 0; axis < 2; axis++) {
        for (uint32_t line = 1; line < TILE_CELLS; line++) {
            if (self->seamed_lines[axis] >> line & 1)
                follow_line(self, axis, line);
        }
    }
}
