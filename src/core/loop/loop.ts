import type { LinkWait } from '../../gpu/programs/programs.ts';
import type { Scenery } from '../../settle/scenery.ts';
import type { Conditions } from '../conditions.ts';
import type { Device } from '../device.ts';
import type { FeatureLoader } from '../features.ts';
import type { Frame } from '../frame.ts';
import type { Budget } from '../quality/budget.ts';
import type { StartStopFade } from '../start-stop-fade.ts';
import { Advancer } from './advance.ts';
import { Clock } from './clock.ts';

/** The rate of a frugal snow where the CPU does the drawing, and the ms after a change for which it runs freely. */
const FRUGAL_FPS = 12;
const LIVELY_MS = 300;

interface LoopParts {
  readonly frame: Frame;
  readonly device: Device;
  readonly loader: FeatureLoader;
  readonly budget: Budget;
  readonly fade: StartStopFade;
  readonly scenery: Pick<Scenery, 'isAtRest'>;
  /** Whether a `maxFps` of `'auto'` should spare a machine that has no GPU. */
  readonly isFrugal: boolean;
  conditions(): Conditions;
  onStartOrStop(): void;
}

/** Decides when a frame runs: with the display, as fast as possible, or once after a change. */
export class Loop {
  /** Whether the snow is meant to fall. It runs only while it can also be seen. */
  playing = false;
  /** Whether `advance` sets the pace, as it does from then until `play`. */
  isStepped = false;
  private readonly parts: LoopParts;
  private readonly clock = new Clock({
    tick: (now, seconds, capMs) => this.tick(now, seconds, capMs),
    capMs: (now) => this.capMs(now),
    redraw: () => this.redraw(),
  });
  private readonly advancer = new Advancer();
  /** Whether the display sets the pace, as it does from `play` until `advance`. */
  private isLive = false;
  private isDirty = true;
  /** Whether the last draw came after the snow was over, so that another would change nothing. */
  private isBlank = false;
  private changedAt = Number.NEGATIVE_INFINITY;

  constructor(parts: LoopParts) {
    this.parts = parts;
  }

  get running(): boolean {
    return this.clock.running;
  }

  /** Whether a change that can be seen has yet to be drawn. */
  get mustDraw(): boolean {
    return this.isDirty && this.parts.device.canShow;
  }

  get frameMs(): number {
    return this.clock.frameMs;
  }

  /** Seconds that `advance` has shown, but not yet simulated. */
  get ahead(): number {
    return this.advancer.isBusy ? 0 : this.advancer.spare;
  }

  play(playing: boolean): void {
    this.playing = playing;
    this.isLive ||= playing;
    this.isStepped &&= !playing;
    this.schedule();
  }

  advance(seconds: number, step: number): Promise<void> {
    // `advance(0)` only draws, and must show the count that `adaptive` chose.
    if (seconds > 0) [this.isLive, this.isStepped] = [false, true];
    this.play(false);
    const { frame, loader } = this.parts;
    return this.advancer.run(seconds, step, loader, {
      announce: () => frame.callListeners(step),
      simulate: () => frame.simulate(step),
      finish: () => this.draw('all'),
    });
  }

  /** Asks for one redraw, if no loop is running. */
  invalidate(): void {
    if (this.parts.isFrugal) this.changedAt = performance.now();
    this.clock.wake();
    this.isBlank &&= this.parts.fade.isOver;
    this.isDirty = !this.isBlank;
    this.schedule();
  }

  /** Makes the redraw that is due now, and not in the next frame. Says whether it left some piles for another. */
  drawIfChanged(): boolean {
    const { device, frame } = this.parts;
    const gpu = this.mustDraw && !this.advancer.isBusy && device.poll();
    if (!gpu || gpu.programs.isSwapping) return false;
    this.draw('needed');
    return frame.isUnfinished;
  }

  /** While the view or a surface moves, flakes at a low rate would be seen to lag. */
  private capMs(now: number): number {
    const { device, isFrugal, conditions } = this.parts;
    const { maxFps, adaptive } = conditions().settings;
    if (maxFps !== 'auto') return 1000 / maxFps;
    return isFrugal && adaptive && now > this.changedAt + LIVELY_MS && device.isSoftware ? 1000 / FRUGAL_FPS : 0;
  }

  private tick(now: number, elapsed: number, capMs: number): boolean {
    const { frame, device, budget, scenery } = this.parts;
    const gpu = device.poll();
    if (!gpu) return false;
    const isBusy = gpu.pacing.isBusy(
      now,
      budget.count,
      gpu.sampler.isUnread,
      scenery.isAtRest,
      frame.scroll.isUnderWay,
    );
    if (budget.tick(now, { isBusy, isIdle: gpu.pacing.isIdle, capMs })) return false;
    if (frame.run(elapsed + this.advancer.takeSpare(), gpu)) this.drew();
    return true;
  }

  private draw(wait: LinkWait): void {
    if (this.parts.frame.show(this.advancer.spare, wait)) this.drew();
    this.schedule();
  }

  private drew(): void {
    this.isDirty = this.parts.frame.isUnfinished;
    this.isBlank = this.parts.fade.isOver;
    if (this.isBlank) this.schedule();
  }

  private redraw(): boolean {
    const { device } = this.parts;
    // Shaders that are still compiling are worth another try. A lost context asks again when it returns.
    const gpu = device.poll();
    if (!gpu || gpu.programs.isSwapping) return !device.isAlive;
    this.draw('needed');
    return !this.parts.frame.isUnfinished;
  }

  /** Nothing runs that cannot be seen. */
  private schedule(): void {
    const { device, budget, fade, conditions, onStartOrStop } = this.parts;
    const { settings, still } = conditions();
    const canDraw = device.canShow && !this.advancer.isBusy;
    const runs = canDraw && this.playing && !still && !fade.isOver;
    budget.adapt(settings.adaptive && this.isLive);
    budget.isStepped = this.isStepped;
    if (runs !== this.running) {
      budget.rest();
      onStartOrStop();
    }
    this.clock.run(runs);
    this.clock.redraw(canDraw && this.isDirty);
    // A stop or a start is not left half done where no frame would finish it.
    if (still || (this.playing && !device.canShow)) fade.finish();
  }
}
