import { checkChoice, checkFunction, checkKeys, checkNumber, refuse } from '../base/check.ts';
import { LIMITS } from '../base/limits.ts';
import { hashBits } from '../base/numbers.ts';
import { DEFAULTS, mergeSettings, SETTING_NAMES, START_NAMES } from '../settings/schema.ts';
import type { Snow, SnowOptions } from './api.ts';
import { Engine } from './engine.ts';

export function startEngine(options: SnowOptions): Engine {
  checkKeys('the options', options, ['canvas', ...START_NAMES, ...SETTING_NAMES]);
  const { canvas, seed = Math.random() * 2 ** 32, autoplay = true, onError = warn, ...changes } = options;
  if (typeof canvas?.getContext !== 'function') refuse('canvas', 'a canvas element or an OffscreenCanvas', canvas);
  checkNumber('seed', seed, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
  checkChoice('autoplay', autoplay, [true, false]);
  checkFunction('onError', onError);
  return new Engine(canvas, mergeSettings(DEFAULTS, changes), { seed: mixSeed(seed), autoplay, onError });
}

/** The public methods that `createSnow` and `snowOn` have in common. */
export function controlsOf(engine: Engine): Omit<Snow, 'add' | 'resize'> {
  return {
    get settings() {
      return engine.settings;
    },
    set(newSettings) {
      if (!engine.destroyed) engine.apply(mergeSettings(engine.settings, newSettings));
    },
    play: () => engine.player.play(true),
    pause: () => engine.player.play(false),
    async advance(seconds) {
      if (engine.destroyed) return;
      checkNumber('seconds', seconds, 0, LIMITS.advance);
      engine.host.measure();
      await engine.player.advance(seconds);
    },
    onFrame(listener) {
      if (engine.destroyed) return () => {};
      checkFunction('listener', listener);
      // A wrapper of its own, so that undoing one of two identical listeners leaves the other.
      const entry = (seconds: number) => listener(seconds);
      engine.listeners = [...engine.listeners, entry];
      return () => {
        engine.listeners = engine.listeners.filter((other) => other !== entry);
      };
    },
    shake() {
      for (const body of engine.scenery.all()) body.shake(engine.scenery.isInView(body));
    },
    clear() {
      for (const body of engine.scenery.all()) body.shake(false);
      engine.scenery.clumps.count = 0;
    },
    settled: () => engine.scenery.listGrains(),
    stats: () => engine.stats(),
    destroy: () => engine.destroy(),
  };
}

function warn(error: Error): void {
  console.warn(error.message);
}

/** Any two numbers, fractions too, give unrelated snow. */
function mixSeed(seed: number): number {
  const [low, high] = new Int32Array(Float64Array.of(seed + 0).buffer);
  return hashBits(low, high);
}
