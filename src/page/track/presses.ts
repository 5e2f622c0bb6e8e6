import { native } from '../../base/native.ts';
import type { EngineHandle } from '../../core/index.ts';
import type { Scheduler } from '../dom/scheduler.ts';
import { flatContains, PRESSABLE } from '../dom/tree.ts';
import type { Targets } from './targets.ts';

/** Drops the snow from what the visitor presses. */
export function shedOnPress(targets: Targets, engine: EngineHandle, scheduler: Scheduler): void {
  scheduler.listen(document, 'click keydown', (event) => {
    // In a still picture nothing falls to make the pile again.
    if (engine.still) return;
    const path = event.composedPath() as Element[];
    const { key, repeat } = event as KeyboardEvent;
    // A key counts where it presses something: not in a text field, and not a space on a link.
    const presses =
      native(path[0]).matches?.(PRESSABLE) && (key === 'Enter' || (key === ' ' && !native(path[0]).matches('a')));
    if (event.type === 'keydown' && (repeat || !presses)) return;
    const pressed = path.find((step) => native(step).matches?.(PRESSABLE));
    for (const [element, target] of targets.known) {
      if (target.sheds && (path.includes(element) || (pressed && flatContains(pressed, element)))) target.shake();
    }
  });
}
