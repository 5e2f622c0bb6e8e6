import { Governor } from './adaptive.ts';
import { Advancer, FIXED_STEP } from './advance.ts';
import { Clock } from './clock.ts';
import { parseColor } from './color.ts';
import type { Shape } from './geometry/shape.ts';
import { Context } from './gpu/context.ts';
import type { Renderer } from './gpu/renderer.ts';
import { isLoading } from './gpu/sprites.ts';
import type { Uniforms } from './gpu/uniforms.ts';
import { Host } from './host.ts';
import type { Body, BodyOptions } from './settle/body.ts';
import { clamp } from './settle/numbers.ts';
import type { Scenery } from './settle/scenery.ts';
import { Simulation } from './simulation.ts';
import { wantedCount } from './sky.ts';
import type { Settings, StartOptions, Stats } from './types.ts';

/** If even this many flakes do not move, the fault is not a lack of memory. */
const FEWEST_WORTH_TRYING = 20_000;
/** The wind, in px/s, at which piles lean as far as they can. */
const FULL_LEAN = 80;

/** Runs a simulation on a canvas: decides when it steps and draws, and with how many flakes. */
export class Engine {
  readonly scenery: Scenery;
  readonly uniforms: Uniforms;
  /** Called before each step. The list is replaced, never changed, so a listener may remove itself. */
  listeners: readonly ((seconds: number) => void)[] = [];
  /** Runs before every draw: the last moment to move surfaces or the origin. */
  beforeDraw: (() => void) | null = null;
  /** Whether the visitor's wish for less motion is in force. */
  still = false;
  /** The share of the usual fall that a count of `'auto'` stands for. It takes effect at the next `refresh`. */
  density = 1;
  private readonly simulation: Simulation;
  private readonly context: Context;
  private readonly host: Host;
  private readonly clock = new Clock(this);
  private readonly governor = new Governor();
  private readonly advancer = new Advancer();
  private readonly onError: (error: Error) => void;
  private readonly reported = new Set<string>();
  private playing: boolean;
  private isDirty = true;
  private mostFlakes = Infinity;
  private capacity = 0;
  private settleMs = 0;

  constructor(
    canvas: HTMLCanvasElement | OffscreenCanvas,
    settings: Readonly<Settings>,
    start: Required<StartOptions>,
  ) {
    this.playing = start.autoplay;
    this.onError = start.onError;
    this.simulation = new Simulation(settings, start.seed, () => this.invalidate());
    this.scenery = this.simulation.scenery;
    this.uniforms = this.simulation.uniforms;
    this.context = new Context(canvas, this.uniforms, this);
    this.host = new Host(canvas, this);
    this.apply(settings, true);
    if ('style' in canvas) this.host.measure();
    else this.resize(canvas.width, canvas.height);
    this.context.start();
  }

  get settings(): Readonly<Settings> {
    return this.simulation.settings;
  }

  get bodies(): readonly Body[] {
    return this.scenery.bodies;
  }

  get running(): boolean {
    return this.clock.running;
  }

  get failed(): boolean {
    return this.context.failed;
  }

  apply(settings: Readonly<Settings>, isFirst = false): void {
    const before = isFirst ? null : this.settings;
    this.simulation.settings = settings;
    if (settings.color !== before?.color) this.uniforms.u_color.set(parseColor(settings.color));
    if (settings.sprites !== before?.sprites) {
      for (const image of settings.sprites.filter(isLoading))
        image.decode().then(
          () => this.invalidate(),
          () => {},
        );
    }
    this.host.watchPointer(settings.pointer);
    this.scenery.mould(settings.maxDepth, Math.round(clamp(settings.wind / FULL_LEAN, -1, 1) * 8) / 8);
    this.refresh();
  }

  add(shape: Shape, options: BodyOptions = {}): Body {
    return this.scenery.add(shape, { ...options, cover: this.still ? 1 : (options.cover ?? this.settings.cover) });
  }

  remove(body: Body, { shed }: { shed: boolean }): void {
    this.scenery.remove(body, shed);
  }

  play(playing: boolean): void {
    this.playing = playing;
    this.schedule();
  }

  advance(seconds: number): Promise<void> {
    this.play(false);
    this.host.measure();
    const step = () => {
      const renderer = this.step(FIXED_STEP, true);
      if (renderer && !this.simulation.settleNow(renderer)) this.recover();
      return renderer !== null;
    };
    return this.advancer.run(seconds, step, () => {
      this.drawNow(this.settings.adaptive && seconds === 0);
      this.schedule();
    });
  }

  resize(width: number, height: number): void {
    const { view } = this.scenery;
    if (Math.abs(width - view.width) + Math.abs(height - view.height) < 0.02) return;
    view.width = width;
    view.height = height;
    this.refresh();
  }

  setOrigin(x: number, y: number): void {
    if (x === this.scenery.view.x && y === this.scenery.view.y) return;
    this.simulation.setOrigin(x, y);
    this.scenery.layGround(this.settings.ground, this.still ? 1 : this.settings.cover);
    this.invalidate();
  }

  /** Catches up with the settings, the view and the page. */
  refresh(): void {
    const { settings, scenery } = this;
    const wasStill = this.still;
    this.still = this.host.prefersStill && settings.reducedMotion === 'still';
    scenery.layGround(settings.ground, this.still ? 1 : settings.cover);
    if (this.still && !wasStill) for (const body of scenery.all()) body.fill();
    // A canvas that is hidden for a while keeps its flakes.
    if (scenery.view.width && scenery.view.height) {
      this.capacity = Math.min(wantedCount(settings, scenery.view, this.density), this.mostFlakes);
      this.governor.limit(this.capacity);
    }
    this.invalidate();
  }

  /** Asks for one redraw, if no loop is running. */
  invalidate(): void {
    this.isDirty = true;
    this.schedule();
  }

  /** Draws at once, without stepping. */
  drawNow(adapts = this.settings.adaptive): void {
    if (this.failed) return;
    this.beforeDraw?.();
    const renderer = this.prepare(true, adapts);
    if (!renderer) return;
    if (this.still) this.scenery.clumps.count = 0;
    this.simulation.drawAhead(renderer, this.advancer.remainder);
    this.isDirty = false;
  }

  stats(): Stats {
    const { sky, contacts, weather } = this.simulation;
    const planned = this.settings.adaptive ? this.governor.count : this.capacity;
    const count = this.failed ? 0 : this.isDirty && !this.running ? planned : sky.count;
    return {
      count,
      sampled: Math.min(count, sky.sampled || count),
      landed: contacts.landed,
      grains: this.scenery.countGrains(),
      time: weather.time + this.advancer.remainder,
      frameMs: this.clock.frameMs,
      settleMs: this.settleMs,
    };
  }

  destroy(): void {
    this.listeners = [];
    this.beforeDraw = null;
    this.context.dispose();
    this.host.dispose();
    this.scenery.bodies.length = 0;
    this.scenery.ground = null;
    this.schedule();
  }

  tick(now: number, elapsed: number): boolean {
    const { simulation, advancer } = this;
    const { adaptive } = this.settings;
    const before = this.context.ready(false);
    if (!before) return false;
    const isBusy = before.pacing.isBusy();
    if ((adaptive && this.governor.tick(now, isBusy)) || isBusy) return false;

    simulation.settleMs = 0;
    // The read comes first, while nothing is queued that it would have to wait for.
    if (before.pacing.isIdle && !simulation.settleStaged(before)) this.recover();
    const seconds = elapsed + advancer.remainder;
    advancer.remainder = 0;
    const renderer = this.step(seconds, false);
    if (!renderer) return true;
    simulation.stage(renderer);
    simulation.draw(renderer);
    renderer.pacing.fence();
    this.isDirty = false;
    this.settleMs += (simulation.settleMs - this.settleMs) / 8;
    return true;
  }

  redraw(): boolean {
    if (!this.context.ready(false)) return !this.context.isAlive;
    this.drawNow();
    return true;
  }

  onRenderer(): void {
    this.simulation.contacts.restart();
    this.invalidate();
  }

  /** Passes on a fault that is not the caller's, once. */
  report(error: Error): void {
    if (this.reported.has(error.message)) return;
    this.reported.add(error.message);
    this.onError(error);
  }

  pointerAt(x: number, y: number): void {
    this.simulation.pointer.moveTo(x + this.scenery.view.x, y + this.scenery.view.y);
  }

  pointerGone(): void {
    this.simulation.pointer.leave();
  }

  private canDraw(): boolean {
    const { width, height } = this.scenery.view;
    return this.context.isAlive && width > 0 && height > 0 && this.host.isVisible && !this.advancer.pending;
  }

  private canRun(): boolean {
    return this.playing && !this.still && this.canDraw();
  }

  private schedule(): void {
    if (this.clock.running !== this.canRun()) this.governor.rest();
    this.clock.run(this.canRun());
    this.clock.redraw(this.isDirty && this.canDraw());
  }

  /** One step of the listeners and the passes. Returns the renderer that took it, if there is one. */
  private step(seconds: number, isAdvancing: boolean): Renderer | null {
    const { listeners } = this;
    if (!this.context.isAlive) return null;
    for (let i = 0; i < listeners.length; i++) {
      try {
        listeners[i](seconds);
      } catch (error) {
        this.report(error instanceof Error ? error : new Error(String(error)));
      }
    }
    this.beforeDraw?.();
    const renderer = this.prepare(!isAdvancing, this.settings.adaptive && !isAdvancing);
    if (renderer) this.simulation.step(renderer, seconds);
    return renderer;
  }

  /** Makes the renderer match the count and, if it is about to draw, the canvas and the sprites. */
  private prepare(draws: boolean, adapts: boolean): Renderer | null {
    const { settings, governor } = this;
    const { view } = this.scenery;
    const renderer = view.width && view.height ? this.context.ready(true) : null;
    if (!renderer) return null;
    this.simulation.arrange(renderer, adapts ? governor.count : this.capacity, this.capacity);
    if (!draws) return renderer;

    const full = settings.pixelRatio === 'auto' ? Math.min(this.host.pixelRatio, 2) : settings.pixelRatio;
    const ratio = full * (adapts ? governor.resolution : 1);
    this.host.fit(Math.ceil(view.width * ratio - 0.5) || 1, Math.ceil(view.height * ratio - 0.5) || 1);
    this.uniforms.u_pixelRatio = renderer.gl.drawingBufferWidth / view.width;
    try {
      renderer.sprites.follow(settings.sprites);
    } catch (error) {
      this.report(error as Error);
    }
    return this.context.ready(true);
  }

  /** The GPU did not move the flakes: it has refused their memory, or its transform feedback is broken. */
  private recover(): void {
    if (this.capacity <= FEWEST_WORTH_TRYING) {
      this.context.fail(
        new Error("snowsettle: this driver's transform feedback does not work, so the snow has stopped"),
      );
      return;
    }
    this.mostFlakes = Math.max(FEWEST_WORTH_TRYING, this.capacity >> 2);
    this.refresh();
    this.context.start();
    this.report(new Error('snowsettle: the GPU refused the memory for so many flakes, so there will be fewer'));
  }
}
