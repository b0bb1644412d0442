import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { PerspectiveCamera, Vector3 } from "three";
import { serve } from "./serve.js";

const viewport = { width: 800, height: 500 };

function pixelOf(point) {
  const camera = new PerspectiveCamera(45, viewport.width / viewport.height);
  camera.position.set(0, 19, 19);
  camera.lookAt(0, 0, 0);
  camera.updateMatrixWorld();
  const { x, y } = point.clone().project(camera);
  return [((1 + x) * viewport.width) / 2, ((1 - y) * viewport.height) / 2];
}

test("a click on the terrace takes the agent round the wall and up the ramp", async (t) => {
  const { server, url } = await serve();
  t.after(() => server.close());
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim(),
    args: ["--enable-unsafe-swiftshader"],
  });
  t.after(() => browser.close());
  const page = await browser.newPage({ viewport });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  await page.goto(url);
  await page.getByText("Click where to go").waitFor();

  const target = new Vector3(5, 2, -5);
  await page.mouse.click(...pixelOf(target));
  const status = await page.getByText(/^(Arrived|Stopped)/).textContent({ timeout: 60000 });
  if (process.env.SCREENSHOT) await page.screenshot({ path: process.env.SCREENSHOT });
  assert.match(status, /^Arrived/);
  assert.ok(
    new Vector3(...status.match(/-?[\d.]+/g).map(Number)).distanceTo(target) < 0.25,
    status,
  );
  assert.deepEqual(errors, []);
});
