// Reading and changing the objects of a world, and its profiles.
using System;
using static Wend.Native;

namespace Wend
{
    /// <summary>Edits are put off until it is disposed, and each place is then repaired once.</summary>
    public struct Batch : IDisposable
    {
        World world;

        internal Batch(World owner) => world = owner;

        public void Dispose()
        {
            if (world != null && !world.IsDisposed)
                world.Check(wend_batch_end(world.Handle));
            world = null;
        }
    }

    public sealed unsafe partial class World
    {
        /// <summary>Use it in a using statement.</summary>
        public Batch BeginBatch()
        {
            Check(wend_batch_begin(Handle));
            return new Batch(this);
        }

        public bool Exists(Id id) => wend_exists(Handle, id);

        public ulong GetUserData(Id id) => About(id, wend_user_data(Handle, id));
        public void SetUserData(Id id, ulong data) => Check(wend_set_user_data(Handle, id, data));

        public bool IsEnabled(Id id) => About(id, wend_is_enabled(Handle, id));

        /// <summary>Switches an object off or on. This is how a door opens.</summary>
        public void SetEnabled(Id id, bool enabled) => Check(wend_set_enabled(Handle, id, enabled));

        public void SetLayer(Id id, int layer) => Check(wend_set_layer(Handle, id, layer));

        /// <summary>Turns the shape, as it was given, about the centre of its bounds, and puts that
        /// centre at the position.</summary>
        public void SetPose(Id id, Vec position, float angle = 0) =>
            Check(wend_set_pose(Handle, id, position, angle));

        public void GetPose(Id id, out Vec position, out float angle)
        {
            Vec at;
            float turn;
            Check(wend_get_pose(Handle, id, &at, &turn));
            position = at;
            angle = turn;
        }

        public void GetBounds(Id id, out Vec min, out Vec max)
        {
            Vec low, high;
            Check(wend_bounds(Handle, id, &low, &high));
            min = low;
            max = high;
        }

        public bool IsSolid(Id grid, int column, int row) =>
            About(grid, wend_grid_is_solid(Handle, grid, column, row));

        public void SetCell(Id grid, int column, int row, bool solid) =>
            Check(wend_grid_set_cell(Handle, grid, column, row, solid));

        public void SetCells(Id grid, int column, int row, int columns, int rows, ReadOnlySpan<byte> cells)
        {
            RequireLength(cells.Length, (long)columns * rows, nameof(cells));
            fixed (byte* first = &First(cells))
                Check(wend_grid_set_cells(Handle, grid, column, row, columns, rows, first));
        }

        public AreaDef GetArea(Id area)
        {
            AreaDef def = AreaDef.Default;
            Check(wend_area_get_def(Handle, area, &def));
            return def;
        }

        public void SetArea(Id area, AreaDef def) => Check(wend_area_set_def(Handle, area, &def));

        public LinkDef GetLink(Id link)
        {
            LinkDef def = LinkDef.Default;
            Check(wend_link_get_def(Handle, link, &def));
            return def;
        }

        public void SetLink(Id link, LinkDef def) => Check(wend_link_set_def(Handle, link, &def));

        /// <summary>The world as one kind of walker sees it, for queries.</summary>
        public Id AddProfile(uint avoid, float height = Constants.Auto) =>
            Made(wend_profile_add(Handle, avoid, height));

        public void RemoveProfile(Id profile) => Check(wend_profile_remove(Handle, profile));

        /// <summary>Builds a mesh now, and not in the first step or query that needs it.</summary>
        public void Prepare(Id profile = Id.None) => Check(wend_world_prepare(Handle, profile));

        public WorldInfo Measure(Id profile = Id.None)
        {
            WorldInfo info = WorldInfo.Default;
            Check(wend_world_measure(Handle, profile, &info));
            return info;
        }

        /// <summary>Builds the optional index, which speeds up long searches.</summary>
        public void BuildIndex(IndexOptions? options = null, Id profile = Id.None)
        {
            IndexOptions given = options ?? IndexOptions.Default;
            Check(wend_index_build(Handle, profile, &given));
        }

        public void DropIndex(Id profile = Id.None) => Check(wend_index_drop(Handle, profile));
        public ulong GetIndexBytes(Id profile = Id.None) => wend_index_bytes(Handle, profile);
    }
}
