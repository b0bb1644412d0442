// A stand-in for Unity's 2D colliders. Their shapes are in their body's space, or the world's if they have none.
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine
{
    public enum RigidbodyType2D { Dynamic, Kinematic, Static }

    public enum PhysicsShapeType2D { Circle, Capsule, Polygon, Edges }

    public class Physics2D
    {
        public static void SyncTransforms() { }
    }

    public sealed class Rigidbody2D : Component
    {
        public RigidbodyType2D bodyType { get; set; }
    }

    public struct PhysicsShape2D
    {
        internal Vector2[] Points;

        public PhysicsShapeType2D shapeType { get; set; }
        public float radius { get; set; }
        public int vertexCount => Points.Length;
    }

    public class PhysicsShapeGroup2D
    {
        internal readonly List<PhysicsShape2D> Shapes = new List<PhysicsShape2D>();

        public PhysicsShapeGroup2D(int shapeCapacity = 1, int vertexCapacity = 8) { }

        public Matrix4x4 localToWorldMatrix { get; set; }
        public PhysicsShape2D GetShape(int shapeIndex) => Shapes[shapeIndex];
        public Vector2 GetShapeVertex(int shapeIndex, int vertexIndex) => Shapes[shapeIndex].Points[vertexIndex];
    }

    public abstract class Collider2D : Behaviour
    {
        public bool isTrigger { get; set; }
        public Vector2 offset { get; set; }
        public Rigidbody2D attachedRigidbody => GetComponentInParent<Rigidbody2D>();

        internal abstract PhysicsShape2D Local { get; }

        public int GetShapes(PhysicsShapeGroup2D physicsShapeGroup)
        {
            Transform body = attachedRigidbody?.transform;
            Matrix4x4 pose =
                Matrix4x4.Of(body?.position ?? Vector3.zero, body?.rotation ?? Quaternion.identity, Vector3.one);
            PhysicsShape2D shape = Local;
            shape.Points = shape.Points.Select(point => (Vector2)pose.Inverse.MultiplyPoint3x4(
                transform.localToWorldMatrix.MultiplyPoint3x4((Vector3)point + (Vector3)offset))).ToArray();
            physicsShapeGroup.localToWorldMatrix = pose;
            physicsShapeGroup.Shapes.Clear();
            physicsShapeGroup.Shapes.Add(shape);
            return 1;
        }
    }

    public sealed class BoxCollider2D : Collider2D
    {
        public Vector2 size { get; set; } = Vector2.one;
        public float edgeRadius { get; set; }

        internal override PhysicsShape2D Local => new PhysicsShape2D
        {
            shapeType = PhysicsShapeType2D.Polygon,
            Points = new[] { Corner(-1, -1), Corner(1, -1), Corner(1, 1), Corner(-1, 1) }
        };

        Vector2 Corner(int x, int y) => new Vector2(x * size.x, y * size.y) / 2;
    }

    public sealed class CircleCollider2D : Collider2D
    {
        public float radius { get; set; } = 0.5f;

        internal override PhysicsShape2D Local => new PhysicsShape2D
        {
            shapeType = PhysicsShapeType2D.Circle,
            radius = radius * Mathf.Max(Mathf.Abs(transform.lossyScale.x), Mathf.Abs(transform.lossyScale.y)),
            Points = new[] { Vector2.zero }
        };
    }

    public sealed class EdgeCollider2D : Collider2D
    {
        public Vector2[] points { get; set; }

        internal override PhysicsShape2D Local =>
            new PhysicsShape2D { shapeType = PhysicsShapeType2D.Edges, Points = points };
    }
}
