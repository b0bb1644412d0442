// From a Collider to a shape or to triangles. Ground is always triangles, since only those make wend
// join floors across steps.
using System;
using UnityEngine;

namespace Wend.Unity
{
    internal sealed partial class Body
    {
        void ReadSolid()
        {
            if (collider is BoxCollider box)
                ReadBox(box);
            else if (collider is SphereCollider sphere)
                ReadSphere(sphere);
            else if (collider is CapsuleCollider capsule)
                ReadCapsule(capsule);
            else if (collider is MeshCollider mesh)
                ReadMesh(mesh.sharedMesh);
            else if (collider is TerrainCollider terrain)
                ReadTerrain(terrain.terrainData);
            else
                throw new NotSupportedException("use a box, sphere, capsule, mesh or terrain collider.");
        }

        // Unity's primitives are never sheared or mirrored: they take the rotation, and the scale's size.
        float Scale(int axis) => Mathf.Abs(collider.transform.lossyScale[axis % 3]);

        Vector3 Axis(int axis)
        {
            Vector3 unit = Vector3.zero;
            unit[axis % 3] = 1;
            return collider.transform.rotation * unit;
        }

        bool IsUpright(int axis) => WendSpace.ThreeD.Flatten(Axis(axis)).magnitude < 1e-4f;

        void ReadBox(BoxCollider box)
        {
            Vector3 center = readAt.MultiplyPoint3x4(box.center), size = Vector3.zero;
            for (int i = 0; i < 3; i++)
                size[i] = Mathf.Abs(box.size[i]) * Scale(i);
            for (int up = 0; up < 3 && !isGround; up++)
            {
                if (!IsUpright(up))
                    continue;
                var extent = new Vec(size[(up + 1) % 3], size[up], size[(up + 2) % 3]);
                Add(Shape.Box3(center.ToVec(), extent, WendSpace.ThreeD.HeadingOf(Axis(up + 1))));
                return;
            }
            Add(owner.Scratch.Box(center, Axis(0) * size.x, Axis(1) * size.y, Axis(2) * size.z));
        }

        void ReadSphere(SphereCollider sphere)
        {
            Vector3 center = readAt.MultiplyPoint3x4(sphere.center);
            float radius = Mathf.Abs(sphere.radius) * Mathf.Max(Scale(0), Mathf.Max(Scale(1), Scale(2)));
            if (isGround)
                Add(owner.Scratch.Capsule(center, Vector3.up, Vector3.forward, radius, 0));
            else
                Add(Shape.Sphere(center.ToVec(), radius));
        }

        void ReadCapsule(CapsuleCollider capsule)
        {
            int along = capsule.direction;
            Vector3 center = readAt.MultiplyPoint3x4(capsule.center);
            float radius = Mathf.Abs(capsule.radius) * Mathf.Max(Scale(along + 1), Scale(along + 2));
            float half = Mathf.Max(Mathf.Abs(capsule.height) * Scale(along) / 2, radius);
            if (isGround || !IsUpright(along))
                Add(owner.Scratch.Capsule(center, Axis(along), Axis(along + 1), radius, half - radius));
            else
                Add(Shape.Circle(new Vec2(center.x, center.z), radius).Extrude(center.y - half, center.y + half));
        }

        void ReadMesh(Mesh mesh)
        {
            if (mesh == null)
                throw new NotSupportedException("it has no mesh.");
            if (!mesh.isReadable)
                throw new NotSupportedException($"turn on Read/Write in the import settings of '{mesh.name}'.");
            Triangles triangles = owner.Scratch.Mesh(mesh);
            if (triangles.Indices.Length == 0)
                throw new NotSupportedException("its mesh has no triangles.");
            Vector3 x = readAt.GetColumn(0), y = readAt.GetColumn(1), z = readAt.GetColumn(2), at = readAt.GetColumn(3);
            Add(triangles, new System.Numerics.Matrix4x4(
                x.x, x.y, x.z, 0, y.x, y.y, y.z, 0, z.x, z.y, z.z, 0, at.x, at.y, at.z, 1));
        }

        void ReadTerrain(TerrainData data)
        {
            if (data == null)
                throw new NotSupportedException("it has no terrain data.");
            Triangles triangles = owner.Scratch.Terrain(data, collider.transform.position);
            if (triangles.Indices.Length > 0)
                Add(triangles);
        }
    }
}
