using System;
using System.Numerics;

namespace Wend
{
    /// <summary>What ground, obstacles and areas are made from. Flat shapes are as tall as the world
    /// until they are extruded. Arrays are read when the shape is added.</summary>
    public unsafe struct Shape
    {
        internal NativeShape Raw;
        internal Vec2[] Points;
        internal int[] Holes;

        /// <summary>A rectangle of this whole size, turned by an angle in radians.</summary>
        public static Shape Box(Vec2 center, Vec2 size, float angle = 0) =>
            Of(Native.wend_box(center, size, angle));

        public static Shape Circle(Vec2 center, float radius) => Of(Native.wend_circle(center, radius));

        public static Shape Capsule(Vec2 from, Vec2 to, float radius) => Of(Native.wend_capsule(from, to, radius));

        public static Shape Polygon(params Vec2[] points) => Of(Native.wend_polygon(null, points.Length), points);

        /// <summary>The points are those of the outer ring, and then of each hole.</summary>
        public static Shape Polygon(Vec2[] points, int[] holeSizes) =>
            Of(Native.wend_polygon_with_holes(null, points.Length, null, holeSizes.Length), points, holeSizes);

        /// <summary>A polyline with no thickness.</summary>
        public static Shape Wall(params Vec2[] points) => Of(Native.wend_wall(null, points.Length), points);

        /// <summary>A solid box, turned about the up axis.</summary>
        public static Shape Box3(Vec center, Vec size, float angle = 0) =>
            Of(Native.wend_box3(center, size, angle));

        public static Shape Sphere(Vec center, float radius) => Of(Native.wend_sphere(center, radius));

        /// <summary>Limits a flat shape to a range of heights. As ground, it lies at the top.</summary>
        public Shape Extrude(float bottom, float top) => Of(Native.wend_extrude(Raw, bottom, top), Points, Holes);

        static Shape Of(NativeShape raw, Vec2[] points = null, int[] holes = null) =>
            new Shape { Raw = raw, Points = points, Holes = holes };

        internal NativeShape With(Vec2* points, int* holes)
        {
            NativeShape pinned = Raw;
            pinned.Points = points;
            pinned.HoleSizes = holes;
            return pinned;
        }
    }

    internal unsafe partial struct NativeMeshDef
    {
        internal static NativeMeshDef Of(Vec* vertices, int vertexCount, int* indices, int indexCount,
            Matrix4x4? transform)
        {
            int corners = indexCount > 0 ? indexCount : vertexCount;
            if (corners % 3 != 0)
                throw new ArgumentException($"{corners} corners do not make whole triangles.");
            NativeMeshDef def = Default;
            def.Vertices = vertices;
            def.VertexCount = vertexCount;
            def.Indices = indexCount > 0 ? indices : null;
            def.TriangleCount = corners / 3;
            def.Transform = transform ?? def.Transform;
            return def;
        }
    }
}
