// Random programs must compute the same after ../shrink has rewritten them.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { dice } from "./dice.js";

const [BLOCK, LOOP, IF, ELSE, END, BR, BR_IF, BR_TABLE, RETURN, CALL] = [
  2, 3, 4, 5, 11, 12, 13, 14, 15, 16,
];
const [GET, SET, TEE, GLOBAL_GET, GLOBAL_SET] = [32, 33, 34, 35, 36];
const [CONST, AND, ADD, SUB, I32, VOID] = [65, 113, 106, 107, 127, 64];
const [STACK, FUEL] = [0, 1];
const [FUNCTIONS, LOCALS] = [120, 9];

const number = (value) => (value < 128 ? [value] : [(value % 128) + 128, ...number(value >> 7)]);
const sized = (bytes) => [...number(bytes.length), ...bytes];
const vector = (items) => [...number(items.length), ...items.flat()];
const name = (text) => sized([...Buffer.from(text)]);
const section = (kind, items) => [kind, ...sized(vector(items))];

// Function `index` calls only those before it. The first is the host's, which notes its arguments.
function randomFunction(roll, index) {
  const local = () => roll(LOCALS);
  const value = () => [GET, local(), CONST, roll(60), ADD];
  const small = (mask) => [...value(), CONST, mask, AND];
  const spend = [GLOBAL_GET, FUEL, CONST, 1, SUB, GLOBAL_SET, FUEL];
  const leave = [GET, LOCALS, CONST, 16, ADD, GLOBAL_SET, STACK];
  const block = (depth) => Array.from({ length: 1 + roll(4) }, () => statement(depth + 1)).flat();
  const finish = () => [...(index % 2 ? leave : []), ...value(), RETURN];
  // A loop ends when the fuel does, by a jump out of the block round it.
  const loop = (depth) => [
    BLOCK,
    VOID,
    LOOP,
    VOID,
    ...spend,
    GLOBAL_GET,
    FUEL,
    CONST,
    0,
    76,
    BR_IF,
    1,
    ...block(depth + 1),
    END,
    END,
  ];
  const statement = (depth) =>
    [
      () => [...value(), SET, local()],
      () => [...value(), TEE, local(), SET, local()],
      () => [...value(), ...value(), CALL, roll(8) ? 0 : roll(index), SET, local()],
      () => [...small(1), BR_IF, roll(depth)],
      () => [...small(3), BR_TABLE, 2, roll(depth), roll(depth), roll(depth)],
      () => (roll(2) ? [BR, roll(depth)] : finish()),
      () => [BLOCK, VOID, ...block(depth), END],
      () => [...small(1), IF, VOID, ...block(depth), END],
      () => [...small(1), IF, VOID, ...block(depth), ELSE, ...block(depth), END],
      () => loop(depth),
    ][roll(2) ? roll(3) : roll(depth < 4 ? 10 : 6)]();
  const enter =
    index % 2 ? [GLOBAL_GET, STACK, CONST, 16, SUB, TEE, LOCALS, GLOBAL_SET, STACK] : [];
  const body = Array.from({ length: 8 }, () => [BLOCK, VOID, ...block(0), END]).flat();
  return sized([1, LOCALS - 1, I32, ...enter, ...body, ...finish(), END]);
}

function randomModule(roll) {
  const indexes = Array.from({ length: FUNCTIONS }, (_, i) => i + 1);
  const global = [I32, 1, CONST, 0, END];
  const others = [
    [...name("table"), 1, 0],
    [...name("stack"), 3, STACK],
    [...name("fuel"), 3, FUEL],
  ];
  return Uint8Array.from([
    ...Buffer.from("\0asm\x01\0\0\0"),
    ...section(1, [[96, 2, I32, I32, 1, I32]]),
    ...section(2, [[...name("host"), ...name("note"), 0, 0]]),
    ...section(3, Array(FUNCTIONS).fill(0)),
    ...section(4, [[112, 0, FUNCTIONS]]),
    ...section(6, [global, global]),
    ...section(7, [...indexes.map((i) => [...name(`f${i}`), 0, i]), ...others]),
    ...section(9, [[0, CONST, 0, END, ...vector(indexes)]]),
    ...section(
      10,
      indexes.map((i) => randomFunction(roll, i)),
    ),
  ]);
}

async function trace(bytes) {
  const notes = [];
  const host = { note: (...values) => notes.push(...values) };
  const { exports } = (await WebAssembly.instantiate(bytes, { host })).instance;
  for (let i = 0; i < 8 * FUNCTIONS; i++) {
    const index = i % FUNCTIONS;
    exports.fuel.value = 30;
    const run = i % 7 ? exports[`f${index + 1}`] : exports.table.get(index);
    notes.push(run(i >> 7, i), exports.stack.value);
  }
  return notes;
}

test("random programs do the same after shrinking", async () => {
  const folder = fileURLToPath(new URL("../shrink", import.meta.url));
  for (let seed = 1; seed <= Number(process.env.ROUNDS ?? 2); seed++) {
    const input = randomModule(dice(seed));
    const output = execFileSync("python3", [folder], { input });
    assert.notDeepEqual([...output], [...input]);
    assert.deepEqual(await trace(output), await trace(input));
  }
});
