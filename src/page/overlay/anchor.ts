import { doc } from '../../base/native.ts';
import type { Guest } from '../dom/guest.ts';

/** An element to place things in, and the point of the world at which its corner is. */
export interface Anchor {
  readonly element: Guest;
  x: number;
  y: number;
}

/** Layout containment turns what overflows a box into mere ink, which never adds to the page's scroll size. */
const POINT = 'position:absolute;top:0;left:0;width:0;height:0;contain:size layout;transform-origin:0 0;';

/** One that is to move has a transform from the start: Firefox forgets the containment of an element that gains one. */
export function createPoint(css = 'transform:translate(0)'): HTMLDivElement {
  const point = doc.createElement('div');
  point.style.cssText = POINT + css;
  return point;
}

/** Has an element be in an anchor, under all that is there unless it `isOnTop`. */
export function attachTo({ element: parent }: Anchor, element: Guest, isOnTop = false): void {
  if (element.parentNode !== parent) parent[isOnTop ? 'append' : 'prepend'](element);
}
