#include "view/facets.h"

// The cosine of 86 degrees, which is steeper than any floor.
#define LEAST_UPWARD 0.07

#define MOST_PIECE_CORNERS 16

// A convex part of a triangle, which no edge before `next_point` crosses.
typedef struct piece {
    perch corners[MOST_PIECE_CORNERS];
    int count;
    size_t next_loop, next_point;
} piece;

void facets_add_vertex(vertex_list *list, perch point, color ink)
{
    list_push(list, (vertex){(float)point.at.x,
                             (float)point.at.y,
                             (float)point.height,
                             {(uint8_t)(ink >> 24), (uint8_t)(ink >> 16), (uint8_t)(ink >> 8),
                              (uint8_t)ink}});
}

void facets_add_lit(vertex_list *list, const perch corners[3], color ink)
{
    spot a = spot_minus(corners[1].at, corners[0].at), b = spot_minus(corners[2].at, corners[0].at);
    double a_rise = corners[1].height - corners[0].height,
           b_rise = corners[2].height - corners[0].height;
    spot outward = {a.y * b_rise - a_rise * b.y, a_rise * b.x - a.x * b_rise};
    double upward = a.x * b.y - a.y * b.x;
    double length = sqrt(spot_dot(outward, outward) + upward * upward);
    if (length == 0)
        return;
    double shade = 0.33 - (0.31 * upward + spot_dot(outward, (spot){-0.15, 0.07})) / length;
    // A dark colour would drown in as much shade as a pale one takes.
    color lit =
        color_mix(ink, COLOR_SHADE, fmax(shade, 0) * (ink == COLOR_LEVEL ? 1 : 0.65)) & 0xFFFFFF00U;
    for (int i = 0; i < 3; i++)
        facets_add_vertex(list, corners[i], lit | (upward > LEAST_UPWARD * length ? 255 : 0));
}

static area bounds_of(const piece *part)
{
    area bounds = {part->corners[0].at, part->corners[0].at};
    for (int i = 1; i < part->count; i++)
        bounds = area_include(bounds, part->corners[i].at);
    return bounds;
}

static piece left_of(const piece *whole, spot a, spot b)
{
    piece kept = {.next_loop = whole->next_loop, .next_point = whole->next_point};
    for (int i = 0; i < whole->count && kept.count + 2 <= MOST_PIECE_CORNERS; i++) {
        perch from = whole->corners[i], to = whole->corners[(i + 1) % whole->count];
        double before = spot_side(a, b, from.at), after = spot_side(a, b, to.at);
        if (before >= 0)
            kept.corners[kept.count++] = from;
        if (before * after < 0)
            kept.corners[kept.count++] = perch_mix(from, to, before / (before - after));
    }
    return kept;
}

// Moves on to the next edge that parts the piece, and gives the two halves. One that is running out
// of corners is parted along a diagonal.
static bool split(piece *whole, footprint over, piece halves[2])
{
    if (whole->count > MOST_PIECE_CORNERS / 2) {
        halves[0] = halves[1] = *whole;
        halves[0].count = whole->count / 2 + 1;
        halves[1].count = whole->count - halves[0].count + 2;
        for (int i = 1; i < halves[1].count; i++)
            halves[1].corners[i] = whole->corners[halves[0].count + i - 2];
        return true;
    }
    area bounds = bounds_of(whole);
    for (; whole->next_loop < over.end_loop; whole->next_loop++, whole->next_point = 0) {
        const loop *rim = &over.shapes->loops.items[whole->next_loop];
        const spot *points = over.shapes->points.items + rim->first;
        while (areas_meet(rim->bounds, bounds) && ++whole->next_point < rim->count) {
            spot a = points[whole->next_point - 1], b = points[whole->next_point];
            if (!areas_meet(area_include((area){a, a}, b), bounds) || spot_distance(a, b) == 0)
                continue;
            halves[0] = left_of(whole, a, b);
            halves[1] = left_of(whole, b, a);
            if (halves[0].count >= 3 && halves[1].count >= 3)
                return true;
        }
    }
    return false;
}

static void add_if_inside(vertex_list *list, const piece *part, footprint over, color ink)
{
    spot middle = part->corners[0].at;
    for (int i = 1; i < part->count; i++)
        middle = spot_mix(middle, part->corners[i].at, 1.0 / (i + 1));
    if (!outline_encloses(over.shapes, over.first_loop, over.end_loop, middle))
        return;
    for (int i = 2; i < part->count; i++) {
        facets_add_vertex(list, part->corners[0], ink);
        facets_add_vertex(list, part->corners[i - 1], ink);
        facets_add_vertex(list, part->corners[i], ink);
    }
}

void facets_add_over(vertex_list *list, const perch corners[3], footprint over, color ink)
{
    piece part = {{corners[0], corners[1], corners[2]}, 3, over.first_loop, 0}, halves[2];
    if (!areas_meet(bounds_of(&part), over.bounds))
        return;
    LIST(piece) waiting = {0};
    list_push(&waiting, part);
    while (waiting.count > 0) {
        part = waiting.items[--waiting.count];
        if (split(&part, over, halves)) {
            list_push(&waiting, halves[0]);
            list_push(&waiting, halves[1]);
        } else {
            add_if_inside(list, &part, over, ink);
        }
    }
    list_free(&waiting);
}
