// The WebAssembly module, and the memory in which a call's arguments and results lie.
import type { Codec, StructCodec } from "./codec.js";
import { Status } from "./generated/constants.js";
import { type Functions, type Vec2, vec2Codec, vecCodec } from "./generated/layouts.js";

/** A position. A three.js Vector3 is one, and a 2D game may leave out `z`. */
export interface Point {
  x: number;
  y: number;
  z?: number;
}

/** Some of the fields of a struct, where those named are points that may leave out `z`. */
export type Placed<T, Key extends keyof T> = Partial<Omit<T, Key> & Record<Key, Point>>;

/** Names one object of one world. As a profile, 0n is the default one. */
export type Id = bigint;

/** A call was refused. It has left the world as it was. */
export class WendError extends Error {
  override name = "WendError";

  constructor(
    readonly status: Status,
    message: string,
  ) {
    super(message);
  }
}

/** @internal */
export interface Exports extends Functions {
  memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(bytes: number): number;
  free(block: number): void;
  host_draw_address(): number;
}

const SCRATCH_BYTES = 1 << 16;
const MOST_BYTES = 2 ** 31;

/** @internal */
export class Core {
  onDraw: (item: number) => void = () => {};
  #view: DataView;
  #scratch: number;
  #used = 0;
  #borrowed: number[] = [];

  constructor(readonly c: Exports) {
    c._initialize();
    this.#scratch = this.allocate(SCRATCH_BYTES);
    this.#view = new DataView(c.memory.buffer);
  }

  /** Memory that grows leaves the old buffer empty. */
  get view(): DataView {
    if (this.#view.buffer.byteLength === 0) this.#view = new DataView(this.c.memory.buffer);
    return this.#view;
  }

  allocate(bytes: number): number {
    return this.given(bytes < MOST_BYTES ? this.c.malloc(bytes) : 0);
  }

  given(block: number): number {
    if (block) return block;
    throw new WendError(Status.ErrorMemory, this.text(this.c.wend_status_text(Status.ErrorMemory)));
  }

  /** Gives back the room of the call before. */
  begin(): Exports {
    this.#used = 0;
    while (this.#borrowed.length > 0) this.c.free(this.#borrowed.pop() as number);
    return this.c;
  }

  /** Zeroed, and good until the next call begins. */
  room(bytes: number): number {
    const size = Math.ceil(bytes / 8) * 8;
    let at = this.#scratch + this.#used;
    if (size <= SCRATCH_BYTES - this.#used) {
      this.#used += size;
    } else {
      at = this.allocate(size);
      this.#borrowed.push(at);
    }
    this.bytes(at, size).fill(0);
    return at;
  }

  bytes(at: number, length: number): Uint8Array {
    return new Uint8Array(this.view.buffer, at, length);
  }

  text(at: number): string {
    const rest = new Uint8Array(this.c.memory.buffer, at);
    return new TextDecoder().decode(rest.subarray(0, rest.indexOf(0)));
  }

  put<T>(codec: StructCodec<T>, value: Partial<T> = {}): number {
    const at = this.room(codec.size);
    codec.write(this.view, at, value);
    return at;
  }

  /** What a point lacks is NaN, which the library refuses by name. */
  point({ x = Number.NaN, y = Number.NaN, z }: Point): number {
    return this.put(vecCodec, { x, y, z });
  }

  pair({ x = Number.NaN, y = Number.NaN }: Vec2): number {
    return this.put(vec2Codec, { x, y });
  }

  points(values: readonly Point[]): number {
    return this.list(vecCodec as Codec<Point>, values);
  }

  list<T>(codec: Codec<T>, values: ArrayLike<T>): number {
    const at = this.room(codec.size * values.length);
    const view = this.view;
    for (let i = 0; i < values.length; i++) codec.write(view, at + i * codec.size, values[i]);
    return at;
  }

  copy(values: ArrayLike<number>): number {
    const at = this.room(values.length);
    this.bytes(at, values.length).set(values);
    return at;
  }

  get<T>(codec: Codec<T>, at: number): T {
    return codec.read(this.view, at);
  }

  getAll<T>(codec: Codec<T>, at: number, length: number): T[] {
    return Array.from({ length }, (_, i) => this.get(codec, at + i * codec.size));
  }

  /** For a function that writes one result, or fills in an option struct. */
  result<T>(codec: StructCodec<T>, call: (at: number) => unknown): T {
    const at = this.put(codec);
    call(at);
    return this.get(codec, at);
  }

  /** For a function that writes as many results as fit, and returns how many there are. */
  results<T>(codec: Codec<T>, call: (at: number, capacity: number, stride: number) => number): T[] {
    for (let capacity = 32; ; ) {
      const at = this.room(codec.size * capacity);
      const count = call(at, capacity, codec.size);
      if (count <= capacity) return this.getAll(codec, at, count);
      capacity = count;
    }
  }
}

/** @internal The library cannot know where an array ends. */
export function requireLength(array: ArrayLike<unknown>, needed: number, name: string): void {
  if (array.length >= needed) return;
  throw new RangeError(`${name} has ${array.length} items, but needs ${needed}`);
}
