import { checkKeys, refuse } from '../base/check.ts';
import { type Cubic, cutAdaptively, cutEvenly, lerp, TOLERANCE } from '../geometry/bezier.ts';
import type { FillRule, Point, Shape } from '../geometry/shape.ts';
import { arcPieces } from './arc.ts';
import { checkCoordinate, checkPointCount, extentOf, isCoordinate } from './check.ts';
import { checkFillRule, finishShape } from './makers.ts';
import { readCommands } from './path-syntax.ts';

/** Cuts stay within this share of a small path's extent, so that an icon is still smooth when it is scaled up. */
const RELATIVE_TOLERANCE = 1 / 4000;

/** A piece is the end of a straight line, or two control points and the end of a curve. The first is the start. */
type Subpath = Point[][];

/** SVG path data as a shape: filled, or stroked with round caps and joins when `width` is given. */
export function path(d: string, options: { fillRule?: FillRule; width?: number } = {}): Shape {
  if (typeof d !== 'string') refuse('d', 'a string of SVG path data', d);
  checkKeys('the options of path', options, ['fillRule', 'width']);
  const { fillRule = 'nonzero', width } = options;
  checkFillRule(fillRule);

  // A move that nothing follows draws nothing.
  const subpaths = trace(d).filter((subpath) => subpath.length > 1);
  const sketch = subpaths.map((subpath) => flatten(subpath, (cuts, cubic) => cutEvenly(cuts, cubic, 3)));
  const tolerance = Math.min(TOLERANCE, extentOf(sketch) * RELATIVE_TOLERANCE);
  let count = 0;
  const lines = subpaths.map((subpath) => {
    const line = flatten(subpath, (cuts, cubic) => {
      cutAdaptively(cuts, cubic, tolerance);
      checkPointCount('the path', count + cuts.length / 2);
    });
    count += line.length / 2;
    return line;
  });
  const shape: Shape = width === undefined ? { kind: 'closed', lines, fillRule } : { kind: 'open', lines, width };
  return finishShape('the path', shape);
}

function flatten(subpath: Subpath, cut: (line: number[], cubic: Cubic) => void): number[] {
  const line: number[] = [];
  for (const [first, second, end] of subpath) {
    if (end) cut(line, [[line[line.length - 2], line[line.length - 1]], first, second, end]);
    else line.push(...first);
  }
  return line;
}

/** Follows the commands, and gives their lines and curves in absolute coordinates. */
function trace(d: string): Subpath[] {
  const subpaths: Subpath[] = [];
  let subpath: Subpath = [];
  let pen: Point = [0, 0];
  let control = pen;
  let previous = '';
  let count = 0;

  for (const { name, isRelative, values, position } of readCommands(d)) {
    const [originX, originY] = isRelative ? pen : [0, 0];
    const point = (index: number): Point => [originX + values[index], originY + values[index + 1]];
    // A smooth curve mirrors the last control point, if the curve before it is of its own family.
    const mirror = (family: RegExp) => (family.test(previous) ? lerp(control, pen, 2) : pen);
    const quadratic = (end: Point) => [[lerp(pen, control, 2 / 3), lerp(end, control, 2 / 3), end]];

    if (name === 'M' || previous === 'Z') {
      subpath = name === 'M' ? [] : [[pen]];
      subpaths.push(subpath);
    }

    let pieces: Point[][];
    if (name === 'M' || name === 'L') pieces = [[point(0)]];
    else if (name === 'H') pieces = [[[originX + values[0], pen[1]]]];
    else if (name === 'V') pieces = [[[pen[0], originY + values[0]]]];
    else if (name === 'Z') pieces = [subpath[0]];
    else if (name === 'A') pieces = arcPieces(pen, values, point(5));
    else if (name === 'C' || name === 'S') {
      const first = name === 'C' ? point(0) : mirror(/[CS]/);
      control = point(values.length - 4);
      pieces = [[first, control, point(values.length - 2)]];
    } else {
      control = name === 'Q' ? point(0) : mirror(/[QT]/);
      pieces = quadratic(point(values.length - 2));
    }

    for (const piece of pieces) {
      for (const [x, y] of piece) {
        if (isCoordinate(x) && isCoordinate(y)) continue;
        checkCoordinate(`a coordinate at position ${position} of the path data`, isCoordinate(x) ? y : x);
      }
      subpath.push(piece);
      pen = piece[piece.length - 1];
    }
    count += pieces.length;
    checkPointCount('the path', count);
    previous = name;
  }
  return subpaths;
}
