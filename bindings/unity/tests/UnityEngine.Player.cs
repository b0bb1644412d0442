// A stand-in for Unity's frame loop, and for what that feeds: scenes, time, input and the log.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace UnityEngine
{
    // Unity has no such class. The tests drive the stand-in through it.
    internal static class Player
    {
        internal static readonly List<GameObject> Objects = new List<GameObject>();
        internal static readonly List<KeyValuePair<string, Object>> Log = new List<KeyValuePair<string, Object>>();
        internal static Vector2? Click;
        static MonoBehaviour[] running = new MonoBehaviour[0];

        internal static Action Message(MonoBehaviour script, string name)
        {
            MethodInfo method = script.GetType().GetMethod(name, BindingFlags.Instance | BindingFlags.NonPublic);
            return method == null ? null : (Action)Delegate.CreateDelegate(typeof(Action), script, method);
        }

        internal static void Switch(MonoBehaviour script, bool on)
        {
            running = (on ? running.Concat(new[] { script }) : running.Where(other => other != script))
                .OrderBy(other => other.GetType().GetCustomAttribute<DefaultExecutionOrder>()?.order ?? 0).ToArray();
            script.OnFrame = on ? Message(script, "Update") : null;
            Message(script, on ? "OnEnable" : "OnDisable")?.Invoke();
        }

        internal static void Frame()
        {
            Time.time += Time.deltaTime;
            foreach (MonoBehaviour script in running)
            {
                if (!script.Started)
                    Message(script, "Start")?.Invoke();
                script.Started = true;
            }
            foreach (MonoBehaviour script in running)
                script.OnFrame?.Invoke();
            Click = null;
        }

        internal static void Unload()
        {
            while (Objects.Count > 0)
                Object.DestroyImmediate(Objects[0]);
            Log.Clear();
            Time.time = 0;
        }
    }

    public static class Time
    {
        public static float deltaTime => 1 / 60f;
        public static float time { get; internal set; }
    }

    public static class Input
    {
        public static Vector3 mousePosition => Player.Click ?? Vector2.zero;
        public static bool GetMouseButtonDown(int button) => button == 0 && Player.Click != null;
    }

    public static class Debug
    {
        public static void Log(object message) => LogWarning(message, null);
        public static void LogException(Exception exception, Object context) => LogWarning(exception, context);

        public static void LogWarning(object message, Object context) =>
            Player.Log.Add(new KeyValuePair<string, Object>(message.ToString(), context));
    }
}

namespace UnityEngine.SceneManagement
{
    public struct Scene
    {
        public bool isLoaded => true;

        public GameObject[] GetRootGameObjects() => Player.Objects.Where(o => o.transform.parent == null).ToArray();
        public static bool operator ==(Scene lhs, Scene rhs) => true;
        public static bool operator !=(Scene lhs, Scene rhs) => false;
        public override bool Equals(object other) => other is Scene;
        public override int GetHashCode() => 0;
    }

    public static class SceneManager
    {
        public static int sceneCount => 1;
        public static Scene GetSceneAt(int index) => default(Scene);
    }
}
