// A map as a Detour navmesh, built by Recast.
#ifndef WEND_BENCH_RECAST_BUILD_H
#define WEND_BENCH_RECAST_BUILD_H

#include "voxels.h"

#include <DetourNavMeshBuilder.h>
#include <functional>

/// Flags each polygon as walkable, and describes them to Detour. The result points into `mesh`.
dtNavMeshCreateParams describe_polygons(rcPolyMesh &mesh);

/// Takes further obstacles out of one tile's eroded ground.
using Carver = std::function<void(rcContext &, rcCompactHeightfield &)>;

/// A tiled navmesh for one radius.
NavMeshPointer build_navmesh(const Map &map, float radius, const Carver &carve = nullptr);

#endif
