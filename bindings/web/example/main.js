// Click to move in three.js: the scene's own meshes are the level.
import * as THREE from "three";
import { EventKind, init, UpAxis, World } from "wend-nav";

await init();
const world = new World({ up: UpAxis.Y });
const scene = new THREE.Scene();

/**
 * @param {THREE.BufferGeometry} geometry
 * @param {number} color
 * @param {[number, number, number]} position
 * @param {number} tilt
 * @returns {void}
 */
function addToLevel(geometry, color, position, tilt = 0) {
  const mesh = new THREE.Mesh(geometry, new THREE.MeshLambertMaterial({ color }));
  mesh.position.set(...position);
  mesh.rotation.x = tilt;
  mesh.updateMatrixWorld();
  scene.add(mesh);
  world.addGroundMesh({
    vertices: geometry.attributes.position.array,
    indices: geometry.index?.array,
    transform: mesh.matrixWorld.elements,
  });
}

addToLevel(new THREE.BoxGeometry(24, 1, 16), 0xb7cf9f, [0, -0.5, 0]);
addToLevel(new THREE.BoxGeometry(1, 2, 10), 0x9a8f84, [-4, 1, 1]);
addToLevel(new THREE.CylinderGeometry(1.5, 1.5, 2.5), 0x9a8f84, [0.5, 1.25, 3]);
addToLevel(new THREE.BoxGeometry(8, 2, 6), 0xd9b98a, [7, 1, -4]);
addToLevel(new THREE.BoxGeometry(3, 0.2, 6.4), 0xc9a26a, [8, 0.92, 1.95], Math.atan2(2, 6));

const hero = world.addAgent({ position: { x: -9, y: 0, z: 2 }, speed: 7 });
const body = new THREE.Mesh(
  new THREE.CapsuleGeometry(0.5, 1).translate(0, 1, 0),
  new THREE.MeshLambertMaterial({ color: 0x1f6fd0 }),
);
const route = new THREE.Line(undefined, new THREE.LineBasicMaterial({ color: 0xd03a1f }));
route.position.y = 0.05;
const sun = new THREE.DirectionalLight(0xffffff, 2);
sun.position.set(-3, 6, 4);
scene.add(body, route, sun, new THREE.AmbientLight(0xffffff, 1));
scene.background = new THREE.Color(0xeef2f5);

const camera = new THREE.PerspectiveCamera(45);
camera.position.set(0, 19, 19);
camera.lookAt(0, 0, 0);
const renderer = new THREE.WebGLRenderer({ antialias: true });
document.body.append(renderer.domElement);

/** @returns {void} */
function resize() {
  camera.aspect = innerWidth / innerHeight;
  camera.updateProjectionMatrix();
  renderer.setSize(innerWidth, innerHeight);
}
addEventListener("resize", resize);
resize();

const status = /** @type {HTMLOutputElement} */ (document.querySelector("output"));
status.value = "Click where to go";

const caster = new THREE.Raycaster();
renderer.domElement.addEventListener("pointerdown", ({ clientX, clientY }) => {
  const mouse = new THREE.Vector2((2 * clientX) / innerWidth - 1, 1 - (2 * clientY) / innerHeight);
  caster.setFromCamera(mouse, camera);
  const hit = world.pickRay(caster.ray.origin, caster.ray.direction);
  if (!hit) return;
  hero.goTo(hit.point);
  status.value = "Walking";
});

let then = performance.now();
renderer.setAnimationLoop(() => {
  const now = performance.now();
  world.step(Math.min(now - then, 250) / 1000);
  then = now;
  for (const { kind, position } of world.events()) {
    const place = [position.x, position.y, position.z].map((each) => each.toFixed(1)).join(", ");
    status.value = `${kind === EventKind.Arrived ? "Arrived" : "Stopped"} at ${place}`;
  }
  body.position.copy(hero.position);
  route.geometry.dispose();
  const points = hero.route().map(({ x, y, z }) => new THREE.Vector3(x, y, z));
  route.geometry = new THREE.BufferGeometry().setFromPoints(points);
  renderer.render(scene, camera);
});
