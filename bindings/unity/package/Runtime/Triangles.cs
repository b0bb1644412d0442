using System;
using System.Collections.Generic;
using UnityEngine;

namespace Wend.Unity
{
    // The triangles of one collider at a time. The buffers are kept, so a tumbling one makes no garbage.
    internal sealed class Triangles
    {
        const int Sectors = 16, Rings = 4;

        // The corners of each face in order, where bits 0, 1 and 2 mean the high end of x, y and z.
        static readonly int[] faces = { 0, 4, 6, 2, 1, 3, 7, 5, 0, 1, 5, 4, 2, 6, 7, 3, 0, 2, 3, 1, 4, 5, 7, 6 };

        readonly List<Vector3> meshVertices = new List<Vector3>();
        readonly List<int> meshIndices = new List<int>();
        Vec[] vertices = Array.Empty<Vec>();
        int[] indices = Array.Empty<int>();
        int vertexCount, indexCount;

        internal ReadOnlySpan<Vec> Vertices => new ReadOnlySpan<Vec>(vertices, 0, vertexCount);
        internal ReadOnlySpan<int> Indices => new ReadOnlySpan<int>(indices, 0, indexCount);

        internal void Trim()
        {
            vertices = Array.Empty<Vec>();
            indices = Array.Empty<int>();
            meshVertices.Clear();
            meshIndices.Clear();
            meshVertices.Capacity = meshIndices.Capacity = vertexCount = indexCount = 0;
        }

        internal Triangles Box(Vector3 center, Vector3 x, Vector3 y, Vector3 z)
        {
            vertexCount = indexCount = 0;
            for (int i = 0; i < 8; i++)
                Vertex(center + x * ((i & 1) - 0.5f) + y * ((i >> 1 & 1) - 0.5f) + z * ((i >> 2) - 0.5f));
            for (int i = 0; i < faces.Length; i += 4)
                Quad(faces[i], faces[i + 1], faces[i + 2], faces[i + 3]);
            return this;
        }

        // `reach` is from the centre to the centre of either cap.
        internal Triangles Capsule(Vector3 center, Vector3 along, Vector3 across, float radius, float reach)
        {
            vertexCount = indexCount = 0;
            Vector3 third = Vector3.Cross(along, across);
            for (int ring = 0; ring <= 2 * Rings + 1; ring++)
            {
                bool upper = ring > Rings;
                int level = ring - Rings - (upper ? 1 : 0);
                float latitude = level * Mathf.PI / (2 * Rings);
                float width = Math.Abs(level) == Rings ? 0 : radius * Mathf.Cos(latitude);
                Vector3 middle = center + along * ((upper ? reach : -reach) + radius * Mathf.Sin(latitude));
                for (int i = 0; i < Sectors; i++)
                {
                    float angle = i * 2 * Mathf.PI / Sectors;
                    Vertex(middle + (across * Mathf.Cos(angle) + third * Mathf.Sin(angle)) * width);
                    int here = ring * Sectors + i, next = ring * Sectors + (i + 1) % Sectors;
                    if (ring > 0)
                        Quad(here - Sectors, next - Sectors, next, here);
                }
            }
            return this;
        }

        internal Triangles Mesh(Mesh mesh)
        {
            vertexCount = indexCount = 0;
            mesh.GetVertices(meshVertices);
            foreach (Vector3 vertex in meshVertices)
                Vertex(vertex);
            for (int part = 0; part < mesh.subMeshCount; part++)
            {
                mesh.GetTriangles(meshIndices, part);
                foreach (int index in meshIndices)
                    Index(index);
            }
            return this;
        }

        // Not a height field, whose holes are samples where Unity's are cells.
        internal Triangles Terrain(TerrainData data, Vector3 origin)
        {
            vertexCount = indexCount = 0;
            int samples = data.heightmapResolution, cells = samples - 1;
            if (2L * cells * cells > Constants.MaxTriangles)
                throw new NotSupportedException("its heightmap resolution is over 2049.");
            float[,] heights = data.GetHeights(0, 0, samples, samples);
            bool[,] solid = data.GetHoles(0, 0, cells, cells);
            Vector3 size = data.size;
            for (int z = 0; z < samples; z++)
            {
                for (int x = 0; x < samples; x++)
                {
                    Vertex(origin + new Vector3(size.x * x / cells, size.y * heights[z, x], size.z * z / cells));
                    int low = z * samples + x;
                    if (x < cells && z < cells && solid[z, x])
                        Quad(low, low + samples, low + samples + 1, low + 1);
                }
            }
            return this;
        }

        void Vertex(Vector3 vertex) => Append(ref vertices, ref vertexCount, vertex.ToVec());
        void Index(int index) => Append(ref indices, ref indexCount, index);

        void Quad(int a, int b, int c, int d)
        {
            Index(a);
            Index(b);
            Index(c);
            Index(a);
            Index(c);
            Index(d);
        }

        static void Append<T>(ref T[] items, ref int count, T item)
        {
            if (count == items.Length)
                Array.Resize(ref items, Math.Max(64, 2 * count));
            items[count++] = item;
        }
    }
}
