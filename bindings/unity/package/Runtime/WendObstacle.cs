using System.Collections.Generic;
using UnityEngine;

namespace Wend.Unity
{
    /// <summary>Makes obstacles of the colliders on this object and its children, whatever the world's
    /// masks say. They follow their transforms and layers, and are gone while they or this are disabled.</summary>
    [AddComponentMenu("Wend/Wend Obstacle"), DisallowMultipleComponent]
    public sealed class WendObstacle : MonoBehaviour
    {
        internal static readonly LinkedList<WendObstacle> Enabled = new LinkedList<WendObstacle>();

        readonly List<Body> bodies = new List<Body>();
        LinkedListNode<WendObstacle> node;
        [System.NonSerialized] bool found;

        void OnEnable() => node = Enabled.AddLast(this);

        void OnDisable()
        {
            Enabled.Remove(node);
            Refresh();
        }

        /// <summary>Has the next step read the colliders again. Call it after adding one, or after
        /// changing one's own size or mesh.</summary>
        public void Refresh()
        {
            foreach (Body body in bodies)
                body.Remove();
            bodies.Clear();
            found = false;
        }

        internal void Follow(WendWorld owner)
        {
            if (!found)
                FindColliders(owner);
            foreach (Body body in bodies)
                body.Follow();
        }

        void FindColliders(WendWorld owner)
        {
            found = true;
            foreach (Component collider in owner.CollidersOf(gameObject))
            {
                WendAgent agent = collider.GetComponentInParent<WendAgent>(true);
                if (Body.IsTrigger(collider) || (agent != null && agent.enabled) ||
                    collider.GetComponentInParent<WendObstacle>(true) != this)
                    continue;
                owner.Drop(collider);
                bodies.Add(new Body(owner, collider, false));
            }
            if (bodies.Count == 0)
            {
                string kind = owner.BuiltSpace == WendSpace.TwoD ? "Collider2D" : "Collider";
                owner.WarnOnce(this, $"it needs a {kind} that is neither a trigger nor an agent's.");
            }
        }
    }
}
