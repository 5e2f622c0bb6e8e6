import type { Shape } from '../geometry/shape.ts';
import { checkShape } from './check.ts';

/**
 * The outline that the snow lands on, for a 2D canvas. Fill a closed shape with its `fillRule`. Stroke an open one
 * with its `width`, and with round caps and joins.
 */
export function toPath2D(shape: Shape): Path2D {
  checkShape('shape', shape);
  return drawLines(shape);
}

/** The same without the check, for a shape that the library made. */
export function drawLines(shape: Shape): Path2D {
  const outline = new Path2D();
  for (const line of shape.lines) {
    outline.moveTo(line[0], line[1]);
    for (let i = 2; i < line.length; i += 2) outline.lineTo(line[i], line[i + 1]);
    if (shape.kind === 'closed') outline.closePath();
  }
  return outline;
}
