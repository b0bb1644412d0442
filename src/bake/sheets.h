// Joins the patches of all tiles into sheets, none of which lies over itself.
#ifndef WEND_BAKE_SHEETS_H
#define WEND_BAKE_SHEETS_H

#include "bake/surface.h"

// Fills `outlines` with the borders of each sheet in turn. Each has its sheet for its `patch`. Its
// `other` is NONE for a wall, and for a seam a number that only the seam's other side has too.
bool wn_surface_sheets(const surface *self, memory *memory, border_list *outlines);

#endif
