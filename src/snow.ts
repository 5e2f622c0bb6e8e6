import { Engine } from './engine.ts';
import { checkChoice, checkFunction, checkKeys, checkNumber, refuse } from './geometry/check.ts';
import { LIMITS } from './geometry/limits.ts';
import { checkShape } from './geometry/shapes.ts';
import { DEFAULTS, MOST_DEPTH, mergeSettings, SETTING_NAMES, START_NAMES } from './settings.ts';
import { hash } from './settle/numbers.ts';
import type { Snow, SnowOptions, Surface } from './types.ts';

const engines = new WeakMap<Snow, Engine>();
const NO_SURFACE: Surface = { setTransform() {}, shake() {}, remove() {} };

/** Starts snow on a canvas, as one transparent layer to lie over your art. */
export function createSnow(options: SnowOptions): Snow {
  checkKeys('the options', options, ['canvas', ...START_NAMES, ...SETTING_NAMES]);
  const { canvas, seed = Math.random() * 2 ** 32, autoplay = true, onError = warn, ...changes } = options;
  if (typeof canvas?.getContext !== 'function') refuse('canvas', 'a canvas element or an OffscreenCanvas', canvas);
  checkNumber('seed', seed, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
  checkChoice('autoplay', autoplay, [true, false]);
  checkFunction('onError', onError);
  const engine = new Engine(canvas, mergeSettings(DEFAULTS, changes), { seed: mixSeed(seed), autoplay, onError });
  let isDestroyed = false;

  const snow: Snow = {
    get settings() {
      return engine.settings;
    },
    add(shape, surfaceOptions = {}) {
      if (isDestroyed) return NO_SURFACE;
      checkShape('shape', shape);
      checkKeys("the surface's options", surfaceOptions, ['maxDepth']);
      const { maxDepth } = surfaceOptions;
      if (maxDepth !== undefined) checkNumber('maxDepth', maxDepth, 0, MOST_DEPTH);
      const body = engine.add(shape, { maxDepth });
      let isRemoved = false;
      return {
        setTransform(matrix) {
          if (!isRemoved && !isDestroyed) body.setTransform(matrix);
        },
        shake() {
          if (!isRemoved && !isDestroyed) body.shake();
        },
        remove() {
          isRemoved = true;
          engine.remove(body, { shed: true });
        },
      };
    },
    set(newSettings) {
      if (!isDestroyed) engine.apply(mergeSettings(engine.settings, newSettings));
    },
    play: () => engine.player.play(true),
    pause: () => engine.player.play(false),
    async advance(seconds) {
      if (isDestroyed) return;
      checkNumber('seconds', seconds, 0, LIMITS.advance);
      engine.host.measure();
      await engine.player.advance(seconds);
    },
    onFrame(listener) {
      if (isDestroyed) return () => {};
      checkFunction('listener', listener);
      // A wrapper of its own, so that undoing one of two identical listeners leaves the other.
      const entry = (seconds: number) => listener(seconds);
      engine.listeners = [...engine.listeners, entry];
      return () => {
        engine.listeners = engine.listeners.filter((other) => other !== entry);
      };
    },
    resize(width, height) {
      if (isDestroyed) return;
      if ('style' in canvas)
        throw new TypeError('snowsettle: resize is for an OffscreenCanvas; CSS sizes a canvas element');
      engine.resize(checkNumber('width', width, 0, LIMITS.canvas), checkNumber('height', height, 0, LIMITS.canvas));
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
    destroy() {
      isDestroyed = true;
      engine.destroy();
    },
  };
  engines.set(snow, engine);
  return snow;
}

/** The inside of a `Snow`, for the page layer and for visualisations. No entry exports it. */
export function engineOf(snow: Snow): Engine {
  return engines.get(snow) as Engine;
}

function warn(error: Error): void {
  console.warn(error.message);
}

/** Any two numbers, fractions too, give unrelated snow. */
function mixSeed(seed: number): number {
  const [low, high] = new Int32Array(Float64Array.of(seed + 0).buffer);
  return hash(low, high) * 0x1000000;
}
