// The options that a snow starts with.
import { checkFunction, checkKeys, checkNumber, refuse } from '../base/check.ts';
import { ShaderError } from '../base/hooks.ts';
import { hashBits } from '../base/numbers.ts';
import { DEFAULTS, mergeSettings, SETTING_NAMES, START_KINDS } from '../settings/schema.ts';
import type { SnowOptions } from './api.ts';

/** Every option of `createSnow` but its canvas. */
export const OPTION_NAMES = [...SETTING_NAMES, 'seed', 'autoplay', 'onError'];

/** Checks the options and fills in their defaults. */
export function checkOptions(options: SnowOptions) {
  checkKeys('the options', options, ['canvas', ...OPTION_NAMES]);
  const { canvas, ...rest } = options;
  if (typeof canvas?.getContext !== 'function') refuse('canvas', 'a canvas element or an OffscreenCanvas', canvas);
  return { canvas, ...checkCanvasless(rest) };
}

/** The same for snow that has no canvas yet. */
export function checkCanvasless(options: Omit<SnowOptions, 'canvas'>) {
  const { seed = Math.random() * 2 ** 32, autoplay = true, onError = warn, ...changes } = options;
  checkNumber('seed', seed, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
  START_KINDS.autoplay.check('autoplay', autoplay);
  checkFunction('onError', onError);
  return { settings: mergeSettings(DEFAULTS, changes), seed: mixSeed(seed), autoplay, report: once(onError) };
}

function warn(error: Error): void {
  console.warn(error.message);
}

/** Passes on each fault once. */
function once(onError: (error: Error) => void): (error: Error) => void {
  const reported = new Set<string>();
  return (error) => {
    if (reported.has(error.message)) return;
    if (!(error instanceof ShaderError)) reported.add(error.message);
    // Later, so that it never runs inside createSnow or halfway through a frame.
    queueMicrotask(() => onError(error));
  };
}

/** Any two numbers, fractions too, give unrelated snow. Adding zero makes -0 the same as 0. */
function mixSeed(seed: number): number {
  const [low, high] = new Int32Array(Float64Array.of(seed + 0).buffer);
  return hashBits(low, high);
}
