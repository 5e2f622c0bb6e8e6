import { SHARED } from '../gpu/constants.ts';
import type { GlContext } from '../gpu/context.ts';
import type { Feature, FeaturePasses } from '../gpu/feature.ts';
import { isHarmedByEdit, reportBlankState } from '../gpu/programs/hot-state.ts';
import { needsOf } from '../gpu/programs/needs.ts';
import type { LinkWait } from '../gpu/programs/programs.ts';
import { hasOverrun, isWritten, type LabelledSample } from '../gpu/readback/sampler.ts';
import { SCRAMBLED_READS } from '../gpu/readback/scrambling.ts';
import type { Renderer } from '../gpu/renderer.ts';
import type { Sky } from '../gpu/uniforms.ts';
import type { Scenery, View } from '../settle/scenery.ts';
import type { Conditions } from './conditions.ts';
import type { FeatureLoader } from './features.ts';
import type { Host } from './host/host.ts';
import type { Budget } from './quality/budget.ts';
import { arrangeSky } from './sky.ts';
import type { StartStopFade } from './start-stop-fade.ts';

/** The first picture waits this many ms for the features that it was asked to have, so that it does not flash by without. */
const FEATURE_WAIT_MS = 1000;

const NEED_HALF_FLOATS = ['air', 'mist'];

const OVERRUN = `motion: its loops did not end within ${SHARED.MOST_ITERATIONS} iterations`;
const NO_RESULT = 'motion: the GPU gives no result with this code; does every loop end?';

/** All that holds for the length of one frame. */
export interface Setup extends Conditions {
  readonly gpu: Renderer;
  readonly view: View;
  readonly sky: Sky;
  /** The passes of the features that are on. */
  readonly features: readonly FeaturePasses[];
  /** Whether closed surfaces hide anything. */
  readonly isHiding: boolean;
  /** Below 1 where `adaptive` has lowered it. */
  readonly resolution: number;
  /** Device pixels to a CSS pixel, at full resolution. */
  readonly pixelRatio: number;
}

interface DeviceParts {
  readonly context: GlContext;
  readonly host: Host;
  readonly budget: Budget;
  readonly scenery: Scenery;
  readonly fade: StartStopFade;
  readonly loader: FeatureLoader;
  ownFeatures?(isSoftware: boolean): Feature[];
  conditions(): Conditions;
  onError(error: Error): void;
}

/** Fits the GPU's buffers and the canvas to what was asked for, and to what this device can give. */
export class Device {
  private readonly parts: DeviceParts;
  private startsBy = performance.now() + FEATURE_WAIT_MS;
  private isRetrying = false;
  private hasToldOfHalfFloats = false;
  private hasToldOfScrambling = false;

  constructor(parts: DeviceParts) {
    this.parts = parts;
  }

  get isAlive(): boolean {
    return this.parts.context.isAlive;
  }

  get isSoftware(): boolean {
    return this.parts.context.isSoftware();
  }

  /** Whether a frame could be drawn, and would be seen. */
  get canShow(): boolean {
    const { scenery, host } = this.parts;
    return this.isAlive && scenery.view.width > 0 && scenery.view.height > 0 && host.isVisible;
  }

  /** The renderer, unless it would have to be waited for. */
  poll(): Renderer | null {
    const { context, loader } = this.parts;
    if (loader.isLoading && performance.now() < this.startsBy) return null;
    this.wantFeatures();
    return context.ready('none');
  }

  /** Null while the canvas has no size or no context. */
  prepareToStep(wait: LinkWait): Setup | null {
    const { context, host, budget, scenery, fade, loader } = this.parts;
    const { view } = scenery;
    const { isHiding } = this;
    const on = this.wantFeatures();
    const conditions = this.parts.conditions();
    const gpu = view.width && view.height ? context.ready(wait) : null;
    if (!gpu) return null;
    gpu.fall.reserve(budget.reserve());
    const features = gpu.features.follow(on);
    if (!isHiding && !features.some((one) => one.beforeFall)) gpu.solids.dispose();
    const hasMist = on.some((one) => one === loader.modules.mist?.feature);
    const sky = arrangeSky(budget, conditions, view, fade.presence, hasMist);
    const asked = conditions.settings.pixelRatio;
    const pixelRatio = asked === 'auto' ? Math.min(host.pixelRatio, 2) : asked;
    return { ...conditions, gpu, view, sky, features, isHiding, resolution: budget.resolution, pixelRatio };
  }

  /** The same, with the drawing buffer and the sprites up to date too. */
  prepareToDraw(wait: LinkWait): Setup | null {
    const setup = this.prepareToStep(wait);
    if (!setup) return null;
    const { context, host, budget, onError } = this.parts;
    const { view, pixelRatio, settings } = setup;
    // Below one pixel to a CSS pixel the snow smears, and little time is saved.
    const ratio = Math.max(pixelRatio * budget.resolution, Math.min(pixelRatio, 1));
    host.fit(Math.round(view.width * ratio) || 1, Math.round(view.height * ratio) || 1);
    try {
      setup.gpu.sprites.follow(settings.sprites);
    } catch (error) {
      onError(error as Error);
    }
    // A larger drawing buffer can cost the context.
    return context.ready('needed') && setup;
  }

  /**
   * Whether a sample can be used. A blank one means that `motion` is at fault, that memory was refused or that transform
   * feedback is broken. Starting again without the hooks, and then with fewer flakes, tells these apart.
   */
  accepts(sample: LabelledSample): boolean {
    const { context, budget, onError } = this.parts;
    if (import.meta.hot && !context.isLost && isHarmedByEdit(this, sample, context.start)) return false;
    if (this.blamesMotion(sample)) return false;
    const wasRetrying = this.isRetrying;
    this.isRetrying = false;
    if (isWritten(sample)) {
      if (wasRetrying) onError(new Error('snowsettle: the GPU refused the memory for so many flakes, so fewer fall'));
      return true;
    }
    if (context.isLost) return false;
    this.isRetrying = budget.cutBack();
    if (import.meta.hot && !this.isRetrying) reportBlankState();
    if (this.isRetrying) context.start();
    else context.fail(new Error('snowsettle: the snow has stopped: no working transform feedback, or no memory'));
    return false;
  }

  /** False in a privacy mode, where no flake is seen to land. */
  givesSamples({ sampler }: Renderer): boolean {
    if (sampler.isScrambled && !this.hasToldOfScrambling) {
      this.hasToldOfScrambling = true;
      this.parts.onError(new Error(SCRAMBLED_READS));
    }
    return !sampler.isScrambled;
  }

  private get isHiding(): boolean {
    const [far, near] = this.parts.scenery.depths;
    return far < near || this.parts.conditions().settings.front < 1;
  }

  /** Deals with a sample that `motion` has spoiled, or may have. */
  private blamesMotion(sample: LabelledSample): boolean {
    const { context } = this.parts;
    const { hooks } = context;
    const isCurrent = sample.hooks === hooks.wanted;
    if (isWritten(sample)) {
      // A sample that is written only while the hooks are suspended shows that they were at fault.
      const isSpoiled = hooks.isSuspended || (isCurrent && !!sample.isSteered && hasOverrun(sample));
      if (isSpoiled) hooks.refuse(hooks.isSuspended ? NO_RESULT : OVERRUN);
      return isSpoiled;
    }
    const isSuspect = Boolean(sample.isSteered) && !context.isLost;
    hooks.isSuspended = isSuspect && isCurrent;
    if (isSuspect) context.start();
    return isSuspect;
  }

  /** Those that are switched on and have come, as far as this GPU can give them. Their shaders start to compile. */
  private wantFeatures(): Feature[] {
    const { context, conditions, loader, ownFeatures } = this.parts;
    const { settings, highlights } = conditions();
    const features = loader.wanted.flatMap<Feature>((name) => {
      if (name === 'hooks') return loader.pictures ?? [];
      if (name === 'gather' || (NEED_HALF_FLOATS.includes(name) && !this.checkHalfFloats())) return [];
      return loader.modules[name]?.feature ?? [];
    });
    features.push(...(ownFeatures?.(this.isSoftware) ?? []));
    const effects = { lamps: settings.lights.length > 0, blur: settings.motionBlur > 0, hiding: this.isHiding };
    const brought = features.map(({ shaders, switches }) => ({ sources: shaders(highlights), switches }));
    context.want(needsOf(effects, brought), settings.shaders, loader.modules.hooks);
    this.startsBy = 0;
    return features;
  }

  private checkHalfFloats(): boolean {
    const { context, onError } = this.parts;
    if (context.hasHalfFloats()) return true;
    if (this.hasToldOfHalfFloats || !context.isAlive || context.isLost) return false;
    this.hasToldOfHalfFloats = true;
    onError(new Error('snowsettle: this GPU cannot draw into half floats, so there is no turbulence and no mist'));
    return false;
  }
}
