import { projectStep } from '../geometry/projection.ts';
import { Segments } from '../geometry/segments.ts';
import type { OpenShape } from '../geometry/shape.ts';
import type { Collider, Crossing } from './collider.ts';

/** An open curve catches flakes by orthogonal projection. */
export function openCollider(shape: OpenShape): Collider {
  const segments = new Segments(shape);
  const radius = shape.width / 2;
  return {
    shape,
    segments,
    radius,
    isSolid: (winding) => winding !== 0,
    meet: (step, contact) => projectStep(segments, radius, step, contact),
    scan: (transform, cross) => scanStroke(segments, radius, transform, cross),
  };
}

/** A stroke is a union of capsules, one a segment: two round ends and the two sides between them. */
function scanStroke({ coords, count }: Segments, radius: number, toRest: Float64Array, cross: Crossing): void {
  const [a, b, c, d, e, f] = toRest;
  // The transform makes each round end an ellipse: this wide, this tall at its centre, and this much sheared.
  const halfWidth = radius * Math.hypot(a, c);
  const halfHeight = (radius * Math.abs(a * d - b * c)) / Math.hypot(a, c);
  const shear = (a * b + c * d) / (a * a + c * c);
  let top = 0;
  let bottom = 0;
  const include = (y: number, reach: number) => {
    top = Math.min(top, y - reach);
    bottom = Math.max(bottom, y + reach);
  };
  const includeEnd = (dx: number, y: number) => {
    if (Math.abs(dx) < halfWidth) include(y + shear * dx, halfHeight * Math.sqrt(1 - (dx / halfWidth) ** 2));
  };

  for (let i = 0; i < count * 4; i += 4) {
    const alongX = coords[i + 2] - coords[i];
    const alongY = coords[i + 3] - coords[i + 1];
    const x0 = a * coords[i] + c * coords[i + 1] + e;
    const y0 = b * coords[i] + d * coords[i + 1] + f;
    const run = a * alongX + c * alongY;
    const rise = b * alongX + d * alongY;
    const toSide = radius / Math.hypot(alongX, alongY);
    const sideX = (c * alongX - a * alongY) * toSide;
    const sideY = (d * alongX - b * alongY) * toSide;
    const end = Math.ceil(x0 + Math.max(run, 0) + halfWidth - 0.5);
    for (let column = Math.ceil(x0 + Math.min(run, 0) - halfWidth - 0.5); column < end; column++) {
      const dx = column + 0.5 - x0;
      top = Infinity;
      bottom = -Infinity;
      includeEnd(dx, y0);
      includeEnd(dx - run, y0 + rise);
      for (let side = -1; side <= 1; side += 2) {
        const t = (dx - side * sideX) / run;
        if (t >= 0 && t <= 1) include(y0 + side * sideY + t * rise, 0);
      }
      if (top >= bottom) continue;
      cross(column, top, 1);
      cross(column, bottom, -1);
    }
  }
}
