import { observerUntil } from '../../base/signal.ts';
import { isInSvg } from '../dom/svg.ts';
import { flatParent } from '../dom/tree.ts';

/** Elements are taken up this far from the view, so that their snow is there before they are. */
export const LOOKAHEAD = 400;

/** A set of elements, and those among them that are near the view. The rest cost nothing. */
export class Nearby {
  readonly near = new Set<Element>();
  /** The box that is observed for each element: its own, or if it has none the one around it. */
  private readonly boxes = new Map<Element, Element>();
  private readonly byBox = new Map<Element, Set<Element>>();
  private readonly observer: IntersectionObserver;
  private readonly onChange: (element: Element, isNear: boolean) => void;

  constructor(signal: AbortSignal, onChange: Nearby['onChange']) {
    this.onChange = onChange;
    // With the implicit root, the margin would be ignored inside a frame.
    const options = { root: document, rootMargin: `${LOOKAHEAD}px`, scrollMargin: '100px' };
    this.observer = observerUntil(signal, () => new IntersectionObserver((entries) => this.flush(entries), options));
  }

  get all(): Iterable<Element> {
    return this.boxes.keys();
  }

  has(element: Element): boolean {
    return this.boxes.has(element);
  }

  add(element: Element): void {
    const box = nearestBox(element);
    this.boxes.set(element, box);
    this.byBox.set(box, (this.byBox.get(box) ?? new Set()).add(element));
    // Observing a box anew makes the observer report it again.
    this.observer.unobserve(box);
    this.observer.observe(box);
  }

  delete(element: Element): void {
    const box = this.boxes.get(element) ?? element;
    this.near.delete(element);
    this.boxes.delete(element);
    this.byBox.get(box)?.delete(element);
    if (this.byBox.get(box)?.size) return;
    this.byBox.delete(box);
    this.observer.unobserve(box);
  }

  flush(entries = this.observer.takeRecords()): void {
    for (const { target: box, isIntersecting } of entries) {
      for (const element of this.byBox.get(box) ?? []) {
        if (this.near.has(element) === isIntersecting) continue;
        if (isIntersecting) this.near.add(element);
        else this.near.delete(element);
        this.onChange(element, isIntersecting);
      }
    }
  }
}

function nearestBox(element: Element): Element {
  const parent = flatParent(element);
  // WebKit reports no intersections for what is inside an SVG.
  return parent && (isInSvg(element) || getComputedStyle(element).display === 'contents')
    ? nearestBox(parent)
    : element;
}
