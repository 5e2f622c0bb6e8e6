import type { Point } from '../../index.ts';
import { type Context, disc, strokeLine } from '../art/brush.ts';
import { pointsOf } from '../fit.ts';
import { dashed, INK } from './ink.ts';
import type { Panel } from './panel.ts';
import { lineOf, nearest, WIRE_WIDTH } from './projection.ts';

export const SWAG = pointsOf([16, 60, 90, 200, 210, 200, 284, 60]);
export const BEND_WIDTH = 4;
export const BEND = pointsOf([4, 30, 70, 220, 230, 220, 296, 30]);

function paintWire(context: Context, panel: Panel, cubic: Point[], width = WIRE_WIDTH): Point[] {
  const line = lineOf(cubic).map((point) => panel.toWindow(point));
  strokeLine(context, line, INK.green, width * panel.matrix[0]);
  return line;
}

/** The same open curve twice. On the left the engine is given it as a closed shape, so it casts rays at it. */
export function paintComparison(context: Context, byRay: Panel, byProjection: Panel): void {
  const line = paintWire(context, byRay, SWAG);
  dashed(context, [line[0], line[line.length - 1]], INK.pink, 1.5);
  byRay.caption(context, 'The chord closes the curve,', 'and snow hangs in the air.');
  paintWire(context, byProjection, SWAG);
  byProjection.caption(context, 'Nothing closes the curve,', 'and snow lies on the wire.');
}

/** The true curve, and over it the straight segments that the snow really lands on. */
export function paintBend(context: Context, panel: Panel, segments: number, isScattered: boolean): void {
  const line = paintWire(context, panel, BEND, BEND_WIDTH);
  const cuts = lineOf(BEND, segments).map((point) => panel.toWindow(point));
  strokeLine(context, cuts, INK.pink, 1.5);
  for (const cut of cuts) disc(context, cut, 2.6, INK.pink);
  const gap = Math.max(...line.map((point) => nearest(cuts, point).distance));
  const grains = isScattered ? 'Scattered grains close up.' : 'Single grains leave gaps.';
  panel.caption(context, `${segments} segments stray by ${gap.toFixed(1)} px.`, grains);
}
