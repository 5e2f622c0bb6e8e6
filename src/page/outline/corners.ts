import { times } from '../../base/lists.ts';
import type { Box, ClosedShape, Point } from '../../geometry/shape.ts';
import { inset, resolvePair } from '../dom/css.ts';
import { filled } from '../picture/trace.ts';

const CORNERS = ['TopLeft', 'TopRight', 'BottomRight', 'BottomLeft'] as const;

/** Clockwise from the top left. As in CSS, radii that overlap along a side all shrink by one factor. */
export function radiiOf(style: CSSStyleDeclaration, width: number, height: number): Point[] {
  const radii = CORNERS.map((corner) => resolvePair(style[`border${corner}Radius`], width, height));
  const fits = radii.map((radius, i) => (i % 2 ? height : width) / (radius[i % 2] + radii[(i + 1) % 4][i % 2]));
  const fit = Math.min(1, ...fits) || 0;
  return radii.map(([x, y]) => [x * fit, y * fit]);
}

/** A border box with its radii, or the curve that lies `insets` inside it. */
export function roundedBox(
  box: Box,
  style: CSSStyleDeclaration,
  insets: readonly number[] = [0, 0, 0, 0],
): ClosedShape {
  const { x, y, width, height } = inset(box, insets);
  const ring = radiiOf(style, box.width, box.height).flatMap((radius, corner) => {
    const [isRight, isLow] = [corner % 3 > 0, corner > 1];
    const inner = [radius[0] - insets[isRight ? 1 : 3], radius[1] - insets[isLow ? 2 : 0]];
    const [radiusX, radiusY] = Math.min(...radius, ...inner) > 0 ? inner : [0, 0];
    const centreX = isRight ? x + width - radiusX : x + radiusX;
    const centreY = isLow ? y + height - radiusY : y + radiusY;
    // Enough cuts to stay within a tenth of a pixel of the arc.
    const cuts = Math.ceil(1.8 * Math.sqrt(Math.max(radiusX, radiusY)));
    return times(cuts + 1, (i): Point => {
      const angle = ((corner + i / (cuts || 1)) * Math.PI) / 2;
      return [centreX - radiusX * Math.cos(angle), centreY - radiusY * Math.sin(angle)];
    });
  });
  return filled([ring.flat()]);
}
