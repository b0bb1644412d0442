// Local repair of a mesh after edits.
#ifndef WEND_MESH_REPAIR_H
#define WEND_MESH_REPAIR_H

#include "collide/changes.h"
#include "mesh/mesh.h"

// `changes` covers every edit of the store since the mesh was last up to date. Returns false if
// building it anew is cheaper or memory runs out; the mesh can then only be freed. A mesh that
// changes takes `stamp`.
bool wn_mesh_repair(mesh *mesh, memory *memory, const store *store, const change_list *changes,
                    uint64_t stamp);

// The same in a 3D level, whose surface has been baked again. It shuffles the lists of `news`.
bool wn_mesh_repair_floors(mesh *mesh, memory *memory, wall_news news, uint64_t stamp);

#endif
