import { checkKeys, refuse, show } from '../base/check.ts';
import { outsideZones } from '../base/zone.ts';
import type { Snow, StartOptions } from '../core/api.ts';
import { checkSeconds, OPTION_NAMES, startSnow } from '../core/index.ts';
import type { Settings, WithShorthands } from '../settings/settings.ts';
import { debugView } from './debug.ts';
import { Lifetime } from './dom/lifetime.ts';
import { flatContains, isElement } from './dom/tree.ts';
import { PAGE_DEFAULTS, PAGE_DENSITY, PAGE_KINDS } from './options.ts';
import { Overlay } from './overlay.ts';
import { observePage } from './track/observe.ts';
import { shedOnPress } from './track/presses.ts';
import { type Selection, selectionOf } from './track/selection.ts';
import { Tracker } from './track/tracker.ts';
import { Warnings } from './warnings.ts';

export interface PageSnowOptions extends Partial<Settings>, StartOptions {
  /** The overlay's z-index. By default it is above every target, and under a header or dialog that is above them all. */
  zIndex?: number;
  /** Draws each outline and its ledges. */
  debug?: boolean;
}

/** Methods are bound. After `destroy` they do nothing. */
export interface PageSnow extends Omit<Snow, 'add' | 'resize' | 'shake' | 'settled'> {
  /** Resolves when the targets in view have their snow. It never rejects. */
  readonly ready: Promise<void>;
  /** Drops the snow from the targets at or inside `element`, or from all of them. */
  shake(element?: Element): void;
  /** x, y and radius of each grain on the targets near the view, in viewport pixels. */
  settled(): Float32Array;
}

/** Lets snow fall over the page and settle on `targets`. A selector also takes in the elements that match it later. */
export function snowOn(
  targets: string | Element | Iterable<Element>,
  options: WithShorthands<PageSnowOptions> = {},
): PageSnow {
  if (typeof document === 'undefined') throw new Error('snowsettle: snowOn needs a page, so call it in the browser');
  const selection = selectionOf(targets);
  checkKeys('the options of snowOn', options, [...OPTION_NAMES, ...Object.keys(PAGE_KINDS)]);
  const { zIndex, debug = false, ...rest } = options;
  if (zIndex !== undefined) PAGE_KINDS.zIndex.check('zIndex', zIndex);
  PAGE_KINDS.debug.check('debug', debug);
  const given = Object.fromEntries(Object.entries(rest).filter(([, value]) => value !== undefined));
  // Observers and promises made here would otherwise call back into the caller's zone for as long as the snow falls.
  return outsideZones(() => follow(targets, selection, given, { zIndex, debug }));
}

function follow(
  targets: unknown,
  selection: Selection,
  given: object,
  { zIndex, debug }: Pick<PageSnowOptions, 'zIndex' | 'debug'>,
): PageSnow {
  const overlay = new Overlay();
  let started: ReturnType<typeof startSnow>;
  try {
    started = startSnow({ ...PAGE_DEFAULTS, ...given, canvas: overlay.canvas }, PAGE_DENSITY);
  } catch (error) {
    overlay.remove(false);
    throw error;
  }
  const { snow, engine } = started;
  const life = new Lifetime(engine.report);
  const warnings = new Warnings();
  const tracker = new Tracker({ engine, overlay, life, warnings, selection, zIndex });
  engine.onDraw(() => tracker.sync());
  if (debug) engine.onDraw(debugView(engine, overlay));
  observePage(tracker, overlay, selection, life);
  shedOnPress(tracker.targets, engine, life);
  const hasContext = !engine.failed;
  life.defer(() => {
    snow.destroy();
    overlay.remove(hasContext);
  });
  if (!hasContext) life.end();

  async function start() {
    await life.parsed();
    if (life.ended) return;
    if (typeof targets === 'string' && !document.querySelector(targets)) {
      warnings.say(`nothing matches ${show(targets)} yet`);
    }
    await tracker.catchUp();
  }

  return {
    ...snow,
    get settings() {
      return snow.settings;
    },
    ready: start().catch(engine.report),
    set(changes) {
      snow.set(changes);
      tracker.replace();
    },
    async advance(seconds) {
      if (life.ended) return;
      checkSeconds(seconds);
      snow.pause();
      await tracker.catchUp();
      if (!life.ended) tracker.sync();
      // A `play` that came meanwhile takes effect afterwards, as it does in createSnow.
      const { playing } = engine;
      const done = snow.advance(seconds);
      if (playing) snow.play();
      return done;
    },
    shake(element) {
      if (life.ended) return;
      // `shake` may itself be an event listener.
      if (element === undefined || isEvent(element)) return snow.shake();
      if (!isElement(element)) refuse('the argument of shake', 'an element', element);
      for (const [inside, target] of tracker.targets.known) if (flatContains(element, inside)) target.shake();
    },
    settled() {
      tracker.placeAfresh();
      const offsets = [(overlay.x || 0) + tracker.layout.x, (overlay.y || 0) + tracker.layout.y, 0];
      return snow.settled().map((value, i) => value + offsets[i % 3]);
    },
    destroy: () => life.end(),
  };
}

const isEvent = (value: unknown) => typeof (value as Event | null)?.composedPath === 'function';
