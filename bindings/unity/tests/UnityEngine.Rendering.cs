// A stand-in for Unity's camera, which has 1280 by 720 pixels, and for what it would draw.
using System;
using System.Linq;

namespace UnityEngine
{
    public sealed class Camera : Behaviour
    {
        public static Camera main =>
            Player.Objects.Select(item => item.GetComponent<Camera>()).FirstOrDefault(camera => camera != null);

        public bool orthographic { get; set; }
        public float orthographicSize { get; set; } = 5;

        float PixelSize => (orthographic ? orthographicSize : (float)Math.Tan(Math.PI / 6)) / 360;

        public Ray ScreenPointToRay(Vector3 pos)
        {
            Vector3 aside = transform.rotation * new Vector3(pos.x - 640, pos.y - 360, 0) * PixelSize;
            return orthographic
                ? new Ray(transform.position + aside, transform.forward)
                : new Ray(transform.position, transform.forward + aside);
        }

        public Vector3 WorldToScreenPoint(Vector3 position)
        {
            Vector3 seen = transform.localToWorldMatrix.Inverse.MultiplyPoint3x4(position);
            float size = PixelSize * (orthographic ? 1 : seen.z);
            return new Vector3(640 + seen.x / size, 360 + seen.y / size, seen.z);
        }
    }

    public struct Color
    {
        public static Color black => default(Color);
        public static Color cyan => default(Color);
        public static Color gray => default(Color);
        public static Color red => default(Color);
        public static Color white => default(Color);
    }

    public struct Color32
    {
        public Color32(byte r, byte g, byte b, byte a) { }

        public static implicit operator Color(Color32 c) => default(Color);
    }

    public struct Rect
    {
        public Rect(float x, float y, float width, float height) { }
    }

    public static class Gizmos
    {
        internal static Action<Vector3, Vector3> Drawn = (from, to) => { };

        public static Color color { get; set; }
        public static void DrawLine(Vector3 from, Vector3 to) => Drawn(from, to);
    }

    public class Material : Object
    {
        public Color color { get; set; }
    }

    public class Renderer : Component
    {
        public Material material { get; } = new Material();
    }

    public sealed class SpriteRenderer : Renderer
    {
        public Sprite sprite { get; set; }
        public Color color { get; set; }
    }

    public sealed class Texture2D : Object
    {
        public static Texture2D whiteTexture => new Texture2D();
        public int width => 4;
    }

    public sealed class Sprite : Object
    {
        public static Sprite Create(Texture2D texture, Rect rect, Vector2 pivot, float pixelsPerUnit) => new Sprite();
    }
}
