// The stated limits on input. docs/command-line.md lists them too.
#ifndef WNIO_INPUT_LIMITS_H
#define WNIO_INPUT_LIMITS_H

#include <stddef.h>

#define WNIO_MIB ((size_t)1 << 20)

// Room for the text of the largest grid that a world takes.
#define WNIO_MAX_FILE_BYTES (512 * WNIO_MIB)

// Parsed JSON takes up to a hundred times the memory of its text.
#define WNIO_MAX_SCENE_BYTES (64 * WNIO_MIB)

// Files in a chain of scenes that each name the next as their level.
#define WNIO_MAX_CHAIN 8

// Vertices or faces of a mesh, and queries of a list.
#define WNIO_MAX_ITEMS 10000000

// Triangles of an OBJ or glTF file, once for each time that they are drawn.
#define WNIO_MAX_TRIANGLES 10000000

// Of one face of an OBJ file, since the work grows with their square.
#define WNIO_MAX_CONCAVE_CORNERS 10000

// Corners of a mask's outline, and boxes that an LDtk world's cells are joined into.
#define WNIO_MAX_MASK_CORNERS 10000000
#define WNIO_MAX_LDTK_BOXES 1000000

// Agents that blocks may bring a scene to.
#define WNIO_MAX_AGENTS 1000000

// The cells of all a Tiled map's layers. At four bytes each, it also bounds decompressed data.
#define WNIO_MAX_TILED_CELLS ((size_t)1 << 26)

#define WNIO_MAX_XML_DEPTH 256
#define WNIO_MAX_GROUP_DEPTH 64

// The tileset and template files of a map, and their bytes. A template counts for each use.
#define WNIO_MAX_REFERENCES 10000
#define WNIO_MAX_BORROWED_BYTES (256 * WNIO_MIB)

// Pairs of edges: enough to untangle one polygon of 20,000 points that crosses itself.
#define WNIO_MAX_CROSSING_TESTS 200000000

#define WNIO_MAX_WARNINGS 100

#endif
