import { doc, native } from '../../base/native.ts';
import { contains, hasArea, inflate, overlap } from '../../geometry/rectangles.ts';
import type { Rectangle } from '../../geometry/shape.ts';
import { LONG_LIST } from '../dom/children.ts';
import { isGuest } from '../dom/guest.ts';
import { flatChildren, isElement, isSvg } from '../dom/tree.ts';
import type { Survey } from '../outline/part.ts';

/** A box may stick out of its parent by this much, which is the rounding of a layout. */
const SLACK = 2;
const ELEMENTS_A_STEP = 50;
const NOWHERE: Rectangle = [0, 0, 0, 0];

/**
 * A walk down the tree enters only what is near the view. These are the elements that it could miss: those that lie
 * outside their parents, are fixed, or are in a long list. Finding them reads every rectangle once, and no style.
 */
export class Outliers {
  /** Each where it was found in the world, or null if it is fixed. */
  private places = new Map<Element, Rectangle | null>();

  near(area: Rectangle): Element[] {
    const found = [];
    for (const [element, place] of this.places) if (!place || overlap(place, area)) found.push(element);
    return found;
  }

  /** Resolves to the number of elements that it has read. */
  async find({ layout, scheduler }: Survey): Promise<number> {
    const places: Outliers['places'] = new Map();
    const pending: [Element, Rectangle][] = doc.body ? [[doc.documentElement, NOWHERE]] : [];
    let count = 0;
    for (let next = pending.pop(); next; next = pending.pop()) {
      const nodes = [...flatChildren(next[0])];
      const parent = native(next[0]).childElementCount > LONG_LIST ? NOWHERE : inflate(next[1], SLACK);
      for (const child of nodes) {
        if (count++ % ELEMENTS_A_STEP === 0) await scheduler.yieldIfDue();
        if (!isElement(child) || isGuest(child) || child === doc.head) continue;
        // Asking for the rectangle of what `content-visibility` skips would have it laid out.
        const hasBox = native(child).checkVisibility?.({ contentVisibilityAuto: true }) ?? true;
        const place = hasBox ? layout.toWorld(native(child).getBoundingClientRect()) : NOWHERE;
        const isFixed = hasArea(place) && native(child as HTMLElement).offsetParent === null;
        if (isFixed || (hasArea(place) && !contains(parent, place))) places.set(child, isFixed ? null : place);
        if (!isSvg(child)) pending.push([child, place]);
      }
    }
    this.places = places;
    return count;
  }
}
