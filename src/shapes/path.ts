import { vec2 } from 'gl-matrix';
import svgpath from 'svgpath';
import { checkKeys, refuse } from '../base/check.ts';
import { type Cubic, cutAdaptively, cutEvenly, lerp, TOLERANCE } from '../geometry/bezier.ts';
import { extentOf, type FillRule, type Point, type Shape } from '../geometry/shape.ts';
import { checkCoordinate, checkFillRule, checkPointCount, finishShape, isCoordinate } from './check.ts';
import { readCommands, walk } from './path-syntax.ts';

/** Cuts stay within this share of a small path's extent, so that an icon is still smooth when it is scaled up. */
const RELATIVE_TOLERANCE = 1 / 4000;
/** People draw a circle as one arc that all but closes. svgpath loses it unless the gap is this share of the radius. */
const SHORTEST_CHORD = 1e-6;

/** The end of a straight line, or two control points and the end of a cubic curve. */
type Piece = Point[];
/** Its first piece is its start. */
type Subpath = Piece[];
/** A command as svgpath holds it: its letter, then its values. */
type Command = (typeof svgpath.segments)[number];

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

function subpathsOf(d: string): Subpath[] {
  // Counting takes a fraction of the time that reading does.
  let counted = 0;
  walk(d, () => checkPointCount('the path', ++counted));

  const commands: Command[] = [];
  const positions: number[] = [];
  for (const { letter, values, position } of readCommands(d)) {
    // An arc's radii may be of any size, so they are not checked later as coordinates.
    for (const value of values) if (!Number.isFinite(value)) checkValue(value, position);
    commands.push([letter, ...values] as Command);
    positions.push(position);
  }

  const subpaths: Subpath[] = [];
  let count = 0;
  const absolute = pathOf(commands).abs().unshort();
  absolute.iterate((command, index, x, y) => {
    // Drawing on after a close starts a new subpath, from the same point.
    if (command[0] === 'M') subpaths.push([]);
    else if (absolute.segments[index - 1][0] === 'Z') subpaths.push([[[x, y]]]);
    const subpath = subpaths[subpaths.length - 1];
    for (const piece of command[0] === 'Z' ? [subpath[0]] : piecesOf(command, [x, y])) {
      for (const point of piece) for (const value of point) checkValue(value, positions[index]);
      checkPointCount('the path', ++count);
      subpath.push(piece);
    }
  });
  return subpaths;
}

const pathOf = (commands: Command[]) => Object.assign(svgpath(''), { segments: commands });

/** What an absolute command draws from `pen`. */
function piecesOf(command: Command, pen: Point): Piece[] {
  const [letter, ...values] = command as [string, ...number[]];
  const point = (at: number): Point => [values[at], values[at + 1]];
  switch (letter) {
    case 'H':
      return [[[values[0], pen[1]]]];
    case 'V':
      return [[[pen[0], values[0]]]];
    case 'C':
      return [[point(0), point(2), point(4)]];
    case 'Q':
      return [[lerp(pen, point(0), 2 / 3), lerp(point(2), point(0), 2 / 3), point(2)]];
    case 'A':
      return arcPieces(pen, values.slice(0, 5), point(5));
    default:
      return [[point(0)]];
  }
}

/** `form` is the arc's two radii, its rotation and its two flags. */
function arcPieces(pen: Point, form: number[], end: Point): Piece[] {
  const [radiusX, radiusY, , isLarge] = form;
  const chord = vec2.distance(pen, end);
  if (chord === 0) return [];
  const shortest = isLarge ? SHORTEST_CHORD * Math.max(Math.abs(radiusX), Math.abs(radiusY)) : 0;
  const to = chord < shortest ? lerp(pen, end, shortest / chord) : end;
  const [, ...curves] = pathOf([['M', ...pen], ['A', ...form, ...to] as Command]).unarc().segments;
  return curves.flatMap((curve) => piecesOf(curve, pen));
}

function checkValue(value: number, position: number): void {
  if (!isCoordinate(value)) checkCoordinate(`a coordinate at position ${position} of the path data`, value);
}
