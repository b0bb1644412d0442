// Runs each public method of Tests in an empty scene, and holds what they share.
using System;
using System.Linq;
using System.Reflection;
using UnityEngine;

namespace Wend.Unity.Testing
{
    static partial class Tests
    {
        static int Main()
        {
            int failed = 0;
            MethodInfo[] tests = typeof(Tests).GetMethods(BindingFlags.Public | BindingFlags.Static);
            foreach (MethodInfo test in tests)
            {
                try
                {
                    test.Invoke(null, null);
                    Check(Player.Log.Count == 0, "it logged " + Player.Log.FirstOrDefault().Key);
                }
                catch (Exception fault)
                {
                    failed++;
                    Console.WriteLine($"FAILED {test.Name}: {fault.InnerException ?? fault}");
                }
                Player.Unload();
            }
            Console.WriteLine($"{tests.Length - failed} of {tests.Length} Unity tests passed");
            return failed == 0 ? 0 : 1;
        }

        static void Check(bool holds, string what)
        {
            if (!holds)
                throw new Exception(what);
        }

        static void Near(float found, float wanted, float within = 0.002f) =>
            Check(Math.Abs(found - wanted) <= within, $"{found} is not {wanted}");

        static void Near(Vector3 found, Vector3 wanted, float within = 0.002f) =>
            Check((found - wanted).magnitude <= within, $"{found} is not {wanted}");

        static void Warned(UnityEngine.Object about, string words)
        {
            int count = Player.Log.RemoveAll(line => line.Value == about && line.Key.Contains(words));
            Check(count == 1, $"{count} warnings say '{words}'");
        }

        static Vector3 V(float x, float y, float z) => new Vector3(x, y, z);

        const int Props = 8;

        static T Make<T>(Vector3 position, Vector3? scale = null, Vector3 euler = default(Vector3), int layer = Props)
            where T : Component
        {
            var made = new GameObject(typeof(T).Name) { layer = layer };
            made.transform.position = position;
            made.transform.rotation = Quaternion.Euler(euler.x, euler.y, euler.z);
            made.transform.localScale = scale ?? Vector3.one;
            return made.AddComponent<T>();
        }

        static WendWorld EmptyWorld(WendSpace space)
        {
            WendWorld world = Make<WendWorld>(Vector3.zero);
            world.Space = space;
            world.ObstacleLayers = 1 << Props;
            return world;
        }

        // Its floor is 40 by 40, round the origin.
        static WendWorld Field(WendSpace space = WendSpace.ThreeD)
        {
            if (space == WendSpace.TwoD)
                Make<BoxCollider2D>(Vector3.zero, V(40, 40, 1), layer: 0).isTrigger = true;
            else
                Make<BoxCollider>(V(0, -0.5f, 0), V(40, 1, 40), layer: 0);
            return EmptyWorld(space);
        }

        static void Frames(int count, Action each = null)
        {
            for (int i = 0; i < count; i++)
            {
                Player.Frame();
                each?.Invoke();
            }
        }

        static void Walk(WendAgent agent, Action each = null)
        {
            for (int i = 0; i < 3000 && agent.State == AgentState.Moving; i++)
                Frames(1, each);
        }

        // How far a ray goes among the props, or -1.
        static float Reach(WendWorld world, Vector3 from, Vector3 to, int layers = 1 << Props)
        {
            CastOptions options = CastOptions.Default;
            options.Layers = (uint)layers;
            return world.Query.Cast(from.ToVec(), to.ToVec(), out Hit hit, options) ? hit.Distance : -1;
        }
    }
}
