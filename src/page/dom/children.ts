import { times } from '../../base/lists.ts';
import { native } from '../../base/native.ts';
import { hasArea } from '../../geometry/rectangles.ts';
import type { Rectangle } from '../../geometry/shape.ts';
import { flatChildren } from './tree.ts';

/** A list of more elements than this is taken to run down the page, and this many at either end to be anywhere. */
export const LONG_LIST = 300;
const ENDS = 30;

/** The children that may be in an area. Of a long table or feed, only those are measured that it takes to find them. */
export function childrenNear(parent: Element, area: Rectangle, rectangleOf: (child: Element) => Rectangle): Node[] {
  const { children, shadowRoot } = native(parent);
  if (shadowRoot || children.length <= LONG_LIST) return [...flatChildren(parent)];

  /** The first child that passes a test which all later ones pass too. One with no box goes by the next that has one. */
  function firstWith(passes: (rectangle: Rectangle) => boolean): number {
    let [low, high] = [ENDS, children.length - ENDS];
    while (low < high) {
      const middle = (low + high) >> 1;
      let rectangle = rectangleOf(children[middle]);
      for (let i = 1; i < ENDS && !hasArea(rectangle); i++) rectangle = rectangleOf(children[middle + i]);
      if (passes(rectangle)) high = middle;
      else low = middle + 1;
    }
    return low;
  }
  const slice = (from: number, to: number) => times(to - from, (i) => children[from + i]);
  const near = slice(
    firstWith(([, , , bottom]) => bottom > area[1]),
    firstWith(([, top]) => top > area[3]),
  );
  return [...slice(0, ENDS), ...near, ...slice(children.length - ENDS, children.length)];
}
