import { checkFunction, refuse } from '../base/check.ts';
import type { Snow } from '../core/api.ts';
import { checkSeconds, isEvent, stepOf, stopSeconds } from '../core/index.ts';
import { isElement } from './dom/tree.ts';
import type { Keeper } from './keeper.ts';

/** Methods are bound. After `destroy` they do nothing. */
export interface PageSnow extends Omit<Snow, 'add' | 'resize' | 'shake' | 'settled'> {
  /** Resolves when the targets in view have their snow. It never rejects. */
  readonly ready: Promise<void>;
  /** Drops the snow from the targets at or inside `element`, or from all of them. */
  shake(element?: Element): void;
  /** x, y and radius of each grain on the targets near the view, in viewport pixels. */
  settled(): Float32Array;
}

/** One owner's hold on a snow. Its `destroy` takes its own listeners away, and leaves the rest to `release`. */
export function handleOn(keeper: Keeper, release: () => void): PageSnow {
  const undos = new Set<() => void>();
  let isHeld = true;
  const held = () => (isHeld && !keeper.ended ? keeper : undefined);
  return {
    get settings() {
      return keeper.settings;
    },
    get snowing() {
      return isHeld && keeper.snowing;
    },
    get ready() {
      return keeper.ready;
    },
    set: (changes) => held()?.set(changes),
    play: () => held()?.play(true),
    pause: () => held()?.play(false),
    stop: (seconds) => held()?.stop(stopSeconds(seconds)) ?? Promise.resolve(),
    start: () => held()?.start(),
    advance: async (seconds, options) => held()?.advance(checkSeconds(seconds), stepOf(options)),
    onFrame(listener) {
      if (!held()) return () => {};
      checkFunction('listener', listener);
      const undo = keeper.listeners.add(listener);
      undos.add(undo);
      return () => {
        undos.delete(undo);
        undo();
      };
    },
    shake(element) {
      if (!held()) return;
      // `shake` may itself be an event listener.
      if (element === undefined || isEvent(element)) return keeper.snowfall?.snow.shake();
      if (!isElement(element)) refuse('the argument of shake', 'an element', element);
      keeper.snowfall?.shakeWithin(element);
    },
    clear: () => held()?.snowfall?.snow.clear(),
    settled: () => held()?.snowfall?.settled() ?? new Float32Array(),
    stats: () => (isHeld ? keeper.stats() : keeper.pastStats()),
    destroy() {
      if (!isHeld) return;
      isHeld = false;
      for (const undo of undos) undo();
      release();
    },
  };
}
