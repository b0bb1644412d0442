// A stand-in for Unity's value types. Public members have Unity's signatures; internal ones are the tests' own.
using System;
using N = System.Numerics;

namespace UnityEngine
{
    public struct Mathf
    {
        public const float PI = (float)Math.PI, Deg2Rad = PI / 180, Rad2Deg = 180 / PI;

        public static float Abs(float f) => Math.Abs(f);
        public static float Max(float a, float b) => Math.Max(a, b);
        public static float Clamp(float value, float min, float max) => Math.Min(Math.Max(value, min), max);
        public static float Sin(float f) => (float)Math.Sin(f);
        public static float Cos(float f) => (float)Math.Cos(f);
        public static float Atan2(float y, float x) => (float)Math.Atan2(y, x);
    }

    public struct Vector2
    {
        public float x, y;

        public Vector2(float x, float y)
        {
            this.x = x;
            this.y = y;
        }

        public static Vector2 zero => new Vector2(0, 0);
        public static Vector2 one => new Vector2(1, 1);
        public static Vector2 operator /(Vector2 a, float d) => new Vector2(a.x / d, a.y / d);
        public static implicit operator Vector2(Vector3 v) => new Vector2(v.x, v.y);
        public static implicit operator Vector3(Vector2 v) => new Vector3(v.x, v.y, 0);
    }

    public struct Vector3
    {
        public float x, y, z;

        public Vector3(float x, float y, float z)
        {
            this.x = x;
            this.y = y;
            this.z = z;
        }

        public float this[int index]
        {
            get => index == 0 ? x : index == 1 ? y : index == 2 ? z : throw new IndexOutOfRangeException();
            set => this = new Vector3(index == 0 ? value : x, index == 1 ? value : y, index == 2 ? value : z);
        }

        public static Vector3 zero => new Vector3(0, 0, 0);
        public static Vector3 one => new Vector3(1, 1, 1);
        public static Vector3 right => new Vector3(1, 0, 0);
        public static Vector3 up => new Vector3(0, 1, 0);
        public static Vector3 forward => new Vector3(0, 0, 1);
        public float magnitude => Raw.Length();

        public static Vector3 Cross(Vector3 lhs, Vector3 rhs) => Of(N.Vector3.Cross(lhs.Raw, rhs.Raw));
        public static Vector3 operator +(Vector3 a, Vector3 b) => Of(a.Raw + b.Raw);
        public static Vector3 operator -(Vector3 a, Vector3 b) => Of(a.Raw - b.Raw);
        public static Vector3 operator *(Vector3 a, float d) => Of(a.Raw * d);
        public override string ToString() => $"({x}, {y}, {z})";

        internal N.Vector3 Raw => new N.Vector3(x, y, z);
        internal static Vector3 Of(N.Vector3 v) => new Vector3(v.X, v.Y, v.Z);
    }

    public struct Vector4
    {
        internal Vector3 Xyz;

        public static implicit operator Vector3(Vector4 v) => v.Xyz;
    }

    public struct Quaternion
    {
        internal N.Quaternion Raw;

        public static Quaternion identity => new Quaternion { Raw = N.Quaternion.Identity };

        // About z, then x, then y.
        public static Quaternion Euler(float x, float y, float z) => new Quaternion
        {
            Raw = N.Quaternion.CreateFromYawPitchRoll(y * Mathf.Deg2Rad, x * Mathf.Deg2Rad, z * Mathf.Deg2Rad)
        };

        public static Vector3 operator *(Quaternion rotation, Vector3 point) =>
            Vector3.Of(N.Vector3.Transform(point.Raw, rotation.Raw));
    }

    public struct Matrix4x4
    {
        internal N.Matrix4x4 Raw;

        public bool Equals(Matrix4x4 other) => Raw == other.Raw;
        public Vector3 MultiplyPoint3x4(Vector3 point) => Vector3.Of(N.Vector3.Transform(point.Raw, Raw));

        public Vector4 GetColumn(int index)
        {
            Vector3 axis = Vector3.zero;
            axis[index] = 1;
            N.Vector3 column = index == 3 ? Raw.Translation : N.Vector3.TransformNormal(axis.Raw, Raw);
            return new Vector4 { Xyz = Vector3.Of(column) };
        }

        internal static Matrix4x4 Of(Vector3 position, Quaternion rotation, Vector3 scale) => new Matrix4x4
        {
            Raw = N.Matrix4x4.CreateScale(scale.Raw) * N.Matrix4x4.CreateFromQuaternion(rotation.Raw) *
                N.Matrix4x4.CreateTranslation(position.Raw)
        };

        internal Matrix4x4 Inverse
        {
            get
            {
                N.Matrix4x4.Invert(Raw, out N.Matrix4x4 inverse);
                return new Matrix4x4 { Raw = inverse };
            }
        }
    }

    public struct Ray
    {
        public Ray(Vector3 origin, Vector3 direction)
        {
            this.origin = origin;
            this.direction = direction * (1 / direction.magnitude);
        }

        public Vector3 origin { get; }
        public Vector3 direction { get; }
    }

    public struct LayerMask
    {
        public int value { get; set; }

        public static implicit operator int(LayerMask mask) => mask.value;
        public static implicit operator LayerMask(int intVal) => new LayerMask { value = intVal };
    }
}
