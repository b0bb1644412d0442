// A stand-in for Unity's 3D colliders, meshes and terrain.
using System;
using System.Collections.Generic;

namespace UnityEngine
{
    public class Rigidbody : Component
    {
        public bool isKinematic { get; set; }
    }

    public class Collider : Component
    {
        public bool enabled { get; set; } = true;
        public bool isTrigger { get; set; }
        public Rigidbody attachedRigidbody => GetComponentInParent<Rigidbody>();
    }

    public class BoxCollider : Collider
    {
        public Vector3 center { get; set; }
        public Vector3 size { get; set; } = Vector3.one;
    }

    public class SphereCollider : Collider
    {
        public Vector3 center { get; set; }
        public float radius { get; set; } = 0.5f;
    }

    public class CapsuleCollider : Collider
    {
        public Vector3 center { get; set; }
        public float radius { get; set; } = 0.5f;
        public float height { get; set; } = 2;
        public int direction { get; set; } = 1;
    }

    public class MeshCollider : Collider
    {
        public Mesh sharedMesh { get; set; }
    }

    public class TerrainCollider : Collider
    {
        public TerrainData terrainData { get; set; }
    }

    public class CharacterController : Collider
    {
    }

    public class WheelCollider : Collider
    {
    }

    public sealed class Mesh : Object
    {
        public Vector3[] vertices { get; set; }
        public int[] triangles { get; set; }
        public bool isReadable { get; internal set; } = true;
        public int subMeshCount => 1;

        public void GetVertices(List<Vector3> vertices) => Fill(vertices, this.vertices);
        public void GetTriangles(List<int> triangles, int submesh) => Fill(triangles, this.triangles);

        void Fill<T>(List<T> list, T[] items)
        {
            list.Clear();
            list.AddRange(isReadable ? items : throw new InvalidOperationException("It is not readable."));
        }
    }

    public sealed class TerrainData : Object
    {
        internal Func<int, int, float> HeightAt = (x, y) => 0;
        internal Func<int, int, bool> IsSurface = (x, y) => true;

        public int heightmapResolution { get; set; } = 33;
        public Vector3 size { get; set; }

        public float[,] GetHeights(int xBase, int yBase, int width, int height) =>
            Block(xBase, yBase, width, height, HeightAt);

        public bool[,] GetHoles(int xBase, int yBase, int width, int height) =>
            Block(xBase, yBase, width, height, IsSurface);

        static T[,] Block<T>(int xBase, int yBase, int width, int height, Func<int, int, T> at)
        {
            var block = new T[height, width];
            for (int y = 0; y < height; y++)
                for (int x = 0; x < width; x++)
                    block[y, x] = at(xBase + x, yBase + y);
            return block;
        }
    }
}
