import { show } from '../base/check.ts';
import { doc, native } from '../base/native.ts';
import { observerUntil } from '../base/signal.ts';
import { overlap } from '../geometry/rectangles.ts';
import { isInPage } from './dom/tree.ts';
import type { Warnings } from './warnings.ts';

/** Snow is readied this far from the view, in px. */
const LOOKAHEAD = 200;

/** Finds the container, which a selector may match late or anew, and knows whether it is near the view. */
export class ContainerWatch {
  element?: Element;
  isNear = false;
  private readonly wanted: Element | string;
  private readonly observer: IntersectionObserver;
  private readonly onChange: () => void;

  constructor(signal: AbortSignal, wanted: Element | string, onChange: () => void) {
    this.wanted = wanted;
    this.onChange = onChange;
    const onCrossing = (entries: IntersectionObserverEntry[]) => {
      this.isNear = entries.filter(({ target }) => target === this.element).at(-1)?.isIntersecting ?? this.isNear;
      onChange();
    };
    this.observer = observerUntil(
      signal,
      () => new IntersectionObserver(onCrossing, { root: document, rootMargin: `${LOOKAHEAD}px` }),
    );
    if (typeof wanted !== 'string') return;
    const mutations = observerUntil(signal, () => new MutationObserver(() => this.find()));
    mutations.observe(document, { subtree: true, childList: true, attributes: true });
  }

  /** It keeps the one that it has for as long as that is in the page and matches. */
  find(): void {
    const { wanted, element: before } = this;
    if (before && isInPage(before) && (typeof wanted !== 'string' || native(before).matches(wanted))) return;
    const element = typeof wanted === 'string' ? (doc.querySelector(wanted) ?? undefined) : wanted;
    if (element === before) return;
    this.observer.disconnect();
    if (element) this.observer.observe(element);
    this.element = element;
    // The observer's first report is a frame away, or never comes in a hidden tab.
    this.isNear = !!element && isNearView(element);
    this.onChange();
  }

  warnIfMissing(warnings: Warnings): void {
    if (!this.element) warnings.say(`no container matches ${show(this.wanted)} yet`);
    else if (getComputedStyle(this.element).display === 'contents') {
      warnings.about(this.element, 'has no box for snow to fall in: make its parent the container');
    }
  }
}

function isNearView(element: Element): boolean {
  const { left, top, right, bottom } = native(element).getBoundingClientRect();
  return overlap([left, top, right, bottom], [-LOOKAHEAD, -LOOKAHEAD, innerWidth + LOOKAHEAD, innerHeight + LOOKAHEAD]);
}
