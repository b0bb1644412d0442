// Finds where two meshes differ.
#ifndef WEND_COLLIDE_SOUP_CHANGES_H
#define WEND_COLLIDE_SOUP_CHANGES_H

#include "collide/changes.h"
#include "geometry/soup.h"

// Fills an empty log with a few boxes, without flags, that hold each facet that only one of the
// two has, and the solid under it. A facet's number makes no difference.
bool wn_soup_changes(const soup *before, const soup *after, memory *scratch, change_log *found);

#endif
