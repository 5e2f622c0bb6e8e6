import { type Pane, subtract } from '../../geometry/rectangles.ts';
import type { Point, Rectangle } from '../../geometry/shape.ts';

/** Ledges are checked this far apart, and this far under their edge. */
export const FOOTING_SPACING = 2;
const UNDER = 1;
/** A pile's grains and its lip stay within twice this of its depth and its ledge. */
const FLUFF = 3;

/** Takes out the snow above each ledge that does not show, which would otherwise peep out with nothing under it. */
export function withFooting(panes: Pane[], ledges: Point[][], depth: number): Pane[] {
  const shows = ([x, y]: Point) =>
    panes.some(({ rectangle: box }) => x >= box[0] && x <= box[2] && y + UNDER >= box[1] && y + UNDER <= box[3]);
  const without = (left: Pane[], gap: Rectangle) =>
    left.flatMap(({ rectangle, opacity }) => subtract(rectangle, gap).map((rest) => ({ rectangle: rest, opacity })));
  return ledges.flatMap((points) => gapsOver(points, shows, depth)).reduce(without, panes);
}

/** A rectangle over each level stretch of a ledge that is hidden. */
function gapsOver(points: Point[], shows: (point: Point) => boolean, depth: number): Rectangle[] {
  const gaps: Rectangle[] = [];
  for (let first = 0, last = 0; first < points.length; first = ++last) {
    if (shows(points[first])) continue;
    const [x, y] = points[first];
    while (points[last + 1] && !shows(points[last + 1]) && Math.abs(points[last + 1][1] - y) < FLUFF) last++;
    const left = x - (first ? FOOTING_SPACING / 2 : 2 * FLUFF);
    const right = points[last][0] + (points[last + 1] ? FOOTING_SPACING / 2 : 2 * FLUFF);
    gaps.push([left, y - depth - 2 * FLUFF, right, y + UNDER]);
  }
  return gaps;
}
