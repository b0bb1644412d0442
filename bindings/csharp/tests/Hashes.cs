namespace Wend.Testing
{
    // The first scene of tests/platforms/hashes.c.
    sealed class Hashes
    {
        uint seed = 1;

        float Draw(uint limit)
        {
            seed = unchecked(seed * 1664525u + 1013904223u);
            return (seed >> 8) % (16 * limit) / 16f;
        }

        Vec Spot() => new Vec(Draw(64), Draw(64));

        Shape Obstacle(int number)
        {
            var at = new Vec2(Draw(64), Draw(64));
            float size = 1 + Draw(3), angle = Draw(3);
            return number % 2 == 1 ? Shape.Circle(at, size / 2) : Shape.Box(at, new Vec2(size, 2), angle);
        }

        internal ulong Run()
        {
            using (var world = new World())
            {
                world.AddGround(Shape.Box(new Vec2(32, 32), new Vec2(64, 64)));
                Id moving = Id.None, passing = Id.None;
                for (int i = 0; i < 40; i++)
                    moving = world.AddObstacle(Obstacle(i));
                var agents = new Agent[150];
                for (int i = 0; i < agents.Length; i++)
                {
                    AgentDef def = AgentDef.Default;
                    def.Mover = (Mover)(i % 3);
                    def.Radius = 0.25f * (1 + i % 4);
                    def.Position = Spot();
                    agents[i] = world.AddAgent(def);
                    agents[i].GoTo(Spot());
                }
                ulong hash = 0;
                for (int step = 0; step < 240; step++)
                {
                    if (step % 20 == 5)
                        passing = world.AddObstacle(Obstacle(step / 20));
                    if (step % 40 == 35)
                        world.RemoveObstacle(passing);
                    if (step % 10 == 0)
                        world.SetPose(moving, Spot());
                    agents[step % agents.Length].GoTo(Spot());
                    world.Step(0.03125f);
                    hash ^= world.Hash;
                }
                return hash;
            }
        }
    }
}
