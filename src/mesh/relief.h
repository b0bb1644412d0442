// A mesh's triangles, cut until they lie on the floor.
#ifndef WEND_MESH_RELIEF_H
#define WEND_MESH_RELIEF_H

#include "mesh/mesh.h"

typedef void relief_visitor(void *context, const vec3 corners[3]);

void wn_mesh_visit_relief(const mesh *mesh, uint32_t face, relief_visitor *visit, void *context);

#endif
