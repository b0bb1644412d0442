// The part of the search index that spares a search from looking through the mesh: for each side of
// each corner, the corners to which a taut path can go on. It is right only for the very mesh that
// it was made from.
//
// Each line has a box round the goals that it can be of use for, as in Rabin and Sturtevant,
// "Combining Bounding Boxes and JPS to Prune Grid Pathfinding", 2016. Here that is every goal that
// a taut path along it can reach, so the boxes hold for every radius.
#ifndef WEND_MESH_SIGHTLINES_H
#define WEND_MESH_SIGHTLINES_H

#include "geometry/predicates.h"
#include "mesh/mesh.h"

// A corner that sees more than this is left to the search, which looks only where it must.
#define MOST_SIGHTLINES 96

// Four numbers of 15 bits: how far each side of a box is inside the mesh's bounds.
typedef uint64_t prospect;

#define PROSPECT_CELLS 0x7FFF
#define PROSPECT_CARRIES 0x8000800080008000u
#define EVERY_PROSPECT ((prospect)0)
#define NO_PROSPECT (~(prospect)PROSPECT_CARRIES)

#define WHOLE_BERTH UINT16_MAX

typedef struct sightline {
    uint32_t perch; // that it leads to
    uint32_t edge;  // as in a turn
    float width;    // of the narrowest edge that it crosses
    // A disc that is narrower than this share of `width` goes along it, from the rim of one corner
    // to that of the other, and touches no third.
    uint16_t berth;
    uint16_t onward; // how many of that perch's lines a taut path can go on by
} sightline;

// A vertex, and the side of a path on which it is passed.
typedef struct perch {
    prospect view; // round all that is in sight beyond it
    uint32_t first;
    uint16_t count; // of its lines, the sharpest turn first
    bool is_listed;
} perch;

typedef struct sightlines {
    ARRAY(perch) perches; // two for each vertex; none if there are no sightlines
    ARRAY(sightline) lines;
    ARRAY(prospect) prospects; // for each line
} sightlines;

static inline uint32_t perch_of(uint32_t vertex, int side)
{
    return 2 * vertex + (side > 0);
}

static inline int perch_side(uint32_t index)
{
    return 2 * (int)(index % 2) - 1;
}

// Whether a path from a point can turn at one perch toward another. If that lies straight on, and
// on the same side, the path would have gone there at once.
static inline bool is_taut(const vec2 *points, vec2 from, uint32_t at, uint32_t next)
{
    vec2 in = vec2_sub(points[at / 2], from), out = vec2_sub(points[next / 2], points[at / 2]);
    double turn = perch_side(at) * cross_sign(in, out);
    return turn > 0 || (turn == 0 && ((at ^ next) % 2 == 1 || vec2_dot(in, out) < 0));
}

static inline prospect prospect_of(box bounds, vec2 point)
{
    vec2 size = vec2_sub(bounds.high, bounds.low);
    vec2 cell = vec2_scale(vec2_sub(box_nearest(bounds, point), bounds.low),
                           PROSPECT_CELLS / greater(size.x, size.y));
    uint64_t low = (uint32_t)cell.x | (uint32_t)cell.y << 16;
    return low | (low ^ (uint32_t)NO_PROSPECT) << 32;
}

// A carry for each side on which `inner` is within `outer`.
static inline uint64_t sides_within(prospect outer, prospect inner)
{
    return ((inner | PROSPECT_CARRIES) - outer) & PROSPECT_CARRIES;
}

static inline bool prospect_holds(prospect outer, prospect inner)
{
    return sides_within(outer, inner) == PROSPECT_CARRIES;
}

static inline prospect prospect_join(prospect a, prospect b)
{
    uint64_t carries = sides_within(a, b);
    return b ^ ((a ^ b) & (carries - (carries >> 15)));
}

static inline prospect prospect_overlap(prospect a, prospect b)
{
    return a ^ b ^ prospect_join(a, b);
}

static inline uint64_t sightlines_bytes(const sightlines *self)
{
    return (uint64_t)self->perches.count * sizeof(perch) +
           (uint64_t)self->lines.count * (sizeof(sightline) + sizeof(prospect));
}

static inline void sightlines_free(sightlines *self, memory *memory)
{
    array_free(memory, &self->perches);
    array_free(memory, &self->lines);
    array_free(memory, &self->prospects);
}

#endif
