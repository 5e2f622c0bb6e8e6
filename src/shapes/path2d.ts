import type { Shape } from '../geometry/shape.ts';
import { checkShape } from './check.ts';
import { drawLines } from './draw-lines.ts';

/**
 * The outline that the snow lands on, for a 2D canvas. Fill a closed shape with its `fillRule`. Stroke an open one
 * with its `width`, and with round caps and joins.
 */
export function toPath2D(shape: Shape): Path2D {
  checkShape('shape', shape);
  return drawLines(shape);
}
