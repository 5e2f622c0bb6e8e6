// A frame, as its passes in order:
//
//   read the sample → find contacts → settle → move the air → fall → draw: far flakes, piles, near flakes

import type { FlakeState } from '../gpu/flake-state.ts';
import type { FallStep } from '../gpu/passes/fall.ts';
import type { SampleLabel } from '../gpu/readback/sampler.ts';
import type { Renderer } from '../gpu/renderer.ts';
import type { Air } from '../gpu/uniforms.ts';
import type { Contacts, Sample } from '../settle/contacts.ts';
import type { Scenery } from '../settle/scenery.ts';
import type { Conditions } from './conditions.ts';
import type { Device, Setup } from './device.ts';
import type { FrameListeners } from './listeners.ts';
import type { Pointer } from './pointer.ts';
import { Scroll } from './scroll.ts';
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

/** `run` is the whole frame, and `simulate` and `show` are its halves. Each returns false if it had nothing to run on. */
export class Frame {
  private readonly parts: FrameParts;
  private readonly scroll = new Scroll();

  constructor(parts: FrameParts) {
    this.parts = parts;
  }

  /** A frame of the running loop. It reads a sample that an earlier frame staged, so it never waits for the GPU. */
  run(seconds: number, gpu: Renderer): boolean {
    // The read comes first, while nothing is queued that it would have to wait for.
    if (gpu.pacing.reads) {
      this.findContacts(gpu, gpu.sampler.readStaged());
      gpu.pacing.endRead();
    }
    this.callListeners(seconds);
    const setup = this.parts.device.prepareToDraw();
    if (!setup) return false;
    this.settle(setup, seconds);
    const air = this.moveAir(setup, seconds);
    this.fall(setup, air, seconds);
    this.stageSample(setup);
    this.draw(setup, setup.gpu.fall.current);
    setup.gpu.pacing.fence();
    return true;
  }

  /** A step of `advance`. It draws nothing and waits for its own sample, so it repeats exactly. */
  simulate(seconds: number): boolean {
    this.callListeners(seconds);
    const setup = this.parts.device.prepareToStep();
    if (!setup) return false;
    this.settle(setup, seconds);
    const air = this.moveAir(setup, seconds);
    this.fall(setup, air, seconds);
    this.findContacts(setup.gpu, setup.gpu.sampler.readNow(setup.gpu.fall.current, this.sampleLabel(setup)));
    return true;
  }

  /** Draws the flakes as they will be `ahead` seconds on, without a step. */
  show(ahead: number): boolean {
    const { device, listeners, scenery, weather } = this.parts;
    listeners.draw.call();
    const setup = device.prepareToDraw();
    if (!setup) return false;
    // In a still picture they would hang in the air for good.
    if (setup.still) scenery.clumps.clear();
    this.draw(setup, setup.gpu.fall.preview(this.fallStep(setup, weather.air(setup.settings), ahead)), ahead);
    return true;
  }

  /** Each contact loads a pile, and has the GPU restart its flake. */
  private findContacts(gpu: Renderer, sample: Sample | null): void {
    const { device, contacts, settleTime, conditions } = this.parts;
    if (!sample || !device.accepts(sample)) return;
    const { growth, scatter } = conditions().settings;
    settleTime.measure(() => {
      if (contacts.find(sample, growth, scatter)) gpu.fall.end(contacts.ended);
    });
  }

  /** Listeners may move surfaces, change settings or destroy the snow, so they run before the frame is set up. */
  private callListeners(seconds: number): void {
    const { device, listeners } = this.parts;
    if (!device.isAlive) return;
    listeners.step.call(seconds);
    listeners.draw.call();
  }

  /** The pointer brushes the piles, they grow towards their load or melt, and shed snow falls. */
  private settle({ settings }: Setup, seconds: number): void {
    const { pointer, scenery, weather, settleTime } = this.parts;
    pointer.step(seconds, scenery);
    settleTime.measure(() => scenery.step(seconds, settings.melt, weather.air(settings).wind));
    settleTime.endStep();
  }

  /** Returns the air as it was at the start of the step, which is what the flakes fall through. */
  private moveAir({ settings, view }: Setup, seconds: number): Air {
    const air = this.parts.weather.air(settings);
    this.parts.weather.step(seconds, air, view.width);
    return air;
  }

  private fall(setup: Setup, air: Air, seconds: number): void {
    setup.gpu.fall.step(this.fallStep(setup, air, seconds));
    this.scroll.follow(setup.view, setup.sky.margin);
  }

  private stageSample(setup: Setup): void {
    const { pacing, sampler, fall } = setup.gpu;
    if (pacing.stages) sampler.stage(fall.current, this.sampleLabel(setup));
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

  private fallStep({ view, sky }: Setup, air: Air, seconds: number): FallStep {
    return { seconds, view, sky, air, stir: this.parts.pointer.stir, shift: this.scroll.shiftTo(view) };
  }

  private sampleLabel({ sky }: Setup): SampleLabel {
    const { firstLanding: first, sampled: count, margin } = sky;
    return { first, count, margin, scrolled: this.scroll.soFar, time: this.parts.weather.time };
  }
}
