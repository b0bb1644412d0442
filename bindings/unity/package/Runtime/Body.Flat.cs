// From a Collider2D to shapes. Unity's physics has already applied its scale, offset and compositing.
using System;
using UnityEngine;

namespace Wend.Unity
{
    internal sealed partial class Body
    {
        static readonly PhysicsShapeGroup2D group = new PhysicsShapeGroup2D();

        void ReadFlat(Collider2D flat)
        {
            Physics2D.SyncTransforms();
            int count = flat.GetShapes(group);
            for (int i = 0; i < count; i++)
            {
                PhysicsShape2D shape = group.GetShape(i);
                var points = new Vec2[shape.vertexCount];
                for (int k = 0; k < points.Length; k++)
                {
                    Vector3 point = group.localToWorldMatrix.MultiplyPoint3x4(group.GetShapeVertex(i, k));
                    points[k] = new Vec2(point.x, point.y);
                }
                AddFlat(shape.shapeType, points, RadiusOf(flat, shape));
            }
        }

        // Unity gives a polygon's radius no meaning, so a rounded box's comes from the collider.
        static float RadiusOf(Collider2D flat, PhysicsShape2D shape)
        {
            if (shape.shapeType != PhysicsShapeType2D.Polygon)
                return shape.radius;
            return flat is BoxCollider2D box ? box.edgeRadius : 0;
        }

        void AddFlat(PhysicsShapeType2D type, Vec2[] points, float radius)
        {
            switch (type)
            {
                case PhysicsShapeType2D.Circle:
                    Add(Shape.Circle(points[0], radius));
                    break;
                case PhysicsShapeType2D.Capsule:
                    Add(Shape.Capsule(points[0], points[1], radius));
                    break;
                case PhysicsShapeType2D.Polygon:
                    Add(Shape.Polygon(points));
                    AddRoundEdges(points, points.Length, radius);
                    break;
                default:
                    if (isGround)
                        throw new NotSupportedException(
                            "edges have no area to walk on. Set a composite's Geometry Type to Polygons.");
                    if (radius <= 0)
                        Add(Shape.Wall(points));
                    AddRoundEdges(points, points.Length - 1, radius);
                    break;
            }
        }

        void AddRoundEdges(Vec2[] points, int count, float radius)
        {
            for (int i = 0; i < count && radius > 0; i++)
                Add(Shape.Capsule(points[i], points[(i + 1) % points.Length], radius));
        }
    }
}
