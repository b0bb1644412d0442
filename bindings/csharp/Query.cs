// A query's lifetime, and its casts.
using System;
using static Wend.Native;

namespace Wend
{
    /// <summary>Casts and searches in one world. Keep it and use it again. Many may run at once, one
    /// to a thread, while nothing else uses the world. A call that fills a span returns how many
    /// results there are, which may be more than fit.</summary>
    public sealed unsafe partial class Query : IDisposable
    {
        readonly QueryHandle handle;

        public World World { get; }

        QueryHandle Handle => World.IsDisposed ? throw new ObjectDisposedException(nameof(World)) : handle;

        public Query(World world)
        {
            World = world;
            handle = wend_query_create(world.Handle);
            if (handle.IsInvalid)
                throw new WendException(Status.ErrorMemory, Wend.Library.Describe(Status.ErrorMemory));
            handle.Hold(world.Handle);
        }

        public void Dispose() => handle.Dispose();

        void Check(Status status)
        {
            if (status != Status.Ok)
                throw new WendException(status, Text(wend_query_error(Handle)));
        }

        T Checked<T>(T answer)
        {
            Check(wend_query_status(Handle));
            return answer;
        }

        /// <summary>How many threads FindPaths and CastMany may use, the caller's included.</summary>
        public void SetThreads(int threads) => Check(wend_query_set_threads(Handle, threads, IntPtr.Zero, null));

        /// <summary>The nearest hit of a ray, or of a disc if the options have a radius.</summary>
        public bool Cast(Vec from, Vec to, out Hit hit, CastOptions? options = null)
        {
            CastOptions given = options ?? CastOptions.Default;
            hit = default(Hit);
            fixed (Hit* found = &hit)
                return Checked(wend_cast(Handle, from, to, &given, found));
        }

        /// <summary>The first hit on each object, nearest first.</summary>
        public int CastAll(Vec from, Vec to, Span<Hit> hits, CastOptions? options = null)
        {
            CastOptions given = options ?? CastOptions.Default;
            fixed (Hit* first = &First(hits))
                return Checked(wend_cast_all(Handle, from, to, &given, first, hits.Length, (UIntPtr)sizeof(Hit)));
        }

        /// <summary>One hit for each pair of ends. The object of a miss is Id.None.</summary>
        public void CastMany(ReadOnlySpan<Vec> from, ReadOnlySpan<Vec> to, Span<Hit> hits,
            CastOptions? options = null)
        {
            RequireLength(to.Length, from.Length, nameof(to));
            RequireLength(hits.Length, from.Length, nameof(hits));
            CastOptions given = options ?? CastOptions.Default;
            fixed (Vec* starts = &First(from), ends = &First(to))
            fixed (Hit* first = &First(hits))
                Check(wend_cast_many(Handle, starts, ends, from.Length, &given, first, (UIntPtr)sizeof(Hit)));
        }

        public bool HasLineOfSight(Vec from, Vec to, CastOptions? options = null)
        {
            CastOptions given = options ?? CastOptions.Default;
            return Checked(wend_line_of_sight(Handle, from, to, &given));
        }

        /// <summary>What a disc overlaps, or what holds a point. The deepest comes first.</summary>
        public int Overlap(Vec center, Span<Hit> hits, CastOptions? options = null)
        {
            CastOptions given = options ?? CastOptions.Default;
            fixed (Hit* first = &First(hits))
                return Checked(wend_overlap(Handle, center, &given, first, hits.Length, (UIntPtr)sizeof(Hit)));
        }

        /// <summary>The agents whose discs come within a range, nearest first.</summary>
        public int AgentsNear(Vec center, float range, Span<Neighbour> found,
            uint crowdLayers = Constants.AllLayers)
        {
            fixed (Neighbour* first = &First(found))
                return Checked(wend_agents_near(Handle, center, range, crowdLayers, first, found.Length,
                    (UIntPtr)sizeof(Neighbour)));
        }
    }
}
