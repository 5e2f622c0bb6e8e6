// All that src/page may use of the core, beside the public types.
import type { SnowOptions } from './api.ts';
import { Engine, type EngineProfile } from './engine.ts';
import { methodsOf } from './methods.ts';

export { hasWebGL2Api, NO_WEBGL2 } from '../gpu/context.ts';
export { canReadPixels, SCRAMBLED_READS, SCRAMBLING } from '../gpu/readback/scrambling.ts';
export { fringeOf } from '../settle/reach.ts';
export { flatParent, hostOf, lineage } from './host/flat-tree.ts';
export { Listeners } from './listeners.ts';
export { checkSeconds, isEvent, stepOf, stopSeconds } from './methods.ts';
export { type PilePicture, PilePictures } from './pile-pictures.ts';
export { checkCanvasless, OPTION_NAMES } from './start.ts';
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
>;

export function startSnow(options: SnowOptions, profile: EngineProfile) {
  const engine = new Engine(options, profile);
  return { snow: methodsOf(engine), engine: engine as EngineHandle };
}
