import { show } from '../base/check.ts';
import { native } from '../base/native.ts';
import type { SnowOptions } from '../core/api.ts';
import { canReadPixels, SCRAMBLED_READS, startSnow } from '../core/index.ts';
import type { SettingsInput } from '../settings/settings.ts';
import { debugView } from './debug.ts';
import { Lifetime } from './dom/lifetime.ts';
import { flatContains } from './dom/tree.ts';
import { PAGE_PROFILE } from './options.ts';
import { Overlay } from './overlay.ts';
import { observePage } from './track/observe.ts';
import { shedOnPress } from './track/presses.ts';
import { AUTO, type Wanted } from './track/selection.ts';
import { Tracker } from './track/tracker.ts';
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

const trackers = new Set<Tracker>();

/** Whether any snow has yet to catch up with its page. Tests wait until none has. */
export const hasSnowWork = () => [...trackers].some(({ hasWork }) => hasWork);

/** All that snow on a page costs: an overlay, a GL context and a tracker. It lasts only while there is snow to show. */
export class Snowfall {
  readonly snow: ReturnType<typeof startSnow>['snow'];
  readonly engine: ReturnType<typeof startSnow>['engine'];
  readonly container?: Element;
  readonly ready: Promise<void>;
  private readonly overlay: Overlay;
  private readonly life: Lifetime;
  private readonly tracker: Tracker;

  constructor({ wanted, options, warnings, container, zIndex, debug, onGiveUp }: SnowfallParts) {
    const overlay = new Overlay(!!container, onGiveUp);
    const { snow, engine } = startSnow({ ...options, canvas: overlay.canvas }, PAGE_PROFILE);
    const life = new Lifetime(engine.report);
    const tracker = new Tracker({ engine, overlay, life, warnings, wanted, container, zIndex, debug });
    this.snow = snow;
    this.engine = engine;
    this.container = container;
    this.overlay = overlay;
    this.life = life;
    this.tracker = tracker;

    engine.onDraw(() => tracker.sync());
    if (debug) engine.onDraw(debugView(engine, overlay, tracker));
    observePage(tracker, overlay, life);
    shedOnPress(tracker.targets, engine, life);
    const hasContext = !engine.failed;
    trackers.add(tracker);
    life.defer(() => {
      trackers.delete(tracker);
      snow.destroy();
      overlay.remove(hasContext);
    });
    if (!hasContext) life.end();
    // The canvas has no size until it has been put in its container.
    else if (container && overlay.host.isConnected) tracker.sync();
    this.ready = this.begin(wanted, warnings).catch(engine.report);
  }

  /** While its container is out of view it keeps its snow, and follows nothing. */
  sleep(isAsleep: boolean): void {
    this.tracker.sleep(isAsleep);
  }

  /** A new snowfall has its sky and its cover at once. On a return they come from nothing. */
  start(isReturn: boolean): void {
    if (isReturn) this.snow.stop(0);
    this.snow.start();
  }

  set(changes: SettingsInput): void {
    this.snow.set(changes);
    // Uniforms may change in every frame, and move nothing.
    if (Object.keys(changes).some((name) => name !== 'uniforms')) this.tracker.replace();
  }

  async advance(seconds: number, step: number): Promise<void> {
    const { snow, tracker, life, engine } = this;
    snow.pause();
    await tracker.catchUp();
    if (!life.ended) tracker.sync();
    // The last draw is of the whole picture, which with a screen of new piles would be a long task.
    while (!life.ended && !engine.running && engine.drawIfChanged()) await life.nextTask();
    // A `play` that came meanwhile takes effect afterwards, as it does in createSnow.
    const { playing } = engine;
    const done = snow.advance(seconds, { step });
    if (playing) snow.play();
    return done;
  }

  shakeWithin(element: Element): void {
    for (const [inside, target] of this.tracker.targets.known) if (flatContains(element, inside)) target.shake();
  }

  settled(): Float32Array {
    const { overlay, tracker } = this;
    tracker.placeAfresh();
    const offsets = [(overlay.x || 0) + tracker.layout.x, (overlay.y || 0) + tracker.layout.y, 0];
    return this.snow.settled().map((value, i) => value + offsets[i % 3]);
  }

  end(): void {
    this.life.end();
  }

  private async begin(wanted: Wanted, warnings: Warnings): Promise<void> {
    const { life, container } = this;
    await life.parsed();
    if (life.ended) return;
    if (!canReadPixels()) this.engine.report(new Error(SCRAMBLED_READS));
    if (typeof wanted === 'string' && wanted !== AUTO && !native(container ?? document).querySelector(wanted)) {
      warnings.say(`nothing matches ${show(wanted)}${container ? ' in the container' : ''} yet`);
    }
    await this.tracker.catchUp();
  }
}
