import { checkKeys, checkNumber } from '../base/check.ts';
import { LIMITS } from '../base/limits.ts';
import type { Shape } from '../geometry/shape.ts';
import { MOST_DEPTH } from '../settings/schema.ts';
import { fillOutline } from '../settle/closed-collider.ts';
import { strokeOutline } from '../settle/open-collider.ts';
import { checkShape } from '../shapes/makers.ts';
import type { Snow, SnowOptions, Surface, SurfaceOptions } from './api.ts';
import type { Engine } from './engine.ts';
import { controlsOf, startEngine } from './methods.ts';

const engines = new WeakMap<Snow, Engine>();

/** Starts snow on a canvas, as one transparent layer to lie over your art. */
export function createSnow(options: SnowOptions): Snow {
  const engine = startEngine(options);
  const isElement = 'style' in options.canvas;
  const snow = Object.assign(controlsOf(engine), {
    add: (shape: Shape, surfaceOptions: SurfaceOptions = {}) => addSurface(engine, shape, surfaceOptions),
    resize(width: number, height: number) {
      if (engine.destroyed) return;
      if (isElement) throw new TypeError('snowsettle: resize is for an OffscreenCanvas; CSS sizes a canvas element');
      engine.resize(checkNumber('width', width, 0, LIMITS.canvas), checkNumber('height', height, 0, LIMITS.canvas));
    },
  });
  engines.set(snow, engine);
  return snow;
}

/** The inside of a `Snow`, for visualisations. No entry exports it. */
export function engineOf(snow: Snow): Engine {
  return engines.get(snow) as Engine;
}

function addSurface(engine: Engine, shape: Shape, options: SurfaceOptions): Surface {
  if (engine.destroyed) return { setTransform() {}, shake() {}, remove() {} };
  checkShape('shape', shape);
  checkKeys("the surface's options", options, ['maxDepth']);
  const { maxDepth } = options;
  if (maxDepth !== undefined) checkNumber('maxDepth', maxDepth, 0, MOST_DEPTH);
  const body = engine.add(shape.kind === 'closed' ? fillOutline(shape) : strokeOutline(shape), { maxDepth });
  let isRemoved = false;
  return {
    setTransform(matrix) {
      if (!isRemoved && !engine.destroyed) body.setTransform(matrix);
    },
    shake() {
      if (!isRemoved && !engine.destroyed) body.shake();
    },
    remove() {
      isRemoved = true;
      engine.scenery.remove(body, true);
    },
  };
}
