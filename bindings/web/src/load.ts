// Loads the WebAssembly module.
import { Core, type Exports } from "./core.js";

let core: Core | undefined;
let loading: Promise<void> | undefined;

const NOT_SUPPORTED = 52;
const refuse = (): number => NOT_SUPPORTED;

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
  const bytes = typeof source === "string" || source instanceof URL ? await read(source) : source;
  const host = { draw: (_context: number, item: number): void => core?.onDraw(item) };
  // The C library's formatting of numbers links these in, but wend writes to no file.
  const wasi_snapshot_preview1 = { fd_close: refuse, fd_seek: refuse, fd_write: refuse };
  const { instance } = await WebAssembly.instantiate(bytes, { host, wasi_snapshot_preview1 });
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
