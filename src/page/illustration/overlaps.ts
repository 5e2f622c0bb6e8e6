// How the parts of a drawing lie on one another.
import { isInside } from '../../geometry/raycast.ts';
import { contains, inflate, overlap, rectangleOf } from '../../geometry/rectangles.ts';
import type { Point, Rectangle } from '../../geometry/shape.ts';
import type { Ink } from './ink.ts';

/** A part's ledges are looked at in about this many places. */
const PLACES = 64;
/** A part is buried if no more than this share of them is in sight. */
const IN_SIGHT = 0.06;
/** In px: how far a traced edge may be off, and about how deep a pile is. */
const SLACK = 1;
const PILE = 14;
/** A share of its host's width. Anything narrower is a thing of its own. */
const NARROWEST_INLAY = 0.45;
/** In px. */
const THICKEST_OUTLINE = 10;

/** Those of the `nearer` parts that lie over a part's ledges, if they leave none in sight. Its piles would only peep out. */
export function coversOf<Other extends { ink: Ink }>(ink: Ink, nearer: Other[]): Other[] | undefined {
  const places = placesOn(ink);
  const covers = new Set<Other>();
  let inSight = 0;
  for (const [x, y] of places) {
    const cover = nearer.find((other) => fills(other.ink, x, y - SLACK) || fills(other.ink, x, y + SLACK));
    if (cover) covers.add(cover);
    else if (++inSight > IN_SIGHT * places.length) return;
  }
  return [...covers];
}

/** Whether a part is painted on a `host` just under the top of that, as a pane is in its frame or a facet on a roof. */
export function isInlay(ink: Ink, host: Ink): boolean {
  if (ink.box.width < NARROWEST_INLAY * host.box.width) return false;
  if (!contains(inflate(rectangleOf(host.box), SLACK), rectangleOf(ink.box))) return false;
  const places = placesOn(ink);
  const onHost = places.filter(([x, y]) => fills(host, x, y + 2 * SLACK));
  const underItsTop = onHost.filter(([x, y]) => !fills(host, x, y - PILE));
  return onHost.length > 0.9 * places.length && underItsTop.length > 0.5 * places.length;
}

/** Whether a part is a line along the top of a `fill`, and little else. */
export function isOutlineOf(ink: Ink, fill: Ink): boolean {
  const { box, segments } = ink;
  let perimeter = 0;
  for (let i = 0, { coords } = segments; i < coords.length; i += 4) {
    perimeter += Math.hypot(coords[i + 2] - coords[i], coords[i + 3] - coords[i + 1]);
  }
  const isThin = (2 * ink.fill * box.width * box.height) / perimeter < THICKEST_OUTLINE;
  return isThin && box.width < fill.box.width + 2 * THICKEST_OUTLINE && !!coversOf(fill, [{ ink }]);
}

/** Whether a part reaches into a small rectangle. */
export function enters(ink: Ink, area: Rectangle): boolean {
  if (!overlap(area, rectangleOf(ink.box))) return false;
  const [left, top, right, bottom] = area;
  const { coords } = ink.segments;
  const hasCorner = coords.some((x, i) => i % 4 === 0 && contains(area, [x, coords[i + 1], x, coords[i + 1]]));
  const across = [left, (left + right) / 2, right];
  return hasCorner || [top, (top + bottom) / 2, bottom].some((y) => across.some((x) => fills(ink, x, y)));
}

const placesOn = ({ tops }: Ink): Point[] => tops.filter((_, i) => i % Math.ceil(tops.length / PLACES) === 0);

function fills({ segments }: Ink, x: number, y: number): boolean {
  const { minX, minY, maxX, maxY } = segments;
  return x > minX && x < maxX && y > minY && y < maxY && isInside(segments, 'nonzero', x, y);
}
