import { isContainingBlock } from '@floating-ui/utils/dom';
import { boxOf } from '../../../geometry/rectangles.ts';
import type { Box, ClosedShape } from '../../../geometry/shape.ts';
import { insetsOf, isSet, resolvePair } from '../../dom/css.ts';
import type { Layout } from '../../dom/layout.ts';
import { boundsUnder, lineUnder, transformOf } from '../../dom/matrix.ts';
import { lineage } from '../../dom/tree.ts';
import { drawUnder } from '../frame.ts';
import { keyOf, type Part } from '../part.ts';

/** The size of a box that is not inline. */
export function borderBoxOf(style: CSSStyleDeclaration): Box {
  const [top, right, bottom, left] = insetsOf(style, style.boxSizing === 'border-box' ? 'border-box' : 'content-box');
  return { x: 0, y: 0, width: parseFloat(style.width) + left + right, height: parseFloat(style.height) + top + bottom };
}

/** From a positioned pseudo-element to its element. The browser reports its offsets from its containing block. */
export function positionOf(layout: Layout, element: Element, style: CSSStyleDeclaration): DOMMatrix {
  const isFixed = style.position === 'fixed';
  const container = lineage(element).find((ancestor) => {
    const { style } = layout.standing(ancestor);
    return style.display !== 'contents' && ((!isFixed && style.position !== 'static') || isContainingBlock(style));
  });
  let origin = new DOMMatrix().translate(-layout.x - (isFixed ? 0 : scrollX), -layout.y - (isFixed ? 0 : scrollY));
  if (container) {
    const { clientLeft, clientTop, scrollLeft, scrollTop } = container;
    const isScroller = container !== document.scrollingElement;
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

/** The part as it lies once `matrix` has moved it. */
export function moved(part: Part, matrix: DOMMatrix): Part {
  const move = (shape: ClosedShape | null) =>
    shape && { ...shape, lines: shape.lines.map((line) => lineUnder(matrix, line)) };
  const bounds = boundsUnder(matrix, part.bounds);
  const { a, b, c, d } = matrix;
  const { paint } = part;
  return {
    ...part,
    key: keyOf(part.key, ...bounds, ...[a, b, c, d].map((entry) => 100 * entry)),
    bounds: boxOf(bounds),
    trace() {
      const shape = part.trace();
      return shape && 'then' in shape ? shape.then(move) : move(shape);
    },
    paint:
      paint &&
      (async () => {
        const draw = await paint();
        return draw && ((context) => drawUnder(context, matrix, draw));
      }),
  };
}
