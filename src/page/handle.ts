import { checkFunction, refuse } from '../base/check.ts';
import { checkSeconds, isEvent, stepOf, stopSeconds } from '../core/light.ts';
import type { PageSnow } from './api.ts';
import type { PageController } from './controller.ts';
import { isElement } from './dom/tree.ts';

/** One owner's hold on a snow. Its `destroy` takes its own listeners away, and leaves the rest to `release`. */
export function handleOn(controller: PageController, release: () => void): PageSnow {
  const undos = new Set<() => void>();
  let isHeld = true;
  const held = () => (isHeld && !controller.ended ? controller : undefined);
  return {
    get settings() {
      return controller.settings;
    },
    get snowing() {
      return isHeld && controller.snowing;
    },
    get ready() {
      return controller.ready;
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
      const undo = controller.listeners.add(listener);
      undos.add(undo);
      return () => {
        undos.delete(undo);
        undo();
      };
    },
    shake(element) {
      if (!held()) return;
      // `shake` may itself be an event listener.
      if (element === undefined || isEvent(element)) return controller.withPiles(({ snow }) => snow.shake());
      if (!isElement(element)) refuse('the argument of shake', 'an element', element);
      controller.withPiles((snowfall) => snowfall.shakeWithin(element));
    },
    clear: () => held()?.withPiles(({ snow }) => snow.clear()),
    settled: () => held()?.snowfall?.settled() ?? new Float32Array(),
    stats: () => (isHeld ? controller.stats() : controller.pastStats()),
    destroy() {
      if (!isHeld) return;
      isHeld = false;
      for (const undo of undos) undo();
      release();
    },
  };
}
