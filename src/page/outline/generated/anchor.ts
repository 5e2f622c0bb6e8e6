// Ties a mock to the page by something that both have: the content next to the pseudo-element.
import { native } from '../../../base/native.ts';
import type { Box, Point } from '../../../geometry/shape.ts';
import type { Layout } from '../../dom/layout.ts';
import { flatChildren, isElement, isText } from '../../dom/tree.ts';
import { type LocalSpace, middleOf, rectsOf, rightOf } from '../text/local-space.ts';
import { isPositioned, type Pseudo } from './mock.ts';

const MOST_TRIED = 10;
/** Enough of a text's end to get past its white space. */
const END_LENGTH = 200;

/** The first or last child that takes room in the flow. An inline element's own ends serve better. */
export function neighbourOf(layout: Layout, element: Element, pseudo: Pseudo): Node | undefined {
  if (layout.resolved(element).style.display === 'inline') return element;
  const children = [...flatChildren(element)];
  const nearest = pseudo === '::before' ? children.slice(0, MOST_TRIED) : children.slice(-MOST_TRIED).reverse();
  return nearest.find((node) => {
    if (!isElement(node)) return isText(node) && endRect(node, pseudo);
    const { style } = layout.resolved(node);
    return !isPositioned(style) && style.transform === 'none' && endRect(node, pseudo);
  });
}

/** The box of `node` that is nearest to the pseudo-element. */
export function endBox(space: LocalSpace, node: Node, pseudo: Pseudo): Box | undefined {
  const rect = endRect(node, pseudo);
  return rect && space.boxOf(rect, native(node as HTMLElement).offsetHeight);
}

/** How far the page's box lies from the mock's, at the end where the pseudo-element is. */
export function offsetOf(real: Box, mock: Box, isOnLeft: boolean): Point {
  return [isOnLeft ? real.x - mock.x : rightOf(real) - rightOf(mock), middleOf(real) - middleOf(mock)];
}

function endRect(node: Node, pseudo: Pseudo): DOMRect | undefined {
  const isFirst = pseudo === '::before';
  const rects = isText(node)
    ? rectsOf(node, isFirst ? 0 : Math.max(0, node.length - END_LENGTH), isFirst ? END_LENGTH : node.length)
    : [...native(node as Element).getClientRects()];
  return rects.at(isFirst ? 0 : -1);
}
