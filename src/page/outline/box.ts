import type { Box, ClosedShape, Point } from '../../geometry/shape.ts';
import { resolvePair } from '../dom/css.ts';
import { isUpright, type Layout } from '../dom/layout.ts';
import { filled } from '../picture/trace.ts';
import { keyOf, type Part } from './part.ts';

/** A pile may be this share of a box's shorter side. */
export const BOX_ROOM = 0.22;
/** Only a box's top holds snow, so a very tall one is cut short. */
const TALLEST = 2000;
const CORNERS = ['TopLeft', 'TopRight', 'BottomRight', 'BottomLeft'] as const;

/** An element's border box, or one for each line that an inline element runs over. */
export function boxParts(layout: Layout, element: Element): Part[] {
  const { style, linear } = layout.standing(element);
  const { width, height, matrix } = layout.borderBox(element);
  const fragments = style.display === 'inline' && isUpright(linear) ? [...element.getClientRects()] : [];
  const boxes: Box[] = fragments.map((fragment) => ({
    x: (fragment.x - layout.x - matrix.e) / linear.a,
    y: (fragment.y - layout.y - matrix.f) / linear.d,
    width: fragment.width / linear.a,
    height: fragment.height / linear.d,
  }));
  return (boxes.length > 1 ? boxes : [{ x: 0, y: 0, width, height }])
    .filter((box) => box.width > 0 && box.height > 0)
    .map((box) => ({
      element,
      key: keyOf(...Object.values(box), style.borderRadius),
      bounds: box,
      // A rule is thin but long, and holds as much as a small button.
      room: BOX_ROOM * Math.min(box.width, Math.max(box.height, 20)),
      trace: () => roundedBox(box, style),
    }));
}

export function roundedBox({ x, y, width, height }: Box, style: CSSStyleDeclaration): ClosedShape {
  const radii = CORNERS.map((corner) => resolvePair(style[`border${corner}Radius`], width, height));
  // As in CSS, radii that overlap along a side all shrink by one factor.
  const fits = radii.map((radius, i) => (i % 2 ? height : width) / (radius[i % 2] + radii[(i + 1) % 4][i % 2]));
  const fit = Math.min(1, ...fits);
  const bottom = y + Math.min(height, Math.max(TALLEST, width));
  const ring = radii.flatMap((radius, corner) => {
    const [radiusX, radiusY] = radius[0] && radius[1] ? [radius[0] * fit, radius[1] * fit] : [0, 0];
    const centreX = corner % 3 ? x + width - radiusX : x + radiusX;
    const centreY = corner > 1 ? bottom - radiusY : y + radiusY;
    // Enough cuts to stay within a tenth of a pixel of the arc.
    const cuts = Math.ceil(1.8 * Math.sqrt(Math.max(radiusX, radiusY)));
    return Array.from({ length: cuts + 1 }, (_, i): Point => {
      const angle = ((corner + i / (cuts || 1)) * Math.PI) / 2;
      return [centreX - radiusX * Math.cos(angle), centreY - radiusY * Math.sin(angle)];
    });
  });
  return filled([ring.flat()]);
}
