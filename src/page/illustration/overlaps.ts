// Parts whose ledges lie so near those of another that their piles would double it, or peep out from behind it.
import { isInside } from '../../geometry/raycast.ts';
import { contains, inflate, rectangleOf } from '../../geometry/rectangles.ts';
import type { Point } from '../../geometry/shape.ts';
import type { Ink } from './ink.ts';

/** A part's ledges are looked at in about this many places. */
const PLACES = 64;
/** A part is buried if no more than this share of them is in sight. */
const IN_SIGHT = 0.06;
/** In px: how far a traced edge may be off, and about how deep a pile is. */
const SLACK = 1;
const PILE = 14;

/** Those of the `nearer` parts that lie over a part's ledges, if they leave none in sight. */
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

/** Whether a part is painted on a `host` just under the top of that, as a pane is in its frame or a highlight on a ball. */
export function isInlay(ink: Ink, host: Ink): boolean {
  // A far smaller part is a thing of its own, such as a house under the crest of a hill.
  if (ink.box.width < host.box.width / 6) return false;
  if (!contains(inflate(rectangleOf(host.box), SLACK), rectangleOf(ink.box))) return false;
  const places = placesOn(ink);
  const onHost = places.filter(([x, y]) => fills(host, x, y + 2 * SLACK));
  const underItsTop = onHost.filter(([x, y]) => !fills(host, x, y - PILE));
  return onHost.length > 0.9 * places.length && underItsTop.length > 0.5 * places.length;
}

const placesOn = ({ tops }: Ink): Point[] => tops.filter((_, i) => i % Math.ceil(tops.length / PLACES) === 0);

function fills({ segments }: Ink, x: number, y: number): boolean {
  const { minX, minY, maxX, maxY } = segments;
  return x > minX && x < maxX && y > minY && y < maxY && isInside(segments, 'nonzero', x, y);
}
