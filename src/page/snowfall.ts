import { show } from '../base/check.ts';
import { Chunk } from '../base/chunk.ts';
import { native } from '../base/native.ts';
import { onAbort, untilAborted } from '../base/signal.ts';
import type { SnowOptions } from '../core/api.ts';
import { canReadPixels, clearingsFeature, PilePictures, SCRAMBLED_READS, startSnow } from '../core/index.ts';
import type { SettingsInput } from '../settings/settings.ts';
import { whenParsed } from './dom/root.ts';
import { flatContains } from './dom/tree.ts';
import { PAGE_PROFILE } from './options.ts';
import { Overlay } from './overlay/overlay.ts';
import { observePage } from './track/observe.ts';
import { shedOnPress } from './track/presses.ts';
import { Tracker } from './track/tracker.ts';
import { AUTO, type Wanted } from './wanted.ts';
import type { Warnings } from './warnings.ts';

export interface SnowfallParts {
  wanted: Wanted;
  options: Omit<SnowOptions, 'canvas'>;
  warnings: Warnings;
  container?: Element;
  zIndex?: number;
  debug?: boolean;
  /** Hears that the page will not keep the overlay. */
  onGiveUp(message: string): void;
}

const DEBUG = new Chunk('debug', () => import('./debug.ts'));

/** All that snow on a page costs: an overlay, a GL context and a tracker. It lasts only while there is snow to show. */
export class Snowfall {
  readonly snow: ReturnType<typeof startSnow>['snow'];
  readonly engine: ReturnType<typeof startSnow>['engine'];
  readonly container?: Element;
  ready: Promise<void>;
  private lacksDebugView: boolean;
  private readonly overlay: Overlay;
  private readonly lifetime = new AbortController();
  private readonly pictures = new PilePictures((error) => this.engine.report(error));
  private readonly tracker: Tracker;

  constructor({ wanted, options, warnings, container, zIndex, debug, onGiveUp }: SnowfallParts) {
    const { pictures } = this;
    const { signal } = this.lifetime;
    const overlay = new Overlay(!!container, onGiveUp);
    const clearings = () => this.tracker?.clearings.list ?? [];
    const feature = clearingsFeature(clearings);
    const profile = { ...PAGE_PROFILE, pictures, ownFeatures: () => (clearings().length > 0 ? [feature] : []) };
    const { snow, engine } = startSnow({ ...options, canvas: overlay.canvas }, profile);
    const tracker = new Tracker({ engine, overlay, signal, warnings, wanted, container, zIndex, debug });
    this.snow = snow;
    this.engine = engine;
    this.container = container;
    this.overlay = overlay;
    this.tracker = tracker;
    this.lacksDebugView = !!debug;

    pictures.onGround = tracker.placer.ground.paint;
    engine.onDraw(() => {
      // The ground stretches with the canvas, which the page does not announce.
      if (engine.ground) tracker.placer.followView();
      tracker.animated();
    });
    observePage(tracker, overlay);
    shedOnPress(tracker.targets, engine, tracker.scheduler);
    const hasContext = !engine.failed;
    onAbort(signal, () => {
      snow.destroy();
      overlay.remove(hasContext);
    });
    if (!hasContext) this.end();
    // The canvas has no size until it has been put in its container.
    else if (container && overlay.host.isConnected) tracker.placer.place();
    this.ready = this.begin(wanted, warnings).catch(tracker.scheduler.report);
  }

  /** Whether something that it knows of has yet to be waited for, measured, placed or drawn. */
  get hasWork(): boolean {
    return this.tracker.scheduler.hasWork || this.engine.hasWork || this.pictures.undelivered > 0;
  }

  /** While its container is out of view it keeps its snow, and follows nothing. */
  sleep(isAsleep: boolean): void {
    const { tracker } = this;
    if (isAsleep === tracker.scheduler.isPaused) return;
    tracker.scheduler.pause(isAsleep);
    if (isAsleep) this.overlay.enclosure?.hide();
    else tracker.placeAfresh();
  }

  set(changes: SettingsInput): void {
    const { loader } = this.engine;
    this.snow.set(changes);
    if (loader.isLoading) this.ready = Promise.all([this.ready, loader.whenLoaded()]).then(() => {});
    // Uniforms may change in every frame, and move nothing.
    if (Object.keys(changes).some((name) => name !== 'uniforms')) this.tracker.placeAfresh();
  }

  async advance(seconds: number, step: number): Promise<void> {
    const { snow, tracker, engine } = this;
    snow.pause();
    await this.catchUp().catch(tracker.scheduler.report);
    // A `play` that came meanwhile takes effect afterwards, as it does in createSnow.
    const { playing } = engine;
    const done = snow.advance(seconds, { step });
    if (playing) snow.play();
    await done;
    await this.finishPicture().catch(tracker.scheduler.report);
  }

  shakeWithin(element: Element): void {
    for (const [inside, target] of this.tracker.targets.known) if (flatContains(element, inside)) target.shake();
  }

  settled(): Float32Array {
    const { overlay, tracker } = this;
    tracker.placeAfresh();
    if (!tracker.scheduler.isPaused) tracker.placer.place({ sliceMs: Infinity });
    const offsets = [overlay.x + tracker.layout.x, overlay.y + tracker.layout.y, 0];
    return this.snow.settled().map((value, i) => value + offsets[i % 3]);
  }

  end(): void {
    this.lifetime.abort();
  }

  /** A screen of new piles would be a long task, so it takes several draws. */
  private async finishPicture(): Promise<void> {
    while (!this.engine.running && this.engine.drawIfChanged()) await this.tracker.scheduler.sleep(0);
    await this.pictures.delivery;
  }

  private async begin(wanted: Wanted, warnings: Warnings): Promise<void> {
    const { container, lifetime } = this;
    await whenParsed(lifetime.signal);
    lifetime.signal.throwIfAborted();
    if (!canReadPixels()) this.engine.report(new Error(SCRAMBLED_READS));
    if (typeof wanted === 'string' && wanted !== AUTO && !native(container ?? document).querySelector(wanted)) {
      warnings.say(`nothing matches ${show(wanted)}${container ? ' in the container' : ''} yet`);
    }
    await this.catchUp();
    await this.engine.loader.whenLoaded();
  }

  private async catchUp(): Promise<void> {
    const { engine, overlay, tracker, lifetime } = this;
    if (this.lacksDebugView) await untilAborted(lifetime.signal, DEBUG.load()).catch(tracker.scheduler.report);
    lifetime.signal.throwIfAborted();
    if (this.lacksDebugView && DEBUG.module) {
      this.lacksDebugView = false;
      engine.onDraw(DEBUG.module.debugView(engine, overlay, tracker));
    }
    await tracker.catchUp();
  }
}
