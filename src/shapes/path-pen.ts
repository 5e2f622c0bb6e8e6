import { vec2 } from 'gl-matrix';
import arcToCubics from 'svgpath/lib/a2c.js';
import { type Cubic, lerp } from '../geometry/bezier.ts';
import type { Point } from '../geometry/shape.ts';

/** People draw a circle as one arc that all but closes. svgpath loses it unless the gap is this share of the radius. */
const SHORTEST_CHORD = 1e-6;

/** The end of a move or of a straight line, or a whole curve. */
export type Piece = Point | Cubic;

/** Turns commands into pieces one at a time, so that a path can be refused before the rest of it is read. */
export class Pen {
  /** Where the subpath began. */
  start: Point = [0, 0];
  private at: Point = [0, 0];
  /** The last control point of the last command, if that was a curve of this kind. A smooth curve mirrors it. */
  private cubicControl?: Point;
  private quadraticControl?: Point;

  draw(letter: string, values: number[]): Piece[] {
    const { at, cubicControl, quadraticControl } = this;
    const name = letter.toUpperCase();
    const [x, y] = name === letter ? [0, 0] : at;
    const point = (i: number): Point => [x + values[i], y + values[i + 1]];
    this.cubicControl = this.quadraticControl = undefined;
    switch (name) {
      case 'M':
        this.start = point(0);
        return this.line(this.start);
      case 'L':
        return this.line(point(0));
      case 'H':
        return this.line([x + values[0], at[1]]);
      case 'V':
        return this.line([at[0], y + values[0]]);
      case 'C':
        return this.cubic(point(0), point(2), point(4));
      case 'S':
        return this.cubic(mirror(cubicControl, at), point(0), point(2));
      case 'Q':
        return this.quadratic(point(0), point(2));
      case 'T':
        return this.quadratic(mirror(quadraticControl, at), point(0));
      case 'A':
        return this.arc(values.slice(0, 5), point(5));
      default:
        return this.line(this.start);
    }
  }

  private line(end: Point): Piece[] {
    this.at = end;
    return [end];
  }

  private cubic(first: Point, second: Point, end: Point): Piece[] {
    this.cubicControl = second;
    return [this.curve(first, second, end)];
  }

  private quadratic(control: Point, end: Point): Piece[] {
    this.quadraticControl = control;
    return [this.curve(lerp(this.at, control, 2 / 3), lerp(end, control, 2 / 3), end)];
  }

  /** `form` is the arc's two radii, its rotation and its two flags. */
  private arc(form: number[], end: Point): Piece[] {
    const { at } = this;
    const [radiusX, radiusY, rotation, isLarge, sweep] = form;
    const chord = vec2.distance(at, end);
    if (chord === 0) return [];
    const shortest = isLarge ? SHORTEST_CHORD * Math.max(Math.abs(radiusX), Math.abs(radiusY)) : 0;
    const to = chord < shortest ? lerp(at, end, shortest / chord) : end;
    const cubics = arcToCubics(...at, ...to, isLarge, sweep, radiusX, radiusY, rotation);
    this.at = end;
    // The first must start exactly where the pen is, and an arc with no radius is a line.
    cubics[0]?.splice(0, 2, ...at);
    return cubics.length > 0 ? cubics : [to];
  }

  private curve(first: Point, second: Point, end: Point): Cubic {
    const { at } = this;
    this.at = end;
    return [at[0], at[1], first[0], first[1], second[0], second[1], end[0], end[1]];
  }
}

function mirror(control: Point | undefined, at: Point): Point {
  return control ? [at[0] - (control[0] - at[0]), at[1] - (control[1] - at[1])] : at;
}
