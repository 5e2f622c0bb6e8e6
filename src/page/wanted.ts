import { refuse } from '../base/check.ts';
import { native } from '../base/native.ts';
import { checkElement, checkSelector } from './dom/selector.ts';
import { isElement } from './dom/tree.ts';

export const AUTO = 'auto';

/** What the caller has asked snow for: a selector, `'auto'`, or these elements. */
export type Wanted = string | ReadonlySet<Element>;

export function checkTargets(targets: string | Element | Iterable<Element>): Wanted {
  if (typeof targets === 'string') return /^\s*auto\s*$/i.test(targets) ? AUTO : checkSelector('targets', targets);
  if (native(targets)?.constructor === Object && !(Symbol.iterator in targets))
    refuse('targets', `given before the options, as in snowOn("${AUTO}", { … })`, targets);
  const given: unknown[] = isElement(targets) || !targets?.[Symbol.iterator] ? [targets] : [...targets];
  const allowed = '"auto", a selector, or one or more elements of this page';
  return new Set(given.map((value) => checkElement('targets', value, allowed)));
}
