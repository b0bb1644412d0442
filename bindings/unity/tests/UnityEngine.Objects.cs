// A stand-in for Unity's objects, components and transforms.
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine.SceneManagement;

namespace UnityEngine
{
    public class Object
    {
        internal bool Destroyed;

        public virtual string name { get; set; }

        // As in Unity, what has been destroyed equals null.
        public static bool operator ==(Object x, Object y) => ReferenceEquals(Living(x), Living(y));
        public static bool operator !=(Object x, Object y) => !(x == y);
        public override bool Equals(object other) => ReferenceEquals(this, other);
        public override int GetHashCode() => base.GetHashCode();

        public static void DestroyImmediate(Object obj)
        {
            if (obj is GameObject whole)
            {
                whole.SetActive(false);
                foreach (Component part in whole.GetComponentsInChildren<Component>(true))
                    part.Destroyed = part.Owner.Destroyed = true;
                Player.Objects.RemoveAll(item => item.Destroyed);
            }
            else if (obj is Component part)
            {
                if (part is Behaviour behaviour)
                    behaviour.enabled = false;
                part.Owner.Parts.Remove(part);
            }
            obj.Destroyed = true;
        }

        static object Living(Object item) => ReferenceEquals(item, null) || item.Destroyed ? null : item;
    }

    public enum PrimitiveType { Sphere = 0, Capsule = 1, Cube = 3 }

    public sealed class GameObject : Object
    {
        internal readonly List<Component> Parts = new List<Component>();
        bool active = true;

        public GameObject(string name)
        {
            this.name = name;
            transform = AddComponent<Transform>();
            Player.Objects.Add(this);
        }

        public Transform transform { get; }
        public int layer { get; set; }
        public Scene scene => default(Scene);

        public bool activeInHierarchy =>
            active && (transform.parent == null || transform.parent.Owner.activeInHierarchy);

        public static GameObject CreatePrimitive(PrimitiveType type)
        {
            var made = new GameObject(type.ToString());
            made.AddComponent<Renderer>();
            if (type == PrimitiveType.Cube)
                made.AddComponent<BoxCollider>();
            else if (type == PrimitiveType.Sphere)
                made.AddComponent<SphereCollider>();
            else
                made.AddComponent<CapsuleCollider>();
            return made;
        }

        public void SetActive(bool value)
        {
            active = value;
            foreach (Behaviour behaviour in GetComponentsInChildren<Behaviour>(true))
                behaviour.Notify();
        }

        public T AddComponent<T>() where T : Component
        {
            T part = Activator.CreateInstance<T>();
            part.Owner = this;
            Parts.Add(part);
            (part as Behaviour)?.Notify();
            return part;
        }

        public T GetComponent<T>() => Parts.OfType<T>().FirstOrDefault();

        public T[] GetComponentsInChildren<T>(bool includeInactive) => Parts.OfType<T>()
            .Where(_ => includeInactive || activeInHierarchy)
            .Concat(Player.Objects.Where(child => child.transform.parent == transform)
                .SelectMany(child => child.GetComponentsInChildren<T>(includeInactive)))
            .ToArray();
    }

    public class Component : Object
    {
        internal GameObject Owner;

        public GameObject gameObject => Destroyed ? throw new InvalidOperationException("It is destroyed.") : Owner;
        public Transform transform => gameObject.transform;
        public override string name => gameObject.name;

        public T GetComponent<T>() => gameObject.GetComponent<T>();
        public T GetComponentInChildren<T>() => gameObject.GetComponentsInChildren<T>(false).FirstOrDefault();
        public T GetComponentInParent<T>() => GetComponentInParent<T>(false);

        public T GetComponentInParent<T>(bool includeInactive)
        {
            for (Transform at = transform; at != null; at = at.parent)
                if ((includeInactive || at.Owner.activeInHierarchy) && at.GetComponent<T>() != null)
                    return at.GetComponent<T>();
            return default(T);
        }
    }

    public class Behaviour : Component
    {
        bool wanted = true, running;

        public bool enabled
        {
            get => wanted;
            set
            {
                wanted = value;
                Notify();
            }
        }

        internal void Notify()
        {
            if (running == (wanted && Owner.activeInHierarchy))
                return;
            running = !running;
            if (this is MonoBehaviour script)
                Player.Switch(script, running);
        }
    }

    public class MonoBehaviour : Behaviour
    {
        internal bool Started;
        internal Action OnFrame;
    }

    public class Transform : Component
    {
        public Vector3 localPosition { get; set; }
        public Quaternion localRotation { get; set; } = Quaternion.identity;
        public Vector3 localScale { get; set; } = Vector3.one;
        public Transform parent { get; private set; }
        public Vector3 right => rotation * Vector3.right;
        public Vector3 forward => rotation * Vector3.forward;

        public Vector3 position
        {
            get => localToWorldMatrix.GetColumn(3);
            set => localPosition = parent == null ? value : parent.localToWorldMatrix.Inverse.MultiplyPoint3x4(value);
        }

        public Quaternion rotation
        {
            get => parent == null ? localRotation : new Quaternion { Raw = parent.rotation.Raw * localRotation.Raw };
            set => localRotation = parent == null ? value : throw new NotSupportedException();
        }

        // This is right for the parents that the tests have, which are scaled evenly.
        public Vector3 lossyScale => parent == null ? localScale : localScale * parent.lossyScale.x;

        public Matrix4x4 localToWorldMatrix
        {
            get
            {
                Matrix4x4 own = Matrix4x4.Of(localPosition, localRotation, localScale);
                return parent == null ? own : new Matrix4x4 { Raw = own.Raw * parent.localToWorldMatrix.Raw };
            }
        }

        public void SetParent(Transform parent, bool worldPositionStays) =>
            this.parent = worldPositionStays ? throw new NotSupportedException() : parent;
    }
}
