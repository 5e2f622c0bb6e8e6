// The core, with each feature fetched when it is first asked for.
import type { Snow, SnowOptions } from './core/api.ts';
import { createSnowWith } from './core/snow.ts';

export { curve, polygon, star } from './shapes/makers.ts';
export { path } from './shapes/path.ts';
export { toPath2D } from './shapes/path2d.ts';
export type * from './types.ts';

/** Starts snow on a canvas, as one transparent layer to lie over your art. */
export function createSnow(options: SnowOptions): Snow {
  return createSnowWith({}, options);
}
