// What stands in for the C library in wend.wasm, and the module's size.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { init, Shape, Status, World } from "wend-nav";
import { format } from "../dist/format.js";
import { loaded } from "../dist/load.js";
import { dice } from "./dice.js";

const address = new URL("../dist/wend.wasm", import.meta.url);
const bytes = readFileSync(address);
const MB = 2 ** 20;

await init();

async function freshHeap() {
  const host = { draw() {}, format() {}, remainder() {} };
  return (await WebAssembly.instantiate(bytes, { host })).instance.exports;
}

test("the module is under 150 KB gzipped", () => {
  const { length } = gzipSync(bytes);
  assert.ok(length < 150000, `it has ${length} bytes`);
});

// Loads the package in a Node of its own, and returns the sizes of the modules that it tried.
function modulesTried(source, ...flags) {
  const program = `
    const { compile } = WebAssembly;
    WebAssembly.compile = (bytes) => (console.log(bytes.length), compile(bytes));
    const { init, World } = await import("wend-nav");
    await init(${source ? `new URL("${source}")` : ""});
    new World().step(0.1);`;
  const options = { input: program, encoding: "utf8", cwd: new URL("..", import.meta.url) };
  const output = execFileSync(process.execPath, [...flags, "--input-type=module"], options);
  return output.trim().split("\n").map(Number);
}

test("only an engine without SIMD takes the plain module", { skip: process.arch !== "x64" }, () => {
  const plain = readFileSync(new URL("wend-plain.wasm", address));
  const noSimd = "--no-enable-sse4-1";
  assert.deepEqual(modulesTried(), [bytes.length]);
  assert.deepEqual(modulesTried(undefined, noSimd), [plain.length]);
  assert.deepEqual(modulesTried(address, noSimd), [bytes.length, plain.length]);
});

test("blocks are aligned, keep their bytes, and merge when they are freed", async () => {
  const { malloc, free, memory } = await freshHeap();
  const [roll, blocks, before] = [dice(1), [], memory.buffer.byteLength];
  let [held, mostHeld] = [0, 0];
  const drop = () => {
    const [{ at, size, mark }] = blocks.splice(roll(blocks.length), 1);
    assert.ok(Buffer.from(memory.buffer, at, size).equals(Buffer.alloc(size, mark)));
    free(at);
    held -= size;
  };
  for (let i = 0; i < 60000; i++) {
    if (roll(1000) < blocks.length) {
      drop();
      continue;
    }
    const [size, mark] = [roll(2 ** roll(18)), roll(256)];
    const at = malloc(size);
    assert.ok(at > 0 && at % 16 === 0);
    Buffer.from(memory.buffer, at, size).fill(mark);
    blocks.push({ at, size, mark });
    held += size;
    mostHeld = Math.max(mostHeld, held);
  }
  while (blocks.length > 0) drop();

  const heap = memory.buffer.byteLength - before;
  assert.ok(heap < 1.5 * mostHeld, `${heap} bytes for ${mostHeld}`);
  assert.equal(malloc(heap - 24), before + 16);
  assert.equal(memory.buffer.byteLength - before, heap);
});

test("blocks that end near the end of a page do not overlap", async () => {
  for (let size = 65536 - 48; size <= 65536; size += 4) {
    const { malloc, memory } = await freshHeap();
    const [first, second] = [malloc(size), malloc(size)];
    assert.ok(first + size <= second && second + size <= memory.buffer.byteLength);
  }
});

test("memory that has run out gives null, and can be used again", async () => {
  const { malloc, free } = await freshHeap();
  for (const size of [2 ** 31 - 1, 2 ** 31, 2 ** 32 - 1]) assert.equal(malloc(size), 0);
  const blocks = [malloc(1000 * MB), malloc(1000 * MB)];
  assert.ok(blocks.every((at) => at > 0));
  assert.equal(malloc(100 * MB), 0);
  for (const at of [...blocks, 0]) free(at);
  assert.equal(malloc(2040 * MB), blocks[0]);
});

function printed(pattern, room, write) {
  const core = loaded();
  core.begin();
  const text = (it) => core.copy(Buffer.from(`${it}\0`));
  const [out, values] = [core.copy(Buffer.alloc(room + 1, "!")), core.room(64)];
  write(core.view, values, text);
  format(core, out, room, text(pattern), values);
  assert.equal(core.bytes(out, room + 1)[room], "!".charCodeAt(0));
  return core.text(out);
}

test("numbers are written as C's %g writes them", () => {
  const rows = [
    [0, "0 0"],
    [-0, "-0 -0"],
    [-2.5, "-2.5 -2.5"],
    [Math.fround(0.1), "0.1 0.100000001"],
    [100000, "100000 100000"],
    [999999.7, "1e+06 999999.7"],
    [1234567, "1.23457e+06 1234567"],
    [0.0001, "0.0001 0.0001"],
    [0.000012, "1.2e-05 1.2e-05"],
    [1e300, "1e+300 1e+300"],
    [Number.NaN, "nan nan"],
    [Number.NEGATIVE_INFINITY, "-inf -inf"],
  ];
  for (const [value, expected] of rows) {
    const write = (view, at) => new Float64Array(view.buffer, at, 2).fill(value);
    assert.equal(printed("%g %.9g", 40, write), expected);
  }
});

test("values of mixed sizes are found, and a long message is cut", () => {
  const write = (view, at, text) => {
    view.setInt32(at, -1, true);
    view.setBigInt64(at + 8, -1n, true);
    view.setUint32(at + 16, text("100%d"), true);
    view.setInt32(at + 20, -1, true);
    view.setBigInt64(at + 24, -1n, true);
  };
  const pattern = "%ld %llu %s %lu %lld";
  assert.equal(printed(pattern, 60, write), "-1 18446744073709551615 100%d 4294967295 -1");
  assert.equal(printed(pattern, 6, write), "-1 18");
});

test("the library's messages use no other conversions", () => {
  const folder = new URL("../../../src/", import.meta.url);
  const read = (name) => readFileSync(new URL(name, folder), "utf8");
  const files = readdirSync(folder, { recursive: true }).filter((name) => /\.[ch]$/.test(name));
  const texts = files.flatMap((name) => read(name).match(/"[^"\n]*%[^"\n]*"/g) ?? []);
  assert.ok(texts.length > 0);
  assert.deepEqual(
    texts.filter((text) => /%(?!s|l{0,2}[du]|(\.\d+)?g)/.test(text)),
    [],
  );
});

test("the library's messages and angles come through the host", () => {
  const world = new World();
  const square = (low, high) => [low, high].flatMap((x) => [low, high].map((y) => ({ x, y })));
  const [a, b, c, d] = square(0, 9);
  assert.throws(() => world.addGround(Shape.polygon([a, b, d, c], [square(2, 5)])), {
    status: Status.ErrorShape,
    message: /^hole \d of the polygon crosses itself near \(3\.5, 3\.5\)/,
  });
  const plank = world.addObstacle(Shape.box(a, { x: 8, y: 2 }, -10.5 * Math.PI));
  const { x, y } = world.getBounds(plank).max;
  assert.ok(Math.hypot(x - 1, y - 4) < 1e-4);
  world.dispose();
});
