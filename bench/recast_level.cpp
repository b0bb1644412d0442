// Each stage's input is freed once it has been used, so that the peak is no higher than it must be.
#include "recast_level.h"

#include "recast_build.h"

#include <numeric>

namespace
{

// These are the Recast demo's, in voxels.
constexpr int erosion = 2, longest_edge = 40;
constexpr int least_region_area = 8 * 8, merge_region_area = 20 * 20;
constexpr float simplification = 1.3f, detail_spacing = 6, detail_error = 1;

template <typename Data> using Owned = std::unique_ptr<Data, void (*)(Data *)>;

template <typename Data> Owned<Data> own(Data *data, void (*release)(Data *))
{
    require(data != nullptr, "an allocation");
    return {data, release};
}

Owned<rcHeightfield> rasterise(rcContext &context, const Level &level)
{
    static_assert(sizeof(wend_vec) == 3 * sizeof(float));
    const auto *vertices = reinterpret_cast<const float *>(level.corners.data());
    const int triangles = level.triangle_count();
    float low[3], high[3];
    int columns = 0, rows = 0;
    rcCalcBounds(vertices, 3 * triangles, low, high);
    rcCalcGridSize(low, high, recast_cell_size, &columns, &rows);
    require(columns > 0 && rows > 0, "finding any ground"); // Recast would crash on an empty grid.
    auto field = own(rcAllocHeightfield(), rcFreeHeightField);
    require(rcCreateHeightfield(&context, *field, columns, rows, low, high, recast_cell_size,
                                voxel_height),
            "rcCreateHeightfield");

    std::vector<int> indices(level.corners.size());
    std::iota(indices.begin(), indices.end(), 0);
    std::vector<unsigned char> areas(static_cast<size_t>(triangles), RC_NULL_AREA);
    rcMarkWalkableTriangles(&context, walker_slope_degrees, vertices, 3 * triangles, indices.data(),
                            triangles, areas.data());
    require(
        rcRasterizeTriangles(&context, vertices, areas.data(), triangles, *field, walkable_climb),
        "rcRasterizeTriangles");
    return field;
}

Owned<rcCompactHeightfield> find_ground(rcContext &context, const Level &level)
{
    const auto field = rasterise(context, level);
    rcFilterLowHangingWalkableObstacles(&context, walkable_climb, *field);
    rcFilterLedgeSpans(&context, walkable_height, walkable_climb, *field);
    rcFilterWalkableLowHeightSpans(&context, walkable_height, *field);

    auto ground = own(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
    require(rcBuildCompactHeightfield(&context, walkable_height, walkable_climb, *field, *ground),
            "rcBuildCompactHeightfield");
    return ground;
}

void build_polygons(rcContext &context, rcCompactHeightfield &ground, rcPolyMesh &mesh)
{
    require(rcErodeWalkableArea(&context, erosion, ground), "rcErodeWalkableArea");
    require(rcBuildDistanceField(&context, ground), "rcBuildDistanceField");
    require(rcBuildRegions(&context, ground, 0, least_region_area, merge_region_area),
            "rcBuildRegions");
    rcContourSet contours;
    require(rcBuildContours(&context, ground, simplification, longest_edge, contours),
            "rcBuildContours");
    require(contours.nconts > 0, "finding any ground");
    require(rcBuildPolyMesh(&context, contours, DT_VERTS_PER_POLYGON, mesh), "rcBuildPolyMesh");
}

NavMeshPointer pack(rcPolyMesh &mesh, const rcPolyMeshDetail &detail)
{
    dtNavMeshCreateParams params = describe_polygons(mesh);
    params.walkableRadius = walker_radius;
    params.walkableClimb = walker_climb;
    params.detailMeshes = detail.meshes;
    params.detailVerts = detail.verts;
    params.detailVertsCount = detail.nverts;
    params.detailTris = detail.tris;
    params.detailTriCount = detail.ntris;

    NavMeshPointer navmesh(dtAllocNavMesh(), dtFreeNavMesh);
    require(navmesh != nullptr, "dtAllocNavMesh");
    unsigned char *data = nullptr;
    int size = 0;
    require(dtCreateNavMeshData(&params, &data, &size), "dtCreateNavMeshData");
    const bool ready = dtStatusSucceed(navmesh->init(data, size, DT_TILE_FREE_DATA));
    if (!ready)
        dtFree(data);
    require(ready, "dtNavMesh::init");
    return navmesh;
}

} // namespace

NavMeshPointer bake_navmesh(const Level &level)
{
    rcContext context(false);
    auto ground = find_ground(context, level);
    rcPolyMesh mesh;
    build_polygons(context, *ground, mesh);

    const auto detail = own(rcAllocPolyMeshDetail(), rcFreePolyMeshDetail);
    require(rcBuildPolyMeshDetail(&context, mesh, *ground, detail_spacing * recast_cell_size,
                                  detail_error * voxel_height, *detail),
            "rcBuildPolyMeshDetail");
    ground.reset();
    return pack(mesh, *detail);
}
