import { checkFunction, checkKeys, checkNumber } from '../base/check.ts';
import { LIMITS } from '../base/limits.ts';
import type { AdvanceOptions, Snow } from './api.ts';
import type { Engine } from './engine.ts';
import { COARSEST_STEP, FINEST_STEP } from './loop/advance.ts';

/** Seconds that a stop takes, unless it is told. */
const USUAL_STOP = 4;

/** The public methods that `createSnow` and `snowOn` have in common: bound, checked, and harmless after `destroy`. */
export function methodsOf(engine: Engine): Omit<Snow, 'add' | 'resize'> {
  return {
    get settings() {
      return engine.settings;
    },
    get snowing() {
      return engine.snowing;
    },
    set(changes) {
      if (!engine.destroyed) engine.set(changes);
    },
    play: () => engine.play(true),
    pause: () => engine.play(false),
    stop: (seconds) => (engine.destroyed ? Promise.resolve() : engine.stop(stopSeconds(seconds))),
    start() {
      if (!engine.destroyed) engine.start();
    },
    async advance(seconds, options) {
      if (!engine.destroyed) await engine.advance(checkSeconds(seconds), stepOf(options));
    },
    onFrame(listener) {
      if (engine.destroyed) return () => {};
      checkFunction('listener', listener);
      return engine.onStep(listener);
    },
    shake: () => engine.shake(),
    clear: () => engine.clear(),
    settled: () => engine.settled(),
    stats: () => engine.stats(),
    destroy: () => engine.destroy(),
  };
}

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
