// A 3D level as a Detour navmesh of one tile, baked by Recast.
#ifndef WEND_BENCH_RECAST_LEVEL_H
#define WEND_BENCH_RECAST_LEVEL_H

#include "level.h"
#include "voxels.h"

/// With the Recast demo's settings, and a detail mesh.
NavMeshPointer bake_navmesh(const Level &level);

inline const dtMeshTile &only_tile(const dtNavMesh &navmesh)
{
    return *navmesh.getTile(0);
}

#endif
