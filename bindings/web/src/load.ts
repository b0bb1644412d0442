// Loads the WebAssembly module.
import { Core, type Exports } from "./core.js";
import { format } from "./format.js";

type Source = URL | string | BufferSource;

let core: Core | undefined;
let loading: Promise<void> | undefined;

// What native/host.c imports.
const host = {
  draw: (_context: number, item: number): void => loaded().onDraw(item),
  format: (out: number, room: number, pattern: number, values: number): number =>
    format(loaded(), out, room, pattern, values),
  remainder: (value: number, divisor: number): number => value % divisor,
};

// One function: (drop (i8x16.splat (i32.const 0))).
const SIMD_PROBE = new Uint8Array([
  0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 9, 1, 7, 0, 65, 0, 253, 15, 26,
  11,
]);

async function read(source: URL | string): Promise<BufferSource> {
  if (source instanceof URL && source.protocol === "file:") {
    const name = "node:fs/promises"; // In a variable, so that bundlers for browsers leave it be.
    return (await import(/* webpackIgnore: true */ /* @vite-ignore */ name)).readFile(source);
  }
  const response = await fetch(source);
  if (!response.ok) throw new Error(`wend could not load ${source}: status ${response.status}`);
  return response.arrayBuffer();
}

async function compile(source: Source): Promise<WebAssembly.Module> {
  const isAddress = typeof source === "string" || source instanceof URL;
  return WebAssembly.compile(isAddress ? await read(source) : source);
}

// The addresses are written out, so that bundlers find them.
async function compileFitting(source?: Source): Promise<WebAssembly.Module> {
  if (WebAssembly.validate(SIMD_PROBE))
    return compile(source ?? new URL("./wend.wasm", import.meta.url));
  const plain = (): Promise<WebAssembly.Module> =>
    compile(new URL("./wend-plain.wasm", import.meta.url));
  return source ? compile(source).catch(plain) : plain();
}

async function load(source?: Source): Promise<void> {
  const instance = await WebAssembly.instantiate(await compileFitting(source), { host });
  core = new Core(instance.exports as unknown as Exports);
}

/** Await this once, before making a world. `source` is wend.wasm, if it is not beside this file. */
export function init(source?: Source): Promise<void> {
  loading ??= load(source).catch((error: unknown) => {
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
