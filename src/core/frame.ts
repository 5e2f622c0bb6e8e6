// A frame, as its passes in order:
//
//   read the sample → find contacts → settle → move the air → fall → draw: far flakes, piles, near flakes

import type { Point } from '../geometry/shape.ts';
import type { FlakeState } from '../gpu/flake-state.ts';
import type { FallStep } from '../gpu/passes/fall.ts';
import type { SampleLabel } from '../gpu/readback/sampler.ts';
import type { Renderer } from '../gpu/renderer.ts';
import type { Contacts, Sample } from '../settle/contacts.ts';
import type { Scenery } from '../settle/scenery.ts';
import type { Conditions } from './conditions.ts';
import type { Device, Setup } from './device.ts';
import type { FrameListeners } from './listeners.ts';
import type { Pointer } from './pointer.ts';
import type { Stopwatch } from './stopwatch.ts';
import type { Weather } from './weather.ts';

interface FrameParts {
  readonly device: Device;
  readonly scenery: Scenery;
  readonly contacts: Contacts;
  readonly weather: Weather;
  readonly pointer: Pointer;
  readonly settleTime: Stopwatch;
  readonly listeners: FrameListeners;
  conditions(): Conditions;
}

/** `play` is the whole frame, and `simulate` and `show` are its halves. Each returns false if it had nothing to run on. */
export class Frame {
  private readonly parts: FrameParts;
  /** The view's top left at the last step. */
  private origin: Point = [0, 0];

  constructor(parts: FrameParts) {
    this.parts = parts;
  }

  /** A frame of the running loop. It reads a sample that an earlier frame staged, so it never waits for the GPU. */
  play(seconds: number, gpu: Renderer): boolean {
    // The read comes first, while nothing is queued that it would have to wait for.
    if (gpu.pacing.reads) {
      this.land(gpu, gpu.sampler.readStaged());
      gpu.pacing.endRead();
    }
    this.announce(seconds);
    const setup = this.parts.device.prepareToDraw();
    if (!setup) return false;
    const { fall, sampler, pacing } = setup.gpu;
    const hasScrolled = this.move(setup, seconds);
    // In a scroll, the sample would be out of date by the time of its read.
    if (pacing.stages && !hasScrolled) sampler.stage(fall.current, this.label(setup));
    this.draw(setup, fall.current);
    pacing.fence();
    return true;
  }

  /** Finds the contacts, which load the piles, and has the GPU restart the flakes that made them. */
  private land(gpu: Renderer, sample: Sample | null): void {
    const { device, contacts, settleTime, conditions } = this.parts;
    if (!sample || !device.accepts(sample)) return;
    const { growth, scatter } = conditions().settings;
    settleTime.measure(() => {
      if (contacts.find(sample, growth, scatter)) gpu.fall.end(contacts.ended);
    });
  }

  /** Settles the piles, moves the air and lets the flakes fall. Returns whether the view has scrolled. */
  private move(setup: Setup, seconds: number): boolean {
    const { scenery, contacts, weather, pointer, settleTime } = this.parts;
    const { gpu, view, settings } = setup;
    pointer.step(seconds, scenery);
    const step = this.describe(setup, seconds);
    settleTime.measure(() => scenery.step(seconds, settings.melt, step.air.wind));
    settleTime.endStep();
    weather.step(seconds, step.air, view.width);
    gpu.fall.step(step);

    this.origin = [view.x, view.y];
    const hasScrolled = step.shift.some(Boolean);
    if (hasScrolled) contacts.forget();
    return hasScrolled;
  }

  private draw({ gpu, view, sky, color, highlights }: Setup, flakes: FlakeState, ahead = 0): void {
    const { scenery, weather } = this.parts;
    const shot = { view, sky, color, highlights, time: weather.wrappedTime(ahead) };
    // Tiles come first, so that the canvas is drawn in one unbroken pass, from back to front.
    const tiles = gpu.tiles.follow(scenery);
    gpu.grains.stamp(tiles);
    gpu.clear();
    gpu.flakes.draw(shot, flakes);
    gpu.piles.draw(shot, tiles);
    gpu.clumps.draw(shot, scenery.clumps);
    gpu.near.draw(shot, flakes, gpu.sprites);
  }

  /** A step of `advance`. It draws nothing and waits for its own sample, so it repeats exactly. */
  simulate(seconds: number): boolean {
    this.announce(seconds);
    const setup = this.parts.device.prepareToStep();
    if (!setup) return false;
    const { gpu } = setup;
    this.move(setup, seconds);
    this.land(gpu, gpu.sampler.readNow(gpu.fall.current, this.label(setup)));
    return true;
  }

  /** Draws the flakes as they will be `ahead` seconds on, without a step. */
  show(ahead: number): boolean {
    this.parts.listeners.draw.call();
    const setup = this.parts.device.prepareToDraw();
    if (!setup) return false;
    // In a still picture they would hang in the air for good.
    if (setup.still) this.parts.scenery.clumps.clear();
    this.draw(setup, setup.gpu.fall.preview(this.describe(setup, ahead)), ahead);
    return true;
  }

  /** Listeners may move surfaces, change settings or destroy the snow, so they run before the frame is set up. */
  private announce(seconds: number): void {
    const { device, listeners } = this.parts;
    if (!device.isAlive) return;
    listeners.step.call(seconds);
    listeners.draw.call();
  }

  private describe({ view, sky, settings }: Setup, seconds: number): FallStep {
    const { weather, pointer } = this.parts;
    const shift: Point = [view.x - this.origin[0], view.y - this.origin[1]];
    return { seconds, view, sky, air: weather.air(settings), stir: pointer.stir, shift };
  }

  private label({ sky }: Setup): SampleLabel {
    const { firstLanding: first, sampled: count, margin } = sky;
    return { first, count, margin, origin: this.origin, time: this.parts.weather.time };
  }
}
