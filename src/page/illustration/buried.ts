// A ledge that lies just under the edge of a nearer part would have its pile peep out from behind that.
import { isInside } from '../../geometry/raycast.ts';
import type { Point } from '../../geometry/shape.ts';
import type { Ink } from './ink.ts';

/** Of this many places along a part's ledges, up to this share may be in sight. */
const PLACES = 64;
const IN_SIGHT = 0.06;
/** In px. A ledge is looked for this far over and under its edge. */
const NEAR = 1;

/** Those of the `nearer` parts that lie over a part's ledges, if they leave none in sight. */
export function coversOf<Other extends { ink: Ink }>({ tops }: Ink, nearer: Other[]): Other[] | undefined {
  const places = tops.filter((_, i) => i % Math.ceil(tops.length / PLACES) === 0);
  const covers = new Set<Other>();
  let inSight = 0;
  for (const place of places) {
    const cover = nearer.find(({ ink }) => liesOver(ink, place));
    if (cover) covers.add(cover);
    else if (++inSight > IN_SIGHT * places.length) return;
  }
  return [...covers];
}

function liesOver({ segments }: Ink, [x, y]: Point): boolean {
  if (x < segments.minX || x > segments.maxX || y < segments.minY - NEAR || y > segments.maxY + NEAR) return false;
  return isInside(segments, 'nonzero', x, y - NEAR) || isInside(segments, 'nonzero', x, y + NEAR);
}
