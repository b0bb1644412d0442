import type { Id, Point } from "./core.js";
import { type AgentState, PatrolMode } from "./generated/constants.js";
import * as layout from "./generated/layouts.js";
import type { World } from "./world.js";

type VectorReader = `wend_agent_${"position" | "velocity" | "normal" | "wanted_velocity"}`;

/** A disc that walks where it is sent. Each order replaces the last, and is planned in the next step. */
export class Agent {
  /** For an id from an event or a saved world. `World.addAgent` makes a new agent. */
  constructor(
    readonly world: World,
    readonly id: Id,
  ) {}

  #vector(reader: VectorReader): layout.Vec {
    const { c, core, at } = this.world;
    return this.world.about(
      this.id,
      core.result(layout.vecCodec, (out) => c[reader](out, at, this.id)),
    );
  }

  get position(): layout.Vec {
    return this.#vector("wend_agent_position");
  }

  get velocity(): layout.Vec {
    return this.#vector("wend_agent_velocity");
  }

  /** Of the ground under it. */
  get normal(): layout.Vec {
    return this.#vector("wend_agent_normal");
  }

  /** What the last step chose. The game applies it, if the agent is driven. */
  get wantedVelocity(): layout.Vec {
    return this.#vector("wend_agent_wanted_velocity");
  }

  /** In radians: 0 faces +x, and pi/2 the second ground axis. */
  get heading(): number {
    return this.world.about(this.id, this.world.c.wend_agent_heading(this.world.at, this.id));
  }

  get state(): AgentState {
    return this.world.about(this.id, this.world.c.wend_agent_state(this.world.at, this.id));
  }

  /** How far it has left to walk. */
  get remaining(): number {
    return this.world.about(this.id, this.world.c.wend_agent_remaining(this.world.at, this.id));
  }

  /** Of the nearest target or of the patrol's point, or -1. */
  get targetIndex(): number {
    return this.world.about(this.id, this.world.c.wend_agent_target_index(this.world.at, this.id));
  }

  /** The points that it means to walk through. */
  route(): layout.Vec[] {
    const { c, core, at } = this.world;
    return this.world.about(
      this.id,
      core.results(layout.vecCodec, (...room) => c.wend_agent_route(at, this.id, ...room)),
    );
  }

  /** Its way across the link that it is on. */
  passage(): layout.Passage | null {
    const { c, core, at } = this.world;
    const out = core.put(layout.passageCodec);
    return this.world.about(this.id, c.wend_agent_passage(at, this.id, out))
      ? core.get(layout.passageCodec, out)
      : null;
  }

  getDef(): layout.AgentDef {
    const { c, core, at } = this.world;
    return core.result(layout.agentDefCodec, (out) =>
      this.world.check(c.wend_agent_get_def(at, this.id, out)),
    );
  }

  /** Changes some of its settings. It keeps its position and its order. */
  setDef(changes: Partial<Omit<layout.AgentDef, "position">>): void {
    const def = { ...this.getDef(), ...changes };
    const { c, core, at } = this.world;
    this.world.check(c.wend_agent_set_def(at, this.id, core.put(layout.agentDefCodec, def)));
  }

  getCosts(): layout.TerrainCost[] {
    const { c, core, at } = this.world;
    return this.world.about(
      this.id,
      core.results(layout.terrainCostCodec, (...room) =>
        c.wend_agent_get_costs(at, this.id, ...room),
      ),
    );
  }

  /** Replaces what terrains cost for it. */
  setCosts(costs: readonly layout.TerrainCost[]): void {
    const { c, core, at } = this.world;
    this.world.check(
      c.wend_agent_set_costs(at, this.id, core.list(layout.terrainCostCodec, costs), costs.length),
    );
  }

  /** If it cannot get there, it goes as near as it can and is blocked. */
  goTo(target: Point): void {
    const { c, core, at } = this.world;
    this.world.check(c.wend_agent_go_to(at, this.id, core.point(target)));
  }

  goNear(target: Point, range: number): void {
    const { c, core, at } = this.world;
    this.world.check(c.wend_agent_go_near(at, this.id, core.point(target), range));
  }

  goToNearest(targets: readonly Point[], range = 0): void {
    const { c, core, at } = this.world;
    this.world.check(
      c.wend_agent_go_to_nearest(at, this.id, core.points(targets), targets.length, range),
    );
  }

  follow(quarry: Agent, range: number): void {
    if (quarry.world !== this.world) throw new RangeError("the quarry is in another world");
    this.world.check(this.world.c.wend_agent_follow(this.world.at, this.id, quarry.id, range));
  }

  patrol(points: readonly Point[], mode: PatrolMode = PatrolMode.Loop): void {
    const { c, core, at } = this.world;
    this.world.check(c.wend_agent_patrol(at, this.id, core.points(points), points.length, mode));
  }

  stop(): void {
    this.world.check(this.world.c.wend_agent_stop(this.world.at, this.id));
  }

  /** Puts it at the nearest place where it fits. */
  teleport(position: Point): void {
    const { c, core, at } = this.world;
    this.world.check(c.wend_agent_teleport(at, this.id, core.point(position)));
  }

  /** Tells it where the game has moved it. It keeps its route. */
  reportPosition(position: Point): void {
    const { c, core, at } = this.world;
    this.world.check(c.wend_agent_set_position(at, this.id, core.point(position)));
  }

  /** Puts it at the far end of its link. */
  finishLink(): void {
    this.world.check(this.world.c.wend_agent_finish_link(this.world.at, this.id));
  }

  remove(): void {
    this.world.check(this.world.c.wend_agent_remove(this.world.at, this.id));
  }
}
