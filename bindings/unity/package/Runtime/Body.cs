// Keeping one collider's pieces where its transform is.
using System;
using System.Collections.Generic;
using UnityEngine;

namespace Wend.Unity
{
    internal sealed partial class Body
    {
        struct Piece
        {
            public Id Id;
            public Vector3 Center;
        }

        readonly WendWorld owner;
        readonly World world;
        readonly Component collider;
        readonly bool isGround;
        readonly List<Piece> pieces = new List<Piece>();
        Matrix4x4 readAt, posedAt;
        bool isRead;
        int layer;

        internal Body(WendWorld owner, Component collider, bool isGround)
        {
            this.owner = owner;
            this.collider = collider;
            this.isGround = isGround;
            world = owner.World;
        }

        internal static bool IsTrigger(Component collider) =>
            collider is Collider2D flat ? flat.isTrigger : ((Collider)collider).isTrigger;

        internal static bool IsOn(Component collider) =>
            collider != null && collider.gameObject.activeInHierarchy &&
            (collider is Collider2D flat ? flat.enabled : ((Collider)collider).enabled);

        internal void Follow()
        {
            if (!IsOn(collider))
            {
                Remove();
                return;
            }
            Matrix4x4 now = collider.transform.localToWorldMatrix;
            try
            {
                if (!isRead || layer != collider.gameObject.layer || !(now.Equals(posedAt) || TryPose(now)))
                    Read(now);
            }
            catch (Exception fault) when (fault is WendException || fault is NotSupportedException)
            {
                RemovePieces();
                owner.WarnOnce(collider, fault.Message);
            }
            posedAt = now;
        }

        internal void Remove()
        {
            RemovePieces();
            isRead = false;
        }

        void RemovePieces()
        {
            foreach (Piece piece in pieces)
            {
                owner.Owners.Remove((ulong)piece.Id);
                if (world.IsDisposed || !world.Exists(piece.Id))
                    continue;
                if (isGround)
                    world.RemoveGround(piece.Id);
                else
                    world.RemoveObstacle(piece.Id);
            }
            pieces.Clear();
        }

        void Read(Matrix4x4 now)
        {
            RemovePieces();
            isRead = true;
            readAt = now;
            layer = collider.gameObject.layer;
            if (collider is Collider2D flat)
                ReadFlat(flat);
            else
                ReadSolid();
        }

        // A pose serves if all that happened since the reading is a move and a turn about the up axis.
        bool TryPose(Matrix4x4 now)
        {
            WendSpace space = owner.BuiltSpace;
            int widest = 0;
            for (int i = 1; i < 3; i++)
                if (space.Flatten(readAt.GetColumn(i)).magnitude > space.Flatten(readAt.GetColumn(widest)).magnitude)
                    widest = i;
            float angle = space.HeadingOf(now.GetColumn(widest)) - space.HeadingOf(readAt.GetColumn(widest));
            for (int i = 0; i < 3; i++)
            {
                Vector3 before = readAt.GetColumn(i), after = now.GetColumn(i);
                if ((space.Turn(before, angle) - after).magnitude > 1e-4f * before.magnitude)
                    return false;
            }
            Vector3 from = readAt.GetColumn(3), to = now.GetColumn(3);
            foreach (Piece piece in pieces)
                world.SetPose(piece.Id, (to + space.Turn(piece.Center - from, angle)).ToVec(), angle);
            return pieces.Count > 0;
        }

        void Add(Shape shape) => Keep(isGround ? world.AddGround(shape, layer) : world.AddObstacle(shape, layer));

        void Add(Triangles mesh, System.Numerics.Matrix4x4? transform = null) => Keep(isGround
            ? world.AddGroundMesh(mesh.Vertices, mesh.Indices, layer, transform)
            : world.AddObstacleMesh(mesh.Vertices, mesh.Indices, layer, transform));

        void Keep(Id id)
        {
            world.GetPose(id, out Vec center, out float _);
            pieces.Add(new Piece { Id = id, Center = center.ToVector3() });
            owner.Owners.Add((ulong)id, collider);
        }
    }
}
