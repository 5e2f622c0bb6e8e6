export type { Shaders } from './base/hooks.ts';
export type {
  AdvanceOptions,
  BurstOptions,
  GatherOptions,
  Matrix,
  Snow,
  SnowOptions,
  StartOptions,
  Stats,
  Surface,
  SurfaceOptions,
} from './core/api.ts';
export type { Point, Shape } from './geometry/shape.ts';
export type { Light, Settings } from './settings/settings.ts';
