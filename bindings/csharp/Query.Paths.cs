// Paths, and other questions about where a disc can go.
using System;
using static Wend.Native;

namespace Wend
{
    public sealed unsafe partial class Query
    {
        Vec[] points = new Vec[64];

        /// <summary>What terrains cost in this query's searches, in place of their own cost.</summary>
        public TerrainCost[] Costs { get; set; }

        PathOptions With(PathOptions? options, TerrainCost* costs)
        {
            PathOptions given = options ?? PathOptions.Default;
            given.Costs = costs;
            given.CostCount = Costs?.Length ?? 0;
            return given;
        }

        FoundPath Keep(NativePath* path)
        {
            Check(wend_query_status(Handle));
            var kept = new FoundPath(path, ref points);
            GC.KeepAlive(handle);
            return kept;
        }

        /// <summary>The shortest way, or the way to the nearest place that can be reached.</summary>
        public FoundPath FindPath(Vec from, Vec to, PathOptions? options = null)
        {
            fixed (TerrainCost* costs = Costs)
            {
                PathOptions given = With(options, costs);
                return Keep(wend_find_path(Handle, from, to, &given));
            }
        }

        public FoundPath FindPathToNearest(Vec from, ReadOnlySpan<Vec> targets, PathOptions? options = null)
        {
            fixed (TerrainCost* costs = Costs)
            fixed (Vec* first = &First(targets))
            {
                PathOptions given = With(options, costs);
                return Keep(wend_find_path_to_nearest(Handle, from, first, targets.Length, &given));
            }
        }

        /// <summary>All that is known about each point of the last path.</summary>
        public int ReadPathPoints(Span<PathPoint> found)
        {
            fixed (PathPoint* first = &First(found))
                return Checked(wend_path_points(Handle, first, found.Length, (UIntPtr)sizeof(PathPoint)));
        }

        /// <summary>Finds a path for each pair of ends. Read them with GetFoundPath.</summary>
        public void FindPaths(ReadOnlySpan<Vec> from, ReadOnlySpan<Vec> to, PathOptions? options = null)
        {
            RequireLength(to.Length, from.Length, nameof(to));
            fixed (TerrainCost* costs = Costs)
            fixed (Vec* starts = &First(from), ends = &First(to))
            {
                PathOptions given = With(options, costs);
                Check(wend_find_paths(Handle, starts, ends, from.Length, &given));
            }
        }

        public FoundPath GetFoundPath(int index) => Keep(wend_found_path(Handle, index));

        public int ReadFoundPathPoints(int index, Span<PathPoint> found)
        {
            fixed (PathPoint* first = &First(found))
                return Checked(wend_found_path_points(Handle, index, first, found.Length,
                    (UIntPtr)sizeof(PathPoint)));
        }

        /// <summary>Whether FindPath would give a complete path. This needs no search.</summary>
        public bool IsReachable(Vec from, Vec to, PathOptions? options = null)
        {
            PathOptions given = options ?? PathOptions.Default;
            return Checked(wend_is_reachable(Handle, from, to, &given));
        }

        /// <summary>The nearest place where the disc fits, reachable or not.</summary>
        public bool TryNearestPoint(Vec point, out Place place, PathOptions? options = null)
        {
            PathOptions given = options ?? PathOptions.Default;
            place = default(Place);
            fixed (Place* found = &place)
                return Checked(wend_nearest_point(Handle, point, &given, found));
        }

        /// <summary>The same seed and world give the same place.</summary>
        public bool TryRandomPoint(ulong seed, out Place place, PathOptions? options = null)
        {
            PathOptions given = options ?? PathOptions.Default;
            place = default(Place);
            fixed (Place* found = &place)
                return Checked(wend_random_point(Handle, seed, &given, found));
        }

        public bool TryRandomReachablePoint(ulong seed, Vec from, float range, out Place place,
            PathOptions? options = null)
        {
            PathOptions given = options ?? PathOptions.Default;
            place = default(Place);
            fixed (Place* found = &place)
                return Checked(wend_random_reachable_point(Handle, seed, from, range, &given, found));
        }
    }
}
