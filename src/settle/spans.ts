import { refuse } from '../base/check.ts';
import { LIMITS } from '../base/limits.ts';
import type { Collider } from './collider.ts';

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

/** Heights are sorted as integers, in these steps to a pixel, with the direction in the lowest bit. */
const STEPS = 256;

export function cutIntoSpans(collider: Collider, matrix: ArrayLike<number>): Spans {
  const { toRest, width, height } = restFrame(collider, matrix);

  // A counting sort by column: one scan to size each column's range, one to fill it.
  const next = new Uint32Array(width + 1);
  collider.scan(toRest, (column) => next[column + 1]++);
  for (let column = 0; column < width; column++) next[column + 1] += next[column];
  const crossings = new Int32Array(next[width]);
  collider.scan(toRest, (column, y, direction) => {
    crossings[next[column]++] = Math.round(y * STEPS) * 2 + (direction > 0 ? 0 : 1);
  });

  const spans: Spans = { toRest, width, height, first: new Uint32Array(width + 1), top: [], bottom: [] };
  for (let column = 0; column < width; column++) {
    addColumn(spans, collider, crossings.subarray(column ? next[column - 1] : 0, next[column]).sort());
    spans.first[column + 1] = spans.top.length;
  }
  return spans;
}

function addColumn({ top, bottom }: Spans, collider: Collider, sorted: Int32Array): void {
  let winding = 0;
  for (let i = 0; i < sorted.length; i++) {
    winding += sorted[i] & 1 ? -1 : 1;
    const y = sorted[i] >> 1;
    // Edges that coincide act together, so a seam within the fill is no ledge.
    if (i + 1 < sorted.length && sorted[i + 1] >> 1 === y) continue;
    const wasSolid = top.length > bottom.length;
    if (wasSolid !== collider.isSolid(winding)) (wasSolid ? bottom : top).push(y / STEPS);
  }
}

function restFrame({ segments: { coords, count }, radius }: Collider, matrix: ArrayLike<number>) {
  const [a, b, c, d] = [matrix[0], matrix[1], matrix[2], matrix[3]];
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

/** The y of the solid over a span, which is infinitely high under open sky. */
export function ceilingOf({ first, bottom }: Spans, column: number, span: number): number {
  return span > first[column] ? bottom[span - 1] : -Infinity;
}

/** The first span of a column that ends below `y`, or -1. */
export function spanReaching({ first, bottom, width }: Spans, column: number, y: number): number {
  if (column < 0 || column >= width) return -1;
  let low = first[column];
  let high = first[column + 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (bottom[middle] > y) high = middle;
    else low = middle + 1;
  }
  return low < first[column + 1] ? low : -1;
}

export function isSolidAt(spans: Spans, column: number, y: number): boolean {
  const span = spanReaching(spans, column, y);
  return span >= 0 && spans.top[span] < y;
}

/** The span of a column whose top is nearest to `y`, or -1 if none is within `tolerance`. */
export function spanNear({ first, top, width }: Spans, column: number, y: number, tolerance: number): number {
  if (column < 0 || column >= width) return -1;
  let nearest = -1;
  for (let span = first[column]; span < first[column + 1]; span++) {
    if (Math.abs(top[span] - y) > tolerance) continue;
    tolerance = Math.abs(top[span] - y);
    nearest = span;
  }
  return nearest;
}
