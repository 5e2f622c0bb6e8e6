// The core with all its features. Before version 8, Vite refuses to build a worker that has any left to fetch.
import type { Snow, SnowOptions } from './core/api.ts';
import { createSnowWith } from './core/snow.ts';
import * as air from './features/air/index.ts';
import * as gather from './features/gather/index.ts';
import * as halo from './features/halo/index.ts';
import * as heap from './features/heap/index.ts';
import * as hooks from './features/hooks/index.ts';
import * as icicles from './features/icicles/index.ts';
import * as mist from './features/mist/index.ts';

export { curve, polygon, star } from './shapes/makers.ts';
export { path } from './shapes/path.ts';
export { toPath2D } from './shapes/path2d.ts';
export type * from './types.ts';

/** Starts snow on a canvas, as one transparent layer to lie over your art. */
export function createSnow(options: SnowOptions): Snow {
  return createSnowWith({ air, mist, heap, icicles, gather, halo, hooks }, options);
}
