// All that src/page may use of the core, beside the public types.
export { Engine } from './engine.ts';
export { checkSeconds, methodsOf } from './methods.ts';
export { OPTION_NAMES } from './start.ts';
export type { SurfaceHandle } from './surfaces.ts';
