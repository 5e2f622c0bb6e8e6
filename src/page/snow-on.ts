import { checkFunction, refuse } from '../base/check.ts';
import { outsideZones } from '../base/zone.ts';
import type { Snow } from '../core/api.ts';
import { checkSeconds, isEvent, stepOf, stopSeconds } from '../core/index.ts';
import { isElement } from './dom/tree.ts';
import { Keeper } from './keeper.ts';
import { checkPageOptions, type PageSnowOptions } from './options.ts';
import { AUTO, checkTargets } from './track/selection.ts';

/** Methods are bound. After `destroy` they do nothing. */
export interface PageSnow extends Omit<Snow, 'add' | 'resize' | 'shake' | 'settled'> {
  /** Resolves when the targets in view have their snow. It never rejects. */
  readonly ready: Promise<void>;
  /** Drops the snow from the targets at or inside `element`, or from all of them. */
  shake(element?: Element): void;
  /** x, y and radius of each grain on the targets near the view, in viewport pixels. */
  settled(): Float32Array;
}

/**
 * Lets snow fall over the page and settle on `targets`. By default it chooses them itself. That choice, like a selector,
 * also takes in the elements that come later.
 */
export function snowOn(targets: string | Element | Iterable<Element> = AUTO, options: PageSnowOptions = {}): PageSnow {
  if (typeof document === 'undefined') throw new Error('snowsettle: snowOn needs a page, so call it in the browser');
  const wanted = checkTargets(targets);
  const checked = checkPageOptions(options);
  // Observers and promises made here would otherwise call back into the caller's zone for as long as the snow falls.
  return outsideZones(() => pageSnowOf(new Keeper(wanted, checked)));
}

function pageSnowOf(keeper: Keeper): PageSnow {
  return {
    get settings() {
      return keeper.settings;
    },
    get snowing() {
      return keeper.snowing;
    },
    get ready() {
      return keeper.ready;
    },
    set(changes) {
      if (!keeper.ended) keeper.set(changes);
    },
    play: () => keeper.play(true),
    pause: () => keeper.play(false),
    stop: (seconds) => (keeper.ended ? Promise.resolve() : keeper.stop(stopSeconds(seconds))),
    start: () => keeper.start(),
    async advance(seconds, options) {
      if (!keeper.ended) await keeper.advance(checkSeconds(seconds), stepOf(options));
    },
    onFrame(listener) {
      if (keeper.ended) return () => {};
      checkFunction('listener', listener);
      return keeper.listeners.add(listener);
    },
    shake(element) {
      if (keeper.ended) return;
      // `shake` may itself be an event listener.
      if (element === undefined || isEvent(element)) return keeper.snowfall?.snow.shake();
      if (!isElement(element)) refuse('the argument of shake', 'an element', element);
      keeper.snowfall?.shakeWithin(element);
    },
    clear: () => keeper.snowfall?.snow.clear(),
    settled: () => keeper.snowfall?.settled() ?? new Float32Array(),
    stats: () => keeper.stats(),
    destroy: () => keeper.end(),
  };
}
