// All that src/page may use of the core, beside the public types and light.ts.
import type { SnowOptions } from './api.ts';
import { Engine, type EngineProfile } from './engine.ts';
import { methodsOf } from './methods.ts';

export { type Clearing, clearingsFeature } from '../gpu/passes/clearings.ts';
export { canReadPixels, SCRAMBLED_READS, SCRAMBLING } from '../gpu/readback/scrambling.ts';
export { closedCollider } from '../settle/closed-collider.ts';
export { STEEP } from '../settle/links.ts';
export { fringeOf } from '../settle/reach.ts';
export { checkMatrix } from './check-matrix.ts';
export { type PilePicture, PilePictures } from './pile-pictures.ts';
export type { SurfaceHandle } from './surfaces.ts';

/** What it takes to keep snow on things that move, beyond the public methods. */
export type EngineHandle = Pick<
  Engine,
  | 'settings'
  | 'playing'
  | 'running'
  | 'hasWork'
  | 'still'
  | 'over'
  | 'recolor'
  | 'ground'
  | 'redraw'
  | 'drawIfChanged'
  | 'failed'
  | 'hasRoom'
  | 'add'
  | 'figures'
  | 'setOrigin'
  | 'setFloor'
  | 'resize'
  | 'onDraw'
  | 'report'
  | 'loader'
>;

export function startSnow(options: SnowOptions, profile: EngineProfile) {
  const engine = new Engine(options, profile);
  return { snow: methodsOf(engine), engine: engine as EngineHandle };
}
