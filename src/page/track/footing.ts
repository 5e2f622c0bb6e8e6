import { fringeOf } from '../../core/index.ts';
import { subtract } from '../../geometry/rectangles.ts';
import type { Point, Rectangle } from '../../geometry/shape.ts';
import { type BuiltClip, showsAt } from './clip.ts';

/** Ledges are checked this far apart, this far under their edge, and this far over it. */
export const FOOTING_SPACING = 2;
const UNDER = 1;
const OVER = 2;
/** A stretch of ledge counts as level while it keeps within this. */
const LEVEL = 3;

/**
 * Takes out the snow of each ledge that does not show, which would peep out with nothing under it, and of each that has
 * no room above it, whose hem would be left as a line of scum.
 *
 * A shape in a drawing gives the `reach` of its snow. Its pile runs on for a little behind what is in front of it, up to
 * that outline. Further in, as under a roof, its mantle goes too.
 */
export function withFooting(clip: BuiltClip, ledges: Point[][], depth: number, reach?: Rectangle): Rectangle[] {
  const shows = (x: number, y: number) => showsAt(clip, x, y);
  const isHidden = ([x, y]: Point) => !shows(x, y + UNDER);
  const isCramped = ([x, y]: Point) => shows(x, y + UNDER) && !shows(x, y - OVER);
  // The rest would be crumbs on its rounded corners.
  if (isMostly(ledges, isCramped)) return [];
  const hang = reach && reach[3] - ledges.flat().reduce((lowest, [, y]) => Math.max(lowest, y), reach[1]);
  const gaps = ledges.flatMap((points) =>
    hang
      ? gapsOver(
          points,
          deepIn(points, ([x, y]) => !shows(x, y - OVER), 2 * fringeOf(depth)),
          depth,
          hang,
        )
      : [...gapsOver(points, isHidden, depth, UNDER), ...gapsOver(points, isCramped, depth, fringeOf(depth))],
  );
  return gaps.reduce((left, gap) => left.flatMap((rectangle) => subtract(rectangle, gap)), clip.rectangles);
}

/** Whether most of the length of these ledges passes a test. */
export function isMostly(ledges: Point[][], passes: (point: Point) => boolean): boolean {
  const points = ledges.flat();
  return points.filter(passes).length > 0.6 * points.length;
}

/** Narrows a test to the points that are this far from any that fails it. */
function deepIn(points: Point[], passes: (point: Point) => boolean, margin: number): (point: Point) => boolean {
  const edges = points.filter(
    (point, i) => !passes(point) && [i - 1, i + 1].some((j) => points[j] && passes(points[j])),
  );
  return (point) => passes(point) && edges.every(([x]) => Math.abs(x - point[0]) > margin);
}

/** A rectangle over each level stretch of a ledge that is to be bare, down to `below` it. */
function gapsOver(points: Point[], isBare: (point: Point) => boolean, depth: number, below: number): Rectangle[] {
  const gaps: Rectangle[] = [];
  const fringe = fringeOf(depth);
  for (let first = 0, last = 0; first < points.length; first = ++last) {
    if (!isBare(points[first])) continue;
    const [x, y] = points[first];
    while (points[last + 1] && isBare(points[last + 1]) && Math.abs(points[last + 1][1] - y) < LEVEL) last++;
    const left = x - (first ? FOOTING_SPACING / 2 : fringe);
    const right = points[last][0] + (points[last + 1] ? FOOTING_SPACING / 2 : fringe);
    gaps.push([left, y - depth - fringe, right, y + below]);
  }
  return gaps;
}
