import type { Point } from '../geometry/shape.ts';

/** A cubic strays from this much of a circle by less than a millionth of its radius. */
const MAX_TURN = Math.PI / 6;

/**
 * An SVG arc as cubic curves, each given as two control points and an end. `shape` is the first five arguments of the
 * arc command. As in SVG, an arc with a zero radius is a straight line, and radii that are too short are scaled up.
 */
export function arcPieces(from: Point, shape: readonly number[], to: Point): Point[][] {
  const [radiusX, radiusY, degrees, large, clockwise] = shape;
  if (from[0] === to[0] && from[1] === to[1]) return [];
  if (radiusX === 0 || radiusY === 0) return [[to]];

  // Work where the ellipse is a unit circle.
  const cos = Math.cos((degrees * Math.PI) / 180);
  const sin = Math.sin((degrees * Math.PI) / 180);
  const chordX = (cos * (to[0] - from[0]) + sin * (to[1] - from[1])) / Math.abs(radiusX);
  const chordY = (cos * (to[1] - from[1]) - sin * (to[0] - from[0])) / Math.abs(radiusY);
  const halfChord = Math.hypot(chordX, chordY) / 2;
  const scale = Math.max(halfChord, 1);
  const shortTurn = 2 * Math.asin(halfChord / scale);
  const turn = large ? 2 * Math.PI - shortTurn : shortTurn;
  const count = Math.max(Math.ceil(turn / MAX_TURN), 1);
  const step = (clockwise ? turn : -turn) / count;

  /** Moves from a point along a direction on the unit circle. */
  const move = ([x, y]: Point, heading: number, distance: number): Point => {
    const u = Math.cos(heading) * distance * scale * Math.abs(radiusX);
    const v = Math.sin(heading) * distance * scale * Math.abs(radiusY);
    return [x + cos * u - sin * v, y + sin * u + cos * v];
  };

  // Walking from chord to chord needs no centre, which for a nearly straight arc is too far off to be exact.
  const handle = (4 / 3) * Math.tan(Math.abs(step) / 4);
  let heading = Math.atan2(chordY, chordX) - (count * step) / 2;
  let start = from;
  const pieces: Point[][] = [];
  for (let i = 1; i <= count; i++) {
    const end = i === count ? to : move(start, heading + step / 2, 2 * Math.sin(Math.abs(step) / 2));
    pieces.push([move(start, heading, handle), move(end, heading + step, -handle), end]);
    heading += step;
    start = end;
  }
  return pieces;
}
