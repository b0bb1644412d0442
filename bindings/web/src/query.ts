import { type Codec, f32 } from "./codec.js";
import { type Point, requireLength, WendError } from "./core.js";
import { ALL_LAYERS, type PathStatus, Status } from "./generated/constants.js";
import * as layout from "./generated/layouts.js";
import type { Level } from "./level.js";

export type CastOptions = Partial<layout.CastOptions>;

export interface PathOptions extends Partial<Omit<layout.PathOptions, "costs" | "costCount">> {
  /** What terrains cost, in place of their own cost. */
  costs?: readonly layout.TerrainCost[];
}

export interface Path {
  status: PathStatus;
  /** x, y and z of each point. */
  positions: Float32Array;
  /** The same points, with all that is known about each. */
  points: layout.PathPoint[];
  length: number;
  cost: number;
  /** The index of the target that it leads to or toward. */
  target: number;
}

type Lister = (at: number, capacity: number, stride: number) => number;

/** The casts and searches of one world. `World.query` is one. */
export class Query {
  /** @internal */
  readonly at: number;
  #world: Level;

  /** @internal */
  constructor(world: Level) {
    this.#world = world;
    this.at = world.core.given(world.c.wend_query_create(world.at));
  }

  #checked<T>(answer: T): T {
    const { core } = this.#world;
    const status = core.c.wend_query_status(this.at);
    if (status === Status.Ok) return answer;
    throw new WendError(status, core.text(core.c.wend_query_error(this.at)));
  }

  #maybe<T>(codec: Codec<T>, call: (out: number) => number): T | null {
    const out = this.#world.core.room(codec.size);
    return this.#checked(call(out)) ? this.#world.core.get(codec, out) : null;
  }

  #caster(options?: CastOptions): number {
    return this.#world.core.put(layout.castOptionsCodec, options);
  }

  #walker({ costs = [], ...rest }: PathOptions = {}): number {
    const { core } = this.#world;
    return core.put(layout.pathOptionsCodec, {
      ...rest,
      costs: core.list(layout.terrainCostCodec, costs),
      costCount: costs.length,
    });
  }

  #path(at: number, details?: Lister): Path {
    const { core } = this.#world;
    const { status, count, points, length, cost, target } = core.get(
      layout.pathCodec,
      this.#checked(at),
    );
    return {
      status,
      positions: Float32Array.from(core.getAll(f32, points, 3 * count)),
      points: core.results(
        layout.pathPointCodec,
        details ?? ((...room) => core.c.wend_path_points(this.at, ...room)),
      ),
      length,
      cost,
      target,
    };
  }

  /** The nearest hit of a ray, or of a disc if the options have a radius. */
  cast(from: Point, to: Point, options?: CastOptions): layout.Hit | null {
    const { c, core } = this.#world;
    return this.#maybe(layout.hitCodec, (out) =>
      c.wend_cast(this.at, core.point(from), core.point(to), this.#caster(options), out),
    );
  }

  /** The first hit on each object, nearest first. */
  castAll(from: Point, to: Point, options?: CastOptions): layout.Hit[] {
    const { c, core } = this.#world;
    return this.#checked(
      core.results(layout.hitCodec, (...room) =>
        c.wend_cast_all(this.at, core.point(from), core.point(to), this.#caster(options), ...room),
      ),
    );
  }

  /** One answer for each pair of ends. */
  castMany(
    from: readonly Point[],
    to: readonly Point[],
    options?: CastOptions,
  ): (layout.Hit | null)[] {
    requireLength(to, from.length, "to");
    const { c, core } = this.#world;
    const { size } = layout.hitCodec;
    const out = core.room(size * from.length);
    this.#checked(
      c.wend_cast_many(
        this.at,
        core.points(from),
        core.points(to),
        from.length,
        this.#caster(options),
        out,
        size,
      ),
    );
    return core.getAll(layout.hitCodec, out, from.length).map((hit) => (hit.object ? hit : null));
  }

  hasLineOfSight(from: Point, to: Point, options?: CastOptions): boolean {
    const { c, core } = this.#world;
    return this.#checked(
      !!c.wend_line_of_sight(this.at, core.point(from), core.point(to), this.#caster(options)),
    );
  }

  /** What a disc overlaps, or what holds a point. The deepest comes first. */
  overlap(center: Point, options?: CastOptions): layout.Hit[] {
    const { c, core } = this.#world;
    return this.#checked(
      core.results(layout.hitCodec, (...room) =>
        c.wend_overlap(this.at, core.point(center), this.#caster(options), ...room),
      ),
    );
  }

  /** The agents whose discs come within a range, nearest first. */
  agentsNear(center: Point, range: number, crowdLayers = ALL_LAYERS): layout.Neighbour[] {
    const { c, core } = this.#world;
    return this.#checked(
      core.results(layout.neighbourCodec, (...room) =>
        c.wend_agents_near(this.at, core.point(center), range, crowdLayers, ...room),
      ),
    );
  }

  /** The shortest way, or the way to the nearest place that can be reached. */
  findPath(from: Point, to: Point, options?: PathOptions): Path {
    const { c, core } = this.#world;
    return this.#path(
      c.wend_find_path(this.at, core.point(from), core.point(to), this.#walker(options)),
    );
  }

  findPathToNearest(from: Point, targets: readonly Point[], options?: PathOptions): Path {
    const { c, core } = this.#world;
    return this.#path(
      c.wend_find_path_to_nearest(
        this.at,
        core.point(from),
        core.points(targets),
        targets.length,
        this.#walker(options),
      ),
    );
  }

  /** One path for each pair of ends. */
  findPaths(from: readonly Point[], to: readonly Point[], options?: PathOptions): Path[] {
    requireLength(to, from.length, "to");
    const { c, core } = this.#world;
    this.#checked(
      c.wend_find_paths(
        this.at,
        core.points(from),
        core.points(to),
        from.length,
        this.#walker(options),
      ),
    );
    return from.map((_, i) =>
      this.#path(this.#world.c.wend_found_path(this.at, i), (...room) =>
        c.wend_found_path_points(this.at, i, ...room),
      ),
    );
  }

  /** Whether findPath would give a complete path. This needs no search. */
  isReachable(from: Point, to: Point, options?: PathOptions): boolean {
    const { c, core } = this.#world;
    return this.#checked(
      !!c.wend_is_reachable(this.at, core.point(from), core.point(to), this.#walker(options)),
    );
  }

  /** The nearest place where the disc fits, reachable or not. */
  nearestPoint(point: Point, options?: PathOptions): layout.Place | null {
    const { c, core } = this.#world;
    return this.#maybe(layout.placeCodec, (out) =>
      c.wend_nearest_point(this.at, core.point(point), this.#walker(options), out),
    );
  }

  /** The same whole-numbered seed and the same world give the same place. */
  randomPoint(seed: number | bigint, options?: PathOptions): layout.Place | null {
    const { c } = this.#world;
    return this.#maybe(layout.placeCodec, (out) =>
      c.wend_random_point(this.at, BigInt(seed), this.#walker(options), out),
    );
  }

  randomReachablePoint(
    seed: number | bigint,
    from: Point,
    range: number,
    options?: PathOptions,
  ): layout.Place | null {
    const { c, core } = this.#world;
    return this.#maybe(layout.placeCodec, (out) =>
      c.wend_random_reachable_point(
        this.at,
        BigInt(seed),
        core.point(from),
        range,
        this.#walker(options),
        out,
      ),
    );
  }
}
