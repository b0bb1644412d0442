import { agentInfoCodec } from "./generated/layouts.js";
import type { World } from "./world.js";

/**
 * Every agent of a world, in typed arrays. Keep it, and call `read` after each step. The arrays may
 * be longer than `count` needs, and are replaced only when they are too short.
 */
export class AgentArrays {
  count = 0;
  ids: BigUint64Array = new BigUint64Array();
  userData: BigUint64Array = new BigUint64Array();
  /** x, y and z of each. */
  positions: Float32Array = new Float32Array();
  /** x, y and z of each. */
  velocities: Float32Array = new Float32Array();
  headings: Float32Array = new Float32Array();
  /** An AgentState for each. */
  states: Uint8Array = new Uint8Array();

  #grow(length: number): void {
    this.ids = new BigUint64Array(length);
    this.userData = new BigUint64Array(length);
    this.positions = new Float32Array(3 * length);
    this.velocities = new Float32Array(3 * length);
    this.headings = new Float32Array(length);
    this.states = new Uint8Array(length);
  }

  /** The order is that of adding, except that a new agent may take a removed one's place. */
  read(world: World): this {
    const { c, core } = world;
    const { size, offsets } = agentInfoCodec;
    this.count = c.wend_agents_read(world.at, 0, 0, size);
    if (this.count > this.ids.length) this.#grow(Math.ceil(1.5 * this.count));
    const first = core.room(this.count * size);
    c.wend_agents_read(world.at, first, this.count, size);
    const view = core.view;
    for (let i = 0, at = first; i < this.count; i++, at += size) {
      this.ids[i] = view.getBigUint64(at + offsets.id, true);
      this.userData[i] = view.getBigUint64(at + offsets.userData, true);
      for (let axis = 0; axis < 3; axis++) {
        this.positions[3 * i + axis] = view.getFloat32(at + offsets.position + 4 * axis, true);
        this.velocities[3 * i + axis] = view.getFloat32(at + offsets.velocity + 4 * axis, true);
      }
      this.headings[i] = view.getFloat32(at + offsets.heading, true);
      this.states[i] = view.getInt32(at + offsets.state, true);
    }
    return this;
  }
}
