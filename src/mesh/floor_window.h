// What a repair needs in a 3D level, where floors lie over each other.
#ifndef WEND_MESH_FLOOR_WINDOW_H
#define WEND_MESH_FLOOR_WINDOW_H

#include "mesh/cavity.h"

// In place of wn_window_find_walls, for walls that changed inside the window and on one floor. It
// also lists the triangles that go, and marks them.
wend_status wn_floor_window_find(window *view, cavity *hole, memory *scratch, mesh *mesh,
                                 const wall_news *news);

// Whether a cavity is sure not to lie over itself. No other can be filled.
bool wn_outline_is_plain(const front *outline);

#endif
