import type { Part, Survey } from './part.ts';

/** What the element's `::before` and `::after` paint. */
export function pseudoParts(_survey: Survey, _element: Element): Part[] {
  return [];
}
