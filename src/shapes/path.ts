import { checkKeys, refuse } from '../base/check.ts';
import { type Cubic, countCuts, cutAdaptively, cutEvenly, TOLERANCE } from '../geometry/bezier.ts';
import { extentOf, type FillRule, type Shape } from '../geometry/shape.ts';
import { checkCoordinate, checkFillRule, checkPointCount, finishShape, isCoordinate } from './check.ts';
import { Pen, type Piece } from './path-pen.ts';
import { readCommands, walk } from './path-syntax.ts';

/** Cuts stay within this share of a small path's extent, so that an icon is still smooth when it is scaled up. */
const RELATIVE_TOLERANCE = 1 / 4000;

/** Its first piece is its start. */
type Subpath = Piece[];

/** SVG path data as a shape: filled, or stroked with round caps and joins when `width` is given. */
export function path(d: string, options: { fillRule?: FillRule; width?: number } = {}): Shape {
  if (typeof d !== 'string') refuse('d', 'a string of SVG path data', d);
  checkKeys('the options of path', options, ['fillRule', 'width']);
  const { fillRule = 'nonzero', width } = options;
  checkFillRule(fillRule);

  // A move that nothing follows draws nothing.
  const subpaths = subpathsOf(d).filter((subpath) => subpath.length > 1);
  const sketch = subpaths.map((subpath) => flatten(subpath, (cuts, cubic) => cutEvenly(cuts, cubic, 3)));
  const tolerance = Math.min(TOLERANCE, extentOf(sketch) * RELATIVE_TOLERANCE);
  // Reading has counted the cuts at the coarsest tolerance.
  if (tolerance < TOLERANCE) checkCuts(subpaths, tolerance);
  const lines = subpaths.map((subpath) => flatten(subpath, (cuts, cubic) => cutAdaptively(cuts, cubic, tolerance)));
  const shape: Shape = width === undefined ? { kind: 'closed', lines, fillRule } : { kind: 'open', lines, width };
  return finishShape('the path', shape);
}

const pointsIn = (piece: Piece, tolerance: number) => (piece.length === 2 ? 1 : countCuts(piece, tolerance));

function checkCuts(subpaths: Subpath[], tolerance: number): void {
  let count = 0;
  for (const subpath of subpaths) {
    for (const piece of subpath) {
      count += pointsIn(piece, tolerance);
      checkPointCount('the path', count);
    }
  }
}

function flatten(subpath: Subpath, cut: (line: number[], cubic: Cubic) => void): number[] {
  const line: number[] = [];
  for (const piece of subpath) {
    if (piece.length === 2) line.push(piece[0], piece[1]);
    else cut(line, piece);
  }
  return line;
}

function subpathsOf(d: string): Subpath[] {
  // Counting takes a fraction of the time that reading does.
  let commands = 0;
  walk(d, () => checkPointCount('the path', ++commands));

  const pen = new Pen();
  const subpaths: Subpath[] = [];
  let isClosed = false;
  let fewestPoints = 0;
  readCommands(d, (letter, values, position) => {
    // An arc's radii may be of any size, so they are not checked later as coordinates.
    for (const value of values) if (!Number.isFinite(value)) checkValue(value, position);
    // Drawing on after a close starts a new subpath, from the same point.
    if (letter === 'M' || letter === 'm') subpaths.push([]);
    else if (isClosed) subpaths.push([pen.start]);
    isClosed = letter === 'Z' || letter === 'z';
    for (const piece of pen.draw(letter, values)) {
      for (const value of piece) checkValue(value, position);
      // The path's own tolerance is not known yet, but it is never coarser than this.
      fewestPoints += pointsIn(piece, TOLERANCE);
      checkPointCount('the path', fewestPoints);
      subpaths[subpaths.length - 1].push(piece);
    }
  });
  return subpaths;
}

function checkValue(value: number, position: number): void {
  if (!isCoordinate(value)) checkCoordinate(`a coordinate at position ${position} of the path data`, value);
}
