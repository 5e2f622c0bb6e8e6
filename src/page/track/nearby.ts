import type { Lifetime } from '../dom/lifetime.ts';

/** Elements are taken up this far from the view, so that their snow is there before they are. */
const LOOKAHEAD = '400px';

/** A set of elements, and those among them that are near the view. The rest cost nothing. */
export class Nearby {
  readonly all = new Set<Element>();
  readonly near = new Set<Element>();
  private readonly observer: IntersectionObserver;
  private readonly onChange: (element: Element, isNear: boolean) => void;

  constructor(life: Lifetime, onChange: Nearby['onChange']) {
    this.onChange = onChange;
    // With the implicit root, the margin would be ignored inside a frame.
    const options = { root: document, rootMargin: LOOKAHEAD, scrollMargin: '100px' };
    this.observer = life.own(new IntersectionObserver((entries) => this.flush(entries), options));
  }

  /** Starts watching an element, or asks again where it is. */
  add(element: Element): void {
    this.all.add(element);
    this.observer.unobserve(element);
    this.observer.observe(element);
  }

  delete(element: Element): void {
    this.near.delete(element);
    if (this.all.delete(element)) this.observer.unobserve(element);
  }

  flush(entries = this.observer.takeRecords()): void {
    for (const { target, isIntersecting } of entries) {
      if (!this.all.has(target) || this.near.has(target) === isIntersecting) continue;
      if (isIntersecting) this.near.add(target);
      else this.near.delete(target);
      this.onChange(target, isIntersecting);
    }
  }
}
