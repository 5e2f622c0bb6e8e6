export { createSnow } from './core/snow.ts';
export { curve, polygon, star } from './shapes/makers.ts';
export { path } from './shapes/path.ts';
export { toPath2D } from './shapes/path2d.ts';
export type * from './types.ts';
