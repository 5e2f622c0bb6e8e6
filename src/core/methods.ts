import { checkFunction, checkNumber } from '../base/check.ts';
import { LIMITS } from '../base/limits.ts';
import type { Snow } from './api.ts';
import type { Engine } from './engine.ts';

/** The public methods that `createSnow` and `snowOn` have in common: bound, checked, and harmless after `destroy`. */
export function methodsOf(engine: Engine): Omit<Snow, 'add' | 'resize'> {
  return {
    get settings() {
      return engine.settings;
    },
    set(changes) {
      if (!engine.destroyed) engine.set(changes);
    },
    play: () => engine.play(true),
    pause: () => engine.play(false),
    async advance(seconds) {
      if (!engine.destroyed) await engine.advance(checkSeconds(seconds));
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

export function checkSeconds(seconds: unknown): number {
  return checkNumber('seconds', seconds, 0, LIMITS.advance);
}
