import type { Shape } from '../geometry/shape.ts';

/** `toPath2D` without its check, for a shape that the library made. */
export function drawLines(shape: Shape): Path2D {
  const outline = new Path2D();
  for (const line of shape.lines) {
    outline.moveTo(line[0], line[1]);
    for (let i = 2; i < line.length; i += 2) outline.lineTo(line[i], line[i + 1]);
    if (shape.kind === 'closed') outline.closePath();
  }
  return outline;
}
