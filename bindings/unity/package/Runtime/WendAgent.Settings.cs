// What the Inspector shows of an agent. Lengths are in world units, whatever the transform's scale.
using UnityEngine;

namespace Wend.Unity
{
    public sealed partial class WendAgent
    {
        [Header("Body")]
        [SerializeField, Min(0)] float radius = 0.5f;

        [SerializeField, Min(0.01f), Tooltip("3D: the headroom that it needs. Each height in use has its own bake.")]
        float height = 2;

        [SerializeField, Tooltip("3D: how far the transform is above the feet.")]
        float baseOffset = 0;

        [Header("Movement")]
        [SerializeField] Mover mover = Mover.Path;
        [SerializeField, Min(0)] float speed = 4;
        [SerializeField, Min(0.01f)] float acceleration = 40;
        [SerializeField, Min(0.01f), Tooltip("Degrees a second.")] float angularSpeed = 720;
        [SerializeField, Min(0)] float stoppingDistance = 0.05f;
        [SerializeField] bool updatePosition = true;
        [SerializeField] bool updateRotation = true;

        [Header("Avoidance")]
        [SerializeField, Tooltip("The layers whose obstacles block it.")]
        LayerMask avoidObstacles = -1;

        [SerializeField, Tooltip("The layers whose agents it keeps clear of.")]
        LayerMask avoidAgents = -1;

        [SerializeField, Range(-Constants.MaxPriority, Constants.MaxPriority)]
        [Tooltip("It gives way to agents with more.")]
        int priority = 0;

        public float Radius { get => radius; set => Change(ref radius, value); }
        public float Height { get => height; set => Change(ref height, value); }
        public float BaseOffset { get => baseOffset; set => baseOffset = value; }
        public Mover Mover { get => mover; set => Change(ref mover, value); }
        public float Speed { get => speed; set => Change(ref speed, value); }
        public float Acceleration { get => acceleration; set => Change(ref acceleration, value); }

        /// <summary>In degrees a second.</summary>
        public float AngularSpeed { get => angularSpeed; set => Change(ref angularSpeed, value); }

        public float StoppingDistance { get => stoppingDistance; set => Change(ref stoppingDistance, value); }
        public bool UpdatePosition { get => updatePosition; set => updatePosition = value; }
        public bool UpdateRotation { get => updateRotation; set => updateRotation = value; }
        public LayerMask AvoidObstacles { get => avoidObstacles; set => Change(ref avoidObstacles, value); }
        public LayerMask AvoidAgents { get => avoidAgents; set => Change(ref avoidAgents, value); }

        /// <summary>It gives way to agents with more.</summary>
        public int Priority { get => priority; set => Change(ref priority, value); }

        void Change<T>(ref T setting, T value)
        {
            T before = setting;
            setting = value;
            try
            {
                Apply();
            }
            catch (WendException)
            {
                setting = before;
                throw;
            }
        }

        void OnValidate() => Apply();

        void Apply()
        {
            refusedAt = null;
            if (IsInWorld)
                agent.Def = WithSettings(agent.Def);
        }

        // What the game has set in the rest of the def stays.
        AgentDef WithSettings(AgentDef def)
        {
            def.Radius = radius;
            def.Height = height;
            def.Mover = mover;
            def.Speed = speed;
            def.Acceleration = acceleration;
            def.TurnRate = angularSpeed * Mathf.Deg2Rad;
            def.StopDistance = stoppingDistance;
            def.Avoid = avoidObstacles.ToBits();
            def.CrowdLayers = 1u << gameObject.layer;
            def.CrowdAvoid = avoidAgents.ToBits();
            def.Priority = priority;
            return def;
        }
    }
}
