using UnityEngine;

namespace Wend.Unity.Samples
{
    /// <summary>Add it to an empty object in a new scene, press Play, and click.</summary>
    public sealed class ClickToMove2D : MonoBehaviour
    {
        WendWorld world;
        WendAgent hero;
        Transform gate;
        Camera view;
        Sprite square;

        void Start()
        {
            Texture2D white = Texture2D.whiteTexture;
            square = Sprite.Create(white, new Rect(0, 0, white.width, white.width), Vector2.one / 2, white.width);

            Box("Floor", new Vector3(0, 0, 1), new Vector2(20, 12), 0, Color.gray).isTrigger = true;
            Box("Wall", new Vector3(-3, 1, 0), new Vector2(1, 7), 20, Color.black);
            Box("Crate", new Vector3(6, -3, 0), new Vector2(2, 2), 45, Color.black);
            gate = Box("Gate", new Vector3(3, 2, 0), new Vector2(4, 0.5f), 0, Color.red).transform;
            gate.gameObject.AddComponent<WendObstacle>();

            hero = Box("Hero", new Vector3(-8, 0, 0), new Vector2(0.8f, 0.6f), 0, Color.cyan)
                .gameObject.AddComponent<WendAgent>();

            world = gameObject.AddComponent<WendWorld>();
            world.Space = WendSpace.TwoD;

            view = Camera.main != null ? Camera.main : new GameObject("Camera").AddComponent<Camera>();
            view.orthographic = true;
            view.orthographicSize = 7;
            view.transform.position = new Vector3(0, 0, -10);
            view.transform.rotation = Quaternion.identity;
        }

        void Update()
        {
            gate.rotation = Quaternion.Euler(0, 0, 15 * Time.time);
            if (Clicked(out Vector2 position) && world.Pick(view, position, out Vector3 point))
                hero.SetDestination(point);
        }

        BoxCollider2D Box(string label, Vector3 position, Vector2 size, float degrees, Color color)
        {
            var box = new GameObject(label);
            box.transform.position = position;
            box.transform.rotation = Quaternion.Euler(0, 0, degrees);
            box.transform.localScale = new Vector3(size.x, size.y, 1);
            SpriteRenderer look = box.AddComponent<SpriteRenderer>();
            look.sprite = square;
            look.color = color;
            BoxCollider2D shape = box.AddComponent<BoxCollider2D>();
            shape.size = Vector2.one;
            return shape;
        }

        static bool Clicked(out Vector2 position)
        {
#if ENABLE_INPUT_SYSTEM && !ENABLE_LEGACY_INPUT_MANAGER
            var pointer = UnityEngine.InputSystem.Pointer.current;
            position = pointer != null ? pointer.position.ReadValue() : Vector2.zero;
            return pointer != null && pointer.press.wasPressedThisFrame;
#else
            position = Input.mousePosition;
            return Input.GetMouseButtonDown(0);
#endif
        }
    }
}
