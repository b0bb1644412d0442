using UnityEngine;

namespace Wend.Unity
{
    /// <summary>Between Unity's values and wend's. Both have the same axes and layer numbers.</summary>
    public static class Conversions
    {
        public static Vec ToVec(this Vector3 v) => new Vec(v.x, v.y, v.z);
        public static Vec2 ToVec2(this Vector2 v) => new Vec2(v.x, v.y);
        public static Vector3 ToVector3(this Vec v) => new Vector3(v.X, v.Y, v.Z);
        public static Vector2 ToVector2(this Vec2 v) => new Vector2(v.X, v.Y);
        public static uint ToBits(this LayerMask mask) => unchecked((uint)mask.value);

        internal static bool Has(this LayerMask mask, int layer) => (mask.value & (1 << layer)) != 0;

        // wend's angles run from +x to the second ground axis. In 3D that is against Unity's yaw.
        internal static float HeadingOf(this WendSpace space, Vector3 v) =>
            Mathf.Atan2(space == WendSpace.TwoD ? v.y : v.z, v.x);

        internal static Vector3 Turn(this WendSpace space, Vector3 v, float angle)
        {
            float cos = Mathf.Cos(angle), sin = Mathf.Sin(angle);
            return space == WendSpace.TwoD
                ? new Vector3(cos * v.x - sin * v.y, sin * v.x + cos * v.y, v.z)
                : new Vector3(cos * v.x - sin * v.z, v.y, sin * v.x + cos * v.z);
        }

        internal static Vector3 Flatten(this WendSpace space, Vector3 v) =>
            space == WendSpace.TwoD ? new Vector3(v.x, v.y, 0) : new Vector3(v.x, 0, v.z);
    }
}
