export { Agent } from "./agent.js";
export { AgentArrays } from "./agent-arrays.js";
export { type Id, type Placed, type Point, WendError } from "./core.js";
export * from "./generated/constants.js";
export type {
  AgentDef,
  AgentEvent,
  AgentInfo,
  AreaDef,
  BakeOptions,
  DrawItem,
  GroupOptions,
  Hit,
  IndexOptions,
  LinkDef,
  Neighbour,
  Passage,
  PathPoint,
  PickCamera,
  Place,
  TerrainCost,
  Vec,
  Vec2,
  WorldDef,
  WorldInfo,
} from "./generated/layouts.js";
export type { Grid } from "./level.js";
export { init, version } from "./load.js";
export type { CastOptions, Path, PathOptions, Query } from "./query.js";
export { type HeightField, type Mesh, Shape } from "./shape.js";
export { type SaveOptions, World } from "./world.js";
