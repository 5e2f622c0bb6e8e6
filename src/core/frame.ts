// A frame, as its passes in order:
//
//   read the sample → find contacts → settle → fall → draw (picture.ts)
//
// Features join it at the places that gpu/feature.ts names.

import { fieldOf, gathererOf } from '../gpu/feature.ts';
import type { FlakeState } from '../gpu/flake-state.ts';
import type { FallStep } from '../gpu/passes/fall.ts';
import { hookValues } from '../gpu/programs/hooks.ts';
import type { LinkWait } from '../gpu/programs/programs.ts';
import type { LabelledSample, SampleLabel } from '../gpu/readback/sampler.ts';
import type { Renderer } from '../gpu/renderer.ts';
import { UploadBudget } from '../gpu/upload-budget.ts';
import type { Contacts } from '../settle/contacts.ts';
import type { Scenery } from '../settle/scenery.ts';
import type { Conditions } from './conditions.ts';
import type { Device, Setup } from './device.ts';
import type { FrameListeners } from './listeners.ts';
import { drawPicture } from './picture.ts';
import type { PilePictures } from './pile-pictures.ts';
import type { Pointer } from './pointer.ts';
import { Scroll } from './scroll.ts';
import type { StartStopFade } from './start-stop-fade.ts';
import type { Stopwatch } from './stopwatch.ts';
import type { Weather } from './weather.ts';

interface FrameParts {
  readonly device: Device;
  readonly scenery: Scenery;
  readonly contacts: Contacts;
  readonly weather: Weather;
  readonly fade: StartStopFade;
  readonly pointer: Pointer;
  readonly settleTime: Stopwatch;
  readonly listeners: FrameListeners;
  readonly pictures?: PilePictures;
  conditions(): Conditions;
}

/** `run` is the whole frame, and `simulate` and `show` are its halves. Each returns false if it had nothing to run on. */
export class Frame {
  /** Whether the last picture left some piles for the next. */
  isUnfinished = false;
  private readonly parts: FrameParts;
  readonly scroll = new Scroll();

  constructor(parts: FrameParts) {
    this.parts = parts;
  }

  /** A frame of the running loop. It reads a sample that an earlier frame copied, so it never waits for the GPU. */
  run(seconds: number, gpu: Renderer): boolean {
    // The read comes first, while nothing is queued that it would have to wait for.
    if (gpu.pacing.reads) {
      this.findContacts(gpu, gpu.sampler.readCopy());
      gpu.pacing.endRead();
    }
    this.callListeners(seconds);
    this.thaw(seconds);
    const setup = this.parts.device.prepareToDraw('needed');
    if (!setup) return false;
    this.settle(setup, seconds);
    this.fall(setup, seconds);
    this.copySample(setup);
    this.draw(setup, setup.gpu.fall.current, 0, true, new UploadBudget());
    setup.gpu.pacing.fence();
    return true;
  }

  /** A step of `advance`, after `callListeners`. It draws nothing and waits for its own sample, so it repeats exactly. */
  simulate(seconds: number): boolean {
    this.thaw(seconds);
    const setup = this.parts.device.prepareToStep('all');
    if (!setup) return false;
    this.settle(setup, seconds);
    this.fall(setup, seconds);
    this.findContacts(setup.gpu, setup.gpu.sampler.readNow(setup.gpu.fall.current, this.sampleLabel(setup)));
    return true;
  }

  /** Draws the flakes as they will be `ahead` seconds on, without a step. */
  show(ahead: number, wait: LinkWait): boolean {
    const { device, listeners, scenery, pictures } = this.parts;
    listeners.draw.call();
    const setup = device.prepareToDraw(wait);
    if (!setup) return false;
    // In a still picture they would hang in the air for good.
    if (setup.still) scenery.clumps.clear();
    const { gpu, features } = setup;
    const step = this.fallStep(setup, ahead);
    // `advance` promises the whole picture. On a page it draws until it has that.
    const uploads = wait === 'all' && !pictures ? new UploadBudget(Infinity) : new UploadBudget();
    for (const feature of features) feature.beforePreview?.(step);
    this.draw(setup, gpu.fall.preview(step, fieldOf(features), gathererOf(features)?.mover), ahead, false, uploads);
    return true;
  }

  /** Listeners may move surfaces, change settings or destroy the snow, so they run before the frame is set up. */
  callListeners(seconds: number): void {
    const { device, listeners } = this.parts;
    if (!device.isAlive) return;
    listeners.step.call(seconds);
    listeners.draw.call();
  }

  /** Each contact loads a pile, and has the GPU restart its flake. */
  private findContacts(gpu: Renderer, sample: LabelledSample | null): void {
    const { device, contacts, fade, settleTime, conditions } = this.parts;
    if (!sample || !device.accepts(sample)) return;
    const { growth, scatter } = conditions().settings;
    settleTime.measure(() => {
      if (contacts.find(sample, fade.isSnowing ? growth : 0, scatter)) gpu.fall.end(contacts.ended);
    });
  }

  /** After a stop, the sky fades and the piles shrink. */
  private thaw(seconds: number): void {
    const kept = this.parts.fade.step(seconds);
    if (kept < 1) this.parts.scenery.thaw(kept);
  }

  /** The pointer brushes the piles, they grow towards their load or melt, and shed snow falls. */
  private settle({ gpu, settings }: Setup, seconds: number): void {
    const { device, pointer, scenery, fade, weather, settleTime } = this.parts;
    if (!device.givesSamples(gpu) && fade.isSnowing) scenery.loadEvenly(settings.growth * seconds);
    pointer.step(seconds, scenery);
    settleTime.measure(() => scenery.step(seconds, settings.melt, weather.air(settings).wind));
    settleTime.endStep();
  }

  /** The flakes go through the wind as it was at the start of the step. */
  private fall(setup: Setup, seconds: number): void {
    const { gpu, view, sky, features } = setup;
    const { weather, scenery } = this.parts;
    const step = this.fallStep(setup, seconds);
    for (const feature of features) feature.beforeFall?.(step, scenery);
    gpu.fall.step(step, fieldOf(features), gathererOf(features)?.mover);
    weather.step(seconds, step.air, view);
    this.scroll.follow(view, sky.margin, seconds);
  }

  private copySample(setup: Setup): void {
    const { pacing, sampler, fall } = setup.gpu;
    if (pacing.copies) sampler.copy(fall.current, this.sampleLabel(setup));
  }

  private draw(setup: Setup, flakes: FlakeState, ahead: number, isPassing: boolean, uploads: UploadBudget): void {
    const { scenery, weather, pointer, pictures } = this.parts;
    const air = { ...weather.air(setup.settings), time: weather.wrappedTime(ahead) };
    const given = this.given(setup, ahead);
    drawPicture(setup, scenery, flakes, {
      air,
      stir: pointer.stir,
      given,
      isPassing,
      isScrolling: this.scroll.isUnderWay,
      uploads,
      pictures,
    });
    this.isUnfinished = uploads.hasRefused;
  }

  private fallStep(setup: Setup, seconds: number): FallStep {
    const { view, sky, settings, resolution } = setup;
    const { weather, pointer } = this.parts;
    const given = this.given(setup, seconds / 2);
    const shift = this.scroll.shiftTo(view);
    const { turbulence } = settings;
    return { seconds, view, sky, air: weather.air(settings), stir: pointer.stir, turbulence, resolution, shift, given };
  }

  /** What hooks may read, `ahead` seconds on. */
  private given({ settings, view, features }: Setup, ahead: number): FallStep['given'] {
    const { weather, pointer } = this.parts;
    const values = hookValues(settings.uniforms, view, weather.time + ahead, pointer.place);
    return Object.assign(values, ...features.map((feature) => feature.textures?.()));
  }

  private sampleLabel({ sky, gpu }: Setup): SampleLabel {
    const { firstLanding: first, sampled: count, margin } = sky;
    const isSteered = gpu.programs.runs('motion');
    const hooks = gpu.programs.hooksInUse;
    return { first, count, margin, isSteered, hooks, scrolled: this.scroll.soFar, time: this.parts.weather.time };
  }
}
