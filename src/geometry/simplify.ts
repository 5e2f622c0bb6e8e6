import simplify from 'simplify-js';
import type { Point } from './shape.ts';

/** Drops the points that a line can do without and still stay within `tolerance` of them all. Both ends are kept. */
export function simplifyPoints(points: readonly Point[], tolerance: number): Point[] {
  const named = points.map(([x, y]) => ({ x, y }));
  return simplify(named, tolerance, true).map(({ x, y }) => [x, y]);
}
