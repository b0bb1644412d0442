// Agents, and the samples.
using System;
using System.Linq;
using UnityEngine;
using Wend.Unity.Samples;

namespace Wend.Unity.Testing
{
    static partial class Tests
    {
        // The walk must graze the 2 by 8 box, whose long side lies along (sin 30, cos 30) on the ground.
        static void WalksRound(WendAgent agent, Vector3 target, Vector2 center, Func<Vector3, Vector2> onGround)
        {
            int arrivals = 0;
            float nearest = float.MaxValue;
            agent.Arrived += () => arrivals++;
            Check(agent.SetDestination(target) && agent.RemainingDistance > 19, "it takes an order before it joins");
            Walk(agent, () =>
            {
                Vector2 at = onGround(agent.transform.position);
                float x = at.x - center.x, y = at.y - center.y, cos = Mathf.Cos(Mathf.PI / 6);
                float across = Math.Max(Math.Abs(x * cos - y / 2) - 1, 0);
                float along = Math.Max(Math.Abs(x / 2 + y * cos) - 4, 0);
                nearest = Math.Min(nearest, V(across, along, 0).magnitude);
            });
            Check(nearest > 0.499f && nearest < 0.6f, $"it passed at {nearest}");
            Check(arrivals == 1 && agent.RemainingDistance == 0, "it arrives once");
            Near(onGround(agent.transform.position), onGround(target), 0.051f);
        }

        public static void WalksRoundATurnedBoxIn3D()
        {
            Field();
            Make<BoxCollider>(V(0, 1, 1), V(2, 2, 8), V(0, 30, 0));
            WendAgent agent = Make<CapsuleCollider>(V(-10, 1, 0)).gameObject.AddComponent<WendAgent>();
            agent.BaseOffset = 1;
            WalksRound(agent, V(10, 0, 0), new Vector2(0, 1), at => new Vector2(at.x, at.z));
            Near(agent.transform.position.y, 1);
            agent.Warp(V(10, 0, 0));
            agent.SetDestination(V(13, 0, 4));
            Walk(agent);
            Near(agent.transform.forward, V(0.6f, 0, 0.8f), 0.05f);
        }

        public static void WalksRoundATurnedBoxIn2D()
        {
            Field(WendSpace.TwoD);
            Make<BoxCollider2D>(V(0, 1, 5), V(2, 8, 1), V(0, 0, -30));
            WendAgent agent = Make<CircleCollider2D>(V(-10, 0, -3)).gameObject.AddComponent<WendAgent>();
            WalksRound(agent, V(10, 0, 7), new Vector2(0, 1), at => at);
            agent.Warp(V(10, 0, 0));
            Near(agent.transform.position, V(10, 0, -3));
            agent.SetDestination(V(13, 4, 0));
            Walk(agent);
            Near(agent.transform.right, V(0.6f, 0.8f, 0), 0.05f);
        }

        public static void AnIdleAgentKeepsItsFacing()
        {
            Field();
            WendAgent agent = Make<WendAgent>(Vector3.zero, euler: V(0, 30, 0));
            Frames(2);
            Near(agent.transform.forward, V(0.5f, 0, 0.866f));
        }

        public static void SettingsApplyAtOnce()
        {
            Field();
            Make<BoxCollider>(V(0, 1, 0), V(1, 2, 50));
            WendAgent agent = Make<WendAgent>(V(-5, 0, 0));
            Frames(1);
            agent.AvoidObstacles = ~(1 << Props);
            agent.Speed = 2;
            agent.UpdatePosition = false;
            agent.SetDestination(V(5, 0, 0));
            Frames(200);
            Near(agent.Velocity, V(2, 0, 0));
            Check(agent.Position.x > 1, "it walks through what it does not avoid");
            Near(agent.transform.position, V(-5, 0, 0));
            try
            {
                agent.Radius = -1;
            }
            catch (WendException)
            {
                agent.Stop();
            }
            Check(agent.Radius == 0.5f && agent.State == AgentState.Idle, "a bad radius is refused");

            // The least that the Inspector allows.
            agent.Speed = agent.Radius = agent.StoppingDistance = 0;
            agent.Acceleration = agent.AngularSpeed = agent.Height = 0.01f;
        }

        public static void ASteadyFrameMakesNoGarbage()
        {
            Field();
            Transform sliding = Make<BoxCollider>(V(0, 1, 5)).transform;
            Transform rolling = Make<BoxCollider>(V(5, 1, 5)).transform;
            sliding.gameObject.AddComponent<WendObstacle>();
            rolling.gameObject.AddComponent<WendObstacle>();
            WendAgent agent = Make<WendAgent>(V(-15, 0, 0));
            Action play = () =>
            {
                sliding.position = V(Time.time, 1, 5);
                rolling.rotation = Quaternion.Euler(20 * Time.time, 0, 0);
                agent.SetDestination(V(agent.State == AgentState.Arrived ? -14 : -14.5f, 0, 0));
            };
            Frames(60, play);
            long before = GC.GetAllocatedBytesForCurrentThread();
            Frames(100, play);
            long bytes = GC.GetAllocatedBytesForCurrentThread() - before;
            Check(bytes == 0, $"{bytes} bytes");
        }

        public static void GizmosOutlineTheFloorAndTheAgent()
        {
            WendWorld world = Field();
            WendAgent agent = Make<WendAgent>(Vector3.zero);
            float furthest = 0;
            Gizmos.Drawn = (from, to) => furthest = Math.Max(furthest, from.x);
            Player.Message(world, "OnDrawGizmos")();
            Player.Message(agent, "OnDrawGizmosSelected")();
            Near(furthest, 0.5f);
            Frames(1);
            Player.Message(world, "OnDrawGizmos")();
            Near(furthest, 20);
        }

        static void ClickIn<T>(Vector3 target) where T : Component
        {
            Make<T>(Vector3.zero);
            Frames(2);
            WendAgent hero = Player.Objects.Single(item => item.name == "Hero").GetComponent<WendAgent>();
            Player.Click = (Vector2)Camera.main.WorldToScreenPoint(target);
            Frames(1);
            Walk(hero);
            Near(hero.Position, target, 0.06f);
        }

        public static void The2DSampleWalksToAClick() => ClickIn<ClickToMove2D>(V(8, 3, 0));
        public static void The3DSampleClimbsToAClick() => ClickIn<ClickToMove3D>(V(9, 2, 5));
    }
}
