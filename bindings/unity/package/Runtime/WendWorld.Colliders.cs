// Which colliders are in a world, and as what.
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace Wend.Unity
{
    public sealed partial class WendWorld
    {
        readonly Dictionary<Component, Body> still = new Dictionary<Component, Body>();
        readonly HashSet<Component> warned = new HashSet<Component>();

        internal readonly Dictionary<ulong, Component> Owners = new Dictionary<ulong, Component>();
        internal readonly Triangles Scratch = new Triangles();

        /// <summary>The Collider or Collider2D that a hit's object was made from, or null.</summary>
        public Component GetCollider(Id id) => Owners.TryGetValue((ulong)id, out Component owner) ? owner : null;

        /// <summary>Reads the colliders of an object and its children, by the masks. Call it for what has
        /// been loaded, spawned or changed since the world was built.</summary>
        public void AddColliders(GameObject root)
        {
            if (!TryBuild())
                return;
            using (world.BeginBatch())
                Gather(root);
            Scratch.Trim();
        }

        /// <summary>Takes them out again. Call it before the object is destroyed or unloaded.</summary>
        public void RemoveColliders(GameObject root)
        {
            if (world == null)
                return;
            using (world.BeginBatch())
                foreach (Component collider in CollidersOf(root))
                    Drop(collider);
        }

        internal Component[] CollidersOf(GameObject root) => BuiltSpace == WendSpace.TwoD
            ? (Component[])root.GetComponentsInChildren<Collider2D>(true)
            : root.GetComponentsInChildren<Collider>(true);

        internal void Drop(Component collider)
        {
            if (still.TryGetValue(collider, out Body body))
                body.Remove();
            still.Remove(collider);
        }

        internal void WarnOnce(Component about, string reason)
        {
            if (warned.Add(about))
                Debug.LogWarning($"wend leaves out the {about.GetType().Name} of '{about.name}': {reason}", about);
        }

        void GatherScenes()
        {
            for (int i = 0; i < SceneManager.sceneCount; i++)
            {
                Scene scene = SceneManager.GetSceneAt(i);
                if (scene.isLoaded || scene == gameObject.scene)
                    foreach (GameObject root in scene.GetRootGameObjects())
                        Gather(root);
            }
            Scratch.Trim();
        }

        void Gather(GameObject root)
        {
            foreach (Component collider in CollidersOf(root))
            {
                Drop(collider);
                bool ground = groundLayers.Has(collider.gameObject.layer);
                bool obstacle = obstacleLayers.Has(collider.gameObject.layer);

                // A 2D floor is a trigger, or physics would push everything off it.
                if (Body.IsTrigger(collider))
                {
                    ground &= BuiltSpace == WendSpace.TwoD;
                    obstacle = false;
                }
                else if (obstacle && BuiltSpace == WendSpace.TwoD)
                {
                    ground = false;
                }
                if (!(ground || obstacle) || !Body.IsOn(collider) || Moves(collider))
                    continue;
                var body = new Body(this, collider, ground);
                still.Add(collider, body);
                body.Follow();
            }
        }

        static bool Moves(Component collider)
        {
            if (collider is CharacterController || collider.GetComponentInParent<WendAgent>() != null ||
                collider.GetComponentInParent<WendObstacle>() != null)
                return true;
            if (collider is Collider2D flat)
                return flat.attachedRigidbody != null && flat.attachedRigidbody.bodyType == RigidbodyType2D.Dynamic;
            Rigidbody body = ((Collider)collider).attachedRigidbody;
            return body != null && !body.isKinematic;
        }

        void ForgetColliders()
        {
            still.Clear();
            warned.Clear();
            Owners.Clear();
        }
    }
}
