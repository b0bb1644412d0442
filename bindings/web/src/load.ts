// Loads the WebAssembly module.
import { Core, type Exports } from "./core.js";
import { format } from "./format.js";

let core: Core | undefined;
let loading: Promise<void> | undefined;

// What native/host.c imports.
const host = {
  draw: (_context: number, item: number): void => loaded().onDraw(item),
  format: (out: number, room: number, pattern: number, values: number): number =>
    format(loaded(), out, room, pattern, values),
  remainder: (value: number, divisor: number): number => value % divisor,
};

// A module that holds only the type of a function of one v128.
const SIMD_PROBE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 0x60, 1, 0x7b, 0);

async function read(source: URL | string): Promise<BufferSource> {
  if (source instanceof URL && source.protocol === "file:") {
    const name = "node:fs/promises"; // In a variable, so that bundlers for browsers leave it be.
    return (await import(/* webpackIgnore: true */ /* @vite-ignore */ name)).readFile(source);
  }
  const response = await fetch(source);
  if (!response.ok) throw new Error(`wend could not load ${source}: status ${response.status}`);
  return response.arrayBuffer();
}

async function load(source: URL | string | BufferSource): Promise<void> {
  if (!WebAssembly.validate(SIMD_PROBE))
    throw new Error("wend needs WebAssembly's SIMD instructions, which this browser lacks");
  const bytes = typeof source === "string" || source instanceof URL ? await read(source) : source;
  const { instance } = await WebAssembly.instantiate(bytes, { host });
  core = new Core(instance.exports as unknown as Exports);
}

/** Await this once, before making a world. `source` is wend.wasm, if it is not beside this file. */
export function init(source?: URL | string | BufferSource): Promise<void> {
  loading ??= load(source ?? new URL("./wend.wasm", import.meta.url)).catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

/** @internal */
export function loaded(): Core {
  if (!core) throw new Error("wend is not loaded yet: await init() first");
  return core;
}

/** That of the library, such as "0.1.0". */
export function version(): string {
  return loaded().text(loaded().c.wend_version());
}
