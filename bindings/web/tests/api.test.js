import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { afterEach, beforeEach, test } from "node:test";
import * as wend from "wend-nav";

const { AgentState, EventKind, PathStatus, Shape, Status } = wend;
const at = (x, y, z = 0) => ({ x, y, z });
const read = (path) => readFileSync(new URL(path, import.meta.url));
const near = (found, expected, play = 1e-4) =>
  assert.ok(Math.abs(found - expected) <= play, `${found} is not ${expected}`);
const [west, east] = [at(4, 10), at(16, 10)];
let world;
let crate;

await wend.init();

// The shortest way from west to east is 5 + 4 + 5.
beforeEach(() => {
  world = new wend.World();
  world.addGround(Shape.box(at(10, 10), at(20, 20)));
  crate = world.addObstacle(Shape.box(at(10, 10), at(4, 6)));
});
afterEach(() => world.dispose());

function settle() {
  const kinds = [];
  for (let i = 0; i < 2000 && !world.isAtRest; i++) {
    world.step(0.05);
    kinds.push(...world.events().map((event) => event.kind));
  }
  return kinds;
}

const length = (options) => world.query.findPath(west, east, options).length;

test("the module has the package's version", () => {
  assert.equal(wend.version(), JSON.parse(read("../package.json")).version);
});

test("every function of the library is wrapped, but for threads", () => {
  const files = readdirSync(new URL("../src", import.meta.url)).filter((name) =>
    name.endsWith(".ts"),
  );
  const source = files.map((name) => read(`../src/${name}`)).join();
  const missing = Object.keys(world.core.c).filter((name) => !source.includes(name));
  assert.deepEqual(missing, ["wend_query_set_threads"]);
});

test("an agent walks round an obstacle", () => {
  const hero = world.addAgent({ position: { x: 4, y: 10 }, userData: 2n ** 63n });
  hero.setDef({ speed: 6 });
  hero.goTo(east);
  world.step(0.05);
  near(Math.hypot(hero.velocity.x, hero.velocity.y), 6);
  assert.deepEqual(hero.route().at(-1), east);
  assert.deepEqual(settle(), [EventKind.Arrived]);
  assert.equal(hero.state, AgentState.Arrived);
  near(hero.position.x, 16, 0.06);
  assert.equal(world.getUserData(hero.id), 2n ** 63n);
});

test("paths, casts and picks agree with geometry", () => {
  const { query } = world;
  const path = query.findPath(west, east);
  assert.deepEqual([path.status, path.length, path.positions[3]], [PathStatus.Complete, 14, 8]);
  assert.equal(path.points[1].flags, wend.PointFlags.Corner);
  assert.deepEqual(
    query.findPaths([west, west], [at(4, 12), east]).map((each) => each.length),
    [2, 14],
  );
  assert.equal(query.findPathToNearest(west, [east, at(4, 0)]).target, 1);
  assert.equal(query.cast(west, east).object, crate);
  near(query.castAll(west, east, { radius: 1 })[0].distance, 3);
  assert.deepEqual(
    query.castMany([west, west], [east, at(4, 12)]).map((hit) => hit?.distance),
    [4, undefined],
  );
  assert.equal(query.hasLineOfSight(west, east), false);
  near(query.overlap(at(9, 10))[0].distance, -1);
  near(query.nearestPoint(at(9, 10), { radius: 1 }).position.x, 7, 1e-3);
  assert.equal(query.isReachable(west, east, { radius: 3.6 }), false);
  assert.ok(query.isReachable(west, query.randomPoint(7).position));
  near(query.randomReachablePoint(7, west, 1).position.x, 4, 1);
  const camera = { position: at(3, 4, 10), lookAt: at(3, 4) };
  near(world.pick(camera, at(640, 360)).point.y, 4);
  near(world.cameraRay(camera, at(640, 360)).direction.z, -1);
  assert.equal(world.pickRay(at(-5, 0, 5), at(0, 0, -1)), null);
});

test("edits, areas and links show in the next query", () => {
  world.buildIndex();
  assert.ok(world.indexBytes() > 0);
  world.batch(() => world.setPose(crate, at(10, 17)));
  assert.deepEqual(
    [length(), world.getPose(crate).position, world.getBounds(crate).max.y],
    [12, at(10, 17), 20],
  );
  world.setShape(crate, Shape.wall([at(10, 0), at(10, 20)]));
  assert.equal(world.query.findPath(west, east).status, PathStatus.Partial);
  const link = world.addLink({ from: at(9, 10), to: at(11, 10) });
  world.setLink(link, { cost: 100 });
  near(world.query.findPath(west, east).cost, 110);
  world.setEnabled(crate, false);
  world.addArea(Shape.box(at(10, 10), at(2, 40)), { cost: 2, terrain: 5 });
  near(world.query.findPath(west, east, { costs: [{ terrain: 5, cost: 3 }] }).cost, 16, 1e-3);
});

test("polygons, grids, meshes and height fields have their areas", () => {
  const square = (low, high) => [at(low, low), at(high, low), at(high, high), at(low, high)];
  world.setShape(crate, Shape.polygon(square(2, 8), [square(4, 6)]).extrude(0, 1));
  near(world.measure().walkableArea, 400 - 36 + 4);
  const { grid } = world.addGrid({ columns: 2, rows: 2, cells: [0, 1, 0, 0], origin: at(30, 0) });
  world.setCells(grid, 0, 1, { columns: 1, rows: 1, cells: [1] });
  near(world.measure().walkableArea, 368 + 2);
  world.addHeightField({ columns: 2, rows: 2, heights: [3, 3, 3, 3], origin: at(40, 0) });
  world.addGroundMesh({
    vertices: [50, 0, 5, 54, 0, 5, 50, 4, 5],
    indices: new Uint16Array([0, 1, 2]),
  });
  near(world.pickRay(at(40.5, 0.4, 9), at(0, 0, -1)).point.z, 3);
  near(world.pickRay(at(51, 1, 9), at(0, 0, -1)).point.z, 5);
});

test("typed arrays hold every agent, though memory grows", () => {
  const arrays = new wend.AgentArrays().read(world);
  const agents = Array.from({ length: 3000 }, (_, i) =>
    world.addAgent({ position: at(1, 1 + i / 200), radius: 0 }),
  );
  world.sendGroup(agents.slice(0, 5), east);
  world.step(0.05);
  assert.equal(arrays.read(world).count, 3000);
  for (const i of [0, 2999]) {
    assert.deepEqual(
      [...arrays.positions.subarray(3 * i, 3 * i + 3)],
      Object.values(agents[i].position),
    );
    assert.deepEqual([arrays.ids[i], arrays.states[i]], [agents[i].id, agents[i].state]);
  }
  assert.equal(world.agents().length, 3000);
});

test("a snapshot replays, and a level that native code saved opens", () => {
  world.addAgent({ position: west }).goTo(east);
  const saved = world.save({ attachment: Uint8Array.of(1, 2, 3) });
  world.step(1);
  const { hash } = world;
  assert.deepEqual(world.restore(saved), Uint8Array.of(1, 2, 3));
  world.step(1);
  assert.equal(world.hash, hash);
  world.load(read("../../../tests/io/samples/indexed-1.wend"));
  assert.equal(length(), 14);
  assert.equal(world.draw(wend.DrawPart.Obstacles).length, 4);
});

test("misuse throws, names its cause, and harms nothing", () => {
  assert.throws(() => world.addObstacle(Shape.circle(west, -1)), {
    name: "WendError",
    message: /radius/,
  });
  assert.throws(() => world.addAgent({ raduis: 1 }), /raduis/);
  assert.throws(() => world.addGrid({ columns: 9, rows: 9, cells: [0] }), /needs 81/);
  assert.throws(() => world.query.findPath([4, 10], east), { status: Status.ErrorArgument });
  assert.throws(() => world.load(new ArrayBuffer(40)), { status: Status.ErrorFormat });
  assert.throws(() => new wend.World({ unit: 0 }), /unit/);
  const gone = world.addAgent();
  gone.remove();
  assert.throws(() => gone.position, { status: Status.ErrorId });
  assert.equal(length(), 14);
  const { query } = world;
  world.dispose();
  assert.throws(() => query.cast(west, east), /disposed/);
  assert.throws(() => world.step(1), /disposed/);
});
