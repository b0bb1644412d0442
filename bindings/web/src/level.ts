// The half of a world that stands still: its ground, obstacles, areas, links and profiles.
import { f32, u64 } from "./codec.js";
import {
  type Core,
  type Exports,
  type Id,
  type Placed,
  type Point,
  requireLength,
  WendError,
} from "./core.js";
import { AUTO, GROUND_LAYER, OBSTACLE_LAYER, Status, type UpAxis } from "./generated/constants.js";
import * as layout from "./generated/layouts.js";
import { loaded } from "./load.js";
import { type HeightField, type Mesh, putHeightField, putMesh, type Shape } from "./shape.js";

/** A tile map, row by row, where 0 is open and all else solid. */
export interface Grid
  extends Partial<Pick<layout.GridDef, "origin" | "cellSize" | "groundLayer" | "solidLayer">> {
  columns: number;
  rows: number;
  cells: ArrayLike<number>;
}

export abstract class Level {
  /** @internal */
  readonly core: Core = loaded();
  /** @internal */
  at: number;

  constructor(def: Partial<layout.WorldDef> = {}) {
    const c = this.core.begin();
    const given = this.core.put(layout.worldDefCodec, def);
    const fault = c.wend_world_def_error(given);
    if (fault) throw new WendError(Status.ErrorArgument, this.core.text(fault));
    this.at = this.core.given(c.wend_world_create(given));
  }

  /** @internal Reading this begins a call. */
  get c(): Exports {
    if (!this.at) throw new Error("the world has been disposed");
    return this.core.begin();
  }

  /** @internal */
  fail(): never {
    const { c } = this.core;
    throw new WendError(c.wend_world_status(this.at), this.core.text(c.wend_world_error(this.at)));
  }

  /** @internal */
  check(status: number): void {
    if (status !== Status.Ok) this.fail();
  }

  /** @internal */
  made(id: bigint): Id {
    return id ? BigInt.asUintN(64, id) : this.fail();
  }

  /** @internal For the calls that answer zero for a bad id. */
  about<T>(id: Id, answer: T): T {
    return this.core.c.wend_exists(this.at, id) ? answer : this.fail();
  }

  get up(): UpAxis {
    return this.c.wend_world_up(this.at);
  }

  get unit(): number {
    return this.c.wend_world_unit(this.at);
  }

  /** It changes with each edit. */
  get revision(): bigint {
    return this.c.wend_world_revision(this.at);
  }

  /** The position of a ground-plane point at a height. */
  pointAt(point: layout.Vec2, height = 0): layout.Vec {
    const { c, core } = this;
    return core.result(layout.vecCodec, (out) =>
      c.wend_world_point(out, this.at, core.pair(point), height),
    );
  }

  /** It lies at height 0, or at its top if it has one. */
  addGround(shape: Shape, layer = GROUND_LAYER): Id {
    return this.made(this.c.wend_ground_add(this.at, shape.put(this.core), layer));
  }

  addObstacle(shape: Shape, layer = OBSTACLE_LAYER): Id {
    return this.made(this.c.wend_obstacle_add(this.at, shape.put(this.core), layer));
  }

  /** Level geometry: stairs, ramps and floors. */
  addGroundMesh(mesh: Mesh, layer = GROUND_LAYER): Id {
    return this.made(this.c.wend_ground_add_mesh(this.at, putMesh(this.core, mesh), layer));
  }

  /** A mesh that no one walks on. */
  addObstacleMesh(mesh: Mesh, layer = OBSTACLE_LAYER): Id {
    return this.made(this.c.wend_obstacle_add_mesh(this.at, putMesh(this.core, mesh), layer));
  }

  addHeightField(field: HeightField, layer = GROUND_LAYER): Id {
    return this.made(
      this.c.wend_ground_add_height_field(this.at, putHeightField(this.core, field), layer),
    );
  }

  /** `grid` names its solid cells. */
  addGrid(def: Grid): { grid: Id; ground: Id } {
    requireLength(def.cells, def.columns * def.rows, "cells");
    const { c, core } = this;
    const given = core.put(layout.gridDefCodec, { ...def, cells: core.copy(def.cells) });
    const ground = core.room(u64.size);
    return {
      grid: this.made(c.wend_grid_add(this.at, given, ground)),
      ground: core.get(u64, ground),
    };
  }

  /** Ground that costs more or less to cross. */
  addArea(shape: Shape, def: Partial<layout.AreaDef>): Id {
    const { c, core } = this;
    return this.made(c.wend_area_add(this.at, shape.put(core), core.put(layout.areaDefCodec, def)));
  }

  /** A jump, a ladder or a teleporter. */
  addLink(def: Placed<layout.LinkDef, "from" | "to">): Id {
    return this.made(
      this.c.wend_link_add(this.at, this.core.put(layout.linkDefCodec, def as layout.LinkDef)),
    );
  }

  removeGround(ground: Id): void {
    this.check(this.c.wend_ground_remove(this.at, ground));
  }

  removeObstacle(obstacle: Id): void {
    this.check(this.c.wend_obstacle_remove(this.at, obstacle));
  }

  removeArea(area: Id): void {
    this.check(this.c.wend_area_remove(this.at, area));
  }

  removeLink(link: Id): void {
    this.check(this.c.wend_link_remove(this.at, link));
  }

  exists(id: Id): boolean {
    return !!this.c.wend_exists(this.at, id);
  }

  /** Runs `edits`, and then repairs each place that they changed once. */
  batch(edits: () => void): void {
    this.check(this.c.wend_batch_begin(this.at));
    try {
      edits();
    } finally {
      this.check(this.c.wend_batch_end(this.at));
    }
  }

  setShape(id: Id, shape: Shape): void {
    this.check(this.c.wend_set_shape(this.at, id, shape.put(this.core)));
  }

  setMesh(id: Id, mesh: Mesh): void {
    this.check(this.c.wend_set_mesh(this.at, id, putMesh(this.core, mesh)));
  }

  setHeightField(ground: Id, field: HeightField): void {
    this.check(this.c.wend_set_height_field(this.at, ground, putHeightField(this.core, field)));
  }

  setLayer(id: Id, layer: number): void {
    this.check(this.c.wend_set_layer(this.at, id, layer));
  }

  isEnabled(id: Id): boolean {
    return this.about(id, !!this.c.wend_is_enabled(this.at, id));
  }

  /** Switches an object off or on. This is how a door opens. */
  setEnabled(id: Id, enabled: boolean): void {
    this.check(this.c.wend_set_enabled(this.at, id, Number(enabled)));
  }

  getUserData(id: Id): bigint {
    return this.about(id, BigInt.asUintN(64, this.c.wend_user_data(this.at, id)));
  }

  setUserData(id: Id, data: bigint): void {
    this.check(this.c.wend_set_user_data(this.at, id, data));
  }

  getPose(id: Id): { position: layout.Vec; angle: number } {
    const { c, core } = this;
    const angle = core.room(f32.size);
    const position = core.result(layout.vecCodec, (out) =>
      this.check(c.wend_get_pose(this.at, id, out, angle)),
    );
    return { position, angle: core.get(f32, angle) };
  }

  /** Turns the shape, as it was given, about the centre of its bounds, and puts that there. */
  setPose(id: Id, position: Point, angle = 0): void {
    this.check(this.c.wend_set_pose(this.at, id, this.core.point(position), angle));
  }

  getBounds(id: Id): { min: layout.Vec; max: layout.Vec } {
    const { c, core } = this;
    const max = core.put(layout.vecCodec);
    const min = core.result(layout.vecCodec, (out) =>
      this.check(c.wend_bounds(this.at, id, out, max)),
    );
    return { min, max: core.get(layout.vecCodec, max) };
  }

  isSolid(grid: Id, column: number, row: number): boolean {
    return this.about(grid, !!this.c.wend_grid_is_solid(this.at, grid, column, row));
  }

  setCell(grid: Id, column: number, row: number, solid: boolean): void {
    this.check(this.c.wend_grid_set_cell(this.at, grid, column, row, Number(solid)));
  }

  /** Replaces a block of cells, from this one on. */
  setCells(
    grid: Id,
    column: number,
    row: number,
    block: Pick<Grid, "columns" | "rows" | "cells">,
  ): void {
    const { columns, rows, cells } = block;
    requireLength(cells, columns * rows, "cells");
    this.check(
      this.c.wend_grid_set_cells(this.at, grid, column, row, columns, rows, this.core.copy(cells)),
    );
  }

  getArea(area: Id): layout.AreaDef {
    const { c, core } = this;
    return core.result(layout.areaDefCodec, (out) =>
      this.check(c.wend_area_get_def(this.at, area, out)),
    );
  }

  setArea(area: Id, changes: Partial<layout.AreaDef>): void {
    const def = { ...this.getArea(area), ...changes };
    this.check(this.c.wend_area_set_def(this.at, area, this.core.put(layout.areaDefCodec, def)));
  }

  getLink(link: Id): layout.LinkDef {
    const { c, core } = this;
    return core.result(layout.linkDefCodec, (out) =>
      this.check(c.wend_link_get_def(this.at, link, out)),
    );
  }

  setLink(link: Id, changes: Placed<layout.LinkDef, "from" | "to">): void {
    const def = { ...this.getLink(link), ...changes } as layout.LinkDef;
    this.check(this.c.wend_link_set_def(this.at, link, this.core.put(layout.linkDefCodec, def)));
  }

  getBakeOptions(): layout.BakeOptions {
    const { c, core } = this;
    return core.result(layout.bakeOptionsCodec, (out) =>
      c.wend_world_get_bake_options(this.at, out),
    );
  }

  setBakeOptions(changes: Partial<layout.BakeOptions>): void {
    const options = { ...this.getBakeOptions(), ...changes };
    this.check(
      this.c.wend_world_set_bake_options(this.at, this.core.put(layout.bakeOptionsCodec, options)),
    );
  }

  /** The world as one kind of walker sees it, for queries. */
  addProfile(avoid: number, height = AUTO): Id {
    return this.made(this.c.wend_profile_add(this.at, avoid, height));
  }

  removeProfile(profile: Id): void {
    this.check(this.c.wend_profile_remove(this.at, profile));
  }

  /** Builds a mesh now, and not in the first step or query that needs it. */
  prepare(profile: Id = 0n): void {
    this.check(this.c.wend_world_prepare(this.at, profile));
  }

  measure(profile: Id = 0n): layout.WorldInfo {
    const { c, core } = this;
    return core.result(layout.worldInfoCodec, (out) =>
      this.check(c.wend_world_measure(this.at, profile, out)),
    );
  }

  /** Builds the optional index, which speeds up long searches. */
  buildIndex(options?: Partial<layout.IndexOptions>, profile: Id = 0n): void {
    this.check(
      this.c.wend_index_build(this.at, profile, this.core.put(layout.indexOptionsCodec, options)),
    );
  }

  dropIndex(profile: Id = 0n): void {
    this.check(this.c.wend_index_drop(this.at, profile));
  }

  indexBytes(profile: Id = 0n): number {
    return Number(this.c.wend_index_bytes(this.at, profile));
  }
}
