import { checkInteger, checkKeys, checkNumber, refuse } from '../base/check.ts';
import { LIMITS } from '../base/limits.ts';
import { type Cubic, countCuts, cutAdaptively, cutEvenly, TOLERANCE } from '../geometry/bezier.ts';
import type { FillRule, Point, Shape } from '../geometry/shape.ts';
import { checkCoordinate, checkPointCount, finishShape, isCoordinate } from './check.ts';

/** Inner over outer radius of a pentagram, whose arms are level. */
const PENTAGRAM = 0.381966011250105;

/** Checks a list of points, and returns their coordinates as one line. */
function readPoints(name: string, points: unknown, least: number): number[] {
  if (!Array.isArray(points) || points.length < least) refuse(name, `a list of ${least} or more points`, points);
  checkPointCount(name, points.length);
  const line: number[] = [];
  for (let i = 0; i < points.length; i++) {
    const point = points[i];
    if (point?.length !== 2) refuse(`${name}[${i}]`, 'a point, [x, y]', point);
    for (let axis = 0; axis < 2; axis++) {
      line.push(isCoordinate(point[axis]) ? point[axis] : checkCoordinate(`${name}[${i}][${axis}]`, point[axis]));
    }
  }
  return line;
}

/** A filled area from one ring of points, or from several: an outline and its holes. */
export function polygon(
  ringOrRings: readonly Point[] | readonly (readonly Point[])[],
  options: { fillRule?: FillRule } = {},
): Shape {
  checkKeys('the options of polygon', options, ['fillRule']);
  const { fillRule = 'nonzero' } = options;
  let count = 0;
  const readRing = (ring: unknown, index: number) => {
    // Simplified map data has holes that have shrunk to a point or two. They enclose nothing and do no harm.
    const line = readPoints(`rings[${index}]`, ring, index ? 1 : 3);
    count += line.length / 2;
    checkPointCount('the polygon', count);
    return line;
  };
  const isNested = Array.isArray(ringOrRings) && typeof ringOrRings[0]?.[0] === 'object';
  const lines = isNested ? [...ringOrRings].map(readRing) : [readPoints('ring', ringOrRings, 3)];
  return finishShape('the polygon', { kind: 'closed', lines, fillRule });
}

/** A star with its first point up. By default it has five points and level arms. */
export function star(options: { x: number; y: number; radius: number; innerRadius?: number; points?: number }): Shape {
  checkKeys('the options of star', options, ['x', 'y', 'radius', 'innerRadius', 'points']);
  const x = checkCoordinate('x', options.x);
  const y = checkCoordinate('y', options.y);
  const radius = checkNumber('radius', options.radius, 0, LIMITS.extent / 2);
  const { innerRadius = radius * PENTAGRAM, points = 5 } = options;
  checkNumber('innerRadius', innerRadius, 0, radius);
  checkInteger('points', points, 2, LIMITS.points / 2);

  const line: number[] = [];
  for (let i = 0; i < 2 * points; i++) {
    const reach = i % 2 ? innerRadius : radius;
    const angle = (i * Math.PI) / points;
    line.push(x + reach * Math.sin(angle), y - reach * Math.cos(angle));
  }
  return finishShape('the star', { kind: 'closed', lines: [line], fillRule: 'nonzero' });
}

/**
 * A stroke along chained cubic Bézier curves: a start, then two control points and an end for each. It is 2 px wide by
 * default. `segments` cuts each curve into that many equal parts, in place of cuts that follow its bends.
 */
export function curve(points: readonly Point[], options: { width?: number; segments?: number } = {}): Shape {
  checkKeys('the options of curve', options, ['width', 'segments']);
  const { width = 2, segments } = options;
  const controls = readPoints('points', points, 4);
  if (points.length % 3 !== 1) refuse('the number of points', '3n + 1 (4, 7, 10, …)', points.length, RangeError);
  if (segments !== undefined) checkInteger('segments', segments, 1, LIMITS.points - 1);

  const cubicAt = (i: number) => controls.slice(i - 2, i + 6) as Cubic;
  let count = 1;
  for (let i = 2; i < controls.length; i += 6) {
    count += segments ?? countCuts(cubicAt(i), TOLERANCE);
    checkPointCount('the curve', count);
  }

  const line = controls.slice(0, 2);
  for (let i = 2; i < controls.length; i += 6) {
    if (segments) cutEvenly(line, cubicAt(i), segments);
    else cutAdaptively(line, cubicAt(i), TOLERANCE);
  }
  return finishShape('the curve', { kind: 'open', lines: [line], width });
}
