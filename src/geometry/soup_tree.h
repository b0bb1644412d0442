// Builds the tree of a soup.
#ifndef WEND_GEOMETRY_SOUP_TREE_H
#define WEND_GEOMETRY_SOUP_TREE_H

#include "geometry/soup_build.h"

// Over the first `count` triangles, which are sorted so that neighbours mostly lie together.
bool wn_soup_grow_tree(soup *self, memory *memory, const raw_mesh *given, uint32_t count);

#endif
