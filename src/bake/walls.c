// Follows the walls from cell to cell, and keeps each straight run as one.
#include "bake/kiln.h"

// As a share of the walker's height: how far a wall's own height may be from the floor's.
#define SAG_SHARE 0.2

// The way on which a piece's wall starts, or ends.
static uint32_t end_way(const kiln *self, const piece *part, bool at_end)
{
    uint32_t corner = at_end ? part->first : part->last;
    return self->nodes.items[part->nodes[corner]].ways[(corner + at_end) % 4];
}

// Where steps wind round within one cell, a wall ends half way along a link.
static halt end_of(const kiln *self, const piece *part, bool at_end)
{
    uint32_t way = end_way(self, part, at_end), corner = at_end ? part->first : part->last;
    if (way & HALT)
        return self->halts.items[way & ~HALT];
    const node *own = &self->nodes.items[part->nodes[corner]];
    vec2 point = column_point(self, corner_column(part->column, corner));
    point = vec2_along(point, way_direction((corner + at_end) % 4), 0.5);
    return (halt){.point = {point, (own->up + self->nodes.items[way].up) / 2},
                  .chip = own->chip,
                  .piece = NONE};
}

static bool is_straight(const kiln *self, const trail_point *first, const trail_point *last,
                        double play)
{
    vec2 along = vec2_sub(last->at.plan, first->at.plan);
    double whole = vec2_dot(along, along), rise = last->at.up - first->at.up;
    double most_off = square(play) * whole, sag = SAG_SHARE * self->stock->rules.height * whole;
    for (const trail_point *each = last - 1; each > first; each--) {
        vec2 offset = vec2_sub(each->at.plan, first->at.plan);
        double ahead = vec2_dot(along, offset);
        if (square(vec2_cross(along, offset)) > most_off || ahead < 0 || ahead > whole ||
            fabs((each->at.up - first->at.up) * whole - rise * ahead) >= sag)
            return false;
    }
    return true;
}

static void keep_trail(kiln *self, uint32_t patch)
{
    const trail_point *from = self->trail.items, *end = from + self->trail.count - 1;
    double play = wall_play(self);
    while (from < end) {
        const trail_point *to = from + 1;
        while (to < end && is_straight(self, from, to + 1, play))
            to++;
        border wall = {
            kiln_to_world(self, from->at), kiln_to_world(self, to->at), patch, {from->owner}};
        if (!vec2_equal(wall.from.plan, wall.to.plan))
            kiln_push(self, &self->tile->walls, wall);
        from = to;
    }
}

// Makes a ring start and end at one of its corners.
static bool turn_ring(kiln *self)
{
    uint32_t count = self->trail.count, first = 0;
    if (!kiln_got(self, array_reserve_more(&self->memory, &self->trail, count)))
        return false;
    trail_point *points = self->trail.items;
    const vec2 slant = {1, 0.3};
    for (uint32_t i = 1; i < count; i++) {
        if (vec2_dot(points[i].at.plan, slant) < vec2_dot(points[first].at.plan, slant))
            first = i;
    }
    memcpy(points + count, points + 1, first * sizeof *points);
    memmove(points, points + first, count * sizeof *points);
    return true;
}

static void add_halt(kiln *self, const halt *at)
{
    kiln_push(self, &self->trail, (trail_point){at->point, self->chips.items[at->chip].owner});
}

static void follow_wall(kiln *self, uint32_t first)
{
    piece *pieces = self->pieces.items;
    uint32_t patch = pieces[first].patch, at = first;
    halt from = end_of(self, &pieces[first], false);
    self->trail.count = 0;
    add_halt(self, &from);
    do {
        halt to = end_of(self, &pieces[at], true);
        pieces[at].is_traced = true;
        wn_add_corners(self, at, &from, &to);
        add_halt(self, &to);
        from = to;
        at = to.piece;
    } while (at != NONE && !pieces[at].is_traced && pieces[at].patch == patch);
    if (self->status == WEND_OK && (at != first || turn_ring(self)))
        keep_trail(self, patch);
}

// Whether a piece's wall goes on from that of another in the same patch.
static bool goes_on(const kiln *self, const piece *part)
{
    uint32_t before = self->nodes.items[part->nodes[part->last]].pieces[(part->last + 3) % 4];
    return end_way(self, part, false) & HALT && before != NONE &&
           self->pieces.items[before].patch == part->patch;
}

static void trace_post(kiln *self, uint32_t index)
{
    self->trail.count = 0;
    wn_add_corners(self, index, NULL, NULL);
    if (self->trail.count > 2)
        keep_trail(self, self->pieces.items[index].patch);
}

void wn_trace_walls(kiln *self)
{
    const piece *pieces = self->pieces.items;
    index_list *open = &self->pending;
    open->count = 0;
    if (!kiln_got(self, array_reserve(&self->memory, &self->suspects, self->chips.count + 1)))
        return;
    for (uint32_t i = 0; i < self->pieces.count; i++) {
        if (pieces[i].is_whole) {
            if (self->cell_corners[pieces[i].column] != NONE)
                trace_post(self, i);
            continue;
        }
        uint32_t way = end_way(self, &pieces[i], false);
        if (way & HALT)
            self->halts.items[way & ~HALT].piece = i;
        kiln_push(self, open, i);
    }
    // What is left after the walls that have a start are rings.
    for (int pass = 0; pass < 2; pass++) {
        for (uint32_t i = 0; i < open->count; i++) {
            const piece *part = &pieces[open->items[i]];
            if (!part->is_traced && (pass == 1 || !goes_on(self, part)))
                follow_wall(self, open->items[i]);
        }
    }
}
