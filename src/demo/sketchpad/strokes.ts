import { clamp } from '../../base/numbers.ts';
import { simplifyPoints } from '../../geometry/simplify.ts';
import type { Point } from '../../index.ts';
import { curve, polygon, type Shape } from '../../index.ts';
import { pointsOf } from '../fit.ts';
import { DRAWING_LIMITS, type Stroke } from '../share/drawing.ts';

export const STROKE_WIDTH = 12;
/** A sharper turn than this, as a cosine, is meant as a corner. */
const CORNER = 0.4;

const distance = (a: Point, b: Point) => Math.hypot(b[0] - a[0], b[1] - a[1]);

/** Boils a pointer's path down to its turning points. `pixel` is a screen pixel's size in the drawing. */
export function toStroke(path: readonly Point[], pixel: number): Stroke | null {
  const limit = DRAWING_LIMITS.coordinate;
  const whole = path.map(
    (point): Point => [0, 1].map((axis) => clamp(Math.round(point[axis]), -limit, limit)) as never,
  );
  const [first, last] = [whole[0], whole[whole.length - 1]];
  const reach = whole.reduce((most, point) => Math.max(most, distance(first, point)), 0);
  if (reach < 8 * pixel) return null;

  let points: Point[];
  let tolerance = 2.5 * pixel;
  do {
    points = simplifyPoints(whole, tolerance);
    tolerance *= 1.5;
  } while (points.length > DRAWING_LIMITS.points);

  const closed = points.length > 3 && distance(first, last) < Math.min(0.3 * reach, 40 * pixel);
  return { closed, points: closed ? points.slice(0, -1) : points };
}

/** Chained cubics through a stroke's points: smooth where the hand curved, sharp where it turned a corner. */
export function toCubics({ closed, points }: Stroke): Point[] {
  const count = points.length;
  const at = (i: number) => points[closed ? (i + count) % count : clamp(i, 0, count - 1)];
  const heading = (from: Point, to: Point): Point => {
    const length = distance(from, to) || 1;
    return [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
  };
  const handle = (i: number, side: number): Point => {
    const [behind, here, ahead] = [at(i - side), at(i), at(i + side)];
    const [into, out] = [heading(behind, here), heading(here, ahead)];
    const isSmooth = into[0] * out[0] + into[1] * out[1] > CORNER;
    const [x, y] = isSmooth ? heading([-into[0], -into[1]], out) : out;
    const reach = Math.min(distance(here, ahead), isSmooth ? 2 * distance(behind, here) : Infinity) / 3;
    return [Math.round(here[0] + x * reach), Math.round(here[1] + y * reach)];
  };

  const cubics = [at(0)];
  for (let i = 0; i < (closed ? count : count - 1); i++) cubics.push(handle(i, 1), handle(i + 1, -1), at(i + 1));
  return cubics;
}

export function toShape(stroke: Stroke): Shape {
  const line = curve(toCubics(stroke), { width: STROKE_WIDTH });
  return stroke.closed ? polygon(pointsOf(line.lines[0])) : line;
}
