// No detail mesh is built, since the ground is flat.
#include "recast_build.h"

#include <DetourCommon.h>

namespace
{

constexpr int tile_cells = 32;

// This is the Recast demo's. Its pruning of small regions is left off, since a query may start in
// one, and so is its splitting of long edges, which only adds polygons to flat ground.
constexpr int merge_region_area = 20 * 20;

// A point gets the exact outline. A disc gets whole voxels of erosion, rounded down, so that no gap
// that it fits through is closed.
Voxels voxels_for(float radius)
{
    if (radius == 0)
        return {2, 2 * tile_cells, 0, 0};
    return {3, 3 * tile_cells, static_cast<int>(radius * 3), 1.3f};
}

void build_polygons(rcContext &context, rcCompactHeightfield &compact, Voxels voxels,
                    rcPolyMesh &mesh)
{
    require(rcBuildDistanceField(&context, compact), "rcBuildDistanceField");
    require(rcBuildRegions(&context, compact, voxels.border(), 0, merge_region_area),
            "rcBuildRegions");

    rcContourSet contours;
    require(rcBuildContours(&context, compact, voxels.simplification, 0, contours),
            "rcBuildContours");
    if (contours.nconts > 0)
        require(rcBuildPolyMesh(&context, contours, DT_VERTS_PER_POLYGON, mesh), "rcBuildPolyMesh");
}

void add_tile(dtNavMesh &navmesh, rcPolyMesh &mesh, int tile_x, int tile_y)
{
    require(mesh.npolys <= navmesh.getParams()->maxPolys, "numbering a tile's polygons");
    dtNavMeshCreateParams params = describe_polygons(mesh);
    params.tileX = tile_x;
    params.tileY = tile_y;

    unsigned char *data = nullptr;
    int size = 0;
    require(dtCreateNavMeshData(&params, &data, &size), "dtCreateNavMeshData");
    const bool added = dtStatusSucceed(navmesh.addTile(data, size, DT_TILE_FREE_DATA, 0, nullptr));
    if (!added)
        dtFree(data);
    require(added, "dtNavMesh::addTile");
}

} // namespace

dtNavMeshCreateParams describe_polygons(rcPolyMesh &mesh)
{
    for (int i = 0; i < mesh.npolys; i++)
        mesh.flags[i] = 1;

    dtNavMeshCreateParams params{};
    params.verts = mesh.verts;
    params.vertCount = mesh.nverts;
    params.polys = mesh.polys;
    params.polyFlags = mesh.flags;
    params.polyAreas = mesh.areas;
    params.polyCount = mesh.npolys;
    params.nvp = mesh.nvp;
    rcVcopy(params.bmin, mesh.bmin);
    rcVcopy(params.bmax, mesh.bmax);
    params.walkableHeight = walkable_height * voxel_height;
    params.walkableClimb = walkable_climb * voxel_height;
    params.cs = mesh.cs;
    params.ch = mesh.ch;
    params.buildBvTree = true;
    return params;
}

NavMeshPointer build_navmesh(const Map &map, float radius, const Carver &carve)
{
    const Voxels voxels = voxels_for(radius);
    const int across = voxels.tiles_over(map.columns), down = voxels.tiles_over(map.rows);
    NavMeshPointer navmesh = create_navmesh(voxels, across * down);

    rcContext context(false);
    for (int y = 0; y < down; y++) {
        for (int x = 0; x < across; x++) {
            rcCompactHeightfield compact;
            rcPolyMesh mesh;
            if (!voxelise(context, map, voxels, x, y, compact))
                continue;
            if (carve)
                carve(context, compact);
            build_polygons(context, compact, voxels, mesh);
            if (mesh.npolys > 0)
                add_tile(*navmesh, mesh, x, y);
        }
    }
    return navmesh;
}
