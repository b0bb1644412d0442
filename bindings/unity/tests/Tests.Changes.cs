// Obstacles that change, and components that come and go.
using System;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Wend.Unity.Testing
{
    static partial class Tests
    {
        public static void AnObstacleFollowsItsParentIn3D()
        {
            WendWorld world = Field();
            Transform hinge = Make<WendObstacle>(V(0, 1, 0)).transform;
            Transform leaf = Make<BoxCollider>(V(3, 0, 0), V(6, 2, 1)).transform;
            leaf.SetParent(hinge, false);
            Near(Reach(world, V(10, 1, 0), V(0, 1, 0)), 4);

            // Unity's yaw takes +x toward -z.
            hinge.rotation = Quaternion.Euler(0, 36.8699f, 0);
            hinge.position = V(1, 1, 2);
            Frames(1);
            Near(Reach(world, V(9, 1, -4), V(1, 1, 2)), 4);
            hinge.localScale = V(0.5f, 0.5f, 0.5f);
            Frames(1);
            Near(Reach(world, V(9, 1, -4), V(1, 1, 2)), 7);
            leaf.gameObject.layer = 9;
            Frames(1);
            Near(Reach(world, V(9, 1, -4), V(1, 1, 2), 1 << 9), 7);
            Object.DestroyImmediate(leaf.gameObject);
            Frames(1);
            Near(Reach(world, V(9, 1, -4), V(1, 1, 2), -1), -1);
        }

        public static void AnObstacleAddedLaterFollowsIn2D()
        {
            WendWorld world = Field(WendSpace.TwoD);
            BoxCollider2D bar = Make<BoxCollider2D>(Vector3.zero, V(6, 1, 1));
            bar.offset = new Vector2(0.5f, 0);
            Frames(1);
            bar.gameObject.AddComponent<WendObstacle>();
            Frames(1);
            bar.transform.rotation = Quaternion.Euler(0, 0, 36.8699f);
            bar.transform.position = V(1, 2, 3);
            Frames(1);
            Near(Reach(world, V(9, 8, 0), V(1, 2, 0)), 4);
            Near(Reach(world, V(10, 0, 0), V(0, 0, 0)), -1);
            bar.enabled = false;
            Frames(1);
            Near(Reach(world, V(9, 8, 0), V(1, 2, 0)), -1);
        }

        public static void ADoorBlocksUntilItIsDisabled()
        {
            WendWorld world = Field();
            WendObstacle door = Make<BoxCollider>(V(0, 1, 0), V(1, 2, 50), layer: 0)
                .gameObject.AddComponent<WendObstacle>();
            WendAgent agent = Make<WendAgent>(V(-5, 0, 0));
            string heard = "";
            agent.Blocked += () => heard += "!";
            world.EventRaised += (who, happened) => heard += who == agent ? happened.Kind + " " : "?";
            agent.SetDestination(V(5, 0, 0));
            Walk(agent);
            Near(agent.Position.x, -1, 0.06f);
            door.enabled = false;
            Frames(200);
            Check(heard == "!Blocked Resumed Arrived ", heard);
            door.enabled = true;
            agent.SetDestination(V(-5, 0, 0));
            Walk(agent);
            Near(agent.Position.x, 1, 0.06f);
        }

        public static void AnyOrderOfTeardownIsSafe()
        {
            foreach (string order in new[] { "012", "021", "102", "120", "201", "210" })
            {
                WendWorld world = Field();
                WendAgent agent = Make<WendAgent>(V(-5, 0, 0));
                GameObject crate = Make<BoxCollider>(V(0, 1, 0)).gameObject;
                Component[] parts = { world, agent, crate.AddComponent<WendObstacle>() };
                Array.ForEach(order.ToCharArray(), i => parts[i - '0'].gameObject.SetActive(false));
                foreach (char i in order)
                {
                    parts[i - '0'].gameObject.SetActive(true);
                    Frames(1);
                }
                Check(agent.IsInWorld && world.World.Measure().ObstacleCount == 1, "all join in order " + order);
                World native = world.World;
                foreach (char i in order)
                {
                    if (agent != null)
                        agent.SetDestination(V(5, 0, 0));
                    Object.DestroyImmediate(parts[i - '0'].gameObject);
                    Frames(2);
                }
                Check(native.IsDisposed && WendWorld.Active == null && world.World == null, "the world is freed");
                Check(Player.Log.Count == 0, "nothing is logged");
                Player.Unload();
            }
        }

        public static void ASecondWorldTakesOver()
        {
            WendWorld first = Field(), second = EmptyWorld(WendSpace.ThreeD);
            WendAgent agent = Make<WendAgent>(Vector3.zero);
            int builds = 0;
            second.Built += () => builds++;
            Check(agent.Agent.World == first.World && second.World == null, "the first is active");
            first.enabled = false;
            Frames(1);
            second.Rebuild();
            Check(agent.Agent.World == second.World && builds == 2, "the agent is in the second");
        }

        public static void AnAgentWaitsForGround()
        {
            WendWorld world = EmptyWorld(WendSpace.TwoD);
            WendAgent agent = Make<WendAgent>(Vector3.zero);
            agent.SetDestination(V(3, 0, 0));
            Frames(3);
            Warned(agent, "no ground");
            world.World.AddGround(Shape.Circle(new Vec2(0, 0), 10));
            Walk(agent);
            Near(agent.Position, V(3, 0, 0), 0.06f);
        }

        public static void HandlersMayThrowAndDestroy()
        {
            WendWorld world = Field();
            var agents = new WendAgent[40];
            int arrivals = 0;
            for (int i = 0; i < agents.Length; i++)
            {
                agents[i] = Make<WendAgent>(V(i % 8 * 3 - 10, 0, i / 8 * 3));
                agents[i].SetDestination(agents[i].Position);
                agents[i].Arrived += () => arrivals++;
            }
            agents[0].Arrived += () => throw new Exception("thrown");
            agents[1].Arrived += () => Object.DestroyImmediate(agents[2].gameObject);
            agents[30].Arrived += () => Object.DestroyImmediate(world);
            Frames(5);
            Warned(agents[0], "thrown");
            Check(arrivals == 30, $"{arrivals} arrived");
        }
    }
}
