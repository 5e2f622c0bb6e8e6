import type { Scheduler } from '../../dom/scheduler.ts';

/** The last painting of each element. A target is painted for its own outline, and again as something that may hide snow. */
export class Paintings<Painting> {
  private readonly last = new WeakMap<Element, { key: string; scheduler: Scheduler; painting: Promise<Painting> }>();

  of(scheduler: Scheduler, element: Element, key: string, paint: () => Promise<Painting>): Promise<Painting> {
    const known = this.last.get(element);
    if (known?.key === key && known.scheduler === scheduler) return known.painting;
    const painting = paint();
    this.last.set(element, { key, scheduler, painting });
    return painting;
  }
}
