// A world's settings, its lifetime, its step and picking.
using System;
using System.Collections.Generic;
using UnityEngine;

namespace Wend.Unity
{
    public enum WendSpace
    {
        /// <summary>y is up, and the world is made of Colliders.</summary>
        [InspectorName("3D")] ThreeD = 0,

        /// <summary>The XY plane, made of Collider2Ds.</summary>
        [InspectorName("2D")] TwoD = 1
    }

    /// <summary>Makes a world from the colliders of the loaded scenes, and moves the agents in it. The
    /// world is built when it is first used, and freed when this is disabled.</summary>
    [AddComponentMenu("Wend/Wend World"), DisallowMultipleComponent]
    [DefaultExecutionOrder(100)] // After the game's orders in Update, and before its camera in LateUpdate.
    public sealed partial class WendWorld : MonoBehaviour
    {
        static readonly List<WendWorld> enabledWorlds = new List<WendWorld>();

        [SerializeField] WendSpace space = WendSpace.ThreeD;

        [SerializeField, Tooltip("The layers whose colliders are walked on.")]
        LayerMask groundLayers = 1;

        [SerializeField, Tooltip("The layers whose colliders block the agents that avoid them.")]
        LayerMask obstacleLayers = 1;

        [SerializeField, Min(0), Tooltip("3D: the highest step.")]
        float stepHeight = 0.5f;

        [SerializeField, Range(0, 85), Tooltip("3D: the steepest floor, in degrees.")]
        float maxSlope = 45;

        [SerializeField, Tooltip("Off: the game calls Step itself.")]
        bool autoStep = true;

        readonly Dictionary<ulong, WendAgent> agents = new Dictionary<ulong, WendAgent>();
        AgentEvent[] events = new AgentEvent[16];
        World world;
        Query query;

        /// <summary>The world that agents and obstacles are in: of those enabled, the first. Or null.</summary>
        public static WendWorld Active => enabledWorlds.Count > 0 ? enabledWorlds[0] : null;

        // These five are read when the world is built.
        public WendSpace Space { get => space; set => space = value; }
        public LayerMask GroundLayers { get => groundLayers; set => groundLayers = value; }
        public LayerMask ObstacleLayers { get => obstacleLayers; set => obstacleLayers = value; }
        public float StepHeight { get => stepHeight; set => stepHeight = value; }
        public float MaxSlope { get => maxSlope; set => maxSlope = value; }

        public bool AutoStep { get => autoStep; set => autoStep = value; }

        /// <summary>For links, areas, groups and all else. It is null unless this is the active world.</summary>
        public World World => TryBuild() ? world : null;

        /// <summary>For paths and casts, on the main thread. It is null when World is.</summary>
        public Query Query => TryBuild() ? query : null;

        /// <summary>The colliders are in a new World. Add your own links and areas here.</summary>
        public event Action Built;

        /// <summary>Every event of every agent, after the step. For an agent that was added straight
        /// to the World, the component is null.</summary>
        public event Action<WendAgent, AgentEvent> EventRaised;

        internal WendSpace BuiltSpace { get; private set; }

        void OnEnable() => enabledWorlds.Add(this);

        void OnDisable()
        {
            enabledWorlds.Remove(this);
            Free();
        }

        void Update()
        {
            if (autoStep)
                Step(Time.deltaTime);
        }

        /// <summary>Makes a new World from the scenes and the settings. Agents lose their orders.</summary>
        public void Rebuild()
        {
            Free();
            TryBuild();
        }

        bool TryBuild()
        {
            if (world != null || !ReferenceEquals(Active, this))
                return world != null;
            BuiltSpace = space;
            world = new World(space == WendSpace.TwoD ? UpAxis.Z : UpAxis.Y);
            query = new Query(world);
            BakeOptions bake = BakeOptions.Default;
            bake.Climb = Mathf.Max(stepHeight, 0);
            bake.Slope = Mathf.Clamp(maxSlope, 0, 84.999f) * Mathf.Deg2Rad;
            world.BakeOptions = bake;
            GatherScenes();
            FollowObstacles();
            Built?.Invoke();
            return world != null;
        }

        void Free()
        {
            if (world == null)
                return;
            query.Dispose();
            world.Dispose();
            query = null;
            world = null;
            foreach (WendAgent agent in WendAgent.Enabled)
                agent.Leave();
            foreach (WendObstacle obstacle in WendObstacle.Enabled)
                obstacle.Refresh();
            agents.Clear();
            ForgetColliders();
        }

        /// <summary>Follows the obstacles, moves the agents on, and raises their events.</summary>
        public void Step(float seconds)
        {
            if (!TryBuild())
                return;
            FollowObstacles();
            foreach (WendAgent agent in WendAgent.Enabled)
                agent.Join(this);
            world.Step(seconds);
            foreach (WendAgent agent in WendAgent.Enabled)
                agent.MoveTransform();
            RaiseEvents();
        }

        void FollowObstacles()
        {
            using (world.BeginBatch())
                foreach (WendObstacle obstacle in WendObstacle.Enabled)
                    obstacle.Follow(this);
        }

        void RaiseEvents()
        {
            World stepped = world;
            int count = world.ReadEvents(events);
            if (count > events.Length)
                world.ReadEvents(events = new AgentEvent[2 * count]);

            // A handler may destroy any agent or this world, and one that throws must not silence the rest.
            for (int i = 0; i < count && world == stepped; i++)
            {
                AgentEvent happened = events[i];
                if (!world.Exists(happened.Agent))
                    continue;
                WendAgent agent = GetAgent(happened.Agent);
                try
                {
                    agent?.Raise(happened.Kind);
                    EventRaised?.Invoke(agent, happened);
                }
                catch (Exception fault)
                {
                    Debug.LogException(fault, agent);
                }
            }
        }

        /// <summary>The component that an id names, or null.</summary>
        public WendAgent GetAgent(Id id) => agents.TryGetValue((ulong)id, out WendAgent agent) ? agent : null;

        internal void Register(Id id, WendAgent agent) => agents.Add((ulong)id, agent);
        internal void Unregister(Id id) => agents.Remove((ulong)id);

        /// <summary>The point under a screen position, such as the mouse's, on the ground's layers.</summary>
        public bool Pick(Camera camera, Vector2 screenPosition, out Vector3 point)
        {
            bool found = Pick(camera.ScreenPointToRay(screenPosition), groundLayers, out Hit hit);
            point = hit.Point.ToVector3();
            return found;
        }

        /// <summary>What a ray meets on the given layers. In 2D, that is what lies where it crosses z = 0.</summary>
        public bool Pick(Ray ray, LayerMask layers, out Hit hit)
        {
            hit = default(Hit);
            if (!TryBuild())
                return false;
            if (BuiltSpace == WendSpace.ThreeD)
                return world.Pick(ray.origin.ToVec(), ray.direction.ToVec(), layers.ToBits(), out hit);

            // Flat obstacles are endlessly tall, so a slanting ray would hit their sides.
            if (Mathf.Abs(ray.direction.z) < 1e-4f)
                return false;
            Vector3 at = ray.origin - ray.direction * (ray.origin.z / ray.direction.z);
            if (Mathf.Max(Mathf.Abs(at.x), Mathf.Abs(at.y)) > Constants.MaxCoordinate)
                return false;
            return world.Pick(new Vec(at.x, at.y, 1), new Vec(0, 0, -1), layers.ToBits(), out hit);
        }
    }
}
