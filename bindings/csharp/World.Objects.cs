// Adding and removing ground, obstacles, areas and links.
using System;
using System.Numerics;
using static Wend.Native;

namespace Wend
{
    public sealed unsafe partial class World
    {
        /// <summary>It lies at height 0, or at its top if it has one.</summary>
        public Id AddGround(Shape shape, int layer = Constants.GroundLayer)
        {
            fixed (Vec2* points = shape.Points)
            fixed (int* holes = shape.Holes)
                return Made(wend_ground_add(Handle, shape.With(points, holes), layer));
        }

        public Id AddObstacle(Shape shape, int layer = Constants.ObstacleLayer)
        {
            fixed (Vec2* points = shape.Points)
            fixed (int* holes = shape.Holes)
                return Made(wend_obstacle_add(Handle, shape.With(points, holes), layer));
        }

        /// <summary>Ground that costs more or less to cross.</summary>
        public Id AddArea(Shape shape, AreaDef def)
        {
            fixed (Vec2* points = shape.Points)
            fixed (int* holes = shape.Holes)
                return Made(wend_area_add(Handle, shape.With(points, holes), &def));
        }

        public void SetShape(Id id, Shape shape)
        {
            fixed (Vec2* points = shape.Points)
            fixed (int* holes = shape.Holes)
                Check(wend_set_shape(Handle, id, shape.With(points, holes)));
        }

        /// <summary>Level geometry. With no indices, the vertices are taken in order.</summary>
        public Id AddGroundMesh(ReadOnlySpan<Vec> vertices, ReadOnlySpan<int> indices,
            int layer = Constants.GroundLayer, Matrix4x4? transform = null)
        {
            fixed (Vec* points = &First(vertices))
            fixed (int* corners = &First(indices))
            {
                var def = NativeMeshDef.Of(points, vertices.Length, corners, indices.Length, transform);
                return Made(wend_ground_add_mesh(Handle, &def, layer));
            }
        }

        /// <summary>A mesh that no one walks on.</summary>
        public Id AddObstacleMesh(ReadOnlySpan<Vec> vertices, ReadOnlySpan<int> indices,
            int layer = Constants.ObstacleLayer, Matrix4x4? transform = null)
        {
            fixed (Vec* points = &First(vertices))
            fixed (int* corners = &First(indices))
            {
                var def = NativeMeshDef.Of(points, vertices.Length, corners, indices.Length, transform);
                return Made(wend_obstacle_add_mesh(Handle, &def, layer));
            }
        }

        public void SetMesh(Id id, ReadOnlySpan<Vec> vertices, ReadOnlySpan<int> indices,
            Matrix4x4? transform = null)
        {
            fixed (Vec* points = &First(vertices))
            fixed (int* corners = &First(indices))
            {
                var def = NativeMeshDef.Of(points, vertices.Length, corners, indices.Length, transform);
                Check(wend_set_mesh(Handle, id, &def));
            }
        }

        /// <summary>Terrain. The heights go row by row, and NaN is a hole.</summary>
        public Id AddHeightField(HeightFieldDef def, ReadOnlySpan<float> heights, int layer = Constants.GroundLayer)
        {
            RequireLength(heights.Length, (long)def.Columns * def.Rows, nameof(heights));
            fixed (float* first = &First(heights))
            {
                def.Heights = first;
                return Made(wend_ground_add_height_field(Handle, &def, layer));
            }
        }

        public void SetHeightField(Id ground, HeightFieldDef def, ReadOnlySpan<float> heights)
        {
            RequireLength(heights.Length, (long)def.Columns * def.Rows, nameof(heights));
            fixed (float* first = &First(heights))
            {
                def.Heights = first;
                Check(wend_set_height_field(Handle, ground, &def));
            }
        }

        /// <summary>A tile map, row by row, where 0 is open. Returns its solid cells' id.</summary>
        public Id AddGrid(GridDef def, ReadOnlySpan<byte> cells, out Id ground)
        {
            RequireLength(cells.Length, (long)def.Columns * def.Rows, nameof(cells));
            ground = Id.None;
            fixed (Id* floor = &ground)
            fixed (byte* first = &First(cells))
            {
                def.Cells = first;
                return Made(wend_grid_add(Handle, &def, floor));
            }
        }

        /// <summary>A jump, a ladder or a teleporter.</summary>
        public Id AddLink(LinkDef def) => Made(wend_link_add(Handle, &def));

        public void RemoveGround(Id ground) => Check(wend_ground_remove(Handle, ground));
        public void RemoveObstacle(Id obstacle) => Check(wend_obstacle_remove(Handle, obstacle));
        public void RemoveArea(Id area) => Check(wend_area_remove(Handle, area));
        public void RemoveLink(Id link) => Check(wend_link_remove(Handle, link));
    }
}
