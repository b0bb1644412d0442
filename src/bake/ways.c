// Links each node with its four neighbours, where both can make the walk between them. Any other
// way gets a halt.
#include "bake/walk.h"

static void add_halt(kiln *self, const gangway *over, uint32_t index, const walk *made)
{
    halt found = made->found;
    double share = clamp(made->end, node_margin(self), 1 - node_margin(self));
    found.point.plan = vec2_along(column_point(self, over->from), way_direction(over->way), share);
    found.piece = NONE;
    if (kiln_push(self, &self->halts, found))
        self->nodes.items[index].ways[over->way] = HALT | (self->halts.count - 1);
}

static bool is_waiting(const node *each, uint32_t way)
{
    return each->ways[way] == NONE && !(each->marks & FLOOR_BLOCKED);
}

// Whether a stretch has ground all along, and nothing in the way of feet between two heights.
static inline bool is_plain(const kiln *self, uint32_t first, double low, double high)
{
    double step = band_bottom(self, CHIP_GROUND);
    const float bottoms[] = {(float)(low + step), (float)(low + self->slack)};
    float top = (float)(high + band_top(self)), deepest = (float)(high - step);
    uint32_t cover = 0, length = 0, in_way = 0;
    for (uint32_t i = first; i != NONE; i = self->entries.items[i].next) {
        const entry *each = &self->entries.items[i];
        uint32_t is_below_top = each->low < top;
        in_way |= is_below_top & (each->high > bottoms[each->role >= CHIP_OBSTACLE]);
        uint32_t counts = 0 - (is_below_top & (each->low >= deepest));
        cover |= each->cover & counts;
        length += each->length & counts;
    }
    // The lengths miss a gap if slices overlap, and the bits if it is narrow.
    return (in_way | ~cover) == 0 && length > (uint32_t)((1 - HAIRLINE) * WHOLE_STRETCH);
}

// The node that a walk is sure to link with, or NONE.
static inline uint32_t plain_neighbour(const kiln *self, const gangway *over, const node *start)
{
    uint32_t other = node_near(self, over->to, start->up);
    if (other == NONE)
        return NONE;
    double up = self->nodes.items[other].up;
    return is_plain(self, over->first, lesser(up, start->up), greater(up, start->up)) ? other
                                                                                      : NONE;
}

// Returns the node to link with. If there is none, the node gets its halt.
static uint32_t walk_there_and_back(kiln *self, const gangway *out, const gangway *back,
                                    uint32_t index)
{
    walk there, home;
    uint32_t other = wn_walk_from(self, out, index, &there);
    if (other != NONE && is_waiting(&self->nodes.items[other], back->way)) {
        if (wn_walk_from(self, back, other, &home) == index)
            return other;
        there.end = lesser(there.end, 1 - home.end);
    }
    add_halt(self, out, index, &there);
    return NONE;
}

static halt *halt_of(const kiln *self, const node *each, uint32_t way)
{
    uint32_t found = each->ways[way];
    return found != NONE && found & HALT ? &self->halts.items[found & ~HALT] : NULL;
}

// Two walks that take different steps can pass each other. Their floors are too near in height for
// one to lie over the other, so they meet half way.
static void part_halts(kiln *self, const gangway *out, const node *start)
{
    halt *own = halt_of(self, start, out->way);
    for (uint32_t i = self->first_nodes[out->to]; own && i < self->first_nodes[out->to + 1]; i++) {
        halt *other = halt_of(self, &self->nodes.items[i], out->way + 2);
        if (!other || fabs(self->nodes.items[i].up - start->up) >= band_top(self))
            continue;
        double overlap =
            vec2_dot(vec2_sub(own->point.plan, other->point.plan), way_direction(out->way));
        if (overlap > 0)
            own->point.plan = other->point.plan = vec2_mix(own->point.plan, other->point.plan, 0.5);
        if (overlap > node_margin(self))
            own->along = other->along = (vec2){0, 0};
    }
}

static void link_columns(kiln *self, uint32_t column, uint32_t axis, uint32_t first)
{
    uint32_t next = column + (axis == 0 ? 1 : TILE_NODES), halts = self->halts.count;
    const gangway out = {column, next, axis, first}, back = {next, column, axis + 2, first};
    node *nodes = self->nodes.items;
    for (uint32_t i = self->first_nodes[column]; i < self->first_nodes[column + 1]; i++) {
        if (!is_waiting(&nodes[i], out.way))
            continue;
        uint32_t other = plain_neighbour(self, &out, &nodes[i]);
        if (other == NONE || !is_waiting(&nodes[other], back.way))
            other = walk_there_and_back(self, &out, &back, i);
        if (other != NONE) {
            nodes[i].ways[out.way] = other;
            nodes[other].ways[back.way] = i;
        }
    }
    for (uint32_t i = self->first_nodes[next]; i < self->first_nodes[next + 1]; i++) {
        if (is_waiting(&nodes[i], back.way)) {
            walk home;
            wn_walk_from(self, &back, i, &home);
            add_halt(self, &back, i, &home);
        }
    }
    for (uint32_t i = self->first_nodes[column];
         self->halts.count > halts && i < self->first_nodes[column + 1]; i++)
        part_halts(self, &out, &nodes[i]);
}

// Most stretches lie between two empty columns, or between two lone nodes of an open floor.
static inline void link_along(kiln *self, uint32_t column, uint32_t axis, uint32_t first)
{
    const uint32_t *near = &self->first_nodes[column], *far = near + (axis == 0 ? 1 : TILE_NODES);
    uint32_t near_count = near[1] - near[0], far_count = far[1] - far[0];
    if ((near_count | far_count) == 0)
        return;
    if (near_count * far_count == 1) {
        node *one = &self->nodes.items[*near], *other = &self->nodes.items[*far];
        double low = lesser(one->up, other->up), high = greater(one->up, other->up);
        if (!((one->marks | other->marks) & FLOOR_BLOCKED) &&
            high - low <= band_bottom(self, CHIP_FLOOR) && is_plain(self, first, low, high)) {
            one->ways[axis] = *far;
            other->ways[axis + 2] = *near;
            return;
        }
    }
    link_columns(self, column, axis, first);
}

void wn_link_nodes(kiln *self)
{
    self->halts.count = 0;
    for (uint32_t line = 0; line < TILE_NODES; line++) {
        for (uint32_t x = 0; x < TILE_CELLS; x++)
            link_along(self, line * TILE_NODES + x, 0, self->stretches[0][line][x + 1]);
        for (uint32_t y = 0; y < TILE_CELLS; y++)
            link_along(self, y * TILE_NODES + line, 1, self->stretches[1][line][y + 1]);
    }
}
