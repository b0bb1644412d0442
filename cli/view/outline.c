#include "view/outline.h"

// The lines that are tried to each side of the centre, in search of room for a label.
#define LABEL_ROWS 12

static int compare_starts(const void *first, const void *second)
{
    const stick *a = first, *b = second;
    if (a->height != b->height)
        return compare_numbers(a->height, b->height);
    return a->from.x != b->from.x ? compare_numbers(a->from.x, b->from.x)
                                  : compare_numbers(a->from.y, b->from.y);
}

// An unused stick that starts where `last` ends, or NULL.
static stick *find_next(const stick_list *sticks, const stick *last)
{
    stick wanted = {.from = last->to, .height = last->height};
    size_t low = 0, high = sticks->count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (compare_starts(&sticks->items[middle], &wanted) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    for (; low < sticks->count && compare_starts(&sticks->items[low], &wanted) == 0; low++) {
        if (!sticks->items[low].used)
            return &sticks->items[low];
    }
    return NULL;
}

void outline_join(outline *outline, stick_list *sticks)
{
    list_sort(sticks, compare_starts);
    for (size_t i = 0; i < sticks->count; i++) {
        stick *next = &sticks->items[i];
        if (next->used)
            continue;
        loop joined = {outline->points.count, 1, next->height, {next->from, next->from}};
        list_push(&outline->points, next->from);
        for (; next; next = find_next(sticks, next), joined.count++) {
            next->used = true;
            list_push(&outline->points, next->to);
            joined.bounds = area_include(joined.bounds, next->to);
        }
        list_push(&outline->loops, joined);
    }
    sticks->count = 0;
}

void outline_trace_loop(const outline *outline, canvas *canvas, const loop *loop, double height)
{
    if (canvas_sees(canvas, loop->bounds, height, height))
        canvas_ring(canvas, outline->points.items + loop->first, loop->count - 1, height);
}

void outline_trace(const outline *outline, canvas *canvas)
{
    for (size_t i = 0; i < outline->loops.count; i++)
        outline_trace_loop(outline, canvas, &outline->loops.items[i],
                           outline->loops.items[i].height);
}

static size_t furthest_between(const spot *points, size_t first, size_t last, double error)
{
    spot along = spot_toward(points[first], points[last]);
    double length = spot_distance(points[first], points[last]), most = error * error;
    size_t furthest = last;
    for (size_t i = first + 1; i < last; i++) {
        spot offset = spot_minus(points[i], points[first]);
        double ahead = spot_dot(offset, along);
        offset = spot_along(offset, along, ahead < 0 ? 0 : ahead > length ? -length : -ahead);
        if (spot_dot(offset, offset) > most) {
            most = spot_dot(offset, offset);
            furthest = i;
        }
    }
    return furthest;
}

// Douglas and Peucker, "Algorithms for the Reduction of the Number of Points Required to Represent
// a Digitized Line or its Caricature", 1973.
void outline_simplify(const outline *outline, double error, struct outline *simple)
{
    LIST(size_t) ends = {0};
    outline_clear(simple);
    for (size_t k = 0; k < outline->loops.count; k++) {
        loop kept = outline->loops.items[k];
        size_t at = kept.first;
        list_push(&ends, at + kept.count - 1);
        kept.first = list_push(&simple->points, outline->points.items[at]);
        while (ends.count > 0) {
            size_t next = furthest_between(outline->points.items, at, list_last(&ends), error);
            if (next != list_last(&ends)) {
                list_push(&ends, next);
                continue;
            }
            at = ends.items[--ends.count];
            list_push(&simple->points, outline->points.items[at]);
        }
        kept.count = simple->points.count - kept.first;
        list_push(&simple->loops, kept);
    }
    list_free(&ends);
}

bool outline_encloses(const outline *outline, size_t first_loop, size_t end_loop, spot point)
{
    bool inside = false;
    for (size_t k = first_loop; k < end_loop; k++) {
        const loop *rim = &outline->loops.items[k];
        const spot *points = outline->points.items + rim->first;
        for (size_t i = 1; i < rim->count && area_holds(rim->bounds, point); i++) {
            spot a = points[i - 1], b = points[i];
            inside ^=
                (a.y > point.y) != (b.y > point.y) && (spot_side(a, b, point) > 0) == (b.y > a.y);
        }
    }
    return inside;
}

static int compare_x(const void *first, const void *second)
{
    return compare_numbers(((const spot *)first)->x, ((const spot *)second)->x);
}

static void add_crossings(const outline *outline, const loop *rim, double y, spot_list *crossings)
{
    const spot *points = outline->points.items + rim->first;
    for (size_t i = 1; i < rim->count; i++) {
        spot a = points[i - 1], b = points[i];
        if ((a.y > y) != (b.y > y))
            list_push(crossings, spot_mix(a, b, (y - a.y) / (b.y - a.y)));
    }
}

spot outline_label_spot(const outline *outline, size_t first_loop, size_t end_loop, area bounds)
{
    spot best = area_centre(bounds);
    double most = 0;
    spot_list crossings = {0};
    for (int row = -LABEL_ROWS; row <= LABEL_ROWS; row++) {
        double off_centre = row / (LABEL_ROWS + 1.0);
        double y = area_centre(bounds).y + off_centre * area_size(bounds).y / 2;
        crossings.count = 0;
        for (size_t k = first_loop; k < end_loop; k++)
            add_crossings(outline, &outline->loops.items[k], y, &crossings);
        list_sort(&crossings, compare_x);
        for (size_t i = 1; i < crossings.count; i += 2) {
            spot left = crossings.items[i - 1], right = crossings.items[i];
            double score = (right.x - left.x) * (1 - fabs(off_centre));
            if (score > most) {
                most = score;
                best = spot_mix(left, right, 0.5);
            }
        }
    }
    list_free(&crossings);
    return best;
}

void outline_clear(outline *outline)
{
    outline->points.count = outline->loops.count = 0;
}

void outline_free(outline *outline)
{
    list_free(&outline->points);
    list_free(&outline->loops);
}
