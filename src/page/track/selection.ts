import { refuse } from '../../base/check.ts';
import { checkSelector } from '../dom/selector.ts';
import { isElement } from '../dom/tree.ts';

/** The elements that the caller has named. */
export interface Selection {
  all(): Iterable<Element>;
  has(element: Element): boolean;
  /** Whether any of them is inside this one. */
  isWithin(element: Element): boolean;
}

export function selectionOf(targets: string | Element | Iterable<Element>): Selection {
  if (typeof targets === 'string') {
    checkSelector('targets', targets);
    return {
      all: () => document.querySelectorAll(targets),
      has: (element) => element.getRootNode() === document && element.matches(targets),
      isWithin: (element) => !!element.querySelector(targets),
    };
  }
  const given: unknown[] = isElement(targets) || !targets?.[Symbol.iterator] ? [targets] : [...targets];
  const elements = new Set(given.map(checkElement));
  return {
    all: () => elements,
    has: (element) => elements.has(element),
    isWithin: (element) => [...elements].some((inner) => element.contains(inner)),
  };
}

/** Any window may have made it, and it may join this page later. Only one that shows in another page is refused. */
function checkElement(value: unknown): Element {
  const isHere = isElement(value) && (!value.isConnected || (value.ownerDocument.defaultView ?? window) === window);
  return isHere ? value : refuse('targets', 'a selector, or one or more elements of this page', value);
}
