// Looking at the triangles of a 3D level in tests.
#ifndef TESTS_IO_FACETS_H
#define TESTS_IO_FACETS_H

#include "levels.h"

typedef struct facets {
    int count;                     // Without those that have no area.
    double facing_up, facing_down; // Areas on the ground plane.
} facets;

// Of the piece with this name, or of all if it is NULL.
facets facets_of(wend_level *level, const char *name);

// Fails the test unless those triangles are so many, and face up with this area and not down.
void assert_floor(wend_level *level, const char *name, int count, double area);

void assert_box(wend_level *level, const char *name, wend_vec min, wend_vec max);

// Fails the test unless the level loads.
wend_level *load_with(const char *path, const wend_level_options *options);

// Fails the test unless the level's only warning has this in it.
void assert_warns(wend_level *level, const char *part);

#endif
