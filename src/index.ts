export type { Matrix, Settings, Snow, SnowOptions, StartOptions, Stats, Surface, SurfaceOptions } from './core/api.ts';
export { createSnow } from './core/snow.ts';
export type { Point, Shape } from './geometry/shape.ts';
export { curve, polygon, star } from './shapes/makers.ts';
export { path } from './shapes/path.ts';
export { toPath2D } from './shapes/path2d.ts';
