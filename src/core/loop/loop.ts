import type { Context } from '../../gpu/context.ts';
import type { Renderer } from '../../gpu/renderer.ts';
import type { Simulation } from '../frame.ts';
import type { Host } from '../host.ts';
import { Budget } from '../quality/budget.ts';
import { Advancer, FIXED_STEP } from './advance.ts';
import { Clock } from './clock.ts';

/** What a player plays. */
export interface Stage {
  readonly simulation: Simulation;
  readonly context: Context;
  readonly host: Host;
  /** Whether the visitor's wish for less motion is in force. */
  readonly still: boolean;
  readonly beforeDraw: (() => void) | null;
  beforeStep(seconds: number): void;
  report(error: Error): void;
}

/** Decides when to step and when to draw: with the display, as fast as possible, or once after a change. */
export class Player {
  readonly clock = new Clock(this);
  readonly budget = new Budget();
  readonly advancer = new Advancer();
  playing = false;
  private readonly stage: Stage;
  /** Whether the display sets the pace, as it does from `play` until `advance`. */
  private isLive = false;
  private isDirty = true;
  private isRetrying = false;

  constructor(stage: Stage) {
    this.stage = stage;
  }

  play(playing: boolean): void {
    this.playing = playing;
    this.isLive ||= playing;
    this.schedule();
  }

  advance(seconds: number): Promise<void> {
    this.isLive &&= seconds === 0;
    this.play(false);
    const step = () => {
      const renderer = this.step(FIXED_STEP, false);
      if (renderer) this.review(this.stage.simulation.settleNow(renderer));
      return renderer !== null;
    };
    return this.advancer.run(seconds, step, () => this.drawNow());
  }

  /** Asks for one redraw, if no loop is running. */
  invalidate(): void {
    this.isDirty = true;
    this.schedule();
  }

  /** Draws at once, without stepping. */
  drawNow(): void {
    const { simulation, beforeDraw, still } = this.stage;
    beforeDraw?.();
    const renderer = this.prepare(true);
    if (renderer) {
      if (still) simulation.scenery.clumps.count = 0;
      simulation.drawAhead(renderer, this.advancer.remainder);
      this.isDirty = false;
    }
    this.schedule();
  }

  tick(now: number, elapsed: number): boolean {
    const { budget, advancer } = this;
    const { simulation, context } = this.stage;
    const before = context.ready(false);
    if (!before) return false;
    const isBusy = before.pacing.isBusy(now, budget.count, before.sampler.staged > 0);
    if ((budget.adapts && budget.governor.tick(now, isBusy)) || isBusy) return false;

    // The read comes first, while nothing is queued that it would have to wait for.
    if (before.pacing.reads) {
      this.review(simulation.settleStaged(before));
      before.pacing.endRead();
    }
    // Adding zero would box the number anew in every frame.
    const seconds = advancer.remainder ? elapsed + advancer.remainder : elapsed;
    advancer.remainder = 0;
    const renderer = this.step(seconds, true);
    if (!renderer) return true;
    if (renderer.pacing.stages) simulation.stage(renderer);
    simulation.draw(renderer);
    renderer.pacing.fence();
    this.isDirty = false;
    return true;
  }

  redraw(): boolean {
    const { context } = this.stage;
    if (!context.ready(false)) return !context.isAlive;
    this.drawNow();
    return true;
  }

  /** Nothing runs that cannot be seen. */
  private schedule(): void {
    const { simulation, context, host, still } = this.stage;
    const { width, height } = simulation.scenery.view;
    const canDraw = context.isAlive && width > 0 && height > 0 && host.isVisible && !this.advancer.pending;
    const runs = canDraw && this.playing && !still;
    this.budget.adapts = simulation.settings.adaptive && this.isLive;
    if (runs !== this.clock.running) {
      this.budget.governor.rest();
      simulation.pointer.rest();
    }
    this.clock.run(runs);
    this.clock.redraw(canDraw && this.isDirty);
  }

  /** One step of the listeners and the passes. Returns the renderer that took it, if there is one. */
  private step(seconds: number, draws: boolean): Renderer | null {
    const { stage } = this;
    if (!stage.context.isAlive) return null;
    stage.beforeStep(seconds);
    stage.beforeDraw?.();
    const renderer = this.prepare(draws);
    if (renderer) stage.simulation.step(renderer, seconds);
    return renderer;
  }

  /** Makes the renderer match the budget and, if it is about to draw, the canvas and the sprites. */
  private prepare(draws: boolean): Renderer | null {
    const { budget } = this;
    const { simulation, context, host } = this.stage;
    const { settings, uniforms } = simulation;
    const { width, height } = simulation.scenery.view;
    const renderer = width && height ? context.ready(true) : null;
    if (!renderer) return null;
    simulation.arrange(renderer, budget.count, budget.reserve());
    if (!draws) return renderer;

    const sharpest = settings.pixelRatio === 'auto' ? Math.min(host.pixelRatio, 2) : settings.pixelRatio;
    // Below one pixel to a CSS pixel the snow smears, and little time is saved.
    const ratio = Math.max(sharpest * budget.resolution, Math.min(sharpest, 1));
    host.fit(Math.round(width * ratio) || 1, Math.round(height * ratio) || 1);
    uniforms.u_pixelRatio[0] = renderer.gl.drawingBufferWidth / width;
    try {
      renderer.sprites.follow(settings.sprites);
    } catch (error) {
      this.stage.report(error as Error);
    }
    return context.ready(true);
  }

  /** Refused memory and broken transform feedback look alike: no flake moves. Trying fewer tells them apart. */
  private review(moved: boolean): void {
    const { stage, isRetrying } = this;
    this.isRetrying = !moved;
    if (moved) {
      if (isRetrying)
        stage.report(new Error('snowsettle: the GPU refused the memory for so many flakes, so fewer fall'));
    } else if (this.budget.cutBack()) stage.context.start();
    else stage.context.fail(new Error('snowsettle: the snow has stopped: no working transform feedback, or no memory'));
  }
}
