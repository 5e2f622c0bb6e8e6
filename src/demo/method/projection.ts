import { lerp } from '../../geometry/bezier.ts';
import { project } from '../../geometry/projection.ts';
import type { Point } from '../../index.ts';
import { curve } from '../../index.ts';
import { type Context, disc, strokeLine } from '../art/brush.ts';
import { pointsOf } from '../fit.ts';
import { arrow, dashed, flake, INK, label } from './ink.ts';
import type { Panel } from './panel.ts';
import type { Probe } from './probe.ts';

export const WIRE_WIDTH = 8;

const WAVE = pointsOf([8, 70, 90, 270, 190, 40, 292, 150]);

export const lineOf = (cubic: Point[], segments?: number) => pointsOf(curve(cubic, { segments }).lines[0]);

/** The segment of `line` that is nearest to a point, and the point's foot on it. */
export function nearest(line: Point[], point: Point) {
  const candidates = line.slice(1).map((end, i) => {
    const [x, y] = line[i];
    const factor = project(point[0] - x, point[1] - y, end[0] - x, end[1] - y);
    const foot = lerp(line[i], end, factor);
    return { start: line[i], end, factor, foot, distance: Math.hypot(point[0] - foot[0], point[1] - foot[1]) };
  });
  return candidates.reduce((best, other) => (other.distance < best.distance ? other : best));
}

/** The nearest segment **a**, the flake's offset **b**, and the foot of **b** on **a**. */
export function paintProjection(context: Context, panel: Panel, probe: Probe, segments: number): void {
  const inWindow = (line: Point[]) => line.map((point) => panel.toWindow(point));
  const cuts = inWindow(lineOf(WAVE, segments));
  const point = panel.toWindow(probe.point);
  const { start, end, factor, foot, distance } = nearest(cuts, point);
  const width = WIRE_WIDTH * panel.matrix[0];

  strokeLine(context, inWindow(lineOf(WAVE)), '#3ecf8e55', width);
  strokeLine(context, cuts, INK.faint, 1);
  for (const cut of cuts) disc(context, cut, 2.4, INK.faint);
  dashed(context, [point, foot], INK.text, 1.5);
  arrow(context, start, end, INK.gold);
  arrow(context, start, point, INK.blue);
  disc(context, foot, 5, INK.pink);

  // Each label goes on the side that the other vector is not on.
  const side = point[1] < foot[1] ? 1 : -1;
  const beside = ([x, y]: Point, by: number): Point => [x, y + by * side];
  label(context, 'a', beside(end, -14), INK.gold);
  label(context, 'b', [lerp(start, point, 0.5)[0] - 14, lerp(start, point, 0.5)[1] - 10 * side], INK.blue);
  label(context, 'foot', beside(foot, 19), INK.pink);
  flake(context, point, INK.text);

  const verdict = distance <= width / 2 ? 'so it lands' : 'so it keeps falling';
  const clamped = factor === 0 || factor === 1 ? ' (clamped)' : '';
  probe.report(context, `a·b / a·a = ${factor.toFixed(2)}${clamped};`, `${distance.toFixed(0)} px away, ${verdict}.`);
}
