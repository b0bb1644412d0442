// Joins the library's loose debug lines into loops that can be filled.
#ifndef CLI_VIEW_OUTLINE_H
#define CLI_VIEW_OUTLINE_H

#include "view/canvas.h"

typedef struct stick {
    spot from, to;
    double height;
    bool used;
} stick;

typedef LIST(stick) stick_list;

// What it encloses is on its left. If it is closed, its last point is its first again.
typedef struct loop {
    size_t first, count;
    double height;
    area bounds;
} loop;

typedef struct outline {
    spot_list points;
    LIST(loop) loops;
} outline;

// Appends the loops that the sticks make, the lowest first, and empties `sticks`.
void outline_join(outline *outline, stick_list *sticks);

// Adds loops to Cairo's path: one at any height, or all at their own.
void outline_trace_loop(const outline *outline, canvas *canvas, const loop *loop, double height);
void outline_trace(const outline *outline, canvas *canvas);

// Replaces `simple` with the same loops, less the points that lie within `error` of what is left.
void outline_simplify(const outline *outline, double error, struct outline *simple);

bool outline_encloses(const outline *outline, size_t first_loop, size_t end_loop, spot point);

// A place for a label inside some loops: the middle of a long level line across them, near the
// centre of their bounds.
spot outline_label_spot(const outline *outline, size_t first_loop, size_t end_loop, area bounds);

void outline_clear(outline *outline);
void outline_free(outline *outline);

#endif
