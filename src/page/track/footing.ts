import { type Pane, subtract } from '../../geometry/rectangles.ts';
import type { Point, Rectangle } from '../../geometry/shape.ts';

/** Ledges are checked this far apart, and this far under their edge. */
export const FOOTING_SPACING = 2;
const UNDER = 1;
/** A pile's grains and lip reach this far beyond its depth and its ledge. */
const FLUFF = 3;

/** Takes out the snow above each ledge that does not show, which would otherwise peep out with nothing under it. */
export function withFooting(panes: Pane[], footing: Point[], depth: number): Pane[] {
  const shows = (x: number, y: number) =>
    panes.some(({ rectangle: [left, top, right, bottom] }) => x >= left && x <= right && y >= top && y <= bottom);
  const gaps: [number, number, number, number][] = [];
  let last: (typeof gaps)[number] | undefined;
  for (const [x, y] of footing) {
    if (shows(x, y + UNDER)) {
      last = undefined;
    } else if (last && Math.abs(x - last[2]) <= FLUFF && Math.abs(y + UNDER - last[3]) < FLUFF) {
      last[2] = x + FLUFF;
    } else {
      last = [x - FLUFF, y - depth - 2 * FLUFF, x + FLUFF, y + UNDER];
      gaps.push(last);
    }
  }
  const without = (left: Pane[], gap: Rectangle) =>
    left.flatMap(({ rectangle, opacity }) => subtract(rectangle, gap).map((rest) => ({ rectangle: rest, opacity })));
  return gaps.reduce(without, panes);
}
