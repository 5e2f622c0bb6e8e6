import { refuse } from '../geometry/check.ts';
import { LIMITS } from '../geometry/limits.ts';
import type { Segments } from '../geometry/segments.ts';
import type { Shape } from '../geometry/shape.ts';

/**
 * A shape cut into upright columns 1 px wide. Each column lists the spans that are solid, from the top down.
 * All of it is in the rest frame: the shape as it was turned and scaled when cut, with its box's corner at 0, 0.
 */
export interface Spans {
  /** From the shape's own coordinates to the rest frame. */
  toRest: Float64Array;
  width: number;
  height: number;
  /** Column c has the spans from first[c] up to first[c + 1]. */
  first: Uint32Array;
  top: number[];
  bottom: number[];
}

/** Hears that the centre line of a column enters (+1) or leaves (-1) something at height y. */
type Crossing = (column: number, y: number, direction: number) => void;

/** Heights are sorted as integers, in these steps to a pixel, with the direction in the lowest bit. */
const STEPS = 256;

export function cutIntoSpans(shape: Shape, segments: Segments, matrix: ArrayLike<number>): Spans {
  const { toRest, width, height } = restFrame(shape, segments, matrix);
  const scan = (cross: Crossing) =>
    shape.kind === 'closed' ? scanEdges(segments, toRest, cross) : scanStroke(segments, shape.width / 2, toRest, cross);

  // A counting sort by column: one scan to size each column's range, one to fill it.
  const next = new Uint32Array(width + 1);
  scan((column) => next[column + 1]++);
  for (let column = 0; column < width; column++) next[column + 1] += next[column];
  const crossings = new Int32Array(next[width]);
  scan((column, y, direction) => {
    crossings[next[column]++] = Math.round(y * STEPS) * 2 + (direction > 0 ? 0 : 1);
  });

  const spans: Spans = { toRest, width, height, first: new Uint32Array(width + 1), top: [], bottom: [] };
  const solidBits = shape.kind === 'closed' && shape.fillRule === 'evenodd' ? 1 : ~0;
  for (let column = 0; column < width; column++) {
    const sorted = crossings.subarray(column ? next[column - 1] : 0, next[column]).sort();
    let winding = 0;
    for (let i = 0; i < sorted.length; i++) {
      winding += sorted[i] & 1 ? -1 : 1;
      const y = sorted[i] >> 1;
      // Edges that coincide act together, so a seam within the fill is no ledge.
      if (i + 1 < sorted.length && sorted[i + 1] >> 1 === y) continue;
      const wasSolid = spans.top.length > spans.bottom.length;
      if (wasSolid !== ((winding & solidBits) !== 0)) (wasSolid ? spans.bottom : spans.top).push(y / STEPS);
    }
    spans.first[column + 1] = spans.top.length;
  }
  return spans;
}

function restFrame(shape: Shape, { coords, count }: Segments, matrix: ArrayLike<number>) {
  const [a, b, c, d] = Array.from(matrix);
  const radius = shape.kind === 'open' ? shape.width / 2 : 0;
  const reachX = radius * Math.hypot(a, c);
  const reachY = radius * Math.hypot(b, d);
  let [minX, minY, maxX, maxY, outline] = [Infinity, Infinity, -Infinity, -Infinity, 0];
  for (let i = 0; i < count * 4; i += 2) {
    const x = a * coords[i] + c * coords[i + 1];
    const y = b * coords[i] + d * coords[i + 1];
    minX = Math.min(minX, x - reachX);
    maxX = Math.max(maxX, x + reachX);
    minY = Math.min(minY, y - reachY);
    maxY = Math.max(maxY, y + reachY);
    if (i % 4) outline += Math.abs(x - a * coords[i - 2] - c * coords[i - 1]) + 2 * reachX;
  }
  if (!count) minX = minY = maxX = maxY = 0;
  const extent = Math.max(maxX - minX, maxY - minY);
  if (!(extent <= LIMITS.extent)) refuse("the shape's extent", `at most ${LIMITS.extent} px`, extent, RangeError);
  if (outline > LIMITS.outline) {
    refuse("the summed width of the shape's edges", `at most ${LIMITS.outline} px`, Math.round(outline), RangeError);
  }
  return { toRest: Float64Array.of(a, b, c, d, -minX, -minY), width: Math.ceil(maxX - minX) + 1, height: maxY - minY };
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
