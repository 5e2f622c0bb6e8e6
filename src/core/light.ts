// What the loader of src/page may use of the core. None of it leads to the engine.
export { hasWebGL2Api, NO_WEBGL2 } from '../gpu/support.ts';
export { checkSeconds, isEvent, stepOf, stopSeconds } from './arguments.ts';
export { flatParent, hostOf, lineage } from './host/flat-tree.ts';
export { Listeners } from './listeners.ts';
export { checkCanvasless, OPTION_NAMES } from './start.ts';
