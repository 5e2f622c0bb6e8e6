import { isContainingBlock } from '@floating-ui/utils/dom';
import { doc, native } from '../../../base/native.ts';
import type { Box } from '../../../geometry/shape.ts';
import { insetsOf, isSet, resolvePair } from '../../dom/css.ts';
import type { Layout } from '../../dom/layout.ts';
import { transformOf } from '../../dom/matrix.ts';
import { lineage } from '../../dom/tree.ts';

/** The size of a box that is not inline. */
export function borderBoxOf(style: CSSStyleDeclaration): Box {
  const [top, right, bottom, left] = insetsOf(style, style.boxSizing === 'border-box' ? 'border-box' : 'content-box');
  return { x: 0, y: 0, width: parseFloat(style.width) + left + right, height: parseFloat(style.height) + top + bottom };
}

/** From a positioned pseudo-element to its element. The browser reports its offsets from its containing block. */
export function positionOf(layout: Layout, element: Element, style: CSSStyleDeclaration): DOMMatrix {
  const isFixed = style.position === 'fixed';
  const container = lineage(element).find((ancestor) => {
    const { style } = layout.resolved(ancestor);
    return style.display !== 'contents' && ((!isFixed && style.position !== 'static') || isContainingBlock(style));
  });
  let origin = new DOMMatrix().translate(-layout.x - (isFixed ? 0 : scrollX), -layout.y - (isFixed ? 0 : scrollY));
  if (container) {
    const { clientLeft, clientTop, scrollLeft, scrollTop } = native(container);
    const isScroller = container !== doc.scrollingElement;
    origin = layout.borderBox(container).matrix.translate(clientLeft, clientTop);
    if (isScroller) origin.translateSelf(-scrollLeft, -scrollTop);
  }
  const offset = (length: string, margin: string) => parseFloat(length) + (parseFloat(margin) || 0);
  return layout
    .borderBox(element)
    .matrix.inverse()
    .multiply(origin)
    .translate(offset(style.left, style.marginLeft), offset(style.top, style.marginTop));
}

/** A box's own transform, about its origin. */
export function ownTransform(style: CSSStyleDeclaration, { width, height }: Box): DOMMatrix {
  const [x, y] = resolvePair(style.transformOrigin, width, height);
  const [right, down] = isSet(style.translate) ? resolvePair(`${style.translate} 0px`, width, height) : [0, 0];
  return new DOMMatrix()
    .translateSelf(x + right, y + down)
    .multiplySelf(transformOf(style))
    .translateSelf(-x, -y);
}
