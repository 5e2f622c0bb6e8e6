// The arguments of the methods that `createSnow` and `snowOn` have in common.
import { checkKeys, checkNumber } from '../base/check.ts';
import { LIMITS } from '../base/limits.ts';
import type { AdvanceOptions } from './api.ts';

/** As coarse as accuracy allows: contacts are tested over the whole step, and sway is exact at any step. */
export const COARSEST_STEP = 0.1;
const FINEST_STEP = 1 / 240;
/** Seconds that a stop takes, unless it is told. */
const USUAL_STOP = 4;

/** `stop` may itself be an event listener. */
export function stopSeconds(seconds: unknown): number {
  return seconds === undefined || isEvent(seconds) ? USUAL_STOP : checkSeconds(seconds);
}

export const isEvent = (value: unknown) => typeof (value as Event | null)?.composedPath === 'function';

export function checkSeconds(seconds: unknown): number {
  return checkNumber('seconds', seconds, 0, LIMITS.advance);
}

/** `advance` may itself be the callback of `map`, which gives it an index in place of options. */
export function stepOf(options: AdvanceOptions = {}): number {
  if (Number.isInteger(options)) return COARSEST_STEP;
  checkKeys('the options of advance', options, ['step']);
  const { step = COARSEST_STEP } = options;
  return checkNumber('step', step, FINEST_STEP, COARSEST_STEP);
}
