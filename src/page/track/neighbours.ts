import { times } from '../../base/lists.ts';
import { native } from '../../base/native.ts';
import { hasArea, overlap } from '../../geometry/rectangles.ts';
import type { Rectangle } from '../../geometry/shape.ts';
import { flatChildren, isElement, isSvg } from '../dom/tree.ts';

/** Of a long list of children, only this many at either end are visited, and this many beside a target. */
const ENDS = 16;
const BESIDE = 4;

export interface Walk {
  /** Where the search starts. */
  roots: Element[];
  /** The elements that it may visit. */
  most: number;
  /** Branches that touch one of these come first. */
  areas: Rectangle[];
  /** Undefined for an element that is to be left out, with all that is in it. */
  rectangleOf(element: Element): Rectangle | undefined;
}

/**
 * The elements around some areas, each with its rectangle. It finds what hit tests miss, things that are small or let
 * the pointer through, and its work has a bound however large the page is.
 */
export function* neighbours({ roots, most, areas, rectangleOf }: Walk): Generator<[Element, Rectangle]> {
  const seen = new Set<Element>();
  const likely = [...roots];
  // Something out of the flow can show far from its parent, so the other branches get what is left.
  const unlikely: Element[] = [];
  while (seen.size < most) {
    const element = likely.shift() ?? unlikely.shift();
    if (!element) return;
    if (seen.has(element)) continue;
    seen.add(element);
    const rectangle = rectangleOf(element);
    if (!rectangle) continue;
    yield [element, rectangle];
    if (isSvg(element)) continue;
    const isLikely = !hasArea(rectangle) || areas.some((area) => overlap(area, rectangle));
    (isLikely ? likely : unlikely).push(...childrenAtEnds(element));
  }
}

export function siblingsBeside(element: Element): Element[] {
  const siblings = [];
  for (const way of ['previousElementSibling', 'nextElementSibling'] as const) {
    for (let i = 0, at = native(element)[way]; at && i < BESIDE; i++, at = native(at)[way]) siblings.push(at);
  }
  return siblings;
}

function childrenAtEnds(element: Element): Element[] {
  const nodes = flatChildren(element);
  // There is usually white space between any two elements.
  const count = Math.min(nodes.length, 4 * ENDS);
  return times(count, (i) => nodes[i < count / 2 ? i : nodes.length - count + i]).filter(isElement);
}
