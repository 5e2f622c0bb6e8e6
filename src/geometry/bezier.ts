import { project } from './projection.ts';
import type { Point } from './shape.ts';

/** A start, two control points and an end. It is flat, since a path may hold a million. */
export type Cubic = [x0: number, y0: number, x1: number, y1: number, x2: number, y2: number, x3: number, y3: number];

/** The furthest that a curve's segments stray from it, in px. */
export const TOLERANCE = 0.25;

/** Enough for any curve within the limits. It ends the halving where rounding is coarser than the tolerance. */
const MAX_HALVINGS = 16;

const mix = (from: number, to: number, t: number) => from + t * (to - from);

export function lerp(from: Point, to: Point, t: number): Point {
  return [mix(from[0], to[0], t), mix(from[1], to[1], t)];
}

/** De Casteljau's construction, along one axis: three rounds of linear interpolation. */
function valueAt(start: number, first: number, second: number, end: number, t: number): number {
  const middle = mix(first, second, t);
  return mix(mix(mix(start, first, t), middle, t), mix(middle, mix(second, end, t), t), t);
}

/** Appends to `line` the ends of `count` segments, at equal steps of the curve's parameter. */
export function cutEvenly(line: number[], [x0, y0, x1, y1, x2, y2, x3, y3]: Cubic, count: number): void {
  for (let i = 1; i < count; i++) line.push(valueAt(x0, x1, x2, x3, i / count), valueAt(y0, y1, y2, y3, i / count));
  line.push(x3, y3);
}

/** Appends to `line` the ends of segments that stay within `tolerance` of the curve: short ones only at bends. */
export function cutAdaptively(line: number[], cubic: Cubic, tolerance: number): void {
  halve(cubic, tolerance, 0, line);
}

/** How many points `cutAdaptively` would append. It keeps none. */
export const countCuts = (cubic: Cubic, tolerance: number) => halve(cubic, tolerance, 0);

/** Returns the number of segments. */
function halve(cubic: Cubic, tolerance: number, halvings: number, line?: number[]): number {
  if (halvings === MAX_HALVINGS || strayOf(cubic) <= tolerance) {
    line?.push(cubic[6], cubic[7]);
    return 1;
  }
  const before = cubic.slice() as Cubic;
  const after = cubic.slice() as Cubic;
  // The points of De Casteljau's construction are the control points of the two halves.
  for (let axis = 0; axis < 2; axis++) {
    const middle = mix(cubic[2 + axis], cubic[4 + axis], 0.5);
    before[2 + axis] = mix(cubic[axis], cubic[2 + axis], 0.5);
    after[4 + axis] = mix(cubic[4 + axis], cubic[6 + axis], 0.5);
    before[4 + axis] = mix(before[2 + axis], middle, 0.5);
    after[2 + axis] = mix(middle, after[4 + axis], 0.5);
    before[6 + axis] = after[axis] = mix(before[4 + axis], after[2 + axis], 0.5);
  }
  return halve(before, tolerance, halvings + 1, line) + halve(after, tolerance, halvings + 1, line);
}

/** The furthest that a curve can be from its chord. The two control points never weigh more than 3/4 together. */
function strayOf(cubic: Cubic): number {
  return 0.75 * Math.max(distanceToChord(cubic, 2), distanceToChord(cubic, 4));
}

/** Measuring to the clamped foot, and not to the chord's whole line, catches cusps and curves that double back. */
function distanceToChord(cubic: Cubic, at: number): number {
  const x = cubic[at] - cubic[0];
  const y = cubic[at + 1] - cubic[1];
  const chordX = cubic[6] - cubic[0];
  const chordY = cubic[7] - cubic[1];
  const t = project(x, y, chordX, chordY);
  return Math.sqrt((x - t * chordX) ** 2 + (y - t * chordY) ** 2);
}
