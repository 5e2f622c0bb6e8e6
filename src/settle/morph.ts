// Snow that follows a changing outline.
import type { Ledge, Ledges } from './ledges.ts';
import type { Pile } from './pile.ts';

/** Takes a place in one rest frame to another. */
type Mapping = (from: Ledges, to: Ledges, x: number, y: number) => [x: number, y: number];

const inPlace: Mapping = ({ spans: from }, { spans: to }, x, y) => [
  x - from.toRest[4] + to.toRest[4],
  y - from.toRest[5] + to.toRest[5],
];

const byBounds: Mapping = ({ spans: from }, { spans: to }, x, y) => [
  (x * to.width) / from.width,
  (y * to.height) / from.height,
];

/** In px: a ledge in the next column is taken only if it is this much nearer. */
const SIDESTEP = 8;

/** Gives each cell of a new pile the snow of its counterpart in the old one, however far the outline has moved. */
export function morph(from: Pile, to: Pile): void {
  const [before, after] = [from.ledges, to.ledges];
  for (const ledge of after.list) {
    // Unless its ends are where they were, a ledge is taken to have moved and stretched as the whole shape has.
    const map = keepsEnds(after, ledge, before) ? inPlace : byBounds;
    for (let cell = ledge.start; cell < ledge.end; cell++) {
      const match = nearest(after, cell, before, map);
      // A ledge that has just appeared takes nothing from one that is still there.
      if (match >= 0 && after.ledgeAt(nearest(before, match, after, map)) === ledge) to.inherit(cell, from, match);
    }
  }
  to.loadBridges();
  to.frost = from.frost;
}

function keepsEnds(own: Ledges, { start, end }: Ledge, other: Ledges): boolean {
  const [first, last] = [start, end - 1].map((cell) => nearest(own, cell, other, inPlace, 2));
  const twin = other.ledgeAt(first);
  return !!twin && Math.abs(first - twin.start) <= 1 && Math.abs(twin.end - 1 - last) <= 1;
}

/** The cell of `other` that is nearest to where a cell maps, or -1. */
function nearest(own: Ledges, cell: number, other: Ledges, map: Mapping, tolerance = Infinity): number {
  const [x, y] = map(own, other, own.xOf(cell), own.base[cell]);
  let [best, least] = [-1, Infinity];
  // The place may have fallen just past a ledge's end.
  for (const step of [0, -1, 1]) {
    const match = other.cellNear(Math.floor(x) + step, y, tolerance);
    const distance = Math.abs(other.base[match] - y) + SIDESTEP * Math.abs(step);
    if (distance < least) [best, least] = [match, distance];
  }
  return best;
}
