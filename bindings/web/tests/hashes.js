// Prints the hashes of tests/platforms/hashes.c, with the module that the argument names.
import { init, Shape, World } from "wend-nav";
import { dice } from "./dice.js";

const roll = dice(1);
const draw = (limit) => roll(16 * limit) / 16;
const spot = () => ({ x: draw(64), y: draw(64) });

function addObstacle(world, number) {
  const [at, size, angle] = [spot(), 1 + draw(3), draw(3)];
  return world.addObstacle(
    number % 2 ? Shape.circle(at, size / 2) : Shape.box(at, { x: size, y: 2 }, angle),
  );
}

function crowd(world) {
  const moving = Array.from({ length: 40 }, (_, i) => addObstacle(world, i)).at(-1);
  const agents = Array.from({ length: 150 }, (_, i) => {
    const agent = world.addAgent({ mover: i % 3, radius: 0.25 * (1 + (i % 4)), position: spot() });
    agent.goTo(spot());
    return agent;
  });
  let hash = 0n;
  for (let step = 0, passing; step < 240; step++) {
    if (step % 20 === 5) passing = addObstacle(world, Math.floor(step / 20));
    if (step % 40 === 35) world.removeObstacle(passing);
    if (step % 10 === 0) world.setPose(moving, spot());
    agents[step % agents.length].goTo(spot());
    world.step(1 / 32);
    hash ^= world.hash;
  }
  return hash;
}

function queries(world) {
  world.buildIndex();
  const floats = [];
  for (let i = 0; i < 300; i++) {
    const trip = [{ ...spot(), z: 1.5 }, spot(), { radius: 0.5 * (i % 3) }];
    floats.push(...world.query.findPath(...trip).positions);
    const hit = world.query.cast(...trip);
    if (hit) floats.push(...Object.values(hit.point), ...Object.values(hit.normal));
  }
  const mix = (hash, bits) => BigInt.asUintN(64, (hash ^ BigInt(bits)) * 0x100000001b3n);
  return new Uint32Array(Float32Array.from(floats).buffer).reduce(mix, 0n);
}

await init(new URL(`../dist/${process.argv[2] ?? "wend.wasm"}`, import.meta.url));
for (const place of ["flat", "hilly"]) {
  const world = new World();
  if (place === "hilly") {
    const heights = Array.from({ length: 33 * 33 }, () => draw(1) / 2);
    world.addHeightField({ columns: 33, rows: 33, heights, spacing: { x: 2, y: 2 } });
  } else {
    world.addGround(Shape.box({ x: 32, y: 32 }, { x: 64, y: 64 }));
  }
  for (const work of [crowd, queries])
    console.log(place, work.name, work(world).toString(16).padStart(16, "0"));
  world.dispose();
}
