// One walk from a node toward a neighbour, over the slices between them. It ends at another node,
// or at the exact place of a wall or a ledge.
#ifndef WEND_BAKE_WALK_H
#define WEND_BAKE_WALK_H

#include "bake/kiln.h"

typedef struct walk {
    const kiln *kiln;
    vec2 start, way;
    bool backward;
    double at, up, grade; // how far it is, and the floor there
    const span *support;  // NULL over a crack
    uint32_t floor;       // the last chip that it stood on
    double end;           // where it can go no further, or ENDLESS
    halt found;           // there
    double step_at;       // its first step, or where it ends if it meets nothing
    halt step;
} walk;

// The open node of a column that is within a step of a height, or NONE.
static inline uint32_t node_near(const kiln *self, uint32_t column, double up)
{
    uint32_t nearest = NONE;
    double least = band_bottom(self, CHIP_FLOOR);
    for (uint32_t i = self->first_nodes[column]; i < self->first_nodes[column + 1]; i++) {
        const node *each = &self->nodes.items[i];
        if (fabs(each->up - up) <= least && !(each->marks & FLOOR_BLOCKED)) {
            least = fabs(each->up - up);
            nearest = i;
        }
    }
    return nearest;
}

// One stretch between two columns, seen from one of them.
typedef struct gangway {
    uint32_t from, to; // columns
    uint32_t way;
    uint32_t first; // entry
} gangway;

// Returns the node that the walk gets to, or NONE.
uint32_t wn_walk_from(kiln *self, const gangway *over, uint32_t index, walk *made);

#endif
