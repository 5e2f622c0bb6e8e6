import { checkFunction } from '../base/check.ts';
import type { Snow } from './api.ts';
import { checkSeconds, stepOf, stopSeconds } from './arguments.ts';
import type { Engine } from './engine.ts';

/** The public methods that `createSnow` and `snowOn` have in common: bound, checked, and harmless after `destroy`. */
export function methodsOf(engine: Engine): Omit<Snow, 'add' | 'resize' | 'gather' | 'release' | 'burst'> {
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
