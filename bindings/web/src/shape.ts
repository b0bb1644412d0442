import { f32, i32, u32 } from "./codec.js";
import { type Core, type Point, requireLength } from "./core.js";
import {
  type HeightFieldDef,
  heightFieldDefCodec,
  meshDefCodec,
  shapeCodec,
  type Vec2,
  vec2Codec,
} from "./generated/layouts.js";

type Maker = (core: Core, at: number) => void;

/**
 * What ground, obstacles and areas are made from. Flat shapes lie in the ground plane, so their
 * `y` is the world's z when up is y. They are as tall as the world until they are extruded.
 */
export class Shape {
  #make: Maker;

  private constructor(make: Maker) {
    this.#make = make;
  }

  /** A rectangle of this whole size, turned by an angle in radians. */
  static box(center: Vec2, size: Vec2, angle = 0): Shape {
    return new Shape((core, at) => core.c.wend_box(at, core.pair(center), core.pair(size), angle));
  }

  static circle(center: Vec2, radius: number): Shape {
    return new Shape((core, at) => core.c.wend_circle(at, core.pair(center), radius));
  }

  static capsule(from: Vec2, to: Vec2, radius: number): Shape {
    return new Shape((core, at) => core.c.wend_capsule(at, core.pair(from), core.pair(to), radius));
  }

  static polygon(outline: readonly Vec2[], holes: readonly (readonly Vec2[])[] = []): Shape {
    const all = [outline, ...holes].flat();
    const sizes = holes.map((hole) => hole.length);
    return new Shape((core, at) => {
      const points = core.list(vec2Codec, all);
      if (holes.length === 0) core.c.wend_polygon(at, points, all.length);
      else
        core.c.wend_polygon_with_holes(at, points, all.length, core.list(i32, sizes), sizes.length);
    });
  }

  /** A polyline with no thickness. */
  static wall(points: readonly Vec2[]): Shape {
    return new Shape((core, at) =>
      core.c.wend_wall(at, core.list(vec2Codec, points), points.length),
    );
  }

  /** A solid box, turned about the up axis. */
  static box3(center: Point, size: Point, angle = 0): Shape {
    return new Shape((core, at) =>
      core.c.wend_box3(at, core.point(center), core.point(size), angle),
    );
  }

  static sphere(center: Point, radius: number): Shape {
    return new Shape((core, at) => core.c.wend_sphere(at, core.point(center), radius));
  }

  /** Limits a flat shape to a range of heights. As ground, it lies at the top. */
  extrude(bottom: number, top: number): Shape {
    return new Shape((core, at) => core.c.wend_extrude(at, this.put(core), bottom, top));
  }

  /** @internal */
  put(core: Core): number {
    const at = core.room(shapeCodec.size);
    this.#make(core, at);
    return at;
  }
}

/** Triangles, as a three.js BufferGeometry has them. Fronts are anticlockwise. */
export interface Mesh {
  /** x, y and z of each vertex. */
  vertices: ArrayLike<number>;
  /** Three for each triangle. Without them, the vertices are taken in order. */
  indices?: ArrayLike<number>;
  /** To the world, with the translation in elements 12 to 14, as in `matrixWorld.elements`. */
  transform?: number[];
}

/** Heights on a regular grid, row by row. NaN is a hole. */
export interface HeightField extends Partial<Pick<HeightFieldDef, "origin" | "spacing">> {
  columns: number;
  rows: number;
  heights: ArrayLike<number>;
}

/** @internal */
export function putMesh(core: Core, { vertices, indices, transform }: Mesh): number {
  const vertexCount = vertices.length / 3;
  const triangleCount = (indices?.length ?? vertexCount) / 3;
  if (!Number.isInteger(vertexCount) || !Number.isInteger(triangleCount)) {
    throw new RangeError(
      "a mesh needs three numbers for each vertex, and three corners for each triangle",
    );
  }
  return core.put(meshDefCodec, {
    vertexCount,
    triangleCount,
    transform,
    vertices: core.list(f32, vertices),
    indices: indices && core.list(u32, indices),
  });
}

/** @internal */
export function putHeightField(core: Core, field: HeightField): number {
  requireLength(field.heights, field.columns * field.rows, "heights");
  return core.put(heightFieldDefCodec, { ...field, heights: core.list(f32, field.heights) });
}
