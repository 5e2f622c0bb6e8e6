import { checkKeys, checkNumber } from '../base/check.ts';
import { LIMITS } from '../base/limits.ts';
import type { Shape } from '../geometry/shape.ts';
import { type GL, isGone } from '../gpu/objects.ts';
import { snapshots } from '../gpu/passes/snapshots.ts';
import { canReadPixels } from '../gpu/readback/scrambling.ts';
import { flag } from '../settings/kinds.ts';
import { SCHEMA } from '../settings/schema.ts';
import { closedCollider } from '../settle/closed-collider.ts';
import type { Collider } from '../settle/collider.ts';
import { openCollider } from '../settle/open-collider.ts';
import { checkCoordinate, checkShape } from '../shapes/check.ts';
import type { BurstOptions, GatherOptions, Snow, SnowOptions, Surface, SurfaceOptions } from './api.ts';
import { Engine } from './engine.ts';
import type { FeatureModules } from './features.ts';
import { Gatherer } from './gatherer.ts';
import { contentSize } from './host/content-box.ts';
import { allowInspection } from './inspect.ts';
import { methodsOf } from './methods.ts';
import { allowRecording } from './recording-source.ts';

/** `createSnow`, which fetches the features that are not among `bundled`. */
export function createSnowWith(bundled: FeatureModules, options: SnowOptions): Snow {
  let gatherer: Gatherer | undefined;
  const ownFeatures = (isSoftware: boolean) => [...(isSoftware ? [snapshots] : []), ...(gatherer?.features ?? [])];
  const engine = new Engine(options, { density: 1, isFrugal: false, ownFeatures, bundled });
  const { canvas } = options;
  const isElement = 'style' in canvas;
  let offscreenSize = [canvas.width, canvas.height] as const;
  const gathererOf = () => (gatherer ??= new Gatherer(engine));
  const methods = methodsOf(engine);
  const { stop, destroy } = methods;
  const snow = Object.assign(methods, {
    async gather(shape: Shape, gatherOptions?: GatherOptions) {
      if (!engine.destroyed && engine.snowing) await gathererOf().gather(colliderOf(shape), gatherOptions);
    },
    release: () => gatherer?.release(),
    burst(burstOptions: BurstOptions) {
      if (!engine.destroyed) gathererOf().burst(burstOptions);
    },
    stop(seconds?: number) {
      const stopping = stop(seconds);
      gatherer?.release();
      return stopping;
    },
    destroy() {
      gatherer?.release();
      destroy();
    },
    add: (shape: Shape, surfaceOptions: SurfaceOptions = {}) => add(engine, shape, surfaceOptions),
    resize(width: number, height: number) {
      if (engine.destroyed) return;
      if (isElement) throw new TypeError('snowsettle: resize is for an OffscreenCanvas; CSS sizes a canvas element');
      engine.resize(checkNumber('width', width, 0, LIMITS.canvas), checkNumber('height', height, 0, LIMITS.canvas));
      offscreenSize = [width, height];
    },
  });
  allowInspection(snow, engine);
  allowRecording(snow, {
    canvas,
    engine,
    isRecording: false,
    size: () => (isElement ? contentSize(canvas) : offscreenSize),
    isLost: () => isGone(canvas.getContext('webgl2') as GL),
    canReadPixels,
  });
  return snow;
}

function add(engine: Engine, shape: Shape, options: SurfaceOptions): Surface {
  if (engine.destroyed) return { setTransform() {}, setShape() {}, shake() {}, remove() {} };
  const collider = colliderOf(shape);
  checkKeys("the surface's options", options, ['z', 'maxDepth', 'drape', 'shelter', 'loose']);
  const { z = 0, maxDepth, drape, shelter = true, loose = false } = options;
  checkCoordinate('z', z);
  if (maxDepth !== undefined) SCHEMA.maxDepth.kind.check('maxDepth', maxDepth);
  if (drape !== undefined) SCHEMA.drape.kind.check('drape', drape);
  flag.check('shelter', shelter);
  flag.check('loose', loose);
  const { setTransform, setShape, shake, remove } = engine.add(collider, { z, maxDepth, drape, shelter, loose });
  return {
    setTransform,
    setShape: (other) => setShape(colliderOf(other)),
    shake: () => shake(true),
    remove: () => remove(true),
  };
}

function colliderOf(shape: Shape): Collider {
  checkShape('shape', shape);
  return shape.kind === 'closed' ? closedCollider(shape) : openCollider(shape);
}
