import { Agent } from "./agent.js";
import { u32, u64 } from "./codec.js";
import type { Id, Placed, Point } from "./core.js";
import { ALL_LAYERS, UNLIMITED } from "./generated/constants.js";
import * as layout from "./generated/layouts.js";
import { Level } from "./level.js";
import { Query } from "./query.js";

export interface SaveOptions extends Partial<Pick<layout.SaveOptions, "agents" | "meshes">> {
  /** Bytes of yours, which `load` and `restore` hand back. */
  attachment?: Uint8Array;
}

/**
 * Ground, obstacles and the agents that walk among them. A call that is refused throws a
 * WendError. Its memory is not collected, so dispose of it.
 */
export class World extends Level {
  #query?: Query;

  /** Casts and searches. */
  get query(): Query {
    this.#query ??= new Query(this);
    return this.#query;
  }

  dispose(): void {
    this.core.c.wend_query_destroy(this.#query?.at ?? 0);
    this.core.c.wend_world_destroy(this.at);
    this.#query = undefined;
    this.at = 0;
  }

  /** Where it does not fit, it is put at the nearest place where it does. */
  addAgent(def: Placed<layout.AgentDef, "position"> = {}): Agent {
    const id = this.c.wend_agent_add(
      this.at,
      this.core.put(layout.agentDefCodec, def as layout.AgentDef),
    );
    return new Agent(this, this.made(id));
  }

  /** Sends many agents at once, to gather or in formation. */
  sendGroup(agents: readonly Agent[], target: Point, options?: Partial<layout.GroupOptions>): void {
    if (agents.some((agent) => agent.world !== this))
      throw new RangeError("an agent is in another world");
    const { c, core } = this;
    const ids = core.list(
      u64,
      agents.map((agent) => agent.id),
    );
    const given = core.put(layout.groupOptionsCodec, options);
    this.check(
      c.wend_group_go_to(this.at, ids, agents.length, u64.size, core.point(target), given),
    );
  }

  /** Moves every agent on by so many seconds. */
  step(seconds: number): void {
    this.check(this.c.wend_world_step(this.at, seconds));
  }

  get isAtRest(): boolean {
    return !!this.c.wend_world_at_rest(this.at);
  }

  /** Of every agent's bits. The same calls give the same on every platform. */
  get hash(): bigint {
    return BigInt.asUintN(64, this.c.wend_world_hash(this.at));
  }

  /** How many agents the last step left waiting for their turn to plan. */
  get backlog(): number {
    return this.c.wend_world_backlog(this.at);
  }

  /** How much searching one step may do. 1 is roughly a microsecond of native code. */
  get planningBudget(): number {
    const { c, core } = this;
    return core.result(layout.stepOptionsCodec, (out) =>
      c.wend_world_get_step_options(this.at, out),
    ).planningBudget;
  }

  set planningBudget(planningBudget: number) {
    this.check(
      this.c.wend_world_set_step_options(
        this.at,
        this.core.put(layout.stepOptionsCodec, { planningBudget }),
      ),
    );
  }

  /** Those of the last step, in order. */
  events(): layout.AgentEvent[] {
    const { c, core } = this;
    return core.results(layout.agentEventCodec, (...room) => c.wend_events_read(this.at, ...room));
  }

  /** All that is known about each agent. For many agents in every frame, use AgentArrays. */
  agents(): layout.AgentInfo[] {
    const { c, core } = this;
    return core.results(layout.agentInfoCodec, (...room) => c.wend_agents_read(this.at, ...room));
  }

  #picked(found: number, hit: number): layout.Hit | null {
    this.check(this.core.c.wend_world_status(this.at));
    return found ? this.core.get(layout.hitCodec, hit) : null;
  }

  /** What is under a pixel, counted from the top left, on the layers of a mask. */
  pick(
    camera: Partial<layout.PickCamera>,
    pixel: layout.Vec2,
    layers = ALL_LAYERS,
  ): layout.Hit | null {
    const { c, core } = this;
    const hit = core.put(layout.hitCodec);
    return this.#picked(
      c.wend_pick(this.at, core.put(layout.pickCameraCodec, camera), core.pair(pixel), layers, hit),
      hit,
    );
  }

  /** The same with your engine's own ray. */
  pickRay(
    origin: Point,
    direction: Point,
    layers = ALL_LAYERS,
    maxDistance = UNLIMITED,
  ): layout.Hit | null {
    const { c, core } = this;
    const hit = core.put(layout.hitCodec);
    return this.#picked(
      c.wend_pick_ray(this.at, core.point(origin), core.point(direction), maxDistance, layers, hit),
      hit,
    );
  }

  cameraRay(
    camera: Partial<layout.PickCamera>,
    pixel: layout.Vec2,
  ): { origin: layout.Vec; direction: layout.Vec } {
    const { c, core } = this;
    const [origin, direction] = [core.put(layout.vecCodec), core.put(layout.vecCodec)];
    this.check(
      c.wend_camera_ray(
        this.at,
        core.put(layout.pickCameraCodec, camera),
        core.pair(pixel),
        origin,
        direction,
      ),
    );
    return {
      origin: core.get(layout.vecCodec, origin),
      direction: core.get(layout.vecCodec, direction),
    };
  }

  /** Lines and triangles to debug by, in the order in which to paint them. `parts` are DrawParts. */
  draw(parts: number, profile: Id = 0n, agent: Id = 0n): layout.DrawItem[] {
    const { c, core } = this;
    const items: layout.DrawItem[] = [];
    core.onDraw = (item: number): void => void items.push(core.get(layout.drawItemCodec, item));
    const line = c.host_draw_address();
    this.check(
      c.wend_world_draw(
        this.at,
        core.put(layout.drawDefCodec, { parts, profile, agent, line, triangle: line }),
      ),
    );
    return items;
  }

  /** The bytes are the same on every platform, and every later release reads them. */
  save({ attachment, ...rest }: SaveOptions = {}): Uint8Array {
    const { c, core } = this;
    const options = core.put(layout.saveOptionsCodec, {
      ...rest,
      attachment: attachment && core.copy(attachment),
      attachmentSize: attachment?.length,
    });
    const size = c.wend_world_save(this.at, options, 0, 0) || this.fail();
    const out = core.room(size);
    c.wend_world_save(this.at, options, out, size);
    return core.bytes(out, size).slice();
  }

  #open(
    how: "wend_world_load" | "wend_world_restore",
    saved: Uint8Array | ArrayBuffer,
  ): Uint8Array {
    const { c, core } = this;
    const data = core.copy(ArrayBuffer.isView(saved) ? saved : new Uint8Array(saved));
    this.check(c[how](this.at, data, saved.byteLength));
    const size = core.room(u32.size);
    return core
      .bytes(c.wend_saved_attachment(data, saved.byteLength, size), core.get(u32, size))
      .slice();
  }

  /** Replaces all that the world holds with a saved one, or a .wend file's. Returns its attachment. */
  load(saved: Uint8Array | ArrayBuffer): Uint8Array {
    return this.#open("wend_world_load", saved);
  }

  /** The same for rollback: the same calls then give the same bits. */
  restore(saved: Uint8Array | ArrayBuffer): Uint8Array {
    return this.#open("wend_world_restore", saved);
  }
}
