import { project } from './projection.ts';
import type { Point } from './shape.ts';

export type Cubic = readonly [start: Point, first: Point, second: Point, end: Point];

/** The furthest that a curve's segments stray from it, in px. */
export const TOLERANCE = 0.25;

/** Enough for any curve within the limits. It ends the halving where rounding is coarser than the tolerance. */
const MAX_HALVINGS = 16;

export function lerp(from: Point, to: Point, t: number): Point {
  return [from[0] + t * (to[0] - from[0]), from[1] + t * (to[1] - from[1])];
}

/** De Casteljau's construction: three rounds of linear interpolation give the curve before and after `t`. */
function split([p0, p1, p2, p3]: Cubic, t: number): [Cubic, Cubic] {
  const a = lerp(p0, p1, t);
  const b = lerp(p1, p2, t);
  const c = lerp(p2, p3, t);
  const d = lerp(a, b, t);
  const e = lerp(b, c, t);
  const point = lerp(d, e, t);
  return [
    [p0, a, d, point],
    [point, e, c, p3],
  ];
}

/** Appends to `line` the ends of `count` segments, at equal steps of the curve's parameter. */
export function cutEvenly(line: number[], cubic: Cubic, count: number): void {
  for (let i = 1; i < count; i++) line.push(...split(cubic, i / count)[1][0]);
  line.push(...cubic[3]);
}

/** Appends to `line` the ends of segments that stay within `tolerance` of the curve: short ones only at bends. */
export function cutAdaptively(line: number[], cubic: Cubic, tolerance: number, halvings = 0): void {
  const [start, first, second, end] = cubic;
  // The two control points never weigh more than 3/4 together.
  if (
    halvings === MAX_HALVINGS ||
    0.75 * Math.max(strayOf(first, start, end), strayOf(second, start, end)) <= tolerance
  )
    line.push(...end);
  else for (const half of split(cubic, 0.5)) cutAdaptively(line, half, tolerance, halvings + 1);
}

/** Measuring to the clamped foot, and not to the chord's whole line, catches cusps and curves that double back. */
function strayOf(point: Point, start: Point, end: Point): number {
  const x = point[0] - start[0];
  const y = point[1] - start[1];
  const chordX = end[0] - start[0];
  const chordY = end[1] - start[1];
  const t = project(x, y, chordX, chordY);
  return Math.sqrt((x - t * chordX) ** 2 + (y - t * chordY) ** 2);
}
