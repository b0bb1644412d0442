// Each public method is a test, in a square of 20 with a box of 4 by 6 in its middle.
using System;
using System.Collections.Generic;
using System.Reflection;

namespace Wend.Testing
{
    sealed class Tests : IDisposable
    {
        // The shortest way between these is 5 + 4 + 5.
        static readonly Vec West = new Vec(4, 10), East = new Vec(16, 10);

        readonly World world = new World();
        readonly Query query;
        readonly Id crate;

        Tests()
        {
            world.AddGround(Shape.Box(new Vec2(10, 10), new Vec2(20, 20)));
            crate = world.AddObstacle(Shape.Box(new Vec2(10, 10), new Vec2(4, 6)));
            query = new Query(world);
        }

        void IDisposable.Dispose()
        {
            world.Dispose();
            query.Dispose();
        }

        static int Main(string[] words)
        {
            if (words.Length > 0 && words[0] == "hashes")
            {
                Console.WriteLine($"flat crowd {new Hashes().Run():x16}");
                return 0;
            }
            const BindingFlags own = BindingFlags.Public | BindingFlags.Instance | BindingFlags.DeclaredOnly;
            foreach (MethodInfo test in typeof(Tests).GetMethods(own))
            {
                Console.WriteLine(test.Name);
                using (var fresh = new Tests())
                    test.Invoke(fresh, null);
            }
            return 0;
        }

        static void Same<T>(T found, T expected)
        {
            if (!Equals(found, expected))
                throw new InvalidOperationException($"{found} is not {expected}");
        }

        static void Near(double found, double expected, double play = 1e-3) =>
            Same(Math.Abs(found - expected) <= play ? expected : found, expected);

        static T Throws<T>(Action misuse) where T : Exception
        {
            try
            {
                misuse();
            }
            catch (T refusal)
            {
                return refusal;
            }
            throw new InvalidOperationException($"There was no {typeof(T).Name}.");
        }

        public void AgentWalksRoundAnObstacle()
        {
            Agent hero = world.AddAgent(West);
            AgentDef def = hero.Def;
            Same((def.Radius, def.SteerFallback, def.Pinned, def.CrowdLayers), (0.5f, true, false, 1u));
            def.UserData = ulong.MaxValue;
            hero.Def = def;
            hero.GoTo(East);
            while (!world.IsAtRest)
                world.Step(0.05f);
            var events = new AgentEvent[2];
            Same(world.ReadEvents(events), 1);
            Same((events[0].Kind, events[0].UserData), (EventKind.Arrived, ulong.MaxValue));
            Same(world.GetAgent(events[0].Agent), hero);
            Near(hero.Position.X, 16, 0.06);
            var all = new AgentInfo[1];
            Same(world.ReadAgents(all), 1);
            Same((all[0].State, all[0].Normal), (AgentState.Arrived, new Vec(0, 0, 1)));
        }

        public void PathsCastsAndPicksAgreeWithGeometry()
        {
            FoundPath path = query.FindPath(West, East);
            Same((path.Status, path.Length, path.Points.ToArray()[1].X), (PathStatus.Complete, 14.0, 8f));
            var points = new PathPoint[4];
            Same((query.ReadPathPoints(points), points[3].Flags), (4, PointFlags.End));
            query.SetThreads(2);
            query.FindPaths(new[] { West, West }, new[] { new Vec(4, 12), East });
            Same((query.GetFoundPath(0).Length, query.GetFoundPath(1).Length), (2.0, 14.0));
            Same(query.FindPathToNearest(West, new[] { East, new Vec(4, 0) }).Target, 1);
            Same((query.Cast(West, East, out Hit hit), hit.Object, hit.Distance), (true, crate, 4f));
            var hits = new Hit[2];
            query.CastMany(new[] { West, East }, new[] { new Vec(4, 12), West }, hits);
            Same((hits[0].Object, hits[1].Point.X), (Id.None, 12f));
            PathOptions wide = PathOptions.Default;
            wide.Radius = 3.6f;
            Same(query.IsReachable(West, East, wide), false);
            PickCamera camera = PickCamera.Default;
            camera.Position = new Vec(3, 4, 10);
            camera.LookAt = new Vec(3, 4);
            Same(world.Pick(camera, new Vec2(640, 360), Constants.AllLayers, out hit), true);
            Near(hit.Point.Y, 4);
        }

        public void EditsAreasAndLinksShowInTheNextQuery()
        {
            using (world.BeginBatch())
                world.SetShape(crate, Shape.Wall(new Vec2(10, 0), new Vec2(10, 20)));
            Same(query.FindPath(West, East).Status, PathStatus.Partial);
            LinkDef jump = LinkDef.Default;
            jump.From = new Vec(9, 10);
            jump.To = new Vec(11, 10);
            jump.Cost = 100;
            Same(world.GetLink(world.AddLink(jump)).BothWays, true);
            Near(query.FindPath(West, East).Cost, 110);
            world.SetEnabled(crate, false);
            AreaDef mud = AreaDef.Default;
            mud.Terrain = 5;
            world.AddArea(Shape.Box(new Vec2(10, 10), new Vec2(2, 40)), mud);
            query.Costs = new[] { new TerrainCost { Terrain = 5, Cost = 3 } };
            Near(query.FindPath(West, East).Cost, 16);
        }

        public void GridsAndMeshesAreWhereTheyWerePut()
        {
            GridDef grid = GridDef.Default;
            grid.Columns = grid.Rows = 2;
            grid.Origin = new Vec2(30, 0);
            Same(world.IsSolid(world.AddGrid(grid, new byte[] { 0, 1, 0, 0 }, out Id _), 1, 0), true);
            Near(world.Measure().WalkableArea, 400 - 24 + 3);
            world.AddGroundMesh(new[] { new Vec(0, 0), new Vec(4, 0), new Vec(0, 4) }, new[] { 0, 1, 2 },
                transform: System.Numerics.Matrix4x4.CreateTranslation(50, 0, 5));
            world.Pick(new Vec(51, 1, 9), new Vec(0, 0, -1), Constants.AllLayers, out Hit hit);
            Near(hit.Point.Z, 5);
        }

        public void SnapshotReplays()
        {
            world.AddAgent(West).GoTo(East);
            var buffer = new byte[1 << 16];
            var saved = new ReadOnlySpan<byte>(buffer, 0, world.Save(buffer, attachment: new byte[] { 7, 8 }));
            world.Step(1);
            ulong hash = world.Hash;
            world.Restore(saved);
            world.Step(1);
            Same((world.Hash, World.AttachmentOf(saved).ToArray()[1]), (hash, (byte)8));
        }

        public void FrameMakesNoGarbage()
        {
            Agent hero = world.AddAgent(West);
            var agents = new AgentInfo[4];
            var events = new AgentEvent[4];
            var lines = new List<DrawItem>();
            var snapshot = new byte[1 << 16];
            long before = 0;
            for (int frame = 0; frame < 200; frame++)
            {
                before = frame == 2 ? GC.GetAllocatedBytesForCurrentThread() : before;
                world.Pick(new Vec(16, 10, 5), new Vec(0, 0, -1), 1, out Hit hit);
                hero.GoTo(hit.Point);
                using (world.BeginBatch())
                    world.SetPose(crate, new Vec(10, 10), frame / 100f);
                world.Step(0.02f);
                world.ReadAgents(agents);
                world.ReadEvents(events);
                query.FindPath(hero.Position, West, PathOptions.Default);
                query.Cast(West, East, out hit);
                world.Draw(lines, DrawPart.Obstacles);
                world.Save(snapshot);
            }
            long garbage = GC.GetAllocatedBytesForCurrentThread() - before;
            Same((garbage, lines.Count), (0L, 4));
        }

        public void MisuseThrowsAndHarmsNothing()
        {
            var refusal = Throws<WendException>(() => world.AddObstacle(Shape.Circle(new Vec2(1, 1), -1)));
            Same(refusal.Message.Contains("radius"), true);
            Same(Throws<WendException>(() => world.AddAgent(new AgentDef())).Status, Status.ErrorArgument);
            Same(Throws<WendException>(() => query.FindPath(new Vec(float.NaN, 0), East)).Status, Status.ErrorArgument);
            Throws<ArgumentException>(() => query.CastMany(new Vec[2], new Vec[2], new Hit[1]));
            Throws<InvalidOperationException>(() => default(Agent).Stop());
            Agent gone = world.AddAgent(West);
            gone.Remove();
            Same(Throws<WendException>(() => Same(gone.Position, West)).Status, Status.ErrorId);
            Near(query.FindPath(West, East).Length, 14);
        }

        public void DisposalIsSafeInAnyOrder()
        {
            FoundPath path = query.FindPath(West, East);
            Agent hero = world.AddAgent(West);
            for (int i = 0; i < 100; i++)
                Same(new Query(new World()).HasLineOfSight(West, East), true);
            world.Dispose();
            GC.Collect();
            GC.WaitForPendingFinalizers();
            Throws<ObjectDisposedException>(() => query.FindPath(West, East));
            Throws<ObjectDisposedException>(() => hero.GoTo(East));
            query.Dispose();
            Same((hero.Exists, path.Points.ToArray()[3]), (false, East));
        }
    }
}
