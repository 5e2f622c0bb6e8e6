import { native } from '../../base/native.ts';
import { outsideZones } from '../../base/zone.ts';

interface Observer<Target, Options> {
  observe(target: Target, options?: Options): void;
  disconnect(): void;
}

/** Listeners and observers that end together, and that wake no framework's zone. */
export class Watches {
  private readonly undo: (() => void)[] = [];

  /** Passively, and before the page's own listeners, which can then neither be delayed nor hide the event. */
  listen(target: EventTarget, type: string, handler: (event: Event) => void): void {
    outsideZones(() => native(target).addEventListener(type, handler, { passive: true, capture: true }));
    this.defer(() => native(target).removeEventListener(type, handler, true));
  }

  /** An observer's callback belongs to the zone in which the observer was made. */
  observe<Target, Options>(make: () => Observer<Target, Options>, targets: Target[], options?: Options): void {
    outsideZones(() => {
      const observer = make();
      for (const target of targets) observer.observe(target, options);
      this.defer(() => observer.disconnect());
    });
  }

  defer(undo: () => void): void {
    this.undo.push(undo);
  }

  clear(): void {
    for (const undo of this.undo.splice(0)) undo();
  }
}
