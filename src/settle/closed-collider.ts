import { castStep, isFilled } from '../geometry/raycast.ts';
import { Segments } from '../geometry/segments.ts';
import type { ClosedShape } from '../geometry/shape.ts';
import type { Collider, Crossing } from './collider.ts';

/** A closed shape catches flakes by ray casting. */
export function closedCollider(shape: ClosedShape): Collider {
  const segments = new Segments(shape);
  return {
    shape,
    segments,
    radius: 0,
    isSolid: (winding) => isFilled(shape.fillRule, winding),
    meet: (step, contact) => castStep(segments, shape.fillRule, step, contact),
    scan: (transform, cross) => scanEdges(segments, transform, cross),
  };
}

function scanEdges({ coords, count }: Segments, [a, b, c, d, e, f]: Float64Array, cross: Crossing): void {
  for (let i = 0; i < count * 4; i += 4) {
    const x0 = a * coords[i] + c * coords[i + 1] + e;
    const y0 = b * coords[i] + d * coords[i + 1] + f;
    const x1 = a * coords[i + 2] + c * coords[i + 3] + e;
    const y1 = b * coords[i + 2] + d * coords[i + 3] + f;
    const end = Math.ceil(Math.max(x0, x1) - 0.5);
    for (let column = Math.ceil(Math.min(x0, x1) - 0.5); column < end; column++) {
      cross(column, y0 + ((y1 - y0) * (column + 0.5 - x0)) / (x1 - x0), x1 - x0);
    }
  }
}
