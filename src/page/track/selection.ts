import { native } from '../../base/native.ts';
import type { Wanted } from '../wanted.ts';

/** The elements that are to have snow. */
export interface Selection {
  all(): Iterable<Element>;
  has(element: Element): boolean;
  /** Whether any of them is inside this one. */
  isWithin(element: Element): boolean;
  /** A limit to the depth of its piles. */
  headroomOf?(element: Element): number | undefined;
}

/** A selector is looked for inside the container, if there is one. */
export function selectionOf(wanted: Wanted, container?: Element): Selection {
  if (typeof wanted !== 'string') {
    return {
      all: () => wanted,
      has: (element) => wanted.has(element),
      isWithin: (element) => [...wanted].some((inner) => native(element).contains(inner)),
    };
  }
  const scope = container ?? document;
  return {
    all: () => native(scope).querySelectorAll(wanted),
    has: (element) => element !== scope && native(scope).contains(element) && native(element).matches(wanted),
    isWithin: (element) => !!native(element).querySelector(wanted),
  };
}
