// Prints the hash of the first scene of tests/platforms/hashes.c.
import { init, Shape, World } from "wend-nav";

let seed = 1;

function draw(limit) {
  seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
  return ((seed >>> 8) % (16 * limit)) / 16;
}

const spot = () => ({ x: draw(64), y: draw(64) });

function addObstacle(number) {
  const [at, size, angle] = [spot(), 1 + draw(3), draw(3)];
  return world.addObstacle(
    number % 2 ? Shape.circle(at, size / 2) : Shape.box(at, { x: size, y: 2 }, angle),
  );
}

await init();
const world = new World();
world.addGround(Shape.box({ x: 32, y: 32 }, { x: 64, y: 64 }));
const moving = Array.from({ length: 40 }, (_, i) => addObstacle(i)).at(-1);
const agents = Array.from({ length: 150 }, (_, i) => {
  const agent = world.addAgent({ mover: i % 3, radius: 0.25 * (1 + (i % 4)), position: spot() });
  agent.goTo(spot());
  return agent;
});
let hash = 0n;
for (let step = 0, passing; step < 240; step++) {
  if (step % 20 === 5) passing = addObstacle(Math.floor(step / 20));
  if (step % 40 === 35) world.removeObstacle(passing);
  if (step % 10 === 0) world.setPose(moving, spot());
  agents[step % agents.length].goTo(spot());
  world.step(1 / 32);
  hash ^= world.hash;
}
console.log(`flat crowd ${hash.toString(16).padStart(16, "0")}`);
