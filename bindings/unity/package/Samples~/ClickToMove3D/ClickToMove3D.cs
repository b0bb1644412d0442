using UnityEngine;

namespace Wend.Unity.Samples
{
    /// <summary>Add it to an empty object in a new scene, press Play, and click.</summary>
    public sealed class ClickToMove3D : MonoBehaviour
    {
        WendWorld world;
        WendAgent hero;
        Transform gate;
        Camera view;

        void Start()
        {
            Box("Floor", new Vector3(0, -0.5f, 0), new Vector3(24, 1, 16), Color.gray);
            Box("Wall", new Vector3(-4, 1, -1), new Vector3(1, 2, 7), Color.white).rotation =
                Quaternion.Euler(0, 20, 0);
            Box("Terrace", new Vector3(8, 1, 5), new Vector3(6, 2, 4), Color.white);
            Box("Ramp", new Vector3(2.1f, 0.85f, 5), new Vector3(6.3f, 0.3f, 3), Color.white).rotation =
                Quaternion.Euler(0, 0, 18.5f);
            gate = Box("Gate", new Vector3(4, 0.75f, -3), new Vector3(4, 1.5f, 0.5f), Color.red);
            gate.gameObject.AddComponent<WendObstacle>();

            GameObject body = GameObject.CreatePrimitive(PrimitiveType.Capsule);
            body.name = "Hero";
            body.transform.position = new Vector3(-9, 1, 0);
            body.GetComponent<Renderer>().material.color = Color.cyan;
            hero = body.AddComponent<WendAgent>();
            hero.BaseOffset = 1;

            world = gameObject.AddComponent<WendWorld>();

            view = Camera.main != null ? Camera.main : new GameObject("Camera").AddComponent<Camera>();
            view.orthographic = false;
            view.transform.position = new Vector3(0, 17, -14);
            view.transform.rotation = Quaternion.Euler(52, 0, 0);
        }

        void Update()
        {
            gate.rotation = Quaternion.Euler(0, 15 * Time.time, 0);
            if (Clicked(out Vector2 position) && world.Pick(view, position, out Vector3 point))
                hero.SetDestination(point);
        }

        static Transform Box(string label, Vector3 position, Vector3 size, Color color)
        {
            GameObject box = GameObject.CreatePrimitive(PrimitiveType.Cube);
            box.name = label;
            box.transform.position = position;
            box.transform.localScale = size;
            box.GetComponent<Renderer>().material.color = color;
            return box.transform;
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
