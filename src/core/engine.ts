import { clamp } from '../base/numbers.ts';
import { Context } from '../gpu/context.ts';
import { isLoading } from '../gpu/sprites.ts';
import type { Uniforms } from '../gpu/uniforms.ts';
import { parseColor } from '../settings/color.ts';
import type { Outline } from '../settle/collider.ts';
import { SAMPLE_SIZE } from '../settle/contacts.ts';
import type { Scenery } from '../settle/scenery.ts';
import type { Body, BodyOptions } from '../settle/surface.ts';
import type { Settings, StartOptions, Stats } from './api.ts';
import { Simulation } from './frame.ts';
import { Host } from './host.ts';
import { Player } from './loop/loop.ts';
import { wantedCount } from './sky.ts';

/** The wind, in px/s, at which piles lean as far as they can. */
const FULL_LEAN = 80;

/** The inside of a `Snow`. It joins simulation, context, page and player, and carries each change to them. */
export class Engine {
  readonly simulation: Simulation;
  readonly scenery: Scenery;
  readonly uniforms: Uniforms;
  readonly context: Context;
  readonly host: Host;
  readonly player = new Player(this);
  /** Called before each step. The list is replaced, never changed, so a listener may remove itself. */
  listeners: readonly ((seconds: number) => void)[] = [];
  /** Runs before every draw: the last moment to move surfaces or the origin. */
  beforeDraw: (() => void) | null = null;
  /** Whether the visitor's wish for less motion is in force. */
  still = false;
  destroyed = false;
  /** The share of the usual fall that a count of `'auto'` stands for. It takes effect at the next `refresh`. */
  density = 1;
  private readonly onError: (error: Error) => void;
  private readonly reported = new Set<string>();

  constructor(
    canvas: HTMLCanvasElement | OffscreenCanvas,
    settings: Readonly<Settings>,
    start: Required<StartOptions>,
  ) {
    this.onError = start.onError;
    this.simulation = new Simulation(settings, start.seed, () => this.invalidate());
    this.scenery = this.simulation.scenery;
    this.uniforms = this.simulation.uniforms;
    this.context = new Context(canvas, this.uniforms, this);
    this.host = new Host(canvas, this);
    this.apply(settings, null);
    if ('style' in canvas) this.host.measure();
    else this.resize(canvas.width, canvas.height);
    this.player.play(start.autoplay);
    this.context.start();
  }

  get settings(): Readonly<Settings> {
    return this.simulation.settings;
  }

  apply(settings: Readonly<Settings>, before: Readonly<Settings> | null = this.settings): void {
    const redraw = () => this.invalidate();
    this.simulation.settings = settings;
    if (settings.color !== before?.color) this.uniforms.u_color = new Float32Array(parseColor(settings.color));
    if (settings.sprites !== before?.sprites) {
      for (const image of settings.sprites.filter(isLoading)) image.decode().then(redraw, redraw);
    }
    this.host.watchPointer(settings.pointer);
    // In eighths, so that dragging a wind slider does not mould every pile on every frame.
    this.scenery.mould(settings.maxDepth, Math.round(clamp(settings.wind / FULL_LEAN, -1, 1) * 8) / 8);
    this.refresh();
  }

  add(outline: Outline, options: BodyOptions = {}): Body {
    return this.scenery.add(outline, { ...options, cover: this.still ? 1 : (options.cover ?? this.settings.cover) });
  }

  resize(width: number, height: number): void {
    const { view } = this.scenery;
    if (width === view.width && height === view.height) return;
    view.width = width;
    view.height = height;
    this.refresh();
  }

  setOrigin(x: number, y: number): void {
    if (x === this.scenery.view.x && y === this.scenery.view.y) return;
    this.simulation.setOrigin(x, y);
    this.refresh();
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
      this.player.budget.want(wantedCount(settings, scenery.view, this.density));
    }
    this.invalidate();
  }

  invalidate(): void {
    this.player.invalidate();
  }

  stats(): Stats {
    const { contacts, weather, settleMs } = this.simulation;
    const { budget, advancer, clock } = this.player;
    const count = this.context.failed ? 0 : budget.count;
    return {
      count,
      sampled: Math.min(count, SAMPLE_SIZE),
      landed: contacts.landed,
      grains: this.scenery.countGrains(),
      time: weather.time + (advancer.pending ? 0 : advancer.remainder),
      frameMs: clock.frameMs,
      settleMs,
    };
  }

  destroy(): void {
    this.destroyed = true;
    this.listeners = [];
    this.beforeDraw = null;
    this.context.dispose();
    this.host.dispose();
    this.scenery.bodies.length = 0;
    this.scenery.ground = null;
    this.player.play(false);
  }

  beforeStep(seconds: number): void {
    const { listeners } = this;
    for (let i = 0; i < listeners.length; i++) {
      try {
        listeners[i](seconds);
      } catch (error) {
        this.report(error instanceof Error ? error : new Error(String(error)));
      }
    }
  }

  onRenderer(): void {
    this.simulation.contacts.restart();
    this.invalidate();
  }

  /** Passes on a fault, once. */
  report(error: Error): void {
    if (this.reported.has(error.message)) return;
    this.reported.add(error.message);
    // Later, so that it never runs inside createSnow or halfway through a frame.
    queueMicrotask(() => this.onError(error));
  }

  pointerAt(x: number, y: number): void {
    this.simulation.pointer.moveTo(x + this.scenery.view.x, y + this.scenery.view.y);
  }

  pointerGone(): void {
    this.simulation.pointer.leave();
  }
}
