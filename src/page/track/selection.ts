import { refuse } from '../../base/check.ts';
import { native } from '../../base/native.ts';
import { checkElement, checkSelector } from '../dom/selector.ts';
import { isElement } from '../dom/tree.ts';

export const AUTO = 'auto';

/** What the caller has asked snow for: a selector, `'auto'`, or these elements. */
export type Wanted = string | ReadonlySet<Element>;

/** The elements that are to have snow. */
export interface Selection {
  all(): Iterable<Element>;
  has(element: Element): boolean;
  /** Whether any of them is inside this one. */
  isWithin(element: Element): boolean;
  /** A limit to the depth of its piles. */
  headroomOf?(element: Element): number | undefined;
}

export function checkTargets(targets: string | Element | Iterable<Element>): Wanted {
  if (typeof targets === 'string') return /^\s*auto\s*$/i.test(targets) ? AUTO : checkSelector('targets', targets);
  if (native(targets)?.constructor === Object && !(Symbol.iterator in targets))
    refuse('targets', `given before the options, as in snowOn("${AUTO}", { … })`, targets);
  const given: unknown[] = isElement(targets) || !targets?.[Symbol.iterator] ? [targets] : [...targets];
  const allowed = '"auto", a selector, or one or more elements of this page';
  return new Set(given.map((value) => checkElement('targets', value, allowed)));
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
