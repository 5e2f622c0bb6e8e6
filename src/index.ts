export { path } from './geometry/path.ts';
export { toPath2D } from './geometry/path2d.ts';
export type { Point, Shape } from './geometry/shape.ts';
export { curve, polygon, star } from './geometry/shapes.ts';
export { createSnow } from './snow.ts';
export type { Matrix, Settings, Snow, SnowOptions, StartOptions, Stats, Surface, SurfaceOptions } from './types.ts';
