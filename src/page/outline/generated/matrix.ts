import { isContainingBlock } from '@floating-ui/utils/dom';
import type { Box, ClosedShape } from '../../../geometry/shape.ts';
import { insetsOf, isSet, resolvePair } from '../../dom/css.ts';
import type { Layout } from '../../dom/layout.ts';
import { lineage } from '../../dom/tree.ts';
import type { Part } from '../part.ts';
import { keyOf } from '../part.ts';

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
export function transformOf(style: CSSStyleDeclaration, { width, height }: Box): DOMMatrix {
  const { translate, rotate, scale, transform, transformOrigin } = style;
  const [x, y] = resolvePair(transformOrigin, width, height);
  const matrix = new DOMMatrix().translateSelf(x, y);
  if (isSet(translate)) matrix.translateSelf(...resolvePair(`${translate} 0px`, width, height));
  if (isSet(rotate) && !rotate.includes(' ')) matrix.rotateSelf(parseFloat(rotate));
  if (isSet(scale)) matrix.scaleSelf(...scale.split(' ', 2).map(Number));
  if (isSet(transform)) matrix.multiplySelf(new DOMMatrix(transform));
  return matrix.translateSelf(-x, -y);
}

/** The part as it lies once `matrix` has moved it. */
export function moved(part: Part, matrix: DOMMatrix): Part {
  const { a, b, c, d, e, f } = matrix;
  const move = (points: ArrayLike<number>) =>
    Array.from(points, (_, i) =>
      i % 2 ? b * points[i - 1] + d * points[i] + f : a * points[i] + c * points[i + 1] + e,
    );
  const moveShape = (shape: ClosedShape | null) => shape && { ...shape, lines: shape.lines.map(move) };
  const { x, y, width, height } = part.bounds;
  const corners = move([x, y, x + width, y, x, y + height, x + width, y + height]);
  const [xs, ys] = [0, 1].map((axis) => corners.filter((_, i) => i % 2 === axis));
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const { paint } = part;
  return {
    ...part,
    key: keyOf(part.key, ...corners),
    bounds: { x: left, y: top, width: Math.max(...xs) - left, height: Math.max(...ys) - top },
    trace() {
      const shape = part.trace();
      return shape && 'then' in shape ? shape.then(moveShape) : moveShape(shape);
    },
    paint:
      paint &&
      (async () => {
        const draw = await paint();
        if (!draw) return null;
        return (context) => {
          context.save();
          context.transform(a, b, c, d, e, f);
          draw(context);
          context.restore();
        };
      }),
  };
}
