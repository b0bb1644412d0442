// An agent's orders, its state and its place in the active world.
using System;
using System.Collections.Generic;
using UnityEngine;

namespace Wend.Unity
{
    /// <summary>Walks where it is sent, and moves its transform. It faces along its z axis in 3D, and
    /// along its x axis in 2D. Its own colliders are no obstacles.</summary>
    [AddComponentMenu("Wend/Wend Agent"), DisallowMultipleComponent]
    public sealed partial class WendAgent : MonoBehaviour
    {
        internal static readonly LinkedList<WendAgent> Enabled = new LinkedList<WendAgent>();

        LinkedListNode<WendAgent> node;
        WendWorld owner;
        Agent agent;
        Vector3? waitingOrder;
        ulong? refusedAt;

        public event Action Arrived;

        /// <summary>It went as near as it could. It sets off again by itself when a way opens.</summary>
        public event Action Blocked;

        /// <summary>For following, patrols, costs and links. Reading it joins the active world, if the
        /// next step has not; when that fails, the handle's Exists is false.</summary>
        public Agent Agent
        {
            get
            {
                if (node != null && WendWorld.Active != null)
                    Join(WendWorld.Active);
                return agent;
            }
        }

        public bool IsInWorld => agent.Exists;

        /// <summary>What SetDestination was last given.</summary>
        public Vector3 Destination { get; private set; }

        public AgentState State => IsInWorld ? agent.State : waitingOrder != null ? AgentState.Moving : AgentState.Idle;

        public Vector3 Velocity => IsInWorld ? agent.Velocity.ToVector3() : Vector3.zero;
        public Vector3 DesiredVelocity => IsInWorld ? agent.WantedVelocity.ToVector3() : Vector3.zero;

        /// <summary>Along its route, or in a straight line until a step has planned one. It is 0 unless
        /// the agent is moving.</summary>
        public float RemainingDistance =>
            IsInWorld ? agent.Remaining : waitingOrder != null ? (Destination - Position).magnitude : 0;

        /// <summary>Of its feet. Setting it tells the agent where the game has moved it, and keeps its route.</summary>
        public Vector3 Position
        {
            get => IsInWorld ? agent.Position.ToVector3() : Feet;
            set
            {
                if (IsInWorld)
                    agent.ReportPosition(InWorld(value));
                else
                    Place(value);
            }
        }

        bool IsFlat => (owner != null ? owner.BuiltSpace : WendWorld.Active?.Space) == WendSpace.TwoD;

        Vector3 Feet => IsFlat ? transform.position : transform.position - Vector3.up * baseOffset;

        Vec InWorld(Vector3 point) => new Vec(point.x, point.y, IsFlat ? 0 : point.z);

        /// <summary>Replaces its order. An agent that is in no world yet sets off when it is. Returns
        /// false, and does nothing, if the agent is disabled.</summary>
        public bool SetDestination(Vector3 target)
        {
            if (!enabled || !gameObject.activeInHierarchy)
                return false;
            if (IsInWorld)
                agent.GoTo(InWorld(target));
            else
                waitingOrder = target;
            Destination = target;
            return true;
        }

        /// <summary>Drops its order. It stands still at once.</summary>
        public void Stop()
        {
            waitingOrder = null;
            if (IsInWorld)
                agent.Stop();
        }

        /// <summary>Puts its feet at the nearest place where it fits. One that is moving goes on from there.</summary>
        public void Warp(Vector3 position)
        {
            refusedAt = null;
            if (IsInWorld)
                agent.Teleport(InWorld(position));
            Place(IsInWorld ? Position : position);
        }

        void OnEnable() => node = Enabled.AddLast(this);

        void OnDisable()
        {
            Enabled.Remove(node);
            node = null;
            waitingOrder = null;
            Leave();
        }

        internal void Join(WendWorld active)
        {
            World world = agent.World == null ? active.World : null;

            // Building the world raises an event, whose handler may have joined or disabled this agent.
            if (world == null || agent.World != null || node == null || refusedAt == world.Revision)
                return;
            owner = active;
            active.RemoveColliders(gameObject);
            AgentDef def = WithSettings(AgentDef.Default);
            def.Position = InWorld(Feet);
            def.Heading = active.BuiltSpace.HeadingOf(IsFlat ? transform.right : transform.forward);
            try
            {
                agent = world.AddAgent(def);
                active.Register(agent.Id, this);
                if (waitingOrder != null)
                    agent.GoTo(InWorld(waitingOrder.Value));
            }
            catch (WendException fault)
            {
                refusedAt = world.Revision;
                active.WarnOnce(this, fault.Status == Status.ErrorNoRoom
                    ? "it fits on no ground. Check the world's Space and Ground Layers."
                    : fault.Message);
            }
            if (IsInWorld)
                waitingOrder = null;
        }

        internal void Leave()
        {
            if (IsInWorld)
                agent.Remove();
            if (owner != null)
                owner.Unregister(agent.Id);
            agent = default(Agent);
            owner = null;
            refusedAt = null;
        }

        internal void MoveTransform()
        {
            if (!IsInWorld)
                return;
            if (updatePosition)
                Place(agent.Position.ToVector3());
            if (!updateRotation)
                return;
            float degrees = agent.Heading * Mathf.Rad2Deg;
            transform.rotation = IsFlat ? Quaternion.Euler(0, 0, degrees) : Quaternion.Euler(0, 90 - degrees, 0);
        }

        // In 2D, z is the game's own: it sorts sprites.
        void Place(Vector3 feet) => transform.position =
            IsFlat ? new Vector3(feet.x, feet.y, transform.position.z) : feet + Vector3.up * baseOffset;

        internal void Raise(EventKind kind)
        {
            if (kind == EventKind.Arrived)
                Arrived?.Invoke();
            else if (kind == EventKind.Blocked)
                Blocked?.Invoke();
        }
    }
}
