import { checkFunction, refuse } from '../base/check.ts';
import { checkSeconds, isEvent, stepOf, stopSeconds } from '../core/index.ts';
import type { PageSnow } from './api.ts';
import { isElement } from './dom/tree.ts';
import type { Keeper } from './keeper.ts';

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
