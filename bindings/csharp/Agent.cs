using System;
using static Wend.Native;

namespace Wend
{
    /// <summary>A disc that walks where it is sent. This is only a handle, so copy it freely. Each
    /// order replaces the last, and is planned in the next step.</summary>
    public unsafe struct Agent : IEquatable<Agent>
    {
        public World World { get; }
        public Id Id { get; }

        internal Agent(World world, Id id)
        {
            World = world;
            Id = id;
        }

        WorldHandle Handle => World?.Handle ?? throw new InvalidOperationException("The agent is in no world.");

        public bool Exists => World != null && !World.IsDisposed && World.Exists(Id);

        public Vec Position => Read(wend_agent_position(Handle, Id));
        public Vec Velocity => Read(wend_agent_velocity(Handle, Id));

        /// <summary>In radians: 0 faces +x, and pi/2 the second ground axis.</summary>
        public float Heading => Read(wend_agent_heading(Handle, Id));

        public AgentState State => Read(wend_agent_state(Handle, Id));

        /// <summary>Of the ground under it.</summary>
        public Vec Normal => Read(wend_agent_normal(Handle, Id));

        /// <summary>How far it has left to walk.</summary>
        public float Remaining => Read(wend_agent_remaining(Handle, Id));

        /// <summary>What the last step chose. The game applies it, if the agent is driven.</summary>
        public Vec WantedVelocity => Read(wend_agent_wanted_velocity(Handle, Id));

        /// <summary>Of the nearest target or of the patrol's point, or -1.</summary>
        public int TargetIndex => Read(wend_agent_target_index(Handle, Id));

        /// <summary>Its settings. Setting them leaves its position and its order as they are.</summary>
        public AgentDef Def
        {
            get
            {
                AgentDef def = AgentDef.Default;
                Check(wend_agent_get_def(Handle, Id, &def));
                return def;
            }
            set => Check(wend_agent_set_def(Handle, Id, &value));
        }

        /// <summary>If it cannot get there, it goes as near as it can and is blocked.</summary>
        public void GoTo(Vec target) => Check(wend_agent_go_to(Handle, Id, target));

        public void GoNear(Vec target, float range) => Check(wend_agent_go_near(Handle, Id, target, range));

        public void GoToNearest(ReadOnlySpan<Vec> targets, float range = 0)
        {
            fixed (Vec* first = &First(targets))
                Check(wend_agent_go_to_nearest(Handle, Id, first, targets.Length, range));
        }

        public void Follow(Agent quarry, float range)
        {
            if (quarry.World != World)
                throw new ArgumentException("It is in another world.", nameof(quarry));
            Check(wend_agent_follow(Handle, Id, quarry.Id, range));
        }

        public void Patrol(ReadOnlySpan<Vec> points, PatrolMode mode = PatrolMode.Loop)
        {
            fixed (Vec* first = &First(points))
                Check(wend_agent_patrol(Handle, Id, first, points.Length, mode));
        }

        public void Stop() => Check(wend_agent_stop(Handle, Id));

        /// <summary>Puts it at the nearest place where it fits.</summary>
        public void Teleport(Vec position) => Check(wend_agent_teleport(Handle, Id, position));

        /// <summary>Tells it where the game has moved it. It keeps its route.</summary>
        public void ReportPosition(Vec position) => Check(wend_agent_set_position(Handle, Id, position));

        /// <summary>Whether it is on a link.</summary>
        public bool TryGetPassage(out Passage passage)
        {
            passage = default(Passage);
            fixed (Passage* found = &passage)
                return Read(wend_agent_passage(Handle, Id, found));
        }

        /// <summary>Puts it at the far end of its link.</summary>
        public void FinishLink() => Check(wend_agent_finish_link(Handle, Id));

        /// <summary>The points that it means to walk through. Returns how many there are.</summary>
        public int ReadRoute(Span<Vec> points)
        {
            fixed (Vec* first = &First(points))
                return Read(wend_agent_route(Handle, Id, first, points.Length, (UIntPtr)sizeof(Vec)));
        }

        /// <summary>Replaces what terrains cost for it.</summary>
        public void SetCosts(ReadOnlySpan<TerrainCost> costs)
        {
            fixed (TerrainCost* first = &First(costs))
                Check(wend_agent_set_costs(Handle, Id, first, costs.Length));
        }

        public int ReadCosts(Span<TerrainCost> costs)
        {
            fixed (TerrainCost* first = &First(costs))
                return Read(wend_agent_get_costs(Handle, Id, first, costs.Length, (UIntPtr)sizeof(TerrainCost)));
        }

        public void Remove() => Check(wend_agent_remove(Handle, Id));

        public bool Equals(Agent other) => World == other.World && Id == other.Id;
        public override bool Equals(object other) => other is Agent agent && Equals(agent);
        public override int GetHashCode() => ((ulong)Id).GetHashCode();
        public static bool operator ==(Agent a, Agent b) => a.Equals(b);
        public static bool operator !=(Agent a, Agent b) => !a.Equals(b);

        void Check(Status status) => World.Check(status);
        T Read<T>(T answer) => World.About(Id, answer);
    }
}
