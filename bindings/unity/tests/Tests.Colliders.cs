// What each collider becomes, measured with rays.
using UnityEngine;

namespace Wend.Unity.Testing
{
    static partial class Tests
    {
        static float Drop(WendWorld world, float x, float z, int layers = 1 << Props) =>
            20 - Reach(world, V(x, 20, z), V(x, -20, z), layers);

        public static void PrimitivesTakeScaleOffsetAndRotation()
        {
            WendWorld world = Field();
            BoxCollider box = Make<BoxCollider>(V(0, 1, 0), V(-2, 4, 6), V(-90, 0, 0));
            box.center = V(1, 0, 0);
            Make<BoxCollider>(V(0, 1, 5), V(2, 2, 2), V(0, 0, 45));
            Make<SphereCollider>(V(0, 1, 10), V(1, 1, -4));
            Make<CapsuleCollider>(V(0, 1, 15), V(1, 3, 2));
            Make<CapsuleCollider>(V(0, 1, -10), V(3, 1, 1)).direction = 0;
            Near(Reach(world, V(-10, 1, 1.9f), V(10, 1, 1.9f)), 7);
            Near(Drop(world, -2, 0), 4);
            Near(Reach(world, V(-10, 1, 5), V(10, 1, 5)), 10 - 1.4142f);
            Near(Reach(world, V(-10, 1, 10), V(10, 1, 10)), 8);
            Near(Reach(world, V(-10, 1, 15), V(10, 1, 15)), 9);
            Near(Drop(world, 0, 15), 4);
            Near(Reach(world, V(-10, 1, -10), V(10, 1, -10)), 7);
            Near(Drop(world, 1, -10), 1.5f);
            Check(world.Pick(new Ray(V(-2, 9, 0), V(0, -1, 0)), -1, out Hit hit), "the box is picked");
            Check(world.GetCollider(hit.Object) == box && hit.Layer == Props, "the hit names it and its layer");
        }

        public static void GroundFacesUp()
        {
            EmptyWorld(WendSpace.ThreeD);
            Make<SphereCollider>(V(-30, 0, 0), V(20, 20, 20), layer: 0);
            Make<MeshCollider>(V(0, 3, 0), V(-10, 1, 10), V(0, 90, 0), 0).sharedMesh = new Mesh
            {
                vertices = new[] { V(0, 0, 0), V(0, 0, 1), V(2, 0, 0) },
                triangles = new[] { 0, 1, 2 }
            };
            WendAgent onBall = Make<WendAgent>(V(-30, 10, 0)), onMesh = Make<WendAgent>(V(1, 3, 14));
            Frames(1);
            Near(onBall.transform.position, V(-30, 10, 0), 0.05f);
            Near(onMesh.transform.position, V(1, 3, 14));
        }

        public static void TerrainHasItsHeightsAndHoles()
        {
            WendWorld world = EmptyWorld(WendSpace.ThreeD);
            Make<TerrainCollider>(V(10, 1, 0), layer: 0).terrainData = new TerrainData
            {
                size = V(32, 8, 64),
                HeightAt = (x, y) => x / 32f,
                IsSurface = (x, y) => x != 4 || y != 10
            };
            Near(Drop(world, 26, 3, 1), 5);
            Check(Reach(world, V(14.5f, 20, 21), V(14.5f, -20, 21), 1) < 0, "the hole is open");
            Near(Drop(world, 15.2f, 21, 1), 2.3f);
            WendAgent agent = Make<WendAgent>(V(12, 1.5f, 21));
            agent.SetDestination(V(26, 5, 21));
            Walk(agent);
            Near(agent.Position, V(26, 5, 21), 0.06f);
        }

        public static void FlatCollidersTakeOffsetsBodiesAndRadii()
        {
            WendWorld world = Field(WendSpace.TwoD);
            CircleCollider2D circle = Make<CircleCollider2D>(V(3, 0, 0), V(2, 4, 1), V(0, 0, 90));
            circle.offset = new Vector2(0, 1);
            circle.gameObject.AddComponent<Rigidbody2D>().bodyType = RigidbodyType2D.Kinematic;
            Make<BoxCollider2D>(V(0, 5, 0)).edgeRadius = 0.25f;
            Make<EdgeCollider2D>(V(2, 10, 0)).points = new[] { new Vector2(0, -1), new Vector2(0, 1) };
            Near(Reach(world, V(-10, 0, 0), V(10, 0, 0)), 7);
            Near(Reach(world, V(-10, 5, 0), V(10, 5, 0)), 9.25f);
            Near(Reach(world, V(-10, 10, 0), V(10, 10, 0)), 12);
            Check(world.Pick(new Ray(V(-9, 0, -10), V(15, 0, 10)), -1, out Hit hit), "a slanting ray picks");
            Near(hit.Point.ToVector3(), V(6, 0, 0));
        }

        public static void SomeCollidersAreNoPartOfTheLevel()
        {
            WendWorld world = Field();
            Make<BoxCollider>(V(0, 1, 0)).isTrigger = true;
            Make<BoxCollider>(V(1, 1, 0)).enabled = false;
            Make<BoxCollider>(V(2, 1, 0)).gameObject.SetActive(false);
            Make<BoxCollider>(V(3, 1, 0), layer: 9);
            Make<BoxCollider>(V(4, 1, 0)).gameObject.AddComponent<Rigidbody>();
            Make<BoxCollider>(V(5, 1, 0)).transform.SetParent(Make<WendAgent>(Vector3.zero).transform, false);
            Make<BoxCollider2D>(V(6, 1, 0));
            Make<CharacterController>(V(7, 1, 0));
            Near(Reach(world, V(-10, 1, 0), V(10, 1, 0), -1), -1);
        }

        public static void CollidersComeAndGoLater()
        {
            WendWorld world = Field();
            Frames(1);
            GameObject late = Make<BoxCollider>(V(0, 1, 0)).gameObject;
            world.AddColliders(late);
            world.AddColliders(late);
            Near(Drop(world, 0, 0), 1.5f);
            world.RemoveColliders(late);
            Near(Reach(world, V(-10, 1, 0), V(10, 1, 0)), -1);
        }

        public static void WhatCannotBeMappedWarnsOnce()
        {
            Field();
            MeshCollider locked = Make<MeshCollider>(Vector3.zero), empty = Make<MeshCollider>(Vector3.zero);
            locked.sharedMesh = new Mesh { isReadable = false };
            locked.gameObject.AddComponent<WendObstacle>();
            WheelCollider wheel = Make<WheelCollider>(Vector3.zero);
            BoxCollider far = Make<BoxCollider>(V(1e8f, 0, 0));
            WendObstacle bare = Make<WendObstacle>(Vector3.zero);
            Frames(5, () => locked.transform.position = V(Time.time, 0, 0));
            Warned(locked, "Read/Write");
            Warned(empty, "no mesh");
            Warned(wheel, "WheelCollider");
            Warned(far, "BoxCollider");
            Warned(bare, "needs a Collider");
        }
    }
}
