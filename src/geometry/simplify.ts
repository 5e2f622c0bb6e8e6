import simplify from 'simplify-js';
import type { Point } from './shape.ts';

/** The fewest of `points` that stay within `tolerance` of them all, by Douglas and Peucker. Both ends are kept. */
export function simplifyPoints(points: readonly Point[], tolerance: number): Point[] {
  const named = points.map(([x, y]) => ({ x, y }));
  return simplify(named, tolerance, true).map(({ x, y }) => [x, y]);
}
