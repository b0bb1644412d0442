// Ids, points and paths.
using System;

namespace Wend
{
    /// <summary>Names one object of one world. That of something removed is an error.</summary>
    public enum Id : ulong
    {
        /// <summary>Nothing; as a profile, the default one.</summary>
        None = 0
    }

    public partial struct Vec
    {
        public Vec(float x, float y, float z = 0)
        {
            X = x;
            Y = y;
            Z = z;
        }

        public override string ToString() => FormattableString.Invariant($"({X}, {Y}, {Z})");
    }

    public partial struct Vec2
    {
        public Vec2(float x, float y)
        {
            X = x;
            Y = y;
        }

        public override string ToString() => FormattableString.Invariant($"({X}, {Y})");
    }

    /// <summary>A path. Its points are overwritten by the next that its query returns.</summary>
    public struct FoundPath
    {
        readonly Vec[] points;
        readonly int count;

        public PathStatus Status { get; }
        public double Length { get; }
        public double Cost { get; }

        /// <summary>The index of the target that it leads to or toward.</summary>
        public int Target { get; }

        public ReadOnlySpan<Vec> Points => new ReadOnlySpan<Vec>(points, 0, count);

        internal unsafe FoundPath(NativePath* path, ref Vec[] buffer)
        {
            count = path->Count;
            if (buffer.Length < count)
                buffer = new Vec[2 * count];
            points = buffer;
            for (int i = 0; i < count; i++)
                points[i] = path->Points[i];
            Status = path->Status;
            Length = path->Length;
            Cost = path->Cost;
            Target = path->Target;
        }
    }
}
