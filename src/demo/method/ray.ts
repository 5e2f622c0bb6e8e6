import { crossingX, isInside } from '../../geometry/raycast.ts';
import { Segments } from '../../geometry/segments.ts';
import { star } from '../../index.ts';
import { type Context, disc, fillPolygon, strokeLine } from '../art/brush.ts';
import { pointsOf } from '../fit.ts';
import { arrow, flake, INK, label } from './ink.ts';
import type { Panel } from './panel.ts';
import type { Probe } from './probe.ts';

export const STAR = { x: 150, y: 102, radius: 100, innerRadius: 42 };

const shape = star(STAR);
const segments = new Segments(shape);

/** The flake's ray, its crossings in order, and what their parity says. */
export function paintRayCasting(context: Context, panel: Panel, probe: Probe): void {
  const [x, y] = probe.point;
  const { coords, count } = segments;
  const crossings = Array.from({ length: count }, (_, i) => {
    return crossingX(y, coords[4 * i], coords[4 * i + 1], coords[4 * i + 2], coords[4 * i + 3]);
  })
    .filter((crossing) => crossing > x)
    .sort((a, b) => a - b);
  const inside = isInside(segments, 'evenodd', x, y);

  const outline = pointsOf(shape.lines[0]).map((point) => panel.toWindow(point));
  fillPolygon(context, outline, inside ? '#3550b8' : '#17265e');
  strokeLine(context, [...outline, outline[0]], INK.gold, 2);
  const start = panel.toWindow(probe.point);
  arrow(context, start, [panel.inner.x + panel.inner.width, start[1]], INK.blue);
  crossings.forEach((crossing, i) => {
    const [left, top] = panel.toWindow([crossing, y]);
    disc(context, [left, top], 5, INK.pink);
    label(context, `${i + 1}`, [left, top + (i % 2 ? 16 : -16)], INK.pink);
  });
  flake(context, start, INK.text);

  const total = `${crossings.length} crossing${crossings.length === 1 ? '' : 's'}`;
  probe.report(
    context,
    `${total}: ${crossings.length % 2 ? 'odd' : 'even'},`,
    `so the flake is ${inside ? 'inside' : 'outside'}.`,
  );
}
