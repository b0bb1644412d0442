// A world's lifetime, its step and its agents.
using System;
using static Wend.Native;

namespace Wend
{
    /// <summary>Ground, obstacles and the agents that walk among them. Use it from one thread at a
    /// time. A call that is refused throws a <see cref="WendException"/>. One that fills a span
    /// returns how many results there are, which may be more than fit.</summary>
    public sealed unsafe partial class World : IDisposable
    {
        readonly WorldHandle handle;

        public bool IsDisposed { get; private set; }

        internal WorldHandle Handle => IsDisposed ? throw new ObjectDisposedException(nameof(World)) : handle;

        public World(UpAxis up = UpAxis.Z, float unit = 1) : this(DefOf(up, unit))
        {
        }

        public World(WorldDef def)
        {
            byte* fault = wend_world_def_error(&def);
            if (fault != null)
                throw new WendException(Status.ErrorArgument, Text(fault));
            handle = wend_world_create(&def);
            if (handle.IsInvalid)
                throw new WendException(Status.ErrorMemory, Wend.Library.Describe(Status.ErrorMemory));
        }

        static WorldDef DefOf(UpAxis up, float unit)
        {
            WorldDef def = WorldDef.Default;
            def.Up = up;
            def.Unit = unit;
            return def;
        }

        /// <summary>Its memory is freed once its queries are disposed too.</summary>
        public void Dispose()
        {
            IsDisposed = true;
            handle.Dispose();
        }

        internal WendException Failure() =>
            new WendException(wend_world_status(Handle), Text(wend_world_error(Handle)));

        internal void Check(Status status)
        {
            if (status != Status.Ok)
                throw Failure();
        }

        Id Made(Id id) => id != Id.None ? id : throw Failure();

        // For the calls that answer zero for a bad id.
        internal T About<T>(Id id, T answer) => Exists(id) ? answer : throw Failure();

        public UpAxis Up => wend_world_up(Handle);
        public float Unit => wend_world_unit(Handle);

        /// <summary>It changes with each edit.</summary>
        public ulong Revision => wend_world_revision(Handle);

        /// <summary>Of every agent's bits. The same calls give the same on every platform.</summary>
        public ulong Hash => wend_world_hash(Handle);

        public bool IsAtRest => wend_world_at_rest(Handle);

        /// <summary>How many agents the last step left waiting for their turn to plan.</summary>
        public int Backlog => wend_world_backlog(Handle);

        public StepOptions StepOptions
        {
            get
            {
                StepOptions options = StepOptions.Default;
                Check(wend_world_get_step_options(Handle, &options));
                return options;
            }
            set => Check(wend_world_set_step_options(Handle, &value));
        }

        public BakeOptions BakeOptions
        {
            get
            {
                BakeOptions options = BakeOptions.Default;
                Check(wend_world_get_bake_options(Handle, &options));
                return options;
            }
            set => Check(wend_world_set_bake_options(Handle, &value));
        }

        /// <summary>The position of a ground-plane point at a height.</summary>
        public Vec PointAt(Vec2 point, float height = 0) => wend_world_point(Handle, point, height);

        /// <summary>Moves every agent on by so many seconds.</summary>
        public void Step(float seconds) => Check(wend_world_step(Handle, seconds));

        /// <summary>Where it does not fit, it is put at the nearest place where it does.</summary>
        public Agent AddAgent(AgentDef def) => new Agent(this, Made(wend_agent_add(Handle, &def)));

        public Agent AddAgent(Vec position)
        {
            AgentDef def = AgentDef.Default;
            def.Position = position;
            return AddAgent(def);
        }

        /// <summary>The agent that an event or a saved world names.</summary>
        public Agent GetAgent(Id id) => new Agent(this, id);

        public int ReadAgents(Span<AgentInfo> agents)
        {
            fixed (AgentInfo* first = &First(agents))
                return wend_agents_read(Handle, first, agents.Length, (UIntPtr)sizeof(AgentInfo));
        }

        /// <summary>Those of the last step, in order.</summary>
        public int ReadEvents(Span<AgentEvent> events)
        {
            fixed (AgentEvent* first = &First(events))
                return wend_events_read(Handle, first, events.Length, (UIntPtr)sizeof(AgentEvent));
        }

        /// <summary>Sends many agents at once, to gather or in formation.</summary>
        public void SendGroup(ReadOnlySpan<Id> agents, Vec target, GroupOptions? options = null)
        {
            GroupOptions given = options ?? GroupOptions.Default;
            fixed (Id* first = &First(agents))
                Check(wend_group_go_to(Handle, first, agents.Length, (UIntPtr)sizeof(Id), target, &given));
        }

        /// <summary>Finds what is under a pixel, on the layers of a mask.</summary>
        public bool Pick(PickCamera camera, Vec2 pixel, uint layers, out Hit hit)
        {
            hit = default(Hit);
            fixed (Hit* found = &hit)
                return Picked(wend_pick(Handle, &camera, pixel, layers, found));
        }

        /// <summary>The same with your engine's own ray.</summary>
        public bool Pick(Vec origin, Vec direction, uint layers, out Hit hit,
            float maxDistance = Constants.Unlimited)
        {
            hit = default(Hit);
            fixed (Hit* found = &hit)
                return Picked(wend_pick_ray(Handle, origin, direction, maxDistance, layers, found));
        }

        bool Picked(bool found)
        {
            Check(wend_world_status(Handle));
            return found;
        }

        public void CameraRay(PickCamera camera, Vec2 pixel, out Vec origin, out Vec direction)
        {
            Vec start, way;
            Check(wend_camera_ray(Handle, &camera, pixel, &start, &way));
            origin = start;
            direction = way;
        }
    }
}
