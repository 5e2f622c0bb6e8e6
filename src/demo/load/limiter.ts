import { type Inspector, inspect } from '../../core/inspect.ts';
import type { Settings, Snow } from '../../index.ts';
import { flakeCost } from './cost.ts';
import { timeFrame } from './frame-time.ts';
import { Ramp } from './ramp.ts';

/**
 * Keeps a snow's frames short enough for the page to stay usable, since the browser draws that with the same GPU. It
 * acts before each draw, so it does not matter where the settings came from, or whether the snow is playing.
 */
export class Limiter {
  private readonly snow: Snow;
  private readonly inspector: Inspector;
  private readonly canvas: HTMLCanvasElement;
  private readonly ramp = new Ramp();
  private settings: Settings;
  private mostFlakes = 0;
  /** A load that the visitor wants, however slow it is. */
  private allowed = 0;
  private isTiming = false;

  constructor(snow: Snow, canvas: HTMLCanvasElement) {
    this.snow = snow;
    this.inspector = inspect(snow);
    this.canvas = canvas;
    this.settings = snow.settings;
    this.inspector.onDraw(() => this.beforeDraw());
    this.apply();
  }

  /** Whether it keeps back flakes that would otherwise run. */
  get isLimiting(): boolean {
    return this.snow.stats().count === this.mostFlakes && this.snow.settings.count !== this.mostFlakes;
  }

  get isFull(): boolean {
    return this.ramp.isFull;
  }

  /** Lets all the flakes run that the settings now ask for. A still higher load is limited again. */
  allowAll(): void {
    this.inspector.limit(Infinity);
    this.allowed = this.load;
    this.apply();
    this.inspector.redraw();
  }

  private get cost(): number {
    return flakeCost(this.snow.settings, devicePixelRatio);
  }

  private get load(): number {
    return this.snow.stats().count * this.cost;
  }

  private get isRising(): boolean {
    return this.isLimiting && !this.isFull;
  }

  private apply(): void {
    this.mostFlakes = Math.max(1, Math.round(Math.max(this.ramp.limit, this.allowed) / this.cost));
    this.inspector.limit(this.mostFlakes);
  }

  private beforeDraw(): void {
    const { snow, inspector, cost } = this;
    if (cost !== flakeCost(this.settings, devicePixelRatio) || snow.settings.count !== this.settings.count) {
      this.ramp.retry();
    }
    this.settings = snow.settings;
    this.allowed = this.settings.adaptive ? 0 : Math.min(this.allowed, this.load);
    this.apply();
    // A frame that lacks a feature still on its way, such as glow, is cheaper than its load.
    if (!this.isTiming && !inspector.loader.isLoading && (inspector.running || this.isRising)) this.time();
  }

  private async time(): Promise<void> {
    const { load } = this;
    const { count } = this.snow.stats();
    this.isTiming = true;
    this.ramp.take({ load, ms: await timeFrame(this.canvas) });
    this.isTiming = false;
    this.apply();
    // A paused snow takes its steps as still pictures.
    if (!this.inspector.running && (this.isRising || this.snow.stats().count !== count)) this.inspector.redraw();
  }
}
